package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func (a *App) showHelp() { a.showHelpFor(a.rules()) }

func (a *App) showHelpFor(rules *campaign.Campaign) {
	pages := []Page{a.controlsPage(rules)}
	if rules.Rules.RealTime {
		pages = append(pages, a.realTimePages(rules)...)
	} else {
		pages = append(pages, a.turnPages(rules)...)
	}
	for i := range pages {
		pages[i].Teaches = pages[i].Title != "Spells"
	}
	var things, effects []Row
	for _, kind := range rules.Enemies {
		things = append(things, entryRow(narrate.Enemy(rules, kind)))
	}
	for _, kind := range rules.Items {
		things = append(things, entryRow(narrate.ItemKind(rules, kind)))
	}
	for _, kind := range rules.Statuses {
		effects = append(effects, entryRow(narrate.Status(rules, kind)))
	}
	a.push(&book{rules: rules, pages: slices.Concat(pages, paginateEntries("Down there", things), paginateEntries("Effects", effects))})
}

func goalRow(rules *campaign.Campaign) Row {
	if relic := rules.Relic(); relic >= 0 {
		return Row{Sprite: rules.Items[relic].Sprite, Label: "Take the relic, and run", Text: "The dead lie still until you do. The way out is the way in."}
	}
	goal := Row{Sprite: "ladder", Label: "Go down", Text: "Find the ladder on each floor. The last one wins."}
	if rules.Rules.Follow {
		goal.Text += " Enemies left alive follow you."
	}
	if rules.Rules.CleanHeal > 0 {
		goal.Text += fmt.Sprintf(" Leave none, and you heal %d.", rules.Rules.CleanHeal)
	}
	return goal
}

func (a *App) realTimePages(rules *campaign.Campaign) []Page {
	pages := []Page{{Title: "Rules", Rows: []Row{
		goalRow(rules),
		{Sprite: rules.Hero.Sprite, Label: "Time runs", Text: "It stops only for a menu, for examining, or when you leave the window."},
		{Sprite: "mark", Label: "Marks", Text: fmt.Sprintf(a.phrase("{Marks} are hit after %s. Step off.", nil), narrate.Span(rules, rules.MarkTurns()))},
		{Sprite: "heart", Label: "Stay alive", Text: fmt.Sprintf("You start with %d HP. At 0 the run is over, for good.", rules.Hero.HP)},
	}}}
	if !rules.HasClock() {
		return pages
	}
	spells := []Row{{Sprite: "relic.small", Label: "The clock casts for you", Text: fmt.Sprintf(a.phrase("Every %s, the next of these hits the {corners}.", nil), narrate.Span(rules, int(rules.Rules.Beat)))}}
	for _, name := range rules.Hero.Cans {
		spell, _ := rules.SpellNamed(name)
		spells = append(spells, entryRow(narrate.Can(rules, view.Can{Label: spell.Label, Shape: spell.Shape(), Spell: name})))
	}
	return append(pages, paginateEntries("Spells", spells)...)
}

func (a *App) turnPages(rules *campaign.Campaign) []Page {
	bump := fmt.Sprintf("Step into an enemy to %s it for %d.", rules.Hero.Verb, rules.Hero.Damage)
	if rules.Hero.Shoves {
		bump = fmt.Sprintf("Step into an enemy to %s it. If it is blocked, it takes %d, as does an enemy behind it.", rules.Hero.Verb, rules.Rules.Collision)
	} else if !rules.Hero.Bumps() {
		bump = "A bump does nothing."
	}
	pages := []Page{{Title: "Rules", Rows: []Row{
		goalRow(rules),
		{Sprite: rules.Hero.Sprite, Label: "Take turns", Text: "Nothing moves until you do, and there are no dice. " + bump},
		{Sprite: "alarm", Label: "Be seen", Text: "An enemy sees you exactly when you see it."},
		{Sprite: "heart", Label: "Stay alive", Text: fmt.Sprintf("You start with %d HP. At 0 the run is over, for good.", rules.Hero.HP)},
	}}}
	if rules.HasClock() {
		pages = append(pages, a.clockPages(rules)...)
	}
	return pages
}

func (a *App) clockPages(rules *campaign.Campaign) []Page {
	aiming := Page{Title: "Aiming", Rows: a.aimingControls()}
	if a.config.Host != Terminal {
		aiming.Rows = append(aiming.Rows, []Row{
			{},
			{Label: "Blue corners", Text: "Where the next can would hit"},
			{Label: "Red stripes", Text: "Marks; a dotted line leads to their maker"},
			{Label: "A, B, C", Text: "Which marks are whose"},
			{Label: "Hearts at risk", Text: "What waiting, or a previewed action, would cost"},
			{Label: "z  !  ?", Text: "Unaware, sees you, searching"},
		}...)
	}
	beat := []Row{
		{Sprite: "can-red", Label: "What you carry is what you cast", Text: fmt.Sprintf("Once in %d turns, while any enemy is awake, the can at the front fires the way you face and goes to the back.", rules.Rules.Beat)},
		{Sprite: "mark", Label: "Marks", Text: "Enemies mark tiles one action before the Beat. Step off, or cancel them: move, stun or kill the enemy."},
		{Sprite: "fx.swap", Label: "Counter", Text: "On a mark, swallow the spell and fire it, just after your own can. That enemy drops it as a can when it dies."},
	}
	if rules.Rules.Shake > 0 {
		beat = append(beat, Row{Sprite: "can-green", Label: "Shake it", Text: fmt.Sprintf("Step or shove on every turn before the Beat, and the can deals %d more.", rules.Rules.Shake)})
	}
	if len(rules.Rules.ChuteCans) > 0 && a.config.Host != Terminal {
		beat = append(beat, Row{Sprite: "chute", Label: "Chutes", Text: a.phrase("Stand on one, and {confirm} to ride it down. Run and jump to the end with no fall, and its can is yours.", nil)})
	}
	return append(paginateEntries("The Beat", beat), aiming)
}

// paginateEntries fills each page with about as much text as the smallest
// picture holds.
func paginateEntries(title string, rows []Row) (pages []Page) {
	const linesPerPage, charactersPerLine = 13, 54
	used := linesPerPage
	for _, row := range rows {
		lines := 2 + len(row.Text)/charactersPerLine
		if used += lines; used > linesPerPage {
			pages, used = append(pages, Page{Title: title}), lines
		}
		pages[len(pages)-1].Rows = append(pages[len(pages)-1].Rows, row)
	}
	return pages
}

func (a *App) showCredits() {
	a.push(&book{pages: []Page{{Title: "Credits", Rows: []Row{
		{Label: "Bin Day", Text: "Code, art, sound and text by the Bin Day authors, under the MIT licence"},
		{},
		{Label: "Ideas from", Text: "Dungeon of Recycling, by Thoughtquake"},
		{Label: " ", Text: "Counterspell, by witchpixels"},
		{},
		{Label: "Sight", Text: "Albert Ford's rules for symmetric shadowcasting"},
		{Label: "Made with", Text: "Go and Ebitengine"},
	}}}})
}

func entryRow(e narrate.Entry) Row { return Row{Sprite: e.Sprite, Label: e.Title, Text: e.Text} }
