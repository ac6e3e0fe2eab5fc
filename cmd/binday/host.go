package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"github.com/binday-game/binday/internal/host/describe"
	"github.com/binday-game/binday/internal/host/ending"
	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/host/terminal"
	"github.com/binday-game/binday/internal/host/window"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

const needNone = `"binday pipe", "gen", "sim", "movie", "campaign", "play --describe", ` +
	`"replay --verify" and "chute --check" need none`

type hostFlag struct {
	Terminal bool `help:"Use the terminal instead of a window, as happens anyway where there is no display." xor:"host"`
	Describe bool `help:"Play by ear: type commands, and get plain lines for a screen reader." xor:"host"`
}

// open plays in a window, or else in the terminal, until the player quits.
func (f hostFlag) open(config screen.Config, std streams) error {
	switch {
	case f.Describe:
		return openDescribed(config, std)
	case f.Terminal && !std.hasKeyboard():
		return errors.New(`--terminal needs a terminal on standard input; for scripts, there is "binday pipe"`)
	case f.Terminal:
	case window.Possible():
		return openWindow(config, std)
	case std.hasKeyboard() && (isTerminal(std.out) || isTerminal(std.err)):
		config.Notice = "There is no display, so Bin Day is playing in this terminal."
	default:
		return errors.New("there is no terminal to play in, and no display to open a window on; " + needNone)
	}
	return openTerminal(config, std)
}

func openWindow(config screen.Config, std streams) error {
	if !window.Possible() {
		return errors.New("there is no display to open a window on; " + needNone)
	}
	config.Share = func(line string) { _, _ = fmt.Fprintln(std.out, line) }
	app, err := launch(config, std)
	if err != nil {
		return err
	}
	app.SetClipboard(window.Clipboard(app))
	return window.Run(app, nil)
}

// openTerminal keeps what is shared until the shell's screen is back.
func openTerminal(config screen.Config, std streams) error {
	var shared []string
	config.Host, config.Share = screen.Terminal, func(line string) { shared = append(shared, line) }
	app, err := launch(config, std)
	if err != nil {
		return err
	}
	err = terminal.Run(app)
	for _, line := range shared {
		_, _ = fmt.Fprintln(std.out, line)
	}
	return err
}

func openDescribed(config screen.Config, std streams) error {
	if rules := config.Setup.Campaign; rules.Rules.RealTime {
		return fmt.Errorf("%s runs in real time, and --describe plays only campaigns in turns", rules.Title)
	}
	config.Host = screen.Terminal
	config.Typed = true
	config.Share = func(line string) { _, _ = fmt.Fprintln(std.out, printable(line)) }
	app, err := launch(config, std)
	if err != nil {
		return err
	}
	if window.Possible() {
		app.SetClipboard(window.Clipboard(app))
	}
	interrupted, stop := ending.Context()
	defer stop()
	return describe.Run(interrupted, app, std.in, std.out)
}

func launch(config screen.Config, std streams) (app *screen.App, err error) {
	config.NewSeed, config.Now = play.RandomSeed, time.Now
	config.Art = render.Art()
	config.OffersLessons, config.NewGIF = true, gif.NewClip
	if config.Store, err = store.Home(); err != nil {
		std.warn(err)
	}
	if err := config.OfferBuiltins(); err != nil {
		return nil, err
	}
	return screen.New(config)
}

func (s streams) hasKeyboard() bool {
	file, isFile := s.in.(*os.File)
	return isFile && isTerminal(file)
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}
