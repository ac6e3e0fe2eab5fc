package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/internal/toolkit/tomltext"
)

const (
	bestName     = "best-times.toml"
	bestVersion  = 1
	maxBestBytes = 1 << 20
)

// Best is the best that a player has done on a stage, not always in one go. Zero
// frames means that it is unfinished.
type Best struct {
	Frames int `toml:"frames"`
	Papers int `toml:"papers"`
}

// With returns the better parts of two.
func (b Best) With(other Best) Best {
	if b.Frames <= 0 || other.Frames > 0 && other.Frames < b.Frames {
		b.Frames = other.Frames
	}
	b.Papers = max(b.Papers, other.Papers)
	return b
}

type bestFile struct {
	Version int              `toml:"version"`
	Stages  map[string]*Best `toml:"stages"`
}

// BestTimes returns them by the stage's ID.
func (s *Store) BestTimes() (map[string]Best, error) {
	content, err := s.readBest()
	if err != nil {
		return nil, s.about(bestName, err)
	}
	stages := map[string]Best{}
	for id, best := range content.Stages {
		stages[id] = *best
	}
	return stages, nil
}

func (s *Store) readBest() (bestFile, error) {
	file, err := s.backend.open(s.backend.path(bestName))
	if errors.Is(err, fs.ErrNotExist) {
		return bestFile{}, nil
	} else if err != nil {
		return bestFile{}, err
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBestBytes+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return bestFile{}, err
	}
	if len(data) > maxBestBytes {
		return bestFile{}, fmt.Errorf("it is over the limit of %d MiB", maxBestBytes>>20)
	}
	content, err := tomltext.DecodeKnown[bestFile](data)
	if err != nil && content.Version <= bestVersion {
		return bestFile{}, err
	}
	if content.Version != bestVersion && len(bytes.TrimSpace(data)) > 0 {
		return bestFile{}, fmt.Errorf("it is version %d, and this release reads only version %d", content.Version, bestVersion)
	}
	return content, nil
}

// Improve keeps the better parts of a result. A file that cannot be read is left
// as it is, and another copy of the game loses nothing.
func (s *Store) Improve(id string, result Best) error {
	path := s.backend.path(bestName)
	unlock, err := s.backend.lock(path)
	if err != nil {
		return s.about(bestName, fmt.Errorf("it cannot be locked: %w", err))
	}
	defer unlock()
	content, err := s.readBest()
	if err != nil {
		return s.about(bestName, err)
	}
	stages := map[string]*Best{id: {}}
	maps.Copy(stages, content.Stages)
	*stages[id] = stages[id].With(result)
	text, err := toml.Marshal(bestFile{bestVersion, stages})
	if err != nil {
		return err
	}
	return s.backend.replace(path, text)
}
