// Package window shows the game in a desktop's window, through Ebitengine, or on a page's
// canvas. It passes the controls in, and pixels and sound out, and decides nothing.
//
// Each of the two has its own Run, system and localInput, and they share the rest.
package window

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/host/speaker"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

// window is the game's side of a frame: resize, update and then nextPicture.
type window struct {
	app       *screen.App
	eachFrame func()
	speaker   *speaker.Speaker
	renderer  render.Renderer
	controls  controls
	lastFrame time.Time

	wantedFull, wasFull bool

	system   system
	activity activity
	// period is the time between pictures while the game rests, and sinceDrawn that since the last.
	period, sinceDrawn time.Duration

	fitting
	shown []byte // the pixels on the screen; empty when it must be drawn afresh
}

func open(app *screen.App, eachFrame func()) *window {
	w := &window{app: app, eachFrame: eachFrame, speaker: speaker.Open(), lastFrame: time.Now()}
	app.SetLeaves(func(f *screen.Frame) (shown, count int) { return render.Leaves(f, w.pictureSize()) })
	app.SetListRows(func(device input.Device) int { return render.ListRows(device, w.pictureSize()) })
	return w
}

// close adds to the error that ended the loop, if any, why the run is not all saved.
func (w *window) close(ended error) error {
	defer w.speaker.Close()
	return errors.Join(ended, w.app.Close())
}

// resize takes the same as [fit].
func (w *window) resize(width, height, density float64) {
	if fitted := fit(width, height, density); fitted != w.fitting {
		w.fitting = fitted
		w.redraw()
	}
}

// redraw makes a picture due, even if it is the same as the last.
func (w *window) redraw() { w.shown = w.shown[:0] }

// keepFullScreen has the window follow the setting, and the setting follow the system.
func (w *window) keepFullScreen() {
	if wanted, is := w.app.Settings().FullScreen, w.system.fullScreen(); wanted != w.wantedFull {
		w.wantedFull = wanted
		w.system.setFullScreen(wanted)
	} else if is != w.wasFull {
		w.wasFull, w.wantedFull = is, is
		if is != wanted {
			w.app.SetFullScreen(is)
		}
	}
}

// update gives the game the time that has passed, and what the player did in it.
func (w *window) update() error {
	now := time.Now()
	elapsed := now.Sub(w.lastFrame)
	w.lastFrame = now
	w.sinceDrawn += elapsed
	w.activity.sinceInput += elapsed
	if w.system.dozing() && elapsed > usualFrame {
		// The time asleep passed before the key that ended it.
		w.app.Update(elapsed - usualFrame)
		elapsed = usualFrame
	}
	w.app.SetUpright(w.size.Y > w.size.X)
	intents := w.controls.poll(elapsed, w.app.Settings(), &w.renderer, w.scale)
	if slices.ContainsFunc(intents, func(i input.Intent) bool { return i.Command == input.Screenshot }) {
		var file bytes.Buffer
		if err := png.Encode(&file, w.renderer.Still(w.app.Frame(), w.pictureSize(), w.scale)); err != nil {
			return err
		}
		w.app.SaveScreenshot(file.Bytes())
	}
	w.app.Update(elapsed, intents...)
	if w.eachFrame != nil {
		w.eachFrame()
	}
	w.keepFullScreen()
	w.speaker.Apply(w.app.Sound())
	if !w.app.Done() {
		w.rest(len(intents) > 0)
	}
	return nil
}

// rest slows the loop as far as what is going on allows.
func (w *window) rest(hadInput bool) {
	a := &w.activity
	if hadInput {
		a.sinceInput = 0
	}
	if hidden := w.system.hidden(); hidden != a.hidden {
		a.hidden = hidden
		w.redraw()
		w.speaker.SetResting(hidden)
		if hidden {
			w.app.Handle(input.Intent{Command: input.Blur})
		}
	}
	a.focused, a.waiting = w.controls.focused, w.app.Waiting()
	w.period = restPeriod(*a, w.app.Frame())
	if len(w.controls.pads) > 0 && a.focused && !a.hidden {
		w.system.doze(0) // a gamepad sends no events, and must be polled
	} else {
		w.system.doze(w.period)
	}
}

func (w *window) pictureSize() image.Point { return render.PictureSize(w.size, w.scale) }

// nextPicture returns nil if no picture is due or it has not changed, which lets the
// graphics card rest.
func (w *window) nextPicture() *image.RGBA {
	due := len(w.shown) == 0 || w.sinceDrawn+usualFrame/2 >= w.period
	if w.activity.hidden || !due {
		return nil
	}
	w.sinceDrawn = 0
	picture := w.renderer.Draw(w.app.Frame(), w.pictureSize())
	if bytes.Equal(picture.Pix, w.shown) {
		return nil
	}
	w.shown = append(w.shown[:0], picture.Pix...)
	return picture
}
