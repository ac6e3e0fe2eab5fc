package screen

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// onFace moves commands from a gamepad's shoulders, which some lack, to its face buttons.
var onFace = map[input.Command]input.Command{input.Explore: input.Actions, input.Examine: input.Wait}

func (r *runScreen) composeBetween(u *ui, f *Frame) {
	b := r.gap()
	if b == nil || !b.opens(r) {
		return
	}
	v := b.view(r)
	choice := v.Yard.Choice
	shown := &Between{
		Title: fmt.Sprintf("Yard %d of %d cleared", v.Floor, v.Floors),
		HP:    v.Hero.HP, NextHP: choice.Next[0].Hero.HP, MaxHP: v.Hero.MaxHP,
		Bin: binCards(v), Selected: b.can, Held: b.held, Pointed: none,
	}
	for _, o := range offersOf(choice) {
		card := prizeOf(r.rules(), view.Prize{Can: o.can})
		if o.take.Verb == view.Keep {
			card.Caption, card.Stolen = "Stolen", true
		}
		shown.Offers = append(shown.Offers, card)
	}
	if b.atCans {
		mayOrder := r.session.View().Yard.Choice.MayOrder
		shown.Prompt, shown.Buttons = cansPrompt(shown, mayOrder), cansButtons(shown, mayOrder)
	} else {
		b.composeYards(v, shown)
	}
	f.Between, f.Route = shown, r.route()
	if r.watched {
		shown.Prompt, shown.Buttons = b.commentary(shown), nil
		return
	}
	if u.prompts.typed {
		shown.Buttons = nil // the page has a choice for each
	}
	for i, button := range shown.Buttons {
		if u.prompts.device == input.ByPad {
			shown.Buttons[i].Command = cmp.Or(onFace[button.Command], button.Command)
		}
	}
	shown.Buttons = u.prompts.keyed(shown.Buttons)
	f.Page = betweenPage(shown, f.Route, u.prompts.typed)
}

func cansPrompt(b *Between, mayOrder bool) string {
	switch {
	case b.Held >= len(b.Offers):
		return fmt.Sprintf("Move %s to which place?", b.Cans()[b.Held].Title)
	case b.Held != none:
		return fmt.Sprintf("Put %s in place of which can?", b.Offers[b.Held].Title)
	case b.Selected >= len(b.Offers) && mayOrder:
		return "Pick a can to change its place."
	case len(b.Offers) == 0:
		return "Your bin is ready."
	case !b.Offers[len(b.Offers)-1].Stolen:
		return "You may take the prize."
	case b.Offers[0].Stolen:
		return "You may keep one stolen can."
	}
	return "You may take the prize and a stolen can."
}

func cansButtons(b *Between, mayOrder bool) []Button {
	pick := Button{Label: "Move", Command: input.Confirm}
	leave := Button{Label: "Yards", Command: input.Explore, Lit: len(b.Offers) == 0}
	if len(b.Offers) > 0 {
		leave.Label = "Skip"
	}
	back := menuButton
	switch {
	case b.Held >= len(b.Offers):
		pick.Label, back.Label = "Swap", "Cancel"
	case b.Held != none:
		pick.Label, back.Label = "Replace", "Cancel"
	case b.Selected < len(b.Offers):
		pick.Label = "Take"
	case !mayOrder:
		pick.Off = true
	}
	return []Button{back, leave, pick}
}

func (b *between) composeYards(v *view.View, shown *Between) {
	next := v.Yard.Choice.Next
	shown.Prompt, shown.Selected = "Choose the next yard.", max(0, b.yard)
	if len(next) == 1 {
		shown.Prompt = "This yard is next."
	}
	for _, yard := range next {
		shown.addYard(yard)
	}
	if b.pointed != none && b.pointed < len(shown.Topics) {
		shown.Pointed = b.pointed
	}
	if len(shown.Offers) > 0 {
		shown.Left = "Leaving " + Titles(shown.Offers)
	}
	shown.Buttons = []Button{
		menuButton,
		{Label: "Cans", Command: input.Explore},
		{Label: "Details", Command: input.Examine},
		{Label: "Go", Command: input.Confirm, Lit: true},
	}
}

// Titles lists some cards by name.
func Titles(cards []Prize) string {
	var titles []string
	for _, card := range cards {
		titles = append(titles, card.Title)
	}
	return strings.Join(titles, ", ")
}

// commentary says what a replay's player is about to do.
func (b *between) commentary(shown *Between) string {
	switch {
	case !b.atCans && b.yard == none:
		return "The run stops here."
	case !b.atCans:
		return "On to " + shown.Yards[shown.Selected].Title + "."
	case b.held == none:
		return "The cans go in this order."
	}
	return fmt.Sprintf("%s replaces %s.", shown.Offers[b.held].Title, shown.Cans()[b.can].Title)
}

// betweenPage puts the screen into words, with a choice for each can or yard. One who types has
// a choice for each button too.
func betweenPage(b *Between, route *Route, typed bool) *Page {
	page := &Page{Title: b.Title, Subtitle: b.Prompt, Pictured: true, Selected: b.Selected, Buttons: b.Buttons}
	var extra []string
	if len(b.Yards) == 0 {
		page.Menu = canChoices(b)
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
			{Label: "Bin", Text: Titles(b.Bin)}, {Text: b.Left},
		}
		for _, yard := range b.Yards {
			page.Menu = append(page.Menu, summary(yard))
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

func canChoices(b *Between) (choices []string) {
	for i, can := range b.Cans() {
		label := fmt.Sprintf("%s: %s. %s", can.Caption, can.Title, can.Text)
		switch {
		case b.Held == none:
		case i == b.Held:
			label = "Put " + can.Title + " back"
		case i < len(b.Offers):
			label = "Take " + can.Title + " instead"
		default:
			label = can.Caption + ": " + can.Title
		}
		choices = append(choices, label)
	}
	return choices
}

// summary is a yard's card in words.
func summary(yard YardOffer) string {
	v := yard.Board.View
	said := []string{yard.Title, groundIn(v)}
	for _, wave := range v.Yard.Waves {
		said = append(said, narrate.Wave(wave))
	}
	return strings.Join(append(said, "Prize: "+yard.Prize.Title, yard.Prize.Text), ". ")
}
