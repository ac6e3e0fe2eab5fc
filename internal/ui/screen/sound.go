package screen

import (
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// Sound returns what to play, with the cues made since the last Update. It is
// good until the next call to the App.
func (a *App) Sound() sound.Update {
	update := sound.Update{Cues: a.cues, Levels: sound.Levels{Music: a.settings.Music, Effects: a.settings.Effects, Muted: a.settings.Muted}}
	switch {
	case a.Done():
	case a.Frame().Scene == TitleScene:
		update.Music.Tune = soundtrack.Title
	case a.Frame().Stage != nil:
		update.Music.Tune = soundtrack.Chute
	case a.Frame().Board == nil || a.Frame().Board.View.Outcome != view.Playing:
	case a.onTop(a.soundMenu):
		update.Music.Tune = a.run.plan().Music // its volume is set by ear
	default:
		session := a.run.session
		update.Music = soundtrack.Music(a.rules(), a.run.plan(), session.View(), session.IntoCycle())
		update.Music.Paused = a.run.realTime() && len(a.stack) > 1
		if v, watching := a.stack[0].(*viewer); watching {
			if update.Music.Paused = v.paused; v.speed != 1 {
				update.Music.Cycle = 0 // no tune could keep to that clock
			}
		}
	}
	return update
}

func (a *App) play(name string) { a.cues = append(a.cues, sound.Cue{Sound: name}) }
