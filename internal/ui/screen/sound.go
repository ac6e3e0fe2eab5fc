package screen

import (
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// cues are the sounds made since the last update.
type cues []sound.Cue

func (c *cues) play(name string) { *c = append(*c, sound.Cue{Sound: name}) }

func (c *cues) clear() { *c = (*c)[:0] }

// keepPace times the cues to a picture that plays at some multiple of its speed.
func (c cues) keepPace(speed float64) {
	for i := range c {
		c[i].Delay = time.Duration(float64(c[i].Delay) / speed)
	}
}

// music chooses what goes with a frame. The run is the one on its board, if it has one.
func music(s *stack, f *Frame, run *runScreen) sound.Music {
	switch {
	case f.Scene == TitleScene:
		return sound.Music{Tune: soundtrack.Title}
	case f.Stage != nil:
		return sound.Music{Tune: soundtrack.Chute}
	case f.Board == nil || f.Board.View.Outcome != view.Playing:
		return sound.Music{}
	}
	if m, isMenu := s.top().(*menu); isMenu && m.setsVolume {
		return sound.Music{Tune: run.plan().Music} // its volume is set by ear
	}
	playing := soundtrack.Music(run.rules(), run.plan(), run.session.View(), run.session.IntoCycle())
	playing.Paused = run.realTime() && len(s.screens) > 1
	if v, watching := s.bottom().(*viewer); watching {
		playing.Paused = v.paused
		if v.speed != 1 {
			playing.Cycle = 0 // no tune could keep to that clock
		}
	}
	return playing
}
