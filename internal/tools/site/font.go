package site

import (
	"encoding/binary"
	"image"
	"maps"
	"math/bits"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
)

// A pixel of the font is this many units, and the em is ten pixels.
const (
	fontPixel = 100
	fontEm    = 10 * fontPixel
	ascent    = (art.CapHeight + art.AccentHeight) * fontPixel
	descent   = art.Descent * fontPixel

	firstCharacter, lastCharacter = ' ', '~'
)

// words packs big-endian numbers of 16 bits. One of 32 is given as its two halves.
func words(values ...int) (packed []byte) {
	for _, value := range values {
		packed = binary.BigEndian.AppendUint16(packed, uint16(value))
	}
	return packed
}

// trueType returns the game's ASCII letters as a font, with the tables that browsers
// require. The OpenType specification names their fields.
func trueType() []byte {
	// Glyph 0, for a missing character, is empty.
	var outlines []byte
	offsets, metrics := words(0, 0), words(fontEm/2, 0)
	for character := firstCharacter; character <= lastCharacter; character++ {
		glyph := art.Glyph(character)
		outlines = append(outlines, outline(glyph)...)
		offsets = append(offsets, words(len(outlines)/2)...)
		metrics = append(metrics, words((glyph.Size.X+1)*fontPixel, 0)...)
	}
	const glyphs, first, last = int(lastCharacter-firstCharacter) + 2, int(firstCharacter), int(lastCharacter)
	const mostContours = art.LineHeight * 5
	zeros := func(count int) []byte { return make([]byte, 2*count) }
	return container(map[string][]byte{
		"glyf": outlines, "loca": offsets, "hmtx": metrics,
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, fontEm), zeros(8), words(0, -descent, fontEm, ascent, 0, 8, 2, 0, 0)),
		"hhea": slices.Concat(words(1, 0, ascent, -descent, 0, fontEm, 0, 0, fontEm, 1), zeros(7), words(glyphs)),
		"maxp": slices.Concat(words(1, 0, glyphs, 4*mostContours, mostContours, 0, 0, 1), zeros(8)),
		// One subtable of format 4, with our characters' segment and the closing one.
		"cmap": words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, last, 0xffff, 0, first, 0xffff, 1-first, 1, 0, 0),
		"name": words(0, 1, 18, 3, 1, 0x409, 1, 14, 0, 'B', 'i', 'n', ' ', 'D', 'a', 'y'),
		"post": slices.Concat(words(3, 0, 0, 0, -fontPixel, fontPixel), zeros(10)),
		"OS/2": slices.Concat(words(1, fontEm/2, 400, 5), zeros(27), words(0x40, first, last, ascent, -descent, 0, ascent, descent, 0, 1, 0, 0)),
	})
}

// outline has a rectangle for each run of pixels in a row.
func outline(glyph *art.Bitmap) []byte {
	var corners []image.Point
	var ends []int
	for y := range glyph.Size.Y {
		row, top := glyph.Pix[y*glyph.Size.X:][:glyph.Size.X], art.CapHeight-y
		for x := 0; x < len(row); x++ {
			left := x
			for x < len(row) && row[x] != art.Transparent {
				x++
			}
			if x > left {
				corners = append(corners, image.Pt(left, top-1), image.Pt(left, top), image.Pt(x, top), image.Pt(x, top-1))
				ends = append(ends, len(corners)-1)
			}
		}
	}
	if len(ends) == 0 {
		return nil
	}
	var xs, ys []int
	var last image.Point
	for _, corner := range corners {
		move := corner.Sub(last).Mul(fontPixel)
		xs, ys, last = append(xs, move.X), append(ys, move.Y), corner
	}
	const onCurve = 1
	return slices.Concat(
		words(len(ends), 0, -descent, glyph.Size.X*fontPixel, ascent), words(ends...), words(0),
		slices.Repeat([]byte{onCurve}, len(corners)), words(xs...), words(ys...))
}

// container joins a font's tables behind their directory.
func container(tables map[string][]byte) []byte {
	const headerSize, recordSize = 12, 16
	power := bits.Len(uint(len(tables))) - 1
	directory := words(1, 0, len(tables), recordSize<<power, power, recordSize*len(tables)-recordSize<<power)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		padded := slices.Concat(tables[tag], make([]byte, -len(tables[tag])&3))
		var sum uint32
		for four := range slices.Chunk(padded, 4) {
			sum += binary.BigEndian.Uint32(four)
		}
		directory = append(directory, tag...)
		for _, field := range []uint32{sum, uint32(headerSize + recordSize*len(tables) + len(body)), uint32(len(tables[tag]))} {
			directory = binary.BigEndian.AppendUint32(directory, field)
		}
		body = append(body, padded...)
	}
	return append(directory, body...)
}
