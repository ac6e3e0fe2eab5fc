package terminal

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func buttonWidth(b screen.Button) int {
	if b.Label == "" {
		return columns(b.Key) + 2
	}
	return columns(b.Key) + 3 + columns(b.Label)
}

func buttonsWidth(buttons []screen.Button) (width int) {
	for _, b := range buttons {
		width += buttonWidth(b) + 1
	}
	return max(0, width-1)
}

// drawButtons centres a row of prompts. The first are the least needed, and go if
// there is no room.
func (p *painter) drawButtons(buttons []screen.Button, row image.Rectangle) {
	for buttonsWidth(buttons) > row.Dx() {
		buttons = buttons[1:]
	}
	x, y := row.Min.X+(row.Dx()-buttonsWidth(buttons))/2, row.Min.Y
	for _, b := range buttons {
		p.claim(box(x, y, buttonWidth(b), 1), input.Target{Kind: input.Button, Command: b.Command, Way: b.Way})
		end := p.text(p.text(x, y, "[", pen(art.Steel)), y, b.Key, strong(art.Yellow))
		p.text(p.text(end, y, "] ", pen(art.Steel)), y, b.Label, pen(art.Silver))
		x += buttonWidth(b) + 1
	}
}
