package screen

import (
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/ui/narrate"
)

// betweenPage puts the screen into words, with a choice for each can or yard. One who types has
// a choice for each button too.
func betweenPage(b *Between, route *Route, typed bool) *Page {
	page := &Page{Title: b.Title, Subtitle: b.Prompt, Pictured: true, Selected: b.Selected, Buttons: b.Buttons}
	var extra []string
	if len(b.Yards) == 0 {
		page.Menu, page.Rows = canChoices(b), liningRows(b.Linings)
		extra = []string{"Go on to the yards"}
		if len(b.Offers) > 0 {
			extra = []string{"Leave what is on offer, and go on to the yards"}
		}
	} else {
		health := fmt.Sprintf("%d, and %d when you go on", b.HP, b.NextHP)
		if b.HP == b.NextHP {
			health = fmt.Sprint(b.HP)
		}
		page.Rows = []Row{
			{Label: "Route", Text: route.String()}, {Label: "HP", Text: health},
			{Label: "Bin", Text: Titles(b.Bin)},
		}
		page.Rows = append(append(page.Rows, liningRows(b.Linings)...), Row{Text: b.Left})
		for _, yard := range b.Yards {
			page.Menu = append(page.Menu, b.summary(yard))
			extra = append(extra, "Read about "+yard.Title)
		}
		extra = append(extra, "Go to the cans")
	}
	if typed {
		page.Menu = append(page.Menu, extra...)
	}
	page.Values = make([]Value, len(page.Menu))
	return page
}

// liningRows has a row that names the linings, if there are any.
func liningRows(linings []Prize) []Row {
	if len(linings) == 0 {
		return nil
	}
	return []Row{{Label: "Linings", Text: Titles(linings)}}
}

func canChoices(b *Between) (choices []string) {
	for i, can := range b.Cans() {
		label, place := can.Caption+": "+can.Name(), i-len(b.Offers)
		switch {
		case b.Held == none && can.Enlarges:
			label += ". " + can.Text + " " + can.Note
		case b.Held == none:
			label += ". " + can.Text
		case i == b.Held && can.Sort == RecyclePrize:
			label = "Yes, recycle it"
		case i == b.Held:
			label = "Put " + can.Title + " back"
		case place < 0:
			label = "Take " + can.Title + " instead"
		case b.Held < len(b.Offers) && b.Offers[b.Held].NeedsPlace():
			change := strings.ReplaceAll(b.Offers[b.Held].Changes[place].String(), " → ", " to ")
			label = strings.TrimSpace(label + ". " + change)
		}
		choices = append(choices, label)
	}
	return choices
}

// summary is a yard's card in words.
func (b *Between) summary(yard YardOffer) string {
	v := yard.Board.View
	said := []string{yard.Title + "."}
	if boss := yard.Boss; boss != nil {
		said = append(said, fmt.Sprintf("Boss: %s, %d HP.", boss.Name, boss.HP), boss.Question)
	}
	said = append(said, groundIn(v)+".")
	for _, wave := range v.Yard.Waves {
		said = append(said, narrate.Wave(wave)+".")
	}
	var strangers []string
	for _, topic := range b.Newcomers(yard) {
		strangers = append(strangers, topic.Label)
	}
	if len(strangers) > 0 {
		said = append(said, "New: "+strings.Join(strangers, ", ")+".")
	}
	said = append(said, "Prize: "+yard.Prize.Title+".", yard.Prize.Text)
	if yard.Prize.Enlarges {
		said = append(said, yard.Prize.Note)
	}
	return strings.Join(said, " ")
}
