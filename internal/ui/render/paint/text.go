package paint

import (
	"image"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
)

// Text draws a line with a shadow.
func (c *Canvas) Text(line string, at image.Point, shade art.Shade) {
	if c.Audit != nil {
		area := Sized(at, image.Pt(art.TextWidth(line), art.CapHeight+art.Descent))
		area.Min.Y -= art.TextRise(line)
		c.Audit.add(line, area)
	}
	c.Glyphs(line, at.Add(image.Pt(0, 1)), art.Ink)
	c.Glyphs(line, at, shade)
}

// BoldText is thick and outlined, to be read over anything.
func (c *Canvas) BoldText(line string, at image.Point, shade art.Shade) {
	for _, letter := range art.Letters(line) {
		corner := at.Sub(image.Pt(0, letter.Rise))
		for offset := range grid.Points(image.Rect(-1, -1, 2, 2)) {
			// The outline of an accent would rub out descenders in the line above.
			if letter.Rise-offset.Y <= art.AccentHeight {
				c.Blit(letter.Bold, corner.Add(offset), Style{Solid: art.Ink})
			}
		}
		c.Blit(letter.Bold, corner, Style{Solid: shade})
		at.X += letter.Width() + 2
	}
}

// Glyphs draws a line with no shadow. The audit is not told.
func (c *Canvas) Glyphs(line string, at image.Point, shade art.Shade) {
	for _, letter := range art.Letters(line) {
		c.Blit(letter.Plain, at.Sub(image.Pt(0, letter.Rise)), Style{Solid: shade})
		at.X += letter.Width() + 1
	}
}

// FittedText draws as much of a line as fits a width.
func (c *Canvas) FittedText(line string, at image.Point, width int, shade art.Shade) {
	line, rest := BreakLine(line, width)
	c.Text(strings.TrimSuffix(line, ","), at, shade)
	c.Audit.Cut(rest)
}

// CentredText draws a line whose middle is at x.
func (c *Canvas) CentredText(line string, x, y int, shade art.Shade) {
	c.Text(line, image.Pt(x-art.TextWidth(line)/2, y), shade)
}

// HeadingHeight is the room that a heading takes, with the space below it.
const HeadingHeight = 2*art.CapHeight + 6

// Heading draws a line in bold at twice the size, and returns where the next
// would start.
func (c *Canvas) Heading(line string, at image.Point, shade art.Shade) image.Point {
	return c.LargeText(line, at, 2, shade)
}

// HeadingWidth measures a [Canvas.Heading].
func HeadingWidth(line string) int { return LargeWidth(line, 2) }

// LargeText is [Canvas.Heading] at any scale.
func (c *Canvas) LargeText(line string, at image.Point, scale int, shade art.Shade) image.Point {
	if c.Audit != nil {
		area := Sized(at, image.Pt(LargeWidth(line, scale), scale*art.CapHeight))
		area.Min.Y += largeRowTop(-art.TextRise(line), scale)
		c.Audit.add(line, area)
	}
	for _, letter := range art.Letters(line) {
		c.largeLetter(letter, at.Add(image.Pt(0, 2)), scale, art.Ink)
		c.largeLetter(letter, at, scale, shade)
		at.X += scale*letter.Width() + 3
	}
	return at
}

func (c *Canvas) largeLetter(letter *art.Letter, at image.Point, scale int, shade art.Shade) {
	for i, pixel := range letter.Plain.Pix {
		if pixel != art.Transparent {
			x, row := i%letter.Width(), i/letter.Width()-letter.Rise
			c.Fill(Box(at.X+x*scale, at.Y+largeRowTop(row, scale), scale+1, scale), shade)
		}
	}
}

// largeRowTop is where a row of a large letter starts. Rows above the capitals are
// lowered, so that an accent needs little more room than in plain text.
func largeRowTop(row, scale int) int {
	if row < 0 {
		return row*scale + scale - 1
	}
	return row * scale
}

// LargeWidth measures a [Canvas.LargeText].
func LargeWidth(line string, scale int) (width int) {
	for _, letter := range art.Letters(line) {
		width += scale*letter.Width() + 3
	}
	return max(0, width-2)
}

// BreakLine returns as much of the text as fits a width, ending at a space if
// it can, and the rest. It never parts a letter from its marks.
func BreakLine(text string, width int) (line, rest string) {
	used := 0
	for i, letter := range art.Letters(text) {
		used += letter.Width() + 1
		if used-1 <= width || i == 0 || text[i] == ' ' {
			continue
		}
		if space := strings.LastIndexByte(text[:i], ' '); space > 0 {
			return text[:space], text[space+1:]
		}
		return text[:i], text[i:]
	}
	return text, ""
}

// ParagraphHeight measures a [Canvas.Paragraph].
func ParagraphHeight(text string, width int) (height int) {
	for ; text != ""; height += art.LineHeight {
		_, text = BreakLine(text, width)
	}
	return height
}

// Paragraph wraps text to a width, and returns the y below it.
func (c *Canvas) Paragraph(text string, at image.Point, width int, shade art.Shade) int {
	for ; text != ""; at.Y += art.LineHeight {
		var line string
		line, text = BreakLine(text, width)
		c.Text(line, at, shade)
	}
	return at.Y
}

// CentredParagraph is [Canvas.Paragraph] with the middle of each line at x.
func (c *Canvas) CentredParagraph(text string, x, y, width int, shade art.Shade) int {
	for ; text != ""; y += art.LineHeight {
		var line string
		line, text = BreakLine(text, width)
		c.CentredText(line, x, y, shade)
	}
	return y
}
