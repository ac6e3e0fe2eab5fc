package pathfind

import (
	"image"
	"slices"
)

// flood is the scratch of a search that fills a Field, a wave of equally
// distant tiles at a time. A tile is wetted when a wave first comes to it.
type flood struct {
	cellSteps
	moves Moves
	// These go by cell. dry is 1 for an open tile that is not yet wet.
	open, dry []uint8
	costs     []uint8 // only for a Weighted

	wave, next []int32
	columns    *columns // only for a Finder that moves in Four
	ring       [][]int32
	seeds      seeds
}

// startFlood makes dst reach nothing, and returns a flood with an empty wave.
func (g *ground) startFlood(dst *Field, base int) *flood {
	f := g.floodScratch()
	*dst = Field{g.layout, base, zeroes(dst.low, g.cells()), dst.high[:0]}
	copy(f.dry, f.open)
	f.wave = f.wave[:0]
	return f
}

func (g *ground) floodScratch() *flood {
	if g.flood != nil {
		return g.flood
	}
	f := &flood{cellSteps: g.cellSteps(), moves: g.moves, dry: make([]uint8, g.cells()), open: make([]uint8, g.cells())}
	f.wave, f.next = make([]int32, 0, firstRoom), make([]int32, 0, firstRoom)
	if g.tally != nil {
		f.costs = make([]uint8, g.cells())
	} else if g.moves == Four {
		f.columns = newColumns(g.cells())
	}
	f.refresh(g, g.bounds())
	g.flood = f
	return f
}

// firstRoom is enough for the waves of a small map.
const firstRoom = 64

// refresh works out the tables for a part of the map.
func (f *flood) refresh(g *ground, part image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			at, cell := g.index(image.Pt(x, y)), g.cell(image.Pt(x, y))
			open := bit(g.costs[at] != 0)
			if f.costs != nil {
				f.costs[cell] = g.costs[at]
			}
			if c := f.columns; c != nil {
				c.clutter -= clutter(f.open[cell], c.turns[cell])
				c.turns[cell] = open * turns(g.costs, at, g.stride())
				c.clutter += clutter(open, c.turns[cell])
			}
			f.open[cell] = open
		}
	}
}

// wet queues a cell if it is dry. It returns the new end of the queue, which
// must have room for one more.
//
// Whether a tile is dry is a branch that processors guess badly. So the cell and
// the queue are always written, and the queue grows by one or not at all.
func wet(dry []uint8, queue []int32, end, at int) int {
	was := dry[at]
	dry[at] = 0
	queue[end] = int32(at)
	return end + int(was)
}

// wetSource is wet for a queue that grows.
func (f *flood) wetSource(queue []int32, at int32) []int32 {
	if f.dry[at] == 0 {
		return queue
	}
	f.dry[at] = 0
	return append(queue, at)
}

// withRoom returns all of a queue's memory, grown to hold so many more.
func withRoom(queue []int32, more int) []int32 {
	queue = slices.Grow(queue, more)
	return queue[:cap(queue)]
}

// spreadEvenly fills a field from its first wave, a step at a time.
func (f *flood) spreadEvenly(dst *Field) {
	for count := uint32(1); len(f.wave) > 0; count++ {
		next := f.roomBeyond(f.wave, f.next)
		var end int
		if f.striped {
			dst.write(f.wave, count)
			end = f.spreadStraight(f.wave, next)
		} else {
			end = f.writeAndSpread(dst.low, uint16(count), f.wave, next)
			dst.carry(f.wave, count)
		}
		f.wave, f.next = next[:f.spreadDiagonally(f.wave, next, end)], f.wave
	}
}

// spread wets the neighbours of a wave, and returns them in the memory of next.
func (f *flood) spread(wave, next []int32) []int32 {
	next = f.roomBeyond(wave, next)
	return next[:f.spreadDiagonally(wave, next, f.spreadStraight(wave, next))]
}

// roomBeyond returns the memory of next, grown to hold all the neighbours of a wave.
func (f *flood) roomBeyond(wave, next []int32) []int32 {
	return withRoom(next[:0], len(compass)*len(wave))
}

// spreadStraight returns the end of next.
func (f *flood) spreadStraight(wave, next []int32) (end int) {
	dry, south := f.dry, f.south
	for _, at := range wave {
		west, east := f.beside(at)
		end = wet(dry, next, end, int(at)-south)
		end = wet(dry, next, end, west)
		end = wet(dry, next, end, east)
		end = wet(dry, next, end, int(at)+south)
	}
	return end
}

// writeAndSpread is spreadStraight for a map that is not in strips. It also gives
// the wave its count, which is quicker than a pass for that.
func (f *flood) writeAndSpread(low []uint16, count uint16, wave, next []int32) (end int) {
	dry, south := f.dry, f.south
	low = low[:len(dry)] // one length for both keeps the loop in registers
	for _, tile := range wave {
		at := int(tile)
		low[at] = count
		end = wet(dry, next, end, at-south)
		end = wet(dry, next, end, at-1)
		end = wet(dry, next, end, at+1)
		end = wet(dry, next, end, at+south)
	}
	return end
}

// spreadDiagonally returns the new end of next.
func (f *flood) spreadDiagonally(wave, next []int32, end int) int {
	if f.moves == Four {
		return end
	}
	dry, open, south := f.dry, f.open, f.south
	if f.moves == King {
		for _, at := range wave {
			west, east := f.beside(at)
			end = wet(dry, next, end, west-south)
			end = wet(dry, next, end, east-south)
			end = wet(dry, next, end, west+south)
			end = wet(dry, next, end, east+south)
		}
		return end
	}
	for _, at := range wave {
		west, east := f.beside(at)
		for _, down := range [...]int{-south, south} {
			if open[int(at)+down]&open[west] != 0 {
				end = wet(dry, next, end, west+down)
			}
			if open[int(at)+down]&open[east] != 0 {
				end = wet(dry, next, end, east+down)
			}
		}
	}
	return end
}
