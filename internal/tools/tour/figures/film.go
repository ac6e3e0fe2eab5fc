package main

import (
	"bufio"
	"bytes"
	"errors"
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/tools/tour"
)

// filmSeed is a run that the casual bot opens with the moves of [scenes].
const filmSeed = 21

// slowness is how many times slower than the game the film runs.
const slowness = 4

// scene is any move, and then some time under a caption.
type scene struct {
	move    *view.Action
	length  time.Duration
	caption string
}

const reading, moving = 2 * time.Second, time.Second

var scenes = []scene{
	{nil, reading + moving, "You are the blue bin. The count is 4. Take a step."},
	{&north, moving, ""},
	{nil, reading, "Count 3. Shove the bag into the archer."},
	{&east, reading, "They both lose 2 HP."},
	{nil, reading + moving, "Count 2. Back off, in line with two archers."},
	{&south, moving, ""},
	{nil, reading + moving, "Count 1. They mark their shots in red. Face them."},
	{&view.Action{Verb: view.Wait, Way: grid.North}, reading + 3*moving, "The Beat! Your can fires before they do."},
}

// filmBeat makes the README's animation: one count, slowly, with a pause before each move.
func filmBeat(to folder) error {
	g, err := startRound(filmSeed, "")
	if err != nil {
		return err
	}
	var file bytes.Buffer
	out := bufio.NewWriter(&file)
	movie := gif.NewWriter(out, wholeScreen, 2)
	for _, s := range scenes {
		if s.move != nil {
			g.Act(*s.move)
		}
		if err := s.film(g, movie); err != nil {
			return err
		}
	}
	if err := errors.Join(movie.End(), out.Flush()); err != nil {
		return err
	}
	return to.save("play.gif", file.Bytes())
}

func (s scene) film(g tour.Guide, movie *gif.Writer) error {
	const frame = time.Second / gif.Rate
	for range s.length / frame {
		page := &shoot(g, wholeScreen).Canvas
		drawCaption(page, image.Rect(0, page.Size.Y-captionHeight, page.Size.X, page.Size.Y), s.caption)
		if err := movie.WriteFrame(page.Pix); err != nil {
			return err
		}
		g.Update(frame / slowness)
	}
	return nil
}
