// Package window shows the game in a window or a page, through Ebitengine. It passes the
// controls in, and pixels and sound out, and decides nothing.
package window

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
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
	err := ebiten.RunGame(&window{app: app, eachFrame: eachFrame, speaker: out, lastFrame: time.Now()})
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

	size    image.Point // of the window, in device pixels
	scale   int
	texture *ebiten.Image
	shown   []byte // the pixels on the screen; empty after a resize
}

// LayoutF makes one screen pixel one device pixel, so that nothing is blurred.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	factor := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		factor = monitor.DeviceScaleFactor()
	}
	size := image.Pt(max(1, int(math.Round(width*factor))), max(1, int(math.Round(height*factor))))
	if size != w.size {
		w.size, w.scale, w.shown = size, render.ScaleFor(size), w.shown[:0]
	}
	return float64(size.X), float64(size.Y)
}

// Layout is required, and not called while there is a LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// DrawFinalScreen leaves out the filtered scaling that a rounded size would bring.
func (*window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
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
	return nil
}

func (w *window) pictureSize() image.Point {
	return w.size.Add(image.Pt(w.scale-1, w.scale-1)).Div(w.scale)
}

// Draw leaves the screen alone if the picture has not changed, which lets the
// graphics card rest.
func (w *window) Draw(target *ebiten.Image) {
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
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(w.scale), float64(w.scale))
	target.DrawImage(w.texture, &options)
}
