package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"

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
	m, err := readText(r, options, nil, true)
	if err != nil {
		return nil, err
	}
	if _, ok := m.Start(); !ok {
		return nil, errors.New("the map has no start: put @ on one floor tile")
	}
	return m, nil
}

// ReadVault is [ReadText] for a map with any number of starts, such as a piece for
// [dungeon.Map.Stamp] that has none.
//
// The file may use the given kinds of terrain without declaring them. They come
// first in the map's TileKinds, and prevail over the file's kinds of the same names.
func ReadVault(r io.Reader, options TextOptions, kinds ...dungeon.TileKind) (*dungeon.Map, error) {
	m, err := readText(r, options, kinds, false)
	if err != nil {
		return nil, err
	}
	if m.Terrain.Bounds().Empty() {
		return nil, errors.New("the map is empty")
	}
	return m, nil
}

func readText(r io.Reader, options TextOptions, kinds []dungeon.TileKind, oneStart bool) (*dungeon.Map, error) {
	legend, err := options.Legend.complete()
	if err != nil {
		return nil, err
	}
	maxSide, err := sideLimit(options.MaxSide)
	if err != nil {
		return nil, err
	}
	format := textgrid.Format{Noun: "map", MaxSize: image.Pt(maxSide, maxSide), MaxMiB: maxTextMiB, MaxNotes: maxNotes}
	reader := textReader{format: format, legend: legend, tiles: alphabet{}, level: &dungeon.Map{}, oneStart: oneStart}
	if err := reader.adopt(kinds); err != nil {
		return nil, err
	}
	text, err := format.Read(r)
	if err != nil {
		return nil, err
	}
	if err := reader.declare(text.Notes); err != nil {
		return nil, err
	}
	if err := reader.parseRows(text); err != nil {
		return nil, err
	}
	return reader.level, nil
}

// textReader holds a map as it is read, and what its characters mean.
type textReader struct {
	oneStart bool // a second is refused
	format   textgrid.Format
	legend   Legend
	tiles    alphabet
	level    *dungeon.Map
}

// adopt takes the kinds that the game gives.
func (r textReader) adopt(kinds []dungeon.TileKind) error {
	for i, kind := range kinds {
		if err := r.tiles.declare(r.level, kind); err != nil {
			return fmt.Errorf("kinds[%d]: %w", i, err)
		}
	}
	return r.legend.checkApart(kinds...)
}

// declare takes the kinds in the file's heading. They must make sense by themselves,
// and are then merged with the game's by name.
func (r textReader) declare(notes []textgrid.Note) error {
	alone := &dungeon.Map{}
	declareOne := func(note string) error {
		kind, err := parseTileNote(note)
		if err != nil {
			return err
		}
		if err := cmp.Or(alphabet{}.declare(alone, kind), r.legend.checkApart(kind)); err != nil {
			return err
		}
		r.tiles[kind.Glyph], err = r.level.Declare(kind)
		return err
	}
	for _, note := range notes {
		if err := declareOne(note.Text); err != nil {
			return fmt.Errorf("line %d: %w", note.Line, blameLookalike(note.Text, err))
		}
	}
	return nil
}

func (r textReader) parseRows(text textgrid.Text) error {
	r.level.Terrain = grid.New[dungeon.Tile](text.Width, len(text.Rows))
	for y, row := range text.Rows {
		p := image.Pt(0, y)
		for _, glyph := range row {
			tile, isTerrain := r.tiles.tile(glyph)
			if !isTerrain {
				if err := r.addObject(text, glyph, p); err != nil {
					return fmt.Errorf("%s: %w", text.Place(p), err)
				}
				tile = dungeon.Floor
			}
			r.level.Terrain.Set(p, tile)
			p.X++
		}
	}
	return nil
}

func (r textReader) addObject(text textgrid.Text, glyph rune, p image.Point) error {
	kind, known := r.legend[glyph]
	switch {
	case glyph == ';':
		return errors.New(`unknown character ';': "; tile" lines go between "; version 2" and the first row`)
	case !known:
		return errors.New(r.format.Unknown(glyph, r.tiles.visible()+string(r.legend.glyphs())))
	case kind == dungeon.KindStart && r.oneStart:
		first, second := r.level.Start()
		if second {
			return fmt.Errorf("a second start (@); the first is at %s", text.Place(first))
		}
	}
	r.level.Objects = append(r.level.Objects, dungeon.Object{Kind: kind, At: p})
	return nil
}
