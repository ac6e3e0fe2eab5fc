package dungeon

import "fmt"

// Join digs short tunnels of floor through stone and wall until every open tile
// can reach every other. It leaves a connected map as it is. It fails if a region
// is shut in by the border or by the game's own terrain, or if it would have to
// dig in a map that has locks.
func (m *Map) Join() error {
	if err := m.checkForStep(); err != nil {
		return err
	}
	d := copyOf(m)
	parts := d.regionsOf(open)
	if len(parts.each) <= 1 {
		return nil
	}
	if err := m.checkUnlocked("a tunnel"); err != nil {
		return err
	}
	if err := d.join(parts, d.dig); err != nil {
		return err
	}
	d.commit(m)
	return nil
}

// join grows every region at once through soft tiles, and where two meet
// that are still apart, opens the way that each came. It joins all that it can,
// and its error names two that it could not. It uses up the regions.
func (d *draft) join(parts regions, openUp func(at int32)) error {
	if len(parts.each) <= 1 {
		return nil
	}
	number, apart := parts.number, len(parts.each)
	names := make([]int32, apart) // each region's number, which a ladder in it may lose
	for i, tiles := range parts.each {
		names[i] = number[tiles[0]]
	}
	joined := newForest(names[apart-1] + 1)
	queue := d.shores(parts)
	cameBy := make([]uint8, len(number)) // one more than the side, until the tile is opened
	openWayTo := func(at int32) {
		for cameBy[at] != 0 {
			back := at - d.sides[cameBy[at]-1]
			cameBy[at] = 0
			openUp(at)
			at = back
		}
	}
	for head := 0; head < len(queue) && apart > 1; head++ {
		at := queue[head]
		for i, side := range &d.sides {
			switch next := at + side; {
			case number[next] == number[at]:
			case number[next] == 0:
				if d.is(next, soft) {
					number[next], cameBy[next] = number[at], uint8(i+1)
					queue = append(queue, next)
				}
			case joined.merge(number[at], number[next]):
				openWayTo(at)
				openWayTo(next)
				apart--
			}
		}
	}
	for i, tiles := range parts.each {
		if joined.root(names[i]) != joined.root(names[0]) {
			const message = "no tunnel through stone and wall can join %v to %v"
			return fmt.Errorf(message, d.place(parts.each[0][0]), d.place(tiles[0]))
		}
	}
	return nil
}

// shores returns the tiles from which a tunnel may set out. A ladder that can be
// walked to is not one, since nobody could pass without taking it.
func (d *draft) shores(parts regions) []int32 {
	shores := make([]int32, 0, len(parts.tiles))
	for _, tiles := range parts.each {
		for _, at := range tiles {
			if d.tiles[at] == Ladder && d.beside(at, walkable) {
				parts.number[at] = 0
			} else if d.beside(at, soft) {
				shores = append(shores, at)
			}
		}
	}
	return shores
}

// forest is a union-find forest: each number's parent, or itself at a root.
type forest []int32

func newForest(size int32) forest {
	f := make(forest, size)
	for i := range f {
		f[i] = int32(i)
	}
	return f
}

func (f forest) root(i int32) int32 {
	for f[i] != i {
		f[i] = f[f[i]]
		i = f[i]
	}
	return i
}

// merge puts two numbers in one tree, and reports whether they were apart.
func (f forest) merge(a, b int32) bool {
	a, b = f.root(a), f.root(b)
	f[max(a, b)] = min(a, b)
	return a != b
}
