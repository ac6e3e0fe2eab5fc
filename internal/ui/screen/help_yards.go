package screen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// yardBook is the help for a campaign of yards. Examine tells of each enemy and tile, so it
// lists none.
func yardBook(p *prompts, rules *campaign.Campaign) *book {
	tables := content.Compile(rules)
	pages := slices.Concat(
		paginateEntries("A fight", fightRows(p, tables)),
		paginateEntries("The yards", yardRows(tables)),
		paginateEntries("Builds and bosses", buildRows(tables)),
		[]Page{yardControlsPage(p, rules)},
	)
	if p.host != Terminal && !p.typed {
		pages = append(pages, paginateEntries("Reading the board", yardSignRows())...)
	}
	for i := range pages {
		pages[i].Teaches = true
	}
	return &book{rules: rules, pages: append(pages, earPages(p)...)}
}

func fightRows(p *prompts, rules *content.Rules) []Row {
	beat := fmt.Sprintf("Once in %d turns, your front can fires the way you face.", rules.Beat)
	if rules.Shake > 0 {
		beat += fmt.Sprintf(" Keep moving to shake it, for %d more.", rules.Shake)
	}
	bump := fmt.Sprintf("Step into an enemy to %s it for %d.", rules.Hero.Verb, rules.Hero.Damage)
	if rules.Shoves {
		const shove = "Step into a body to push it. If it is stopped, it takes %d, and so does a body that stops it."
		bump = fmt.Sprintf(shove, rules.Collision)
	}
	marks := p.phrase("{Marks} are hit on the Beat. Step off, or move or kill whoever made them.", nil)
	rows := []Row{{Sprite: "can-red", Label: "The Beat", Text: beat}}
	if rules.HeroBumps() {
		rows = append(rows, symbolRow(symbol.Hero(rules.Hero.Sprite), narrate.Capital(rules.Hero.Verb), bump))
	}
	return append(rows,
		symbolRow(symbol.Mark, "Marks", marks),
		Row{Sprite: counterButton.Icon, Label: "Counter, while on a mark", Text: narrate.CounterRule(rules.Campaign)})
}

func yardRows(rules *content.Rules) []Row {
	keys, yards := rules.Yards, narrate.Count(len(rules.Campaign.Floors), "yard")
	life := fmt.Sprintf("You start with %d HP. At 0 the run is over.", rules.StartingHP)
	if keys.Heal > 0 {
		life += fmt.Sprintf(" You heal %d after each yard.", keys.Heal)
	}
	rows := []Row{
		symbolRow(symbol.Heart, "Clear "+yards, life),
		symbolRow(symbol.Hatch(keys.Hatch, nil), "Waves come through hatches", narrate.HatchRule(rules.Campaign)),
		{Sprite: examineButton.Icon, Label: "Nothing is hidden", Text: "The forecast is exact. Examine tells each rule."},
	}
	if keys.Rewinds > 0 {
		rows = append(rows, Row{Sprite: rewindButton.Icon, Label: "Rewind", Text: rewindRule(keys.Rewinds)})
	}
	return rows
}

// buildRows tells of whichever of these the campaign has.
func buildRows(rules *content.Rules) (rows []Row) {
	if slices.ContainsFunc(rules.Spells, func(s *content.Spell) bool { return s.Large != nil }) {
		const large = "A second can of one kind makes the first large."
		rows = append(rows, Row{Sprite: "can-large", Label: "Large cans", Text: large})
	}
	if len(rules.Tabs) > 0 {
		const tabs = "A tab fits a place in the queue, and changes whatever fires from there."
		rows = append(rows, Row{Sprite: rules.Tabs[0].Sprite, Label: "Tabs", Text: tabs})
	}
	if len(rules.Linings) > 0 {
		const linings = "Each is a rule for the rest of the run. The pause menu lists yours."
		rows = append(rows, Row{Sprite: rules.Linings[0].Sprite, Label: "Linings", Text: linings})
	}
	if hasBoss(rules.Campaign) {
		const bosses = "Its death clears the yard. It may mark a whole count ahead, but you counter only on the Beat."
		rows = append(rows, Row{Sprite: "badge.boss", Label: "A boss", Text: bosses})
	}
	return rows
}

func yardControlsPage(p *prompts, rules *campaign.Campaign) Page {
	page := controlsPage(p, rules)
	if p.typed {
		page.Rows[0].Text = "Type help for the commands."
		return page
	}
	aiming := aimingControls(p)
	page.Rows = slices.Concat(page.Rows[:2], aiming[:len(aiming)-1])
	if rules.Yards.Rewinds > 0 {
		keys := p.captions(input.Rewind)
		page.Rows = append(page.Rows, Row{Label: "Rewind", Text: p.byDevice(keys, keys+", twice", "Tap Rewind twice")})
	}
	keys := p.captions(input.Examine)
	page.Rows = append(page.Rows,
		Row{Label: "Examine", Text: p.byDevice(keys+", or point with the mouse", keys, "Press and hold anything")},
		Row{Label: "All actions", Text: cmp.Or(p.byDevice("", "", "Tap More"), p.captions(input.Actions))})
	if p.device == input.ByKeys {
		page.Rows = append(page.Rows,
			firstKeysRow(p, "Messages, mute", input.Messages, input.Mute),
			firstKeysRow(p, "Help, pause", input.Help, input.Back))
	}
	return page
}

// yardSignRows is the legend of what a picture draws on a yard.
func yardSignRows() []Row {
	return []Row{
		{Sprite: "step.safe", Label: "Beside you", Text: "Green is a safe step. Red is the HP that it costs."},
		{Sprite: "step.safe", Label: "Green ×2", Text: "So many enemies would die after that step."},
		{Sprite: "step.clears", Label: "Star", Text: "That step clears the yard."},
		{Sprite: "legend.aim", Label: "Blue corners", Text: "What your front can would hit. Violet is a counter."},
		{Sprite: "legend.course", Label: "White arrow", Text: "Where a body would be sent. A spark is a collision."},
		{Sprite: "course.head", Label: "Arrow on a small picture", Text: "Where a bale, or any other body, would land."},
		{Sprite: "legend.blast", Label: "Orange dashes", Text: "What a blast would hit, or a flame would light."},
		{Sprite: "legend.wounds", Label: "HP at stake", Text: "Yellow is your doing, and pale blue is not."},
		{Sprite: "badge.strike", Label: "Sword", Text: "This enemy would hit you."},
		{Sprite: "badge.skull", Label: "Skull", Text: "This enemy would die. Beside you, you would."},
		{Sprite: "badge.may-mark", Label: "Orange ring", Text: "This enemy can mark tiles after this move."},
		{Sprite: "badge.fires", Label: "Red target", Text: "Its marks would hit you on this Beat."},
		{Sprite: "badge.counter", Label: "Violet C", Text: "A counter would take this enemy's spell."},
		{Sprite: "legend.early", Label: "Amber stripes", Text: "A mark that lands in so many turns."},
		{Sprite: "badge.no-counter", Label: "Chevrons, and a barred C", Text: "That mark cannot be countered."},
		{Sprite: "legend.armour", Label: "Steel edge", Text: "Hard from that side. Green arrows show a soft one."},
		{Sprite: "badge.parry", Label: "Grey 0", Text: "That hit would deal no damage."},
		{Sprite: "badge.quick", Label: "Two arrows", Text: "This enemy steps and strikes in one turn."},
		{Sprite: "legend.reach", Label: "Dotted tiles", Text: "The reach of the enemy that you are examining."},
		{Sprite: "threat.head", Label: "Pink arrow", Text: "A line that would be turned back, or a step before a blow."},
		{Sprite: "shield", Label: "Blue bubble", Text: "A shield, which stops one hit."},
		{Sprite: "badge.flees", Label: "Yellow trail", Text: "A thief is running for that hatch."},
		{Sprite: "hatch", Label: "Number on a hatch", Text: "The turns until an enemy comes out, if there is room."},
	}
}
