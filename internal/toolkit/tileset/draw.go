package tileset

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// MaxPixels is the largest picture, which holds the largest map at a pixel a tile.
const MaxPixels = dungeon.MaxSide * dungeon.MaxSide

// Fit returns the largest tile size, of 16, 8, 4, 2 and 1, at which a map takes no
// more than some pixels, or 0 if none does.
func Fit(tiles image.Point, pixels int) (side int) {
	for side = Side; side > 0 && tiles.X*tiles.Y > pixels/(side*side); {
		side /= 2
	}
	return side
}

// Draw returns a picture of a map at one of the sizes that [Fit] returns. Below 8
// pixels, where the art would be noise, tiles are plain colours.
func Draw(m *dungeon.Map, side int) *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: m.Terrain.Bounds().Max.Mul(side)}, slices.Clone(Sheet().Palette))
	if side < Side/2 {
		drawPlan(picture, m, side)
		return picture
	}
	sheet := Sheet()
	if side < Side {
		sheet = halfSheet()
	}
	stamp := func(id ID, p image.Point) {
		from, to := id.Cell().Mul(side), p.Mul(side)
		for y := range side {
			row := picture.Pix[picture.PixOffset(to.X, to.Y+y):]
			for x, index := range sheet.Pix[sheet.PixOffset(from.X, from.Y+y):][:side] {
				if index != Transparent {
					row[x] = index
				}
			}
		}
	}
	for p := range grid.Points(m.Terrain.Bounds()) {
		stamp(At(m.Terrain, p), p)
	}
	for _, object := range m.Objects {
		stamp(objectTile(object.Kind), object.At)
	}
	return picture
}

func drawPlan(picture *image.Paletted, m *dungeon.Map, side int) {
	terrain := [256]uint8{
		dungeon.Stone: shade('3', 6), dungeon.Wall: shade('c', 1), dungeon.Floor: shade('z', 0),
		dungeon.Door: shade('e', 0), dungeon.Ladder: shade('u', 0),
	}
	objects := [count]uint8{start: shade('i', 0), spawn: shade('r', 0), chute: shade('o', 0), otherObject: shade('m', 0)}
	fill := func(p image.Point, index uint8) {
		for y := range side {
			for x := range side {
				picture.Pix[(p.Y*side+y)*picture.Stride+p.X*side+x] = index
			}
		}
	}
	for p := range grid.Points(m.Terrain.Bounds()) {
		fill(p, terrain[m.Terrain.At(p)])
	}
	for _, object := range m.Objects {
		fill(object.At, objects[objectTile(object.Kind)])
	}
}

// halfSheet averages each square of four pixels.
var halfSheet = sync.OnceValue(func() *image.Paletted {
	full := Sheet()
	half := image.NewPaletted(image.Rectangle{Max: full.Rect.Max.Div(2)}, full.Palette)
	for p := range grid.Points(half.Rect) {
		var red, green, blue, solid uint32
		for q := range grid.Points(image.Rect(0, 0, 2, 2).Add(p.Mul(2))) {
			r, g, b, a := full.At(q.X, q.Y).RGBA()
			red, green, blue, solid = red+r, green+g, blue+b, solid+a/0xffff
		}
		if solid > 2 {
			half.Set(p.X, p.Y, color.RGBA64{uint16(red / solid), uint16(green / solid), uint16(blue / solid), 0xffff})
		}
	}
	return half
})
