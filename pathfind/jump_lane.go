package pathfind

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
)

// heading is the way that a path travels.
type heading uint8

const (
	east heading = iota
	south
	west
	north
	// diagonal plus a straight heading lies between that and the one to its right.
	diagonal
	// anywhere is the heading at the start of a path.
	anywhere = 2 * diagonal
)

func (h heading) right() heading { return (h + 1) % 4 }

func (h heading) left() heading { return (h + 3) % 4 }

// lane is the map as a runner with one straight heading sees it: a bit for each
// tile, ordered so that the tile ahead is always the next bit. The bit is on
// where the runner must stop: at a closed tile, or at a corner, where a
// shortest path may turn.
type lane struct {
	stops      []byte
	delta      image.Point // one step, on the map
	step, side int         // one step ahead and one across, as index offsets
	early      int         // a step, if the stop is beside the corner and not past it
	origin     int         // the bit of tile (0, 0)
	perX, perY int         // how far the bit moves with each coordinate
}

// newLane returns a lane with no stops yet.
func newLane(l layout, h heading, moves Moves) lane {
	n := lane{delta: [...]image.Point{east: {1, 0}, south: {0, 1}, west: {-1, 0}, north: {0, -1}}[h]}
	n.step = n.delta.Y*l.stride() + n.delta.X
	if moves == King {
		n.early = n.step
	}
	if n.delta.X != 0 {
		n.side, n.perX, n.perY = l.stride(), n.delta.X, n.delta.X*l.stride()
	} else {
		n.side, n.perX, n.perY = 1, n.delta.Y*(l.height+2), n.delta.Y
	}
	n.origin = n.perX + n.perY
	if n.origin < 0 {
		n.origin += l.size() - 1
	}
	return n
}

// build works out every stop.
func (n *lane) build(l layout, open []uint8) {
	n.stops = bytes.Repeat([]byte{0xff}, l.size()/8+8) // run reads eight bytes at once
	for y := range l.height {
		for x := range l.width {
			if p := image.Pt(x, y); open[l.index(p)] != 0 {
				n.refresh(open, p, l.index(p))
			}
		}
	}
}

// refresh works out the stop of the tile at p, whose index is at.
func (n *lane) refresh(open []uint8, p image.Point, at int) {
	closed := open[at] ^ 1
	past := at + n.early
	n.mark(p, closed|opening(open, past-n.side, n.step)|opening(open, past+n.side, n.step))
}

// opening is 1 if a tile is open and the one a step before it is not.
func opening(open []uint8, at, step int) uint8 { return open[at] &^ open[at-step] }

func (n *lane) mark(p image.Point, stop uint8) {
	i := n.position(p)
	n.stops[i/8] = n.stops[i/8]&^(1<<(i%8)) | stop<<(i%8)
}

// position returns the number of a tile's bit.
func (n *lane) position(p image.Point) uint { return uint(n.origin + p.X*n.perX + p.Y*n.perY) }

// run returns the number of steps from a position to the next stop.
func (n *lane) run(from uint) int {
	const sure = 64 - 8 // the bits that any load keeps after its shift
	for i := from + 1; ; i += sure {
		if word := binary.LittleEndian.Uint64(n.stops[i/8:i/8+8]) >> (i % 8); word != 0 {
			return int(i-from) + bits.TrailingZeros64(word)
		}
	}
}
