package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// timelineHeight is taken from the picture, so that it covers nothing.
const timelineHeight = 28

// ruler is where a timeline's turns are.
type ruler struct {
	track image.Rectangle
	turns int
}

func (s ruler) x(turn int) int {
	return s.track.Min.X + int(int64(turn)*int64(s.track.Dx()-1)/int64(max(1, s.turns)))
}

func (s ruler) turnAt(p image.Point) int {
	span := int64(s.track.Dx() - 1)
	return max(0, min(s.turns, int((int64(p.X-s.track.Min.X)*int64(s.turns)+span/2)/span)))
}

// drawTimeline adds a strip below what has been drawn.
func (r *Renderer) drawTimeline(t *screen.Timeline) {
	strip := box(0, r.size.Y, r.size.X, timelineHeight)
	r.size.Y += timelineHeight
	r.pix = slices.Grow(r.pix, strip.Dx()*strip.Dy())[:r.size.X*r.size.Y]
	r.fill(strip, art.Ink)
	r.claim(strip, input.Target{})
	r.timeline = ruler{image.Rect(padding, strip.Min.Y+4, r.size.X-padding, strip.Min.Y+8), t.Turns}
	track, now := r.timeline.track, r.timeline.x(t.Turn)
	r.fill(track, art.Iron)
	r.fill(image.Rect(track.Min.X, track.Min.Y, now, track.Max.Y), art.Blue)
	for _, turn := range t.Floors {
		r.fill(box(r.timeline.x(turn), track.Min.Y-2, 1, track.Dy()+4), art.Sand)
	}
	r.fill(box(now-1, track.Min.Y-2, 3, track.Dy()+4), art.White)
	r.claim(box(0, strip.Min.Y, r.size.X, 12), input.Target{Kind: input.Moment})

	buttons, y := r.prompts(t.Buttons), strip.Max.Y-buttonHeight-2
	r.text(t.Label, image.Pt(padding, y+2), art.Sand)
	for buttonsWidth(buttons) > r.size.X-3*padding-art.TextWidth("Turn 0000 · 0.25×") {
		buttons = buttons[min(2, len(buttons)):] // the first go in pairs
	}
	r.drawButtons(buttons, r.size.X-padding-buttonsWidth(buttons), y)
}

// drawNotice goes over everything, and takes no pointer.
func (r *Renderer) drawNotice(text string, top int) {
	width := min(r.size.X-4*padding, art.TextWidth(text))
	panel := box((r.size.X-width)/2-padding, top, width+2*padding, paragraphHeight(text, width)+padding)
	r.proof.card(panel)
	r.fill(panel.Inset(1), art.Ink)
	r.frame(panel, art.Yellow)
	r.centredParagraph(text, r.size.X/2, panel.Min.Y+4, width, art.White)
}
