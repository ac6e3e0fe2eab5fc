// Package movie films a replay frame by frame, with no display.
package movie

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

var size = image.Pt(render.Width, render.Height)

// Options say what to film. The film's speed must be positive.
type Options struct {
	screen.Film
	// Scale enlarges the picture. It defaults to 1 for a GIF, and otherwise 2.
	Scale int
	// Lapse, if set, replaces the speed by one that fits the film into about this long.
	Lapse time.Duration
	// Progress, if set, is called after each frame.
	Progress func(done, frames int)
}

// shoot is one movie being made.
type shoot struct {
	ctx    context.Context
	replay *play.Replay
	Options
}

// Write makes a GIF, an MP4 or a PNG of the film's last turn, by the path's
// extension. It replaces the file whole or not at all.
func Write(ctx context.Context, replay *play.Replay, path string, options Options) (err error) {
	s, extension := &shoot{ctx, replay, options}, strings.ToLower(filepath.Ext(path))
	format, known := map[string]struct {
		write func(path string) error
		scale int
	}{".gif": {s.writeGIF, 1}, ".mp4": {s.writeMP4, 2}, ".png": {s.writePNG, 2}}[extension]
	if !known {
		return fmt.Errorf("%s: the name must end in .gif, .mp4 or .png", path)
	}
	if s.Scale == 0 {
		s.Scale = format.scale
	}
	workshop, err := os.MkdirTemp(filepath.Dir(path), ".binday-movie-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer func() { err = errors.Join(err, os.RemoveAll(workshop)) }()
	if s.Lapse > 0 {
		s.fitInto(s.Lapse)
	}
	draft := filepath.Join(workshop, "movie"+extension)
	if err := format.write(draft); err != nil {
		return err
	}
	return atomic.ReplaceFile(draft, path)
}

func (s *shoot) fitInto(length time.Duration) {
	const step = 50 * time.Millisecond
	s.Speed = 1
	whole := time.Duration(0)
	for app := screen.NewFilm(s.replay, s.Film); s.replay.Turn() < s.To && s.ctx.Err() == nil; whole += step {
		app.Update(step)
	}
	s.Speed = max(1, float64(whole)/float64(length))
}

// roll plays the film through, and calls each for every frame.
func (s *shoot) roll(rate int, each func(*screen.App) error) error {
	for app, frame := screen.NewFilm(s.replay, s.Film), time.Duration(0); !app.Done(); frame++ {
		if err := errors.Join(each(app), context.Cause(s.ctx)); err != nil {
			return err
		}
		app.Update((frame+1)*time.Second/time.Duration(rate) - frame*time.Second/time.Duration(rate))
	}
	return nil
}

// film draws every frame. The pixels are good until the next.
func (s *shoot) film(rate int, each func([]art.Shade) error) error {
	var renderer render.Renderer
	frames, done := 0, 0
	if err := s.roll(rate, func(*screen.App) error { frames++; return nil }); err != nil {
		return err
	}
	return s.roll(rate, func(app *screen.App) error {
		if done++; s.Progress != nil {
			s.Progress(done, frames)
		}
		return each(renderer.Shades(app.Frame(), size))
	})
}

func (s *shoot) writePNG(path string) error {
	const settled = time.Second
	s.From = s.To
	app := screen.NewFilm(s.replay, s.Film)
	app.Update(settled)
	picture := new(render.Renderer).Still(app.Frame(), size, s.Scale)
	return create(path, func(w *bufio.Writer) error { return png.Encode(w, picture) })
}

func create(path string, write func(*bufio.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(file, 1<<16)
	return errors.Join(cmp.Or(write(w), w.Flush()), file.Close())
}
