package screen

import (
	"github.com/binday-game/binday/internal/chute"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/play"
	"github.com/binday-game/binday/internal/view"
)

// openChute returns the chute underfoot, if the hero could enter it now.
func openChute(v *view.View) (view.Chute, bool) {
	mouth, _ := v.ChuteAt(v.Hero.At)
	return mouth, v.MayRide
}

// enterChute plays the stage under the hero, and tells the rules only how it ended.
func (r *run) enterChute(a *App, mouth view.Chute) {
	level := chute.Level{
		Title: "The Chute", Look: r.plan().Look, Stage: chute.Generate(mouth.Seed, mouth.Grade),
		Lesson: "Space or Up jumps. Reach the end with no fall to keep the can.",
	}
	if mouth.Prize == "" {
		level.Stage.Cans, level.Lesson = nil, "Space or Up jumps. The can is gone, but the way down is open."
	}
	leave := func(outcome view.ChuteOutcome) {
		a.show(r)
		r.record(a, r.session.Act(view.Action{Verb: view.Ride, Outcome: outcome}))
		if chooser := newChooser(r.session.View()); outcome == view.WithCan && len(chooser.slots) > 0 {
			a.push(chooser)
		}
	}
	s := &stage{level: level, ride: play.StartRide(level.Stage), prize: narrate.Capital(mouth.Prize)}
	s.pause = func() { a.showStagePause(s, action("Give up, and climb back", func() { leave(view.GaveUp) })) }
	s.finished = func(run chute.Run) {
		if run.HasCan {
			leave(view.WithCan)
		} else {
			leave(view.Through)
		}
	}
	a.show(s)
}
