package pathfind

// flood is the scratch of a breadth-first search, which is taken a wave of
// equally distant tiles at a time.
type flood struct {
	dry   []uint8 // 1 for an open tile that is not yet queued
	queue []int32 // room for every open tile, and for wet's spare write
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
func (f *flood) spread(wave []int32, tail, stride int, counts []uint16, count uint16) int {
	dry, queue := f.dry, f.queue
	counts = counts[:len(dry)] // one length for both keeps the loop in registers
	for _, tile := range wave {
		at := int(tile)
		counts[at] = count
		tail = wet(dry, queue, tail, at-stride)
		tail = wet(dry, queue, tail, at-1)
		tail = wet(dry, queue, tail, at+1)
		tail = wet(dry, queue, tail, at+stride)
	}
	return tail
}

// spreadDiagonally wets the diagonal neighbours that cut no corner, and returns
// the new end of the queue.
func (f *flood) spreadDiagonally(wave []int32, tail, stride int, open []uint8) int {
	dry, queue := f.dry, f.queue
	for _, tile := range wave {
		at := int(tile)
		for _, beside := range [...]int{at - stride, at + stride} {
			if open[beside]&open[at-1] != 0 {
				tail = wet(dry, queue, tail, beside-1)
			}
			if open[beside]&open[at+1] != 0 {
				tail = wet(dry, queue, tail, beside+1)
			}
		}
	}
	return tail
}
