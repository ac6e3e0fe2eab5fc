// Package tour plays the real screens to the moments worth a picture, for the
// docs, for reviewing art, and for tests.
package tour

import (
	"fmt"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/bot"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/screen"
	"github.com/binday-game/binday/internal/view"
)

// Seed is a run of Classic that the simple bot wins.
const Seed = 4

// Guide drives one launch of the game.
type Guide struct{ *screen.App }

// Launch opens Classic at its title screen.
func Launch(seed uint64) (Guide, error) {
	rules, err := campaign.Builtin("classic")
	if err != nil {
		return Guide{}, err
	}
	app, err := screen.New(screen.Config{Setup: game.Setup{Campaign: rules, Seed: seed}, NewSeed: func() uint64 { return seed }})
	return Guide{app}, err
}

// Press gives some commands.
func (g Guide) Press(commands ...input.Command) {
	for _, command := range commands {
		g.Handle(input.Intent{Command: command})
	}
}

// Move presses a direction.
func (g Guide) Move(way grid.Direction) { g.Handle(input.Intent{Command: input.Move, Way: way}) }

// Act presses the key for an action.
func (g Guide) Act(action view.Action) {
	if action.Verb == view.Step {
		g.Move(action.Way)
	} else {
		g.Press(input.Wait)
	}
}

// PlayUntil lets the simple bot play until a view is wanted or the run ends.
func (g Guide) PlayUntil(wanted func(*view.View) bool) {
	for b := g.Frame().Board; b != nil && b.View.Outcome == view.Playing && !wanted(b.View); b = g.Frame().Board {
		g.Update(time.Second)
		g.Act(bot.Simple(b.Rules, b.View))
	}
}

// Visit shows every screen, and a fight on every floor.
func Visit(show func(name string, f *screen.Frame)) error {
	g, err := Launch(Seed)
	if err != nil {
		return err
	}
	shoot := func(name string, after time.Duration) {
		g.Update(after)
		show(name, g.Frame())
	}
	shoot("title", 0)
	g.Move(grid.South)
	g.Press(input.Confirm)
	for page := 1; g.Frame().Page.Title != ""; page++ {
		shoot(fmt.Sprintf("help-%d", page), 0)
		g.Press(input.Confirm)
	}
	g.Move(grid.South)
	g.Press(input.Confirm)
	shoot("credits", 0)
	g.Press(input.Back)
	g.Move(grid.North)
	g.Move(grid.North)
	g.Press(input.Confirm)
	shoot("start", 600*time.Millisecond)
	for floor := 1; floor <= g.Frame().Board.View.Floors; floor++ {
		g.PlayUntil(func(v *view.View) bool {
			return v.Floor == floor && len(v.Enemies) > 0 && len(v.Corpses) >= floor && lit(v) >= 40
		})
		shoot(fmt.Sprintf("floor-%d", floor), 300*time.Millisecond)
	}
	g.Press(input.Examine)
	shoot("examine", time.Second)
	g.Press(input.Back, input.Zoom)
	shoot("zoom", 0)
	g.Press(input.Zoom, input.Messages)
	shoot("messages", 0)
	g.Press(input.Back, input.Back)
	shoot("pause", 0)
	g.Move(grid.North)
	g.Press(input.Confirm)
	shoot("give-up", 0)
	g.Press(input.Back, input.Back)
	g.PlayUntil(func(*view.View) bool { return false })
	shoot("win", 2*time.Second)

	g.Press(input.Confirm)
	g.PlayUntil(func(v *view.View) bool { return v.Sight > 0 })
	shoot("impaired", 300*time.Millisecond)
	g.PlayUntil(func(v *view.View) bool { return len(v.Enemies) > 0 })
	for b := g.Frame().Board; b.View.Outcome == view.Playing; b = g.Frame().Board {
		g.Press(input.Wait)
	}
	shoot("death", 500*time.Millisecond)
	shoot("loss", 2*time.Second)
	return nil
}

func lit(v *view.View) (tiles int) {
	for p := range grid.Points(v.Visible.Bounds()) {
		if v.Visible.At(p) {
			tiles++
		}
	}
	return tiles
}
