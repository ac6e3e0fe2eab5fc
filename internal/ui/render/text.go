package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// These fit text to the room that there is.

// elide shortens a line to a width, and shows that it has.
func elide(text string, width int) string {
	if art.TextWidth(text) <= width {
		return text
	}
	const dots = ".."
	end := 0
	for i := range art.Letters(text) {
		if art.TextWidth(text[:i]+dots) > width {
			break
		}
		end = i
	}
	if end == 0 {
		return ""
	}
	return strings.TrimRight(text[:end], " ,") + dots
}

// elidedText is for a line that is given in full elsewhere.
func (r *Renderer) elidedText(text string, at image.Point, width int, shade art.Shade) {
	r.Text(elide(text, width), at, shade)
}

// linesIn is how many lines of text an area holds.
func linesIn(area image.Rectangle) int { return (area.Dy() + 2) / art.LineHeight }

// elidedLines wraps text to an area, and shortens the last line that fits.
func elidedLines(text string, area image.Rectangle) (lines []string) {
	for left := linesIn(area); text != "" && left > 0; left-- {
		line, rest := paint.BreakLine(text, area.Dx())
		if left == 1 {
			line = elide(text, area.Dx())
		}
		lines, text = append(lines, line), rest
	}
	return lines
}

// drawLines draws from the top left of an area.
func (r *Renderer) drawLines(text string, area image.Rectangle, shade art.Shade) {
	for _, line := range elidedLines(text, area) {
		r.Text(line, area.Min, shade)
		area.Min.Y += art.LineHeight
	}
}

// fits reports whether an area has room for all of some text.
func fits(text string, area image.Rectangle) bool {
	return paint.ParagraphHeight(text, area.Dx()) <= linesIn(area)*art.LineHeight
}
