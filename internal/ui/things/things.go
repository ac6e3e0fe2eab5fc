// Package things lists all that is on the board. The window, the minimap, the terminal and
// examine all draw from the one list, so a new sort of thing is added here alone.
package things

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Layer says what covers what.
type Layer uint8

// The layers, from the ground up.
const (
	// Landmarks are terrain other than floor and walls, chutes and hatches.
	Landmarks Layer = iota
	Remains
	Clouds
	Traps
	Marks
	Sweeps
	Items
	// Memories are enemies and props where they were last seen.
	Memories
	Bodies
	Air
)

// Thing is something on a tile.
type Thing struct {
	// At is its top left tile, if it takes up more than one.
	At    image.Point
	Layer Layer
	symbol.Symbol
	// One of these may point into the view, for a host that would animate the thing. The
	// symbol is enough without.
	Body    *view.Body
	Item    *view.Item
	Mark    *view.Mark
	Cloud   *view.Cloud
	Missile *view.Missile
	// Tile is set for terrain, and is the rules' Hatch for a hatch. Due has the enemies that
	// are still to come through that, soonest first.
	Tile *content.Tile
	Due  []view.Arrival
	// Early is the turns until a mark lands, if it shows before the usual time, and otherwise 0.
	Early int

	// rank says how soon examine's Next comes to it, or is 0 for never.
	rank     int
	describe func() narrate.Entry
}

// Box returns the tiles that it takes up: one, unless it is a large body or the wreck of one.
func (t Thing) Box() image.Rectangle {
	if t.Body != nil {
		return t.Body.Box()
	}
	return spell.Box(t.At, 1)
}

// IsMark reports whether it is a mark that would harm the hero, however soon.
func (t Thing) IsMark() bool { return t.Layer == Marks && t.Sprite == symbol.Mark.Sprite }

// Entry describes the thing alone, without what shares its tile.
func (t Thing) Entry() narrate.Entry { return t.describe() }

// The order in which examine's Next goes round.
const (
	heroRank = iota + 1
	enemyRank
	trapRank
	hatchRank
	itemRank
	chuteRank
	ladderRank
)

// List is the things of one view, from the ground up.
type List struct {
	view *view.View
	all  []Thing
}

// Of lists the things of a view, and some enemies that were lost from sight.
func Of(v *view.View, lost []view.Body) List {
	l := List{view: v}
	l.addLandmarks()
	l.addHatches()
	l.addBodies(lost)
	l.addItems()
	l.addSpells()
	slices.SortStableFunc(l.all, func(a, b Thing) int { return cmp.Compare(a.Layer, b.Layer) })
	return l
}

// All returns every thing, from the ground up.
func (l List) All() []Thing { return l.all }

// In returns the things of one layer.
func (l List) In(layer Layer) []Thing {
	start := func(layer Layer) int {
		at, _ := slices.BinarySearchFunc(l.all, layer, func(t Thing, layer Layer) int { return cmp.Compare(t.Layer, layer) })
		return at
	}
	return l.all[start(layer):start(layer+1)]
}

func (l *List) add(t Thing, describe func() narrate.Entry) {
	t.describe = describe
	l.all = append(l.all, t)
}

func (l *List) addLandmarks() {
	v := l.view
	stands := func(t *content.Tile) bool { return t.Own || t.Is(dungeon.Door) || t.Is(dungeon.Ladder) }
	for _, p := range v.Terrain.Find(stands) {
		tile := v.Terrain.At(p)
		t := Thing{At: p, Layer: Landmarks, Symbol: symbol.Door, Tile: tile}
		switch {
		case tile.Own:
			t.Symbol = symbol.Tile(tile)
		case tile.Is(dungeon.Ladder) && v.LadderShut:
			t.Symbol, t.rank = symbol.ShutLadder, ladderRank
		case tile.Is(dungeon.Ladder):
			t.Symbol, t.rank = symbol.Ladder, ladderRank
		}
		l.add(t, func() narrate.Entry { return narrate.Terrain(v, tile) })
	}
	for _, chute := range v.Chutes {
		t := Thing{At: chute.At, Layer: Landmarks, Symbol: symbol.Chute, rank: chuteRank}
		l.add(t, func() narrate.Entry { return narrate.Chute(v, chute) })
	}
}

func (l *List) addHatches() {
	v := l.view
	if v.Yard == nil {
		return
	}
	for _, p := range v.Yard.Hatches {
		t := Thing{At: p, Layer: Landmarks, Tile: v.Rules.Yards.Hatch, Due: v.Yard.DueAt(p)}
		t.Symbol = symbol.Hatch(t.Tile, t.Due)
		if len(t.Due) > 0 {
			t.rank = hatchRank
		}
		l.add(t, func() narrate.Entry { return narrate.Hatch(v, p) })
	}
}

// OnlyCarries reports whether a threat is a tile that will move a body and do nothing else, as
// a belt does. That is no mark: the tile shows which way it goes.
func OnlyCarries(threat view.Threat) bool {
	return threat.Danger == view.FromTrigger && len(threat.Spell.Effects) == 1 && threat.Spell.Trigger.Carries() > 0
}

func (l *List) addBodies(lost []view.Body) {
	v := l.view
	each := func(bodies []view.Body, layer Layer, rank int) {
		for i := range bodies {
			body := &bodies[i]
			t := Thing{At: body.At, Layer: layer, Symbol: symbol.Body(body), Body: body, rank: rank}
			if layer == Memories {
				t.Dot = symbol.Dot{}
			}
			if v.Yard != nil {
				t.Glyph.Badge = ' ' // they all know where the hero is
			}
			l.add(t, func() narrate.Entry { return narrate.Body(v, *body) })
		}
	}
	each(v.Traps, Traps, trapRank)
	each(v.Sleepers, Memories, 0)
	each(v.LeftProps, Memories, 0)
	each(v.Props, Bodies, trapRank)
	each(v.Enemies, Bodies, enemyRank)
	hero := Thing{At: v.Hero.At, Layer: Bodies, Symbol: symbol.Hero(v.Hero.Sprite()), Body: &v.Hero, rank: heroRank}
	l.add(hero, func() narrate.Entry { return narrate.Hero(v) })
	for i := range v.Corpses {
		corpse := &v.Corpses[i]
		scraps := symbol.Symbol{Sprite: corpse.Creature.Corpse, Glyph: symbol.ScrapsGlyph}
		l.add(Thing{At: corpse.At, Layer: Remains, Symbol: scraps, Body: corpse},
			func() narrate.Entry { return narrate.Scraps(corpse.Creature) })
	}
	for _, enemy := range lost {
		shadow := symbol.Symbol{Sprite: enemy.Sprite(), Glyph: symbol.LostGlyph}
		l.add(Thing{At: enemy.At, Layer: Memories, Symbol: shadow},
			func() narrate.Entry { return narrate.Lost(enemy.Creature) })
	}
}

func (l *List) addItems() {
	v := l.view
	for i := range v.Items {
		item := &v.Items[i]
		t := Thing{At: item.At, Layer: Items, Symbol: symbol.Item(item.Item), Item: item, rank: itemRank}
		l.add(t, func() narrate.Entry { return narrate.Item(v, item.Item) })
	}
}

func (l *List) addSpells() {
	v := l.view
	for i := range v.Clouds {
		cloud := &v.Clouds[i]
		puff := symbol.Symbol{Sprite: cloud.Spell.Animation, Glyph: symbol.CloudGlyph}
		l.add(Thing{At: cloud.At, Layer: Clouds, Symbol: puff, Cloud: cloud},
			func() narrate.Entry { return narrate.Cloud(v, *cloud) })
	}
	for i := range v.Marks {
		mark := &v.Marks[i]
		t := Thing{At: mark.At, Layer: Marks, Symbol: symbol.MarkOf(mark), Mark: mark}
		if mark.Looms() {
			t.Early = mark.In
		}
		l.add(t, func() narrate.Entry { return narrate.Mark(v, *mark) })
	}
	for _, threat := range v.Threats {
		l.addTrigger(threat)
	}
	for i := range v.Sweeps {
		sweep := &v.Sweeps[i]
		l.add(Thing{At: sweep.At, Layer: Sweeps, Symbol: symbol.Sweep, Mark: sweep},
			func() narrate.Entry { return narrate.Sweep(v, *sweep) })
	}
	for i := range v.Missiles {
		missile := &v.Missiles[i]
		l.add(Thing{At: missile.At, Layer: Air, Symbol: symbol.Missile(missile), Missile: missile},
			func() narrate.Entry { return narrate.Missile(v, *missile) })
	}
}

// addTrigger shows one that is about to go off for as long as a mark. In a yard, a body's shows
// for the whole count.
func (l *List) addTrigger(threat view.Threat) {
	v := l.view
	if threat.Danger != view.FromTrigger || !threat.Spell.Trigger.On.Kind().Timed || OnlyCarries(threat) {
		return
	}
	t := Thing{At: threat.At, Layer: Marks, Symbol: symbol.Mark}
	if threat.In > v.Rules.MarkTurns {
		if v.Yard == nil || threat.Source.ID == view.NoID {
			return
		}
		t.Early, t.Symbol = threat.In, symbol.Early(symbol.Mark, threat.In)
	}
	l.add(t, func() narrate.Entry { return narrate.Trigger(v, threat) })
}
