package main

import (
	"encoding/json"
	"fmt"
	"os"
)

const saveVersion = 1

func (g *game) save(path string) error {
	data, err := json.Marshal(g)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

func load(path string) (*game, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	g := &game{}
	if err := json.Unmarshal(data, g); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	_, timed := g.Clock.Speed(heroID)
	if g.Version != saveVersion || g.Level.CheckTerrain() != nil || g.Seen == nil || len(g.Bodies) == 0 || !timed {
		return nil, fmt.Errorf("%s is not a whole save of version %d", path, saveVersion)
	}
	g.survey()
	return g, nil
}
