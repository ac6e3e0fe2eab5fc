package game

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

// scratch is what can be worked out again from the state.
type scratch struct {
	layout    *layout
	occupants *grid.Grid[int32] // a living body's index plus one
	sight     *fov.View         // the hero's, unimpaired; shared
	tiles     []image.Point     // for trying out aims
}

// layout answers questions about one terrain, and keeps the answers. Copies of
// a game share it, which is what makes searching cheap.
type layout struct {
	terrain   *grid.Grid[dungeon.Tile]
	clear     *grid.Mask
	openDoors bool
	finder    *pathfind.Finder

	fields cache[pathfind.Field]
	sights cache[fov.View]
	opened cache[layout]
}

// cache forgets everything when it would hold too many tiles' worth.
type cache[T any] map[image.Point]*T

const cachedTiles = 1 << 21

func (c *cache[T]) get(l *layout, key image.Point, compute func() *T) *T {
	if found, ok := (*c)[key]; ok {
		return found
	}
	if size := l.terrain.Bounds().Size(); *c == nil || len(*c) > cachedTiles/(size.X*size.Y) {
		*c = cache[T]{}
	}
	(*c)[key] = compute()
	return (*c)[key]
}

func newLayout(terrain *grid.Grid[dungeon.Tile], openDoors bool) *layout {
	l := &layout{terrain: terrain, clear: terrain.Mask(dungeon.Tile.Clear), openDoors: openDoors}
	l.finder = pathfind.New(terrain.Mask(l.walkable), pathfind.Four)
	return l
}

// walkable reports whether enemies can cross a tile.
func (l *layout) walkable(t dungeon.Tile) bool { return t.Clear() || t == dungeon.Door && l.openDoors }

// stepsTo returns enemies' walking distances to a tile.
func (l *layout) stepsTo(goal image.Point) *pathfind.Field {
	return l.fields.get(l, goal, func() *pathfind.Field {
		field := &pathfind.Field{}
		l.finder.Fill(field, goal)
		return field
	})
}

// sightFrom must always be given the same radius.
func (l *layout) sightFrom(p image.Point, radius int) *fov.View {
	return l.sights.get(l, p, func() *fov.View { return seenFrom(l.clear, p, radius) })
}

func seenFrom(transparent *grid.Mask, p image.Point, radius int) *fov.View {
	sight := &fov.View{}
	sight.Compute(transparent, p, radius)
	return sight
}

func (l *layout) withOpen(door image.Point) *layout {
	return l.opened.get(l, door, func() *layout {
		terrain := l.terrain.Clone()
		terrain.Set(door, dungeon.Floor)
		return newLayout(terrain, l.openDoors)
	})
}

// survey works out the scratch for a new floor.
func (g *Game) survey() {
	size := g.floor.terrain.Bounds().Size()
	g.scratch = scratch{layout: newLayout(g.floor.terrain, g.rules.Rules.OpenDoors), occupants: grid.New[int32](size.X, size.Y)}
	g.occupyAll()
	g.refreshSight()
}

func (g *Game) occupyAll() {
	for index := range g.floor.bodies {
		if b := &g.floor.bodies[index]; b.form == alive {
			g.occupy(b.at, index)
		}
	}
}

func (s *scratch) occupy(p image.Point, index int) { s.occupants.Set(p, int32(index)+1) }

func (s *scratch) vacate(p image.Point) { s.occupants.Set(p, 0) }

func (s *scratch) occupant(p image.Point) (index int, taken bool) {
	index = int(s.occupants.At(p)) - 1
	return index, index >= 0
}

// ground is the floor as spells meet it.
type ground struct{ *scratch }

func (g ground) Clear(p image.Point) bool { return g.layout.clear.At(p) }

func (g ground) HasBody(p image.Point) bool { return g.occupants.At(p) != 0 }

func (s *scratch) vacant(p image.Point) bool { return s.layout.clear.At(p) && s.occupants.At(p) == 0 }
