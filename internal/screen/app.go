// Package screen is the stack of screens, as plain data. It takes intents and
// time, and gives a [Frame] for something else to draw.
package screen

import (
	"time"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/input"
)

// Config is what the game is launched with.
type Config struct {
	// Setup is for the first run.
	Setup game.Setup
	// NewSeed gives the seed of each later one.
	NewSeed func() uint64
	// Others are more campaigns for the title screen to offer.
	Others []*campaign.Campaign
}

// screen is one layer of the stack. Only the top one gets intents.
type screen interface {
	handle(a *App, intent input.Intent)
	// compose puts the screen on a frame, over those below it.
	compose(a *App, f *Frame)
}

// App is the whole game, short of a host.
type App struct {
	config  Config
	stack   []screen
	run     *run // the latest, finished or not
	taught  map[lesson]bool
	zoom    bool
	failure error

	clock time.Duration
	frame Frame
	stale bool
}

// New returns a game at its title screen. It fails if the first run could not
// start.
func New(config Config) (*App, error) {
	if _, err := game.New(config.Setup); err != nil {
		return nil, err
	}
	a := &App{config: config, taught: map[lesson]bool{}}
	a.showTitle()
	return a, nil
}

// Handle gives an intent to the top screen.
func (a *App) Handle(intent input.Intent) {
	if a.Done() {
		return
	}
	if target := intent.Target; intent.Command == input.Click && target.Kind == input.Button {
		intent = input.Intent{Command: target.Command, Way: target.Way}
	}
	a.stack[len(a.stack)-1].handle(a, intent)
	a.stale = true
}

// Update lets time pass.
func (a *App) Update(elapsed time.Duration) {
	a.clock += elapsed
	if a.run != nil {
		a.run.update(a, elapsed)
	}
}

// Frame returns what to show. It is good until the next call to the App, and
// costs nothing to ask for when only time has passed.
func (a *App) Frame() *Frame {
	if a.stale {
		a.frame, a.stale = Frame{Rules: a.rules()}, false
		for _, s := range a.stack {
			s.compose(a, &a.frame)
		}
	}
	a.frame.Clock = a.clock
	if a.frame.Board != nil {
		a.frame.Board.Turns = a.run.session.Recent()
	}
	return &a.frame
}

// Done reports whether the player has quit, or the game cannot go on.
func (a *App) Done() bool { return len(a.stack) == 0 }

// Err returns why the game cannot go on, if it cannot.
func (a *App) Err() error { return a.failure }

func (a *App) push(s screen) { a.stack, a.stale = append(a.stack, s), true }

func (a *App) pop() { a.stack, a.stale = a.stack[:len(a.stack)-1], true }

// show replaces the whole stack.
func (a *App) show(screens ...screen) { a.stack, a.stale = screens, true }

func (a *App) quit() { a.show() }

// rules returns the campaign being played, or else the first on offer.
func (a *App) rules() *campaign.Campaign {
	if a.run != nil {
		return a.run.session.Setup().Campaign
	}
	return a.config.Setup.Campaign
}

// newRun starts a run: the first on the seed given at launch, and later ones on
// fresh seeds.
func (a *App) newRun(rules *campaign.Campaign) {
	setup := a.config.Setup
	setup.Campaign = rules
	if a.run != nil {
		setup.Seed = a.config.NewSeed()
	}
	a.start(setup)
}

func (a *App) start(setup game.Setup) {
	if a.run, a.failure = startRun(a, setup); a.failure != nil {
		a.quit()
		return
	}
	a.show(a.run)
}
