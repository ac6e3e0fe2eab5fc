// Package describe plays the game by ear: it reads typed commands, and prints what
// package spoken says as plain lines. No time passes while it waits for one.
package describe

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/spoken"
)

// aWhile is long enough for any step of travel, animation or notice to be over.
const aWhile = time.Minute

// Run plays until the player quits, the input ends or the context is done, and closes the app.
// The app must have been made with [screen.Config.Typed].
func Run(ctx context.Context, app *screen.App, in io.Reader, out io.Writer) (err error) {
	defer func() { err = errors.Join(err, app.Close()) }()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	h := &host{app: app, out: out, interrupted: func() bool { return ctx.Err() != nil }}
	h.print("Type help for the commands, or quit to leave.")
	h.settle()
	lines := readLines(ctx, in)
	looks := time.NewTicker(mods.LookPeriod)
	defer looks.Stop()
	for !app.Done() && !h.quit && h.failure == nil {
		select {
		case <-ctx.Done():
			return nil
		case <-looks.C:
			if app.WatchMods(mods.LookPeriod) {
				h.settle()
			}
		case line := <-lines:
			switch {
			case errors.Is(line.err, io.EOF):
				return nil
			case errors.Is(line.err, errTooLong) && app.Typing():
				h.print(fmt.Sprintf("That line is too long for a link: the limit is %d characters.", runlink.MaxText))
			case line.err == nil && h.takesText(line.text):
			case errors.Is(line.err, errTooLong), len(line.text) > MaxLine:
				h.print(fmt.Sprintf("That line is over the limit of %d bytes, so it is ignored.", MaxLine))
			case line.err != nil:
				return fmt.Errorf("reading the commands: %w", line.err)
			default:
				h.obey(line.text)
			}
		}
	}
	return h.failure
}

type host struct {
	app      *screen.App
	out      io.Writer
	narrator spoken.Narrator
	// interrupted reports whether to leave, even in the middle of long work.
	interrupted func() bool
	// now is the latest bulletin.
	now screen.Bulletin
	// printed counts the lines, so that a command that came to nothing can be answered.
	printed int
	// places are those of the last look around on this floor, which keep their numbers.
	places []spoken.Place
	floor  int
	// warned says that quit has been refused once.
	quit, warned bool
	failure      error // of a write
}

func (h *host) print(lines ...string) {
	for _, line := range lines {
		h.printed++
		if h.failure == nil {
			_, h.failure = fmt.Fprintln(h.out, campaign.Printable(line))
		}
	}
}

// send hands over intents, and says what came of them.
func (h *host) send(intents ...input.Intent) {
	for _, intent := range intents {
		h.app.Handle(intent)
	}
	h.settle()
}

// settle lets travel finish and the end of a run come up, and says what is new.
func (h *host) settle() {
	if h.app.Done() {
		return
	}
	h.listen()
	for h.now.Busy && !h.inRealTime() && !h.interrupted() {
		h.app.Update(aWhile)
		h.listen()
	}
	if h.now.Timeline == nil && !h.inRealTime() {
		h.app.Update(aWhile)
		h.listen()
	}
}

func (h *host) listen() {
	h.now = h.app.Listen()
	h.print(h.narrator.Tell(h.now)...)
	if b := h.now.Board; b != nil && h.now.Asked == input.AskAround {
		h.places = spoken.Places(b)
		h.floor = b.View.Floor
	} else if b == nil || h.now.Entered || b.View.Floor != h.floor {
		h.places = nil
	}
	if h.now.Entered && h.inRealTime() {
		h.print(notInTurns)
	}
}

const notInTurns = "This run is in real time, so it cannot be played by ear. Type menu to leave it."

func (h *host) inRealTime() bool { return h.now.Board != nil && h.now.Board.Rules.Rules.RealTime }

// playing reports whether the game waits for the hero's next action.
func (h *host) playing() bool {
	b := h.now.Board
	if b == nil || h.now.Page != nil || h.now.Timeline != nil || h.now.Aiming != nil {
		return false
	}
	return b.View.Outcome == view.Playing && !h.examining()
}

func (h *host) examining() bool {
	b := h.now.Board
	return b != nil && b.Focus != nil && b.Focus.ByKeys
}
