package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

// yard is what a floor has if it is one fight.
type yard struct {
	// plan is nil in a guess.
	plan  *levelgen.Yard
	prize view.Prize
	beats int
	// These three are shared.
	hatches []image.Point
	due     []view.Arrival
	stolen  []*content.Spell
	// rewinds is how many are left, and acted says that there is something to undo.
	rewinds int
	acted   bool
	cleared bool
}

// enterYard starts a fight. The hero brings only its HP and its bin.
func (w *world) enterYard(level *levelgen.Level, prize view.Prize, hp int) {
	w.depth++
	w.setUpYard(level, prize, hp, w.fairOpening(level, hp))
	w.witness.forgetFloor()
	w.remember()
}

func (w *world) setUpYard(level *levelgen.Level, prize view.Prize, hp int, opening []image.Point) {
	hero := body{kind: w.rules.Hero, State: view.State{HP: hp, Facing: grid.East}}
	w.floor = newFloor(w.rules, level, hero)
	w.floor.yard = yard{
		plan: level.Yard, prize: prize, hatches: level.Yard.Hatches, due: level.Yard.Due, rewinds: w.rules.Yards.Rewinds,
	}
	w.clock = clock{ticking: true}
	w.choice = choice{}
	for i, p := range opening {
		w.floor.add(newBody(level.Yard.Waves[0].Enemies[i], p))
	}
	for index := range w.floor.bodies {
		if b := &w.floor.bodies[index]; b.isFoe() {
			b.Memory = brain.Memory{Awareness: brain.Aware, LastKnown: level.Start}
		}
	}
	// The hero finds all this as it is, and has seen none of it happen, so none of it sets anything off.
	witness := w.witness
	w.witness = nil
	w.startCount()
	w.reactions.queue = w.reactions.queue[:0]
	w.witness = witness
}

// fairOpening returns the first way to stand the first wave from which the hero can come
// through the first Beat unhurt, or else the last way.
func (w *world) fairOpening(level *levelgen.Level, hp int) (opening []image.Point) {
	// This is enough for all of a count of 4. A longer one may use it up, and then the next
	// search has half as much, so that a yard is never slow to begin.
	mostTurns := 2000
	for _, opening = range level.Yard.Openings {
		trial := &world{state: state{rules: w.rules, bin: w.bin}}
		trial.setUpYard(level, view.Prize{}, hp, opening)
		search := dodge{turns: mostTurns}
		if search.finds(Guess{trial}) {
			break
		}
		if search.turns == 0 {
			mostTurns /= 2
		}
	}
	return opening
}

// dodge is a search for a way through the first Beat without harm.
type dodge struct {
	pool Pool
	// turns is how many more it may try.
	turns int
}

func (d *dodge) finds(from Guess) bool {
	if from.w.floor.yard.beats > 0 || from.Outcome() == view.Won {
		return true
	}
	for _, action := range from.AppendChoices(nil) {
		if d.turns == 0 {
			return false
		}
		d.turns--
		next := d.pool.After(from, action)
		hero := next.Hero()
		if hero.HP >= from.Hero().HP && hero.Bleeding+hero.Stunned == 0 && d.finds(next) {
			return true
		}
		d.pool.Put(next)
	}
	return false
}

// steal notes a can that may be kept after the yard.
func (y *yard) steal(can *content.Spell) {
	if !slices.Contains(y.stolen, can) {
		y.stolen = append(slices.Clip(y.stolen), can)
	}
}

// rout ends all that a dead boss leaves behind. Those deaths set nothing off.
func (w *world) rout() {
	f := &w.floor
	f.yard.due = nil
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		if b.isFoe() {
			w.witness.report(view.Event{Type: view.Died}, index)
			w.takeOff(index)
		}
		if b.isFuse() {
			w.layToRest(index)
		}
	}
}

// clearIfEmpty ends the fight, and the rest of the turn, once no enemy is alive or due. In a
// guess, that wins.
func (w *world) clearIfEmpty() {
	f := &w.floor
	if f.foes > 0 || len(f.yard.due) > 0 || !w.playing() || f.awaitsSummons() {
		return
	}
	f.yard.cleared = true
	w.witness.report(view.Event{Type: view.Cleared}, heroIndex)
	if w.deal == nil || w.depth == len(w.deal.Levels) {
		w.outcome = view.Won
		w.witness.report(view.Event{Type: view.RunWon}, heroIndex)
	}
}

// settleYard ends a turn in which a yard was cleared, or the run lost.
func (w *world) settleYard() {
	f := &w.floor
	rank := view.Rank{Yards: w.depth - 1, HP: w.hero().HP, Turns: w.turn}
	if f.yard.cleared {
		rank.Yards++
		f.clouds = f.clouds[:0]
		for index := range f.bodies {
			f.bodies[index].marks = marks{}
		}
		w.clock = restingClock(w.rules)
		w.bin.restart()
	}
	w.score = rank.Score()
	if w.choosing() {
		w.beginChoice()
	}
}
