package progress

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// look meets all that is on the board, in the bin or there for the taking. What lies in a yard
// that is only on offer has yet to be met.
func (t *Tracker) look(v *view.View) {
	for _, bodies := range [...][]view.Body{v.Enemies, v.Props, v.Traps} {
		for i := range bodies {
			t.meetBody(bodies[i].Ref)
		}
	}
	for _, can := range v.Bin {
		t.meetCan(can.Spell)
		t.meet(Tab, can.Tab.String())
	}
	for _, can := range v.Cans {
		t.meetCan(can.Spell)
	}
	t.meetLinings(v.Linings)
	t.meetTerrain(v)
	if v.Yard != nil {
		t.lookAtYard(v.Yard, v.Rules)
	}
}

func (t *Tracker) lookAtYard(yard *view.Yard, rules *content.Rules) {
	if len(yard.Hatches) > 0 {
		t.meet(Terrain, rules.Yards.Hatch.Name)
	}
	for _, can := range yard.Stolen {
		t.meetCan(can)
	}
	if choice := yard.Choice; choice != nil {
		t.meetCan(choice.Prize)
		t.meet(Tab, choice.Tab.String())
		t.meetLinings(choice.Linings)
	}
}

func (t *Tracker) meetBody(ref view.Ref) {
	if ref.Creature != nil && ref.ID != view.HeroID {
		t.meet(Enemy, ref.Creature.Name)
	}
}

// meetCan takes nil for one that is unknown, or is not there.
func (t *Tracker) meetCan(can *content.Spell) {
	t.meet(Can, can.String())
	if can != nil && can.IsLarge() {
		t.meet(LargeCan, can.Name)
	}
}

func (t *Tracker) meetLinings(linings []*content.Lining) {
	for _, lining := range linings {
		t.meet(Lining, lining.Name)
	}
}

// meetTerrain is for the campaign's own tiles.
func (t *Tracker) meetTerrain(v *view.View) {
	if len(v.Rules.Campaign.Tiles) == 0 {
		return
	}
	for p := range grid.Points(v.Terrain.Bounds()) {
		if tile := v.Terrain.At(p); tile.Own {
			t.meet(Terrain, tile.Name)
		}
	}
}

func (t *Tracker) meet(kind Kind, name string) {
	if name != "" && !t.record.Has(kind, name) {
		var more Record
		more.Met[kind] = []string{name}
		t.add(more)
	}
}
