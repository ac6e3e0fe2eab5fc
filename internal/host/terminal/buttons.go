package terminal

import (
	"image"
	"slices"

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

// drawButtons centres a row of prompts. If there is no room, those of no use just now go,
// and then the first, which are the least needed.
func (p *painter) drawButtons(buttons []screen.Button, row image.Rectangle) {
	for buttonsWidth(buttons) > row.Dx() {
		drop := max(0, slices.IndexFunc(buttons, func(b screen.Button) bool { return b.Off }))
		buttons = slices.Delete(slices.Clone(buttons), drop, drop+1)
	}
	x, y := row.Min.X+(row.Dx()-buttonsWidth(buttons))/2, row.Min.Y
	for _, b := range buttons {
		p.claim(box(x, y, buttonWidth(b), 1), input.Target{Kind: input.Button, Command: b.Command, Way: b.Way})
		key, label := strong(art.Yellow), pen(art.Silver)
		if b.Off {
			key, label = faint(art.Steel), faint(art.Steel)
		} else if b.Lit {
			label = lit
		}
		end := p.text(p.text(x, y, "[", pen(art.Steel)), y, b.Key, key)
		p.text(p.text(end, y, "] ", pen(art.Steel)), y, b.Label, label)
		x += buttonWidth(b) + 1
	}
}
