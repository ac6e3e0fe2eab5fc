package main

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
)

type line struct {
	number int
	text   string
}

// splitLines drops blank lines, and space at either end of the others.
func splitLines(text string) []line {
	var lines []line
	for i, raw := range strings.Split(text, "\n") {
		if trimmed := strings.TrimSpace(raw); trimmed != "" {
			lines = append(lines, line{i + 1, trimmed})
		}
	}
	return lines
}

// parseMap reads a Moving AI map: four header lines, then the rows.
func parseMap(text string) (*grid.Mask, error) {
	lines := splitLines(text)
	if len(lines) < 4 || lines[0].text != "type octile" || lines[3].text != "map" {
		return nil, errors.New(`want four header lines: "type octile", "height N", "width N" and "map"`)
	}
	height, heightErr := parseSide(lines[1], "height")
	width, widthErr := parseSide(lines[2], "width")
	if err := errors.Join(heightErr, widthErr); err != nil {
		return nil, err
	}
	if width > grid.MaxTiles/height {
		return nil, fmt.Errorf("size %dx%d is past %d tiles", width, height, grid.MaxTiles)
	}
	rows := lines[4:]
	if len(rows) != height {
		return nil, fmt.Errorf("%d rows, but the height is %d", len(rows), height)
	}
	open := grid.NewMask(width, height)
	for y, row := range rows {
		for x, tile := range row.text {
			if !strings.ContainsRune(".G@OT", tile) {
				return nil, fmt.Errorf("line %d: tile %q is none of . G @ O T", row.number, tile)
			}
			open.Set(image.Pt(x, y), tile == '.' || tile == 'G')
		}
		if len(row.text) != width {
			return nil, fmt.Errorf("line %d: %d tiles, but the width is %d", row.number, len(row.text), width)
		}
	}
	return open, nil
}

func parseSide(l line, key string) (int, error) {
	value, found := strings.CutPrefix(l.text, key)
	side, err := strconv.Atoi(strings.TrimSpace(value))
	if !found || err != nil || side < 1 {
		return 0, fmt.Errorf("line %d: want %s and a positive number, not %q", l.number, key, l.text)
	}
	return side, nil
}

// parseScenario reads the queries of a Moving AI scenario for a map.
func parseScenario(text string, open *grid.Mask) ([]query, error) {
	lines := splitLines(text)
	if len(lines) < 2 || !strings.HasPrefix(lines[0].text, "version ") {
		return nil, errors.New("want a version line and at least one query")
	}
	var queries []query
	for _, l := range lines[1:] {
		q, err := parseQuery(strings.Fields(l.text), open)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", l.number, err)
		}
		queries = append(queries, q)
	}
	return queries, nil
}

func parseQuery(fields []string, open *grid.Mask) (query, error) {
	if len(fields) < 9 {
		const wanted = "bucket, map, width, height, start x and y, goal x and y, length"
		return query{}, fmt.Errorf("%d fields, want 9: %s", len(fields), wanted)
	}
	fields = fields[len(fields)-7:] // the map's name may hold spaces
	var n [6]int
	for i := range n {
		var err error
		if n[i], err = strconv.Atoi(fields[i]); err != nil {
			return query{}, fmt.Errorf("%q is not a whole number", fields[i])
		}
	}
	length, err := strconv.ParseFloat(fields[6], 64)
	q := query{image.Pt(n[2], n[3]), image.Pt(n[4], n[5]), length}
	switch size := open.Bounds().Size(); {
	case err != nil || length < 0 || math.IsNaN(length) || math.IsInf(length, 0):
		return q, fmt.Errorf("%q is not a length", fields[6])
	case size != image.Pt(n[0], n[1]):
		return q, fmt.Errorf("size %dx%d, but the map is %dx%d", n[0], n[1], size.X, size.Y)
	case !open.At(q.from) || !open.At(q.to):
		return q, fmt.Errorf("%v or %v is blocked or off the map", q.from, q.to)
	}
	return q, nil
}
