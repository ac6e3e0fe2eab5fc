package soundtrack

import (
	"image"
	"math/bits"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/sound"
)

// Chute is the tune of side-view stages.
const Chute = "chute"

// earshot is how many tiles away a machine is heard.
const earshot = 16

var rideSounds = [...]struct {
	event chute.Events
	sound string
}{
	{chute.Jumped, "jump"}, {chute.Landed, "land"}, {chute.HitHead, "bump"}, {chute.Stomped, "stomp"},
	{chute.TookPaper, "pickup.paper"}, {chute.TookCan, "take"}, {chute.Hurt, "hurt"},
	{chute.Reloaded, "reload"}, {chute.Finished, "goal"},
}

// AppendRide appends the cues of one frame of a stage, whose clock had another
// value before it.
func AppendRide(cues []sound.Cue, clockBefore int, v play.RideView, events chute.Events) []sound.Cue {
	for _, s := range rideSounds {
		if events&s.event != 0 {
			cues = append(cues, sound.Cue{Sound: s.sound, Variant: v.Run.Clock + bits.OnesCount64(v.Run.Taken)})
		}
	}
	clock := v.Run.Clock
	if clock != clockBefore+1 {
		return cues
	}
	machine := func(name string, tile image.Point, now bool) {
		offset := tile.Sub(v.Feet.Div(chute.TileSize))
		if now && offset.In(image.Rect(-earshot, -earshot, earshot, earshot)) {
			cues = append(cues, sound.Cue{Sound: name, Offset: offset})
		}
	}
	for _, c := range v.Stage.Compactors {
		machine("rattle", c.Tile, c.Shakes(clock) && !c.Shakes(clockBefore))
		machine("press", c.Tile, c.SinceSlam(clock) == 0)
	}
	for _, g := range v.Stage.Gusts {
		machine("fan", g.Tile, chute.Blowing(clock) && !chute.Blowing(clockBefore))
	}
	return cues
}
