package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
)

// imaginer rebuilds a world from a view. That world holds nothing that the hero does not
// know: the unseen is stone, an untried can has a footprint and no effects, an untried item
// does nothing, nobody drops anything by chance, and any way down wins.
type imaginer struct {
	*world
	v       *view.View
	indexes map[view.ID]int
	// untried has the stand-ins for cans, by their looks.
	untried map[*content.Item]*content.Spell
}

func imagine(v *view.View) *world {
	return (&world{}).imagine(v, terrain.NewLayout(v.Rules, v.Terrain), sight{})
}

// imagine remakes the world from a view, given the layout of its terrain, and a yard's sight if that is known.
func (w *world) imagine(v *view.View, layout *terrain.Layout, known sight) *world {
	bodies := slices.Grow(w.floor.bodies[:0], 1+len(v.Order))
	m := imaginer{
		world:   w,
		v:       v,
		indexes: make(map[view.ID]int, len(v.Order)+1),
		untried: map[*content.Item]*content.Spell{},
	}
	m.state = state{
		rules: v.Rules, turn: v.Turn, outcome: v.Outcome,
		clock: clock{
			count: v.BeatIn, length: v.CountLength, primed: v.Primed,
			ticking: v.Ticking, settled: v.Ticking && !v.Shaken, unseen: v.Unseen,
		},
		floor: floor{
			rules: v.Rules, layout: layout, sight: known, bodies: bodies, chute: &levelgen.Chute{}, leftOut: &leftOut{},
			dormant: v.Dormant, mayHideFoes: !v.Clean && !allInSight(v), cleaned: v.Cleaned,
		},
	}
	m.floor.ready()
	m.addBodies()
	m.addSpells()
	m.addBin()
	m.addItems()
	if v.Yard != nil {
		m.addYard(v.Yard)
	}
	m.floor.summoned = v.Summoned
	if v.LadderShut && !m.floor.ladderShut() {
		m.floor.bosses++ // out of sight
	}
	m.floor.refreshSight()
	return m.world
}

// allInSight reports whether the hero sees all the ground that an enemy could be on.
func allInSight(v *view.View) bool {
	bounds := v.Terrain.Bounds()
	for p := range grid.Points(bounds) {
		if tile := v.Terrain.At(p); !tile.Passable() && !tile.See {
			continue
		}
		for _, way := range grid.Directions() {
			if next := way.Step(p); !v.Visible.At(p) || next.In(bounds) && !v.Seen.At(next) {
				return false
			}
		}
	}
	return true
}

// addBodies keeps their order. Of the corpses, it needs only those whose spells are still about.
func (m *imaginer) addBodies() {
	v := m.v
	known := make(map[view.ID]body, len(v.Order))
	note := func(seen *view.Body, form form) {
		known[seen.ID] = body{
			State: seen.State, kind: seen.Creature, id: seen.ID,
			form: form, found: form != alive, pack: int32(seen.Pack),
		}
	}
	// One that is known only by its marks or its missile casts that, and does nothing else.
	for _, mark := range v.Marks {
		standIn := view.Body{Ref: mark.Source, State: view.State{At: mark.From, Facing: mark.Way}}
		if _, noted := known[standIn.ID]; !mark.Flying {
			note(&standIn, fixture)
		} else if !noted {
			note(&standIn, corpse)
		}
	}
	for id, standIn := range known {
		standIn.keepsTriggers = true // it may well be alive
		known[id] = standIn
	}
	casters := map[view.ID]bool{}
	for _, c := range v.Clouds {
		casters[c.Source.ID] = true
	}
	for i := range v.Corpses {
		dead := &v.Corpses[i]
		if _, marks := known[dead.ID]; marks || casters[dead.ID] || dead.Summoned {
			note(dead, corpse)
		}
	}
	for i := range v.Traps {
		note(&v.Traps[i], fixture)
	}
	for _, list := range [...][]view.Body{v.Enemies, v.Props, v.Sleepers} {
		for i := range list {
			note(&list[i], alive)
		}
	}
	m.indexes[view.HeroID] = m.floor.add(body{State: v.Hero.State, kind: v.Hero.Creature})
	for _, id := range v.Order {
		if b, needed := known[id]; needed {
			m.indexes[id] = m.floor.add(b)
		}
	}
}

// indexOf returns the index of a body, or nobody.
func (m *imaginer) indexOf(ref view.Ref) int {
	if index, known := m.indexes[ref.ID]; known {
		return index
	}
	return nobody
}

func (m *imaginer) addSpells() {
	f := &m.floor
	for _, mark := range m.v.Marks {
		if !mark.Flying {
			b := &f.bodies[m.indexOf(mark.Source)]
			b.marks = marks{mark.Spell, mark.In, append(b.marks.tiles, mark.At)}
		}
	}
	for _, seen := range m.v.Clouds {
		if seen.Number == len(f.clouds) {
			f.clouds = append(f.clouds, cloud{spell: seen.Spell, caster: m.indexOf(seen.Source), turns: seen.Turns})
		}
		c := &f.clouds[seen.Number]
		c.tiles = append(c.tiles, seen.At)
	}
	for _, seen := range m.v.Missiles {
		tiles := append([]image.Point{seen.At}, seen.Ahead...)
		f.missiles = append(f.missiles, missile{seen.Spell, m.indexOf(seen.Source), seen.Way, seen.Turns, tiles})
	}
}

func (m *imaginer) addBin() {
	m.bin = bin{size: len(m.v.Bin), dud: m.v.Dud, linings: m.v.Linings}
	for place, can := range m.v.Bin {
		m.bin.slots[place] = m.spellOf(can).With(nil)
		m.bin.tabs[place] = can.Tab
		m.bin.lost[place] = loss{can: can.Swallowed, tab: can.TabStolen}
	}
}

// addItems leaves out the chutes, and the cans but for one that could be taken now.
func (m *imaginer) addItems() {
	v, f := m.v, &m.floor
	for _, seen := range v.Items {
		it := item{Item: levelgen.Item{Look: seen.Item, At: seen.At}, id: seen.ID}
		if seen.Top && seen.At == v.Hero.At {
			can, _ := v.CanOf(seen.Item)
			it.Spell = m.spellOf(can)
		}
		if !it.Look.IsCan || it.Spell != nil {
			f.items = append(f.items, it)
		} else {
			f.leftOut.cans = append(f.leftOut.cans, it.At)
		}
	}
	for _, chute := range v.Chutes {
		f.leftOut.mouths = append(f.leftOut.mouths, chute.At)
	}
	for _, label := range v.Labels {
		if label.Status != nil {
			f.meanings = append(f.meanings, meaning{levelgen.Meaning(label), true})
		}
	}
}

// spellOf returns a can's spell, or a stand-in for one that is untried.
func (m *imaginer) spellOf(can view.Can) *content.Spell {
	if can.Spell != nil {
		return can.Spell
	}
	if m.untried[can.Look] == nil {
		m.untried[can.Look] = &content.Spell{Shape: can.Shape, Can: can.Look}
	}
	return m.untried[can.Look]
}
