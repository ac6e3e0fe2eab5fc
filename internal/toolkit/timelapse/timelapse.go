// Package timelapse films a generator at work, as a GIF.
package timelapse

import (
	"image"
	"image/gif"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// Frames are held until the end, a byte a pixel, so these two bound the memory.
const (
	// MaxPixels is the most that the caller may let a frame have.
	MaxPixels = 1024 * 1024
	maxFrames = 100
)

// Times are in hundredths of a second.
const (
	runningTime = 700
	slowestStep = 40
	finalPause  = 300
)

// Write films every step, or evenly spaced ones if there are too many, and ends on
// the finished map. It calls generate twice, first to count the steps, and needs the
// same map each time. The tile size is one that [tileset.Fit] returns.
func Write(w io.Writer, generate func(watch func(*dungeon.Map)) (*dungeon.Map, error), tileSize int) error {
	steps := 0
	if _, err := generate(func(*dungeon.Map) { steps++ }); err != nil {
		return err
	}
	frames := min(steps, maxFrames)
	var film gif.GIF
	var shown *image.Paletted
	shoot := func(m *dungeon.Map, delay int) {
		picture := tileset.Draw(m, tileSize)
		film.Image = append(film.Image, changes(shown, picture))
		film.Delay, film.Disposal = append(film.Delay, delay), append(film.Disposal, gif.DisposalNone)
		shown = picture
	}
	step := 0
	finished, err := generate(func(m *dungeon.Map) {
		step++
		if step < steps && step*frames/steps > len(film.Image) {
			shoot(m, min(runningTime/frames, slowestStep))
		}
	})
	if err != nil {
		return err
	}
	shoot(finished, finalPause)
	film.Config = image.Config{ColorModel: shown.Palette, Width: shown.Rect.Dx(), Height: shown.Rect.Dy()}
	return gif.EncodeAll(w, &film)
}

// changes returns the smallest frame that turns one picture into the next.
func changes(before, after *image.Paletted) *image.Paletted {
	if before == nil {
		return after
	}
	var area image.Rectangle
	for i, index := range after.Pix {
		if index != before.Pix[i] {
			area = area.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%after.Stride, i/after.Stride)))
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(area, after.Palette) // transparent to begin with
	for p := range grid.Points(area) {
		if i := after.PixOffset(p.X, p.Y); after.Pix[i] != before.Pix[i] {
			frame.SetColorIndex(p.X, p.Y, after.Pix[i])
		}
	}
	return frame
}
