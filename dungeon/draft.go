package dungeon

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
)

// mark is what a tile means to the searches.
type mark uint8

const (
	walkable mark = 1 << iota // can be walked through with no key, and without leaving the map
	gate                      // open but not walkable: a ladder, a lock, or a door of the game's
	ground                    // walkable and no door, so it can hold something
	soft                      // a tunnel may be dug here
	taken                     // holds an object, or must otherwise stay as it is
	passage                   // open, and not one of the locks being placed

	open = walkable | gate
)

// draft is terrain with a mark for each tile. No open tile is at its edge, so
// searches need no test of bounds.
type draft struct {
	canvas
	marks  []mark
	byTile [256]mark
	margin int             // tiles added on each side of the map
	bounds image.Rectangle // of the map
	sides  [4]int32        // from a tile to the next, in each of [steps]
	ring   [8]int32        // to its eight neighbours, clockwise from north
}

// inPlace returns a draft that shares the tiles of a map with a closed border.
func inPlace(m *Map) *draft {
	return newDraft(m, newCanvas(m.Terrain), 0)
}

// copyOf returns a draft that leaves the map alone until [draft.commit].
func copyOf(m *Map) *draft {
	source, size := newCanvas(m.Terrain), m.Terrain.Bounds().Size()
	padded := canvas{tiles: make([]Tile, (size.X+2)*(size.Y+2)), width: size.X + 2}
	for y := range size.Y {
		copy(padded.tiles[padded.index(image.Pt(1, y+1)):], source.tiles[y*size.X:][:size.X])
	}
	return newDraft(m, padded, 1)
}

func newDraft(m *Map, c canvas, margin int) *draft {
	row := int32(c.width)
	d := &draft{
		canvas: c, marks: make([]mark, len(c.tiles)), margin: margin, bounds: m.Terrain.Bounds(),
		sides: [4]int32{-row, 1, row, -1},
		ring:  [8]int32{-row, 1 - row, 1, 1 + row, row, row - 1, -1, -row - 1},
	}
	d.byTile = [256]mark{Stone: soft, Wall: soft, Floor: walkable | ground, Door: walkable, Ladder: gate}
	for i, kind := range m.TileKinds {
		d.byTile[int(FirstOwnTile)+i] = markOf(kind)
	}
	for at, tile := range d.tiles {
		d.marks[at] = d.byTile[tile]
	}
	d.hardenBorder()
	d.markObjects(m.Objects)
	return d
}

func markOf(kind TileKind) mark {
	switch {
	case kind.Look == LookDoor && kind.Passable:
		return walkable
	case kind.Look == LookDoor:
		return gate
	case kind.Passable:
		return walkable | ground
	}
	return 0
}

// hardenBorder keeps tunnels out of the map's outermost tiles and the margin.
func (d *draft) hardenBorder() {
	depth, height := d.margin+1, len(d.marks)/d.width
	for y := range height {
		row := d.marks[y*d.width:][:d.width]
		hard := depth
		if y < depth || y >= height-depth {
			hard = d.width
		}
		for x := range hard {
			row[x] &^= soft
			row[d.width-1-x] &^= soft
		}
	}
}

func (d *draft) markObjects(objects []Object) {
	for _, object := range objects {
		if !object.At.In(d.bounds) {
			continue
		}
		at := d.at(object.At)
		d.marks[at] = d.marks[at]&^soft | taken
		if object.Kind == KindLock {
			d.marks[at] = gate | taken
		}
	}
}

// at returns the index of a tile of the map.
func (d *draft) at(p image.Point) int32 {
	return int32(d.index(p.Add(image.Pt(d.margin, d.margin))))
}

// place is the inverse of [draft.at].
func (d *draft) place(at int32) image.Point {
	return d.point(int(at)).Sub(image.Pt(d.margin, d.margin))
}

// is reports whether a tile has any of some marks.
func (d *draft) is(at int32, some mark) bool { return d.marks[at]&some != 0 }

// vacant reports whether a tile is ground with nothing on it.
func (d *draft) vacant(at int32) bool { return d.marks[at]&(ground|taken) == ground }

// beside reports whether one of a tile's four neighbours has any of some marks.
func (d *draft) beside(at int32, some mark) bool {
	return d.is(at+d.sides[0], some) || d.is(at+d.sides[1], some) ||
		d.is(at+d.sides[2], some) || d.is(at+d.sides[3], some)
}

func (d *draft) isDoor(at int32) bool {
	return d.is(at, open) && !d.is(at, ground) && d.tiles[at] != Ladder
}

func (d *draft) besideDoor(at int32) bool {
	return slices.ContainsFunc(d.sides[:], func(side int32) bool { return d.isDoor(at + side) })
}

func (d *draft) set(at int32, tile Tile) {
	d.tiles[at], d.marks[at] = tile, d.byTile[tile]
}

func (d *draft) toggle(tiles []int32, m mark) {
	for _, at := range tiles {
		d.marks[at] ^= m
	}
}

// dig lays floor, and turns the stone around it to wall.
func (d *draft) dig(at int32) {
	d.set(at, Floor)
	for _, offset := range d.ring {
		if d.tiles[at+offset] == Stone {
			d.tiles[at+offset] = Wall
		}
	}
}

// dispensable reports whether a tile's walkable neighbours can reach each other
// by the ring around it, so that closing it would cut nothing off.
func (d *draft) dispensable(at int32) bool {
	groups := 0
	for i := 0; i < len(d.ring); i += 2 {
		joinedToNext := d.is(at+d.ring[i+1], walkable) && d.is(at+d.ring[(i+2)%8], walkable)
		groups += count(d.is(at+d.ring[i], walkable) && !joinedToNext)
	}
	return groups <= 1
}

// commit copies the terrain back to the map.
func (d *draft) commit(m *Map) {
	target := newCanvas(m.Terrain)
	for y := range d.bounds.Dy() {
		copy(target.tiles[y*target.width:][:target.width], d.tiles[d.at(image.Pt(0, y)):])
	}
}

// checkForStep refuses a map that no step can work on.
func (m *Map) checkForStep() error {
	if err := m.CheckTerrain(); err != nil {
		return err
	}
	return checkSize(m.Terrain.Bounds().Dx(), m.Terrain.Bounds().Dy(), 1)
}

func (m *Map) has(kind string) bool {
	return slices.ContainsFunc(m.Objects, func(o Object) bool { return o.Kind == kind })
}

// checkUnlocked refuses a change that might open a way round a lock.
func (m *Map) checkUnlocked(change string) error {
	if m.has(KindLock) {
		return fmt.Errorf("the map has locks, which %s could spoil: place the locks last", change)
	}
	return nil
}

// startOf returns the map's start, which must be somewhere to walk from.
func (d *draft) startOf(m *Map) (int32, error) {
	start, found := m.Start()
	switch {
	case !found:
		return 0, fmt.Errorf("the map has no object of kind %q", KindStart)
	case !start.In(d.bounds) || !d.is(d.at(start), walkable):
		return 0, fmt.Errorf("the start at %v is closed or on a ladder", start)
	}
	return d.at(start), nil
}

// Each step has a random stream of its own, so one seed can serve them all.
const (
	stampStream = iota + 1
	floodStream
	lockStream
)

func newRandom(seed, stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, stream))
}
