package input

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
)

const (
	repeatDelay    = 240 * time.Millisecond
	repeatInterval = 100 * time.Millisecond
	// longestFrame is the most that one counts for, or a tap that spans a stall would be a hold.
	longestFrame = repeatInterval / 2
)

// holds follows the keys, buttons or fingers that stay down.
type holds struct {
	repeating   string // the last pressed, if it repeats
	repeat      Intent
	fresh       bool // something was pressed in this frame
	untilRepeat time.Duration
	down        []downControl // the latest last
	reported    Held
}

// downControl is a direction, or with none, a wait or a jump.
type downControl struct {
	name string
	way  grid.Direction
}

func (h *holds) press(name string, intent Intent) {
	h.fresh = true
	// Outside a list its keys do nothing, so they must not stop a step that is being held.
	if intent.Command == None || intent.Command.IsForLists() && len(h.down) > 0 {
		return
	}
	if intent.Command == Move || intent.Command == Wait || intent.Command == Confirm && intent.From.Device == ByPad {
		h.down = append(h.down, downControl{name, intent.Way})
	}
	h.repeating = ""
	if intent.Command.Repeats() {
		h.repeating, h.repeat = name, intent
		h.untilRepeat = repeatDelay
		h.repeat.Repeat = true
	}
}

func (h *holds) release(name string) {
	h.down = slices.DeleteFunc(h.down, func(c downControl) bool { return c.name == name })
	if h.repeating == name {
		h.repeating = ""
	}
}

// keepOnly releases all that is not named.
func (h *holds) keepOnly(names []string) {
	if !slices.Contains(names, h.repeating) {
		h.repeating = ""
	}
	for i := len(h.down) - 1; i >= 0; i = min(i, len(h.down)) - 1 {
		if !slices.Contains(names, h.down[i].name) {
			h.release(h.down[i].name)
		}
	}
}

// endFrame appends an intent if what is held has changed, and at most one repeat.
func (h *holds) endFrame(intents []Intent, shift bool, elapsed time.Duration) []Intent {
	held, count := Held{Shift: shift && len(h.down) > 0}, 0
	for _, c := range slices.Backward(h.down) {
		if c.way == 0 {
			held.Wait = true
		} else if !slices.Contains(held.Ways[:], c.way) {
			held.Ways[count] = c.way
			count++
		}
	}
	if held != h.reported {
		h.reported = held
		intents = append(intents, Intent{Command: Hold, Held: held})
	}
	fresh := h.fresh
	h.fresh = false
	if h.repeating == "" || fresh {
		return intents
	}
	h.untilRepeat -= min(elapsed, longestFrame)
	if h.untilRepeat > 0 {
		return intents
	}
	h.untilRepeat += repeatInterval
	return append(intents, h.repeat)
}
