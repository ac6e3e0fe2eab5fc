package mapfile

import (
	"errors"
	"fmt"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// WriteText writes a map as version 1 text, every row at full width. Rooms are
// not kept, and reading it back drops any margin of stone at the right and the
// bottom. If the map has no start, or the format cannot hold an object, because it has no glyph, has
// properties, or is not alone on a floor tile, WriteText writes nothing and
// returns an error.
func WriteText(w io.Writer, m *dungeon.Map, options TextOptions) error {
	legend, err := options.Legend.complete()
	if err != nil {
		return err
	}
	if _, found := m.Start(); !found {
		return errors.New("the map has no start, which a text map needs")
	}
	glyphs := map[string]byte{}
	for _, glyph := range legend.glyphs() {
		glyphs[legend[glyph]] = byte(glyph)
	}
	bounds := m.Terrain.Bounds()
	stride := bounds.Dx() + 1
	text := make([]byte, 0, stride*bounds.Dy())
	for p := range grid.Points(bounds) {
		text = append(text, byte(Glyph(m.Terrain.At(p))))
		if p.X == bounds.Max.X-1 {
			text = append(text, '\n')
		}
	}
	for _, object := range m.Objects {
		glyph, known := glyphs[object.Kind]
		at := object.At.Y*stride + object.At.X
		switch {
		case !known:
			return fmt.Errorf("%q at %v has no glyph in the legend", object.Kind, object.At)
		case len(object.Properties) > 0:
			return fmt.Errorf("%q at %v has properties, which a text map cannot hold", object.Kind, object.At)
		case !object.At.In(bounds) || text[at] != tileGlyphs[dungeon.Floor]:
			return fmt.Errorf("%q at %v is not alone on a floor tile", object.Kind, object.At)
		}
		text[at] = glyph
	}
	_, err = w.Write(text)
	return err
}
