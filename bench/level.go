package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// level is a map with at least one query.
type level struct {
	name      string
	open      *grid.Mask
	queries   []query
	published bool // the queries have lengths
}

type query struct {
	from, to image.Point
	length   float64
}

// sample returns up to n evenly spaced queries. Scenario files are sorted by
// length, so this keeps their mix of short and long.
func (l level) sample(n int) []query {
	picked := make([]query, min(n, len(l.queries)))
	for i := range picked {
		picked[i] = l.queries[(2*i+1)*len(l.queries)/(2*len(picked))]
	}
	return picked
}

// loadLevels reads every map in a folder, or generates some if dir is empty.
func loadLevels(dir string) ([]level, error) {
	if dir == "" {
		return generateLevels(), nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var levels []level
	for _, entry := range entries {
		if name, isMap := strings.CutSuffix(entry.Name(), ".map"); isMap {
			l, err := readLevel(name, filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			levels = append(levels, l)
		}
	}
	if len(levels) == 0 {
		return nil, fmt.Errorf("no .map files in %s", dir)
	}
	return levels, nil
}

func readLevel(name, path string) (level, error) {
	l := level{name: name, published: true}
	text, err := os.ReadFile(path)
	if err != nil {
		return l, err
	}
	if l.open, err = parseMap(string(text)); err != nil {
		return l, fmt.Errorf("%s: %w", path, err)
	}
	if text, err = os.ReadFile(path + ".scen"); err != nil {
		return l, err
	}
	if l.queries, err = parseScenario(string(text), l.open); err != nil {
		return l, fmt.Errorf("%s.scen: %w", path, err)
	}
	return l, nil
}

func generateLevels() []level {
	var levels []level
	for _, size := range []image.Point{{80, 50}, {256, 256}} {
		suffix := fmt.Sprintf("-%dx%d", size.X, size.Y)
		levels = append(levels,
			withQueries("rooms"+suffix, must(dungeon.Rooms(dungeon.RoomsOptions{Width: size.X, Height: size.Y, Seed: 1}))),
			withQueries("walker"+suffix, must(dungeon.Walker(dungeon.WalkerOptions{Width: size.X, Height: size.Y, Seed: 1}))))
	}
	return levels
}

func withQueries(name string, m *dungeon.Map) level {
	l := level{name: name, open: m.Terrain.Mask(dungeon.Tile.Passable), queries: make([]query, 320)}
	closed := func(p image.Point) bool { return !l.open.At(p) }
	tiles := slices.DeleteFunc(slices.Collect(grid.Points(l.open.Bounds())), closed)
	random := rand.New(rand.NewPCG(1, 0))
	for i := range l.queries {
		l.queries[i] = query{from: tiles[random.IntN(len(tiles))], to: tiles[random.IntN(len(tiles))]}
	}
	return l
}
