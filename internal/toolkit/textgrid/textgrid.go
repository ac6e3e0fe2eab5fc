// Package textgrid reads the rows of a file that has one character a tile, as maps
// and stages do.
package textgrid

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format names a kind of file, and gives its limits.
type Format struct {
	Noun    string
	MaxSize image.Point
	MaxMiB  int
}

// Text is a file's rows, which may be ragged.
type Text struct {
	Rows      []string
	Width     int
	firstLine int
}

// Place gives a tile's line and column in the file.
func (t Text) Place(p image.Point) string {
	return fmt.Sprintf("line %d, column %d", t.firstLine+p.Y, p.X+1)
}

// Read takes UTF-8, or UTF-16 with a byte order mark, with any line ends and an
// optional version line. It drops blank lines at the end, and spaces at the end of
// a row.
func (f Format) Read(r io.Reader) (Text, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	data, err := io.ReadAll(io.LimitReader(decoded, int64(f.MaxMiB)<<20+1))
	if err != nil {
		return Text{}, err
	}
	if len(data) > f.MaxMiB<<20 {
		return Text{}, fmt.Errorf("the file is too large: the limit is %d MiB", f.MaxMiB)
	}
	all := strings.TrimRight(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), " \t\n")
	if all == "" {
		return Text{}, fmt.Errorf("the %s is empty", f.Noun)
	}
	// A version line and one row too many are enough to refuse the file.
	t := Text{Rows: strings.SplitN(all, "\n", f.MaxSize.Y+2), firstLine: 1}
	if strings.HasPrefix(strings.TrimSpace(t.Rows[0]), ";") {
		if err := f.checkVersion(t.Rows[0]); err != nil {
			return Text{}, fmt.Errorf("line 1: %w", err)
		}
		t.Rows, t.firstLine = t.Rows[1:], 2
	}
	if len(t.Rows) > f.MaxSize.Y {
		place := t.Place(image.Pt(0, f.MaxSize.Y))
		return Text{}, fmt.Errorf("%s: the %s is too tall: the limit is %d rows", place, f.Noun, f.MaxSize.Y)
	}
	for y, row := range t.Rows {
		t.Rows[y] = strings.TrimRight(row, " \t")
		t.Width = max(t.Width, utf8.RuneCountInString(t.Rows[y]))
		if t.Width > f.MaxSize.X {
			place := t.Place(image.Pt(f.MaxSize.X, y))
			return Text{}, fmt.Errorf("%s: the %s is too wide: the limit is %d columns", place, f.Noun, f.MaxSize.X)
		}
	}
	return t, nil
}

func (f Format) checkVersion(line string) error {
	var version int
	words := strings.ToLower(strings.Trim(line, "; \t"))
	if _, err := fmt.Sscanf(words, "version %d\n", &version); err != nil || version < 1 {
		return errors.New(`a first line that starts with ; must be "; version 1"`)
	}
	if version > 1 {
		return fmt.Errorf("the %s is version %d, and this release reads only version 1", f.Noun, version)
	}
	return nil
}

// Unknown explains a character that is not among the known ones.
func (f Format) Unknown(glyph rune, known string) string {
	switch glyph {
	case '\t':
		return "unknown character: a tab has no fixed width, so use spaces"
	case 0, utf8.RuneError:
		return "unknown character: this is not UTF-8 text, or UTF-16 with a byte order mark"
	}
	return fmt.Sprintf("unknown character %+q: a %s may use space and %s", glyph, f.Noun, known)
}
