package screen

import (
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// stageFor shows a ride down the chute underfoot.
func (r *runScreen) stageFor(ride *play.Ride) *stage {
	mouth, _ := play.OpenChute(r.session.View())
	level := chute.Level{
		Title: "The Chute", Look: r.plan().Look, Stage: ride.View().Stage,
		Lesson: "Jump with {jump}. Reach the end with no fall to keep the can.",
	}
	s := &stage{level: level, ride: ride, hero: r.rules().Hero.Sprite}
	if mouth.Prize == nil {
		s.level.Lesson = "Jump with {jump}. The can is gone, but the way down is open."
	} else {
		s.prize = narrate.Capital(mouth.Prize.Name)
	}
	return s
}

// enterChute plays the stage under the hero, and tells the rules only how it ended.
func (r *runScreen) enterChute(u *ui, mouth view.Chute) {
	made := chute.Generate(mouth.Seed, mouth.Grade)
	if mouth.Prize == nil {
		made = made.WithoutCan()
	}
	s := r.stageFor(play.StartRide(made))
	var report play.Report
	s.happened = func(events chute.Events) {
		if ending, ended := r.session.RideHappened(s.ride, events); ended {
			report = ending
		}
	}
	s.finished = func(state chute.Run) {
		u.stack.show(r)
		r.record(u, report)
		if gap := r.gap(); gap != nil {
			gap.carryOn(u, r)
		} else if chooser := newCanChooser(r); play.OutcomeOf(state) == view.WithCan && len(chooser.slots) > 0 {
			u.stack.push(chooser)
		}
	}
	giveUp := "Give up, and climb back"
	if r.gap() != nil {
		// It leads nowhere, so there is no reason to go on without the can.
		s.oneTry, giveUp = true, "Give up the can"
		s.level.Lesson = "Jump with {jump}. You have one try, and a fall costs only the can."
	}
	s.pause = func() {
		s.showPause(u, action(giveUp, func() {
			report = r.session.EndRide(s.ride)
			s.finished(s.ride.View().Run)
		}))
	}
	u.stack.show(s)
}
