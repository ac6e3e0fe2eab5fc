package input

import (
	"time"

	"github.com/binday-game/binday/grid"
)

// Pads is what a host saw of all its gamepads together in one frame.
type Pads struct {
	Count int
	// Down is in the order of the browsers' standard layout.
	Down [len(padButtons)]bool
	// X and Y are the left stick, from -1 to 1, right and down.
	X, Y float64
}

// Gamepad turns frames of buttons into intents. The zero Gamepad is ready.
type Gamepad struct {
	holds
	last  Pads
	stick grid.Direction
}

var stickButtons = [...]int{grid.North: 12, grid.South: 13, grid.West: 14, grid.East: 15}

// AppendIntents is as for a [Keyboard]. The stick is a d-pad once it is past a dead
// zone, which is a percentage of its travel.
func (g *Gamepad) AppendIntents(
	intents []Intent, b *Bindings, pads Pads, deadZone int, elapsed time.Duration,
) []Intent {
	if pads.Count > g.last.Count {
		intents = append(intents, Intent{Command: Plugged})
	} else if pads.Count < g.last.Count {
		intents = append(intents, Intent{Command: Unplugged})
	}
	g.stick = lean(pads.X, pads.Y, float64(deadZone)/100, g.stick)
	if g.stick != 0 {
		pads.Down[stickButtons[g.stick]] = true
	}
	// A thumb that rolls onto a second direction has not chosen another step.
	steering := g.reported.Ways[0] != 0
	for i, name := range padButtons {
		if !pads.Down[i] {
			g.release(name)
		} else if !g.last.Down[i] {
			intent := b.intent(Source{Device: ByPad, Name: name})
			g.press(name, intent)
			if intent.Command == Move {
				intent.Repeat = steering
				steering = true
			}
			intents = append(intents, intent)
		}
	}
	g.last = pads
	return g.endFrame(intents, false, elapsed)
}

// lean returns the way that a stick or a finger points, if it is past a dead zone. It
// favours the way that it pointed before, so that a tremor changes nothing.
func lean(x, y, deadZone float64, before grid.Direction) (way grid.Direction) {
	const favour = 1.3
	most := deadZone
	for candidate, along := range [...]float64{grid.North: -y, grid.East: x, grid.South: y, grid.West: -x} {
		if grid.Direction(candidate) == before {
			along *= favour
		}
		if along > most {
			way, most = grid.Direction(candidate), along
		}
	}
	return way
}
