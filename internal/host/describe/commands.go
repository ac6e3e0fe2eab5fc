package describe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/spoken"
)

var dungeonHelp = []string{
	"To step or attack: north, east, south, west; n, e, s, w. Add a number, as in e 5, to walk on while it is safe.",
	"To act: wait, z. Face and a direction, f. Counter and a direction, c. Take, t.",
	"To travel: explore, o. Ladder. Go and a place.",
	"To ask, which takes no turn: enemies, v. Danger, d. Bin, b. Way, y. Look, l. Status, hp. Again, a. All.",
}

var yardHelp = []string{
	"To step or shove: north, east, south, west; n, e, s, w.",
	"To act: wait, z. Face and a direction, f. Counter and a direction, c. Rewind, u.",
	"To ask, which takes no turn: enemies, v. Danger, d. Bin, b. Yard, y. Look, l. Status, hp. Again, a. All.",
}

var commonHelp = []string{
	"Try, p, before an action says what it would do, as in try e or try counter n.",
	"Look and a place tells of it. A place is a number from look, or steps from you, as in 3 e 2 n.",
	"Examine, x, gives a cursor: move it by direction or with next, then ok goes there and back leaves.",
	"In a menu: a number chooses, about and a number explains, and a number and left or right changes a value.",
	"Next and previous turn pages. Back closes a menu, or opens the pause menu.",
	"Also: rules, messages, actions, help and quit. Every turn is saved.",
}

// help leaves out what the campaign has no use for.
func (h *host) help() {
	h.print("Type one command on a line. Its short form comes after it.")
	if h.now.Rules.HasYards() {
		h.print(yardHelp...)
	} else {
		h.print(dungeonHelp...)
	}
	h.print(commonHelp...)
}

var ways = map[string]grid.Direction{
	"n": grid.North, "north": grid.North, "up": grid.North,
	"e": grid.East, "east": grid.East, "right": grid.East,
	"s": grid.South, "south": grid.South, "down": grid.South,
	"w": grid.West, "west": grid.West, "left": grid.West,
}

func commandOf(word string) input.Command {
	for command, words := range screen.Words {
		if slices.Contains(words, word) {
			return command
		}
	}
	return input.None
}

func move(way grid.Direction) input.Intent { return input.Intent{Command: input.Move, Way: way} }

// obey carries out a line, and always answers one that is not blank.
func (h *host) obey(text string) {
	words, printed := strings.Fields(strings.ToLower(text)), h.printed
	if len(words) == 0 {
		return
	}
	switch known := h.dispatch(words); {
	case !known:
		h.print(fmt.Sprintf("%.40q is not a command here. Type help for the commands.", strings.Join(words, " ")))
	case h.printed == printed && !h.quit && !h.app.Done():
		h.print("Nothing changes.")
	}
}

// dispatch reports whether the words mean anything on this screen.
func (h *host) dispatch(words []string) bool {
	first, rest := words[0], words[1:]
	command, alone := commandOf(first), len(rest) == 0
	switch {
	case h.now.Binding && alone && h.bind(first):
	case alone && (first == "help" || first == "?" || first == "h"):
		h.help()
	case alone && first == "quit":
		h.leave()
	case alone && command == input.AskText:
		h.readAll()
	case alone && (command.Asks() || command == input.Back || command == input.Help):
		h.send(input.Intent{Command: command})
	case h.now.Page != nil:
		return h.onPage(words)
	case h.inRealTime():
		h.print(notInTurns)
	default:
		return h.onBoard(words)
	}
	return true
}

// leave asks once more if the run is not being saved.
func (h *host) leave() {
	if h.app.Unsaved() && !h.warned {
		h.warned = true
		h.print("This run is not saved. Type quit again to give it up.")
		return
	}
	h.quit = true
}

// bind gives the page that waits for a key the one that is named, if one is.
func (h *host) bind(word string) bool {
	name, known := input.ByKeys.Parse(word)
	if known {
		h.send(input.Intent{From: input.Source{Device: input.ByKeys, Name: name, Position: name}})
	}
	return known
}

func (h *host) readAll() {
	if h.now.Page != nil {
		h.print(spoken.Page(h.now)...)
		return
	}
	for _, section := range h.narrator.Outline(h.now) {
		h.print(section.Heading + ":")
		h.print(section.Lines...)
	}
}

func (h *host) onPage(words []string) bool {
	first, last := words[0], words[len(words)-1]
	switch len(words) {
	case 1:
		if index, isChoice := h.choice(first); isChoice {
			h.send(spoken.Choose(index))
			return true
		}
		return h.leaf(first)
	case 2:
		if index, isChoice := h.choice(last); isChoice && first == "about" {
			h.app.Handle(spoken.Select(index))
			h.now = h.app.Listen()
			h.narrator.Tell(h.now) // the choice is said even if it was selected already
			h.print(spoken.Selected(h.now.Page))
			return true
		}
		if index, isChoice := h.choice(first); isChoice && (ways[last] == grid.West || ways[last] == grid.East) {
			return h.adjust(index, ways[last])
		}
	}
	return false
}

func (h *host) adjust(index int, way grid.Direction) bool {
	values := h.now.Page.Values
	if index >= len(values) || !values[index].Adjustable {
		h.print("That choice has no value to change.")
	} else {
		h.send(spoken.Select(index), move(way))
	}
	return true
}

// choice reads the number of one of the page's choices.
func (h *host) choice(word string) (index int, is bool) {
	number, err := strconv.Atoi(word)
	return number - 1, err == nil && number >= 1 && number <= len(h.now.Page.Menu)+len(h.now.Page.Cards)
}

// leaf takes the words that move through a page or a replay.
func (h *host) leaf(word string) bool {
	inList := h.now.Page != nil && h.now.Page.List != nil
	switch {
	case inList && commandOf(word).IsForLists():
		h.send(input.Intent{Command: commandOf(word)})
	case inList && word == "sort":
		h.send(move(grid.East))
	case word == "next":
		h.send(move(grid.East))
	case word == "previous":
		h.send(move(grid.West))
	case ways[word] != 0:
		h.send(move(ways[word]))
	case commandOf(word) == input.Confirm || commandOf(word) == input.Messages:
		h.send(input.Intent{Command: commandOf(word)})
	default:
		return false
	}
	return true
}
