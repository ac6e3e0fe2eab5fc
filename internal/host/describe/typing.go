package describe

import (
	"strings"

	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/input"
)

// takesText reports whether a line is spent as a seed or a link. Where one is asked for, only
// the words that leave are commands.
func (h *host) takesText(text string) bool {
	word := strings.ToLower(strings.TrimSpace(text))
	switch {
	case runlink.IsLink(text) && h.app.TakesPaste():
		h.send(input.Intent{Command: input.Paste, Text: text})
	case !h.app.Typing() || word == "back" || word == "quit":
		return false
	case word == "":
		h.send(input.Intent{Command: input.Confirm})
	default:
		h.send(input.Intent{Command: input.Paste, Text: text}, input.Intent{Command: input.Confirm})
	}
	return true
}
