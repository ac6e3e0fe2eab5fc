package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// showHelp opens the book on a campaign.
func showHelp(u *ui, rules *campaign.Campaign) { u.stack.push(helpBook(&u.prompts, rules)) }

func helpBook(p *prompts, rules *campaign.Campaign) *book {
	if rules.HasYards() {
		return yardBook(p, rules)
	}
	pages := []Page{controlsPage(p, rules)}
	if rules.Rules.RealTime {
		pages = append(pages, realTimePages(p, rules)...)
	} else {
		pages = append(pages, turnPages(p, rules)...)
	}
	for i := range pages {
		pages[i].Teaches = pages[i].Title != "Spells"
	}
	var things, effects []Row
	tables := content.Compile(rules)
	for _, kind := range tables.Enemies {
		things = append(things, entryRow(narrate.Enemy(rules, kind)))
	}
	for _, looks := range tables.Items {
		things = append(things, entryRow(narrate.ItemKind(looks[0])))
	}
	for _, tile := range tables.Tiles {
		if tile.Own {
			things = append(things, entryRow(narrate.Tile(rules, tile)))
		}
	}
	for _, kind := range tables.Statuses {
		effects = append(effects, entryRow(narrate.Status(rules, kind)))
	}
	pages = slices.Concat(pages, paginateEntries("Down there", things), paginateEntries("Effects", effects), earPages(p))
	return &book{rules: rules, pages: pages}
}

func goalRow(rules *campaign.Campaign) Row {
	if rules.Relic() >= 0 {
		const text = "The dead lie still until you do. The way out is the way in."
		return symbolRow(symbol.Item(content.Compile(rules).Relic), "Take the relic, and run", text)
	}
	goal := symbolRow(symbol.Ladder, "Go down", "Find the ladder on each floor. The last one wins.")
	if rules.Rules.Follow {
		goal.Text += " Enemies left alive follow you."
	}
	if rules.Rules.CleanHeal > 0 {
		goal.Text += fmt.Sprintf(" Leave none, and you heal %d.", rules.Rules.CleanHeal)
	}
	return goal
}

func lifeRow(rules *campaign.Campaign) Row {
	text := fmt.Sprintf("You start with %d HP. At 0 the run is over, for good.", rules.Hero.HP)
	return symbolRow(symbol.Heart, "Stay alive", text)
}

func realTimePages(p *prompts, rules *campaign.Campaign) []Page {
	const stops = "It stops only for a menu, for examining, or when you leave the window."
	marks := fmt.Sprintf(p.phrase("{Marks} are hit after %s. Step off.", nil), narrate.Span(rules, rules.MarkTurns()))
	pages := []Page{{Title: "Rules", Rows: []Row{
		goalRow(rules),
		symbolRow(symbol.Hero(rules.Hero.Sprite), "Time runs", stops),
		symbolRow(symbol.Mark, "Marks", marks),
		lifeRow(rules),
	}}}
	if !rules.HasClock() {
		return pages
	}
	cycle := narrate.Span(rules, int(rules.Rules.Beat))
	casts := fmt.Sprintf(p.phrase("Every %s, the next of these hits the {corners}.", nil), cycle)
	spells := []Row{{Sprite: "relic.small", Label: "The clock casts for you", Text: casts}}
	for _, spell := range content.Compile(rules).StartingCans {
		can := view.KnownCan(spell)
		spells = append(spells, entryRow(narrate.Can(rules, can)))
	}
	return append(pages, paginateEntries("Spells", spells)...)
}

func turnPages(p *prompts, rules *campaign.Campaign) []Page {
	bump := fmt.Sprintf("Step into an enemy to %s it for %d.", rules.Hero.Verb, rules.Hero.Damage)
	if rules.Hero.Shoves {
		const shove = "Step into an enemy to %s it. If it is blocked, it takes %d, as does an enemy behind it."
		bump = fmt.Sprintf(shove, rules.Hero.Verb, rules.Rules.Collision)
	} else if !rules.Hero.Bumps() {
		bump = "A bump does nothing."
	}
	pages := []Page{{Title: "Rules", Rows: []Row{
		goalRow(rules),
		symbolRow(symbol.Hero(rules.Hero.Sprite), "Take turns", "Nothing moves until you do, and there are no dice. "+bump),
		{Sprite: "alarm", Label: "Be seen", Text: "An enemy sees you exactly when you see it."},
		lifeRow(rules),
	}}}
	if rules.HasClock() {
		pages = append(pages, clockPages(p, rules)...)
	}
	if p.host != Terminal {
		pages = append(pages, paginateEntries("Reading the board", signRows(rules))...)
	}
	return pages
}

// signRows is the legend of what a picture draws on the map.
func signRows(rules *campaign.Campaign) (rows []Row) {
	clock := rules.HasClock()
	for _, sign := range []struct {
		shown               bool
		sprite, label, text string
	}{
		{true, "step.safe", "Green arrow beside you", "A step that way costs no HP this turn."},
		{true, "legend.harm", "Red number beside you", "A step that way costs so much. On small tiles it is a cross."},
		{true, "heart", "Red number by your HP", "What waiting, or the action that you are previewing, would cost."},
		{true, "badge.strike", "Sword", "This enemy would hit you after that action."},
		{true, "badge.skull", "Skull", "This enemy would die. Beside you, that step would kill you."},
		{true, "legend.wound", "Yellow HP", "What the enemy would lose."},
		{clock, "legend.aim", "Blue corners", "What your front can would hit: on the map, and in the list."},
		{clock, "legend.count", "The number at your foot", "The count. It is yellow when the Beat is next."},
		{clock, "badge.may-mark", "Orange ring", "This enemy can mark tiles for the next Beat."},
		{clock, "badge.fires", "Red target", "Its red stripes land on this Beat. A dotted line leads from yours to it."},
		{clock, "badge.counter", "Violet C", "A counter would take this enemy's spell."},
		{clock, "legend.counter", "Violet frames", "Where the countered spell would hit."},
		{true, "asleep", "z and ?", "This enemy is unaware of you, or is searching for you."},
		{true, "garbage-bag", "The list of faces", "Enemies, in the order that they act. A red edge means harm."},
		{hasBoss(rules), "badge.boss", "Crown", "A boss. The ladder is shut while it lives."},
	} {
		if sign.shown {
			rows = append(rows, Row{Sprite: sign.sprite, Label: sign.label, Text: sign.text})
		}
	}
	return rows
}

func hasBoss(rules *campaign.Campaign) bool {
	return slices.ContainsFunc(rules.Enemies, func(e campaign.Enemy) bool { return e.Boss })
}

func clockPages(p *prompts, rules *campaign.Campaign) []Page {
	aiming := Page{Title: "Aiming", Rows: aimingControls(p)}
	const (
		cast = "Once in %d turns, while any enemy is awake, " +
			"the can at the front fires the way you face and goes to the back."
		marks   = "Enemies mark tiles one action before the Beat. Step off, or cancel them: move, stun or kill the enemy."
		counter = "On a mark, swallow the spell and fire it, just after your own can. " +
			"That enemy drops it as a can when it dies."
		shake = "Step or shove on every turn before the Beat, and the can deals %d more."
		ride  = "Stand on one, and {confirm} to ride it down. Run and jump to the end with no fall, and its can is yours."
	)
	beat := []Row{
		{Sprite: "can-red", Label: "What you carry is what you cast", Text: fmt.Sprintf(cast, rules.Rules.Beat)},
		symbolRow(symbol.Mark, "Marks", marks),
		{Sprite: "fx.swap", Label: "Counter", Text: counter},
	}
	if rules.Rules.Shake > 0 {
		beat = append(beat, Row{Sprite: "can-green", Label: "Shake it", Text: fmt.Sprintf(shake, rules.Rules.Shake)})
	}
	if len(rules.Rules.ChuteCans) > 0 && p.host != Terminal {
		beat = append(beat, Row{Sprite: "chute", Label: "Chutes", Text: p.phrase(ride, nil)})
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
		used += lines
		if used > linesPerPage {
			pages = append(pages, Page{Title: title})
			used = lines
		}
		pages[len(pages)-1].Rows = append(pages[len(pages)-1].Rows, row)
	}
	return pages
}

func showChuteHelp(u *ui) {
	const falls = "A fall or a hurt starts the stage again. In Bin Day it costs the can, and never the run."
	rows := append(chuteControls(&u.prompts),
		Row{},
		Row{Sprite: "garbage-bag", Label: "Bags", Text: "Land on one to bounce. From the side, it hurts."},
		symbolRow(symbol.Heart, "Falls", falls))
	u.stack.push(onePage(Page{Title: "Chutes", Rows: rows}))
}

func credits() *book {
	return onePage(Page{Title: "Credits", Rows: []Row{
		{Label: "Bin Day", Text: "Code, art, sound and text by the Bin Day authors, under the MIT licence"},
		{},
		{Label: "Ideas from", Text: "Dungeon of Recycling, by Thoughtquake"},
		{Label: " ", Text: "Counterspell, by witchpixels"},
		{},
		{Label: "Sight", Text: "Albert Ford's rules for symmetric shadowcasting"},
		{Label: "Made with", Text: "Go, Ebitengine and Oto"},
	}})
}

func entryRow(e narrate.Entry) Row { return symbolRow(e.Symbol, e.Title, e.Text) }

func symbolRow(s symbol.Symbol, label, text string) Row {
	return Row{Sprite: s.Sprite, Glyph: s.Glyph, Label: label, Text: text}
}
