package spell

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

func firstBody(ground Ground, from image.Point, way grid.Direction, reach int) (at image.Point, found bool) {
	at = way.Step(from)
	for n := 0; n < reach && ground.Clear(at); n++ {
		if ground.HasBody(at) {
			return at, true
		}
		at = way.Step(at)
	}
	return at, false
}

// grown widens and chains a footprint in place. It has no tile twice, and never the caster's.
func (s Shape) grown(footprint []image.Point, ground Ground, caster image.Point, way grid.Direction) []image.Point {
	tiles := footprint[:0]
	add := func(p image.Point) {
		if p != caster && ground.Clear(p) && !slices.Contains(tiles, p) {
			tiles = append(tiles, p)
		}
	}
	addTouching := func(p image.Point) {
		for _, way := range straight {
			if ground.HasBody(way.Step(p)) {
				add(way.Step(p))
			}
		}
	}
	for _, p := range footprint {
		add(p)
	}
	if s.Wide {
		for _, p := range tiles {
			add(Left.From(way).Step(p))
			add(Right.From(way).Step(p))
		}
	}
	if s.Chains && s.Footprint == Self {
		addTouching(caster)
	}
	for done := 0; s.Chains && done < len(tiles); done++ { // which grows
		if ground.HasBody(tiles[done]) {
			addTouching(tiles[done])
		}
	}
	return tiles
}

// Lengthened returns the shape as it would be if it reached farther. One that lies all round
// the caster gains half as much, and a ring becomes a diamond.
func (s Shape) Lengthened(by int) Shape {
	half := (by + 1) / 2
	switch {
	case by == 0 || s.Footprint == Self:
	case s.Footprint == Ring:
		s.Footprint, s.Range = Diamond, 1+half
	case s.Footprint == Diamond:
		s.Range += half
	case s.Range > 0 && s.Footprint != Cone:
		s.Range += by
	default:
		s.Drawing = s.smeared(by)
		s.Footprint, s.Range = Drawn, 0
	}
	return s
}

// smeared draws the footprint, and copies of it that are up to so many tiles farther ahead. It is
// called for every spell with every tab, so it keeps off the heap.
func (s Shape) smeared(by int) Drawing {
	if s.Footprint != Drawn {
		s.Drawing = pack(s.appendFootprint(nil, OpenGround{}, image.Point{}, grid.East), image.Point{})
	}
	hits := make([]image.Point, 0, 2*MaxDrawingSide*MaxDrawingSide)
	var drawn [2 * MaxDrawingSide]uint64 // a bit for each tile of a row
	for p := range s.Drawing.Offsets() {
		row := &drawn[p.Y+MaxDrawingSide]
		for x := p.X; x <= p.X+by; x++ {
			if bit := uint64(1) << (x + MaxDrawingSide); *row&bit == 0 {
				*row |= bit
				hits = append(hits, image.Pt(x, p.Y))
			}
		}
	}
	return pack(hits, image.Point{})
}
