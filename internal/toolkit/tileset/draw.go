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
	sheet, plain := sheetAndPlain(m)
	picture := image.NewPaletted(image.Rectangle{Max: m.Terrain.Bounds().Max.Mul(side)}, slices.Clone(sheet.Palette))
	if side < Side/2 {
		drawPlan(picture, m, plain, side)
		return picture
	}
	if side < Side {
		sheet = halved(sheet)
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
		stamp(At(m, p), p)
	}
	for _, object := range m.Objects {
		stamp(objectTile(object.Kind), object.At)
	}
	return picture
}

// The plain colours of built-in tiles and of objects.
var (
	plainTerrain = [256]uint8{
		dungeon.Stone: shade('3', 6), dungeon.Wall: shade('c', 1), dungeon.Floor: shade('z', 0),
		dungeon.Door: shade('e', 0), dungeon.Ladder: shade('u', 0),
	}
	plainObjects = [count]uint8{
		start: shade('i', 0), spawn: shade('r', 0), chute: shade('o', 0), otherObject: shade('m', 0),
		keyObject: shade('y', 0), lockObject: shade('w', 0),
	}
)

func drawPlan(picture *image.Paletted, m *dungeon.Map, terrain [256]uint8, side int) {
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
		fill(object.At, plainObjects[objectTile(object.Kind)])
	}
}

var builtInHalf = sync.OnceValue(func() *image.Paletted {
	half := image.NewPaletted(image.Rectangle{Max: builtInSheet().Rect.Max.Div(2)}, builtInSheet().Palette)
	shrink(half, builtInSheet(), half.Rect)
	return half
})

// halved returns a map's sheet at half its size. Built-in tiles look the same in all.
func halved(full *image.Paletted) *image.Paletted {
	half := image.NewPaletted(image.Rectangle{Max: full.Rect.Max.Div(2)}, full.Palette)
	copy(half.Pix, builtInHalf().Pix)
	shrink(half, full, image.Rect(0, builtInHalf().Rect.Dy(), half.Rect.Dx(), half.Rect.Dy()))
	return half
}

// shrink fills an area of half, by averaging each square of four pixels of full.
func shrink(half, full *image.Paletted, area image.Rectangle) {
	averages := map[[4]uint8]uint8{}
	for p := range grid.Points(area) {
		upper := full.Pix[full.PixOffset(2*p.X, 2*p.Y):]
		square := [4]uint8{upper[0], upper[1], upper[full.Stride], upper[full.Stride+1]}
		index, known := averages[square]
		if !known {
			index = average(full.Palette, square)
			averages[square] = index
		}
		half.SetColorIndex(p.X, p.Y, index)
	}
}

func average(palette color.Palette, square [4]uint8) uint8 {
	var red, green, blue, solid uint32
	for _, index := range square {
		r, g, b, a := palette[index].RGBA()
		red, green, blue, solid = red+r, green+g, blue+b, solid+a/0xffff
	}
	if solid <= 2 {
		return Transparent
	}
	return uint8(palette.Index(color.RGBA64{uint16(red / solid), uint16(green / solid), uint16(blue / solid), 0xffff}))
}
