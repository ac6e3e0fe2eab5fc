package screen

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
)

// Words are what a player types for each command, where there are no keys. Prompts give
// the first. A move is the name of its direction.
var Words = map[input.Command][]string{
	input.Wait:       {"wait", "z", "."},
	input.Confirm:    {"ok", "confirm"},
	input.Back:       {"back", "menu", "cancel", "pause"},
	input.Explore:    {"explore", "o"},
	input.Descend:    {"ladder", ">"},
	input.Examine:    {"examine", "x"},
	input.Help:       {"rules"},
	input.Messages:   {"messages"},
	input.Counter:    {"counter", "c"},
	input.Face:       {"face", "f"},
	input.Preview:    {"try", "p", "preview"},
	input.Take:       {"take", "t"},
	input.Rewind:     {"rewind", "u", "undo"},
	input.Actions:    {"actions"},
	input.PageUp:     {"previous"},
	input.PageDown:   {"next"},
	input.First:      {"first"},
	input.Last:       {"last"},
	input.Filter:     {"filter"},
	input.Delete:     {"delete"},
	input.AskEnemies: {"enemies", "v"},
	input.AskDanger:  {"danger", "d", "marks"},
	input.AskBin:     {"bin", "b"},
	input.AskWay:     {"way", "y", "yard", "waves"},
	input.AskAround:  {"look", "l", "around"},
	input.AskStatus:  {"status", "hp"},
	input.AskAgain:   {"again", "a"},
	input.AskText:    {"all"},
}

func wordFor(command input.Command, way grid.Direction) string {
	if command == input.Move {
		return way.String()
	}
	if words := Words[command]; len(words) > 0 {
		return words[0]
	}
	return ""
}

// typedIdioms fill the placeholders that would name keys or colours.
var typedIdioms = map[string]string{
	"directions": "n, e, s or w",
	"move":       "type n, e, s or w to step, or explore",
	"walk":       "type n, e, s or w to step",
	"step":       "type n, e, s or w to step",
	"count":      "the count",
	"costs":      "type danger to hear what each step costs",
	"aim":        "face and a direction aims",
	"marks":      "marked tiles",
	"corners":    "tiles that it points at",
}
