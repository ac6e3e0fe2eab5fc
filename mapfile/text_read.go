package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// maxTextBytes holds the largest map with CRLF line ends, and some to spare.
const maxTextBytes = 17 << 20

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
	maxSide := cmp.Or(options.MaxSide, dungeon.MaxSide)
	if maxSide < 0 || maxSide > dungeon.MaxSide {
		return nil, fmt.Errorf("MaxSide is %d, and must be from 1 to %d", maxSide, dungeon.MaxSide)
	}
	rows, err := readLines(r)
	if err != nil {
		return nil, err
	}
	firstLine := 1
	if strings.HasPrefix(strings.TrimSpace(rows[0]), ";") {
		if err := checkVersion(rows[0]); err != nil {
			return nil, fmt.Errorf("line 1: %w", err)
		}
		rows, firstLine = rows[1:], 2
	}
	m, err := parseRows(rows, firstLine, maxSide, legend)
	if err != nil {
		return nil, err
	}
	if _, ok := m.Start(); !ok {
		return nil, errors.New("the map has no start: put @ on one floor tile")
	}
	return m, nil
}

// readLines returns at least one line.
func readLines(r io.Reader) ([]string, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	data, err := io.ReadAll(io.LimitReader(decoded, maxTextBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxTextBytes {
		return nil, fmt.Errorf("the file is too large: the limit is %d MiB", maxTextBytes>>20)
	}
	text := strings.TrimRight(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), " \t\n")
	if text == "" {
		return nil, errors.New("the map is empty")
	}
	// A version line and one row too many are enough to refuse the map.
	lines := strings.SplitN(text, "\n", dungeon.MaxSide+2)
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	return lines, nil
}

func checkVersion(line string) error {
	var version int
	if _, err := fmt.Sscanf(strings.ToLower(strings.TrimLeft(line, "; \t")), "version %d\n", &version); err != nil || version < 1 {
		return errors.New(`a first line that starts with ; must be "; version 1"`)
	}
	if version > 1 {
		return fmt.Errorf("the map is version %d, and this release reads only version 1", version)
	}
	return nil
}

func parseRows(rows []string, firstLine, maxSide int, legend Legend) (*dungeon.Map, error) {
	if len(rows) > maxSide {
		return nil, fmt.Errorf("line %d: the map is too tall: the limit is %d rows", firstLine+maxSide, maxSide)
	}
	width := 0
	for y, row := range rows {
		if width = max(width, utf8.RuneCountInString(row)); width > maxSide {
			return nil, fmt.Errorf("line %d: the map is too wide: the limit is %d columns", firstLine+y, maxSide)
		}
	}
	place := func(p image.Point) string { return fmt.Sprintf("line %d, column %d", firstLine+p.Y, p.X+1) }
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](width, len(rows))}
	for y, row := range rows {
		// Every known glyph is one byte, so x is the column up to the first error.
		for x, glyph := range row {
			p := image.Pt(x, y)
			if tile := strings.IndexRune(tileGlyphs, glyph); tile >= 0 {
				m.Terrain.Set(p, dungeon.Tile(tile))
				continue
			}
			kind, known := legend[glyph]
			if !known {
				return nil, fmt.Errorf("%s: %s", place(p), explainUnknown(glyph, legend))
			}
			if kind == dungeon.KindStart {
				if first, ok := m.Start(); ok {
					return nil, fmt.Errorf("%s: a second start (@); the first is at %s", place(p), place(first))
				}
			}
			m.Terrain.Set(p, dungeon.Floor)
			m.Objects = append(m.Objects, dungeon.Object{Kind: kind, At: p})
		}
	}
	return m, nil
}

func explainUnknown(glyph rune, legend Legend) string {
	switch glyph {
	case '\t':
		return "unknown character: a tab has no fixed width, so use spaces"
	case 0, utf8.RuneError:
		return "unknown character: this is not UTF-8 text, or UTF-16 with a byte order mark"
	}
	return fmt.Sprintf("unknown character %+q: a map may use space and %s%s", glyph, tileGlyphs[1:], string(legend.glyphs()))
}
