package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// WriteText writes a map as text, every row at full width: version 1, or version 2
// if it has TileKinds. Rooms are not kept, and reading it back drops any margin of
// stone at the right and the bottom.
//
// It refuses a map with no start, and an object that has no glyph, has properties,
// or is not alone on a floor tile. It refuses version 2 past 17 MiB, which wide
// characters can reach on the largest maps. A map with several starts is written
// whole: [ReadVault] reads it back, while [ReadText] insists on one.
func WriteText(w io.Writer, m *dungeon.Map, options TextOptions) error {
	if err := m.CheckTerrain(); err != nil {
		return err
	}
	if _, found := m.Start(); !found {
		return errors.New("the map has no start, which a text map needs")
	}
	return writeText(w, m, options)
}

// WriteVault is [WriteText] for a map that needs no start.
func WriteVault(w io.Writer, m *dungeon.Map, options TextOptions) error {
	if err := checkTerrain(m); err != nil {
		return err
	}
	return writeText(w, m, options)
}

func writeText(w io.Writer, m *dungeon.Map, options TextOptions) error {
	legend, err := options.Legend.complete()
	if err != nil {
		return err
	}
	if err := legend.checkApart(m.TileKinds...); err != nil {
		return err
	}
	objects, err := objectGlyphs(m, legend)
	if err != nil {
		return err
	}
	bounds, tiles := m.Terrain.Bounds(), glyphsOf(m)
	text := slices.Grow(textHeading(m.TileKinds), (bounds.Dx()+1)*bounds.Dy())
	for p := range grid.Points(bounds) {
		text = utf8.AppendRune(text, cmp.Or(rune(objects.At(p)), tiles[m.Terrain.At(p)]))
		if p.X == bounds.Max.X-1 {
			text = append(text, '\n')
		}
	}
	if len(m.TileKinds) > 0 && len(text) > maxTextMiB<<20 {
		return fmt.Errorf("the map is too large for text: the limit is %d MiB", maxTextMiB)
	}
	_, err = w.Write(text)
	return err
}

// objectGlyphs returns the glyph of the object on each tile, or 0.
func objectGlyphs(m *dungeon.Map, legend Legend) (*grid.Grid[byte], error) {
	glyphs := map[string]byte{}
	for _, glyph := range legend.glyphs() {
		glyphs[legend[glyph]] = byte(glyph)
	}
	placed := grid.New[byte](m.Terrain.Bounds().Dx(), m.Terrain.Bounds().Dy())
	for _, object := range m.Objects {
		glyph, known := glyphs[object.Kind]
		switch {
		case !known:
			return nil, fmt.Errorf("%q at %v has no glyph in the legend", object.Kind, object.At)
		case len(object.Properties) > 0:
			return nil, fmt.Errorf("%q at %v has properties, which a text map cannot hold", object.Kind, object.At)
		case m.Terrain.At(object.At) != dungeon.Floor || placed.At(object.At) != 0:
			return nil, fmt.Errorf("%q at %v is not alone on a floor tile", object.Kind, object.At)
		}
		placed.Set(object.At, glyph)
	}
	return placed, nil
}
