package screen

import (
	"fmt"
	"time"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/recap"
)

// beatReel is the count that ends in a Beat, timed to be played in a loop.
type beatReel struct {
	words Highlight
	stops []beatStop
	// aimed is a moment just before the Beat, with its forecast up. Length is that of one loop.
	aimed, length time.Duration
}

// beatStop is the board after a turn, or before the first.
type beatStop struct {
	board Board
	turn  *play.Turn
	start time.Duration
}

func newBeatReel(beat *recap.Beat) *beatReel {
	const (
		pace      = 120 * time.Millisecond
		firstLook = 600 * time.Millisecond
		toFollow  = 450 * time.Millisecond
		toAim     = 700 * time.Millisecond
		toEnjoy   = 1200 * time.Millisecond
	)
	first := beat.Count[0].Before
	reel := &beatReel{words: highlightOf(beat), stops: []beatStop{{board: *bareBoard(first)}}, length: firstLook}
	reel.words.Counts = len(beat.Count)
	for i, played := range beat.Count {
		if i == len(beat.Count)-1 {
			if preview, err := game.NewForecaster(played.Before).Preview(played.Action); err == nil {
				reel.stops[i].board.show(preview)
			}
			reel.length += toAim
			reel.aimed = reel.length - 1
		}
		turn := &play.Turn{Events: played.Events, Before: played.Before, Pace: pace}
		reel.stops = append(reel.stops, beatStop{*bareBoard(played.After), turn, reel.length})
		reel.length += turn.Length() + toFollow
	}
	reel.length += toEnjoy
	return reel
}

// at returns the picture some time after the first loop began.
func (r *beatReel) at(played time.Duration) Highlight {
	played %= r.length
	index := len(r.stops) - 1
	for r.stops[index].start > played {
		index--
	}
	stop, shown := r.stops[index], r.words
	if stop.turn != nil {
		turn := *stop.turn
		turn.Age = played - stop.start
		stop.board.Turns = []play.Turn{turn}
	}
	shown.Board, shown.Count = &stop.board, shown.Counts-index
	return shown
}

// summary is the reel's words in one piece.
func (r *beatReel) summary() string { return fmt.Sprintf("%s. %s", r.words.Headline, r.words.Story) }
