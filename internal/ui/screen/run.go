package screen

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// lastLook is how long the board stays up after a run ends, so that the player
// sees how. Any key cuts it short.
const lastLook = 1100 * time.Millisecond

// runScreen is the screen on which the game is played.
type runScreen struct {
	session *play.Session
	journal *store.Journal // if it is being saved
	// A watched run is a replay's. One that was taken over from a replay is
	// practice, and rewind goes back there.
	watched bool
	rewind  func()

	log       log
	tutor     tutor
	lastBlows string
	lost      []lostEnemy
	trail     []image.Point
	played    time.Duration
	seen      *view.View // as of the last turn recorded
	pointed   input.Target
	untilEnd  time.Duration // 0 unless the run has just ended
}

func (r *runScreen) begin(a *App) {
	r.seen, r.log = r.session.View(), log{live: r.realTime()}
	if r.seen.Turn == 0 {
		r.announceFloor()
	}
	for _, told := range r.session.Run().Recent() {
		rules := r.session.Setup().Campaign
		r.log.add(told.Turn, narrate.Turn(rules, told.Events)...)
		r.lastBlows = narrate.Blows(rules, told.Events)
	}
	r.keepTrail(r.seen)
	r.teach(a)
}

func (r *runScreen) teach(a *App) {
	if !r.watched {
		r.tutor.observe(r.session.Setup().Campaign, r.session.View(), a.taught)
	}
}

// path returns the run's file, if it has one yet.
func (r *runScreen) path() string {
	if r.journal == nil {
		return ""
	}
	return r.journal.Path()
}

func (r *runScreen) realTime() bool { return r.session.Setup().Campaign.Rules.RealTime }

func (r *runScreen) handle(a *App, intent input.Intent) {
	switch {
	case intent.Command == input.Point:
		r.pointed = intent.Target
	case r.untilEnd > 0:
		// In real time, fingers are still dodging as the run ends.
		if !intent.Repeat && (!r.realTime() || intent.Command == input.Confirm || intent.Command == input.Back) {
			r.untilEnd = 0
			a.showEnding()
		}
	case intent.Repeat:
		r.record(a, r.session.Repeat(r.action(a, intent)))
	default:
		r.pointed = input.Target{}
		r.obey(a, intent)
	}
}

func (r *runScreen) obey(a *App, intent input.Intent) {
	// A key that stops travel does nothing else: it was aimed at where the hero
	// was a moment ago. In real time there is no moment to lose.
	wasTravelling := r.session.Travelling()
	if r.session.Interrupt(); intent.Command == input.Confirm && intent.From.Device == input.ByPad {
		intent.Command = r.likeliest(a).Command
	}
	switch intent.Command {
	case input.Move, input.Wait:
		if !wasTravelling || r.realTime() {
			r.record(a, r.session.Act(r.action(a, intent)))
		}
	case input.Explore:
		r.record(a, r.session.Travel(play.Goal{Destination: play.Unexplored}))
	case input.Descend:
		r.record(a, r.session.Travel(play.Goal{Destination: play.TheLadder}))
	case input.Click:
		// A tap may be a stray one, so it only stops travel, and near an enemy is one step.
		tapped, v := intent.From.Device == input.ByTouch, r.session.View()
		if intent.Target.Kind == input.Tile && (!tapped || !wasTravelling) {
			r.goTo(a, intent.Target.Tile, !wasTravelling, tapped && v.Ticking)
		} else if intent.Target.Kind == input.Field && tapped {
			r.pointed = intent.Target
		}
	case input.Actions:
		r.showActions(a)
	case input.Counter, input.Face, input.Preview:
		if r.session.Setup().Campaign.HasClock() && !r.realTime() {
			r.aim(a, intent.Command)
		}
	case input.Take, input.Confirm:
		if mouth, _ := openChute(r.session.View()); a.mayRide(r.session.View()) && intent.Command == input.Confirm {
			r.enterChute(a, mouth)
		} else if chooser := newChooser(r.session.View()); len(chooser.slots) > 0 {
			a.push(chooser)
		} else if intent.Command == input.Take && r.session.Setup().Campaign.HidesCans() {
			r.warn("There is no can that you can take here.")
		}
	case input.Examine:
		a.push(newExaminer(r.session.View()))
	case input.Back:
		if !wasTravelling || r.realTime() {
			a.showPause()
		}
	case input.Help:
		a.showHelp()
	case input.Messages:
		a.showMessages()
	case input.Zoom:
		a.flip(input.Zoom)
	default:
	}
}

func (r *runScreen) action(a *App, intent input.Intent) view.Action {
	inPlace := intent.InPlace || r.realTime() && a.held.Wait
	if intent.Command == input.Move && (!inPlace || !r.session.Setup().Campaign.HasClock()) {
		return view.StepTo(intent.Way)
	}
	return view.Action{Verb: view.Wait, Way: intent.Way}
}

// goTo travels to a tile. If the choice is deliberate, the hero's own tile is a
// wait and a neighbour is a plain step, whatever is there.
func (r *runScreen) goTo(a *App, tile image.Point, deliberate, oneStep bool) {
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
	r.record(a, r.session.Travel(play.Goal{Destination: play.ATile, Tile: tile, OneStep: oneStep}))
}

func (r *runScreen) update(a *App, elapsed time.Duration) {
	if r.realTime() && !a.onTop(r) {
		return
	}
	r.session.Hold(a.held.Ways, a.held.Shift || a.held.Wait)
	r.played += elapsed
	if r.untilEnd > 0 {
		if r.untilEnd -= elapsed; r.untilEnd <= 0 {
			a.showEnding()
		}
	}
	r.record(a, r.session.Frame(elapsed))
}

func (r *runScreen) warn(text string) {
	r.log.add(r.session.View().Turn, narrate.Line{Text: text, Tone: narrate.Warning})
}

// record takes in what the session reports.
func (r *runScreen) record(a *App, report play.Report) {
	rules, v := r.session.Setup().Campaign, r.session.View()
	a.cues = soundtrack.AppendTurn(a.cues, rules, r.seen, v, &report.Turn)
	if v == r.seen && report.Halt == play.NoHalt && report.Refusal == nil {
		return
	}
	if a.stale = true; !r.realTime() || v.Hero.At != r.seen.Hero.At {
		r.pointed = input.Target{}
	}
	r.log.add(v.Turn, narrate.Turn(rules, report.Events)...)
	if report.Halt != play.NoHalt {
		r.warn(a.phrase(haltMessages[report.Halt], a.keyed(r.buttons(a))))
	} else if report.Refusal != nil {
		r.warn(narrate.Capital(report.Refusal.Error()) + ".")
	}
	for _, event := range report.Events {
		if event.Type == view.Descended && v.Outcome == view.Playing {
			r.announceFloor()
		}
	}
	if v.Outcome != view.Playing {
		r.untilEnd, r.lastBlows = lastLook, narrate.Blows(rules, report.Events)
	}
	if v != r.seen {
		r.keepTrail(v)
		r.lost, r.seen = r.lostFromSight(v), v
	}
	r.teach(a)
}

var haltMessages = [...]string{
	play.EnemyInSight:  "You cannot explore with an enemy or a mark in sight.",
	play.MarkInTheWay:  "A spell will land there. Take the step yourself.",
	play.LadderShut:    "The ladder is shut while the boss lives.",
	play.WouldFollow:   "{Ladder} again to go down anyway.",
	play.RelicNotTaken: "The ladder is shut until you take the relic.",
	play.RelicFound:    "There is the relic. Take it yourself, when you are ready to run.",
	play.EnemyInReach:  "An enemy could hit you there. Wait, or take the step yourself.",
	play.ItemInTheWay:  "A risky can is in the way. To go on, step on it yourself.",
	play.AllExplored:   "Nothing is left to explore. {Ladder} to go to the ladder.",
	play.NoLadderSeen:  "You have not found the ladder yet.",
	play.NoWayThere:    "You know of no way there.",
}

func (r *runScreen) announceFloor() {
	v := r.session.View()
	if len(r.session.Setup().Campaign.Floors) > 1 {
		r.log.add(v.Turn, narrate.Line{Text: floorTitle(v) + ": " + r.plan().Name + "."})
	} else {
		r.log.add(v.Turn, narrate.Line{Text: r.plan().Name + "."})
	}
}
