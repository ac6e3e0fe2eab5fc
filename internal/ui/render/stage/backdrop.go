package stage

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// A layer of scenery repeats sideways, and its top and bottom rows go on for ever.
const (
	sceneryLayers = 3
	sceneryWidth  = 768
	sceneryHeight = 320
)

// sceneryLayer holds each row's opaque stretches, so that it is drawn by copying.
type sceneryLayer [sceneryHeight][]stretch

type stretch struct {
	x   int
	pix []art.Shade
}

func paintLayer(scenery func(*paint.Canvas, int), depth int) (layer sceneryLayer) {
	var c paint.Canvas
	c.Reset(image.Pt(sceneryWidth, sceneryHeight))
	c.Fill(c.Bounds(), art.Transparent)
	scenery(&c, depth)
	for y := range layer {
		row, from := c.Row(c.Bounds(), y), 0
		for x := range len(row) + 1 {
			if x < len(row) && row[x] != art.Transparent {
				continue
			}
			if x > from {
				layer[y] = append(layer[y], stretch{from, row[from:x]})
			}
			from = x + 1
		}
	}
	return layer
}

func (s *painter) drawBackdrop() {
	// The scenery sinks as the camera climbs, but never out of sight.
	floor := s.level.Tiles.Bounds().Dy()*tile + s.origin.Y
	climb, bottom := max(0, floor-s.Size.Y), min(floor, s.Size.Y)
	top := bottom - (min(bottom, sceneryHeight)+sceneryHeight)/2
	s.drawSky(top)
	for depth := range s.look.layers {
		sink := (depth + 1) * 40 * climb / (climb + 400)
		parallax := 1 << depth
		if s.NoMotion {
			parallax = 0
		}
		s.drawLayer(&s.look.layers[depth], image.Pt(s.origin.X*parallax/8, top+sink))
	}
	s.drawMotes()
}

// drawSky draws bands of colour, dithered where they meet.
func (s *painter) drawSky(top int) {
	sky := s.look.sky
	for y := s.window.Min.Y; y < s.window.Max.Y; y++ {
		row, down := s.Row(s.Bounds(), y), max(0, y-top)*(len(sky)-1)*paint.DitherSteps/sceneryHeight
		for x := range min(4, len(row)) {
			row[x] = sky[min((down+paint.Dither(x, y))/paint.DitherSteps, len(sky)-1)]
		}
		for done := 4; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
	}
}

func (s *painter) drawLayer(layer *sceneryLayer, at image.Point) {
	for y := s.window.Min.Y; y < s.window.Max.Y; y++ {
		row := s.Row(s.Bounds(), y)
		for left := -wrapped(-at.X, sceneryWidth); left < len(row); left += sceneryWidth {
			for _, part := range layer[max(0, min(y-at.Y, sceneryHeight-1))] {
				if x := left + part.x; x < len(row) && x+len(part.pix) > 0 {
					copy(row[max(x, 0):], part.pix[max(-x, 0):])
				}
			}
		}
	}
}

func (s *painter) drawMotes() {
	for i := range s.Size.X * s.Size.Y / 4000 {
		near := 2 + i%3
		p := s.look.drift.Mul(s.Frames * near).Div(3 * 64).Add(s.origin.Mul(near).Div(5))
		p.X += paint.Noise(i, 0, 1)%s.Size.X + wave(s.Frames/4+i*7, 3)
		p.Y += paint.Noise(i, 0, 2) % s.Size.Y
		s.Set(p.Mod(s.Bounds()), s.look.mote.Dim(1+wave(s.Frames/2+i*11, 1)))
	}
}
