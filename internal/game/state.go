package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/turn"
)

// state is plain data. Things refer to each other, and to the campaign, by
// index.
type state struct {
	turn, depth, score int
	outcome            view.Outcome
	cause              view.Cause
	lastID             view.ID
	floor              floor
	floors             []floor // as made; never changed
}

// heroIndex is the hero's place among a floor's bodies.
const heroIndex = 0

type floor struct {
	terrain    *grid.Grid[dungeon.Tile]
	remembered *grid.Grid[dungeon.Tile]
	seen       *grid.Mask
	bodies     []body          // the dead stay, as corpses
	order      turn.Queue[int] // living enemies
	items      []item
	meanings   []meaning
}

type body struct {
	id        view.ID // 0 for an enemy never seen
	kind      int     // of enemy
	at        image.Point
	facing    grid.Direction
	hp        int
	awareness view.Awareness
	statuses  []int      // turns left of each of the campaign's statuses
	drops     []itemKind // never changed
}

type itemKind struct{ kind, label int }

type item struct {
	itemKind
	id view.ID // 0 until seen
	at image.Point
}

// meaning is what one label does on this floor.
type meaning struct {
	itemKind
	status int
	known  bool
}

func (s *state) hero() *body { return &s.floor.bodies[heroIndex] }

func (f *floor) clone() floor {
	clone := floor{
		terrain: f.terrain.Clone(), remembered: f.remembered.Clone(), seen: f.seen.Clone(),
		bodies: slices.Clone(f.bodies), order: f.order.Clone(),
		items: slices.Clone(f.items), meanings: slices.Clone(f.meanings),
	}
	for i := range clone.bodies {
		clone.bodies[i].statuses = slices.Clone(clone.bodies[i].statuses)
	}
	return clone
}

// scratch is what can be worked out again from a floor.
type scratch struct {
	clear     *grid.Mask
	occupants *grid.Grid[int32] // a living body's index plus one
	finder    *pathfind.Finder
	toHero    pathfind.Field
	sight     fov.View // the hero's, unimpaired
}

func newScratch(f *floor) scratch {
	size := f.terrain.Bounds().Size()
	s := scratch{clear: f.terrain.Mask(dungeon.Tile.Clear), occupants: grid.New[int32](size.X, size.Y)}
	s.finder = pathfind.New(s.clear, pathfind.Four)
	for i, b := range f.bodies {
		if b.hp > 0 {
			s.occupy(b.at, i)
		}
	}
	return s
}

func (s *scratch) occupy(p image.Point, index int) { s.occupants.Set(p, int32(index)+1) }

func (s *scratch) vacate(p image.Point) { s.occupants.Set(p, 0) }

func (s *scratch) occupant(p image.Point) (index int, taken bool) {
	index = int(s.occupants.At(p)) - 1
	return index, index >= 0
}
