package art

import (
	"image"
	"sync"
	"unicode/utf8"
)

// The font's heights in pixels.
const (
	CapHeight  = 7
	LineHeight = 11
)

const spaceWidth = 2

var glyphs = sync.OnceValue(func() map[rune]*Bitmap {
	all := map[rune]*Bitmap{' ': {Size: image.Pt(spaceWidth, 0)}}
	for characters, sprite := range mustLoad("font.txt") {
		for i, character := range []rune(characters) {
			all[character] = sprite[i]
		}
	}
	return all
})

// Glyph returns the picture of a character, or a box if the font lacks it.
// Glyphs stand one pixel apart.
func Glyph(character rune) *Bitmap {
	if glyph, found := glyphs()[character]; found {
		return glyph
	}
	return glyphs()[utf8.RuneError]
}

// TextWidth returns the width of a line of text in pixels.
func TextWidth(text string) (width int) {
	for _, character := range text {
		width += Glyph(character).Size.X + 1
	}
	return max(0, width-1)
}
