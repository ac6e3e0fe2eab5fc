package scenery

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// The measures of a wall, in pixels.
const (
	thickness = 6
	// A wall with ground behind it is low, so that it hides none.
	tallFace, lowFace = 14, 9
)

// face returns the front of the wall above a tile of floor, which is empty if there is no wall.
func (b *Backdrop) face(floor image.Point) image.Rectangle {
	wall := grid.North.Step(floor)
	if !b.hasFloor(floor) || b.hasFloor(wall) {
		return image.Rectangle{}
	}
	front := area(wall)
	front.Min.Y = front.Max.Y - lowFace
	if b.isOuter(wall) {
		front.Min.Y = front.Max.Y - tallFace
	}
	return front
}

// isOuter reports whether a wall has no ground anywhere behind it.
func (b *Backdrop) isOuter(wall image.Point) bool {
	for ; wall.Y >= 0; wall.Y-- {
		if b.open.At(wall) {
			return false
		}
	}
	return true
}

// isPartition reports whether a wall is solid all through: it is thin, or has ground all round.
func (b *Backdrop) isPartition(wall image.Point) bool {
	const thickest, far = 2, 1 << 8
	toGround := func(way grid.Direction) (walls int) {
		for p := way.Step(wall); p.In(b.open.Bounds()); p = way.Step(p) {
			if b.open.At(p) {
				return walls
			}
			walls++
		}
		return far
	}
	down, across := toGround(grid.North)+toGround(grid.South), toGround(grid.East)+toGround(grid.West)
	return min(down, across) < thickest || max(down, across) < far
}

// room returns a tile of floor together with the face above it.
func (b *Backdrop) room(floor image.Point) image.Rectangle { return area(floor).Union(b.face(floor)) }

// drawWalls lays their tops as ever narrower bands round the floor, so that corners join
// whatever the outline.
func (b *Backdrop) drawWalls() {
	wall := &b.plan.Site.Wall
	band := func(width int, shade art.Shade) {
		for p := range b.openTiles {
			b.canvas.Fill(b.room(p).Inset(-width), shade)
		}
	}
	band(thickness, art.Ink)
	for p := range b.openTiles {
		b.drawTop(b.room(p).Inset(1 - thickness))
	}
	for p := range grid.Points(b.open.Bounds()) {
		if !b.hasFloor(p) && b.isPartition(p) {
			b.drawTop(area(p))
		}
	}
	band(2, wall.Rim)
	band(1, art.Ink)
	for p := range b.openTiles {
		b.drawFace(b.face(p), wall.Face.Frame(b.pick(p, saltVariant)))
	}
}

func (b *Backdrop) drawTop(part image.Rectangle) {
	for p := range grid.Points(part) {
		top := b.plan.Site.Wall.Top.Frame(b.pick(p.Div(tile), saltVariant))
		b.canvas.Set(p, top.Pix[p.Y%tile*tile+p.X%tile])
	}
}

// drawFace shows as many of a bitmap's bottom rows as fit, and darkens them away from lamps.
func (b *Backdrop) drawFace(front image.Rectangle, face *art.Bitmap) {
	hidden := face.Size.Y - front.Dy()
	for p := range grid.Points(front) {
		shade := face.Pix[(hidden+p.Y-front.Min.Y)*tile+p.X-front.Min.X]
		dark := min(level, max(0, b.fromLamp(p)-tile/2)*level/tile)
		if p.Y == front.Min.Y {
			dark += level
		}
		b.canvas.Set(p, darken(shade, dark, p))
	}
}

// hangings returns what hangs along each stretch of tall wall, and notes where the lamps are.
func (b *Backdrop) hangings() (hung []piece) {
	var stretches [][]image.Point
	for p := range b.openTiles {
		if b.face(p).Dy() != tallFace {
			continue
		}
		if b.face(grid.West.Step(p)).Dy() != tallFace {
			stretches = append(stretches, nil)
		}
		last := &stretches[len(stretches)-1]
		*last = append(*last, p)
	}
	slices.SortStableFunc(stretches, func(a, b []image.Point) int { return len(b) - len(a) })
	for i, stretch := range stretches {
		if i == 0 && len(stretch) >= 4 {
			hung = b.hangCentrepiece(hung, stretch)
		} else {
			hung = b.hangAlong(hung, stretch)
		}
	}
	return hung
}

// hangCentrepiece works outwards from the middle of a stretch.
func (b *Backdrop) hangCentrepiece(hung []piece, stretch []image.Point) []piece {
	left, right := stretch[:(len(stretch)-2)/2], stretch[(len(stretch)+3)/2:]
	whole := b.face(stretch[0]).Union(b.face(stretch[len(stretch)-1]))
	at := image.Pt(whole.Min.X+whole.Dx()/2-tile, whole.Min.Y)
	hung = append(hung, piece{sprite: b.plan.Site.Centrepiece, at: at})
	slices.Reverse(left)
	return b.hangAlong(b.hangAlong(hung, left), right)
}

// hangAlong starts with a lamp, and has another on every third tile.
func (b *Backdrop) hangAlong(hung []piece, stretch []image.Point) []piece {
	site := b.plan.Site
	for i, p := range stretch {
		front := b.face(p)
		if i%3 == 0 {
			hung = append(hung, piece{sprite: site.Lamp, at: front.Min})
			b.lamps = append(b.lamps, front.Min.Add(image.Pt(tile/2, tile/2)))
		} else if b.pick(p, saltFixture)%4 > 0 {
			which := (len(hung) + b.pick(image.Point{}, saltFixture)%tile) % len(site.Fixtures)
			hung = append(hung, piece{sprite: site.Fixtures[which], at: front.Min, dim: 1})
		}
	}
	return hung
}

// drawFloor shades only a strip at the foot of each wall, so that no tile is dark.
func (b *Backdrop) drawFloor() {
	for p := range b.openTiles {
		square := area(p)
		b.canvas.Stamp(b.plan.Site.Floors[(p.X+p.Y)%2].Frame(b.pick(p, saltVariant)), square.Min)
		var shadow image.Rectangle
		if !b.open.At(grid.North.Step(p)) {
			shadow = paint.Box(square.Min.X, square.Min.Y, tile, 3)
			b.canvas.Tint(shadow, art.Dim(1))
			b.canvas.Tint(paint.Box(square.Min.X, square.Min.Y, tile, 1), art.Dim(2))
		}
		if !b.open.At(grid.West.Step(p)) {
			b.canvas.Tint(paint.Box(square.Min.X, square.Min.Y+shadow.Dy(), 2, tile-shadow.Dy()), art.Dim(1))
		}
	}
}

func (b *Backdrop) drawPillars() {
	for p := range b.openTiles {
		if b.isPillar(p) {
			pillar := b.plan.Site.Pillar.Frame(b.pick(p, saltVariant))
			b.canvas.Blit(pillar, area(p).Max.Sub(pillar.Size), paint.Style{})
		}
	}
}

// drawLamplight brightens the wall round each lamp, and the shadow at its foot.
func (b *Backdrop) drawLamplight() {
	for _, lamp := range b.lamps {
		below := paint.Around(lamp, tile)
		below.Min.Y = lamp.Y - tile/2
		b.canvas.Glow(below, lamp, 3*tile/4, art.Lamplit())
	}
}
