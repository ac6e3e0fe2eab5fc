package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/grid"
)

// ExitOptions configures [Map.MoveExit]. Zero fields take their defaults.
type ExitOptions struct {
	// MinSteps is the shortest walk allowed from the start to a ladder. The
	// default is three quarters of the walk to the farthest tile, or as many
	// steps as there can be.
	MinSteps int
}

// MoveExit keeps the exit away from the start. Ladders that are too near, or that
// cannot be walked to, become floor. If none is left, one is put as far away as it
// can be: in a room, out of doorways, and never where it would block the way to
// another tile. MoveExit fails if no tile is far enough, or if it would have to
// change a map that has locks.
func (m *Map) MoveExit(options ExitOptions) error {
	if err := cmp.Or(m.checkForStep(), checkRange("MinSteps", options.MinSteps, 0, MaxSide*MaxSide)); err != nil {
		return err
	}
	d := copyOf(m)
	start, err := d.startOf(m)
	if err != nil {
		return err
	}
	// The walk through every door and lock is the shortest that there can be.
	shortest := d.spreadFrom(d.sides[:], open, start)
	ladders, minSteps := d.ladders(), options.MinSteps
	if minSteps == 0 {
		d.toggle(ladders, walkable)
		minSteps = max(1, shortest.steps(d.walkFrom(start).farthest())*3/4)
		d.toggle(ladders, walkable)
	}
	removed := 0
	for _, at := range ladders {
		if shortest.steps(at) < minSteps {
			d.tiles[at], d.marks[at] = Floor, d.byTile[Floor]|d.marks[at]&taken
			removed++
		}
	}
	if removed == 0 && len(ladders) > 0 {
		return nil
	}
	if err := m.checkUnlocked("moving the exit"); err != nil {
		return err
	}
	if removed == len(ladders) {
		walk := d.walkFrom(start)
		exit, most := d.exitTile(walk, shortest, m.Rooms, minSteps)
		if options.MinSteps == 0 && most < minSteps {
			minSteps = max(1, most)
			exit, _ = d.exitTile(walk, shortest, m.Rooms, minSteps)
		}
		if most < minSteps {
			return fmt.Errorf("MinSteps is %d, and the farthest place for a ladder is %d from the start", minSteps, most)
		}
		d.set(exit, Ladder)
	}
	d.commit(m)
	return nil
}

// exitTile picks a tile of a walk, at least minSteps away by the measure of
// another. It also returns the steps to the farthest that could hold a ladder.
func (d *draft) exitTile(walk, measure spread, rooms []image.Rectangle, minSteps int) (exit int32, most int) {
	inRoom := d.cover(rooms)
	bestFaults := math.MaxInt
	for _, at := range slices.Backward(walk.order[1:]) {
		if !d.vacant(at) || d.beside(at, gate) || !d.dispensable(at) && !d.isTip(walk, at) {
			continue
		}
		most = max(most, measure.steps(at))
		faults := 2*count(!inRoom[at]) + 4*count(d.besideDoor(at)) + count(d.tiles[at] != Floor)
		if measure.steps(at) >= minSteps && faults < bestFaults {
			exit, bestFaults = at, faults
		}
	}
	return exit, most
}

// isTip reports whether no shortest walk goes on from a tile.
func (d *draft) isTip(walk spread, at int32) bool {
	return !slices.ContainsFunc(d.sides[:], func(side int32) bool { return walk.depth[at+side] > walk.depth[at] })
}

// cover reports for each tile whether it is in one of some rectangles.
func (d *draft) cover(areas []image.Rectangle) []bool {
	covered := make([]bool, len(d.tiles))
	for _, area := range areas {
		for p := range grid.Points(area.Intersect(d.bounds)) {
			covered[d.at(p)] = true
		}
	}
	return covered
}

// finish gives a new map its start, and a ladder far from it. The draft is of
// the builder's own tiles.
func (s *builder) finish(d *draft, start image.Point) *Map {
	s.Objects = append(s.Objects, Object{Kind: KindStart, At: start})
	walk := d.walkFrom(d.at(start))
	exit := walk.farthest()
	if len(s.Rooms) > 0 {
		exit, _ = d.exitTile(walk, walk, s.Rooms, max(1, walk.steps(exit)/2))
		exit = cmp.Or(exit, walk.farthest())
	}
	d.set(exit, Ladder)
	s.showStep()
	return s.Map
}
