package play

import (
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// Verdict is how a try at a lesson stands.
type Verdict uint8

// The verdicts. Harmed and TooLate are failures.
const (
	Undecided Verdict = iota
	Passed
	Harmed
	TooLate
)

// Lesson is one of a campaign's, ready to be played and judged.
type Lesson struct {
	campaign.Lesson
	Setup game.Setup
}

// LessonOf returns a campaign's lesson by its index.
func LessonOf(rules *campaign.Campaign, index int) Lesson {
	lesson := rules.Lessons[index]
	return Lesson{lesson, game.Setup{Campaign: rules.ForLesson(lesson)}}
}

// Judge returns how a try stands.
func (l Lesson) Judge(v *view.View) Verdict {
	switch {
	case l.harmed(v.Hero.HP):
		return Harmed
	case v.Outcome == view.Won:
		return Passed
	case v.Yard.Beats > 0:
		return TooLate
	}
	return Undecided
}

func (l Lesson) harmed(hp int) bool { return hp <= 0 || l.Unhurt && hp < int(l.Setup.Campaign.Hero.HP) }

// mostTrials bounds a search, since a count may be long.
const mostTrials = 50_000

// Solve returns the fewest actions that pass from an undecided view. With none, hopeless says
// that there are none to find, and otherwise the search gave up.
func (l Lesson) Solve(v *view.View) (actions []view.Action, hopeless bool) {
	s := solver{lesson: l, trials: mostTrials}
	for turns := 1; turns <= v.BeatIn && actions == nil; turns++ {
		actions = s.search(game.Imagine(v), turns)
	}
	return actions, actions == nil && s.trials > 0
}

type solver struct {
	lesson Lesson
	pool   game.Pool
	// trials is how many more turns it may play.
	trials int
}

func (s *solver) search(from game.Guess, turns int) []view.Action {
	for _, action := range from.AppendChoices(nil) {
		if s.trials == 0 {
			break
		}
		s.trials--
		next := s.pool.After(from, action)
		switch {
		case s.lesson.harmed(next.Hero().HP):
		case next.Outcome() == view.Won:
			return []view.Action{action}
		case turns > 1:
			if rest := s.search(next, turns-1); rest != nil {
				return append([]view.Action{action}, rest...)
			}
		}
		s.pool.Put(next)
	}
	return nil
}
