package tour

import (
	"fmt"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
)

// PassLesson plays the lesson that is on the board, and calls back before each action.
func (g Guide) PassLesson(before func()) {
	b := g.Frame().Board
	answer, _ := play.LessonOf(b.Rules, b.Lesson-1).Solve(b.View)
	for _, action := range answer {
		before()
		g.Act(action)
	}
}

// firstCollection goes from the title screen through every lesson, and fails the first once.
func (v visit) firstCollection() {
	v.shoot("title", time.Second)
	v.Choose("More games")
	v.shoot("games", 0)
	v.Press(input.Back)
	v.Choose("Play")
	v.shoot("offer", 0)
	v.Press(input.Back)
	v.Choose("How to play")
	v.shoot("help", 0)
	v.Choose("First collection")
	v.Move(grid.East)
	v.Move(grid.East)
	v.shoot("astray", time.Second)
	v.Act(view.Action{Verb: view.Wait})
	v.Act(view.Action{Verb: view.Wait})
	v.shoot("failed", time.Second)
	v.Press(input.Confirm, input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back)
	for lesson := 1; v.Frame().Board.Lesson > 0; lesson++ {
		v.PassLesson(func() { v.shoot(fmt.Sprintf("%d-turn-%d", lesson, v.Frame().Board.View.Turn+1), time.Second) })
		v.shoot(fmt.Sprintf("%d-with-moral", lesson), 2*time.Second)
		v.Press(input.Confirm)
	}
}
