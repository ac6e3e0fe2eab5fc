package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/narrate"
)

const (
	entriesPerPage  = 4
	messagesPerPage = 10
)

func (a *App) showHelp() {
	rules := a.config.Setup.Campaign
	pages := []Page{{Title: "Controls", Rows: []Row{
		{Label: "Move, attack", Text: "Arrows, WASD, HJKL or number pad"},
		{Label: "Wait", Text: "Space, or the full stop"},
		{Label: "Explore", Text: "Tab or E"},
		{Label: "Go to the ladder", Text: "G or >"},
		{Label: "Go to a tile", Text: "Click it, or its place on the minimap"},
		{Label: "Examine", Text: "X, or point with the mouse"},
		{Label: "Messages", Text: "M"},
		{Label: "Zoom, full screen", Text: "V, F11"},
		{Label: "Help", Text: "? or F1"},
		{Label: "Pause", Text: "Esc"},
	}}, {Title: "Rules", Rows: []Row{
		{Sprite: "ladder", Label: "Go down", Text: "Find the ladder on each floor. The last one wins."},
		{Sprite: rules.Hero.Sprite, Label: "Take turns", Text: fmt.Sprintf("Nothing moves until you do. Step into an enemy to %s it for %d. There are no dice.", rules.Hero.Verb, rules.Hero.Damage)},
		{Sprite: "door", Label: "Pick your ground", Text: "Enemies wake when they see you. Let them come: in a doorway, only one can reach you."},
		{Sprite: "heart", Label: "Stay alive", Text: fmt.Sprintf("You start with %d HP. At 0 the run is over, for good.", rules.Hero.HP)},
	}}}
	var things, effects []Row
	for _, kind := range rules.Enemies {
		things = append(things, entryRow(narrate.Enemy(kind)))
	}
	for _, kind := range rules.Items {
		things = append(things, entryRow(narrate.ItemKind(rules, kind)))
	}
	for _, kind := range rules.Statuses {
		effects = append(effects, entryRow(narrate.Status(kind)))
	}
	a.push(&book{pages: slices.Concat(pages, paginate("Down there", things, entriesPerPage), paginate("Effects", effects, entriesPerPage))})
}

func (a *App) showCredits() {
	a.push(&book{pages: []Page{{Title: "Credits", Rows: []Row{
		{Label: "Bin Day", Text: "Code, art and text by the Bin Day authors, under the MIT licence"},
		{},
		{Label: "Ideas from", Text: "Dungeon of Recycling, by Thoughtquake"},
		{Label: " ", Text: "Counterspell, by witchpixels"},
		{},
		{Label: "Sight", Text: "Albert Ford's rules for symmetric shadowcasting"},
		{Label: "Made with", Text: "Go and Ebitengine"},
	}}}})
}

// showMessages opens the log at its end, on a full page.
func (a *App) showMessages() {
	var rows []Row
	for _, message := range slices.Backward(a.run.log.messages) {
		rows = append(rows, Row{Label: fmt.Sprintf("Turn %d", message.Turn), Text: message.Text, Tone: message.Tone})
	}
	pages := paginate("Messages", rows, messagesPerPage)
	slices.Reverse(pages)
	for _, page := range pages {
		slices.Reverse(page.Rows)
	}
	a.push(&book{pages: pages, open: len(pages) - 1})
}

func entryRow(e narrate.Entry) Row { return Row{Sprite: e.Sprite, Label: e.Title, Text: e.Text} }

func paginate(title string, rows []Row, perPage int) (pages []Page) {
	for chunk := range slices.Chunk(rows, perPage) {
		pages = append(pages, Page{Title: title, Rows: chunk})
	}
	return pages
}
