package render

import (
	"image"
	"math"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
)

// Darkness is measured in sixteenths of a level of light.
const (
	level = 16
	// gloom is about the darkest that a tile in sight gets, so that it stays readable.
	gloom = 2 * level
)

// bayer orders the pixels of a dither. Its narrow range keeps most of each
// level flat.
var bayer = [4][4]int{{4, 8, 5, 9}, {10, 6, 11, 7}, {5, 9, 4, 8}, {11, 7, 10, 6}}

// applyLight shades the tiles in sight, and turns the others to memory.
func (w *world) applyLight() {
	for p := range grid.Points(w.tiles) {
		switch {
		case w.view.Visible.At(p):
			w.lightTile(p)
		case w.view.Seen.At(p):
			w.tint(w.area(p), art.Remembered())
			w.drawLandmark(p, 3)
			if w.impaired() {
				w.tint(w.area(p), art.Dim(2))
			}
		}
	}
}

func (w *world) impaired() bool { return w.view.Sight != int(w.board.Rules.Hero.Sight) }

// lightTile blends the darkness at a tile's corners across its pixels.
func (w *world) lightTile(p image.Point) {
	full := w.area(p)
	topLeft, topRight := w.darkness(full.Min), w.darkness(image.Pt(full.Max.X, full.Min.Y))
	bottomLeft, bottomRight := w.darkness(image.Pt(full.Min.X, full.Max.Y)), w.darkness(full.Max)
	r := full.Intersect(w.bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		down := y - full.Min.Y
		left, right := topLeft*(tile-down)+bottomLeft*down, topRight*(tile-down)+bottomRight*down
		row, dither := w.row(r, y), &bayer[down&3]
		for i, shade := range row {
			across := r.Min.X - full.Min.X + i
			dark := (left*(tile-across) + right*across) / (tile * tile)
			row[i] = art.Dim((dark + dither[across&3]) / level)[shade]
		}
	}
}

// darkness returns how dark a pixel is, by the nearest light.
func (w *world) darkness(pixel image.Point) int {
	away := distance(pixel, w.hero)
	if w.impaired() {
		reach := w.view.Sight*tile + tile/2
		return min(away*away*4*level/(reach*reach), 5*level)
	}
	dark := min(max(0, away-tile)*level/(5*tile/2), gloom+w.look.Shadier)
	for _, lamp := range w.lamps {
		flicker := noise(lamp.X, lamp.Y, w.blink(w.clock, 140*time.Millisecond)) % 3
		dark = min(dark, max(0, distance(pixel, w.corner(lamp).Add(image.Pt(tile/2, tile)))-tile/2)*level/(tile*3/4)+flicker)
	}
	return dark
}

func distance(a, b image.Point) int {
	d := a.Sub(b)
	return int(math.Sqrt(float64(d.X*d.X + d.Y*d.Y)))
}

// drawLamps draws the lamps in sight again, undimmed.
func (w *world) drawLamps() {
	for _, p := range w.lamps {
		if w.view.Visible.At(p) {
			w.draw(w.look.Lamp.Frame(noise(p.X, p.Y, w.blink(w.clock, 280*time.Millisecond))), w.corner(p), style{})
		}
	}
}

// drawMotes lets specks drift up through some of the tiles in sight.
func (w *world) drawMotes() {
	const life = 48
	for p := range grid.Points(w.tiles) {
		if w.still || !w.view.Visible.At(p) || !w.view.Terrain.At(p).Clear() {
			continue
		}
		now := beat(w.clock, 70*time.Millisecond) + noise(p.X, p.Y, 0)%life
		age, roll := now%life, noise(p.X, p.Y, now/life+1)
		if roll%6 == 0 {
			at := w.corner(p).Add(image.Pt(2+roll/6%8+age/12, tile-3-age/4))
			w.set(at, w.look.Mote.Dim(1+max(age-life/2, life/2-age)/8))
		}
	}
}
