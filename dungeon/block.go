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

// A free region gives at most four strips, or is one neighbour.
const rivalsPerRegion = 4

// cutter holds the lists that [cutter.reserve] reuses.
type cutter struct {
	minSide     int
	hit, rivals []region
}

// reserve replaces each free region that overlaps taken by the strips left
// around it. Strips too narrow for a room or inside another region are dropped,
// or the list would grow to millions.
//
// No test here can be predicted, so each list is filtered without branches: an
// item is always written, and the count passes it only if it is wanted.
func (c *cutter) reserve(free []region, taken image.Rectangle) []region {
	// A region that holds taken turned inside out starts by its end and ends
	// by its start, and so touches it. One more tile each way makes an overlap.
	touch := newRegion(image.Rectangle{Min: taken.Max, Max: taken.Min})
	overlap := touch - everySide

	if len(c.hit) < len(free) {
		c.hit, c.rivals = make([]region, 2*len(free)), make([]region, rivalsPerRegion*2*len(free))
	}
	hit, rivals := c.hit, c.rivals
	var kept, hits, neighbours int
	for _, r := range free {
		overlaps := count(r.holds(overlap))
		free[kept], hit[hits], rivals[neighbours] = r, r, r
		kept += 1 - overlaps
		hits += overlaps
		neighbours += count(r.holds(touch)) - overlaps
	}

	// A strip touches taken, so only a neighbour or another strip can hold it.
	end := neighbours
	for _, r := range hit[:hits] {
		north, east := r.with(bottomSide, touch), r.with(leftSide, touch)
		south, west := r.with(topSide, touch), r.with(rightSide, touch)
		rivals[end] = north
		end += count(north.height() >= c.minSide)
		rivals[end] = east
		end += count(east.width() >= c.minSide)
		rivals[end] = south
		end += count(south.height() >= c.minSide)
		rivals[end] = west
		end += count(west.width() >= c.minSide)
	}
	rivals = rivals[:end]
	free = append(free[:kept], rivals[neighbours:]...)
	for i := neighbours; i < end; i++ {
		strip := rivals[i]
		rivals[i] = nowhere
		held := count(anyHolds(rivals, strip))
		// Of equal strips the last is kept, so a dropped one stays out.
		rivals[i] = [...]region{strip, nowhere}[held]
		free[kept] = strip
		kept += 1 - held
	}
	return free[:kept]
}
