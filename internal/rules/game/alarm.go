package game

import (
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
)

// alarm is one round of enemies seeing or hearing the hero, and waking their packs.
type alarm struct {
	w *world
	// sleepers lists the unaware by pack, once anyone has woken. A pack's list is used up
	// as it is roused, so that a round takes no longer than the bodies are many.
	sleepers map[int32][]int
}

// spotHero tells each enemy whether it sees the hero, some turns after it was last told.
func (a *alarm) spotHero(elapsed int) {
	w, f := a.w, &a.w.floor
	w.clock.unseen += elapsed
	hero := w.hero().At
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		if !b.isFoe() {
			continue
		}
		if w.rules.Yards != nil {
			b.LastKnown = hero // nothing in a yard ever loses sight of it
			w.clock.unseen = 0
			continue
		}
		sight := b.condition(w.rules).sight
		seen := f.inLineOfSight(b.At) && (sight == 0 || view.Within(b.At, hero, sight))
		// Most have already seen the hero where it is, and telling them again is slow.
		if !seen || b.Awareness != brain.Aware || b.LastKnown != hero {
			a.sense(index, brain.Senses{Target: hero, Seen: seen, Elapsed: elapsed})
		}
		if b.Awareness == brain.Aware {
			w.clock.unseen = 0
		}
	}
}

// makeNoise alerts the enemies within earshot. Once nobody has seen the hero for
// as long as they would search, noise wakes nobody, or the Beat could keep
// itself going for ever.
func (a *alarm) makeNoise(from image.Point) {
	w, f := a.w, &a.w.floor
	reach := w.rules.Noise
	forgotten := w.clock.unseen >= w.rules.Patience && w.rules.Relic == nil
	if forgotten || w.rules.Yards != nil || !f.layout.At(from).Walk {
		return
	}
	listens := func(index int) bool {
		b := &f.bodies[index]
		return b.isFoe() && b.Awareness != brain.Aware && view.Within(b.At, from, reach)
	}
	noise := brain.Senses{Target: w.hero().At, Noise: from, Heard: true}
	// It goes through the bodies or the tiles in earshot, whichever are fewer.
	if len(f.bodies) > reach*reach {
		carries := func(p image.Point) bool { return f.layout.EnemiesCross(f.layout.At(p)) }
		for _, p := range terrain.Nearby(carries, from, reach) {
			if index := f.occupant(p); index != nobody && listens(index) {
				a.sense(index, noise)
			}
		}
		return
	}
	for index := firstEnemy; index < len(f.bodies); index++ {
		if !listens(index) {
			continue
		}
		if steps, reachable := f.layout.StepsTo(from).At(f.bodies[index].At); reachable && steps <= reach {
			a.sense(index, noise)
		}
	}
}

// sense passes something to an enemy's brain. One that wakes, wakes its pack.
func (a *alarm) sense(index int, senses brain.Senses) {
	if !a.tell(index, senses) {
		return
	}
	b := &a.w.floor.bodies[index]
	if b.pack == 0 {
		return
	}
	if a.sleepers == nil {
		a.listSleepers()
	}
	cry := brain.Senses{Target: a.w.hero().At, Noise: b.LastKnown, Heard: true}
	for _, mate := range a.sleepers[b.pack] {
		if a.w.floor.bodies[mate].Awareness == brain.Unaware {
			a.tell(mate, cry)
		}
	}
	delete(a.sleepers, b.pack)
}

// tell updates one enemy's memory, and reports whether it woke.
func (a *alarm) tell(index int, senses brain.Senses) (woke bool) {
	w := a.w
	b := &w.floor.bodies[index]
	if w.floor.dormant || b.condition(w.rules).forgets {
		return false
	}
	slept := b.Awareness == brain.Unaware
	b.Memory = b.kind.Brain.Perceive(b.Memory, senses)
	if b.Awareness == brain.Aware && (slept || b.Roused) {
		b.Roused = false
		w.witness.report(view.Event{Type: view.Noticed, Roused: slept}, index)
	}
	sleeps := b.Awareness == brain.Unaware
	if sleeps && !slept && a.sleepers != nil {
		a.sleepers[b.pack] = append(a.sleepers[b.pack], index)
	}
	if sleeps || !slept {
		return false
	}
	b.Pause = w.rules.NoticeTurns
	b.Roused = b.Awareness == brain.Alert
	return true
}

func (a *alarm) listSleepers() {
	a.sleepers = map[int32][]int{}
	for index := range a.w.floor.bodies {
		if b := &a.w.floor.bodies[index]; b.isFoe() && b.pack != 0 && b.Awareness == brain.Unaware {
			a.sleepers[b.pack] = append(a.sleepers[b.pack], index)
		}
	}
}
