package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
)

// Legend gives the kind of object that each of a game's glyphs stands for.
type Legend map[rune]string

// tileGlyphs is indexed by dungeon.Tile.
const tileGlyphs = " #.+>"

// Glyph returns the character of a built-in tile in the text format, and ? for any
// other. [dungeon.Map.TileKind] gives those of a map's own tiles.
func Glyph(tile dungeon.Tile) rune {
	if int(tile) >= len(tileGlyphs) {
		return '?'
	}
	return rune(tileGlyphs[tile])
}

// complete returns the legend with the format's own objects added.
func (l Legend) complete() (Legend, error) {
	all := Legend{'@': dungeon.KindStart, '*': dungeon.KindSpawn, ':': dungeon.KindChute}
	for _, glyph := range l.glyphs() {
		if !strings.ContainsRune(textgrid.ObjectGlyphs, glyph) {
			return nil, fmt.Errorf("legend: glyph %q for %q is reserved: use a letter, a digit or one of %%!$&", glyph, l[glyph])
		}
		all[glyph] = l[glyph]
	}
	return all, nil
}

func (l Legend) glyphs() []rune { return slices.Sorted(maps.Keys(l)) }

// checkApart refuses a glyph that would stand for both terrain and an object.
func (l Legend) checkApart(kinds ...dungeon.TileKind) error {
	for _, kind := range kinds {
		object, taken := l[kind.Glyph]
		if taken {
			return fmt.Errorf("the glyph %q is both the terrain %q and the legend's %q", kind.Glyph, kind.Name, object)
		}
	}
	return nil
}

// TextOptions configures the readers and writers of text maps and vaults.
type TextOptions struct {
	// Legend names the game's glyphs. Without one, a map has only the format's
	// own objects.
	Legend Legend
	// MaxSide is the most rows or columns to read. The default, and the most,
	// is [dungeon.MaxSide].
	MaxSide int
}
