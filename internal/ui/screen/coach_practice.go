package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/rules/view"
)

// practiceChoices end with the one that leaves practice for where it was taken up.
func (r *runScreen) practiceChoices() []choice {
	switch {
	case r.practiceWays != nil:
		return r.practiceWays()
	case r.way != nil:
		return []choice{action("Back to the coach", r.rewind)}
	}
	return []choice{action("Back to the replay", r.rewind)}
}

// adviseOnWayOut gives the coach's next move, for as long as practice keeps to its line.
func (r *runScreen) adviseOnWayOut(u *ui, b *Board) {
	if r.way == nil || !u.prefs.current.Hints || r.asked != nil || b.Previewing || r.rewinder.asking {
		return
	}
	here := func(m coach.Move) bool { return standAlike(m.Before, b.View) }
	if index := slices.IndexFunc(r.way.Line, here); index >= 0 {
		b.Hint, b.HintOf, b.Urgent = "The coach's next move: "+r.way.Line[index].Advice()+".", OtherSubject, false
	}
}

// standAlike reports whether two views are of one moment of a fight. The hero may face any way.
func standAlike(a, b *view.View) bool {
	same := func(x, y view.Body) bool { return x.State == y.State && x.Creature == y.Creature }
	return a.Floor == b.Floor && a.Yard.Beats == b.Yard.Beats && a.BeatIn == b.BeatIn && a.Shaken == b.Shaken &&
		a.Hero.At == b.Hero.At && a.Hero.HP == b.Hero.HP &&
		slices.EqualFunc(a.Enemies, b.Enemies, same) && slices.EqualFunc(a.Props, b.Props, same)
}
