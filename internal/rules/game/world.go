package game

import (
	"image"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

// world is a run, or a guess at one.
type world struct {
	state
	// witness is nil in a search, which needs no events or memory.
	witness *witness

	// These hold nothing between turns, and are kept for their memory.
	progress  progress
	reactions reactions
	casting   casting
	minds     minds
	tiles     []image.Point
}

// state is plain data. Bodies refer to each other by index. What a pointer or a slice
// marked as shared leads to is replaced, never changed, so copies are cheap.
type state struct {
	rules *content.Rules
	// deal is nil in a guess.
	deal *levelgen.Deal

	turn, depth, score int
	outcome            view.Outcome
	cause              *view.Cause
	bin                bin
	clock              clock
	floor              floor
	choice             choice
}

func (s *state) hero() *body { return &s.floor.bodies[heroIndex] }

// playing reports whether turns are being played: the run is not over, nor between yards.
func (s *state) playing() bool { return s.outcome == view.Playing && !s.floor.yard.cleared }

// clean reports whether the floor's enemies are all dead for good, where the hero is told so.
func (s *state) clean() bool {
	return s.rules.CleanHeal > 0 && s.floor.foes == 0 && !s.floor.mayHideFoes && !s.floor.awaitsSummons()
}

// lookOf returns the label that this run has given to a can.
func (s *state) lookOf(can *content.Spell) *content.Item {
	if s.deal == nil {
		return can.Can
	}
	return s.deal.Labels[can.ID]
}

// copyFrom makes the state a copy of another, in its own memory as far as that goes.
func (s *state) copyFrom(from *state) {
	f := &s.floor
	bodies, items := f.bodies[:0], f.items[:0]
	clouds, missiles := f.clouds[:0], f.missiles[:0]
	own := f.occupants
	// A yard is small enough to copy whole. On a floor, it is quicker to move each body.
	whole := own.size == from.floor.occupants.size && from.rules.Yards != nil
	switch {
	case whole:
		copy(own.cells, from.floor.occupants.cells)
	case own.size == from.floor.bounds().Size():
		f.vacateAll()
	default:
		own = occupants{}
	}
	*s = *from
	f.bodies = append(bodies, f.bodies...)
	f.items = append(items, f.items...)
	f.clouds = append(clouds, f.clouds...)
	f.missiles = append(missiles, f.missiles...)
	f.occupants = own
	if own.cells != nil && !whole {
		f.occupyAll()
	}
}

func (w *world) clone() *world {
	clone := &world{}
	clone.copyFrom(&w.state)
	if w.witness != nil {
		clone.witness = w.witness.cloneFor(&clone.floor)
	}
	return clone
}

// aim returns the tiles that a body's spell would cover as it stands. They are good until
// the next call.
func (w *world) aim(caster int, s *content.Spell) []image.Point {
	b := &w.floor.bodies[caster]
	w.tiles = w.floor.appendAim(w.tiles[:0], caster, s, b.At, b.Facing)
	return w.tiles
}

// award scores points for an event, and reports it with them as its amount.
func (w *world) award(event view.Event, subject, points int) {
	event.Amount = points
	w.score += points
	w.witness.report(event, subject)
}

// remember has the witness take in what is in sight.
func (w *world) remember() {
	if w.witness != nil {
		w.score += w.witness.remember()
	}
}
