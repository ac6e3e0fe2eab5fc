package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	stagePanelHeight = 30
	stageBarHeight   = stagePanelHeight + 2*margin
	// digitWidth is the room for any large digit, so that the time does not jitter.
	digitWidth = 13
	stopWidth  = 6
)

// drawStageHUD puts a row of panels along the top, and the buttons at the bottom.
// The hint goes under the panels, where it hides no pit.
func (r *Renderer) drawStageHUD(s *screen.Stage) {
	width := max(timeWidth(s.Time), timeWidth("00.00")) + 2*padding
	clock := box((r.size.X-width)/2, margin, width, stagePanelHeight)
	room := clock.Min.X - 2*margin
	r.drawStopwatch(s, clock)
	r.drawStageTitle(s, room)
	r.drawHaul(s, room)
	bottom := r.size.Y - margin - buttonHeight
	buttons := r.prompts(s.Buttons)
	r.drawButtons(buttons, r.size.X-margin-buttonsWidth(buttons), bottom)
	if s.Hint == "" {
		return
	}
	width = min(r.size.X-2*margin-2*padding, art.TextWidth(s.Hint))
	hint := box((r.size.X-width)/2-padding, 0, width+2*padding, paragraphHeight(s.Hint, width)+padding)
	r.glass(hint.Add(image.Pt(0, stageBarHeight)), art.Tan.Dim(1))
	r.centredParagraph(s.Hint, r.size.X/2, stageBarHeight+4, width, art.Sand)
}

func timeWidth(time string) int {
	return len(time)*digitWidth - strings.Count(time, ".")*(digitWidth-stopWidth)
}

// drawStopwatch sets the time from the right, each digit in a place of its own.
func (r *Renderer) drawStopwatch(s *screen.Stage, panel image.Rectangle) {
	r.panel(panel, art.Iron)
	shade := art.White
	if s.Run.Finished {
		shade = art.Yellow
	} else if s.Run.Time == 0 {
		shade = art.Ash
	}
	at := image.Pt(panel.Max.X-padding-timeWidth(s.Time), panel.Min.Y+7)
	if len(s.Time) < len("00.00") {
		r.heading("0", at.Sub(image.Pt(digitWidth-1, 0)), art.Iron)
	}
	for i := range len(s.Time) {
		figure := s.Time[i : i+1]
		width := timeWidth(figure)
		r.heading(figure, at.Add(image.Pt((width-headingWidth(figure))/2, 0)), shade)
		at.X += width
	}
}

func (r *Renderer) drawStageTitle(s *screen.Stage, room int) {
	const label = "Best "
	width, height := art.TextWidth(s.Title), stagePanelHeight
	if s.Best != "" {
		width = max(width, art.TextWidth(label)+1+art.TextWidth(s.Best))
	} else if width <= room-2*padding {
		height -= art.LineHeight
	}
	if width == 0 {
		return
	}
	width = min(width, room-2*padding)
	r.panel(box(margin, margin, width+2*padding, height), art.Iron)
	at := image.Pt(margin+padding, margin+5)
	title, rest := breakLine(s.Title, width)
	r.text(title, at, art.Sand)
	if at.Y += art.LineHeight; s.Best == "" {
		r.fittedText(rest, at, width, art.Sand)
		return
	}
	r.text(label, at, art.Ash)
	r.text(s.Best, at.Add(image.Pt(art.TextWidth(label)+1, 0)), art.Yellow)
}

// drawHaul shows the paper taken and what has become of the can.
func (r *Renderer) drawHaul(s *screen.Stage, room int) {
	right := r.size.X - margin
	if s.Papers != "" {
		// The total is as wide as the count ever gets.
		_, total, _ := strings.Cut(s.Papers, "/")
		width := max(tile, 12*len(total)+5) + 2*margin
		panel := box(right-width, margin, width, stagePanelHeight)
		r.panel(panel, art.Iron)
		r.drawCentred(art.Named("paper").Frame(0), box(panel.Min.X, panel.Min.Y+1, width, tile))
		r.centredText(s.Papers, panel.Min.X+width/2, panel.Min.Y+18, art.White)
		right, room = panel.Min.X-2, room-width-2
	}
	if s.Prize == "" {
		return
	}
	icon, state, shade, border := "side.can.ghost", "Lost", art.Ash, art.Iron
	if s.Run.HasCan {
		icon, state, shade, border = "side.can", "Got it!", art.Yellow, art.Yellow
	} else if s.Run.CanIsThere() {
		icon, state, shade = "side.can", "To find", art.Silver
	}
	const indent = tile + margin
	width := min(room, indent+max(art.TextWidth(s.Prize), art.TextWidth("To find"))+margin)
	panel := box(right-width, margin, width, stagePanelHeight)
	r.panel(panel, border)
	r.drawCentred(art.Named(icon).Frame(0), box(panel.Min.X+2, panel.Min.Y, tile, stagePanelHeight))
	r.fittedText(s.Prize, panel.Min.Add(image.Pt(indent, 5)), width-indent-margin, art.Sand)
	r.text(state, panel.Min.Add(image.Pt(indent, 5+art.LineHeight)), shade)
}
