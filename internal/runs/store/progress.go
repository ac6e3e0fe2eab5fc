package store

import (
	"fmt"
	"hash/crc32"
)

// ProgressName is the name of the file of what is unlocked, for messages.
const ProgressName = "progress.toml"

// Progress returns up to some bytes of that file, or none if there is no file.
func (s *Store) Progress(most int64) ([]byte, error) { return s.readIfThere(ProgressName, most) }

// LockProgress keeps other copies of the game from changing the file.
func (s *Store) LockProgress() (unlock func(), err error) {
	if unlock, err = s.backend.lock(s.backend.path(ProgressName)); err != nil {
		err = s.about(ProgressName, fmt.Errorf("it cannot be locked: %w", err))
	}
	return unlock, err
}

// SaveProgress replaces the file, whole or not at all.
func (s *Store) SaveProgress(text []byte) error {
	return s.backend.replace(s.backend.path(ProgressName), text)
}

// KeepDamagedProgress saves a text beside the file, and returns its name. That goes by the text,
// so it never replaces another.
func (s *Store) KeepDamagedProgress(text []byte) (string, error) {
	name := fmt.Sprintf("progress-damaged-%08x.toml", crc32.ChecksumIEEE(text))
	return name, s.backend.replace(s.backend.path(name), text)
}
