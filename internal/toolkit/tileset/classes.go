package tileset

import (
	"image"
	"image/draw"
	"iter"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// Markers yields the tiles of the kinds of object that any map may have.
func Markers() iter.Seq2[ID, string] {
	return func(yield func(ID, string) bool) {
		for _, kind := range []string{dungeon.KindStart, dungeon.KindSpawn, dungeon.KindChute} {
			if !yield(objectTile(kind), kind) {
				return
			}
		}
	}
}

// FirstClass returns the tile after all of a map's terrain, where a game's objects begin.
func FirstClass(m *dungeon.Map) ID { return firstOwn + ID(len(m.TileKinds))*tilesPerKind }

// SizeWith is [Size] for a sheet with some classes of object.
func SizeWith(m *dungeon.Map, classes int) image.Point {
	rows := (classes + Columns - 1) / Columns
	return Size(m).Add(image.Pt(0, rows*Side))
}

// SheetWith returns a map's sheet with a tile for each picture, or for a nil one, with
// the tile for any object.
func SheetWith(m *dungeon.Map, pictures []image.Image) *image.NRGBA {
	terrain := Sheet(m)
	sheet := image.NewNRGBA(image.Rectangle{Max: SizeWith(m, len(pictures))})
	draw.Draw(sheet, terrain.Rect, terrain, image.Point{}, draw.Src)
	for i, picture := range pictures {
		if picture == nil {
			picture = terrain.SubImage(otherObject.Bounds())
		}
		fit(sheet, (FirstClass(m) + ID(i)).Bounds(), picture)
	}
	return sheet
}

// fit draws a picture in the middle of a tile, and shrinks a larger one without blurring it.
func fit(sheet *image.NRGBA, tile image.Rectangle, picture image.Image) {
	from := picture.Bounds()
	longest := max(Side, from.Dx(), from.Dy())
	size := image.Pt(max(1, from.Dx()*Side/longest), max(1, from.Dy()*Side/longest))
	corner := tile.Min.Add(tile.Size().Sub(size).Div(2))
	for p := range grid.Points(image.Rectangle{Max: size}) {
		source := from.Min.Add(p.Mul(longest).Add(image.Pt(longest/2, longest/2)).Div(Side))
		sheet.Set(corner.X+p.X, corner.Y+p.Y, picture.At(source.X, source.Y))
	}
}
