package screen

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/recap"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// lastLook is how long the board stays up after a run ends, so that the player
// sees how. Any key cuts it short, but in a round only Back does.
const lastLook = 1100 * time.Millisecond

// runScreen is the screen on which the game is played.
type runScreen struct {
	session *play.Session
	journal *store.Journal // if it is being saved
	host    Host
	// A watched run is a replay's. One that was taken over from a replay is
	// practice, and rewind goes back there.
	watched bool
	rewind  func()
	way     *coach.WayOut // set in practice that was taken over from the coach
	// mod is set once that has been edited during the run. Practice at it has practiceWays on and out.
	mod          *followed
	practiceWays func() []choice
	// pause and end open its menus.
	pause, end func()
	taught     map[lesson]bool // shared with other runs
	daily      dailyTry
	// toBeat is the score of a shared run on the same seed, or 0.
	toBeat int

	log       log
	news      news
	tutor     tutor
	tracking  *tracking // nil unless the run counts towards the player's progress
	teacher   *teacher  // nil unless it is a lesson
	framer    framer
	between   between
	lastBlows string
	lost      []lostEnemy
	trail     []image.Point
	played    time.Duration
	seen      *view.View // as of the last turn recorded
	pointed   input.Target
	asked     *question
	rewinder  rewinder
	follower  *recap.Follower // nil until a round is followed
	untilEnd  time.Duration   // 0 unless the run has just ended
}

func (r *runScreen) begin() {
	r.seen = r.session.View()
	r.log = log{live: r.realTime()}
	if r.seen.Turn == 0 {
		r.announceFloor()
	}
	for _, turn := range r.session.Run().Recent() {
		r.log.add(turn.Turn, narrate.Turn(r.rules(), turn.Events)...)
		r.lastBlows = narrate.Blows(turn.Events)
	}
	r.keepTrail(r.seen)
	r.framer.follow(r.seen, r.seen)
	r.teach()
}

func (r *runScreen) teach() {
	if r.teacher != nil {
		r.teacher.observe(r)
	}
	if !r.watched {
		r.rewinder.observe(r.session.View())
		r.tutor.observe(r.rules(), r.session.View(), r.taught)
	}
}

// path returns the run's file, if it has one yet.
func (r *runScreen) path() string {
	if r.journal == nil {
		return ""
	}
	return r.journal.Path()
}

func (r *runScreen) rules() *campaign.Campaign { return r.session.Setup().Campaign }

func (r *runScreen) realTime() bool { return r.rules().Rules.RealTime }

// isRound reports whether it is a campaign of yards, and not one of its lessons.
func (r *runScreen) isRound() bool { return r.rules().HasYards() && r.teacher == nil }

func (r *runScreen) practice() bool { return r.rewind != nil }

func (r *runScreen) showMessages(u *ui) { u.stack.push(r.log.book(r.rules())) }

func (r *runScreen) handle(u *ui, intent input.Intent) {
	switch {
	case r.gap() != nil:
		r.skipWrecking(intent)
		r.between.handle(u, r, intent)
	case intent.Command == input.Point:
		r.pointed = intent.Target
	case r.untilEnd > 0 && r.isRound() && intent.Command != input.Back:
		// The keys of the last fight must not choose from the ending's menu.
		r.untilEnd = max(r.untilEnd, DoubleTap)
	case r.untilEnd > 0:
		// In real time, fingers are still dodging as the run ends.
		if !intent.Repeat && (!r.realTime() || intent.Command == input.Confirm || intent.Command == input.Back) {
			r.untilEnd = 0
			r.end()
		}
	case intent.Repeat:
		r.record(u, r.session.Repeat(r.action(u, intent)))
	default:
		r.pointed = input.Target{}
		r.obey(u, intent)
	}
}

// skipWrecking cuts short the death of a boss, for a press that is no echo of the blow that did it.
func (r *runScreen) skipWrecking(intent input.Intent) {
	turns := r.session.Recent()
	deliberate := (intent.Command == input.Confirm || intent.Command == input.Click) && !intent.Repeat
	if !deliberate || !r.pending() || len(turns) == 0 {
		return
	}
	last := turns[len(turns)-1]
	wrecks := func(e view.Event) bool { return e.Type == view.Died && play.IsLarge(&e) }
	if last.Age >= DoubleTap && slices.ContainsFunc(last.Events, wrecks) {
		r.session.Interrupt()
		r.between.hush = DoubleTap
	}
}

func (r *runScreen) obey(u *ui, intent input.Intent) {
	// A key that stops travel does nothing else: it was aimed at where the hero
	// was a moment ago. In real time there is no moment to lose.
	wasTravelling := r.session.Travelling()
	r.session.Interrupt()
	if intent.Command == input.Confirm && intent.From.Device == input.ByPad {
		intent.Command = r.likeliest(&u.prompts).Command
	}
	intent = r.inYard(intent)
	wasRewinding := r.rewinder.asking
	r.rewinder.asking = false
	wasAsking := r.asked != nil || wasRewinding
	if !slices.Contains([]input.Command{input.Move, input.Wait, input.Click}, intent.Command) {
		r.asked = nil
	}
	switch intent.Command {
	case input.Move, input.Wait:
		if !wasTravelling || r.realTime() {
			r.act(u, r.action(u, intent), intent.From)
		}
	case input.Explore:
		r.record(u, r.session.Travel(play.Goal{Destination: play.Unexplored}))
	case input.Descend:
		r.record(u, r.session.Travel(play.Goal{Destination: play.TheLadder}))
	case input.Click:
		// A tap may be a stray one, so it only stops travel, and near an enemy is one step.
		tapped, v := intent.From.Device == input.ByTouch, r.session.View()
		if intent.Target.Kind == input.Tile && (!tapped || !wasTravelling) {
			r.goTo(u, intent, !wasTravelling, tapped && v.Ticking)
		} else if intent.Target.Kind == input.Field {
			r.pointed = intent.Target
		}
	case input.Actions:
		r.showActions(u)
	case input.Counter, input.Face, input.Preview:
		if r.rules().HasClock() && !r.realTime() {
			r.aim(u, intent)
		}
	case input.Take, input.Confirm:
		if mayRide(r.session.View(), u.host) && intent.Command == input.Confirm {
			mouth, _ := play.OpenChute(r.session.View())
			r.enterChute(u, mouth)
		} else if chooser := newCanChooser(r); len(chooser.slots) > 0 {
			u.stack.push(chooser)
		} else if intent.Command == input.Take && r.rules().HidesCans() {
			r.warn("There is no can that you can take here.")
		}
	case input.Rewind:
		r.goBack(u, intent.From, wasRewinding)
	case input.Examine:
		u.stack.push(newExaminer(r))
	case input.Back:
		if !wasTravelling && !wasAsking || r.realTime() {
			r.pause()
		}
	case input.Help:
		showHelp(u, r.rules())
	case input.Messages:
		r.showMessages(u)
	case input.Zoom:
		r.toggleZoom(u)
	default:
	}
}

func (r *runScreen) action(u *ui, intent input.Intent) view.Action {
	inPlace := intent.InPlace || r.realTime() && u.held.Wait
	if intent.Command == input.Move && (!inPlace || !r.rules().HasClock()) {
		return view.StepTo(intent.Way)
	}
	return view.Action{Verb: view.Wait, Way: intent.Way}
}

// goTo travels to a clicked tile. If the choice is deliberate, the hero's own tile is a
// wait and a neighbour is a plain step, whatever is there.
func (r *runScreen) goTo(u *ui, click input.Intent, deliberate, oneStep bool) {
	v := r.session.View()
	hero, tile := v.Hero.At, click.Target.Tile
	if tile == hero {
		if deliberate {
			r.act(u, view.Action{Verb: view.Wait}, click.From)
		}
		return
	}
	for _, way := range grid.Directions() {
		if deliberate && way.Step(hero) == tile && (v.Yard == nil || v.Terrain.At(tile).Walk) {
			r.act(u, view.StepTo(way), click.From)
			return
		}
	}
	if r.rules().HasYards() {
		r.approach(u, click)
		return
	}
	r.asked = nil
	r.record(u, r.session.Travel(play.Goal{Destination: play.ATile, Tile: tile, OneStep: oneStep}))
}

func (r *runScreen) update(u *ui, elapsed time.Duration) {
	if u.stack.top() == (ready{r}) && steering(u) {
		u.stack.pop()
	}
	if r.realTime() && u.stack.top() != r {
		return
	}
	r.session.Hold(u.held.Ways, u.held.Shift || u.held.Wait)
	r.played += elapsed
	if r.untilEnd > 0 {
		r.untilEnd -= elapsed
		if r.untilEnd <= 0 {
			r.end()
		}
	}
	r.record(u, r.session.Frame(elapsed))
	r.updateBetween(u, elapsed)
	r.follow(recapPace)
}

func (r *runScreen) warn(text string) {
	r.news.warn(text)
	r.log.add(r.session.View().Turn, narrate.Line{Text: text, Tone: narrate.Warning})
}

// record takes in what the session reports.
func (r *runScreen) record(u *ui, report play.Report) {
	r.news.add(report.Turn)
	rules, v := r.rules(), r.session.View()
	u.cues = soundtrack.AppendTurn(u.cues, rules, r.seen, v, &report.Turn)
	if v == r.seen && report.Halt == play.NoHalt && report.Refusal == nil {
		return
	}
	u.stack.redraw()
	if !r.realTime() || v.Hero.At != r.seen.Hero.At {
		r.pointed = input.Target{}
	}
	r.log.add(v.Turn, narrate.Turn(rules, report.Events)...)
	if report.Halt != play.NoHalt {
		r.warn(u.prompts.phrase(haltMessages[report.Halt], u.prompts.keyed(r.buttons(&u.prompts))))
	} else if report.Refusal != nil {
		r.warn(narrate.Capital(report.Refusal.Error()) + ".")
	}
	for _, event := range report.Events {
		if (event.Type == view.Descended || event.Type == view.Began) && v.Outcome == view.Playing {
			r.announceFloor()
		}
	}
	if v.Outcome != view.Playing {
		r.untilEnd = lastLook
		if r.isRound() {
			r.untilEnd += report.Length()
		}
		r.lastBlows = narrate.Blows(report.Events)
	}
	if v != r.seen {
		if opened := u.progress.turn(r.tracking, report.Events, v); len(opened) > 0 {
			r.log.add(v.Turn, narrate.Line{Text: unlockedNews(opened), Tone: narrate.Good})
		}
		r.keepTrail(v)
		r.framer.follow(r.seen, v)
		r.lost = r.lostFromSight(v)
		r.seen = v
	}
	r.teach()
}

var haltMessages = [...]string{
	play.EnemyInSight:  "You cannot explore with an enemy or a mark in sight.",
	play.HarmInTheWay:  "That step would put you in harm's way. Take it yourself.",
	play.BodyInTheWay:  "Something stands in the way. To bump it, take the step yourself.",
	play.LadderShut:    "The ladder is shut while the boss lives.",
	play.WouldFollow:   "{Ladder} again to go down anyway.",
	play.RelicNotTaken: "The ladder is shut until you take the relic.",
	play.RelicFound:    "There is the relic. Take it yourself, when you are ready to run.",
	play.EnemyInReach:  "An enemy could hit you there. Wait, or take the step yourself.",
	play.ItemInTheWay:  "A risky can is in the way. To go on, step on it yourself.",
	play.AllExplored:   "Nothing is left to explore. {Ladder} to go to the ladder.",
	play.NoLadderSeen:  "You have not found the ladder yet.",
	play.DeathInTheWay: "That step would be fatal. Choose one yourself.",
	play.NoWayThere:    "You know of no way there.",
}

func (r *runScreen) announceFloor() {
	v := r.session.View()
	text := r.place() + "."
	if len(r.rules().Floors) > 1 {
		text = floorTitle(v) + ": " + text
	}
	r.log.add(v.Turn, narrate.Line{Text: text})
	r.log.add(v.Turn, r.rivalLines()...)
	if question := bossQuestion(v); question != "" {
		r.log.add(v.Turn, narrate.Line{Text: question, Tone: narrate.Warning})
	}
}
