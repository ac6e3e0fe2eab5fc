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

var minimapShades = [...]art.Shade{
	dungeon.Stone:  art.Ink,
	dungeon.Wall:   art.Steel,
	dungeon.Floor:  art.Slate,
	dungeon.Door:   art.Tan,
	dungeon.Ladder: art.Yellow,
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

// drawMinimap shows what has been explored as large as it fits, or else the
// part around the hero, and returns its panel.
func (r *Renderer) drawMinimap(b *screen.Board, top int, clock time.Duration) image.Rectangle {
	side := 100
	if r.compact() {
		side = 66
	}
	v := b.View
	area := explored(v)
	m := minimap{scale: max(1, min(4, side/max(area.Dx(), area.Dy())))}
	shown := image.Pt(min(area.Dx(), side), min(area.Dy(), side))
	corners := image.Rectangle{Min: area.Min, Max: area.Max.Sub(shown)}
	m.tiles = paint.Sized(paint.Clamp(v.Hero.At.Sub(shown.Div(2)), corners), shown)
	panel := paint.Box(r.Size.X-margin-side-4, top, side+4, side+4)
	m.corner = panel.Min.Add(panel.Size().Sub(shown.Mul(m.scale)).Div(2))
	r.minimap = m
	r.panel(panel, art.Iron)
	r.claim(paint.Sized(m.corner, shown.Mul(m.scale)), input.Target{Kind: input.Tile})

	for p := range grid.Points(m.tiles) {
		if terrain := v.Terrain.At(p); terrain == dungeon.Floor && v.Visible.At(p) {
			r.Fill(m.square(p), art.Iron)
		} else if v.Seen.At(p) {
			r.Fill(m.square(p), minimapShades[terrain])
		}
	}
	for _, chute := range v.Chutes {
		r.Outline(m.square(chute.At).Inset(-1), art.Orange)
	}
	for _, item := range v.Items {
		r.Fill(m.square(item.At), art.Green)
		if kind, _ := b.Rules.ItemNamed(item.Kind); kind.Relic {
			r.Outline(m.square(item.At).Inset(-2), art.Lilac)
		}
	}
	for _, enemy := range v.Enemies {
		r.Fill(m.square(enemy.At), art.Red)
	}
	// The ladder has a ring and the hero blinks, so neither relies on colour.
	for p := range grid.Points(m.tiles) {
		if v.Terrain.At(p) == dungeon.Ladder {
			r.Outline(m.square(p).Inset(-2), art.Yellow)
		}
	}
	r.Fill(m.square(v.Hero.At), [...]art.Shade{art.Blue, art.White}[r.calm.Blink(clock, paint.IdlePeriod)%2])
	return panel
}
