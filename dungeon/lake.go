package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/grid"
)

const (
	lakeTries   = 8
	largestIsle = 8 // dry ground that a lake cuts off is drowned too, up to this many tiles
)

// FloodOptions configures [Map.Flood]. Zero fields take their defaults.
type FloodOptions struct {
	Seed uint64
	// Tiles is roughly how many the lake covers, if there is space. The default is
	// an eighth of the ground.
	Tiles int
	// At is where the lake spreads from. The default is a random open space.
	At *image.Point
}

// Flood covers a rounded patch of ground with a kind of terrain, which it adds to
// the map as [Map.Declare] does. Walls, doors, ladders and tiles with objects stay
// as they are. A lake that cannot be walked on leaves causeways wherever it would
// cut something off, so it ends up smaller among narrow passages. Locks still bar
// what they did, and can still be opened. Flood fails if it can cover nothing.
func (m *Map) Flood(kind TileKind, options FloodOptions) error {
	if err := cmp.Or(m.checkForStep(), checkRange("Tiles", options.Tiles, 0, MaxSide*MaxSide)); err != nil {
		return err
	}
	declared := *m
	water, err := declared.Declare(kind)
	if err != nil {
		return err
	}
	random := newRandom(options.Seed, floodStream)
	for range lakeTries {
		l := lake{draft: copyOf(&declared), water: water, random: random}
		if l.byTile[water]&open != 0 && l.byTile[water]&ground == 0 {
			return fmt.Errorf("a lake cannot be made of %q, which is a door or a ladder", kind.Name)
		}
		spring, err := l.spring(options.At)
		if err != nil {
			return err
		}
		if l.flood(spring, cmp.Or(options.Tiles, max(1, l.total(ground)/8))) {
			l.commit(m)
			m.TileKinds = declared.TileKinds
			return nil
		}
	}
	return errors.New("there is no space for a lake that leaves a way past")
}

// lake floods a draft.
type lake struct {
	*draft
	water  Tile
	random *rand.Rand
}

// floodable reports whether a tile may be covered. The way to a door or a ladder
// stays dry unless the lake can be walked on.
func (l *lake) floodable(at int32) bool {
	if !l.vacant(at) || l.tiles[at] == l.water {
		return false
	}
	return l.byTile[l.water]&walkable != 0 || !l.beside(at, gate) && !l.besideDoor(at)
}

// spring returns the given tile, or the most open of a few random ones.
func (l *lake) spring(given *image.Point) (best int32, err error) {
	if given != nil {
		if !given.In(l.bounds) || !l.is(l.at(*given), walkable) {
			return 0, fmt.Errorf("the option At is %v, and must be a tile that can be walked on", *given)
		}
		return l.at(*given), nil
	}
	var choices []int32
	for at := range int32(len(l.tiles)) {
		if l.floodable(at) {
			choices = append(choices, at)
		}
	}
	if len(choices) == 0 {
		return 0, errors.New("the map has no free ground for a lake")
	}
	mostFloor := -1
	for range 8 {
		at, floor := choices[l.random.IntN(len(choices))], 0
		for p := range grid.Points(squareIn(l.place(at), 7, l.bounds)) {
			floor += count(l.tiles[l.at(p)] == Floor)
		}
		if floor > mostFloor {
			best, mostFloor = at, floor
		}
	}
	return best, nil
}

// flood reports whether any tile was covered.
func (l *lake) flood(spring int32, size int) bool {
	bed := l.bed(spring, size)
	if l.byTile[l.water]&walkable == 0 {
		bed = l.leaveCauseways(bed)
	}
	for _, at := range bed {
		l.tiles[at] = l.water
	}
	return len(bed) > 0
}

// bed spreads from the spring, always to the lowest tile on the shore.
func (l *lake) bed(spring int32, size int) (bed []int32) {
	height := l.basin(l.place(spring), size)
	seen := make([]bool, len(l.tiles))
	seen[spring] = true
	shore := [][]int32{{spring}} // by height, or by the water's level if that is higher
	for level := 0; level < len(shore); level++ {
		for i := 0; i < len(shore[level]) && len(bed) < size; i++ {
			at := shore[level][i]
			if l.floodable(at) {
				bed = append(bed, at)
			}
			for _, side := range l.sides {
				next := at + side
				if seen[next] || !l.is(next, walkable) {
					continue
				}
				seen[next] = true
				h := max(level, height(l.place(next)))
				shore = append(shore, make([][]int32, max(0, h+1-len(shore)))...)
				shore[h] = append(shore[h], next)
			}
		}
		shore[level] = nil
	}
	return bed
}

// basin returns the height of the land: the distance to the nearest of a short
// chain of hollows, which gives the lake its bays.
func (l *lake) basin(middle image.Point, size int) func(image.Point) int {
	stride := 1
	for 5*stride*stride < min(size, len(l.tiles)) {
		stride++
	}
	hollows := [4]image.Point{middle}
	for i := 1; i < len(hollows); i++ {
		shift := image.Pt(l.random.IntN(2*stride+1)-stride, l.random.IntN(2*stride+1)-stride)
		hollows[i] = hollows[i-1].Add(shift)
	}
	return func(p image.Point) int {
		var heights [len(hollows)]int
		for i, hollow := range hollows {
			x, y := abs(p.X-hollow.X), abs(p.Y-hollow.Y)
			// Within a few per cent of eight times the straight distance.
			heights[i] = max(8*max(x, y), 7*max(x, y)+4*min(x, y))
		}
		return slices.Min(heights[:])
	}
}

// leaveCauseways returns the tiles that can be closed. Causeways cross only the
// lake's own bed, so they join just what was joined before.
func (l *lake) leaveCauseways(bed []int32) []int32 {
	for at := range l.marks {
		l.marks[at] &^= soft
	}
	// Each tile is judged by what was beside it before the flood.
	firm := make([]bool, len(l.tiles))
	for at := range int32(len(firm)) {
		firm[at] = !l.floodable(at)
	}
	for _, at := range bed {
		l.marks[at] = soft
	}
	parts := l.regionsOf(walkable)
	isles := parts.drop(func(tiles []int32) bool {
		return len(tiles) <= min(largestIsle, len(bed)) &&
			slices.ContainsFunc(tiles, func(at int32) bool { return l.beside(at, soft) }) &&
			!slices.ContainsFunc(tiles, func(at int32) bool { return firm[at] })
	})
	for _, at := range isles {
		l.marks[at] = soft
	}
	_ = l.join(parts, func(at int32) { l.marks[at] = walkable }) // what is left was apart before
	return slices.DeleteFunc(append(bed, isles...), func(at int32) bool { return l.is(at, walkable) })
}
