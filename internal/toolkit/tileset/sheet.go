package tileset

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/binday-game/binday/dungeon"
)

var defaultColours = [...]uint32{
	dungeon.LookGround: 0x6b7a45, dungeon.LookPlants: 0x56a84f, dungeon.LookLiquid: 0x2f6fc0,
	dungeon.LookBlock: 0x7c8aa5, dungeon.LookDoor: 0xa8384a,
}

// Sheet returns a map's tileset image, which must not be changed.
func Sheet(m *dungeon.Map) *image.Paletted {
	sheet, _ := sheetAndPlain(m)
	return sheet
}

// sheetAndPlain also returns the index of each kind of terrain's plain colour.
func sheetAndPlain(m *dungeon.Map) (sheet *image.Paletted, plain [256]uint8) {
	plain = plainTerrain
	if len(m.TileKinds) == 0 {
		return builtInSheet(), plain
	}
	sheet = image.NewPaletted(image.Rectangle{Max: Size(m)}, nil)
	copy(sheet.Pix, builtInSheet().Pix)
	var kindTones [][dyeLevels]uint8
	sheet.Palette, kindTones = mixPalette(m.TileKinds)
	for i, kind := range m.TileKinds {
		first := firstOwn + ID(i)*tilesPerKind
		for id := range ID(tilesPerKind) {
			brush{sheet, (first + id).Bounds().Min}.own(kind, id/Columns, id%Columns)
		}
		pixels := sheet.Pix[sheet.PixOffset(0, first.Bounds().Min.Y):][:tilesPerKind*Side*Side]
		for j, index := range pixels {
			if index >= dye(0) && index < dye(levels) {
				pixels[j] = kindTones[i][min(index-dye(0), dyeLevels-1)]
			}
		}
		plain[first.Terrain()] = kindTones[i][1]
	}
	return sheet, plain
}

// mixPalette puts each kind's tones in the entries that the built-in tiles leave spare,
// and once those run out takes the nearest colours. A GIF needs the one palette, in
// which declaring another kind moves nothing.
func mixPalette(kinds []dungeon.TileKind) (color.Palette, [][dyeLevels]uint8) {
	mixed := slices.Clone(builtInSheet().Palette)
	spare := spareEntries()
	indexes := make([][dyeLevels]uint8, len(kinds))
	for i, kind := range kinds {
		for level, tone := range tonesOf(cmp.Or(kind.Colour, defaultColours[lookOf(kind)])) {
			if len(spare) == 0 {
				indexes[i][level] = uint8(1 + mixed[1:].Index(tone))
				continue
			}
			entry := spare[0]
			spare = spare[1:]
			if int(entry) == len(mixed) {
				mixed = append(mixed, nil)
			}
			mixed[entry], indexes[i][level] = tone, entry
		}
	}
	return mixed, indexes
}

func tonesOf(rgb uint32) (tones [dyeLevels]color.RGBA) {
	lit := func(channel uint8) uint8 { return uint8(min(0xff, int(channel)*9/8+28)) }
	base := opaque(rgb)
	tones[0], tones[1] = color.RGBA{lit(base.R), lit(base.G), lit(base.B), 0xff}, base
	for level := 2; level < dyeLevels; level++ {
		tones[level] = darker(tones[level-1])
	}
	return tones
}

// spareEntries lists in order the indexes that nothing is drawn with but a kind's tones.
var spareEntries = sync.OnceValue(func() (spare []uint8) {
	var used [256]bool
	drawn := slices.Concat(builtInSheet().Pix, builtInHalf().Pix, plainTerrain[:], plainObjects[:])
	for _, index := range append(drawn, bankRim, bankFace) {
		used[index] = true
	}
	for index, isUsed := range used {
		if !isUsed {
			spare = append(spare, uint8(index))
		}
	}
	return spare
})
