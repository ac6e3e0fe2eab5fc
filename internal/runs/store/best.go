package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	Version int             `toml:"version"`
	Stages  map[string]Best `toml:"stages"`
}

// BestTimes returns them by the stage's ID.
func (s *Store) BestTimes() (map[string]Best, error) {
	stages, err := s.readBest()
	if err != nil {
		return nil, s.about(bestName, err)
	}
	return stages, nil
}

func (s *Store) readBest() (map[string]Best, error) {
	content := bestFile{Stages: map[string]Best{}}
	file, err := s.backend.open(s.backend.path(bestName))
	if errors.Is(err, fs.ErrNotExist) {
		return content.Stages, nil
	} else if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBestBytes+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if len(data) > maxBestBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB", maxBestBytes>>20)
	}
	err = toml.Unmarshal(data, &content)
	if decoding, is := errors.AsType[*toml.DecodeError](err); is && content.Version <= bestVersion {
		line, _ := decoding.Position()
		return nil, fmt.Errorf("line %d cannot be read", line)
	}
	if content.Version != bestVersion && len(bytes.TrimSpace(data)) > 0 {
		return nil, fmt.Errorf("it is version %d, and this release reads only version %d", content.Version, bestVersion)
	}
	return content.Stages, err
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
	stages, err := s.BestTimes()
	if err != nil {
		return err
	}
	stages[id] = stages[id].With(result)
	text, err := toml.Marshal(bestFile{bestVersion, stages})
	if err != nil {
		return err
	}
	return s.backend.replace(path, text)
}
