package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// dudSprite is the can that fires nothing.
const dudSprite = "can-dud"

// queueFields has one for each place in the queue, front first, after any dud.
func queueFields(v *view.View) (all []Field) {
	if v.Dud {
		about := narrate.Entry{Title: "Dud", Text: "The next Beat uses it up, and fires no can. You can still counter."}
		about.Sprite = dudSprite
		all = append(all, Field{
			Group: Can, Sprite: dudSprite, Label: about.Title, Value: "Fires nothing", Tone: narrate.Bad,
			About: about, Empty: true,
		})
	}
	for slot, can := range v.Bin {
		shake := 0
		if slot == 0 && v.FrontFires() {
			shake = v.Shake
		}
		all = append(all, canField(v, can, shake))
	}
	return all
}

func canField(v *view.View, can view.Can, shake int) Field {
	primed := min(shake, v.Primed)
	about, _ := narrate.HeldCan(v.Rules.Campaign, can, shake-primed)
	_, brief := narrate.HeldCan(v.Rules.Campaign, can, shake)
	field := Field{
		Group: Can, Sprite: about.Sprite, Label: about.Title, Value: brief, About: about,
		Shape: can.Shape, Tab: can.Tab, TabStolen: can.TabStolen, Primed: primed > 0,
	}
	if can.Spell != nil {
		field.Label = narrate.Capital(can.Spell.Name)
		field.Ways, field.Large = can.Spell.Ways, can.Spell.IsLarge()
		field.Terser = terseEffects(can.Spell, shake)
	}
	if shake > 0 {
		field.Label, field.Tone = fmt.Sprintf("%s +%d", field.Label, shake), narrate.Good
	}
	if primed > 0 {
		field.About.Text += fmt.Sprintf(" Primed: it deals %d more, even if you stand still.", primed)
	}
	if can.Swallowed {
		field.Value, field.Tone, field.Empty = "Swallowed", narrate.Bad, true
		field.Terser = nil
		field.About.Text += " It has been swallowed, and its place fires nothing until you counter it back."
	}
	if tab := can.Tab; tab != nil && can.TabStolen {
		field.About.Text += fmt.Sprintf(" Its %s tab has been stolen, for this yard at most.", narrate.Capital(tab.Name))
	} else if tab != nil {
		field.About.Title = narrate.Pairing(can)
	}
	return field
}

// liningFields has one for each that the hero holds.
func liningFields(v *view.View) (all []Field) {
	for _, lining := range v.Linings {
		about := narrate.Lining(lining)
		all = append(all, Field{Group: Lining, Sprite: about.Sprite, Label: about.Title, About: about})
	}
	return all
}

// showStolen puts a spell that would be swallowed in the place of the front can, if it fires there.
func (b *Board) showStolen() {
	v, stolen := b.View, b.Aim.Swallowed
	front := slices.IndexFunc(b.Fields, func(f Field) bool { return f.Group == Can })
	if stolen == nil || !v.CounterReplaces() || front < 0 {
		return
	}
	about, brief := narrate.StolenSpell(v, stolen)
	b.Fields[front] = Field{
		Group: Can, Sprite: about.Sprite, Label: about.Title, Value: brief, About: about,
		Shape: stolen.Shape, Ways: stolen.Ways, Tab: stolen.Tab, Large: stolen.IsLarge(), Stolen: true,
		Terser: terseEffects(stolen, v.CounterExtra),
	}
}

// binBook tells of all that the hero carries, for those who cannot point.
func binBook(v *view.View) *book {
	var rows []Row
	for _, field := range slices.Concat(queueFields(v), liningFields(v)) {
		rows = append(rows, entryRow(field.About))
	}
	return &book{rules: v.Rules.Campaign, pages: paginateEntries("Your bin", rows)}
}
