package dungeon

import "image"

// block is a part of the map whose rooms are placed and joined by themselves.
type block struct {
	free   []region // overlapping, each able to hold a room
	rooms  []int    // indexes into Map.Rooms
	leader *block   // in a union-find forest of joined blocks; nil at a root
}

// cutBlocks returns blocks a tile apart in reading order, and how many make a
// row. Each has memory for its share of the rooms.
func cutBlocks(bounds image.Rectangle, rooms int) (blocks []block, columns int) {
	area := bounds.Inset(roomMargin)
	columns, rows := (bounds.Dx()+blockSide-1)/blockSide, (bounds.Dy()+blockSide-1)/blockSide
	corner := func(column, row int) image.Point {
		return area.Min.Add(image.Pt(column*(area.Dx()+1)/columns, row*(area.Dy()+1)/rows))
	}
	blocks = make([]block, columns*rows)
	share := rooms/len(blocks) + 8
	for i := range blocks {
		column, row := i%columns, i/columns
		whole := image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1).Sub(image.Pt(1, 1))}
		blocks[i] = block{free: append(make([]region, 0, 2*share), newRegion(whole)), rooms: make([]int, 0, share)}
	}
	return blocks, columns
}

func (b *block) root() *block {
	for b.leader != nil {
		if b.leader.leader != nil {
			b.leader = b.leader.leader
		}
		b = b.leader
	}
	return b
}

// reserve replaces each free region that overlaps taken by the strips left
// around it. Strips too narrow for a room or inside another region are dropped,
// or the list would grow to millions.
func (b *block) reserve(taken image.Rectangle, minSide int) {
	// A region overlaps taken if it starts before taken's end and ends after
	// its start: that is, if it holds this inside-out rectangle.
	overlap := newRegion(image.Rectangle{Min: taken.Max.Sub(image.Pt(1, 1)), Max: taken.Min.Add(image.Pt(1, 1))})
	// A strip is a region with one side moved to the facing side of taken.
	cuts := newRegion(image.Rectangle{Min: taken.Max, Max: taken.Min})

	strips, kept := make([]region, 0, 32), b.free[:0]
	for _, r := range b.free {
		if !r.holds(overlap) {
			kept = append(kept, r)
			continue
		}
		for _, side := range [...]region{bottomSide, leftSide, topSide, rightSide} {
			if strip := r&^side | cuts&side; strip.spans(minSide) {
				strips = append(strips, strip)
			}
		}
	}
	for i, strip := range strips {
		if !anyHolds(kept, strip) && !anyHolds(strips[i+1:], strip) {
			kept = append(kept, strip)
		}
	}
	b.free = kept
}
