package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// text draws a line with a shadow.
func (c *canvas) text(line string, at image.Point, shade art.Shade) {
	if c.proof != nil {
		c.proof.add(proofLine{text: line, area: sized(at, image.Pt(art.TextWidth(line), art.CapHeight+2))})
	}
	c.glyphs(line, at.Add(image.Pt(0, 1)), art.Ink)
	c.glyphs(line, at, shade)
}

// boldText is thick and outlined, to be read over anything.
func (c *canvas) boldText(line string, at image.Point, shade art.Shade) {
	for _, character := range line {
		glyph := art.Glyph(character)
		for offset := range grid.Points(image.Rect(-1, -1, 3, 2)) {
			c.draw(glyph, at.Add(offset), style{solid: art.Ink})
		}
		c.draw(glyph, at, style{solid: shade})
		c.draw(glyph, at.Add(image.Pt(1, 0)), style{solid: shade})
		at.X += glyph.Size.X + 2
	}
}

func (c *canvas) glyphs(line string, at image.Point, shade art.Shade) {
	for _, character := range line {
		glyph := art.Glyph(character)
		c.draw(glyph, at, style{solid: shade})
		at.X += glyph.Size.X + 1
	}
}

// fittedText draws as much of a line as fits a width.
func (c *canvas) fittedText(line string, at image.Point, width int, shade art.Shade) {
	line, rest := breakLine(line, width)
	c.text(strings.TrimSuffix(line, ","), at, shade)
	c.proof.cut(rest)
}

// centredText draws a line whose middle is at x.
func (c *canvas) centredText(line string, x, y int, shade art.Shade) {
	c.text(line, image.Pt(x-art.TextWidth(line)/2, y), shade)
}

const headingHeight = 2*art.CapHeight + 6

// heading draws a line in bold at twice the size, and returns where the next
// would start.
func (c *canvas) heading(line string, at image.Point, shade art.Shade) image.Point {
	return c.largeText(line, at, 2, shade)
}

func headingWidth(line string) int { return largeWidth(line, 2) }

func (c *canvas) largeText(line string, at image.Point, scale int, shade art.Shade) image.Point {
	c.proof.add(proofLine{text: line, area: sized(at, image.Pt(largeWidth(line, scale), scale*art.CapHeight))})
	for _, character := range line {
		glyph := art.Glyph(character)
		for drop, colour := range [...]art.Shade{art.Ink, shade} {
			for i, pixel := range glyph.Pix {
				if pixel != art.Transparent {
					c.fill(box(at.X+i%glyph.Size.X*scale, at.Y+i/glyph.Size.X*scale+2-2*drop, scale+1, scale), colour)
				}
			}
		}
		at.X += scale*glyph.Size.X + 3
	}
	return at
}

func largeWidth(line string, scale int) (width int) {
	for _, character := range line {
		width += scale*art.Glyph(character).Size.X + 3
	}
	return max(0, width-2)
}

// breakLine returns as much of the text as fits a width, ending at a space if
// it can, and the rest.
func breakLine(text string, width int) (line, rest string) {
	used := 0
	for i, character := range text {
		if used += art.Glyph(character).Size.X + 1; used-1 <= width || i == 0 || character == ' ' {
			continue
		}
		if space := strings.LastIndexByte(text[:i], ' '); space > 0 {
			return text[:space], text[space+1:]
		}
		return text[:i], text[i:]
	}
	return text, ""
}

func paragraphHeight(text string, width int) (height int) {
	for ; text != ""; height += art.LineHeight {
		_, text = breakLine(text, width)
	}
	return height
}

// paragraph wraps text to a width, and returns the y below it.
func (c *canvas) paragraph(text string, at image.Point, width int, shade art.Shade) int {
	for ; text != ""; at.Y += art.LineHeight {
		var line string
		line, text = breakLine(text, width)
		c.text(line, at, shade)
	}
	return at.Y
}

func (c *canvas) centredParagraph(text string, x, y, width int, shade art.Shade) int {
	for ; text != ""; y += art.LineHeight {
		var line string
		line, text = breakLine(text, width)
		c.centredText(line, x, y, shade)
	}
	return y
}

func toneShade(tone narrate.Tone) art.Shade {
	return [...]art.Shade{narrate.Plain: art.White, narrate.Good: art.Lime, narrate.Bad: art.Salmon, narrate.Warning: art.Yellow}[tone]
}
