package tour

import (
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// dailyRound shows the Round's daily run from its terms to its ending, and that again from History.
func (v visit) dailyRound() {
	v.Choose("Daily run")
	v.shoot("terms", 0)
	v.Choose("Start")
	v.shoot("start", 2*time.Second)
	v.Press(input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back)
	v.PlayUntil(func(now *view.View) bool { return now.Floor == 3 })
	for v.Frame().Board.View.Outcome == view.Playing {
		v.PlayUntil(func(now *view.View) bool { return !now.Choosing() })
		v.Act(view.Action{Verb: view.Wait})
	}
	v.shoot("loss", time.Minute)
	v.Choose("Share")
	v.shoot("share", 0)
	v.Choose("Share the result")
	v.shoot("result", 0)
	v.Press(input.Back, input.Back)
	v.Choose("Look back")
	v.Choose("Best Beat")
	v.playOn(func() bool { return v.Frame().Highlight.Count == 1 }, 900*time.Millisecond)
	v.shoot("beat", 0)
	v.Choose("Save the Beat as a GIF")
	v.playOn(func() bool { return v.Frame().Highlight.Count == 0 }, 400*time.Millisecond)
	v.shoot("saving", 0)
	v.Press(input.Back, input.Back, input.Back)
	v.Choose("Daily run")
	v.shoot("taken", 0)
	v.Choose("See the ending")
	v.playOn(func() bool { return v.Frame().Notice == "" }, 0)
	v.shoot("again", 0)
}

// playOn lets frames go by until something is so, and for a while after.
func (v visit) playOn(until func() bool, after time.Duration) {
	const frame = 50 * time.Millisecond
	for !until() {
		v.Update(frame)
	}
	for range after / frame {
		v.Update(frame)
	}
}

// blankGIF draws nothing, since the renderer's own tests take the tour.
type blankGIF struct{}

func (blankGIF) Add(*screen.Frame) time.Duration { return time.Second / 20 }

func (blankGIF) Finish() []byte { return nil }
