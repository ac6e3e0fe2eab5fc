package terminal

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// scrubber is where a timeline's turns are.
type scrubber struct {
	track image.Rectangle
	turns int
}

func (s scrubber) x(turn int) int {
	return s.track.Min.X + int(int64(turn)*int64(s.track.Dx()-1)/int64(max(1, s.turns)))
}

func (s scrubber) turnAt(x int) int {
	span := int64(s.track.Dx() - 1)
	return int((int64(x-s.track.Min.X)*int64(s.turns) + span/2) / span)
}

// drawTimeline takes the last two rows.
func (p *painter) drawTimeline(t *screen.Timeline) {
	const labelWidth = 22
	y := p.size.Y - 2
	p.scrubber = scrubber{image.Rect(labelWidth, y, p.size.X-1, y+1), t.Turns}
	now := p.scrubber.x(t.Turn)
	p.text(0, y, fit(t.Label, labelWidth-1), pen(art.Sand))
	p.fill(p.scrubber.track, "─", faint(art.Steel))
	p.fill(image.Rect(labelWidth, y, now, y+1), "━", pen(art.Blue))
	for _, turn := range t.Floors {
		p.text(p.scrubber.x(turn), y, "┼", pen(art.Sand))
	}
	p.text(now, y, "█", strong(art.White))
	p.claim(p.scrubber.track, input.Target{Kind: input.Moment})
	p.drawButtons(t.Buttons, box(0, y+1, p.size.X, 1))
}
