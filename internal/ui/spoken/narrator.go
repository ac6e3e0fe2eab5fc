// Package spoken puts the game into short sentences for a screen reader, the most pressing
// first. It tells only what the hero knows, and leaves all judging of danger to the rules.
package spoken

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// hintRest is how many turns pass before a hint is worth hearing again.
const hintRest = 12

// Narrator says what is new in each bulletin. The zero Narrator is ready.
type Narrator struct {
	board *board // as of the latest bulletin that had one
	told  told
	// These are what was last said of each, or empty while there is none.
	notice, page, choice, stage, aim, focus, hint string
	// hinted has the turn on which each hint was said.
	hinted map[string]int
	// away says that the last bulletin was of something other than plain play.
	away, busy bool
	last       []string
}

// Tell returns the lines to say, which are none if nothing has changed.
func (n *Narrator) Tell(b screen.Bulletin) []string {
	stopped := n.busy && !b.Busy
	n.busy = b.Busy
	if !b.Changed && !stopped && len(b.Turns) == 0 {
		return nil
	}
	var s speech
	if changes(&n.notice, b.Notice) {
		s.say(b.Notice)
	}
	if b.Board != nil && !b.Busy {
		n.tellBoard(&s, b)
	} else if b.Timeline != nil && !n.away {
		s.say("A replay is playing. Pause it to hear the turns")
	}
	n.tellPage(&s, b)
	if changes(&n.stage, stageLine(b.Stage)) {
		s.say(n.stage)
	}
	n.away = b.Page != nil || b.Stage != nil || n.aim != "" || n.focus != "" || b.Busy && b.Timeline != nil
	if len(s) > 0 {
		n.last = s
	}
	if b.Asked == input.AskAgain {
		return n.last
	}
	return n.answer(s, b)
}

// answer puts the answer to any question before the news.
func (n *Narrator) answer(news speech, b screen.Bulletin) []string {
	var s speech
	switch {
	case b.Asked == input.None || b.Asked == input.AskText:
	case b.Board == nil:
		s.say("There is no floor to tell of here")
	default:
		s = n.boardOf(b).answer(b.Asked)
	}
	s = append(s, news...)
	if len(s) > 0 {
		n.last = s
	}
	return s
}

// changes stores a value, and reports whether it is another.
func changes(kept *string, now string) bool {
	was := *kept
	*kept = now
	return now != was
}

func stageLine(stage *screen.Stage) string {
	if stage == nil {
		return ""
	}
	return line(stage.Title, "This stage is running and jumping, and is not described", stage.Hint)
}

// boardOf keeps the forecasts of a view for as long as that is on show.
func (n *Narrator) boardOf(b screen.Bulletin) *board {
	if n.board == nil || n.board.View != b.Board.View {
		n.board = newBoard(b.Board, b.Typed)
	}
	return n.board
}

func (n *Narrator) tellBoard(s *speech, b screen.Bulletin) {
	now, said := n.boardOf(b), len(*s)
	if b.Entered {
		n.told = told{}
		n.hinted = nil
	}
	if b.Timeline != nil && (b.Entered || len(b.Turns) > 0) {
		s.say(fmt.Sprintf("Replay, turn %d of %d", b.Timeline.Turn, b.Timeline.Turns))
	}
	if b.Timeline != nil && b.Typed && (b.Entered || len(b.Turns) > 0 && b.Board.View.Outcome != view.Playing) {
		s.say(replayPrompt(b))
	}
	s.say(slices.Compact(b.Warnings)...)
	*s = append(*s, n.told.update(now, b.Turns)...)
	if b.Page != nil {
		return
	}
	aim := ""
	if b.Aiming != nil {
		aim = now.forecast(*b.Aiming)
	}
	if opened := n.aim == ""; changes(&n.aim, aim) && aim != "" {
		s.say(aim)
		if opened {
			s.say("A direction aims", buttonsLine(b.Board.Buttons))
		}
	}
	if changes(&n.focus, now.focus(b.Board.Focus)) {
		s.say(n.focus)
	}
	// While aiming, the hint is a shorter forecast, and adds only how to go ahead with a fatal one.
	if b.Aiming == nil || b.Board.Aim.Outcome == view.Lost {
		n.tellHint(s, b.Board)
	}
	if n.away && len(*s) == said && n.aim == "" && n.focus == "" && b.Board.View.Outcome == view.Playing {
		s.say(cmp.Or(now.danger(), "Back in play"), now.count())
	}
}

// replayPrompt offers only what can be done at this turn.
func replayPrompt(b screen.Bulletin) string {
	switch {
	case b.Board.View.Outcome == view.Playing:
		return "Type next, previous or back, or ok to take over as practice"
	case slices.ContainsFunc(b.Timeline.Buttons, func(b screen.Button) bool { return b.Command == input.Confirm }):
		return "Type previous or back, or ok to look for a way out"
	}
	return "Type previous or back"
}

func (n *Narrator) tellHint(s *speech, b *screen.Board) {
	if !changes(&n.hint, b.Hint) || b.Hint == "" {
		return
	}
	// The way out of an early mark has been said, and its hint adds nothing.
	if b.HintOf == screen.LoomingMark {
		return
	}
	turn, heard := n.hinted[b.Hint]
	// On a mark, the danger has been said, and the hint only adds which key counters.
	onMark := b.HintOf == screen.CounterableMark
	if heard && (onMark || !b.Urgent && b.View.Turn < turn+hintRest) {
		return
	}
	if n.hinted == nil {
		n.hinted = map[string]int{}
	}
	n.hinted[b.Hint] = b.View.Turn
	s.say(b.Hint)
	if b.Pointer != nil {
		thing := strings.ToLower(b.Things.Describe(*b.Pointer)[0].Title)
		s.say("Pointing at " + thing + ", " + offset(b.View.Hero.At, *b.Pointer))
	}
}

// Forecast says what an action would come to.
func Forecast(b *screen.Board, action view.Action) string { return newBoard(b, true).forecast(action) }
