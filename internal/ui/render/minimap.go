package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// minimap is where the small map is, and which tiles it shows.
type minimap struct {
	corner image.Point
	tiles  image.Rectangle
	scale  int
}

func (m minimap) tileAt(p image.Point) image.Point {
	return p.Sub(m.corner).Div(m.scale).Add(m.tiles.Min)
}

func (m minimap) square(p image.Point) image.Rectangle {
	if !p.In(m.tiles) {
		return image.Rectangle{}
	}
	return paint.Sized(p.Sub(m.tiles.Min).Mul(m.scale).Add(m.corner), image.Pt(m.scale, m.scale))
}

// groundShade is that of a tile with no thing on it.
func groundShade(v *view.View, p image.Point) art.Shade {
	switch base := v.Terrain.At(p).Base; {
	case base == dungeon.Stone:
		return art.Ink
	case base == dungeon.Wall:
		return art.Steel
	case v.Visible.At(p):
		return art.Iron
	}
	return art.Slate
}

// explored returns the smallest rectangle that holds all that has been seen.
func explored(v *view.View) (area image.Rectangle) {
	for p := range grid.Points(paint.Around(v.Hero.At, 100).Intersect(v.Seen.Bounds())) {
		if v.Seen.At(p) {
			area = area.Union(paint.Box(p.X, p.Y, 1, 1))
		}
	}
	return area
}

const minimapHeight = 104

// drawMinimap shows what has been explored as large as it fits in a panel, or else the
// part around the hero. It returns the y below it.
func (r *Renderer) drawMinimap(b *screen.Board, panel image.Rectangle, clock time.Duration) int {
	v, room := b.View, panel.Inset(margin).Size()
	area := explored(v)
	m := minimap{scale: max(1, min(4, room.X/area.Dx(), room.Y/area.Dy()))}
	shown := image.Pt(min(area.Dx(), room.X), min(area.Dy(), room.Y))
	corners := image.Rectangle{Min: area.Min, Max: area.Max.Sub(shown)}
	m.tiles = paint.Sized(paint.Clamp(v.Hero.At.Sub(shown.Div(2)), corners), shown)
	m.corner = panel.Min.Add(panel.Size().Sub(shown.Mul(m.scale)).Div(2))
	r.minimap = m
	r.panel(panel, art.Iron)
	r.claim(paint.Sized(m.corner, shown.Mul(m.scale)), input.Target{Kind: input.Tile})

	for p := range grid.Points(m.tiles) {
		if v.Seen.At(p) {
			r.Fill(m.square(p), groundShade(v, p))
		}
	}
	for _, t := range b.Things.All() {
		if t.Dot.Fill != symbol.None {
			r.Fill(m.square(t.At), t.Dot.Fill)
		}
	}
	// What matters most has a ring and the hero blinks, so neither relies on colour.
	for _, t := range b.Things.All() {
		if t.Dot.Ring != symbol.None && t.At.In(m.tiles) {
			r.Outline(m.square(t.At).Inset(-t.Dot.Gap), t.Dot.Ring)
		}
	}
	r.Fill(m.square(v.Hero.At), [...]art.Shade{art.Blue, art.White}[r.calm.Blink(clock, paint.IdlePeriod)%2])
	return panel.Max.Y
}
