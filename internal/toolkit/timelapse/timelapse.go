// Package timelapse films a generator at work, frame by frame or as a GIF.
package timelapse

import (
	"image"
	"image/gif"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// Frames are held until the end, a byte a pixel, so these and the steps bound the memory.
const (
	// MaxPixels is the most that the caller may let a frame have.
	MaxPixels = 1024 * 1024
	maxFrames = 100
)

// Times are in hundredths of a second.
const (
	runningTime = 700
	slowestMove = 40
	stepPause   = 80
	finalPause  = 300
)

// Generator makes the same map at every call, and shows its work to a watcher.
type Generator = func(watch func(*dungeon.Map)) (*dungeon.Map, error)

// Write makes a GIF of what [Film] shows.
func Write(w io.Writer, generate Generator, steps []func(*dungeon.Map) error, tileSize int) error {
	var film gif.GIF
	err := Film(generate, steps, tileSize, func(frame *image.Paletted, delay int) {
		film.Image = append(film.Image, frame)
		film.Delay, film.Disposal = append(film.Delay, delay), append(film.Disposal, gif.DisposalNone)
	})
	if err != nil {
		return err
	}
	first := film.Image[0]
	film.Config = image.Config{ColorModel: first.Palette, Width: first.Rect.Dx(), Height: first.Rect.Dy()}
	return gif.EncodeAll(w, &film)
}

// Film shows every move of a generator, or evenly spaced ones if there are too many.
// It then lingers on the map before each step, and ends on the finished one. It makes
// the map twice, first to count the moves. The tile size is one that [tileset.Fit]
// returns. The first frame is whole, and each later one is to be drawn over the last.
// Delays are in hundredths of a second.
func Film(generate Generator, steps []func(*dungeon.Map) error, tileSize int, show func(frame *image.Paletted, delay int)) error {
	moves := 0
	finished, err := build(generate, steps, func(*dungeon.Map) { moves++ }, func(*dungeon.Map) {})
	if err != nil {
		return err
	}
	frames, shot := min(moves, maxFrames), 0
	var shown *image.Paletted
	shoot := func(m *dungeon.Map, delay int) {
		// Steps only add kinds of terrain, so the last list gives one palette for all.
		picture := tileset.Draw(&dungeon.Map{Terrain: m.Terrain, Objects: m.Objects, TileKinds: finished.TileKinds}, tileSize)
		show(changes(shown, picture), delay)
		shown = picture
		shot++
	}
	move := 0
	watch := func(m *dungeon.Map) {
		move++
		if move < moves && move*frames/moves > shot {
			shoot(m, min(runningTime/frames, slowestMove))
		}
	}
	if _, err := build(generate, steps, watch, func(m *dungeon.Map) { shoot(m, stepPause) }); err != nil {
		return err
	}
	shoot(finished, finalPause)
	return nil
}

func build(generate Generator, steps []func(*dungeon.Map) error, watch, beforeStep func(*dungeon.Map)) (*dungeon.Map, error) {
	m, err := generate(watch)
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		beforeStep(m)
		if err := step(m); err != nil {
			return nil, err
		}
	}
	return m, nil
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
