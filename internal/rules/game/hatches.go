package game

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// openHatches lets in those who are due after a Beat, and the next wave if the yard is empty.
func (w *world) openHatches(beat bool) {
	y := &w.floor.yard
	if beat {
		y.beats++
		w.admit(func(a view.Arrival) bool { return a.After <= y.beats }, false)
	}
	for w.floor.foes == 0 && len(y.due) > 0 && w.playing() {
		wave := y.due[0].Wave
		w.admit(func(a view.Arrival) bool { return a.Wave == wave }, true)
	}
}

// admit tries the hatch of each that is wanted, while there is room. One that is early cannot
// be held back, since the hero has had no warning of it.
func (w *world) admit(wanted func(view.Arrival) bool, early bool) {
	f := &w.floor
	if !slices.ContainsFunc(f.yard.due, wanted) {
		return
	}
	var room [32]view.Arrival
	left := room[:0]
	for _, a := range f.yard.due {
		switch blocker := f.occupant(a.At); {
		case !wanted(a) || f.isFull() || !w.playing():
			left = append(left, a)
		case blocker == nobody || a.Delayed || early:
			w.climbOut(a)
		default:
			w.witness.reportArea(view.Event{Type: view.HeldBack, At: a.At, Object: view.BodyRef(view.NoID, a.Kind)}, blocker)
			w.hurt(blocker, w.rules.Yards.HatchDamage, harm{by: spell.ByTile, from: nobody, tile: w.rules.Yards.Hatch})
			a.Delayed = true
			a.After = f.yard.beats + 1
			left = append(left, a)
		}
	}
	// Usually the first few have come out, and the rest of the list will do as it is.
	f.yard.due = f.yard.due[len(f.yard.due)-len(left):]
	if !slices.Equal(left, f.yard.due) {
		f.yard.due = append([]view.Arrival(nil), left...)
	}
	w.react()
}

// climbOut puts an enemy on its hatch, or else on the nearest free tile. With none, it never comes.
func (w *world) climbOut(a view.Arrival) {
	at := a.At
	if !w.floor.vacant(at) {
		spots := w.floor.vacantAround(at, 1)
		if len(spots) == 0 {
			spots = w.floor.vacantAround(at, campaign.YardWidth)
		}
		if len(spots) == 0 {
			return
		}
		at = spots[0]
	}
	b := newBody(a.Kind, at)
	index := w.arrive(b)
	w.witness.report(view.Event{Type: view.Arrived, From: a.At}, index)
	w.treadOn(at, happening{moment: spell.Entered, by: spell.ByForce, other: index, way: b.Facing})
}

// isFull reports whether a yard has as many enemies as it may.
func (f *floor) isFull() bool { return f.rules.Yards != nil && f.foes >= f.rules.Yards.MostEnemies }
