package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/binday-game/binday/internal/host/ending"
	"github.com/binday-game/binday/internal/host/movie"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/screen"
)

type movieCommand struct {
	File      string   `arg:"" help:"A run file."`
	Output    string   `short:"o" required:"" placeholder:"OUT" help:"A .gif, an .mp4 with sound (needs ffmpeg), or a .png of the last turn."`
	From      int      `xor:"from" placeholder:"TURN" help:"Start just after this turn."`
	To        *int     `xor:"to" placeholder:"TURN" help:"Stop at this turn."`
	Yard      *int     `xor:"from,to" placeholder:"N" help:"Film only this yard, and the choice that follows it."`
	Scale     *int     `placeholder:"N" help:"Times 640x360, from 1 to 6. By default 1 for a GIF, and otherwise 2."`
	Speed     *float64 `xor:"speed" placeholder:"1" help:"Times the pace of a replay, from 0.1 to 100."`
	Timelapse bool     `xor:"speed" help:"Speed the run up to last about 20 seconds."`
	Zoom      bool     `help:"Double the tiles, as V does in play."`
	NoHUD     bool     `name:"no-hud" help:"Show only the map or the stage."`
}

func (c *movieCommand) Help() string {
	return `Examples:

    binday movie best.run -o best.mp4
    binday movie best.run -o fight.gif --from 120 --to 160 --no-hud
    binday movie round.run -o yard.gif --yard 7
    binday movie best.run -o all.gif --timelapse`
}

func (c *movieCommand) options(turns int) (o movie.Options, err error) {
	o.Film = screen.Film{From: c.From, To: turns, Speed: 1, NoHUD: c.NoHUD, Zoom: c.Zoom}
	if c.Timelapse {
		o.Lapse = 20 * time.Second
	}
	return o, cmp.Or(
		within("--to", c.To, &o.To, 0, turns), within("--from", &c.From, &o.From, 0, o.To),
		within("--scale", c.Scale, &o.Scale, 1, 6), within("--speed", c.Speed, &o.Speed, 0.1, 100))
}

// keepToYard cuts a film to the yard that was asked for, if one was.
func (c *movieCommand) keepToYard(replay *play.Replay, film *screen.Film) error {
	if c.Yard == nil {
		return nil
	}
	if !replay.Setup().Campaign.HasYards() {
		return fmt.Errorf("--yard needs a campaign of yards, and %s has none", replay.Setup().Campaign.Title)
	}
	var yard int
	if err := within("--yard", c.Yard, &yard, 1, len(replay.Arrivals)+1); err != nil {
		return err
	}
	if yard > 1 {
		film.From = replay.Arrivals[yard-2]
	}
	if yard <= len(replay.Arrivals) {
		film.To = replay.Arrivals[yard-1] - 1
	}
	return nil
}

// within copies a flag, if it is given, and checks its range.
func within[N int | float64](flag string, given, to *N, least, most N) error {
	if given == nil {
		return nil
	}
	*to = *given
	if *to >= least && *to <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, and must be from %v to %v", flag, *to, least, most)
}

func (c *movieCommand) Run(std streams) error {
	replay, err := loadReplay(std, c.File)
	if err != nil {
		return err
	}
	options, err := c.options(len(replay.Steps))
	if err != nil {
		return err
	}
	if err := c.keepToYard(replay, &options.Film); err != nil {
		return err
	}
	warnOfFault(std, c.File, replay)
	bar := progressBar{std: std, doing: "filming"}
	defer bar.end()
	options.Progress = func(_, frames int) { bar.step(frames) }
	options.Warn = std.warn
	ctx, stop := ending.Context()
	defer stop()
	return movie.Write(ctx, replay, c.Output, options)
}
