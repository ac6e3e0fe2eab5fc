package game

import (
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// summonSteps is how far from a body the enemies that are summoned round it may appear.
const summonSteps = 3

// summons is some enemies that are about to appear.
type summons struct {
	kind         *content.Creature
	count, limit int
	// tiles, if set, are the only ones that they may take.
	tiles []image.Point
}

// summon adds as many as there is room for, nearest to a tile first.
func (w *world) summon(s *summons, from image.Point) {
	f := &w.floor
	count := s.count
	if s.limit > 0 {
		count = min(count, s.limit-f.summonedAlive(s.kind))
	}
	spots := s.tiles
	if spots == nil {
		spots = f.vacantAround(from, summonSteps)
	}
	for _, p := range spots {
		if count > 0 && f.vacant(p) && f.hasRoomFor(s.kind) {
			w.appear(newBody(s.kind, p), view.Summoned, from)
			count--
		}
	}
}

// split gives half of a body's HP, rounded down, to a new one beside it.
func (w *world) split(index int) {
	b := &w.floor.bodies[index]
	if b.HP < 2 || !w.floor.hasRoomFor(b.kind) {
		return
	}
	if spots := w.floor.vacantAround(b.At, summonSteps); len(spots) > 0 {
		half := newBody(b.kind, spots[0])
		half.HP = b.HP / 2
		half.Shield = 0
		b.HP -= half.HP
		if w.progress.shed == nil {
			w.progress.shed = map[int]int{}
		}
		w.progress.shed[index] += half.HP
		w.appear(half, view.Split, b.At)
	}
}

// appear adds a body that knows where the hero is.
func (w *world) appear(b body, how view.EventType, from image.Point) {
	b.Summoned = true
	index := w.arrive(b)
	if !w.floor.sees(from) {
		from = b.At
	}
	w.witness.report(view.Event{Type: how, From: from}, index)
	w.raise(index, happening{moment: spell.Summoned, other: nobody})
	w.treadOn(b.At, happening{moment: spell.Entered, by: spell.ByForce, other: index, way: b.Facing})
}

// arrive adds a body, already awake if it can be, and returns its index.
func (w *world) arrive(b body) int {
	hero := w.hero().At
	wakes := b.isFoe() && !w.floor.dormant
	if wakes {
		b.Memory = brain.Memory{Awareness: brain.Aware, LastKnown: hero}
	}
	index := w.floor.add(b)
	if wakes {
		alarm := alarm{w: w}
		alarm.sense(index, brain.Senses{Target: hero, Seen: w.floor.inLineOfSight(b.At)})
	}
	return index
}

// hasRoomFor reports whether the floor's bounds allow one more body of a kind.
func (f *floor) hasRoomFor(kind *content.Creature) bool {
	return f.summoned < campaign.MaxSummoned && (kind.IsProp() || !f.isFull())
}

// summonedAlive counts those of a kind. Only a yard's waves come after the summoned in the list.
func (f *floor) summonedAlive(kind *content.Creature) (count int) {
	for i := len(f.bodies) - 1; f.bodies[i].Summoned || f.rules.Yards != nil && i > heroIndex; i-- {
		if b := &f.bodies[i]; b.Summoned && b.kind.Is(kind) && b.form == alive {
			count++
		}
	}
	return count
}
