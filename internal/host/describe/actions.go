package describe

import (
	"image"
	"slices"
	"strconv"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/spoken"
)

// maxSteps is the largest number in a walk or a place.
const maxSteps = 999

// dungeonOnly are the commands that mean nothing in a yard.
var dungeonOnly = []input.Command{input.Explore, input.Descend, input.Take}

// onBoard takes the commands of a floor. It reports whether the words are one.
func (h *host) onBoard(words []string) bool {
	first, rest := words[0], words[1:]
	command, board := commandOf(first), h.now.Board
	switch {
	case command == input.AskAround || command == input.Examine && len(rest) > 0:
		tile, known := h.place(rest)
		if known {
			h.print(spoken.Tile(board, tile))
		}
		return known
	case command == input.Preview && len(rest) > 0:
		action, known := actionOf(rest)
		if known {
			h.print(spoken.Forecast(board, action))
		}
		return known
	case h.now.Timeline != nil:
		return len(rest) == 0 && h.leaf(first)
	case h.examining() && first == "next":
		h.send(input.Intent{Command: input.Explore})
	case board.View.Yard != nil && slices.Contains(dungeonOnly, command):
		h.print("There is no need for that in a yard. It ends when its last enemy is dead.")
	case board.View.Yard == nil && command == input.Rewind:
		return false
	case first == "go" && h.playing():
		return h.goTo(rest)
	case len(rest) > 0 && h.now.Aiming != nil:
		return h.reaimed(words)
	case len(rest) > 0:
		return h.playing() && (h.aimed(words) || h.walk(words))
	case ways[first] != 0:
		h.send(move(ways[first]))
	case command == input.None:
		return false
	default:
		h.send(input.Intent{Command: command})
	}
	return true
}

// actionOf reads a step, a wait, a rewind, or a face or a counter and its direction.
func actionOf(words []string) (action view.Action, known bool) {
	command, way := commandOf(words[0]), ways[words[len(words)-1]]
	switch {
	case len(words) == 1 && way != 0:
		return view.StepTo(way), true
	case len(words) == 1 && command == input.Wait:
		return view.Action{Verb: view.Wait}, true
	case len(words) == 1 && command == input.Rewind:
		return view.Action{Verb: view.Rewind}, true
	case len(words) != 2 || way == 0:
		return action, false
	case command == input.Face:
		return view.Action{Verb: view.Wait, Way: way}, true
	}
	return view.Action{Verb: view.Counter, Way: way}, command == input.Counter
}

// aimed plays a face or a counter.
func (h *host) aimed(words []string) bool {
	action, known := actionOf(words)
	switch board := h.now.Board; {
	case !known:
	case !board.Rules.HasClock():
		h.print("There is no facing and no counter in " + board.Rules.Title + ".")
	case action.Verb == view.Wait:
		h.send(input.Intent{Command: input.Move, Way: action.Way, InPlace: true})
	case slices.Contains(board.View.Legal, view.Action{Verb: view.Counter}):
		h.send(input.Intent{Command: input.Counter}, move(action.Way), input.Intent{Command: input.Confirm})
	default:
		h.send(input.Intent{Command: input.Counter}) // which says why not
	}
	return known
}

// reaimed plays a face or a counter while an action is being previewed. The same one goes ahead.
func (h *host) reaimed(words []string) bool {
	action, known := actionOf(words)
	switch {
	case !known:
	case action == *h.now.Aiming:
		h.send(input.Intent{Command: input.Confirm})
	default:
		h.app.Handle(input.Intent{Command: input.Back})
		h.aimed(words)
	}
	return known
}

// walk holds a direction key for some steps, so it stops where a held key would.
func (h *host) walk(words []string) bool {
	way, steps := legOf(words)
	if steps == 0 {
		return false
	}
	intents := []input.Intent{move(way)}
	for range steps - 1 {
		intents = append(intents, input.Intent{Command: input.Move, Way: way, Repeat: true})
	}
	h.send(intents...)
	return true
}

// legOf reads a number and a direction, in either order. There are no steps if it cannot.
func legOf(words []string) (way grid.Direction, steps int) {
	if len(words) != 2 {
		return 0, 0
	}
	for i, word := range words {
		steps, err := strconv.Atoi(words[1-i])
		if err == nil && ways[word] != 0 && steps >= 1 && steps <= maxSteps {
			return ways[word], steps
		}
	}
	return 0, 0
}

// place reads a number from the last look around, a direction, or legs from the hero.
func (h *host) place(words []string) (tile image.Point, known bool) {
	tile = h.now.Board.View.Hero.At
	if len(words) == 1 {
		number, err := strconv.Atoi(words[0])
		if err == nil && number >= 1 && number <= len(h.places) {
			return h.places[number-1].At, true
		}
		return ways[words[0]].Step(tile), ways[words[0]] != 0 || words[0] == "here"
	}
	for leg := range slices.Chunk(words, 2) {
		way, steps := legOf(leg)
		if steps == 0 {
			return tile, false
		}
		tile = tile.Add(way.Step(image.Point{}).Mul(steps))
	}
	return tile, len(words) > 0
}

func (h *host) goTo(words []string) bool {
	tile, known := h.place(words)
	switch v := h.now.Board.View; {
	case !known:
		h.print("Go where? Give a number from look, or steps from you, as in go 3 e 2 n.")
	case tile == v.Hero.At:
		h.print("You are there.")
	case !tile.In(v.Terrain.Bounds()):
		h.print("You know of no way there.")
	default:
		h.send(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Tile, Tile: tile}})
	}
	return true
}
