package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
)

// alphabet gives the tile of each glyph of a map's own terrain.
type alphabet map[rune]dungeon.Tile

// declare adds a kind to a map that must not have its name already.
func (a alphabet) declare(m *dungeon.Map, kind dungeon.TileKind) (err error) {
	_, taken := m.TileNamed(kind.Name)
	if taken {
		return fmt.Errorf("the name %q is taken", kind.Name)
	}
	a[kind.Glyph], err = m.Declare(kind)
	return err
}

// tile returns the built-in or own tile that a glyph stands for.
func (a alphabet) tile(glyph rune) (dungeon.Tile, bool) {
	builtIn := strings.IndexRune(tileGlyphs, glyph)
	if builtIn >= 0 {
		return dungeon.Tile(builtIn), true
	}
	tile, known := a[glyph]
	return tile, known
}

// visible lists every glyph but the space.
func (a alphabet) visible() string { return tileGlyphs[1:] + string(slices.Sorted(maps.Keys(a))) }

// glyphsOf returns the glyph of each of a map's tiles.
func glyphsOf(m *dungeon.Map) (glyphs [256]rune) {
	for tile := range glyphs {
		kind, _ := m.TileKind(dungeon.Tile(tile))
		glyphs[tile] = kind.Glyph
	}
	return glyphs
}
