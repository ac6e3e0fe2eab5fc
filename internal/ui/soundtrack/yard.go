package soundtrack

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/sound"
)

// tileSounds are the sounds that tiles have made so far in a turn.
type tileSounds []string

// next returns the sound of an event's tile, or nothing if the turn has had it already. So a
// belt or a fire is heard once, however many bodies are on it. Every fall is heard.
func (t *tileSounds) next(e *view.Event) string {
	switch {
	case !hasTileSound(e):
		return ""
	case e.Type == view.Laid && !e.Tile.Harmful:
		return "" // such as the grease that a fire leaves
	case slices.Contains(*t, e.Tile.Sound) && !e.Falls():
		return ""
	}
	*t = append(*t, e.Tile.Sound)
	return e.Tile.Sound
}

func hasTileSound(e *view.Event) bool { return e.Tile != nil && e.Tile.Sound != "" }

// appendWarning announces a wave once, after the turn on which it first shows on the board.
func appendWarning(cues []sound.Cue, before, after *view.View, turn *play.Turn) []sound.Cue {
	const pause = 400 * time.Millisecond
	warned := 0
	if before.Floor == after.Floor {
		warned = waveShown(before)
	}
	if waveShown(after) <= warned || after.Outcome != view.Playing || has(turn, view.Rewound) {
		return cues
	}
	return append(cues, sound.Cue{Sound: "wave", Delay: turn.Length() + pause})
}

// waveShown returns the latest wave that follows the coming Beat, or 0 if none does.
func waveShown(v *view.View) (wave int) {
	if v.Yard == nil {
		return 0
	}
	for _, due := range v.Yard.Due {
		if due.Next {
			wave = max(wave, due.Wave)
		}
	}
	return wave
}

func has(turn *play.Turn, what view.EventType) bool {
	return slices.ContainsFunc(turn.Events, func(e view.Event) bool { return e.Type == what })
}
