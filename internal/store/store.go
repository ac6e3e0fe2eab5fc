// Package store keeps what outlasts a launch, in files under one folder.
package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// Store is a folder, which is made when something is first written to it.
type Store struct{ folder string }

// At returns the store in a folder.
func At(folder string) *Store { return &Store{folder} }

// Home returns the user's store: $BINDAY_HOME, or else a folder among their
// other programs' settings.
func Home() (*Store, error) {
	if folder := os.Getenv("BINDAY_HOME"); folder != "" {
		return At(folder), nil
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to save, so set BINDAY_HOME: %w", err)
	}
	return At(filepath.Join(settings, "binday")), nil
}
