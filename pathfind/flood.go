package pathfind

// flood is the scratch of a breadth-first search, which is taken a wave of
// equally distant tiles at a time.
type flood struct {
	open     []uint8 // the Finder's own, or a copy in strips
	dry      []uint8 // 1 for an open tile that is not yet queued
	queue    []int32 // room for every open tile, and for wet's spare write
	down     int     // the offset of a step south
	sideways sideways
}

func newFlood(l layout, open []uint8) *flood {
	f := &flood{open: open, dry: make([]uint8, l.cells()), down: l.stride()}
	for x := range f.sideways {
		f.sideways[x].west, f.sideways[x].east = -1, 1
	}
	if l.striped() {
		across := int32(l.stripSize() - (stripWidth - 1))
		f.open, f.down = l.cut(open), stripWidth
		f.sideways[0].west, f.sideways[stripWidth-1].east = -across, across
	}
	return f
}

// reset makes every open tile dry.
func (f *flood) reset(openCount int) {
	copy(f.dry, f.open)
	if len(f.queue) <= openCount {
		// Doubling spares a map whose doors keep opening an allocation for each.
		f.queue = make([]int32, max(openCount+1, min(2*len(f.queue), len(f.dry))))
	}
}

// wet queues a tile if it is dry, and returns the new end of the queue.
//
// Whether a tile is dry is a branch that processors guess badly. So it is
// always written, and the queue grows by its dry byte: by one or not at all.
func wet(dry []uint8, queue []int32, tail, at int) int {
	wasDry := dry[at]
	dry[at] = 0
	queue[tail] = int32(at)
	return tail + int(wasDry)
}

// spread gives each tile of a wave its count, wets its four neighbours and
// returns the new end of the queue.
func (f *flood) spread(wave []int32, tail int, counts []uint16, count uint16) int {
	dry, queue, down := f.dry, f.queue, f.down
	counts = counts[:len(dry)] // one length for both keeps the loop in registers
	for _, tile := range wave {
		at := int(tile)
		counts[at] = count
		tail = wet(dry, queue, tail, at-down)
		tail = wet(dry, queue, tail, at-1)
		tail = wet(dry, queue, tail, at+1)
		tail = wet(dry, queue, tail, at+down)
	}
	return tail
}

// spreadDiagonally wets the diagonal neighbours that cut no corner, and returns
// the new end of the queue.
func (f *flood) spreadDiagonally(wave []int32, tail int) int {
	dry, open, queue := f.dry, f.open, f.queue
	for _, tile := range wave {
		step := f.sideways[uint(tile)%stripWidth]
		at, west, east := int(tile), int(step.west), int(step.east)
		for _, beside := range [...]int{at - f.down, at + f.down} {
			if open[beside]&open[at+west] != 0 {
				tail = wet(dry, queue, tail, beside+west)
			}
			if open[beside]&open[at+east] != 0 {
				tail = wet(dry, queue, tail, beside+east)
			}
		}
	}
	return tail
}
