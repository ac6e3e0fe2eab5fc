package terminal

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawTimeline takes the last two rows.
func (p *painter) drawTimeline(t *screen.Timeline) {
	const labelWidth = 22
	y := p.size.Y - 2
	p.scrubber = screen.Scale{Track: image.Rect(labelWidth, y, p.size.X-1, y+1), Turns: t.Turns}
	now := p.scrubber.X(t.Turn)
	p.text(0, y, fit(t.Label, labelWidth-1), pen(art.Sand))
	p.fill(p.scrubber.Track, "─", faint(art.Steel))
	p.fill(image.Rect(labelWidth, y, now, y+1), "━", pen(art.Blue))
	for _, turn := range t.Floors {
		p.text(p.scrubber.X(turn), y, "┼", pen(art.Sand))
	}
	p.text(now, y, "█", strong(art.White))
	p.claim(p.scrubber.Track, input.Target{Kind: input.Moment})
	p.drawButtons(t.Buttons, box(0, y+1, p.size.X, 1))
}
