package soundtrack

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
)

// deathSting is how long a win's fanfare waits for the last boss's.
const deathSting = 2400 * time.Millisecond

// sting returns what an event sounds like if it is a turning point of a yard's boss, or else nothing.
func sting(e *view.Event, after *view.View) string {
	if after.Yard == nil {
		return ""
	}
	_, present := after.Boss()
	switch {
	case e.Type == view.Began && present, e.Type == view.Arrived && isOfBoss(e):
		return "boss.enter"
	case e.Type == view.Died && isOfBoss(e):
		return "boss.death"
	}
	return ""
}

func isOfBoss(e *view.Event) bool { return e.Subject.Creature != nil && e.Subject.Creature.Boss }

// fellsBoss reports whether a yard's boss dies in a turn.
func fellsBoss(after *view.View, turn *play.Turn) bool {
	dies := func(e view.Event) bool { return e.Type == view.Died && isOfBoss(&e) }
	return after.Yard != nil && slices.ContainsFunc(turn.Events, dies)
}

// bossPhase returns how many phases the boss in sight has left behind, or 0 if there is none.
func bossPhase(v *view.View) int {
	boss, present := v.Boss()
	if !present {
		return 0
	}
	return boss.Creature.Phase
}
