package pathfind

// With four moves, every tile has a shortest way to it that goes along a row,
// then along a column, and turns into a row again only just past a corner. So
// most of a wave need look at one neighbour, the one ahead in its column.
//
// columns holds the tiles of a wave that run north and south. The flood's own
// wave has the few that also spread west and east.
type columns struct{ north, south []int32 }

func newColumns() *columns {
	return &columns{make([]int32, 0, firstRoom), make([]int32, 0, firstRoom)}
}

// These mark a dry tile that is just past a corner, for a run in that direction.
const (
	turnsGoingNorth = 2 << iota
	turnsGoingSouth
)

// turns returns the marks of the tile whose index is at.
func turns(open []uint8, at, stride int) uint16 {
	goingNorth := opening(open, at-1, -stride) | opening(open, at+1, -stride)
	goingSouth := opening(open, at-1, stride) | opening(open, at+1, stride)
	return uint16(goingNorth*turnsGoingNorth | goingSouth*turnsGoingSouth)
}

// runColumns fills the rest of a field from its first wave.
func (f *flood) runColumns(dst *Field) {
	low, row, next := dst.low, f.wave, f.next
	north, south := f.columns.north[:0], f.columns.south[:0]
	north, south = append(north, row...), append(south, row...)
	for count := uint32(2); len(row)+len(north)+len(south) > 0; count++ {
		digit := lowDigit(count)
		next = withRoom(next[:0], len(north)+len(south)+2*len(row))
		var turned int
		north, turned = advance(low, north, -f.south, turnsGoingNorth, next, 0, digit)
		south, turned = advance(low, south, f.south, turnsGoingSouth, next, turned, digit)
		next = next[:f.spreadSideways(low, row, next, turned, digit)]
		north, south = f.startRuns(low, next[turned:], north, south)
		dst.carry(north, count)
		dst.carry(south, count)
		dst.carry(next, count)
		row, next = next, row
	}
	f.wave, f.next, *f.columns = row, next, columns{north, south}
}

// advance wets the tile ahead of each run, and returns the runs that go on. It
// queues the tiles that have the turn mark, and returns the queue's new end.
func advance(low []uint16, runs []int32, step int32, turn uint16, queue []int32, end int, digit uint16) ([]int32, int) {
	kept := 0
	for _, at := range runs {
		at += step
		was := low[uint32(at)]
		if was < dry {
			continue
		}
		low[uint32(at)] = digit
		runs[kept] = at
		kept++
		if was&turn != 0 {
			queue[end] = at
			end++
		}
	}
	return runs[:kept], end
}

// spreadSideways returns the new end of next.
func (f *flood) spreadSideways(low []uint16, row, next []int32, end int, digit uint16) int {
	for _, at := range row {
		west, east := f.beside(at)
		end = wet(low, next, end, west, digit)
		end = wet(low, next, end, east, digit)
	}
	return end
}

// startRuns adds tiles to the runs in each direction where the way is dry.
func (f *flood) startRuns(low []uint16, from, north, south []int32) (_, _ []int32) {
	northEnd, southEnd := len(north), len(south)
	north, south = withRoom(north, len(from)), withRoom(south, len(from))
	for _, at := range from {
		above, below := low[at-f.south], low[at+f.south]
		north[northEnd], south[southEnd] = at, at
		northEnd += isDry(above)
		southEnd += isDry(below)
	}
	return north[:northEnd], south[:southEnd]
}
