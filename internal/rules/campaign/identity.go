package campaign

import (
	"reflect"
	"strings"
)

// Bests and daily runs are kept by a campaign's title, and unlocks by its ID. A mod
// that keeps a built-in campaign's name or title must have its own all the same.

// builtinTitles are by name.
var builtinTitles = map[string]string{Default: "Bin Day", "classic": "Classic", "crypt": "Crypt", Round: "The Round"}

// IsBuiltin reports whether a name, with any edition, and a title are those of one built-in campaign.
func IsBuiltin(fullName, title string) bool {
	name, _, _ := strings.Cut(fullName, editionMark)
	_, err := Source(fullName)
	return err == nil && builtinTitles[name] == title
}

// ID is what a player's progress is kept under. It is the name, unless a mod has borrowed that.
func (c *Campaign) ID() string {
	if title, borrowed := builtinTitles[c.Name]; borrowed && title != c.Title {
		return c.Name + ": " + c.Title
	}
	return c.Name
}

// apartFromBuiltins marks the title of a campaign that has a built-in one's, and differs from that.
func (c *Campaign) apartFromBuiltins() *Campaign {
	for _, title := range builtinTitles {
		if c.Title != title {
			continue
		}
		if original, err := Builtin(c.FullName()); err != nil || !reflect.DeepEqual(c, original) {
			marked := *c
			marked.Title += " (mod)"
			return &marked
		}
	}
	return c
}
