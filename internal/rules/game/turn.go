package game

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
)

// progress is what holds only for the turn under way.
type progress struct {
	// draft is the terrain, if this turn has made a copy that nothing else shares.
	draft *terrain.Layout
	// heroIdle says that a status has cost the hero this turn's action.
	heroIdle bool
	// The bodies from nextActor up to actors have yet to have their go. Whoever is summoned in
	// a turn does not act in it.
	nextActor, actors int
	// ticked says that statuses have counted this turn off.
	ticked bool
	// shed is the HP that each body has given to new halves. It is nil until one splits.
	shed map[int]int
	// firing is the hero's spell that is under way, if any.
	firing *content.Spell
	// reloads says that its can is to stay at the front, and clogs that a dud is to go there.
	reloads, clogs bool
}

// playTurn plays a legal action, and all that follows from it.
func (w *world) playTurn(action view.Action) {
	w.turn++
	if action.Verb == view.Ride && action.Outcome == view.GaveUp {
		// Nothing else happens, since a chute must never cost the run.
		w.floor.forfeited = true
		return
	}
	from := w.hero().At
	beat, swallowed := w.beginTurn(action)
	switch {
	case action.Verb == view.Ride:
		w.rideDown(action.Outcome == view.WithCan)
	case w.playing() && w.floor.onOpenLadder() && (w.hero().At != from || action == view.Action{Verb: view.Wait}):
		w.descend(view.Event{Type: view.Descended})
	default:
		w.finishTurn(beat, swallowed)
	}
	if w.rules.Yards != nil && !w.playing() {
		w.settleYard()
	}
}

// beginTurn plays the hero's own action. It reports whether this is the Beat, and the spell
// that the hero has swallowed, if any.
func (w *world) beginTurn(action view.Action) (beat bool, swallowed *content.Spell) {
	w.progress = progress{
		heroIdle:  w.hero().condition(w.rules).noActions,
		nextActor: firstEnemy, actors: len(w.floor.bodies),
	}
	w.reactions.beginTurn(&w.clock)
	beat = w.clock.countDown(w.rules, action.Verb == view.Step)
	hero := w.hero()
	hero.Grace = max(0, hero.Grace-1)
	swallowed = w.heroActs(action)
	w.react()
	if !w.rules.LatePickUp && w.playing() {
		w.pickUp()
	}
	return beat, swallowed
}

// finishTurn plays all that follows the hero's action, until the run is over. Everyone
// looks about after each part that may have changed what they see.
func (w *world) finishTurn(beat bool, swallowed *content.Spell) {
	w.lookAbout(noTime)
	w.flyMissiles()
	if beat && w.playing() {
		w.playBeat(swallowed)
	}
	landed := w.landMarks()
	if beat {
		w.raiseForAll(spell.Beat)
	}
	w.raiseForAll(spell.Acted)
	if beat || landed || w.rules.Awaits(spell.Acted) {
		w.lookAbout(noTime)
	}
	w.minds.act(w)
	if w.rules.LatePickUp && w.playing() {
		w.pickUp()
	}
	w.tickClouds()
	w.raiseForAll(spell.Turn)
	w.tickStatuses()
	if w.rules.Yards != nil {
		w.openHatches(beat)
	}
	w.lookAbout(oneTurn)
	if w.rules.Yards != nil && w.playing() {
		w.readyNextTurn(beat)
	}
	w.settleClock()
}

// readyNextTurn ends one in a yard.
func (w *world) readyNextTurn(beat bool) {
	if w.progress.clogs && !w.bin.dud {
		w.bin.dud = true
		w.witness.report(view.Event{Type: view.Clogged}, heroIndex)
	}
	if beat {
		w.startCount()
		w.react()
		w.openHatches(false)
		w.lookAbout(noTime)
	}
	w.redrawLines()
}

// How much of a searching enemy's patience a look about uses up.
const noTime, oneTurn = 0, 1

// lookAbout lets the hero and the enemies take in what they see.
func (w *world) lookAbout(elapsed int) {
	w.remember()
	alarm := alarm{w: w}
	alarm.spotHero(elapsed)
}

// playBeat fires the front can and then the swallowed spell, or that in place of the can,
// and hands out arrows.
func (w *world) playBeat(swallowed *content.Spell) {
	shake, bonus := w.clock.shake(w.rules), w.counterExtra()
	switch {
	case w.hero().condition(w.rules).noActions:
	case swallowed != nil && w.counterReplaces():
		w.clock.primed = 0
		w.bin.advance()
	default:
		w.fireFront(shake)
	}
	w.clock.settled = false
	if swallowed != nil && !w.floor.yard.cleared {
		w.heroCasts(swallowed, bonus)
	}
	for i := range w.floor.bodies {
		b := &w.floor.bodies[i]
		b.Armed = b.keepsShot()
	}
}

func (w *world) fireFront(shake int) {
	can := w.bin.front()
	w.bin.advance()
	if can == nil {
		w.witness.report(view.Event{Type: view.Dudded}, heroIndex)
		return
	}
	w.clock.primed = 0
	w.progress.reloads = false
	w.heroCasts(can, shake)
	if w.progress.reloads && w.playing() {
		w.bin.retreat()
		w.witness.report(view.Event{Type: view.Reloaded, Spell: can}, heroIndex)
	}
}

// landMarks lands those that are due, in the order that their makers were placed.
func (w *world) landMarks() (landed bool) {
	for index := firstEnemy; index < len(w.floor.bodies) && w.playing(); index++ {
		b := &w.floor.bodies[index]
		if !b.hasMarks() {
			continue
		}
		b.marks.turns--
		if b.marks.turns <= 0 {
			w.cutShort(index)
			due := b.marks
			w.spend(index)
			w.cast(index, due.spell, due.tiles, 0)
			landed = true
		}
	}
	return landed
}

// settleClock ends a turn. With nobody awake, the count resets and marks clear,
// unless a relic has been taken or this is a yard: those clocks never stop.
func (w *world) settleClock() {
	neverStops := w.rules.Relic != nil || w.rules.Yards != nil
	if w.rules.Beat > 0 && !w.floor.dormant && (neverStops || w.floor.anyoneAwake()) {
		w.clock.ticking = true
		return
	}
	wasTicking := w.clock.ticking
	w.clock = restingClock(w.rules)
	for i := range w.floor.bodies {
		w.floor.bodies[i].marks = marks{}
	}
	if wasTicking && w.playing() {
		w.witness.report(view.Event{Type: view.Rested}, heroIndex)
	}
}
