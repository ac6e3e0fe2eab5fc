package terminal

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
)

// ink is how a cell looks. The zero back is the void.
type ink struct {
	fore, back art.Shade
	// plain stands in for the shades where the terminal cannot show them.
	plain tcell.AttrMask
}

func pen(fore art.Shade) ink    { return ink{fore: fore} }
func strong(fore art.Shade) ink { return ink{fore: fore, plain: tcell.AttrBold} }
func faint(fore art.Shade) ink  { return ink{fore: fore, plain: tcell.AttrDim} }

// lit is the ink of whatever is selected.
var lit = ink{art.White, art.Cobalt, tcell.AttrReverse}

// cell holds one character, with any accents. It is empty if a wide character
// covers it from the left.
type cell struct {
	text string
	ink
}

// canvas is a grid of cells. Drawing outside it does nothing.
type canvas struct {
	size  image.Point
	cells []cell
}

func box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

func (c *canvas) bounds() image.Rectangle { return image.Rectangle{Max: c.size} }

func (c *canvas) reset(size image.Point) {
	c.size, c.cells = size, slices.Grow(c.cells[:0], size.X*size.Y)[:size.X*size.Y]
	for i := range c.cells {
		c.cells[i] = cell{" ", pen(art.Silver)}
	}
}

// set replaces a cell, and blanks the other half of any wide character there.
func (c *canvas) set(p image.Point, to cell) {
	if !p.In(c.bounds()) {
		return
	}
	i := p.Y*c.size.X + p.X
	if c.cells[i].text == "" && to.text != "" {
		c.cells[i-1].text = " "
	}
	if p.X+1 < c.size.X && c.cells[i+1].text == "" {
		c.cells[i+1].text = " "
	}
	c.cells[i] = to
}

func (c *canvas) fill(area image.Rectangle, text string, k ink) {
	for p := range grid.Points(area) {
		c.set(p, cell{text, k})
	}
}

// text writes a line and returns the x after it. All text from outside comes
// through here, and loses its control characters.
func (c *canvas) text(x, y int, text string, k ink) int {
	for rest, state := sendable(text), -1; rest != ""; {
		var character string
		var width int
		character, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		for i := 0; i < width && x >= 0 && x+width <= c.size.X; i++ {
			c.set(image.Pt(x+i, y), cell{character, k})
			character = ""
		}
		x += width
	}
	return x
}

// centred writes a line in the middle of an area's columns.
func (c *canvas) centred(area image.Rectangle, y int, text string, k ink) {
	c.text(area.Min.X+(area.Dx()-columns(text))/2, y, text, k)
}

// centredLines writes lines down from a y, and returns the y below them.
func (c *canvas) centredLines(area image.Rectangle, y int, lines []string, k ink) int {
	for i, line := range lines {
		c.centred(area, y+i, line, k)
	}
	return y + len(lines)
}

// panel clears an area and draws its border, with any title set into the top.
func (c *canvas) panel(area image.Rectangle, title string, border ink) {
	across := strings.Repeat("─", area.Dx()-2)
	c.fill(area, "│", border)
	c.fill(area.Inset(1), " ", pen(art.Silver))
	c.text(area.Min.X, area.Min.Y, "┌"+across+"┐", border)
	c.text(area.Min.X, area.Max.Y-1, "└"+across+"┘", border)
	if title != "" {
		c.centred(area, area.Min.Y, " "+fit(title, area.Dx()-4)+" ", strong(art.Sand))
	}
}

// dim pushes all that has been drawn into the background.
func (c *canvas) dim() {
	for i, old := range c.cells {
		c.cells[i].ink = ink{old.fore.Dim(3), old.back.Dim(3), tcell.AttrDim}
	}
}
