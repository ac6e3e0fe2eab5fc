package paint

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
)

// Outline draws the edge of a rectangle, leaving out its corners so that it looks round.
func (c *Canvas) Outline(r image.Rectangle, shade art.Shade) {
	c.Fill(Box(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), shade)
	c.Fill(Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), shade)
	c.Fill(Box(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), shade)
	c.Fill(Box(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), shade)
}

// Corners draws a bracket in each of a rectangle's corners.
func (c *Canvas) Corners(r image.Rectangle, arm int, shade art.Shade) {
	for _, x := range [...][2]int{{r.Min.X, r.Min.X}, {r.Max.X - arm, r.Max.X - 1}} {
		for _, y := range [...][2]int{{r.Min.Y, r.Min.Y}, {r.Max.Y - arm, r.Max.Y - 1}} {
			c.Fill(Box(x[0], y[1], arm, 1), shade)
			c.Fill(Box(x[1], y[0], 1, arm), shade)
		}
	}
}

// Disc fills a circle.
func (c *Canvas) Disc(middle image.Point, radius int, shade art.Shade) {
	for dy := -radius; dy <= radius; dy++ {
		half := HalfChord(radius, dy)
		c.Fill(Box(middle.X-half, middle.Y+dy, 2*half, 1), shade)
	}
}

// Arch fills a round-topped opening.
func (c *Canvas) Arch(area image.Rectangle, shade art.Shade) {
	radius := area.Dx() / 2
	c.Disc(area.Min.Add(image.Pt(radius, radius)), radius, shade)
	area.Min.Y += radius
	c.Fill(area, shade)
}

// Stroke draws a straight line with a square brush.
func (c *Canvas) Stroke(from, to image.Point, width int, shade art.Shade) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for i := range steps + 1 {
		c.Fill(Sized(from.Add(way.Mul(i).Div(steps)), image.Pt(width, width)), shade)
	}
}

// Glow tints what a circle covers of an area, and thins out towards the circle's edge.
func (c *Canvas) Glow(area image.Rectangle, middle image.Point, radius int, tint *art.Tint) {
	r := area.Intersect(Around(middle, radius)).Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Row(r, y)
		for i, shade := range row {
			p := image.Pt(r.Min.X+i, y)
			if Distance(p, middle)+3*((p.X-middle.X+p.Y-middle.Y)&1) < radius {
				row[i] = tint[shade]
			}
		}
	}
}
