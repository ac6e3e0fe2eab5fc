package scenery

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	// level is one level of light, in the steps that darkness is measured in.
	level = paint.DitherSteps
	// cell is the side of the squares by which props are packed.
	cell = 4
	// propReach is how far from the ground a prop may start.
	propReach = 6 * tile
)

func darken(shade art.Shade, dark int, pixel image.Point) art.Shade {
	return shade.Dim((dark + paint.Dither(pixel.X, pixel.Y)) / level)
}

func (b *Backdrop) fromLamp(pixel image.Point) int {
	nearest := reach * tile
	for _, lamp := range b.lamps {
		nearest = min(nearest, paint.Distance(pixel, lamp))
	}
	return nearest
}

func (b *Backdrop) fromGround(pixel image.Point) int {
	return paint.Distance(pixel, paint.Clamp(pixel, b.ground))
}

// darkness grows with the distance from the yard, until all is black where the canvas ends.
func (b *Backdrop) darkness(pixel image.Point) int {
	return level/2 + b.fromGround(pixel)*art.Darkest*level/(reach*tile)
}

func (b *Backdrop) drawBeyond() {
	for p := range grid.Points(b.open.Bounds().Inset(-reach)) {
		b.canvas.Stamp(b.plan.Site.Beyond.Frame(b.pick(p, saltVariant)), area(p).Min)
	}
	for c := range grid.Points(cellsOf(b.canvas.Bounds())) {
		square := paint.Sized(c.Mul(cell), image.Pt(cell, cell))
		dark := b.darkness(square.Min)
		for y := square.Min.Y; y < square.Max.Y; y++ {
			row := b.canvas.Row(square, y)
			for x, shade := range row {
				row[x] = darken(shade, dark, image.Pt(x, y))
			}
		}
	}
}

// cellsOf returns the cells that an area touches.
func cellsOf(pixels image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: pixels.Min.Div(cell), Max: pixels.Max.Add(image.Pt(cell-1, cell-1)).Div(cell)}
}

// drawProps packs them from the walls outwards, ever more thinly. None overlaps another or a
// wall, so one that moves can be drawn over the rest.
func (b *Backdrop) drawProps() {
	cells := cellsOf(b.canvas.Bounds())
	taken := grid.New[bool](cells.Dx(), cells.Dy())
	take := func(pixels image.Rectangle) {
		for c := range grid.Points(cellsOf(pixels).Intersect(cells)) {
			taken.Set(c, true)
		}
	}
	for p := range grid.Points(b.open.Bounds()) {
		if b.hasFloor(p) {
			take(b.room(p).Inset(-thickness))
		} else if b.isPartition(p) {
			take(area(p))
		}
	}
	props, last := b.plan.Site.Props, 0
	for _, c := range b.cellsOutwards() {
		if taken.At(c) {
			continue
		}
		which := (last + 1 + b.pick(c, saltProp)%(len(props)-1)) % len(props)
		prop := b.awayFromYard(props[which], c)
		if anyIn(taken, cellsOf(prop.area())) {
			continue
		}
		last = which
		take(prop.area().Inset(-b.pick(c, saltGap) % (1 + b.fromGround(c.Mul(cell))/3)))
		b.drawProp(prop)
	}
}

func anyIn(taken *grid.Grid[bool], cells image.Rectangle) bool {
	for c := range grid.Points(cells) {
		if taken.At(c) {
			return true
		}
	}
	return false
}

// cellsOutwards lists the cells at which a prop may start, nearest to the yard first.
func (b *Backdrop) cellsOutwards() []image.Point {
	var rings [propReach / cell][]image.Point
	for c := range grid.Points(cellsOf(b.ground.Inset(-propReach))) {
		if ring := b.fromGround(c.Mul(cell)) / cell; ring < len(rings) {
			rings[ring] = append(rings[ring], c)
		}
	}
	return slices.Concat(rings[:]...)
}

// awayFromYard places a sprite so that a cell is its corner nearest to the yard.
func (b *Backdrop) awayFromYard(sprite art.Sprite, c image.Point) piece {
	at, size := c.Mul(cell), sprite[0].Size
	if at.X < b.ground.Min.X {
		at.X += cell - size.X
	}
	if at.Y < b.ground.Min.Y-tile {
		at.Y += cell - size.Y
	}
	return piece{sprite: sprite, at: at, dim: (b.darkness(at.Add(size.Div(2))) + level/2) / level}
}

func (b *Backdrop) drawProp(prop piece) {
	foot := prop.area()
	foot.Min.Y = foot.Max.Y - 3
	b.canvas.Tint(foot.Add(image.Pt(0, 1)), art.Dim(3))
	b.place(prop)
}
