package pathfind

import "image"

// A wave has about two tiles in each row. Stored row by row, those of a large
// map lie on thousands of pages of memory, and a tile takes twice as long.
// So Fill cuts a large map, border included, into upright strips, and stores
// them one after another. A step east or west may then cross between strips,
// which is why small maps are better off without.
const (
	stripWidth  = 8
	stripedSide = 600 // the least width and height of a map that is cut
)

func (l layout) striped() bool { return min(l.width, l.height) >= stripedSide }

func (l layout) stripSize() int { return stripWidth * (l.height + 2) }

// cells is size, for Fill and Field.
func (l layout) cells() int {
	if l.striped() {
		return (l.stride() + stripWidth - 1) / stripWidth * l.stripSize()
	}
	return l.size()
}

// cell is index, for Fill and Field.
func (l layout) cell(p image.Point) int {
	if l.striped() {
		x := uint(p.X + 1)
		return int(x/stripWidth)*l.stripSize() + (p.Y+1)*stripWidth + int(x%stripWidth)
	}
	return l.index(p)
}

// cut returns a copy in strips of tiles that are in rows.
func (l layout) cut(rows []uint8) []uint8 {
	strips := make([]uint8, l.cells())
	for y := range l.height + 2 {
		row := rows[y*l.stride():][:l.stride()]
		for x := 0; x < len(row); x += stripWidth {
			copy(strips[x/stripWidth*l.stripSize()+y*stripWidth:][:stripWidth], row[x:])
		}
	}
	return strips
}

// sideways holds the offsets of a step west and east from each column of a strip.
type sideways [stripWidth]struct{ west, east int32 }

// spreadInStrips is spread for a map in strips.
func (f *flood) spreadInStrips(wave []int32, tail int, counts []uint16, count uint16) int {
	dry, queue := f.dry, f.queue
	counts = counts[:len(dry)]
	for _, tile := range wave {
		at, step := int(tile), f.sideways[uint(tile)%stripWidth]
		counts[at] = count
		tail = wet(dry, queue, tail, at-stripWidth)
		tail = wet(dry, queue, tail, at+int(step.west))
		tail = wet(dry, queue, tail, at+int(step.east))
		tail = wet(dry, queue, tail, at+stripWidth)
	}
	return tail
}
