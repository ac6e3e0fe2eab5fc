package pathfind

// With four moves, every tile has a shortest way to it that goes along a row,
// then along a column, and turns into a row again only just past a corner. So
// most of a wave need look at one neighbour, the one ahead in its column.
//
// columns holds the tiles of a wave that run north and south. The flood's own
// wave has the few that also spread west and east.
type columns struct {
	north, south []int32
	turns        []uint8 // by cell
	// clutter is negative if the map has few enough corners for columns to pay.
	clutter int
}

func newColumns(cells int) *columns {
	return &columns{turns: make([]uint8, cells), north: make([]int32, 0, firstRoom), south: make([]int32, 0, firstRoom)}
}

// These mark an open tile that is just past a corner, for a run in that direction.
const (
	turnsGoingNorth = 1 << iota
	turnsGoingSouth
)

// turns returns the marks of the tile whose index is at.
func turns(open []uint8, at, stride int) uint8 {
	goingNorth := opening(open, at-1, -stride) | opening(open, at+1, -stride)
	goingSouth := opening(open, at-1, stride) | opening(open, at+1, stride)
	return goingNorth*turnsGoingNorth | goingSouth*turnsGoingSouth
}

// clutter is a tile's part in that of a map. The parts cancel out when one open
// tile in eight has a turn.
func clutter(open, turns uint8) int { return 8*int(bit(turns != 0)) - int(open) }

// runColumns fills a field from its first wave.
func (f *flood) runColumns(dst *Field) {
	row, next := f.wave, f.next
	north, south := f.columns.north[:0], f.columns.south[:0]
	north, south = append(north, row...), append(south, row...)
	dst.write(row, 1)
	for count := uint32(2); len(row)+len(north)+len(south) > 0; count++ {
		next = withRoom(next[:0], len(north)+len(south)+2*len(row))
		var turned int
		north, turned = f.advance(dst.low, uint16(count), north, -f.south, turnsGoingNorth, next, 0)
		south, turned = f.advance(dst.low, uint16(count), south, f.south, turnsGoingSouth, next, turned)
		next = next[:f.spreadSideways(row, next, turned)]
		dst.carry(north, count)
		dst.carry(south, count)
		dst.write(next[turned:], count)
		north, south = f.startRuns(next[turned:], north, south)
		row, next = next, row
	}
	f.wave, f.next, f.columns.north, f.columns.south = row, next, north, south
}

// advance wets the tile ahead of each run, and returns the runs that go on. It
// queues the tiles that have the turn mark, and returns the queue's new end.
func (f *flood) advance(low []uint16, count uint16, runs []int32, step int, turn uint8, queue []int32, end int) ([]int32, int) {
	dry := f.dry
	low, turns := low[:len(dry)], f.columns.turns[:len(dry)]
	kept := 0
	for _, behind := range runs {
		at := int(behind) + step
		if dry[at] == 0 {
			continue
		}
		dry[at], low[at] = 0, count
		runs[kept] = int32(at)
		kept++
		if turns[at]&turn != 0 {
			queue[end] = int32(at)
			end++
		}
	}
	return runs[:kept], end
}

// spreadSideways returns the new end of next.
func (f *flood) spreadSideways(row, next []int32, end int) int {
	dry := f.dry
	for _, at := range row {
		west, east := f.beside(at)
		end = wet(dry, next, end, west)
		end = wet(dry, next, end, east)
	}
	return end
}

// startRuns adds tiles to the runs in each direction where the way is dry.
func (f *flood) startRuns(from, north, south []int32) (_, _ []int32) {
	northEnd, southEnd := len(north), len(south)
	north, south = withRoom(north, len(from)), withRoom(south, len(from))
	for _, at := range from {
		above, below := f.dry[int(at)-f.south], f.dry[int(at)+f.south]
		north[northEnd], south[southEnd] = at, at
		northEnd += int(above)
		southEnd += int(below)
	}
	return north[:northEnd], south[:southEnd]
}
