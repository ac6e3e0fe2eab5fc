// Package screen is the stack of screens, as plain data. It takes intents and
// time, and gives a [Frame] for something else to draw.
package screen

import (
	"cmp"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
	"github.com/binday-game/binday/internal/ui/sound"
)

// screen is one layer of the stack. Only the top one gets intents.
type screen interface {
	handle(a *App, intent input.Intent)
	// compose puts the screen on a frame, over those below it.
	compose(a *App, f *Frame)
}

// live is a screen that time passes on, when it is at the bottom of the stack.
type live interface {
	update(a *App, elapsed time.Duration)
}

// App is the whole game, short of a host.
type App struct {
	config      Config
	stack       []screen
	run         *runScreen // the latest, finished or not
	world       *world
	taught      map[lesson]bool
	settings    settings.Settings
	file        settingsFile
	device      input.Device // the last that was used
	upright     bool
	held        input.Held
	soundMenu   *menu
	helpTopic   int         // which campaign the title screen explains
	cues        []sound.Cue // since the last Update
	seedUsed    bool
	notice      string
	noticeUntil time.Duration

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
	a := newApp(config)
	a.loadSettings()
	a.Notify(strings.TrimSpace(config.Notice + " " + a.file.news()))
	switch a.showTitle(); {
	case config.Replay != nil:
		a.showReplay(&viewer{replay: config.Replay, exit: a.quit})
	case len(config.Levels) > 0:
		a.showWorld()
	case config.StartDaily:
		a.playDaily()
	}
	return a, nil
}

func newApp(config Config) *App {
	return &App{config: config, taught: map[lesson]bool{chutes: config.Host == Terminal}, settings: settings.Defaults(), device: input.ByKeys}
}

// Handle gives an intent to the top screen.
func (a *App) Handle(intent input.Intent) {
	if a.Done() {
		return
	}
	if target := intent.Target; intent.Command == input.Click && target.Kind == input.Button {
		intent = input.Intent{Command: target.Command, Way: target.Way, From: intent.From}
	}
	top := a.stack[len(a.stack)-1]
	a.device, a.stale = cmp.Or(intent.From.Device, a.device), true
	if _, binding := top.(*binder); binding && intent.From.Name != "" {
		top.handle(a, intent)
		return
	}
	switch intent.Command {
	case input.Mute, input.FullScreen:
		a.flip(intent.Command)
	case input.None, input.Screenshot: // the host has the pixels
	case input.Hold:
		a.held = intent.Held
	case input.Plugged:
		a.device = input.ByPad
		a.Notify("A gamepad is connected.")
	case input.Unplugged:
		if a.Notify("A gamepad is disconnected."); a.device == input.ByPad {
			a.device = input.ByKeys
			a.freeze()
		}
	case input.Blur:
		a.freeze()
	default:
		top.handle(a, intent)
	}
}

// freeze pauses whatever would go on without the player.
func (a *App) freeze() {
	if s := a.stage(); s != nil && a.onTop(s) {
		s.handle(a, input.Intent{Command: input.Blur})
	} else if a.playing() && a.rules().Rules.RealTime {
		a.showPause()
	}
}

// playing reports whether a run is under way, with nothing on top of it.
func (a *App) playing() bool { return a.inRun() && a.onTop(a.run) }

// stage returns the side-view stage that is open, paused or not, or nil.
func (a *App) stage() *stage {
	if a.Done() {
		return nil
	}
	s, _ := a.stack[0].(*stage)
	return s
}

func (a *App) onTop(s screen) bool { return !a.Done() && a.stack[len(a.stack)-1] == s }

// Update lets time pass, and handles the intents that came in it.
func (a *App) Update(elapsed time.Duration, intents ...input.Intent) {
	a.clock, a.cues = a.clock+elapsed, a.cues[:0]
	// A stage must have its keys before its frames. Elsewhere time goes first, so
	// that what a key starts is drawn from its beginning.
	for ; a.stage() != nil && len(intents) > 0; intents = intents[1:] {
		a.Handle(intents[0])
	}
	if a.notice != "" && a.clock > a.noticeUntil {
		a.Notify("")
	}
	if !a.Done() {
		if bottom, isLive := a.stack[0].(live); isLive {
			bottom.update(a, elapsed)
		}
	}
	for _, intent := range intents {
		a.Handle(intent)
	}
}

// Frame returns what to show. It is good until the next call to the App, and
// costs nothing to ask for when only time has passed.
func (a *App) Frame() *Frame {
	if a.stale {
		a.frame, a.stale = Frame{Rules: a.rules(), Settings: a.settings, Device: a.device, Held: a.held, Notice: a.notice}, false
		if a.run != nil && a.run.session.Run().Trouble() != nil {
			a.frame.Notice = "Not saving. " + sentence(a.run.session.Run().Trouble())
		}
		for _, s := range a.stack {
			s.compose(a, &a.frame)
		}
		a.prompt(&a.frame)
	}
	a.frame.Clock = a.clock
	if b := a.frame.Board; b != nil {
		b.Turns = a.run.session.Recent()
		if b.Rules.Rules.RealTime {
			b.Live = Live{Played: a.run.played, SinceTurn: a.run.session.SinceTurn(), IntoCycle: a.run.session.IntoCycle()}
		}
	}
	return &a.frame
}

// Done reports whether the player has quit.
func (a *App) Done() bool { return len(a.stack) == 0 }

// SaveScreenshot keeps the PNG that a host has made for [input.Screenshot].
func (a *App) SaveScreenshot(png []byte) {
	if a.config.Store == nil {
		a.Notify("There is nowhere to save a screenshot.")
	} else if path, err := a.config.Store.SaveScreenshot(png, a.config.Now()); err != nil {
		a.Notify("The screenshot is not saved. " + sentence(err))
	} else {
		a.Notify("Saved " + path)
	}
}

// Notify shows a line of news for long enough to read it.
func (a *App) Notify(text string) {
	shown := 2*time.Second + time.Duration(len(text))*time.Second/16
	a.notice, a.noticeUntil, a.stale = text, a.clock+shown, true
}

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
