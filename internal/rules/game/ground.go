package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// openDoor has the hero take in what that shows. A search opens the same door many times, so
// the result is one that copies share.
func (w *world) openDoor(p image.Point) {
	if open := w.rules.Tiles[dungeon.Floor]; w.floor.layout == w.progress.draft {
		w.redraw(p, open)
	} else {
		w.floor.layout = w.floor.layout.With(p, open)
	}
	w.floor.refreshSight()
	w.remember()
}

// lay turns some tiles into another kind, but for those that are spared.
func (w *world) lay(by *content.Spell, tiles []image.Point, tile *content.Tile) {
	f := &w.floor
	changed := slices.DeleteFunc(slices.Clone(tiles), func(p image.Point) bool {
		return f.spares(p, tile) || !by.MayLayOver(f.layout.At(p))
	})
	if len(changed) == 0 {
		return
	}
	changesSight := false
	for _, p := range changed {
		changesSight = changesSight || f.layout.At(p).See != tile.See
		w.redraw(p, tile)
	}
	if changesSight {
		f.refreshSight()
		w.remember()
	} else {
		w.witness.rememberTiles(changed)
	}
	w.witness.reportArea(view.Event{Type: view.Laid, Tile: tile, At: changed[0], Tiles: changed}, nobody)
}

// patches returns those of some tiles that are the campaign's own, and all of the same kind
// that join them.
func (f *floor) patches(tiles []image.Point) (patches []image.Point) {
	found := map[image.Point]bool{}
	add := func(p image.Point, kind *content.Tile) {
		if !found[p] && kind.Own && f.layout.At(p) == kind {
			found[p] = true
			patches = append(patches, p)
		}
	}
	for _, p := range tiles {
		add(p, f.layout.At(p))
	}
	done := 0
	for done < len(patches) { // which grows
		for _, way := range grid.Directions() {
			add(way.Step(patches[done]), f.layout.At(patches[done]))
		}
		done++
	}
	return patches
}

// spares reports whether a kind of tile cannot be laid on a point.
func (f *floor) spares(p image.Point, tile *content.Tile) bool {
	if now := f.layout.At(p); now == tile || now.Is(dungeon.Ladder) {
		return true
	}
	if slices.Contains(f.chute.Mouths, p) || slices.Contains(f.leftOut.mouths, p) {
		return true
	}
	return !tile.Walk && f.holdsAnything(p)
}

// holdsAnything reports whether closing a tile would bury a body, an item or a trap.
func (f *floor) holdsAnything(p image.Point) bool {
	if f.HasBody(p) || slices.Contains(f.leftOut.cans, p) {
		return true
	}
	for index := range f.bodies {
		if b := &f.bodies[index]; b.form == fixture && b.At == p {
			return true
		}
	}
	return slices.ContainsFunc(f.items, func(it item) bool { return it.At == p })
}

// redraw changes a tile in this turn's own copy of the terrain. A search makes the same change to
// a yard many times, so there the result is one that copies share, with all its answers.
func (w *world) redraw(p image.Point, tile *content.Tile) {
	if w.rules.Yards != nil {
		w.floor.layout = w.floor.layout.With(p, tile)
		return
	}
	if w.floor.layout != w.progress.draft {
		w.progress.draft = w.floor.layout.Draft()
		w.floor.layout = w.progress.draft
	}
	w.floor.layout.Set(p, tile)
	w.minds.forgetField()
}
