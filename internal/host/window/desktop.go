//go:build !js

package window

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
	w := open(app, eachFrame)
	return w.close(ebiten.RunGame(&desktop{window: w}))
}

// desktop is the window as Ebitengine runs it.
type desktop struct {
	*window
	texture *ebiten.Image
	typist  typist
}

// LayoutF makes one screen pixel one device pixel, so that nothing is blurred.
func (d *desktop) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	d.resize(width, height, density)
	return float64(d.size.X), float64(d.size.Y)
}

// Layout is required, and not called while there is a LayoutF.
func (d *desktop) Layout(width, height int) (int, int) { return width, height }

func (d *desktop) Update() error {
	d.app.ImportDropped(ebiten.DroppedFiles())
	d.typist.update(d.app, time.Since(d.lastFrame))
	if err := d.update(); err != nil || !d.app.Done() {
		return err
	}
	return ebiten.Termination
}

func (d *desktop) Draw(target *ebiten.Image) {
	picture := d.nextPicture()
	if picture == nil {
		return
	}
	if size := picture.Rect.Size(); d.texture == nil || d.texture.Bounds().Size() != size {
		d.texture = ebiten.NewImage(size.X, size.Y)
	}
	d.texture.WritePixels(picture.Pix)
	target.Set(0, 0, color.Black) // Ebitengine presents a frame only if its target was touched
}

// DrawFinalScreen enlarges the picture straight onto the screen, which saves a pass, and leaves
// out the filtered scaling that a rounded size would bring.
func (d *desktop) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if d.texture == nil {
		return
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(d.scale), float64(d.scale))
	screen.DrawImage(d.texture, &options)
}
