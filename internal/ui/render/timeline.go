package render

import (
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// timelineHeight is taken from the game, so that it covers nothing.
func (r *Renderer) timelineHeight() int {
	switch {
	case !r.layout.timeline.Empty():
		return 0
	case !r.layout.pad.Empty():
		return fingerHeight
	}
	return 28
}

// addStrip makes the picture taller, and returns the part that is new.
func (r *Renderer) addStrip(height int) image.Rectangle {
	strip := paint.Box(0, r.Size.Y, r.Size.X, height)
	r.Size.Y += strip.Dy()
	r.Pix = slices.Grow(r.Pix, strip.Dx()*strip.Dy())[:r.Size.X*r.Size.Y]
	r.Fill(strip, art.Ink)
	r.claim(strip, input.Target{})
	return strip
}

func (r *Renderer) drawTimeline(t *screen.Timeline) {
	strip := r.addStrip(r.timelineHeight())
	r.drawTrack(t, image.Rect(padding, strip.Min.Y+4, r.Size.X-padding, strip.Min.Y+8))
	handle := paint.Box(0, strip.Min.Y, r.Size.X, 12)
	if !r.layout.pad.Empty() {
		handle = strip
	}
	r.claim(handle, input.Target{Kind: input.Moment})

	buttons, y := r.prompts(t.Buttons), strip.Max.Y-buttonHeight-2
	r.Text(t.Label, image.Pt(padding, y+2), art.Sand)
	for len(buttons) > 0 && buttonsWidth(buttons) > r.Size.X-3*padding-art.TextWidth("Turn 0000 · 0.25×") {
		buttons = buttons[min(2, len(buttons)):] // the first go in pairs
	}
	r.drawButtons(buttons, r.Size.X-padding-buttonsWidth(buttons), y)
	if !r.layout.pad.Empty() {
		legend := padLegend(t.Buttons)
		r.Text(legend, image.Pt(r.Size.X-padding-art.TextWidth(legend), y+2), art.Ash)
	}
}

// padLegend says what a touchscreen's arrows do, since they have no labels.
func padLegend(buttons []screen.Button) string {
	var parts []string
	for _, b := range buttons {
		switch {
		case b.Label == "":
		case b.Way == grid.North:
			parts = append(parts, "↑↓ "+b.Label)
		case b.Way == grid.East:
			parts = append(parts, "←→ "+b.Label)
		}
	}
	return strings.Join(parts, "  ")
}

// drawGutterTimeline draws above the pad, where a low picture has no room for a strip.
func (r *Renderer) drawGutterTimeline(t *screen.Timeline) {
	area := r.layout.timeline
	r.drawTrack(t, paint.Box(area.Min.X, area.Min.Y+padding, area.Dx(), 4))
	r.timeline.Track = r.timeline.Track.Sub(r.layout.game.Min)
	r.CentredParagraph(t.Label, (area.Min.X+area.Max.X)/2, area.Min.Y+3*padding, area.Dx(), art.Sand)
	r.claim(area, input.Target{Kind: input.Moment})
}

func (r *Renderer) drawTrack(t *screen.Timeline, track image.Rectangle) {
	r.timeline = screen.Scale{Track: track, Turns: t.Turns}
	now := r.timeline.X(t.Turn)
	r.Fill(track, art.Iron)
	r.Fill(image.Rect(track.Min.X, track.Min.Y, now, track.Max.Y), art.Blue)
	for _, turn := range t.Floors {
		r.Fill(paint.Box(r.timeline.X(turn), track.Min.Y-2, 1, track.Dy()+4), art.Sand)
	}
	r.Fill(paint.Box(now-1, track.Min.Y-2, 3, track.Dy()+4), art.White)
}
