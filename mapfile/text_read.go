package mapfile

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
)

// maxTextMiB holds the largest map with CRLF line ends, and some to spare.
const maxTextMiB = 17

// ReadText reads a map, which must have exactly one start. Objects come in
// reading order. An error gives the line and column where there is one.
//
// The text is UTF-8, or UTF-16 with a byte order mark, with any line ends.
// Blank lines at the end and spaces at the end of a row are ignored. Reading
// stops with an error past 17 MiB, or past the options' MaxSide.
func ReadText(r io.Reader, options TextOptions) (*dungeon.Map, error) {
	legend, err := options.Legend.complete()
	if err != nil {
		return nil, err
	}
	maxSide, err := sideLimit(options.MaxSide)
	if err != nil {
		return nil, err
	}
	format := textgrid.Format{Noun: "map", MaxSize: image.Pt(maxSide, maxSide), MaxMiB: maxTextMiB}
	text, err := format.Read(r)
	if err != nil {
		return nil, err
	}
	m, err := parseRows(text, format, legend)
	if err != nil {
		return nil, err
	}
	if _, ok := m.Start(); !ok {
		return nil, errors.New("the map has no start: put @ on one floor tile")
	}
	return m, nil
}

func parseRows(text textgrid.Text, format textgrid.Format, legend Legend) (*dungeon.Map, error) {
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](text.Width, len(text.Rows))}
	for y, row := range text.Rows {
		// Every known glyph is one byte, so x is the column up to the first error.
		for x, glyph := range row {
			p := image.Pt(x, y)
			if tile := strings.IndexRune(tileGlyphs, glyph); tile >= 0 {
				m.Terrain.Set(p, dungeon.Tile(tile))
				continue
			}
			kind, known := legend[glyph]
			if !known {
				return nil, fmt.Errorf("%s: %s", text.Place(p), format.Unknown(glyph, tileGlyphs[1:]+string(legend.glyphs())))
			}
			if kind == dungeon.KindStart {
				if first, ok := m.Start(); ok {
					return nil, fmt.Errorf("%s: a second start (@); the first is at %s", text.Place(p), text.Place(first))
				}
			}
			m.Terrain.Set(p, dungeon.Floor)
			m.Objects = append(m.Objects, dungeon.Object{Kind: kind, At: p})
		}
	}
	return m, nil
}
