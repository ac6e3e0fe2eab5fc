package screen

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Footprint is what a can covers on open ground, fired east from 0,0.
type Footprint struct {
	Hits []image.Point
	// Bodies stand where they show what it does, if that depends on them.
	Bodies []image.Point
	// Passed are the tiles that it only flies over.
	Passed []image.Point
}

// Bounds holds all of it, and the hero.
func (f Footprint) Bounds() image.Rectangle {
	bounds := spell.Box(image.Point{}, 1)
	for _, p := range slices.Concat(f.Hits, f.Bodies) {
		bounds = bounds.Union(spell.Box(p, 1))
	}
	return bounds
}

// dummies is open ground with some bodies on it.
type dummies struct {
	spell.OpenGround
	at []image.Point
}

func (d dummies) HasBody(p image.Point) bool { return slices.Contains(d.at, p) }

// FootprintOf returns that of a spell as the hero fires it.
func FootprintOf(s *content.Spell) Footprint {
	var f Footprint
	shape, ways := s.Shape, s.Ways
	if len(ways) == 0 {
		ways = []spell.Veer{spell.Ahead}
	}
	for _, veer := range ways {
		step := veer.From(grid.East).Step(image.Point{})
		flight := flightOf(shape)
		for n := 1; n < flight; n++ {
			f.Passed = append(f.Passed, step.Mul(n))
		}
		if shape.Sling > 0 || shape.Footprint == spell.First {
			f.Bodies = append(f.Bodies, step.Mul(flight))
		}
	}
	f.Hits = s.AppendTiles(nil, dummies{at: f.Bodies}, image.Point{}, grid.East)
	if shape.Chains && len(f.Hits) > 0 {
		last := slices.MaxFunc(f.Hits, func(a, b image.Point) int { return a.X - b.X })
		f.Bodies = append(f.Bodies, last, last.Add(image.Pt(1, 0)), last.Add(image.Pt(1, 1)))
		f.Hits = s.AppendTiles(nil, dummies{at: f.Bodies}, image.Point{}, grid.East)
	}
	if shape.Footprint == spell.First {
		f.Hits = slices.DeleteFunc(f.Hits, func(p image.Point) bool { return slices.Contains(f.Passed, p) })
	}
	f.Passed = slices.DeleteFunc(f.Passed, func(p image.Point) bool { return slices.Contains(f.Hits, p) })
	return f
}

// flightOf is how far a shape goes before it lands, in a footprint.
func flightOf(shape spell.Shape) int {
	const slung = 3
	switch {
	case shape.Sling > 0:
		return min(shape.Sling, slung)
	case shape.Footprint == spell.First || shape.Thrown():
		return shape.Range
	}
	return 0
}
