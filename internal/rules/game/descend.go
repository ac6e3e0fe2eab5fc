package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// followSteps is how far from the hero followers may land. Any with no room stay behind.
const followSteps = 8

// descend leaves the floor. In a guess, any way down wins.
func (w *world) descend(how view.Event) {
	w.pickUp()
	for index := range w.floor.bodies {
		b := &w.floor.bodies[index]
		w.score += int(b.bounty)
		b.bounty = 0
	}
	w.award(how, heroIndex, w.rules.LadderScore)
	if w.deal != nil && w.depth < len(w.deal.Levels) {
		w.enterFloor(*w.hero())
		return
	}
	w.outcome = view.Won
	w.award(view.Event{Type: view.RunWon}, heroIndex, w.rules.WinScore)
	w.lookAbout(noTime)
}

// enterFloor puts the hero at the start of the next floor.
func (w *world) enterFloor(hero body) {
	above := w.floor.bodies
	w.floor = newFloor(w.rules, &w.deal.Levels[w.depth], hero)
	w.depth++
	w.clock = restingClock(w.rules)
	w.witness.forgetFloor()
	w.remember()
	if w.rules.Follow {
		w.landFollowers(above)
	}
	// Where waking takes a turn, enemies in sight spend the first one on it.
	if w.rules.NoticeTurns == 0 {
		alarm := alarm{w: w}
		alarm.spotHero(noTime)
	}
	w.settleClock()
}

// landFollowers drops the living enemies of the floor above round the hero, nearest first,
// with room left to move.
func (w *world) landFollowers(above []body) {
	hero := w.hero().At
	spots := slices.DeleteFunc(w.floor.vacantAround(hero, followSteps), func(p image.Point) bool {
		return view.Distance(p, hero) < 2 || !w.floor.layout.At(p).Is(dungeon.Floor)
	})
	for _, b := range above {
		if !b.isFoe() || len(spots) == 0 {
			continue
		}
		b.At, spots = spots[0], spots[1:]
		b.pack = 0
		b.marks = marks{}
		b.WindUp, b.Pause = 0, 0
		b.fired, b.Roused = false, false
		w.witness.report(view.Event{Type: view.Followed}, w.arrive(b))
	}
}

// prize returns the first can that the chute offers and the bin does not hold, or nil.
func (s *state) prize() *content.Spell {
	for _, can := range s.floor.chute.Prizes {
		if !s.floor.forfeited && !s.bin.holds(can) {
			return can
		}
	}
	return nil
}

// rideDown lands the hero on the next floor, with any prize at its feet.
func (w *world) rideDown(withCan bool) {
	can := w.prize()
	w.descend(view.Event{Type: view.Descended, ByChute: true})
	if withCan && w.playing() {
		w.witness.tried.add(can)
		w.drop(heroIndex, w.lookOf(can), can)
	}
}
