package recipe

import (
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

// objectGlyphs are those that a text map leaves to the game.
const objectGlyphs = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%!$&"

// Vault is a piece of map to stamp, and the name of its file.
type Vault struct {
	Name string
	Map  *dungeon.Map
}

// ReadVault takes each glyph of an object as a kind of that name. That carries a
// vault's objects into the map, whatever game they are for.
func ReadVault(name string, text io.Reader) (Vault, error) {
	legend := mapfile.Legend{}
	for _, glyph := range objectGlyphs {
		legend[glyph] = string(glyph)
	}
	m, err := mapfile.ReadVault(text, mapfile.TextOptions{Legend: legend})
	return Vault{Name: name, Map: m}, err
}
