package recipe

import (
	"fmt"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
	"github.com/binday-game/binday/mapfile"
)

// Vault is a piece of map to stamp, and the name of its file.
type Vault struct {
	Name string
	Map  *dungeon.Map
}

// checkStarts keeps a generated map to one start.
func (v Vault) checkStarts() error {
	starts := 0
	for _, object := range v.Map.Objects {
		if object.Kind == dungeon.KindStart {
			starts++
		}
	}
	if starts > 1 {
		return fmt.Errorf("--vault %s: it has %d starts, and may have only one", v.Name, starts)
	}
	return nil
}

// OwnNames is the legend in which each glyph of an object is a kind of that name.
func OwnNames() mapfile.Legend {
	legend := mapfile.Legend{}
	for _, glyph := range textgrid.ObjectGlyphs {
		legend[glyph] = string(glyph)
	}
	return legend
}

// ReadVault uses [OwnNames]. That carries a vault's objects into the map, whatever
// game they are for.
func ReadVault(name string, text io.Reader) (Vault, error) {
	m, err := mapfile.ReadVault(text, mapfile.TextOptions{Legend: OwnNames()})
	return Vault{Name: name, Map: m}, err
}
