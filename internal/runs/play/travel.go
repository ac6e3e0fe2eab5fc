package play

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/view"
)

// Destination is a kind of place to travel to.
type Destination uint8

// The destinations. Unexplored includes items that are sure to help, and cans
// that the hero has not stood on.
const (
	Unexplored Destination = iota
	TheLadder
	ATile
)

// Goal is where travel leads. Tile is set for [ATile].
type Goal struct {
	Destination Destination
	Tile        image.Point
	// OneStep goes no farther, however calm it is.
	OneStep bool
	// begun says that a step has been taken.
	begun bool
}

// Halt says why travel stopped or never started, where the events do not.
type Halt uint8

// The reasons to halt.
const (
	NoHalt Halt = iota
	EnemyInSight
	EnemyInReach
	BodyInTheWay
	ItemInTheWay
	HarmInTheWay
	LadderShut
	WouldFollow
	RelicNotTaken
	RelicFound
	AllExplored
	NoLadderSeen
	NoWayThere
	DeathInTheWay
)

// Travel sets off for a goal; each step is taken by Frame. It stops when an
// enemy or a mark appears or the hero is hurt, and never steps into harm. It takes a ladder
// only as its goal, and stops short of one down which enemies would follow. With an enemy
// already in sight, it takes one safe step towards a tile or the ladder, and
// does not explore.
func (s *Session) Travel(goal Goal) Report {
	s.Interrupt()
	if goal.Destination == Unexplored && s.view.Threatened() {
		return Report{Halt: EnemyInSight}
	}
	s.journey = &goal
	if s.realTime {
		s.steering.tapped, s.steering.fresh = nil, false
		return Report{}
	}
	s.loop.Run(travelPace)
	return s.Frame(0)
}

// Travelling reports whether travel is under way.
func (s *Session) Travelling() bool { return s.journey != nil }

// Way returns the steps that travel to a tile would follow.
func (s *Session) Way(tile image.Point) []grid.Direction { return s.planner().To(tile) }

// travelOn plans afresh for every step, since each may reveal something.
func (s *Session) travelOn(pace time.Duration) {
	planner := s.planner()
	goals, failure := []image.Point{s.journey.Tile}, NoWayThere
	switch s.journey.Destination {
	case Unexplored:
		goals, failure = slices.Concat(planner.Prizes(), planner.Frontier()), AllExplored
		if s.view.Dormant && len(planner.Relics()) > 0 {
			// It goes no farther for a prize than it would for the relic.
			goals, failure = planner.Relics(), RelicFound
			if prize := planner.To(planner.Prizes()...); len(prize) > 0 && len(prize) < len(planner.To(goals...)) {
				goals = planner.Prizes()
			}
		}
		for _, can := range planner.Cans() {
			if !s.visited[can.ID] && !planner.LeadsDown(can.At) {
				goals = append(goals, can.At)
			}
		}
	case TheLadder:
		goals = planner.Ladders()
		switch {
		case len(goals) == 0:
			failure = NoLadderSeen
		case s.view.Dormant:
			goals, failure = nil, RelicNotTaken
		case s.view.LadderShut:
			goals, failure = nil, LadderShut
		case slices.Contains(goals, s.view.Hero.At):
			s.play(view.Action{Verb: view.Wait}, pace)
			goals, failure = nil, NoHalt
		}
	case ATile:
	}
	steps := planner.To(goals...)
	if len(steps) == 0 {
		s.endJourney(failure)
		return
	}
	hazard := planner.HazardAt(steps[0].Step(s.view.Hero.At))
	if hazard == route.Ladder && s.view.WouldFollow && s.journey.begun {
		s.endJourney(WouldFollow)
		return
	}
	s.journey.begun = true
	switch hazard {
	case route.Enemy:
		if s.view.HasBody(steps[0].Step(s.view.Hero.At)) {
			s.endJourney(BodyInTheWay)
		} else {
			s.endJourney(EnemyInReach)
		}
	case route.Threat:
		s.endJourney(HarmInTheWay)
	case route.RiskyItem:
		if slices.Contains(planner.Relics(), steps[0].Step(s.view.Hero.At)) {
			s.endJourney(RelicFound)
		} else {
			s.endJourney(ItemInTheWay)
		}
	case route.Safe, route.Ladder:
		s.travelStep(view.StepTo(steps[0]), pace)
	}
}

// travelStep takes a step to a tile with no hazard, unless it would end the run.
func (s *Session) travelStep(step view.Action, pace time.Duration) {
	if s.Fatal(step) {
		s.endJourney(DeathInTheWay)
		return
	}
	calm := s.play(step, pace)
	if !calm || s.journey.OneStep || s.journey.Destination == ATile && s.view.Hero.At == s.journey.Tile {
		s.endJourney(NoHalt)
	}
}

func (s *Session) endJourney(why Halt) {
	s.journey = nil
	s.report.Halt = why
	if !s.realTime {
		s.loop.Stop()
	}
}
