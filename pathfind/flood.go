package pathfind

import (
	"image"
	"slices"
)

// flood is the scratch of a search that fills a Field, a wave of equally
// distant tiles at a time. A tile is wetted when it gets its count.
type flood struct {
	cellSteps
	moves Moves
	// blank is the low digits of a Field that reaches nothing. A closed tile is 0,
	// and an open one is dry plus its cost. With columns, it has its turns too.
	blank    []uint16
	costBits uint16

	wave, next []int32
	columns    *columns // only for a Finder that moves in Four
	ring       [][]int32
	seeds      seeds
}

// startFlood makes dst reach nothing, and returns a flood with an empty wave.
func (g *ground) startFlood(dst *Field, base int) *flood {
	f := g.floodScratch()
	*dst = Field{g.layout, base, append(dst.low[:0], f.blank...), dst.high[:0]}
	f.wave = f.wave[:0]
	return f
}

func (g *ground) floodScratch() *flood {
	if g.flood != nil {
		return g.flood
	}
	f := &flood{cellSteps: g.cellSteps(), moves: g.moves, blank: make([]uint16, g.cells()), costBits: 0xff}
	f.wave, f.next = make([]int32, 0, firstRoom), make([]int32, 0, firstRoom)
	if g.tally == nil && g.moves == Four {
		f.columns, f.costBits = newColumns(), 1
	}
	f.refresh(g, g.bounds())
	g.flood = f
	return f
}

// firstRoom is enough for the waves of a small map.
const firstRoom = 64

// refresh works out the blank for a part of the map.
func (f *flood) refresh(g *ground, part image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			p := image.Pt(x, y)
			at := g.index(p)
			mark := uint16(g.costs[at])
			if mark != 0 {
				mark |= dry
				if f.columns != nil {
					mark |= turns(g.costs, at, g.stride())
				}
			}
			f.blank[g.cell(p)] = mark
		}
	}
}

// isDry is 1 for a dry tile, and otherwise 0.
func isDry(low uint16) int { return (int(low) + 1<<16 - dry) >> 16 }

// wet gives a cell a digit and queues it, if it is dry. It returns the new end
// of the queue, which must have room for one more.
//
// Whether a tile is dry is a branch that processors guess badly. So the cell and
// the queue are always written, and the queue grows by one or not at all.
func wet(low []uint16, queue []int32, end int, at int32, digit uint16) int {
	was := low[at]
	if was < dry {
		digit = was
	}
	low[at] = digit
	queue[end] = at
	return end + isDry(was)
}

// wetSource is wet for a queue that grows.
func wetSource(low []uint16, queue []int32, at int32, digit uint16) []int32 {
	if low[at] < dry {
		return queue
	}
	low[at] = digit
	return append(queue, at)
}

// withRoom returns all of a queue's memory, grown to hold so many more.
func withRoom(queue []int32, more int) []int32 {
	queue = slices.Grow(queue, more)
	return queue[:cap(queue)]
}

// spreadEvenly fills the rest of a field from its first wave, a step at a time.
func (f *flood) spreadEvenly(dst *Field) {
	for count := uint32(2); len(f.wave) > 0; count++ {
		f.next = f.spread(dst.low, f.wave, f.next[:0], lowDigit(count))
		dst.carry(f.next, count)
		f.wave, f.next = f.next, f.wave
	}
}

// spread wets the neighbours of a wave, and appends them to next.
func (f *flood) spread(low []uint16, wave, next []int32, digit uint16) []int32 {
	end, south := len(next), f.south
	next = withRoom(next, len(f.moves.ways())*len(wave))
	for _, at := range wave {
		west, east := f.beside(at)
		end = wet(low, next, end, at-south, digit)
		end = wet(low, next, end, west, digit)
		end = wet(low, next, end, east, digit)
		end = wet(low, next, end, at+south, digit)
	}
	if f.moves != Four {
		end = f.spreadDiagonally(low, wave, next, end, digit)
	}
	return next[:end]
}

// spreadDiagonally returns the new end of next.
func (f *flood) spreadDiagonally(low []uint16, wave, next []int32, end int, digit uint16) int {
	blank, cutsCorners := f.blank, f.moves == King
	for _, at := range wave {
		west, east := f.beside(at)
		for _, down := range [...]int32{-f.south, f.south} {
			if cutsCorners || blank[at+down]&blank[west] != 0 {
				end = wet(low, next, end, west+down, digit)
			}
			if cutsCorners || blank[at+down]&blank[east] != 0 {
				end = wet(low, next, end, east+down, digit)
			}
		}
	}
	return end
}
