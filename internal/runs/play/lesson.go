package play

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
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

// Advice returns the last of its lines that applies, if any does, and any tile that that points at.
func (l Lesson) Advice(v *view.View) (text string, pointer *image.Point) {
	for _, line := range slices.Backward(l.Lines) {
		if lineApplies(line, v) {
			return line.Text, pointerOf(line, v)
		}
	}
	return "", nil
}

func lineApplies(line campaign.Line, v *view.View) bool {
	spot, given := campaign.Spot(line.Standing)
	if given && spot != v.Hero.At || line.Count != 0 && int(line.Count) != v.BeatIn {
		return false
	}
	switch line.When {
	case campaign.OnMark:
		return len(v.MarksAt(v.Hero.At)) > 0
	case campaign.BesideEnemy:
		return slices.ContainsFunc(v.Enemies, func(e view.Body) bool { return stepsTo(&e, v) == 1 })
	}
	return true
}

// stepsTo is how far the hero is from the nearest of a body's tiles.
func stepsTo(body *view.Body, v *view.View) int {
	return view.Distance(spell.Nearest(body.Box(), v.Hero.At), v.Hero.At)
}

// pointerOf returns the tile that a line points at, if any.
func pointerOf(line campaign.Line, v *view.View) *image.Point {
	if tile, given := campaign.Spot(line.Tile); given {
		return &tile
	}
	bodies := slices.Concat(v.Enemies, v.Props, v.Traps)
	bodies = slices.DeleteFunc(bodies, func(b view.Body) bool { return b.Kind != line.PointsAt })
	if len(bodies) == 0 {
		return nil
	}
	nearer := func(a, b view.Body) int { return stepsTo(&a, v) - stepsTo(&b, v) }
	nearest := slices.MinFunc(bodies, nearer)
	return &nearest.At
}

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
