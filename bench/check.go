package main

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"codeberg.org/anaseto/gruid"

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
		many, some, few := l.sample(e.queries), l.sample(e.queries/8), l.sample(e.queries/32)
		err := cmp.Or(checkPublished(l), checkDistances(l, some))
		fields += len(some)
		for _, moves := range []pathfind.Moves{pathfind.Four, pathfind.King} {
			err = cmp.Or(err, checkPaths(l, moves, many), checkWeightedPaths(l, moves, some), checkWeightedMaps(l, moves, few))
			paths += len(many) + len(some)
			fields += len(few)
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", l.name, err)
		}
		if l.published {
			published += len(l.queries)
		}
	}
	const summary = "Matched %d published lengths, and gruid on %d paths and %d distance maps.\n"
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

func checkPaths(l level, moves pathfind.Moves, queries []query) error {
	finder, peer := pathfind.New(l.open, moves), newPeer(l.open)
	for _, q := range queries {
		path, found := finder.AppendPath(nil, q.from, q.to)
		if want := peer.findPath(q, moves == pathfind.King); len(path) != want {
			return fmt.Errorf("%v to %v: a path of %d tiles, but gruid's has %d", q.from, q.to, len(path), want)
		}
		if found && !joins(l.open, moves, q, path) {
			return fmt.Errorf("%v to %v: the path has an illegal step", q.from, q.to)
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
		if err := compareFields(l, &field, peer.ranges.BreadthFirstMapAt); err != nil {
			return fmt.Errorf("the distance map of %v: %w", q.from, err)
		}
	}
	return nil
}

func compareFields(l level, field *pathfind.Field, peerAt func(gruid.Point) int) error {
	for p := range grid.Points(l.open.Bounds()) {
		got, reached := field.At(p)
		if want := peerAt(gruid.Point(p)); reached != (want <= noLimit) || reached && got != want {
			return fmt.Errorf("%v has %d (%t), but gruid's has %d", p, got, reached, want)
		}
	}
	return nil
}

// joins reports whether a path joins a query's ends by legal steps.
func joins(open *grid.Mask, moves pathfind.Moves, q query, path []image.Point) bool {
	if len(path) == 0 || path[0] != q.from || path[len(path)-1] != q.to {
		return false
	}
	for i, b := range path[1:] {
		a := path[i]
		way := grid.Towards(a, b)
		if a == b || way.Step(a) != b || !open.At(b) {
			return false
		}
		roomy := open.At(image.Pt(a.X, b.Y)) && open.At(image.Pt(b.X, a.Y))
		if way.Diagonal() && (moves == pathfind.Four || moves == pathfind.Eight && !roomy) {
			return false
		}
	}
	return true
}

// pathLength is that of an eight-way path. It is infinite if the path is illegal.
func pathLength(open *grid.Mask, q query, path []image.Point) float64 {
	if !joins(open, pathfind.Eight, q, path) {
		return math.Inf(1)
	}
	length := 0.0
	for i, b := range path[1:] {
		length += math.Hypot(float64(path[i].X-b.X), float64(path[i].Y-b.Y))
	}
	return length
}
