package screen

import (
	"fmt"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// A frame's share of the search is some slices, or as many as fit its time.
const (
	sliceOfSearch, slicesPerFrame = 64, 48
	searchPerFrame                = 8 * time.Millisecond
)

// searcher is the screen of a search that is under way, or that found nothing.
type searcher struct {
	*coaching
	search   *coach.Search
	progress coach.Progress
	over     bool
	// board shows the progress's turn.
	board *Board
}

func (s *searcher) update(u *ui, _ time.Duration) {
	if s.over {
		return
	}
	s.over = s.work()
	if now := s.search.Progress(); now != s.progress || s.over {
		s.progress = now
		u.stack.redraw()
	}
	if !s.over {
		return
	}
	switch way, err := s.search.Result(); {
	case err != nil:
		s.leave(u)
		u.stack.push(problemPage(coachFailure, err))
	case way != nil:
		u.cues.play(soundtrack.MenuChoose)
		u.stack.show(newComparison(u, s.coaching, way))
	}
}

// work does a frame's share. The clock decides only how many frames the search takes.
func (s *searcher) work() (over bool) {
	now := s.runs.now
	if now == nil {
		now = time.Now
	}
	for start, slice := now(), 0; !over && slice < slicesPerFrame && now().Sub(start) < searchPerFrame; slice++ {
		over = s.search.Work(sliceOfSearch)
	}
	return over
}

func (s *searcher) handle(u *ui, intent input.Intent) {
	switch {
	case intent.Repeat:
	case intent.Command == input.Back, intent.Command == input.Confirm && s.over:
		s.leave(u)
	case intent.Command == input.Confirm:
		s.search.Settle()
	}
}

func (s *searcher) compose(u *ui, f *Frame) {
	p := s.progress
	shown := &Coach{Title: coachQuestion, Searching: !s.over, Percent: p.Percent, Text: "Going back over your run."}
	buttons := []Button{{Label: "Cancel", Command: input.Back}}
	switch {
	case s.over:
		shown.Title, shown.Text, buttons = "No way out found", coach.NoneFound, []Button{closeButton}
	case p.Found:
		shown.Text = "There was one! Looking harder for one that comes later."
		buttons = slices.Insert(buttons, 0, Button{Label: "Show it now", Command: input.Confirm, Lit: true})
	case p.At != nil:
		shown.Text = "Trying other moves, from the last turn back."
	}
	if p.At != nil {
		if s.board == nil || s.board.View != p.At {
			s.board = bareBoard(p.At)
		}
		shown.Subtitle = floorTitle(p.At)
		shown.Lanes = []Lane{{Title: narrate.Count(p.Back, "move") + " from the end", Tone: narrate.Warning, Board: s.board}}
	}
	shown.Buttons = u.prompts.keyed(buttons)
	f.Coach, f.Rules = shown, s.rules
	f.Page = &Page{Title: shown.Title, Pictured: true, Subtitle: s.inWords(), Buttons: buttons}
}

// inWords changes seldom, since a host that speaks says every change.
func (s *searcher) inWords() string {
	const step = 25
	switch percent := s.progress.Percent / step * step; {
	case s.over:
		return coach.NoneFound
	case percent > 0:
		return fmt.Sprintf("Searching, %d percent.", percent)
	}
	return "Searching."
}
