package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// heroCasts fires one of the hero's spells, with some extra damage.
func (w *world) heroCasts(s *content.Spell, extra int) {
	if w.witness != nil && w.deal != nil && s.Can != nil && !w.witness.tried.has(s) {
		w.witness.tried.add(s)
		w.witness.report(view.Event{Type: view.Identified, Object: view.ItemRef(0, w.lookOf(s)), Spell: s}, heroIndex)
	}
	w.progress.firing = s
	w.raiseNow(spell.Firing)
	switch {
	case len(s.Ways) > 0:
		w.castEachWay(s, extra)
	case w.playing() || len(s.Triggers) == 0: // one of those may have ended the fight
		w.cast(heroIndex, s, w.aim(heroIndex, s), extra)
	}
	w.raiseNow(spell.Fired)
	w.progress.firing = nil
}

// castEachWay leaves the first way until last, since that one may carry the hero off.
func (w *world) castEachWay(s *content.Spell, extra int) {
	facing := w.hero().Facing
	for i := len(s.Ways) - 1; i >= 0 && w.playing(); i-- {
		shot := s.Echo
		if i == 0 {
			shot = s
		}
		w.hero().Facing = s.Ways[i].From(facing)
		w.cast(heroIndex, shot, w.aim(heroIndex, shot), extra)
	}
	w.hero().Facing = facing
}

// raiseNow plays a moment of the hero's through.
func (w *world) raiseNow(moment spell.Moment) {
	if w.rules.Awaits(moment) && w.playing() {
		w.raise(heroIndex, happening{moment: moment, other: nobody})
		w.react()
	}
}

// cast lands a body's spell on some tiles, which it only borrows, and then all that reacts to it.
func (w *world) cast(caster int, s *content.Spell, tiles []image.Point, extra int) {
	b := &w.floor.bodies[caster]
	from, way := b.At, b.Facing
	w.witness.reportArea(view.Event{Type: view.Cast, Spell: s, At: from, Way: way, Tiles: tiles}, caster)
	if s.FlightTurns > 0 {
		w.launch(caster, s, slices.Clone(tiles))
	} else {
		mirror, back := w.floor.reflection(b, s, tiles)
		c := w.beginCasting(caster, s, tiles)
		c.extra, c.spared = extra, mirror
		c.land(whole)
		w.reflect(mirror, s, back, spell.Back.From(way), extra)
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

// reflection returns the body that would turn a line back, or nobody. The line then covers what is left
// of its range, as far as where it came from. Nothing turns back one that is slung, or a large
// body's, or what only chains on from one.
func (f *floor) reflection(caster *body, s *content.Spell, tiles []image.Point) (mirror int, back []image.Point) {
	if !s.Shape.IsLine() || s.Shape.Sling > 0 || caster.kind.Size > 1 {
		return nobody, nil
	}
	way := caster.Facing
	p := way.Step(caster.At)
	for gone := 1; gone <= s.Shape.Range && slices.Contains(tiles, p); gone++ {
		switch index := f.occupant(p); {
		case index == nobody:
		case f.bodies[index].kind.Reflects:
			line := spell.Shape{Footprint: s.Shape.Footprint, Range: min(gone, s.Shape.Range-gone)}
			return index, line.AppendTiles(nil, f, p, spell.Back.From(way))
		case s.Shape.Chains && (s.Shape.Footprint == spell.First || f.StopsLines(p)):
			return nobody, nil
		}
		p = way.Step(p)
	}
	return nobody, nil
}

// reflect has a body, unless that is nobody, cast a spell back at the bodies on some tiles.
func (w *world) reflect(mirror int, s *content.Spell, tiles []image.Point, way grid.Direction, extra int) {
	if mirror == nobody || !w.playing() {
		return
	}
	w.witness.report(view.Event{Type: view.Reflected, Spell: s}, mirror)
	if len(tiles) == 0 {
		return
	}
	at := w.floor.bodies[mirror].At
	w.witness.reportArea(view.Event{Type: view.Cast, Spell: s, At: at, Way: way, Tiles: tiles}, mirror)
	c := w.beginCasting(mirror, s, tiles)
	c.hit.Way, c.extra = way, extra
	c.land(lingering)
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
