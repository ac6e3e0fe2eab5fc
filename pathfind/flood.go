package pathfind

// flood is a breadth-first search, taken a wave of equally distant tiles at a
// time.
//
// Whether a neighbour is new is a branch that processors guess badly. So every
// neighbour is written to the end of the queue, which then grows by the
// neighbour's dry byte: by one if it is new, and otherwise not at all.
type flood struct {
	dry   []uint8 // 1 for an open tile that is not yet queued
	queue []int32
}

// queueSlack is the room, past the last real tile, for writes that do not count.
const queueSlack = 4

// wet queues a tile if it is dry, and returns the new end of the queue.
func (f *flood) wet(tail, at int) int {
	f.queue[tail] = int32(at)
	tail += int(f.dry[at])
	f.dry[at] = 0
	return tail
}

// spread gives each tile of a wave its count, wets its four neighbours and
// returns the new end of the queue. It is wet written out four times, because
// sharing the bounds checks is faster.
func (f *flood) spread(wave []int32, tail, stride int, counts []uint16, count uint16) int {
	dry, queue := f.dry, f.queue
	for _, tile := range wave {
		at := int(tile)
		counts[at] = count
		above, row, below := &dry[at-stride], (*[3]uint8)(dry[at-1:at+2]), &dry[at+stride]
		end := (*[queueSlack]int32)(queue[tail : tail+queueSlack])

		end[0] = tile - int32(stride)
		n := uint(*above)
		end[n%4] = tile - 1
		n += uint(row[0])
		end[n%4] = tile + 1
		n += uint(row[2])
		end[n%4] = tile + int32(stride)
		tail += int(n) + int(*below)
		*above, row[0], row[2], *below = 0, 0, 0, 0
	}
	return tail
}

// spreadDiagonally wets the diagonal neighbours that cut no corner, and returns
// the new end of the queue.
func (f *flood) spreadDiagonally(wave []int32, tail, stride int, open []uint8) int {
	for _, tile := range wave {
		at := int(tile)
		for _, beside := range [...]int{at - stride, at + stride} {
			if open[beside]&open[at-1] != 0 {
				tail = f.wet(tail, beside-1)
			}
			if open[beside]&open[at+1] != 0 {
				tail = f.wet(tail, beside+1)
			}
		}
	}
	return tail
}
