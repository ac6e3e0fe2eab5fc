package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// Darkness is measured in sixteenths of a level of light.
const (
	level = paint.DitherSteps
	// gloom is about the darkest that a tile in sight gets, so that it stays readable.
	gloom = 2 * level
)

// applyLight shades the tiles in sight, and turns the others to memory.
func (f *floorPainter) applyLight() {
	for p := range grid.Points(f.tiles) {
		switch {
		case f.view.Visible.At(p):
			f.lightTile(p)
		case f.view.Seen.At(p):
			f.Tint(f.area(p), art.Remembered())
		}
	}
	f.drawLandmarks(false)
	if !f.impaired() {
		return
	}
	for p := range grid.Points(f.tiles) {
		if f.view.Seen.At(p) && !f.view.Visible.At(p) {
			f.Tint(f.area(p), art.Dim(2))
		}
	}
}

func (f *floorPainter) impaired() bool { return f.view.Sight != int(f.board.Rules.Hero.Sight) }

// lightTile blends the darkness at a tile's corners across its pixels.
func (f *floorPainter) lightTile(p image.Point) {
	full := f.area(p)
	topLeft, topRight := f.darkness(full.Min), f.darkness(image.Pt(full.Max.X, full.Min.Y))
	bottomLeft, bottomRight := f.darkness(image.Pt(full.Min.X, full.Max.Y)), f.darkness(full.Max)
	r := full.Intersect(f.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		down := y - full.Min.Y
		left, right := topLeft*(tile-down)+bottomLeft*down, topRight*(tile-down)+bottomRight*down
		row := f.Row(r, y)
		for i, shade := range row {
			across := r.Min.X - full.Min.X + i
			dark := (left*(tile-across) + right*across) / (tile * tile)
			row[i] = art.Dim((dark + paint.Dither(across, down)) / level)[shade]
		}
	}
}

// darkness returns how dark a pixel is, by the nearest light.
func (f *floorPainter) darkness(pixel image.Point) int {
	away := paint.Distance(pixel, f.hero)
	if f.impaired() {
		reach := f.view.Sight*tile + tile/2
		return min(away*away*4*level/(reach*reach), 5*level)
	}
	dark := min(max(0, away-tile)*level/(5*tile/2), gloom+f.look.Shadier)
	for _, lamp := range f.lamps {
		flicker := paint.Noise(lamp.X, lamp.Y, f.Blink(f.clock, 140*time.Millisecond)) % 3
		fromLamp := paint.Distance(pixel, f.corner(lamp).Add(image.Pt(tile/2, tile)))
		dark = min(dark, max(0, fromLamp-tile/2)*level/(tile*3/4)+flicker)
	}
	return dark
}

// drawLamps draws the lamps in sight again, undimmed.
func (f *floorPainter) drawLamps() {
	for _, p := range f.lamps {
		if f.view.Visible.At(p) {
			f.Blit(f.look.Lamp.Frame(paint.Noise(p.X, p.Y, f.Blink(f.clock, 280*time.Millisecond))), f.corner(p), paint.Style{})
		}
	}
}

// drawMotes lets specks drift up through some of the tiles in sight.
func (f *floorPainter) drawMotes() {
	const life = 48
	for p := range grid.Points(f.tiles) {
		if f.NoMotion || !f.view.Visible.At(p) || !f.view.Terrain.At(p).See {
			continue
		}
		now := paint.Periods(f.clock, 70*time.Millisecond) + paint.Noise(p.X, p.Y, 0)%life
		age, roll := now%life, paint.Noise(p.X, p.Y, now/life+1)
		if roll%6 == 0 {
			at := f.corner(p).Add(image.Pt(2+roll/6%8+age/12, tile-3-age/4))
			f.Set(at, f.look.Mote.Dim(1+max(age-life/2, life/2-age)/8))
		}
	}
}
