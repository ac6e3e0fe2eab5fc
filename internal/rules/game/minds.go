package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// minds plays the enemies' part of a turn. It answers each brain's questions, and carries
// out its decision.
type minds struct {
	w         *world
	situation brain.Situation

	// These are of the enemy whose go it is.
	index   int
	mayStep bool
	// One of these is found when first asked for. The second is for a yard.
	ownField *pathfind.Field
	ownCosts *terrain.Costs

	// field has the steps to goal across layout. It is the last that was asked for.
	field  *pathfind.Field
	goal   image.Point
	layout *terrain.Layout
	// trip is the last that was asked about, and tripCosts the answer.
	trip      trip
	tripCosts *terrain.Costs
	tiles     []image.Point // for trying out aims
}

// trip is a way across a yard. Most enemies have the same one.
type trip struct {
	layout *terrain.Layout
	goal   image.Point
	props  terrain.Props
	flying bool
}

// act gives a go to each enemy and trap that was there as the turn began.
func (m *minds) act(w *world) {
	if m.w == nil {
		m.w = w
		m.situation = brain.Situation{Steps: m.steps, Free: m.free, Aim: m.aim}
	}
	for index := firstEnemy; index < w.progress.actors; index++ {
		w.progress.nextActor = index + 1
		if w.floor.bodies[index].form >= corpse {
			continue
		}
		stepped := m.takeGo(index)
		w.react()
		if b := &w.floor.bodies[index]; stepped && b.kind.Quick && b.form == alive {
			m.takeGo(index)
			w.react()
		}
	}
}

// takeGo reports whether the body's brain had it take a step.
func (m *minds) takeGo(index int) (stepped bool) {
	w := m.w
	b := &w.floor.bodies[index]
	engaged := b.fired || b.hasMarks()
	rested := b.Rest == 0
	loaded := w.clock.loads(w.rules, b)
	b.fired = false
	b.Rest = max(0, b.Rest-1)
	b.Cooldown = max(0, b.Cooldown-1)
	// In real time, only the clock's own casts do not wait for a step to end.
	busy := w.rules.RealTime && !rested
	switch condition := b.condition(w.rules); {
	case !w.playing() || engaged || condition.noActions:
	case b.form == fixture:
		if loaded {
			w.mark(index, w.rules.MarkTurns)
		}
	case b.Pause > 0:
		b.Pause--
	case b.WindUp > 0:
		b.WindUp--
		if b.WindUp == 0 {
			m.sweep(index)
		}
	case b.Awareness != brain.Unaware && (!busy || loaded):
		m.index = index
		m.ownField, m.ownCosts = nil, nil
		m.mayStep = rested && !condition.noSteps && b.kind.Size <= 1
		if b.Hatch > 0 {
			m.flee(index)
			return false
		}
		decision := m.decide(b, loaded)
		m.obey(index, decision)
		return decision.Verb == brain.Step
	}
	return false
}

func (m *minds) decide(b *body, loaded bool) brain.Decision {
	s := &m.situation
	s.At = spell.Nearest(b.box(), b.LastKnown)
	s.Facing = b.Facing
	s.Memory = b.Memory
	s.Melee = b.kind.Damage > 0 && b.Cooldown == 0
	s.Loaded, s.Range = false, 0
	if loaded && !m.skipUseless(b) {
		loaded = b.nextSpell().IsForAllies() // a step may yet bring one within reach
	}
	loaded = loaded && !b.marksEarly() // which the rotation may have come to
	if next := b.nextSpell(); next != nil {
		s.Loaded, s.Range = loaded, next.Shape.Reach()
	}
	if !m.mayStep && !s.Loaded && !s.Melee && b.Awareness == brain.Aware {
		return brain.Decision{} // there is nothing to decide, and a large body's aim is slow to work out
	}
	return b.kind.Brain.Decide(*s)
}

func (m *minds) obey(index int, decision brain.Decision) {
	w := m.w
	b := &w.floor.bodies[index]
	if decision.Way != 0 {
		b.Facing = decision.Way
	}
	switch decision.Verb {
	case brain.Step:
		w.step(index, decision.Way)
	case brain.Strike:
		if decision.Way.Step(m.situation.At) == w.hero().At {
			m.beginStrike(index)
		}
	case brain.Fire:
		w.mark(index, w.rules.MarkTurns)
	case brain.Wait:
		if decision.Way != 0 && w.rules.RealTime {
			b.Rest = b.kind.StepTurns - 1 // or it would spin as it looks about
		}
	}
}

// mark shows where a body's next spell will land in some turns.
func (w *world) mark(index, turns int) {
	b := &w.floor.bodies[index]
	next := b.nextSpell()
	b.passSpell()
	b.Armed = false
	b.marks = marks{next, turns, slices.Clone(w.aim(index, next))}
	if b.hasMarks() {
		w.witness.report(view.Event{Type: view.Marked, Spell: next}, index)
	}
}

// beginStrike hits the hero at once, or raises a weapon for a sweep.
func (m *minds) beginStrike(index int) {
	b := &m.w.floor.bodies[index]
	b.WindUp = b.kind.WindUpTurns
	if b.WindUp > 0 {
		m.w.witness.report(view.Event{Type: view.WoundUp, Way: b.Facing, Amount: b.WindUp}, index)
		return
	}
	b.Cooldown = b.kind.CooldownTurns
	m.w.strike(index, heroIndex)
}

// sweep hits the hero if it is still within the weapon's arc.
func (m *minds) sweep(index int) {
	w := m.w
	b := &w.floor.bodies[index]
	tiles := w.floor.sweptTiles(b)
	b.Cooldown = b.kind.CooldownTurns
	b.Rest = b.kind.StepTurns - 1
	w.witness.report(view.Event{Type: view.Swept, Way: b.Facing, Tiles: w.floor.glimpsed(tiles)}, index)
	if slices.Contains(tiles, w.hero().At) {
		w.strike(index, heroIndex)
	}
}

// fieldTo spares most enemies a look in the layout's cache, since most have the same goal.
func (m *minds) fieldTo(layout *terrain.Layout, goal image.Point) *pathfind.Field {
	if m.layout != layout || m.goal != goal {
		m.layout = layout
		m.goal = goal
		m.field = layout.StepsTo(goal)
	}
	return m.field
}

// forgetField must follow a change to a layout that is made in place.
func (m *minds) forgetField() { m.layout = nil }

func (m *minds) steps(from image.Point) (int, bool) {
	if m.ownCosts == nil && m.w.rules.Yards != nil {
		m.ownCosts = m.costsTo(m.situation.Memory.LastKnown)
	}
	if m.ownCosts != nil {
		return m.ownCosts.At(from)
	}
	if m.ownField == nil {
		m.ownField = m.fieldTo(m.w.floor.layout, m.situation.Memory.LastKnown)
	}
	return m.ownField.At(from)
}

// costsTo are steps that go round props, large bodies and tiles with a detour.
func (m *minds) costsTo(goal image.Point) *terrain.Costs {
	f := &m.w.floor
	var props terrain.Props
	for index := firstEnemy; index < len(f.bodies); index++ {
		if b := &f.bodies[index]; b.form == alive && (!b.isFoe() || b.kind.Size > 1) {
			for p := range grid.Points(b.box()) {
				props.Add(p)
			}
		}
	}
	if next := (trip{f.layout, goal, props, f.bodies[m.index].kind.Flies}); next != m.trip {
		m.trip, m.tripCosts = next, f.layout.CostsTo(goal, props, next.flying)
	}
	return m.tripCosts
}

// free allows a tile with a detour only if that is the best way to the hero.
func (m *minds) free(tile image.Point) bool {
	f := &m.w.floor
	kind := f.layout.At(tile)
	if !m.mayStep || f.HasBody(tile) {
		return false
	}
	if f.bodies[m.index].kind.Flies {
		return kind.Shoot
	}
	if !f.layout.EnemiesCross(kind) {
		return false
	}
	if kind.Detour == 0 {
		return true
	}
	here, _ := m.steps(m.situation.At)
	there, _ := m.steps(tile)
	return there < here
}

func (m *minds) aim(from image.Point) (grid.Direction, bool) {
	f := &m.w.floor
	b := &f.bodies[m.index]
	way := spell.Towards(from, b.LastKnown, b.Facing)
	switch next := b.nextSpell(); {
	case next == nil:
		return way, false
	case next.Supports:
		// One that only waits to help itself has no need to close in.
		best, helps := m.aimToHelp(next, from, way)
		return best, helps || !m.situation.Loaded && !next.IsForAllies()
	case next.Shape.Footprint == spell.Self:
		return way, true // it is worth casting wherever the hero is
	case !next.OnHero && b.kind.Size <= 1 && next.Shape.CannotCover(b.LastKnown.Sub(from)):
		return way, false
	default:
		m.tiles = f.appendAim(m.tiles[:0], m.index, next, from, way)
		return way, slices.Contains(m.tiles, b.LastKnown)
	}
}
