package screen

import (
	"fmt"
	"time"

	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// lane shows one of the two lines that the coach compares.
type lane struct {
	title string
	tone  narrate.Tone
	moves []coach.Move
	// ending and verdict are for when it is over.
	ending, verdict string

	// turns has the latest move, for as long as it may still be animating.
	turns []play.Turn
	shown Lane
}

// cut makes the board for after some moves. It shows the last of those while that is acting, and
// otherwise the forecast of the next.
func (l *lane) cut(made int, acting bool) {
	l.shown = Lane{Title: l.title, Tone: l.tone}
	switch {
	case acting && made <= len(l.moves):
		l.shown.Board, l.shown.Caption = bareBoard(l.moves[made-1].After), l.caption(made-1)
	case made >= len(l.moves):
		l.shown.Board = bareBoard(l.moves[len(l.moves)-1].After)
		l.shown.Caption, l.shown.Verdict = l.ending, l.verdict
	default:
		next := l.moves[made]
		l.shown.Board, l.shown.Caption = bareBoard(next.Before), l.caption(made)
		preview, _ := game.NewForecaster(next.Before).Preview(next.Action) // it has been played
		l.shown.Board.show(preview)
		l.shown.Board.Previewing = true
		if next.Action.Verb == view.Step {
			l.shown.Way = next.Action.Way
		}
	}
	l.shown.Board.Turns = l.turns
}

func (l *lane) caption(index int) string {
	return fmt.Sprintf("%d. %s", index+1, narrate.Capital(l.moves[index].Advice()))
}

func (l *lane) age(age time.Duration) {
	if len(l.turns) > 0 && l.turns[0].FadedAt(age) {
		l.turns, l.shown.Board.Turns = nil, nil
	} else if len(l.turns) > 0 {
		l.turns[0].Age = age
	}
}
