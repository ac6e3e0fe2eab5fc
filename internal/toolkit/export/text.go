package export

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

// spareLetters returns the small letters that, like their capitals, stand for nothing yet.
func spareLetters(legend mapfile.Legend, kinds []dungeon.TileKind) []rune {
	taken := func(glyph rune) bool {
		return legend[glyph] != "" || slices.ContainsFunc(kinds, func(kind dungeon.TileKind) bool { return kind.Glyph == glyph })
	}
	return slices.DeleteFunc([]rune("abcdefghijklmnopqrstuvwxyz"), func(letter rune) bool {
		return taken(letter) || taken(unicode.ToUpper(letter))
	})
}

// writeText shows locks and keys as terrain, since an object in text has no
// properties. A key is a letter that nothing else has, and its lock is the capital.
func writeText(w io.Writer, job Job) error {
	m := &dungeon.Map{Terrain: job.Level.Terrain.Clone(), TileKinds: job.Level.TileKinds}
	legend := mapfile.Legend{}
	var numbered []dungeon.Object
	for _, object := range job.Level.Objects {
		if object.Kind == dungeon.KindLock || object.Kind == dungeon.KindKey {
			numbered = append(numbered, object)
			continue
		}
		m.Objects = append(m.Objects, object)
		if len(object.Kind) == 1 {
			legend[rune(object.Kind[0])] = object.Kind
		}
	}
	spare := spareLetters(legend, m.TileKinds)
	var numbers []string
	for _, object := range numbered {
		number := object.Properties["key"]
		if !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
		if len(numbers) > len(spare) {
			return errors.New("the objects and terrain leave too few letters for the locks and keys: write another --format")
		}
		kind := dungeon.TileKind{Name: object.Kind + " " + number, Glyph: spare[slices.Index(numbers, number)]}
		if object.Kind == dungeon.KindLock {
			kind.Glyph, kind.Look = unicode.ToUpper(kind.Glyph), dungeon.LookDoor
		} else {
			kind.Passable, kind.Transparent = true, true
		}
		tile, err := m.Declare(kind)
		if err != nil {
			return fmt.Errorf("the locks and keys cannot be shown in text: %w", err)
		}
		m.Terrain.Set(object.At, tile)
	}
	return mapfile.WriteVault(w, m, mapfile.TextOptions{Legend: legend})
}
