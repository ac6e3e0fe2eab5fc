package terminal

import (
	"image"
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/ui/art"
)

// fullColour is how many colours a terminal needs to show the palette.
const fullColour = 256

// display puts canvases on a terminal.
type display struct {
	tcell.Screen
	shown   []cell
	palette []color.RGBA
}

func (d *display) size() image.Point { return image.Pt(d.Size()) }

// show sends nothing if nothing has changed, so an idle game is silent on the line.
func (d *display) show(c *canvas, colourBlind bool) {
	palette := art.Shades()
	if colourBlind {
		palette = art.ColourBlindShades()
	}
	if slices.Equal(c.cells, d.shown) && slices.Equal(palette, d.palette) {
		return
	}
	d.shown, d.palette = append(d.shown[:0], c.cells...), palette
	colours := d.Colors()
	for i, cell := range c.cells {
		if cell.text != "" {
			d.Put(i%c.size.X, i/c.size.X, cell.text, d.style(cell.ink, colours))
		}
	}
	d.Show()
}

// forget makes the next show draw everything.
func (d *display) forget() { d.shown = d.shown[:0] }

func (d *display) style(k ink, colours int) tcell.Style {
	rgb := func(c color.RGBA) tcell.Color { return tcell.NewRGBColor(int32(c.R), int32(c.G), int32(c.B)) }
	if colours >= fullColour {
		fore, back := rgb(d.palette[k.fore]), rgb(d.palette[k.back])
		return tcell.StyleDefault.Foreground(fore).Background(back).Bold(k.plain&tcell.AttrBold != 0)
	}
	style := tcell.StyleDefault.Attributes(k.plain &^ tcell.AttrUnderline).Underline(k.plain&tcell.AttrUnderline != 0)
	if colours >= 8 && k.plain&tcell.AttrReverse != 0 {
		style = style.Foreground(hue(d.palette[k.back]))
	} else if colours >= 8 {
		style = style.Foreground(hue(d.palette[k.fore]))
	}
	return style
}

// hue returns a basic colour, or for a grey the terminal's own. The nearest to a dark
// shade would be black or blue, and unreadable.
func hue(c color.RGBA) tcell.Color {
	index := 0
	for bit, channel := range [...]uint8{c.R, c.G, c.B} {
		if 3*int(channel) > 2*int(max(c.R, c.G, c.B)) {
			index |= 1 << bit
		}
	}
	switch basic := tcell.PaletteColor(index); basic {
	case tcell.ColorBlack, tcell.ColorSilver:
		return tcell.ColorDefault
	case tcell.ColorNavy:
		return tcell.ColorTeal
	default:
		return basic
	}
}
