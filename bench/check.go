package main

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

// tolerance allows for the rounding of published lengths.
const tolerance = 0.011

// check compares our answers with every published length, and with gruid's on
// the queries that are timed. It returns a summary, or the first difference.
func check(levels []level, e effort) (string, error) {
	var published, paths, fields int
	for _, l := range levels {
		ends, sources := l.sample(e.queries), l.sample(e.queries/8)
		if err := cmp.Or(checkPublished(l), checkFourWay(l, ends), checkDistances(l, sources)); err != nil {
			return "", fmt.Errorf("%s: %w", l.name, err)
		}
		if l.published {
			published += len(l.queries)
		}
		paths += len(ends)
		fields += len(sources)
	}
	const summary = "Matched %d published lengths, and gruid on %d four-way paths and %d distance maps.\n"
	return fmt.Sprintf(summary, published, paths, fields), nil
}

func checkPublished(l level) error {
	if !l.published {
		return nil
	}
	finder := pathfind.New(l.open, pathfind.Eight)
	var path []image.Point
	for _, q := range l.queries {
		path, _ = finder.AppendPath(path[:0], q.from, q.to)
		if got := pathLength(l.open, q, path); math.Abs(got-q.length) > tolerance {
			return fmt.Errorf("%v to %v: length %.3f, but %.3f is published", q.from, q.to, got, q.length)
		}
	}
	return nil
}

func checkFourWay(l level, queries []query) error {
	finder, peer := pathfind.New(l.open, pathfind.Four), newPeer(l.open)
	for _, q := range queries {
		path, found := finder.AppendPath(nil, q.from, q.to)
		if want := peer.findPath(q, false); len(path) != want {
			return fmt.Errorf("%v to %v: a four-way path of %d tiles, but gruid's has %d", q.from, q.to, len(path), want)
		}
		if found && pathLength(l.open, q, path) != float64(len(path)-1) {
			return fmt.Errorf("%v to %v: the four-way path has an illegal step", q.from, q.to)
		}
	}
	return nil
}

func checkDistances(l level, queries []query) error {
	finder, peer := pathfind.New(l.open, pathfind.Four), newPeer(l.open)
	var field pathfind.Field
	for _, q := range queries {
		finder.Fill(&field, q.from)
		peer.fill(q.from)
		for p := range grid.Points(l.open.Bounds()) {
			got, reached := field.At(p)
			if want, reachable := peer.distance(p); got != want || reached != reachable {
				return fmt.Errorf("%v to %v: distance %d (%t), but gruid's is %d (%t)", q.from, p, got, reached, want, reachable)
			}
		}
	}
	return nil
}

// pathLength is infinite unless the path joins the query's ends by legal steps.
func pathLength(open *grid.Mask, q query, path []image.Point) float64 {
	if len(path) == 0 || path[0] != q.from || path[len(path)-1] != q.to {
		return math.Inf(1)
	}
	length := 0.0
	for i, b := range path[1:] {
		a := path[i]
		step := math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
		if step == 0 || step >= 2 || !open.At(b) || !open.At(image.Pt(a.X, b.Y)) || !open.At(image.Pt(b.X, a.Y)) {
			return math.Inf(1)
		}
		length += step
	}
	return length
}
