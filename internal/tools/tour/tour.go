// Package tour plays the real screens to the moments worth a picture, for the
// docs, for reviewing art, and for tests.
package tour

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// Guide drives one launch of the game.
type Guide struct {
	*screen.App
	adviser *bot.Player
}

// For returns a guide to a game that is open already.
func For(app *screen.App) Guide { return Guide{app, new(bot.Player)} }

// Launch opens a built-in campaign at its title screen.
func Launch(name string, seed uint64) (Guide, error) { return launch(name, seed, nil) }

func launch(name string, seed uint64, home *store.Store) (Guide, error) {
	config := screen.Config{
		Setup: game.Setup{Seed: seed}, NewSeed: func() uint64 { return seed },
		OffersLessons: home != nil, // which remembers the answer for the rest of a tour
		NewGIF:        func() screen.GIF { return blankGIF{} },
		Store:         home, Now: func() time.Time { return time.Date(2026, 1, 31, 9, 0, 0, 0, time.UTC) },
	}
	rules, err := campaign.Builtin(name)
	if err != nil {
		return Guide{}, err
	}
	config.Setup.Campaign = rules
	config.Dailies = []*campaign.Campaign{rules}
	if err := config.OfferBuiltins(); err != nil {
		return Guide{}, err
	}
	app, err := screen.New(config)
	return For(app), err
}

// Press gives some commands.
func (g Guide) Press(commands ...input.Command) {
	for _, command := range commands {
		g.Handle(input.Intent{Command: command})
	}
}

// Move presses a direction.
func (g Guide) Move(way grid.Direction) { g.Handle(input.Intent{Command: input.Move, Way: way}) }

// Choose picks a menu's choice by its label.
func (g Guide) Choose(label string) {
	choice := input.Target{Kind: input.Choice, Index: slices.Index(g.Frame().Page.Menu, label)}
	g.Handle(input.Intent{Command: input.Click, Target: choice})
}

// Act presses the keys for an action, and goes ahead with a fatal one.
func (g Guide) Act(action view.Action) {
	g.attempt(action)
	if g.Asking() && (action.Verb == view.Counter || action.Verb == view.Take) {
		g.Press(input.Confirm)
	} else if g.Asking() {
		g.attempt(action)
	}
}

func (g Guide) attempt(action view.Action) {
	switch action.Verb {
	case view.Step:
		g.Move(action.Way)
	case view.Wait:
		g.Handle(input.Intent{Command: input.Wait, Way: action.Way})
	case view.Counter:
		g.Press(input.Counter)
		g.Move(action.Way)
		g.Press(input.Confirm)
	case view.Enter, view.Claim, view.Line, view.Recycle, view.Keep, view.Arrange:
		g.choose(action)
	case view.Rewind:
		g.Press(input.Rewind)
	case view.Ride: // a stage has keys of its own
	case view.Take:
		g.Press(input.Take)
		g.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice, Index: action.Slot - 1}})
	}
}

// Advice returns what a bot would do now.
func (g Guide) Advice() view.Action {
	b := g.Frame().Board
	if b.Rules.HasClock() {
		if *g.adviser == nil || b.View.Turn == 0 {
			*g.adviser, _ = bot.New(bot.Expert, b.Rules, 0) // it plays anything
		}
		return (*g.adviser).Act(b.View)
	}
	return bot.Simple{}.Act(b.View)
}

// PlayUntil lets a bot play until a view is wanted or the run ends.
func (g Guide) PlayUntil(wanted func(*view.View) bool) {
	for b := g.Frame().Board; b != nil && b.View.Outcome == view.Playing && !wanted(b.View); b = g.Frame().Board {
		g.Update(2 * time.Second)
		g.Act(g.Advice())
	}
}
