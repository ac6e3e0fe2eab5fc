package screen

import (
	"fmt"
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// How long a watcher is given to see the next move coming. The rest of the way out, once the
// player's own line is over, goes by more quickly.
const (
	lookAtFork, lookAtBoth, lookAtLoss, lookAtOne = 3 * time.Second, time.Second, 2 * time.Second, 200 * time.Millisecond
	// afterMove is how long a move stays on show after its last event.
	afterMove = 250 * time.Millisecond
	moveGlide = 140 * time.Millisecond
)

// comparison is the screen on which a way out plays beside what the player did.
type comparison struct {
	*coaching
	way *coach.WayOut
	// mistake and remedy are the halves of a sentence.
	mistake, remedy string
	lanes           [2]lane
	// made is how many moves have been made, the last of them age ago. That one is on show for
	// acting, and then the next is forecast.
	made        int
	age, acting time.Duration
	paused      bool
}

func newComparison(u *ui, from *coaching, way *coach.WayOut) *comparison {
	c := &comparison{coaching: from, way: way}
	c.mistake, c.remedy = way.WhyInHalves()
	c.lanes = [...]lane{
		{title: "What you did", tone: narrate.Bad, moves: way.Played, ending: lossInBrief(way), verdict: "Binned"},
		{title: "The way out", tone: narrate.Good, moves: way.Line, ending: "In " + way.Tally() + ".", verdict: "Cleared"},
	}
	c.paused = u.prefs.current.ReducedMotion || u.prompts.typed
	c.seek(u, 0)
	return c
}

func lossInBrief(way *coach.WayOut) string {
	return "You took " + narrate.Blows(way.Played[len(way.Played)-1].Events) + "."
}

func (c *comparison) moves() int { return max(len(c.way.Line), len(c.way.Played)) }

func (c *comparison) atEnd() bool { return c.made == c.moves() }

// seek goes to just after some moves, with nothing under way.
func (c *comparison) seek(u *ui, made int) {
	c.made, c.age, c.acting = max(0, min(made, c.moves())), 0, 0
	for i := range c.lanes {
		c.lanes[i].turns = nil
	}
	c.cut(u)
}

// step makes the next move of each line. Only one is heard.
func (c *comparison) step(u *ui) {
	if c.atEnd() {
		return
	}
	c.age, c.acting = 0, 0
	var heard coach.Move
	var turn play.Turn
	for i := range c.lanes {
		l := &c.lanes[i]
		l.turns = nil
		if c.made < len(l.moves) {
			heard = l.moves[c.made]
			turn = play.Turn{Events: heard.Events, Before: heard.Before, Pace: moveGlide}
			l.turns = []play.Turn{turn}
			c.acting = max(c.acting, turn.Length()+afterMove)
		}
	}
	u.cues = soundtrack.AppendTurn(u.cues, c.rules, heard.Before, heard.After, &turn)
	c.made++
	c.cut(u)
}

func (c *comparison) cut(u *ui) {
	for i := range c.lanes {
		c.lanes[i].cut(c.made, c.age < c.acting)
	}
	c.lanes[0].shown.Past = c.made > len(c.way.Played)
	u.stack.redraw()
}

func (c *comparison) look() time.Duration {
	switch lost := len(c.way.Played); {
	case c.made == 0:
		return lookAtFork
	case c.made < lost:
		return lookAtBoth
	case c.made == lost:
		return lookAtLoss
	}
	return lookAtOne
}

func (c *comparison) playing() bool { return !c.paused && !c.atEnd() }

// moving reports whether the picture changes with no key pressed.
func (c *comparison) moving() bool {
	return c.playing() || len(c.lanes[0].turns)+len(c.lanes[1].turns) > 0
}

func (c *comparison) update(u *ui, elapsed time.Duration) {
	if u.stack.top() != c {
		return
	}
	wasActing := c.age < c.acting
	c.age += elapsed
	for i := range c.lanes {
		c.lanes[i].age(c.age)
	}
	switch {
	case wasActing && c.age >= c.acting:
		c.age = c.acting // a stall must not skip the forecast
		c.cut(u)
	case c.playing() && c.age >= c.acting+c.look():
		c.step(u)
	}
}

func (c *comparison) handle(u *ui, intent input.Intent) {
	switch target := intent.Target; intent.Command {
	case input.Move:
		c.move(u, intent)
	case input.Wait:
		if !intent.Repeat {
			c.playOrPause(u)
		}
	case input.Click:
		c.click(u, target)
	case input.Confirm:
		if !intent.Repeat {
			c.takeOver(u)
		}
	case input.Messages:
		u.stack.push(c.messages())
	case input.Help, input.Actions:
		u.stack.push(onePage(Page{Title: "The coach", Rows: coachControls(&u.prompts)}))
	case input.Back:
		c.leave(u)
	default:
	}
}

func (c *comparison) click(u *ui, target input.Target) {
	switch target.Kind {
	case input.Moment:
		c.paused = true
		c.seek(u, target.Index)
	case input.Choice: // the one on its spoken page
		c.takeOver(u)
	default:
	}
}

func (c *comparison) move(u *ui, intent input.Intent) {
	by := intent.Way.Step(image.Point{}).X
	if intent.From.Name == input.Swipe {
		by = -by // a finger drags the page, as in a book
	}
	c.paused = c.paused || by != 0
	if by > 0 {
		c.step(u)
	} else if by < 0 {
		c.seek(u, c.made-1)
	}
}

func (c *comparison) playOrPause(u *ui) {
	if c.atEnd() {
		c.paused = false
		c.seek(u, 0)
		return
	}
	c.paused = !c.paused
	if !c.paused && c.age >= c.acting {
		c.step(u)
	}
}

// takeOver starts practice where the lines part, whichever move is on show.
func (c *comparison) takeOver(u *ui) {
	c.runs.askFirst("Take over", func() {
		c.below = nil
		c.runs.enter(&runScreen{session: play.Resume(c.way.Practice()), way: c.way, rewind: func() {
			c.runs.leave()
			c.paused = true
			c.seek(u, 0)
			u.stack.show(c)
		}})
	})()
}

func (c *comparison) compose(u *ui, f *Frame) {
	shown := &Coach{
		Title: "There was a way out", Text: c.mistake, Remedy: c.remedy,
		Subtitle: fmt.Sprintf("%s, %s", floorTitle(c.way.Line[0].Before), c.way.When()),
		Track: &Timeline{
			Turn: c.made, Turns: c.moves(), Floors: []int{len(c.way.Played)},
			Label: fmt.Sprintf("%d/%d", c.made, c.moves()),
		},
		Lanes:   []Lane{c.lanes[0].shown, c.lanes[1].shown},
		Buttons: u.prompts.keyed(c.buttons(u)),
	}
	f.Coach, f.Rules, f.Page = shown, c.rules, c.inWords(shown)
}

func (c *comparison) buttons(u *ui) []Button {
	run := Button{Label: "Pause", Command: input.Wait}
	if c.atEnd() {
		run.Label = "Again"
	} else if c.paused {
		run.Label = "Play"
	}
	takeOver := Button{Label: "Take over", Command: input.Confirm, Lit: true}
	if u.prompts.device == input.ByTouch {
		return []Button{run, {Label: "Step", Command: input.Move, Way: grid.East}, takeOver, closeButton}
	}
	return []Button{
		{Command: input.Move, Way: grid.West}, {Label: "Step", Command: input.Move, Way: grid.East},
		run, takeOver, closeButton,
	}
}
