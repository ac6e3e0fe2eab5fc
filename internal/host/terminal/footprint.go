package terminal

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// spot is a tile of a footprint, in two cells and in one.
type spot struct {
	wide, narrow string
	ink
}

var (
	heroSpot   = spot{fixed(symbol.HeroGlyph(grid.East)).String(), "@", strong(art.White)}
	keptSpot   = spot{aimGlyph.String(), "■", ink{fore: art.Sky, back: art.Navy}}
	gainedSpot = spot{"++", "+", ink{fore: art.Lime, back: art.Pine}}
	lostSpot   = spot{"--", "-", pen(art.Salmon)}
	passedSpot = spot{"· ", "·", pen(art.Sky)}
)

// footprintRows is the odd number of rows that would show all of one, with the hero in the middle.
func footprintRows(f screen.Footprint) int {
	bounds := f.Bounds()
	return 1 + 2*max(-bounds.Min.Y, bounds.Max.Y-1)
}

// drawFootprint shows what a can covers, and how that differs from what it did. If it is too wide,
// a tile has one cell. An arrow stands for whatever is still beyond the area.
func (p *painter) drawFootprint(before, after screen.Footprint, area image.Rectangle) {
	whole, pitch := before.Bounds().Union(after.Bounds()), tileWidth
	if whole.Dx()*pitch > area.Dx() {
		pitch = 1
	}
	shown := box(max(whole.Min.X, -area.Dx()/2), -area.Dy()/2, min(whole.Dx(), area.Dx()), area.Dy())
	corner := area.Min.Add(image.Pt((area.Dx()-shown.Dx()*pitch)/2, 0))
	draw := func(tile image.Point, s spot) {
		at := tile.Sub(shown.Min)
		p.text(corner.X+at.X*pitch, corner.Y+at.Y, [...]string{1: s.narrow, tileWidth: s.wide}[pitch], s.ink)
	}
	for tile := range grid.Points(shown) {
		draw(tile, spotOf(before, after, tile))
	}
	for _, tile := range after.Hits {
		for _, way := range grid.Directions() {
			inner := tile.Sub(way.Step(image.Point{}))
			if !tile.In(shown) && inner.In(shown) {
				arrow := string(symbol.Arrow(way))
				s := spotOf(before, after, inner)
				draw(inner, spot{arrow + arrow, arrow, s.ink})
			}
		}
	}
}

func spotOf(before, after screen.Footprint, tile image.Point) spot {
	was, is := slices.Contains(before.Hits, tile), slices.Contains(after.Hits, tile)
	switch {
	case tile == image.Point{}:
		return heroSpot
	case was && is:
		return keptSpot
	case is:
		return gainedSpot
	case was:
		return lostSpot
	case slices.Contains(after.Passed, tile):
		return passedSpot
	}
	return spot{ink: pen(art.Sky)}
}
