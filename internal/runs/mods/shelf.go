package mods

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/store"
)

// A kept mod is a zip of the files that it read. Its comment is this heading and the version, and
// the title on a second line.
const (
	heading = "binday mod "
	version = 1
)

// Shelf is the mods that a store keeps.
type Shelf struct {
	Store *store.Store
	Art   *campaign.Art
}

// Entry is a kept mod, which has not been loaded.
type Entry struct{ ID, Title string }

// Add keeps a mod that was dropped, in place of any earlier version. If it fails, nothing has changed.
func (s Shelf) Add(mod Mod) error {
	data, err := pack(mod.contents, fmt.Sprintf("%s%d\n%s", heading, version, mod.Campaign.Title))
	if err != nil {
		return err
	}
	// A file on a disk may have a name that a zip cannot give back.
	files, _, err := unzip(data)
	switch {
	case err != nil:
		return err
	case len(data) > MaxBytes:
		return errTooLarge
	case len(files) < len(mod.contents):
		return errors.New("it needs a hidden file or folder, whose name starts with a dot")
	}
	return s.Store.SaveMod(mod.ID, data)
}

// List returns them by title. One that cannot be read is there too, so that it can be removed.
func (s Shelf) List() (entries []Entry, err error) {
	ids, err := s.Store.Mods()
	for _, id := range ids {
		entries = append(entries, Entry{id, s.Title(id)})
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(folded(a.Title), folded(b.Title)) })
	return entries, err
}

// Title returns a kept mod's, or else its ID.
func (s Shelf) Title(id string) string {
	_, title, _ := s.read(id)
	return fmt.Sprintf("%.40s", campaign.Printable(cmp.Or(title, id)))
}

// Open loads a kept mod.
func (s Shelf) Open(id string) (Mod, error) {
	files, _, err := s.read(id)
	if err != nil {
		return Mod{}, err
	}
	return choose(files, s.Art)
}

// read also takes a zip with no heading, which the player has put in the store's folder.
func (s Shelf) read(id string) (files []File, title string, err error) {
	data, err := s.Store.Mod(id, MaxBytes+1)
	if err != nil {
		return nil, "", err
	}
	if len(data) > MaxBytes {
		return nil, "", errTooLarge
	}
	files, comment, err := unzip(data)
	rest, isOurs := strings.CutPrefix(comment, heading)
	if err != nil || !isOurs {
		return files, "", err
	}
	written, title, _ := strings.Cut(rest, "\n")
	if written != strconv.Itoa(version) {
		return nil, title, fmt.Errorf("it is kept in format %.9q, and this release reads only format %d", written, version)
	}
	return files, title, nil
}
