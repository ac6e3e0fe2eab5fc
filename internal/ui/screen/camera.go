package screen

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// Framing is what the camera must show, in tiles, whatever the picture's size.
type Framing struct {
	// Fight says that the camera may close in. The rest is set only then.
	Fight bool
	// Needed holds the hero with a tile all round, the enemies in sight, and the marks' makers.
	Needed image.Rectangle
	// Span is the most that Needed has measured lately, so that the camera does not go in and out.
	Span image.Point
	// Anchor is where the camera stays, for as long as all that is needed shows from there.
	Anchor image.Point
}

// Camera is how the board is framed, and how it was before the latest turn.
type Camera struct {
	Now, Before Framing
	// ClosesIn lets it draw large tiles where all that is needed fits. PrefersLarge has them
	// whenever there is no fight, too.
	ClosesIn, PrefersLarge bool
}

// spanTurns is how long the camera waits to close in again, and to pull back from a fight
// that has gone out of sight.
const spanTurns = 3

// anchorSlack is how far the middle of a fight may stray from the anchor.
var anchorSlack = image.Rect(-3, -1, 3, 1)

// framer follows a run's fights.
type framer struct {
	now, before Framing
	recent      []image.Point // the sizes of Needed
	calmTurns   int
}

// follow takes in the view after a turn. Real time is never a fight to close in on: a runner
// needs to see far.
func (f *framer) follow(before, v *view.View) {
	if v.Floor != before.Floor || v == before {
		*f = framer{}
	}
	f.before = f.now
	f.calmTurns++
	if v.Threatened() {
		f.calmTurns = 0
	}
	goesOn := f.now.Fight && (v.Ticking && f.calmTurns < spanTurns || v.Outcome != view.Playing)
	if v.Rules.RealTime || !v.Threatened() && !goesOn {
		f.now, f.recent = Framing{}, nil
		return
	}
	f.frame(neededIn(v))
	if v.Floor != before.Floor || v == before {
		f.before = f.now
	}
}

func (f *framer) frame(needed image.Rectangle) {
	f.recent = append(f.recent[max(0, len(f.recent)+1-spanTurns):], needed.Size())
	middle := needed.Min.Add(needed.Max).Div(2)
	next := Framing{Fight: true, Needed: needed, Anchor: middle}
	for _, size := range f.recent {
		next.Span = image.Pt(max(next.Span.X, size.X), max(next.Span.Y, size.Y))
	}
	if f.now.Fight {
		near := anchorSlack.Add(middle)
		next.Anchor.X = max(near.Min.X, min(f.now.Anchor.X, near.Max.X))
		next.Anchor.Y = max(near.Min.Y, min(f.now.Anchor.Y, near.Max.Y))
	}
	f.now = next
}

func neededIn(v *view.View) image.Rectangle {
	tile := func(p image.Point) image.Rectangle { return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))} }
	needed := tile(v.Hero.At).Inset(-1)
	for _, enemy := range v.Enemies {
		needed = needed.Union(tile(enemy.At))
	}
	for _, trap := range v.Traps {
		marksNear := func(m view.Mark) bool { return m.Source.ID == trap.ID && view.Distance(m.At, v.Hero.At) <= 1 }
		if slices.ContainsFunc(v.Marks, marksNear) {
			needed = needed.Union(tile(trap.At))
		}
	}
	return needed.Intersect(v.Terrain.Bounds())
}
