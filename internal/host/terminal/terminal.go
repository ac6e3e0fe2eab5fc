// Package terminal shows the game as text, through tcell. It passes keys and the
// mouse in, and cells and sound out, and decides nothing.
package terminal

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/host/ending"
	"github.com/binday-game/binday/internal/host/speaker"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// framePeriod is well under a real-time turn, since a frame plays at most one.
const framePeriod = time.Second / 60

// While the game only waits for the player, a frame comes every restPeriod. It stays at full speed
// for a wakeful while after each event, which outlasts the wait to see if a key is held.
const (
	restPeriod = time.Second / 10
	wakeful    = time.Second
)

// foregroundPoll is needed because fg sends no signal to a job that is already running.
const foregroundPoll = time.Second / 10

// Run takes over the terminal until the player quits or a signal ends the game.
// However it ends, a panic included, the terminal is restored and the app closed.
func Run(app *screen.App) error {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	device, err := newScreen()
	if err != nil {
		err = fmt.Errorf("this terminal (TERM=%q) cannot show the game: %w", os.Getenv("TERM"), err)
		return errors.Join(err, app.Close())
	}
	h := &host{app: app, display: display{Screen: device}}
	// Over SSH, the sound would come out of the other machine.
	if os.Getenv("SSH_CONNECTION") == "" && os.Getenv("SSH_TTY") == "" {
		defer speaker.Hush()() // a device that fails later would print over the game
		h.speaker = speaker.Open()
		defer h.speaker.Close()
	}
	return h.run()
}

type host struct {
	app      *screen.App
	speaker  *speaker.Speaker // nil for silence
	display  display
	painter  painter
	controls controls

	ended, continued chan os.Signal
	lastFrame        time.Time
	lastEvent        time.Time
}

func (h *host) run() (err error) {
	h.ended, h.continued = make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(h.ended, ending.Signals...)
	notifyOfContinuing(h.continued)
	defer signal.Stop(h.ended)
	defer signal.Stop(h.continued)
	defer func() { err = errors.Join(err, h.app.Close()) }()
	if err := h.display.Init(); err != nil {
		return fmt.Errorf("the terminal cannot be used: %w", err)
	}
	defer h.display.Fini()
	h.display.EnableMouse()
	h.display.EnableFocus()
	h.display.EnablePaste()
	h.app.SetClipboard(h.clipboard())
	for character, standIn := range standIns() {
		h.display.RegisterRuneFallback(character, standIn)
	}
	h.app.SetListRows(func(input.Device) int { return listRows(h.display.size().Y) })
	h.painter.colourful = h.display.Colors() >= fullColour

	period := framePeriod
	events, ticker := make(chan tcell.Event), time.NewTicker(period)
	defer ticker.Stop()
	go h.display.ChannelEvents(events, nil) // Fini ends it
	for h.lastFrame = time.Now(); !h.app.Done(); {
		goOn := true
		select {
		case <-h.ended:
			goOn = false
		case <-h.continued:
			// Something else stopped the game, and the shell has had the terminal.
			goOn, err = h.stepAside(func() {})
		case event := <-events:
			goOn, err = h.handle(event)
		case <-ticker.C:
			h.update()
			h.draw()
		}
		if !goOn {
			break
		}
		if wanted := h.period(); wanted != period {
			period = wanted
			ticker.Reset(period)
		}
	}
	return err
}

// period returns the time between frames.
func (h *host) period() time.Duration {
	if !h.app.Done() && h.app.Waiting() && time.Since(h.lastEvent) >= wakeful {
		return restPeriod
	}
	return framePeriod
}

func (h *host) handle(event tcell.Event) (goOn bool, err error) {
	h.lastEvent = time.Now()
	switch event := event.(type) {
	case nil, *tcell.EventError:
		return false, nil // the terminal has gone
	case *tcell.EventResize:
		h.display.forget()
		if tooSmall(h.display.size()) {
			h.pause()
		}
	case *tcell.EventKey:
		switch event.Key() {
		case tcell.KeyCtrlC:
			return false, nil
		case tcell.KeyCtrlZ:
			return h.stepAside(func() { stopUntilContinued(h.continued) })
		case tcell.KeyCtrlL:
			h.display.Sync()
		default:
		}
	}
	if intent, meant := h.controls.intent(event, h.app, &h.painter); meant && !tooSmall(h.display.size()) {
		h.update(intent)
	}
	return true, nil
}

// update lets the time since the last one pass, unless the game cannot be seen.
func (h *host) update(intents ...input.Intent) {
	now := time.Now()
	elapsed := now.Sub(h.lastFrame)
	h.lastFrame = now
	if tooSmall(h.display.size()) {
		elapsed = 0
	}
	intents = append(intents, h.controls.answer.due(elapsed)...)
	h.app.Update(elapsed, intents...)
	if !h.app.Done() {
		h.controls.steer(h.app, intents)
	}
	if h.speaker != nil {
		h.speaker.Apply(h.app.Sound())
	}
}

func (h *host) draw() {
	if !h.app.Done() {
		frame := h.app.Frame()
		h.painter.paint(frame, h.display.size())
		h.display.show(&h.painter.canvas, frame.Settings.ColourBlind)
	}
}

func (h *host) pause() {
	h.lastFrame = time.Now()
	h.update(input.Intent{Command: input.Blur})
}

// stepAside pauses, and gives the terminal back for as long as a call lasts.
func (h *host) stepAside(meanwhile func()) (goOn bool, err error) {
	h.pause()
	if err := h.display.Suspend(); err != nil {
		return false, err
	}
	// Taking the terminal from the background would stop the game again, deaf to a kill.
	meanwhile()
	for inBackground() {
		select {
		case <-h.ended:
			return false, nil
		case <-h.continued:
		case <-time.After(foregroundPoll):
		}
	}
	err = h.display.Resume()
	h.display.forget()
	h.lastFrame = time.Now()
	return err == nil, err
}
