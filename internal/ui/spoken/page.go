package spoken

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// tellPage reads a page whole as it opens, and after that only the selected choice.
func (n *Narrator) tellPage(s *speech, b screen.Bulletin) {
	p := b.Page
	if p == nil {
		n.page = ""
		n.choice = ""
		return
	}
	if p.List != nil {
		n.tellList(s, b)
		return
	}
	whole := strings.Join(slices.Concat([]string{p.Title}, pageText(p), p.Menu), "\n")
	if p.Entry != nil { // whose text changes with every key
		whole = p.Title
	}
	opened := changes(&n.page, whole)
	moved := changes(&n.choice, Selected(p))
	if opened {
		*s = append(*s, Page(b)...)
	} else if moved {
		s.say(n.choice)
	}
}

// tellList is tellPage for a long list, whose text is of the selected row. Scrolling reads it
// again only for one who chooses by number.
func (n *Narrator) tellList(s *speech, b screen.Bulletin) {
	p := b.Page
	heading := fmt.Sprintln(p.Title, p.List.Filter, p.List.Total)
	if b.Typed {
		heading += fmt.Sprintln(p.List.First, p.List.Figures, p.Menu)
	}
	opened, moved := changes(&n.page, heading), changes(&n.choice, line(Selected(p), p.List.Place))
	if opened {
		*s = append(*s, Page(b)...)
	} else if moved {
		s.say(n.choice)
		*s = append(*s, pageText(&screen.Page{Rows: p.Rows})...)
	}
}

// Page reads out all of a bulletin's page, and how to work it.
func Page(b screen.Bulletin) []string {
	p := b.Page
	var s speech
	s.say(pageTitle(p))
	s = append(s, pageText(p)...)
	for i, choice := range choices(p) {
		s.say(numbered(b.Typed, i, choice))
	}
	// One who types a number needs no selection, unless it has something to add.
	if (!b.Typed || p.Note != "") && p.Entry == nil {
		s.say(Selected(p))
	}
	s.say(pagePrompt(b))
	return s
}

func pageTitle(p *screen.Page) string { return cmp.Or(p.Title, "Bin Day") }

// pageText is all of a page but its title and its choices.
func pageText(p *screen.Page) (s speech) {
	s.say(p.Subtitle)
	for _, row := range p.Rows {
		s.say(joined(": ", strings.TrimSpace(row.Label), row.Text))
	}
	if p.Offer != nil {
		s.say(p.Offer.Caption+": "+p.Offer.Title, p.Offer.Text)
	}
	return s
}

// choices has the cards, or else the menu. Only the chosen card is left, so each says that.
func choices(p *screen.Page) (all []string) {
	for _, card := range p.Cards {
		all = append(all, line("Leave "+card.Title, card.Text))
	}
	for i, label := range p.Menu {
		if i < len(p.Values) {
			label = joined(", ", label, p.Values[i].Text)
		}
		all = append(all, label)
	}
	return all
}

func adjustable(p *screen.Page, index int) bool {
	return index < len(p.Values) && p.Values[index].Adjustable
}

// Selected names a page's selected choice, with its note.
func Selected(p *screen.Page) string {
	all := choices(p)
	switch {
	case p.Entry != nil:
		return line(p.Entry.Text, p.Entry.Reading.Text)
	case p.Selected >= len(all):
		return ""
	case len(p.Cards) > 0:
		return line("Selected: leave " + p.Cards[p.Selected].Title)
	}
	return line("Selected: "+all[p.Selected], p.Note)
}

// pagePrompt says how to work a page.
func pagePrompt(b screen.Bulletin) string {
	p := b.Page
	switch {
	case !b.Typed:
		return buttonsLine(p.Buttons)
	case p.List != nil:
		return "Type a number, or next, previous, first or last for other runs, or filter, sort or back"
	case p.Entry != nil:
		return "Type or paste it on one line, or type back"
	case b.Binding:
		return "Type the key's name, such as q, Space or F3, or type back"
	}
	var ways []string
	if len(choices(p)) > 0 {
		ways = append(ways, "a number")
	}
	if first := slices.IndexFunc(p.Values, func(v screen.Value) bool { return v.Adjustable }); first >= 0 {
		ways = append(ways, fmt.Sprintf("%d left or %[1]d right to change a value", first+1))
	}
	if slices.ContainsFunc(p.Buttons, func(b screen.Button) bool { return b.Command == input.Move }) {
		ways = append(ways, "next, previous")
	}
	if p.Title != "" {
		ways = append(ways, "back")
	}
	return "Type " + joined(", or ", ways...)
}

func buttonsLine(buttons []screen.Button) string {
	var said []string
	for _, button := range buttons {
		if button.Key != "" && button.Label != "" {
			said = append(said, button.Label+": "+button.Key)
		}
	}
	return line(said...)
}
