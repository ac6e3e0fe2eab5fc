// Package mods finds a mod among dropped files, keeps it between launches, and watches the
// files of one that is being edited. docs/mod-files.md describes all three.
package mods

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
)

const (
	// MaxBytes limits a zip, all that it unpacks to, and all that a dropped mod reads.
	MaxBytes = 16 << 20
	// MaxFiles limits the files and folders of a drop or a zip.
	MaxFiles = 2000
)

var (
	errTooLarge = fmt.Errorf("it is over the limit of %d MiB", MaxBytes>>20)
	// ErrTooMany is the error for more than [MaxFiles].
	ErrTooMany = fmt.Errorf("it has more than %d files and folders", MaxFiles)
)

// Mod is a campaign of the player's, as its files were when they were read.
type Mod struct {
	campaign.Mod
	// Map, if set, is played in place of the campaign's floors.
	Map *dungeon.Map

	// These are for a mod that was dropped. ID is the same for its later versions, and Path is
	// its campaign file's, if that is on a disk.
	ID, Path string
	// Lacking says that it has asked for a file that was not there.
	Lacking  bool
	contents []content
}

// content is a file, by its path from the campaign file's folder.
type content struct {
	name string
	data []byte
}

// idOf goes by the campaign's name. Many mods keep that of a built-in campaign, and even its
// title, so these are told apart by their titles and their files' names too.
func idOf(rules *campaign.Campaign, file string) string {
	identity := rules.Name
	if slices.Contains(campaign.Names(), rules.Name) {
		identity = strings.Join([]string{rules.Name, rules.Title, file}, "\n")
	}
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("%s-%x", slug(rules.Name), sum[:4])
}

// slug keeps of a name what is safe in a file's on any system.
func slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	if len(words) == 0 {
		return "unnamed"
	}
	return fmt.Sprintf("%.16s", strings.Join(words, "-"))
}

// readAll closes a file once it is read, and refuses one of more than some bytes.
func readAll(file io.ReadCloser, most int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(most)+1))
	if err = errors.Join(err, file.Close()); err == nil && len(data) > most {
		err = errTooLarge
	}
	return data, err
}
