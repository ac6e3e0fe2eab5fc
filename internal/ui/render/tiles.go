package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// spreadTime is how long a change of terrain takes to cross a tile.
const spreadTime = 45 * time.Millisecond

// unlaidTile is what a tile was before a change that has yet to show.
type unlaidTile struct {
	at  image.Point
	was *content.Tile
}

// findUnlaid notes the terrain that the show has yet to catch up with.
func (f *floorPainter) findUnlaid() {
	for m := range f.recentEvents {
		if m.Type != view.Laid || m.turn.Settled || m.turn.Live || m.turn.Before == nil {
			continue
		}
		for _, p := range m.Tiles {
			i := f.unlaidAt(p)
			if i < 0 {
				i, f.unlaid = len(f.unlaid), append(f.unlaid, unlaidTile{p, m.turn.Before.Terrain.At(p)})
			}
			if m.age >= spreadTime*time.Duration(view.Distance(p, m.At)) {
				f.unlaid[i].was = m.Tile
			}
		}
	}
}

func (f *floorPainter) unlaidAt(p image.Point) int {
	return slices.IndexFunc(f.unlaid, func(t unlaidTile) bool { return t.at == p })
}

// shownTile returns the terrain at a point, as far as the show has got.
func (f *floorPainter) shownTile(p image.Point) *content.Tile {
	if i := f.unlaidAt(p); i >= 0 {
		return f.unlaid[i].was
	}
	return f.view.Terrain.At(p)
}

// ownTiles yields those of the campaign's own that are on the canvas.
func (f *floorPainter) ownTiles(yield func(image.Point, *content.Tile) bool) {
	for p := range grid.Points(f.tiles) {
		if kind := f.shownTile(p); kind.Own && !yield(p, kind) {
			return
		}
	}
}

func (f *floorPainter) drawOwnTiles(inSight bool, dim int) {
	step := paint.Periods(f.clock, paint.IdlePeriod)
	for p, kind := range f.ownTiles {
		switch {
		case f.view.Visible.At(p) != inSight:
		case kind.Way != 0:
			f.BlitTurned(f.pointingFrame(kind), f.corner(p), kind.Way)
			f.Tint(f.area(p), art.Dim(dim))
		case f.sprites.Extra(kind.Sprite, "middle") != nil:
			f.drawJoined(p, kind.Sprite, step, dim+(p.X+p.Y)%2) // chequered, to be counted
		default:
			f.Blit(f.sprites.Named(kind.Sprite).Frame(step), f.corner(p), paint.Style{Dim: dim})
		}
	}
}

// drawJoined cuts each quarter of a tile from the form of its sprite that suits the three
// tiles at that corner.
func (f *floorPainter) drawJoined(p image.Point, name string, step, dim int) {
	alike := func(dx, dy int) bool { return f.shownTile(p.Add(image.Pt(dx, dy))).Sprite == name }
	for quarter := range grid.Points(image.Rect(0, 0, 2, 2)) {
		dx, dy := 2*quarter.X-1, 2*quarter.Y-1
		form := f.sprites.Named(name)
		switch across, down := alike(dx, 0), alike(0, dy); {
		case across && down && alike(dx, dy):
			form = f.sprites.Pose(name, "middle")
		case across && down:
			form = f.sprites.Pose(name, "cross", "middle")
		case across:
			form = f.sprites.Pose(name, "across")
		case down:
			form = f.sprites.Pose(name, "down")
		}
		f.BlitPart(form.Frame(step), f.corner(p), paint.Sized(quarter.Mul(tile/2), halfTile), dim)
	}
}

// pointingFrame has a tile such as a belt stand still, light up on the count at which it acts,
// and then run through its frames once.
func (f *floorPainter) pointingFrame(kind *content.Tile) *art.Bitmap {
	ready := f.sprites.Pose(kind.Sprite, "ready")
	if turn, moving := f.unsettled(); moving && turn.Before != nil && !turn.Live && actsNext(turn.Before, kind) {
		if age := f.sinceCarrying(turn); age < play.CarryTime && !f.NoMotion {
			return ready.Frame(paint.Portion(len(ready), max(0, age), play.CarryTime))
		}
	}
	if actsNext(f.view, kind) {
		return ready.Frame(0)
	}
	return f.sprites.Named(kind.Sprite).Frame(0)
}

// actsNext reports whether a kind of tile has a trigger that waits for the count now showing.
func actsNext(v *view.View, kind *content.Tile) bool {
	return v.Ticking && slices.ContainsFunc(kind.Triggers, func(t *content.Trigger) bool { return t.Count == v.BeatIn })
}

// sinceCarrying returns how long the belts have run in a turn. Empty ones start after the hero's step.
func (f *floorPainter) sinceCarrying(turn *play.Turn) time.Duration {
	for m := range f.recentEvents {
		switch {
		case m.turn != turn:
		case m.Type == view.Rewound:
			return play.CarryTime
		case play.IsCarried(m.Event):
			return m.age
		}
	}
	return turn.Age - turn.Pace
}

func (f *floorPainter) flamesOn(p image.Point) art.Sprite {
	if kind := f.shownTile(p); kind.Own && f.view.Visible.At(p) {
		return f.sprites.Extra(kind.Sprite, "flames")
	}
	return nil
}

func (f *floorPainter) drawFlames() {
	for p := range f.ownTiles {
		if flames := f.flamesOn(p); flames != nil {
			frame := flames.Frame(paint.Periods(f.clock, stridePeriod) + f.pick(p, saltVariant)%len(flames))
			f.Blit(frame, f.corner(p).Add(footing(frame)), paint.Style{Mirrored: (p.X+p.Y)%2 == 0})
		}
	}
}

// drawFirelight warms the ground just outside a patch of flames.
func (f *floorPainter) drawFirelight() {
	for p := range f.ownTiles {
		if f.flamesOn(p) == nil {
			continue
		}
		radius := tile - 1 + paint.Noise(p.X, p.Y, f.Blink(f.clock, paint.ShimmerPeriod))%2
		for _, way := range grid.Directions() {
			if next := way.Step(p); f.flamesOn(next) == nil && f.view.Visible.At(next) {
				f.Glow(f.area(next), f.corner(p).Add(halfTile), radius, art.Firelit())
			}
		}
	}
}
