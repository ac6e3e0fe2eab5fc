package fov

import (
	"math/bits"

	"github.com/binday-game/binday/internal/toolkit/raster"
)

// farQuadrant is a quarter of the plane at any radius: its lines take several
// words, and its slopes are exact fractions.
type farQuadrant struct {
	tiles, lit      raster.Bits
	tileAt, litAt   raster.Lines // by depth, and by place from the viewer
	lowest, highest int          // the places within the view's area
	deepest         int
}

func (v *View) castFar(tiles *raster.Bitmap, radius int) {
	reach, size := v.area.Sub(v.from), tiles.Size()
	width, height := reach.Dx(), reach.Dy()
	v.darken(width*height/32+2, min(2*radius+1, size.X)*min(2*radius+1, size.Y)/32+2)
	v.rows = raster.Lines{Origin: -reach.Min.Y*width - reach.Min.X, Stride: width}
	v.columns = raster.Lines{Origin: width*height - reach.Min.X*height - reach.Min.Y, Stride: height}

	q := farQuadrant{tiles: tiles.Bits(), lit: v.lit}
	q.tileAt = raster.Lines{Origin: tiles.Rows().Index(v.from.Y, v.from.X), Stride: size.X}
	q.litAt, q.lowest, q.highest = v.rows, reach.Min.X, reach.Max.X-1
	q.castBothWays(-reach.Min.Y, reach.Max.Y-1)
	q.tileAt = raster.Lines{Origin: tiles.Columns().Index(v.from.X, v.from.Y), Stride: size.Y}
	q.litAt, q.lowest, q.highest = v.columns, reach.Min.Y, reach.Max.Y-1
	q.castBothWays(-reach.Min.X, reach.Max.X-1)
}

func (q *farQuadrant) castBothWays(linesBefore, linesAfter int) {
	for _, q.deepest = range [...]int{linesBefore, linesAfter} {
		q.tileAt.Stride, q.litAt.Stride = -q.tileAt.Stride, -q.litAt.Stride
		q.cast(0, ray{step: -1, unit: 1}, ray{step: 1, unit: 1})
	}
}

// cast follows the beam between two rays, from beyond a depth outwards. Only a
// split recurses, so a long corridor does not deepen the stack.
func (q *farQuadrant) cast(depth int, start, end ray) {
	for depth < q.deepest {
		depth++
		start, end = start.onward(), end.onward()
		first, last := max(start.tileAbove(), q.lowest), min(end.tileBelow(), q.highest)
		if first > last {
			return
		}
		line := q.tileAt.Index(depth, 0)
		q.light(depth, first, last, start.centreAbove(), end.place)

		from := q.seek(line, first, last, true)
		if from > last {
			return
		}
		for {
			if from > first {
				start = rayBefore(from, depth)
			}
			past := q.seek(line, from, last, false)
			if past > last {
				break
			}
			from = q.seek(line, past, last, true)
			if from > last {
				end = rayBefore(past, depth)
				break
			}
			q.cast(depth, start, rayBefore(past, depth))
		}
	}
}

// light marks the tiles that a beam touches, less a transparent one at either
// end whose centre it misses.
func (q *farQuadrant) light(depth, first, last, firstCentre, lastCentre int) {
	if first < firstCentre && q.tiles.At(q.tileAt.Index(depth, first)) {
		first++
	}
	if last > lastCentre && q.tiles.At(q.tileAt.Index(depth, last)) {
		last--
	}
	for ; first <= last; first += 64 {
		q.lit.Merge(q.litAt.Index(depth, first), ^uint64(0)>>max(0, 63-(last-first)))
	}
}

// seek returns the first place of a line, from one on, that is transparent or
// opaque as asked. The result is past last if there is none up to there.
func (q *farQuadrant) seek(line, place, last int, transparent bool) int {
	for ; place <= last; place += 64 {
		window := q.tiles.Window(line + place)
		if !transparent {
			window = ^window
		}
		if window != 0 {
			return place + bits.TrailingZeros64(window)
		}
	}
	return place
}

// ray is an edge of a beam. It crosses the present line at place+part/unit,
// with 0 <= part < unit, and moves by step/unit with each line.
type ray struct{ place, part, step, unit int }

// rayBefore returns the ray through the lower side of a tile.
func rayBefore(place, depth int) ray {
	return ray{place: place - 1, part: depth, step: 2*place - 1, unit: 2 * depth}
}

func (r ray) onward() ray {
	r.part += r.step
	if r.part >= r.unit {
		r.place, r.part = r.place+1, r.part-r.unit
	}
	if r.part < 0 {
		r.place, r.part = r.place-1, r.part+r.unit
	}
	return r
}

// tileAbove returns the first tile touched by light just above the ray.
func (r ray) tileAbove() int { return r.placeOrNext(2*r.part >= r.unit) }

// tileBelow returns the last tile touched by light just below the ray.
func (r ray) tileBelow() int { return r.placeOrNext(2*r.part > r.unit) }

// centreAbove returns the first tile whose centre is on or above the ray.
func (r ray) centreAbove() int { return r.placeOrNext(r.part > 0) }

func (r ray) placeOrNext(next bool) int {
	if next {
		return r.place + 1
	}
	return r.place
}
