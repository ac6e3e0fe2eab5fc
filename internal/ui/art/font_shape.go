package art

import (
	"image"
	"slices"
)

// A shape is a letter or a mark while it is being put together. Row 0 is the top of a
// capital. Its methods return new shapes.
type shape struct {
	width int
	ink   []image.Point
}

// shapeOf reads a bitmap whose first row is at top.
func shapeOf(b *Bitmap, top int) shape {
	s := shape{width: b.Size.X}
	for i, shade := range b.Pix {
		if shade != Transparent {
			s.ink = append(s.ink, image.Pt(i%b.Size.X, top+i/b.Size.X))
		}
	}
	return s
}

func (s shape) has(p image.Point) bool { return slices.Contains(s.ink, p) }

// top is the first row with ink, or the baseline if there is none.
func (s shape) top() int {
	top := CapHeight
	for _, p := range s.ink {
		top = min(top, p.Y)
	}
	return top
}

// bottom is the row after the last with ink.
func (s shape) bottom() (bottom int) {
	for _, p := range s.ink {
		bottom = max(bottom, p.Y+1)
	}
	return bottom
}

// row has a bit for each pixel of a row.
func (s shape) row(y int) (bits uint) {
	for _, p := range s.ink {
		if p.Y == y {
			bits |= 1 << p.X
		}
	}
	return bits
}

// with adds another shape at an offset, and widens to hold it.
func (s shape) with(other shape, at image.Point) shape {
	shift := image.Pt(max(0, -at.X), 0)
	joined := shape{width: max(s.width, at.X+other.width) + shift.X}
	for _, p := range s.ink {
		joined.ink = append(joined.ink, p.Add(shift))
	}
	for _, p := range other.ink {
		joined.ink = append(joined.ink, p.Add(at).Add(shift))
	}
	return joined
}

// withCentred adds another shape in the middle, or half a pixel right of it, with its row 0 at y.
func (s shape) withCentred(other shape, y int) shape {
	return s.with(other, image.Pt((s.width-other.width+1)>>1, y))
}

// beside adds another shape as the next letter.
func (s shape) beside(next shape) shape { return s.with(next, image.Pt(s.width+1, 0)) }

// shortened lowers the top by dropping a row from the longest run of equal ones.
// It fails if no row repeats.
func (s shape) shortened() (shape, bool) {
	dropped, longest, run := 0, 0, 0
	for y := s.top() + 1; y < CapHeight; y++ {
		run++
		if s.row(y) != s.row(y-1) {
			run = 0
		}
		if run > longest {
			dropped, longest = y, run
		}
	}
	short := shape{width: s.width}
	for _, p := range s.ink {
		if p.Y < dropped {
			short.ink = append(short.ink, p.Add(image.Pt(0, 1)))
		} else if p.Y > dropped {
			short.ink = append(short.ink, p)
		}
	}
	return short, longest > 0
}
