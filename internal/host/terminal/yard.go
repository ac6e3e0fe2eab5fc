package terminal

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// The rows that a yard leaves above it for the waves and spoils, and below for the steps and the key.
const (
	yardHeadRows = 2
	yardFootRows = 2
)

// drawYardFight fills the map's area with a whole yard, in large tiles.
func (p *painter) drawYardFight(f *screen.Frame, area image.Rectangle, makers markMakers) {
	b, room := f.Board, area
	room.Min.Y += yardHeadRows
	p.camera.hold(b.View, room)
	p.claim(p.camera.area, input.Target{Kind: input.Tile})
	p.drawPlots(f, makers)
	text := image.Rect(area.Min.X+1, area.Min.Y, area.Max.X, area.Max.Y)
	p.drawChips(b, box(text.Min.X, text.Min.Y, text.Dx(), 1), screen.Wave)
	p.drawChips(b, box(text.Min.X, text.Min.Y+1, text.Dx(), 1), screen.Rewind, screen.Reward, screen.Stolen)
	if boss, present := b.View.Boss(); present {
		// Its bar takes the place of a thin wall, or else any row that is spare.
		y := p.camera.area.Min.Y - 1 + min(1, p.camera.trim.Y)
		if y >= room.Min.Y {
			p.drawBossBar(b, boss, box(area.Min.X, y, area.Dx(), 1))
		}
	}
	text.Min.Y = p.camera.area.Max.Y
	if !text.Empty() {
		p.drawSteps(b, box(text.Min.X, text.Min.Y, text.Dx(), 1))
		text.Min.Y++
		p.drawGroundKey(b, text)
	}
}

// hold shows a whole yard at the top of some room, in the largest tiles that leave its foot free.
// Walls all round it are drawn thin.
func (c *camera) hold(v *view.View, room image.Rectangle) {
	*c = camera{tiles: v.Terrain.Bounds()}
	var size image.Point
	for _, c.grow = range [...]image.Point{{4, 2}, {2, 1}} {
		pitch := c.pitch()
		if isWalled(v) {
			c.trim = pitch.Sub(image.Pt(tileWidth, 1))
		}
		size = image.Pt(c.tiles.Dx()*pitch.X, c.tiles.Dy()*pitch.Y).Sub(c.trim.Mul(2))
		if size.X <= room.Dx() && size.Y+yardFootRows <= room.Dy() {
			break
		}
	}
	spare := room.Size().Sub(size)
	c.area = box(room.Min.X+spare.X/2, room.Min.Y+max(0, spare.Y-yardFootRows)/2, size.X, size.Y)
}

func isWalled(v *view.View) bool {
	bounds := v.Terrain.Bounds()
	for p := range grid.Points(bounds) {
		if tile := v.Terrain.At(p); !p.In(bounds.Inset(1)) && (tile.Own || tile.Passable()) {
			return false
		}
	}
	return bounds.Dx() > 2 && bounds.Dy() > 2
}

// drawYardFocus describes what is examined in the rows under the yard, down to some y. If those
// are too few, a tile's card takes the place of the sidebar and the log, or at worst covers the far
// half of the yard.
func (p *painter) drawYardFocus(focus *screen.Focus, side image.Rectangle, bottom int) {
	const indent = tileWidth + 1
	yard := p.camera.area
	var wide, narrow []pageLine
	for _, entry := range focus.Entries {
		first := len(wide)
		for _, text := range wrap(entry.Title+": "+entry.Text, p.size.X-indent-2) {
			wide = append(wide, pageLine{column: indent, line: line{text, pen(art.White)}})
		}
		wide[first].glyph = p.glyphs.beside(entry.Symbol)
		narrow = append(narrow, p.narrowLines(entry, side.Dx())...)
	}
	switch room, y := bottom-yard.Max.Y, p.camera.cellOf(focus.Target.Tile).Y; {
	case len(wide) <= room || focus.Target.Kind != input.Tile:
		p.drawStrip(shorten(wide, room), bottom, yard.Max.Y)
	case len(narrow) <= bottom:
		p.fill(side, " ", pen(art.Silver))
		p.fill(box(0, side.Max.Y, p.size.X, max(0, bottom-side.Max.Y)), " ", pen(art.Silver))
		p.fill(box(side.Max.X, 0, 1, bottom), "│", pen(art.Tan))
		p.drawLines(narrow, side.Min)
	case y < bottom/2:
		p.drawStrip(shorten(wide, bottom-y-2), bottom, 0)
	default:
		wide = shorten(wide, y-1)
		p.drawStrip(wide, len(wide), 0)
		p.fill(box(0, len(wide), p.size.X, 1), "─", pen(art.Tan))
	}
}

// drawStrip has lines right across, down to some y. A rule goes above them, unless that is above the highest y.
func (p *painter) drawStrip(lines []pageLine, bottom, highest int) {
	strip := image.Rect(0, bottom-len(lines), p.size.X, bottom)
	p.fill(image.Rect(0, max(highest, strip.Min.Y-1), p.size.X, bottom), "─", pen(art.Tan))
	p.fill(strip, " ", pen(art.Silver))
	p.drawLines(lines, strip.Min.Add(image.Pt(1, 0)))
}
