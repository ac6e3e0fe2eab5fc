package main

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// edition is named, so that a later one changes no picture.
const edition = "round@1"

var wholeScreen = image.Pt(render.Width, render.Height)

// startRound plays the Round from a seed. With a text map, that is its first yard.
func startRound(seed uint64, yard string) (tour.Guide, error) {
	g, err := tour.Launch(edition, seed)
	if err != nil {
		return g, err
	}
	if rules := g.Frame().Rules; yard != "" {
		first := rules.Floors[0]
		rules.Floors[0] = campaign.Floor{Name: first.Name, Look: first.Look, Music: first.Music, Map: yard[1:]}
	}
	g.Choose("Play")
	g.Update(tour.Settled)
	return g, nil
}

// shot is a picture of the screen.
type shot struct {
	paint.Canvas
	renderer *render.Renderer
}

// shoot draws the screen with no hint, since a figure has words of its own.
func shoot(g tour.Guide, size image.Point) *shot {
	frame, renderer := g.Frame(), new(render.Renderer)
	frame.Board.Hint = ""
	return &shot{paint.Canvas{Size: size, Pix: slices.Clone(renderer.Shades(frame, size))}, renderer}
}

// copyTo puts a part of the picture on a page, with its corner at a point.
func (s *shot) copyTo(page *paint.Canvas, at image.Point, part image.Rectangle) {
	page.BlitPart(&art.Bitmap{Size: s.Size, Pix: s.Pix}, at.Sub(part.Min), part, 0)
}

// areaOf returns the pixels that show some tiles.
func (s *shot) areaOf(tiles image.Rectangle) (area image.Rectangle) {
	for p := range grid.Points(s.Bounds()) {
		if target := s.renderer.TargetAt(p); target.Kind == input.Tile && target.Tile.In(tiles) {
			area = area.Union(paint.Box(p.X, p.Y, 1, 1))
		}
	}
	return area
}

const captionHeight = 28

func drawCaption(page *paint.Canvas, area image.Rectangle, text string) {
	words := image.Pt(paint.HeadingWidth(text), 2*art.CapHeight)
	page.Fill(area, art.Navy)
	page.Heading(text, area.Min.Add(area.Size().Sub(words).Div(2)), art.White)
}

func (f folder) saveCanvas(name string, c *paint.Canvas) error {
	const scale = 2
	return f.savePNG(name, render.Enlarge(c.Pix, c.Size, scale))
}
