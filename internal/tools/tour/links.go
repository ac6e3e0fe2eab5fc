package tour

import (
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// links types a seed, loses on it, and then opens the link to that run.
func (v visit) links() {
	var copied string
	v.SetClipboard(screen.Clipboard{
		Copy: func(text string) (string, bool) {
			copied = text
			return "Copied to the clipboard.", true
		},
		Paste: func() {},
	})
	paste := func(text string) { v.Handle(input.Intent{Command: input.Paste, Text: text}) }
	v.Choose("Seed or link")
	v.shoot("entry", 0)
	paste("binday#run=aeaa")
	v.shoot("refused", 0)
	v.Handle(input.Intent{Command: input.Type, Text: " 123."})
	v.shoot("typed", 0)
	v.Press(input.Actions)
	v.shoot("which", 0)
	v.Choose("123")
	v.shoot("title", 0)
	v.Choose("Play")
	v.PlayUntil(func(now *view.View) bool { return now.Floor == 2 })
	v.standStill()
	v.Update(Settled)
	v.Choose("Share")
	v.Choose("Copy a link to the run")
	v.shoot("share", 0)
	v.OpenLink(copied)
	v.Press(input.Wait)
	v.shoot("watch", time.Minute)
	v.Press(input.Back)
	v.shoot("offer", Settled)
	v.Choose("Play this seed")
	v.shoot("to-beat", Settled)
	v.Press(input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back)
	v.standStill()
	v.shoot("ending", Settled)
	v.Choose("New run")
	v.Press(input.Back)
	v.Choose("Title screen")
	paste("binday?campaign=round@1&difficulty=hard&bin=pedal&missed=2&seed=18446744073709551615")
	v.shoot("linked", 0)
}

// standStill waits until the run is lost.
func (v visit) standStill() {
	for v.Frame().Board.View.Outcome == view.Playing {
		v.Update(2 * time.Second)
		v.Act(view.Action{Verb: view.Wait})
	}
}
