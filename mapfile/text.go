package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
)

// Legend gives the kind of object that each of a game's glyphs stands for.
type Legend map[rune]string

// tileGlyphs is indexed by dungeon.Tile.
const tileGlyphs = " #.+>"

// Glyph returns the character of a tile in the text format.
func Glyph(tile dungeon.Tile) rune {
	if int(tile) >= len(tileGlyphs) {
		tile = dungeon.Stone
	}
	return rune(tileGlyphs[tile])
}

// complete returns the legend with the format's own objects added.
func (l Legend) complete() (Legend, error) {
	all := Legend{'@': dungeon.KindStart, '*': dungeon.KindSpawn, ':': dungeon.KindChute}
	for _, glyph := range l.glyphs() {
		letter := glyph >= 'a' && glyph <= 'z' || glyph >= 'A' && glyph <= 'Z'
		if !letter && !strings.ContainsRune("0123456789%!$&", glyph) {
			return nil, fmt.Errorf("legend: glyph %q for %q is reserved: use a letter, a digit or one of %%!$&", glyph, l[glyph])
		}
		all[glyph] = l[glyph]
	}
	return all, nil
}

func (l Legend) glyphs() []rune { return slices.Sorted(maps.Keys(l)) }

// TextOptions configures [ReadText] and [WriteText].
type TextOptions struct {
	// Legend names the game's glyphs. Without one, a map has only the format's
	// own objects.
	Legend Legend
	// MaxSide is the most rows or columns to read. The default, and the most,
	// is [dungeon.MaxSide].
	MaxSide int
}
