package screen

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// HintSubject is what a hint is about.
type HintSubject uint8

// The subjects. Whatever replaces a hint must replace its subject.
const (
	OtherSubject HintSubject = iota
	// LoomingMark is an early mark under the hero that does not land yet.
	LoomingMark
	// CounterableMark is one under the hero that can be countered now.
	CounterableMark
)

// adviseOnMark gives the hint for a hero on a mark that cannot be countered, or not yet.
func adviseOnMark(b *Board) {
	v := b.View
	marks := slices.DeleteFunc(v.MarksAt(v.Hero.At), func(m view.Mark) bool { return m.Harmless })
	if len(marks) == 0 || canCounter(v) {
		return
	}
	mark := slices.MinFunc(marks, func(a, b view.Mark) int { return a.In - b.In })
	what := fmt.Sprintf("The %s's %s", mark.Source.Kind, mark.Spell.Name)
	if mark.In > 1 {
		b.HintOf = LoomingMark
	}
	switch {
	case mark.In > 1 && mark.Spell.Unstoppable:
		b.Hint = fmt.Sprintf("%s comes this way in %d turns, and cannot be countered.", what, mark.In)
	case mark.In > 1 && narrate.AnswersCounters(mark.Source.Creature):
		b.Hint = fmt.Sprintf("%s lands here in %d turns. Leave, or counter it then at a price.", what, mark.In)
	case mark.In > 1:
		b.Hint = fmt.Sprintf("%s lands here in %d turns. Leave, or counter it then.", what, mark.In)
	case b.Aim.Harm > 0:
		b.Hint, b.Urgent = what+" is about to hit you, and cannot be countered!", true
	}
}

// whyNoCounter is for a hero who has asked for one that is not legal.
func (r *runScreen) whyNoCounter() string {
	v := r.session.View()
	if _, err := r.session.Preview(view.Action{Verb: view.Counter}); err != nil && len(v.MarksAt(v.Hero.At)) > 0 {
		return narrate.Capital(err.Error()) + "."
	}
	return "You can counter only while standing on a mark."
}

// tethersOf spares most yards the asking.
func tethersOf(v *view.View) []game.Tether {
	if !slices.ContainsFunc(v.Enemies, func(b view.Body) bool { return b.Creature.Tethers }) {
		return nil
	}
	return game.NewForecaster(v).Tethers()
}

// reachAt returns that of an enemy on a tile of a yard, if there is one.
func reachAt(v *view.View, p image.Point) game.Reach {
	body, there := v.BodyAt(p)
	if !there || v.Yard == nil || v.Yard.Cleared || body.Creature.IsProp() {
		return game.Reach{}
	}
	return game.NewForecaster(v).Reach(body.ID)
}

// bossQuestion returns that of a yard's boss, if it has one.
func bossQuestion(v *view.View) string {
	boss, present := v.Boss()
	if !present || v.Yard == nil || boss.Creature.Question == "" {
		return ""
	}
	return "The " + boss.Kind + ": " + boss.Creature.Question
}
