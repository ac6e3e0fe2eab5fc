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

	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/safefile"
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
	// Warn, if set, is told before the first frame if the movie may not play everywhere.
	Warn func(error)
}

// job is one movie being made.
type job struct {
	ctx    context.Context
	replay *play.Replay
	Options
}

// Write makes a GIF, an MP4 or a PNG of the film's last turn, by the path's
// extension. It is made in the temporary folder, and then handed to [safefile.Write].
func Write(ctx context.Context, replay *play.Replay, path string, options Options) (err error) {
	j, extension := &job{ctx, replay, options}, strings.ToLower(filepath.Ext(path))
	format, known := map[string]struct {
		write func(path string) error
		scale int
	}{".gif": {j.writeGIF, 1}, ".mp4": {j.writeMP4, 2}, ".png": {j.writePNG, 2}}[extension]
	if !known {
		return fmt.Errorf("%s: the name must end in .gif, .mp4 or .png", path)
	}
	if j.Scale == 0 {
		j.Scale = format.scale
	}
	if err := safefile.Check(path); err != nil {
		return err
	}
	draftFolder, err := os.MkdirTemp("", "binday-movie-")
	if err != nil {
		return fmt.Errorf("a movie is made in the temporary folder: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(draftFolder)) }()
	if j.Lapse > 0 {
		j.fitInto(j.Lapse)
	}
	draft := filepath.Join(draftFolder, "movie"+extension)
	if err := format.write(draft); err != nil {
		return err
	}
	made, err := os.Open(draft)
	if err != nil {
		return err
	}
	return errors.Join(safefile.Write(ctx, path, made), made.Close())
}

func (j *job) fitInto(length time.Duration) {
	const step = 50 * time.Millisecond
	j.Speed = 1
	whole := time.Duration(0)
	for app := screen.NewFilm(j.replay, j.Film); j.replay.Turn() < j.To && j.ctx.Err() == nil; whole += step {
		app.Update(step)
	}
	j.Speed = max(1, float64(whole)/float64(length))
}

// playThrough plays the film through, and calls each for every frame.
func (j *job) playThrough(rate int, each func(*screen.App) error) error {
	for app, frame := screen.NewFilm(j.replay, j.Film), time.Duration(0); !app.Done(); frame++ {
		if err := errors.Join(each(app), context.Cause(j.ctx)); err != nil {
			return err
		}
		app.Update((frame+1)*time.Second/time.Duration(rate) - frame*time.Second/time.Duration(rate))
	}
	return nil
}

// film draws every frame. The pixels are good until the next.
func (j *job) film(rate int, each func([]art.Shade) error) error {
	var renderer render.Renderer
	frames, done := 0, 0
	if err := j.playThrough(rate, func(*screen.App) error { frames++; return nil }); err != nil {
		return err
	}
	return j.playThrough(rate, func(app *screen.App) error {
		done++
		if j.Progress != nil {
			j.Progress(done, frames)
		}
		return each(renderer.Shades(app.Frame(), size))
	})
}

func (j *job) writeGIF(path string) error {
	return create(path, func(out *bufio.Writer) error {
		w := gif.NewWriter(out, size, j.Scale)
		if err := j.film(gif.Rate, w.WriteFrame); err != nil {
			return err
		}
		return w.End()
	})
}

func (j *job) writePNG(path string) error {
	const settled = time.Second
	j.From = j.To
	app := screen.NewFilm(j.replay, j.Film)
	app.Update(settled)
	picture := new(render.Renderer).Still(app.Frame(), size, j.Scale)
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
