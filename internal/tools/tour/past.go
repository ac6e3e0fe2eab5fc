package tour

import (
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
)

// pastRuns looks back at what the rest of the tour has played.
func (v visit) pastRuns() {
	v.shoot("title", time.Second)
	v.Choose("Daily run")
	v.die()
	v.Choose("Share")
	v.Choose("Share the result")
	v.shoot("share", 0)
	v.Press(input.Back, input.Back, input.Back)
	v.Choose("History")
	v.shoot("history", 0)
	v.Move(grid.East)
	v.shoot("best", 0)
	v.Press(input.Confirm)
	v.shoot("record", 0)
	v.Choose("Watch")
	halfway := input.Target{Kind: input.Moment, Index: v.Frame().Timeline.Turns / 2}
	v.Handle(input.Intent{Command: input.Click, Target: halfway})
	for len(v.Frame().Board.View.Marks) == 0 {
		v.Move(grid.East)
	}
	v.shoot("replay", time.Second)
	v.Press(input.Confirm)
	v.SaveScreenshot(nil)
	v.shoot("practice", time.Second)
}
