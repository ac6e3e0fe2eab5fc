package screen

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/play"
	"github.com/binday-game/binday/internal/view"
)

// lastLook is how long the board stays up after a run ends, so that the player
// sees how. Any key cuts it short.
const lastLook = 1100 * time.Millisecond

// run is the screen on which the game is played.
type run struct {
	session  *play.Session
	log      log
	tutor    tutor
	kills    int
	pointed  input.Target
	untilEnd time.Duration // 0 unless the run has just ended
}

func startRun(a *App, setup game.Setup) (*run, error) {
	session, err := play.Start(setup)
	if err != nil {
		return nil, err
	}
	r := &run{session: session}
	r.announceFloor()
	r.tutor.observe(setup.Campaign, session.View(), a.taught)
	return r, nil
}

func (r *run) handle(a *App, intent input.Intent) {
	switch {
	case intent.Command == input.Point:
		r.pointed = intent.Target
	case r.untilEnd > 0:
		if !intent.Repeat {
			r.untilEnd = 0
			a.showEnding()
		}
	case intent.Repeat:
		r.record(a, r.session.Repeat(action(intent)))
	default:
		r.pointed = input.Target{}
		r.obey(a, intent)
	}
}

func (r *run) obey(a *App, intent input.Intent) {
	// A key that stops travel does nothing else: it was aimed at where the hero
	// was a moment ago.
	wasTravelling := r.session.Travelling()
	r.session.Interrupt()
	switch intent.Command {
	case input.Move, input.Wait:
		if !wasTravelling {
			r.record(a, r.session.Act(action(intent)))
		}
	case input.Explore:
		r.record(a, r.session.Travel(play.Goal{Destination: play.Unexplored}))
	case input.Descend:
		r.record(a, r.session.Travel(play.Goal{Destination: play.TheLadder}))
	case input.Click:
		if intent.Target.Kind == input.Tile {
			r.goTo(a, intent.Target.Tile, !wasTravelling)
		}
	case input.Examine:
		a.push(newExaminer(r.session.View()))
	case input.Back:
		if !wasTravelling {
			a.showPause()
		}
	case input.Help:
		a.showHelp()
	case input.Messages:
		a.showMessages()
	case input.Zoom:
		a.zoom = !a.zoom
	default:
	}
}

func action(intent input.Intent) view.Action {
	if intent.Command == input.Move {
		return view.StepTo(intent.Way)
	}
	return view.Action{Verb: view.Wait}
}

// goTo travels to a tile. If the choice is deliberate, the hero's own tile is a
// wait and a neighbour is a plain step, whatever is there.
func (r *run) goTo(a *App, tile image.Point, deliberate bool) {
	hero := r.session.View().Hero.At
	if tile == hero {
		if deliberate {
			r.record(a, r.session.Act(view.Action{Verb: view.Wait}))
		}
		return
	}
	for _, way := range grid.Directions() {
		if deliberate && way.Step(hero) == tile {
			r.record(a, r.session.Act(view.StepTo(way)))
			return
		}
	}
	r.record(a, r.session.Travel(play.Goal{Destination: play.ATile, Tile: tile}))
}

func (r *run) update(a *App, elapsed time.Duration) {
	if r.untilEnd > 0 {
		if r.untilEnd -= elapsed; r.untilEnd <= 0 {
			a.showEnding()
		}
	}
	r.record(a, r.session.Frame(elapsed))
}

// record takes in what the session reports.
func (r *run) record(a *App, report play.Report) {
	if len(report.Events) == 0 && report.Halt == play.NoHalt {
		return
	}
	a.stale, r.pointed = true, input.Target{}
	rules, v := r.session.Setup().Campaign, r.session.View()
	r.log.add(v.Turn, narrate.Turn(rules, report.Events)...)
	if report.Halt != play.NoHalt {
		r.log.add(v.Turn, narrate.Line{Text: haltMessages[report.Halt], Tone: narrate.Warning})
	}
	for _, event := range report.Events {
		switch {
		case event.Type == view.Died:
			r.kills++
		case event.Type == view.Descended && v.Outcome == view.Playing:
			r.announceFloor()
		}
	}
	if v.Outcome != view.Playing {
		r.untilEnd = lastLook
	}
	r.tutor.observe(rules, v, a.taught)
}

var haltMessages = [...]string{
	play.EnemyInSight: "You cannot explore with an enemy in sight.",
	play.EnemyInReach: "An enemy could hit you there. Wait, or take the step yourself.",
	play.ItemInTheWay: "A risky can is in the way. To go on, step on it yourself.",
	play.AllExplored:  "Nothing is left to explore. G goes to the ladder.",
	play.NoLadderSeen: "You have not found the ladder yet.",
	play.NoWayThere:   "You know of no way there.",
}

func (r *run) announceFloor() {
	v := r.session.View()
	r.log.add(v.Turn, narrate.Line{Text: floorTitle(v) + ": " + r.plan().Name + "."})
}
