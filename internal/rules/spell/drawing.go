package spell

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// MaxDrawingSide is the most rows or columns that a drawing may have.
const MaxDrawingSide = 15

// Drawing is the tiles of a drawn footprint, as offsets from its anchor when it is cast
// east. It is a string of signed bytes, x and then y, so that shapes can be compared.
type Drawing string

// ParseDrawing reads rows in which x is a tile that is hit, a dot is one that is not,
// and the anchor is @, or * if it is hit too. Spaces and blank rows mean nothing.
func ParseDrawing(text string) (Drawing, error) {
	var hits, anchors []image.Point
	var size image.Point
	for number, line := range strings.Split(strings.ToLower(text), "\n") {
		row := []rune(strings.Join(strings.Fields(line), ""))
		switch {
		case len(row) == 0:
			continue
		case len(row) > MaxDrawingSide || size.Y == MaxDrawingSide:
			return "", fmt.Errorf("row %d: the limit is %d by %[2]d tiles", number+1, MaxDrawingSide)
		}
		for x, glyph := range row {
			if !strings.ContainsRune(".x@*", glyph) {
				return "", fmt.Errorf("row %d: %s means nothing: use x, a dot, @ or *", number+1, pasted.Quoted(glyph))
			}
			if glyph == 'x' || glyph == '*' {
				hits = append(hits, image.Pt(x, size.Y))
			}
			if glyph == '@' || glyph == '*' {
				anchors = append(anchors, image.Pt(x, size.Y))
			}
		}
		if size.Y > 0 && len(row) != size.X {
			const advice = "write a dot for each that is not hit"
			return "", fmt.Errorf("row %d: it has %d tiles, and the first row %d: %s", number+1, len(row), size.X, advice)
		}
		size = image.Pt(len(row), size.Y+1)
	}
	if len(anchors) != 1 {
		return "", fmt.Errorf("it needs exactly one @ or *, and has %d", len(anchors))
	}
	if len(hits) == 0 {
		return "", errors.New("it hits nothing: put an x on each tile that is hit")
	}
	return pack(hits, anchors[0]), nil
}

// pack puts the nearest tiles first.
func pack(hits []image.Point, anchor image.Point) Drawing {
	packed := make([]byte, 0, 2*len(hits))
	for steps := 0; len(packed) < cap(packed); steps++ {
		for _, p := range hits {
			if offset := p.Sub(anchor); span(offset) == steps {
				packed = append(packed, byte(offset.X), byte(offset.Y))
			}
		}
	}
	return Drawing(packed)
}

// Offsets yields the tiles when cast east, nearest first.
func (d Drawing) Offsets() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := 0; i < len(d); i += 2 {
			if !yield(image.Pt(int(int8(d[i])), int(int8(d[i+1])))) {
				return
			}
		}
	}
}

func (d Drawing) appendTiles(dst []image.Point, ground Ground, anchor image.Point, way grid.Direction) []image.Point {
	forward := way.Step(image.Point{})
	right := image.Pt(-forward.Y, forward.X)
	for offset := range d.Offsets() {
		turned := forward.Mul(offset.X).Add(right.Mul(offset.Y))
		if reaches(ground, anchor, turned) {
			dst = append(dst, anchor.Add(turned))
		}
	}
	return dst
}

// reaches reports whether every tile on the straight way to an offset is clear.
func reaches(ground Ground, anchor, offset image.Point) bool {
	steps := span(offset)
	// Rounding halves towards the anchor treats every direction alike.
	part := func(whole, step int) int {
		if whole < 0 {
			return -((-2*whole*step + steps - 1) / (2 * steps))
		}
		return (2*whole*step + steps - 1) / (2 * steps)
	}
	for step := 1; step < steps; step++ {
		if !ground.Clear(anchor.Add(image.Pt(part(offset.X, step), part(offset.Y, step)))) {
			return false
		}
	}
	return ground.Clear(anchor.Add(offset))
}

// span is the longer side of an offset.
func span(offset image.Point) int { return max(offset.X, -offset.X, offset.Y, -offset.Y) }
