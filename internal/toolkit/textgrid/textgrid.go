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

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// ObjectGlyphs are those that a text map leaves to a game. Spare ones are given out in this order.
const ObjectGlyphs = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%!$&"

// Format names a kind of file, and gives its limits.
type Format struct {
	Noun    string
	MaxSize image.Point
	MaxMiB  int
	// MaxNotes is how many lines that start with ; may follow "; version 2". A format
	// that allows none has only version 1.
	MaxNotes int
}

// Text is a file's rows, which may be ragged.
type Text struct {
	Rows      []string
	Width     int
	Notes     []Note
	firstLine int
}

// Note is a line of a file's heading, without its semicolon and outer spaces.
type Note struct {
	Line int
	Text string
}

// Place gives a tile's line and column in the file.
func (t Text) Place(p image.Point) string {
	return fmt.Sprintf("line %d, column %d", t.firstLine+p.Y, p.X+1)
}

// Read takes UTF-8, or UTF-16 with a byte order mark, with any line ends and an
// optional heading. It drops blank lines at the end, and spaces at the end of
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
	t := Text{firstLine: 1}
	body, err := f.readHeading(&t, all)
	if err != nil {
		return Text{}, err
	}
	if body != "" {
		// One row too many is enough to refuse the file.
		t.Rows = strings.SplitN(body, "\n", f.MaxSize.Y+1)
	}
	if len(t.Rows) > f.MaxSize.Y {
		line := t.firstLine + f.MaxSize.Y
		return Text{}, fmt.Errorf("line %d: the %s is too tall: the limit is %d rows", line, f.Noun, f.MaxSize.Y)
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

// readHeading takes the version line and the notes, and returns the rest.
func (f Format) readHeading(t *Text, all string) (body string, err error) {
	first, body, _ := strings.Cut(all, "\n")
	if !strings.HasPrefix(strings.TrimSpace(first), ";") {
		return all, nil
	}
	version, err := f.version(first)
	if err != nil {
		return "", fmt.Errorf("line 1: %w", err)
	}
	t.firstLine++
	for version > 1 {
		// Blank lines are rows, unless a note follows them.
		rest, isNote := strings.CutPrefix(strings.TrimLeft(body, " \t\n"), ";")
		if !isNote {
			break
		}
		t.firstLine += strings.Count(body[:len(body)-len(rest)], "\n")
		if len(t.Notes) == f.MaxNotes {
			return "", fmt.Errorf("line %d: the heading is too long: the limit is %d lines", t.firstLine, f.MaxNotes)
		}
		var note string
		note, body, _ = strings.Cut(rest, "\n")
		t.Notes = append(t.Notes, Note{t.firstLine, strings.TrimSpace(note)})
		t.firstLine++
	}
	return body, nil
}

func (f Format) version(line string) (version int, err error) {
	newest, lines, known := 1, `"; version 1"`, "version 1"
	if f.MaxNotes > 0 {
		newest, lines, known = 2, `"; version 1" or "; version 2"`, "versions 1 and 2"
	}
	words := strings.ToLower(strings.Trim(line, "; \t"))
	if _, err := fmt.Sscanf(words, "version %d\n", &version); err != nil || version < 1 {
		if lookalike, found := pasted.In(line); found && strings.Contains(words, "version") {
			return 0, errors.New("it has " + lookalike.Advice())
		}
		return 0, errors.New("a first line that starts with ; must be " + lines + ", with no quotes")
	}
	if version > newest {
		return 0, fmt.Errorf("the %s is version %d, and this release reads only %s", f.Noun, version, known)
	}
	return version, nil
}

// Unknown explains a character that is not among the known ones.
func (f Format) Unknown(glyph rune, known string) string {
	switch glyph {
	case '\t':
		return "unknown character: a tab has no fixed width, so use spaces"
	case 0, utf8.RuneError:
		return "unknown character: this is not UTF-8 text, or UTF-16 with a byte order mark"
	}
	choice := fmt.Sprintf("a %s may use space and %s", f.Noun, known)
	lookalike, is := pasted.Of(glyph)
	switch {
	case !is:
		return fmt.Sprintf("unknown character %+q: %s", glyph, choice)
	case strings.Trim(lookalike.Plain, known+" \n") != "":
		return fmt.Sprintf("unknown character, %s: %s", lookalike, choice)
	}
	return "unknown character, " + lookalike.Advice()
}
