package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

const modsFolder, modSuffix = "mods", ".zip"

func (s *Store) modPath(id string) string { return s.backend.path(modsFolder, id+modSuffix) }

// Mods returns the IDs of the mods that are kept, in order.
func (s *Store) Mods() (ids []string, err error) {
	files, err := s.backend.list(s.backend.path(modsFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for name := range files {
		if id, isMod := strings.CutSuffix(name, modSuffix); isMod {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids, err
}

// Mod returns up to some bytes of a mod's file.
func (s *Store) Mod(id string, most int64) ([]byte, error) { return s.read(s.modPath(id), most) }

// SaveMod adds or replaces a mod's file, whole or not at all.
func (s *Store) SaveMod(id string, data []byte) error { return s.backend.replace(s.modPath(id), data) }

// RemoveMod deletes a mod's file, if there is one.
func (s *Store) RemoveMod(id string) error {
	if err := s.backend.remove(s.modPath(id)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
