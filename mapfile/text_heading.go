package mapfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/pasted"
	"github.com/binday-game/binday/internal/toolkit/tilefile"
)

const (
	// maxNotes is a line for each kind that a map can have.
	maxNotes = 256 - int(dungeon.FirstOwnTile)
	// maxNoteBytes is several times the longest line that is written.
	maxNoteBytes = 1000
)

// textHeading returns the lines above the rows, of which version 1 has none.
func textHeading(kinds []dungeon.TileKind) []byte {
	if len(kinds) == 0 {
		return nil
	}
	heading := []byte("; version 2\n")
	for _, kind := range kinds {
		heading = fmt.Appendf(heading, "; %s\n", tileNote(tilefile.Of(kind)))
	}
	return heading
}

func tileNote(t tilefile.Tile) string {
	var traits []string
	if t.Passable {
		traits = append(traits, "passable")
	}
	if t.Transparent {
		traits = append(traits, "transparent")
	}
	if t.Cost != nil {
		traits = append(traits, "cost "+strconv.Itoa(*t.Cost))
	}
	if t.Look != "" {
		traits = append(traits, "look "+t.Look)
	}
	if t.Colour != "" {
		traits = append(traits, "colour "+t.Colour)
	}
	note := "tile " + t.Glyph + " " + t.Name
	if len(traits) == 0 {
		return note
	}
	return note + ": " + strings.Join(traits, ", ")
}

// parseTileNote reads what tileNote writes, with any spacing and keywords in any case.
func parseTileNote(note string) (dungeon.TileKind, error) {
	if len(note) > maxNoteBytes {
		return dungeon.TileKind{}, fmt.Errorf("the line is too long: the limit is %d bytes", maxNoteBytes)
	}
	words := strings.Fields(note)
	if len(words) < 3 || !strings.EqualFold(words[0], "tile") {
		return dungeon.TileKind{}, errors.New(`a line of the heading must be like "; tile ~ swamp: passable, cost 3"`)
	}
	name, traits, _ := strings.Cut(strings.Join(words[2:], " "), ":")
	t := tilefile.Tile{Glyph: words[1], Name: strings.TrimSpace(name)}
	for trait := range strings.SplitSeq(strings.ToLower(traits), ",") {
		if err := setTrait(&t, strings.TrimSpace(trait)); err != nil {
			return dungeon.TileKind{}, err
		}
	}
	return t.Kind()
}

// blameLookalike gives a better cause for a note's error, if it has one. No name or trait may.
func blameLookalike(note string, err error) error {
	words := strings.Fields(note)
	if len(words) < 3 {
		return err
	}
	// The glyph may be any sign.
	lookalike, found := pasted.In(words[0] + strings.Join(words[2:], " "))
	if found {
		return errors.New("it has " + lookalike.Advice())
	}
	return err
}

func setTrait(t *tilefile.Tile, trait string) error {
	word, value, hasValue := strings.Cut(trait, " ")
	switch {
	case trait == "":
	case trait == "passable":
		t.Passable = true
	case trait == "transparent":
		t.Transparent = true
	case word == "cost":
		cost, err := strconv.Atoi(value)
		if err != nil {
			return fmt.Errorf("the cost %.40q is not a whole number", value)
		}
		t.Cost = &cost
	case word == "look" && hasValue:
		t.Look = value
	case word == "colour" && hasValue:
		t.Colour = value
	default:
		const traits = "passable, transparent, cost N, look NAME and colour #RRGGBB, with commas between"
		return fmt.Errorf("unknown trait %.40q: a tile may have %s", trait, traits)
	}
	return nil
}
