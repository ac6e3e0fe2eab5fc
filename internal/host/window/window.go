// Package window shows the game in a window or a page, through Ebitengine. It passes the
// controls in, and pixels and sound out, and decides nothing.
package window

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/binday-game/binday/internal/host/speaker"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

// Possible reports whether there is a display to open a window on.
func Possible() bool { return ebiten.Monitor() != nil }

// Run opens the window, and returns when the player quits. It must be called
// on the main goroutine, once. If eachFrame is set, it is called after every update,
// when it may use the app.
func Run(app *screen.App, eachFrame func()) error {
	ebiten.SetWindowTitle("Bin Day")
	ebiten.SetWindowIcon([]image.Image{render.Icon("bin", 1), render.Icon("bin", 2), render.Icon("scene.bin", 2)})
	ebiten.SetWindowSize(2*render.Width, 2*render.Height)
	ebiten.SetWindowSizeLimits(render.MinWidth, render.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	// A page may fill the display only in answer to a key or a tap.
	if runtime.GOOS == "js" && app.Settings().FullScreen {
		app.SetFullScreen(false)
	}
	out := speaker.Open()
	defer out.Close()
	w := &window{app: app, eachFrame: eachFrame, speaker: out, lastFrame: time.Now()}
	app.SetLeaves(func(f *screen.Frame) (shown, count int) { return render.Leaves(f, w.pictureSize()) })
	err := ebiten.RunGame(w)
	return errors.Join(err, app.Close())
}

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
	texture *ebiten.Image
	shown   []byte // the pixels on the screen; empty when it must be drawn afresh
}

// LayoutF makes one screen pixel one device pixel, so that nothing is blurred.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	factor := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		factor = monitor.DeviceScaleFactor()
	}
	if fitted := fit(width, height, factor); fitted != w.fitting {
		w.fitting, w.shown = fitted, w.shown[:0]
	}
	return float64(w.size.X), float64(w.size.Y)
}

// Layout is required, and not called while there is a LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// DrawFinalScreen enlarges the picture straight onto the screen, which saves a pass, and leaves
// out the filtered scaling that a rounded size would bring.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, toScreen ebiten.GeoM) {
	switch {
	case w.squeeze > 1:
		screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: toScreen, Filter: ebiten.FilterLinear})
	case w.texture != nil:
		screen.DrawImage(w.texture, w.enlarged())
	}
}

func (w *window) enlarged() *ebiten.DrawImageOptions {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(w.scale), float64(w.scale))
	return &options
}

// keepFullScreen has the window follow the setting, and the setting follow the system.
func (w *window) keepFullScreen() {
	if wanted, is := w.app.Settings().FullScreen, ebiten.IsFullscreen(); wanted != w.wantedFull {
		w.wantedFull = wanted
		ebiten.SetFullscreen(wanted)
	} else if is != w.wasFull {
		w.wasFull, w.wantedFull = is, is
		if is != wanted {
			w.app.SetFullScreen(is)
		}
	}
}

func (w *window) Update() error {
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
	w.app.ImportDropped(ebiten.DroppedFiles())
	w.app.Update(elapsed, intents...)
	if w.eachFrame != nil {
		w.eachFrame()
	}
	w.keepFullScreen()
	w.speaker.Apply(w.app.Sound())
	if w.app.Done() {
		return ebiten.Termination
	}
	w.rest(len(intents) > 0)
	return nil
}

// rest slows the loop as far as what is going on allows.
func (w *window) rest(hadInput bool) {
	a := &w.activity
	if hadInput {
		a.sinceInput = 0
	}
	if hidden := w.system.hidden(); hidden != a.hidden {
		a.hidden, w.shown = hidden, w.shown[:0]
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

// Draw leaves the screen alone if no picture is due or it has not changed, which lets the
// graphics card rest.
func (w *window) Draw(target *ebiten.Image) {
	due := len(w.shown) == 0 || w.sinceDrawn+usualFrame/2 >= w.period
	if w.activity.hidden || !due {
		return
	}
	w.sinceDrawn = 0
	size := w.pictureSize()
	picture := w.renderer.Draw(w.app.Frame(), size)
	if bytes.Equal(picture.Pix, w.shown) {
		return
	}
	w.shown = append(w.shown[:0], picture.Pix...)
	if w.texture == nil || w.texture.Bounds().Size() != size {
		w.texture = ebiten.NewImage(size.X, size.Y)
	}
	w.texture.WritePixels(picture.Pix)
	if w.squeeze > 1 {
		target.DrawImage(w.texture, w.enlarged())
	} else {
		target.Set(0, 0, color.Black) // Ebitengine presents a frame only if its target was touched
	}
}
