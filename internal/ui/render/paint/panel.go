package paint

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
)

// The space round a panel, and that between its edge and what it holds.
const (
	Margin  = 4
	Padding = 6
)

// Glass draws a translucent panel.
func (c *Canvas) Glass(area image.Rectangle, border art.Shade) {
	c.Tint(area.Inset(1), art.Glass())
	c.Outline(area, border)
}
