package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// SettingsName is the name of the settings file, for messages.
const SettingsName = "settings.toml"

// Settings returns up to some bytes of the settings file, or none if there is no file.
func (s *Store) Settings(most int64) ([]byte, error) {
	file, err := os.Open(filepath.Join(s.folder, SettingsName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, most))
	return text, errors.Join(err, file.Close())
}

// SaveSettings replaces the settings file, whole or not at all.
func (s *Store) SaveSettings(text []byte) error {
	if err := os.MkdirAll(s.folder, 0o777); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(s.folder, SettingsName), bytes.NewReader(text))
}
