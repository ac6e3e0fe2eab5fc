package stage

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	panelHeight = 30
	barHeight   = panelHeight + 2*margin
	// digitWidth is the room for any large digit, so that the time does not jitter.
	digitWidth = 13
	stopWidth  = 6
	// narrowBar is the least width that holds all four panels.
	narrowBar = 320
)

// DrawHUD puts a row of panels along the top, and the hint under them, where it hides
// no pit. It returns the panels' areas, which are empty for those that are left out.
func DrawHUD(c *paint.Canvas, s *screen.Stage) [4]image.Rectangle {
	width := max(timeWidth(s.Time), timeWidth("00.00")) + 2*padding
	stopwatch := paint.Box((c.Size.X-width)/2, margin, width, panelHeight)
	room := stopwatch.Min.X - 2*margin // on each side of it
	var title image.Rectangle
	if s.Prize != "" && c.Size.X < narrowBar {
		// The can matters more than the name, so the stopwatch takes the name's place.
		stopwatch = paint.Box(margin, margin, width, panelHeight)
		room = c.Size.X - stopwatch.Max.X - 2*margin
	} else {
		title = drawTitle(c, s, room)
	}
	drawStopwatch(c, s, stopwatch)
	right := c.Size.X - margin
	papers := drawPapers(c, s, right)
	if !papers.Empty() {
		taken := papers.Dx() + 2
		right -= taken
		room -= taken
	}
	prize := drawPrize(c, s, right, room)
	drawHint(c, s.Hint)
	return [...]image.Rectangle{stopwatch, title, papers, prize}
}

func drawHint(c *paint.Canvas, hint string) {
	if hint == "" {
		return
	}
	width := min(c.Size.X-2*margin-2*padding, art.TextWidth(hint))
	height := paint.ParagraphHeight(hint, width) + padding
	c.Glass(paint.Box((c.Size.X-width)/2-padding, barHeight, width+2*padding, height), art.Tan.Dim(1))
	c.CentredParagraph(hint, c.Size.X/2, barHeight+4, width, art.Sand)
}

func timeWidth(time string) int {
	return len(time)*digitWidth - strings.Count(time, ".")*(digitWidth-stopWidth)
}

// drawStopwatch sets the time from the right, each digit in a place of its own.
func drawStopwatch(c *paint.Canvas, s *screen.Stage, panel image.Rectangle) {
	c.Glass(panel, art.Iron)
	shade := art.White
	if s.Run.Finished {
		shade = art.Yellow
	} else if s.Run.Time == 0 {
		shade = art.Ash
	}
	at := image.Pt(panel.Max.X-padding-timeWidth(s.Time), panel.Min.Y+7)
	if len(s.Time) < len("00.00") {
		c.Heading("0", at.Sub(image.Pt(digitWidth-1, 0)), art.Iron)
	}
	for i := range len(s.Time) {
		figure := s.Time[i : i+1]
		width := timeWidth(figure)
		c.Heading(figure, at.Add(image.Pt((width-paint.HeadingWidth(figure))/2, 0)), shade)
		at.X += width
	}
}

func drawTitle(c *paint.Canvas, s *screen.Stage, room int) (panel image.Rectangle) {
	const label = "Best "
	width, height := art.TextWidth(s.Title), panelHeight
	if s.Best != "" {
		width = max(width, art.TextWidth(label)+1+art.TextWidth(s.Best))
	} else if width <= room-2*padding {
		height -= art.LineHeight
	}
	if width == 0 {
		return image.Rectangle{}
	}
	width = min(width, room-2*padding)
	panel = paint.Box(margin, margin, width+2*padding, height)
	c.Glass(panel, art.Iron)
	at := image.Pt(margin+padding, margin+5)
	title, rest := paint.BreakLine(s.Title, width)
	c.Text(title, at, art.Sand)
	at.Y += art.LineHeight
	if s.Best == "" {
		c.FittedText(rest, at, width, art.Sand)
		return panel
	}
	c.Text(label, at, art.Ash)
	c.Text(s.Best, at.Add(image.Pt(art.TextWidth(label)+1, 0)), art.Yellow)
	return panel
}

// drawPapers shows how much paper has been taken.
func drawPapers(c *paint.Canvas, s *screen.Stage, right int) (panel image.Rectangle) {
	if s.Papers == "" {
		return image.Rectangle{}
	}
	// The total is as wide as the count ever gets.
	_, total, _ := strings.Cut(s.Papers, "/")
	width := max(tile, 12*len(total)+5) + 2*margin
	panel = paint.Box(right-width, margin, width, panelHeight)
	c.Glass(panel, art.Iron)
	c.BlitCentred(art.Named("paper").Frame(0), paint.Box(panel.Min.X, panel.Min.Y+1, width, tile))
	c.CentredText(s.Papers, panel.Min.X+width/2, panel.Min.Y+18, art.White)
	return panel
}

// drawPrize shows what has become of the can.
func drawPrize(c *paint.Canvas, s *screen.Stage, right, room int) (panel image.Rectangle) {
	if s.Prize == "" {
		return image.Rectangle{}
	}
	icon, state, shade, border := "side.can.ghost", "Lost", art.Ash, art.Iron
	if s.Run.HasCan {
		icon, state, shade, border = "side.can", "Got it!", art.Yellow, art.Yellow
	} else if s.Run.CanIsThere() {
		icon, state, shade = "side.can", "To find", art.Silver
	}
	const indent = tile + margin
	width := min(room, indent+max(art.TextWidth(s.Prize), art.TextWidth("To find"))+margin)
	panel = paint.Box(right-width, margin, width, panelHeight)
	c.Glass(panel, border)
	c.BlitCentred(art.Named(icon).Frame(0), paint.Box(panel.Min.X+2, panel.Min.Y, tile, panelHeight))
	c.FittedText(s.Prize, panel.Min.Add(image.Pt(indent, 5)), width-indent-margin, art.Sand)
	c.Text(state, panel.Min.Add(image.Pt(indent, 5+art.LineHeight)), shade)
	return panel
}
