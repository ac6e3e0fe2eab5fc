// Package scenery draws the parts of a yard that play never changes: its floor, its walls, and
// the place that it stands in.
package scenery

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	tile = art.TileSize
	// reach is how many tiles of scenery there are past a yard's edge, before all is dark.
	reach = 10
	// movePeriod is how long each frame of moving scenery shows.
	movePeriod = 2 * paint.ShimmerPeriod
)

// Salts keep the choices made for one place independent.
const (
	saltVariant = iota
	saltFixture
	saltProp
	saltGap
	saltCount
)

// Plan is all that a yard's scenery depends on, but for which tiles are walls.
type Plan struct {
	Site *art.Site
	// Size is in tiles.
	Size image.Point
	// Seed shuffles the props and fixtures.
	Seed int
}

// Backdrop keeps a yard's picture for as long as the yard is the same. The zero one is ready.
type Backdrop struct {
	plan Plan
	// open says which tiles are ground, and not wall.
	open *grid.Grid[bool]

	// The canvas has tile 0,0 at inset.
	canvas paint.Canvas
	ground image.Rectangle // round all the open tiles
	lamps  []image.Point   // pixels
	// moving are the pieces that have frames, which are drawn anew each time.
	moving []piece
}

var inset = image.Pt(reach*tile, reach*tile)

// piece is a sprite at a place on the canvas.
type piece struct {
	sprite art.Sprite
	at     image.Point
	dim    int
}

func (p piece) area() image.Rectangle { return paint.Sized(p.at, p.sprite[0].Size) }

// Fit makes the backdrop that of a yard.
func (b *Backdrop) Fit(plan Plan, isOpen func(image.Point) bool) {
	same := plan == b.plan
	if !same {
		b.plan, b.open = plan, grid.New[bool](plan.Size.X, plan.Size.Y)
	}
	for p := range grid.Points(b.open.Bounds()) {
		open := isOpen(p)
		same = same && open == b.open.At(p)
		b.open.Set(p, open)
	}
	if !same {
		b.build()
	}
}

// Draw puts the backdrop on a canvas that has tile 0,0 at origin.
func (b *Backdrop) Draw(c *paint.Canvas, origin image.Point, clock time.Duration) {
	corner := origin.Sub(inset)
	c.Stamp(&art.Bitmap{Size: b.canvas.Size, Pix: b.canvas.Pix}, corner)
	for i, p := range b.moving {
		frame := p.sprite.Frame(paint.Periods(clock, movePeriod) + i)
		c.Blit(frame, corner.Add(p.at), paint.Style{Dim: p.dim})
	}
}

func (b *Backdrop) build() {
	b.canvas.Reset(b.plan.Size.Mul(tile).Add(inset.Mul(2)))
	b.lamps, b.moving, b.ground = b.lamps[:0], b.moving[:0], image.Rectangle{}
	for p := range b.openTiles {
		b.ground = b.ground.Union(area(p))
	}
	hung := b.hangings()
	b.drawBeyond()
	b.drawProps()
	b.drawWalls()
	b.drawFloor()
	b.drawLamplight()
	for _, p := range hung {
		b.place(p)
	}
	b.drawPillars()
}

// place draws a piece, now if it is still and else on each frame.
func (b *Backdrop) place(p piece) {
	if len(p.sprite) > 1 {
		b.moving = append(b.moving, p)
		return
	}
	b.canvas.Blit(p.sprite[0], p.at, paint.Style{Dim: p.dim})
}

func (b *Backdrop) pick(p image.Point, salt int) int {
	return paint.Noise(p.X, p.Y, b.plan.Seed*saltCount+salt)
}

// area returns where a tile is on the canvas.
func area(p image.Point) image.Rectangle {
	return paint.Sized(p.Mul(tile).Add(inset), image.Pt(tile, tile))
}

// isPillar reports whether a tile is a wall that has ground on all four sides.
func (b *Backdrop) isPillar(p image.Point) bool {
	for _, way := range grid.Directions() {
		if !b.open.At(way.Step(p)) {
			return false
		}
	}
	return !b.open.At(p)
}

// hasFloor reports whether floor is drawn on a tile, as it is under a pillar.
func (b *Backdrop) hasFloor(p image.Point) bool { return b.open.At(p) || b.isPillar(p) }

func (b *Backdrop) openTiles(yield func(image.Point) bool) {
	for p := range grid.Points(b.open.Bounds()) {
		if b.hasFloor(p) && !yield(p) {
			return
		}
	}
}
