package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// heroCasts fires one of the hero's spells, with some extra damage.
func (w *world) heroCasts(s *content.Spell, extra int) {
	if w.witness != nil && w.deal != nil && s.Can != nil && !w.witness.tried.has(s) {
		w.witness.tried.add(s)
		w.witness.report(view.Event{Type: view.Identified, Object: view.ItemRef(0, w.lookOf(s)), Spell: s}, heroIndex)
	}
	w.cast(heroIndex, s, w.aim(heroIndex, s), extra)
}

// cast lands a body's spell on some tiles, which it only borrows, and then all that reacts to it.
func (w *world) cast(caster int, s *content.Spell, tiles []image.Point, extra int) {
	b := &w.floor.bodies[caster]
	from := b.At
	w.witness.reportArea(view.Event{Type: view.Cast, Spell: s, At: from, Way: b.Facing, Tiles: tiles}, caster)
	if s.FlightTurns > 0 {
		w.launch(caster, s, slices.Clone(tiles))
	} else {
		c := w.beginCasting(caster, s, tiles)
		c.extra = extra
		c.land(whole)
	}
	if s.Lasts > 0 {
		puff := cloud{spell: s, caster: caster, turns: s.Lasts, tiles: slices.Clone(tiles)}
		w.floor.clouds = append(w.floor.clouds, puff)
		w.floor.refreshSight()
		w.remember() // the next cloud may hide what this one shows
	}
	if !b.kind.IsTrap() {
		alarm := alarm{w: w}
		alarm.makeNoise(from)
	}
	w.react()
}

// cloud is a spell that lingers on some tiles.
type cloud struct {
	spell *content.Spell
	// caster is nobody in a guess that does not know it.
	caster, turns int
	tiles         []image.Point // shared
}

// tickClouds affects whoever ends the turn in a cloud, and lets clouds thin.
func (w *world) tickClouds() {
	f := &w.floor
	if len(f.clouds) == 0 {
		return
	}
	for i := range f.clouds {
		c := &f.clouds[i]
		if c.turns < c.spell.Lasts { // its first turn's effect was on landing
			w.beginCasting(c.caster, c.spell, c.tiles).land(lingering)
			w.react()
		}
		c.turns--
	}
	smokeClears := slices.ContainsFunc(f.clouds, func(c cloud) bool { return c.turns == 0 && c.spell.Smoke })
	f.clouds = slices.DeleteFunc(f.clouds, func(c cloud) bool { return c.turns == 0 })
	if smokeClears {
		f.refreshSight()
	}
}
