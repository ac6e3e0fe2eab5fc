package main

import (
	"fmt"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/mapfile"
)

type stepFlags struct {
	Vault        []string    `group:"Steps, in this order" sep:"none" placeholder:"FILE" help:"Stamp a small text, JSON or Tiled map somewhere, facing any way. May be repeated."`
	Lake         []string    `group:"Steps, in this order" placeholder:"KIND" help:"Flood a lake of water, which leaves causeways, or of swamp, which can be waded. May be repeated."`
	LakeTiles    *numberFlag `group:"Steps, in this order" placeholder:"N" help:"The size of each lake, ${stepTiles}. An eighth of the ground if left out."`
	MinExitSteps *numberFlag `group:"Steps, in this order" placeholder:"N" help:"Move the exit if it is fewer steps than this from the start, ${stepMinSteps}."`
	FarExit      bool        `group:"Steps, in this order" help:"Move the exit if it is less than three quarters of the way to the farthest tile."`
	Locks        *numberFlag `group:"Steps, in this order" placeholder:"N" help:"Put locks before the exit, with a key for each, ${stepLocks}."`
}

// vaults are cut down to what text can hold, if the map is to be written as text.
func (f stepFlags) vaults(forText bool, std streams) (vaults []recipe.Vault, err error) {
	if len(f.Vault) > recipe.MaxRepeats {
		return nil, fmt.Errorf("--vault may be given up to %d times", recipe.MaxRepeats)
	}
	for _, path := range f.Vault {
		source, err := anymap.OpenFile(path)
		if err != nil {
			return nil, fmt.Errorf("--vault: %w", err)
		}
		vault := recipe.Vault{Name: path}
		if vault.Map, err = readVault(source, path, forText, std); err != nil {
			return nil, fmt.Errorf("--vault %w", err)
		}
		vaults = append(vaults, vault)
	}
	return vaults, nil
}

func readVault(source *anymap.Source, path string, forText bool, std streams) (*dungeon.Map, error) {
	if source.Format == anymap.Text {
		var vault recipe.Vault
		err := source.ReadWith(func(r io.Reader) (err error) {
			vault, err = recipe.ReadVault(path, r)
			return err
		})
		return vault.Map, err
	}
	rules, err := campaign.Builtin(campaign.Default)
	if err != nil {
		return nil, err
	}
	file, err := source.ReadMap(mapfile.TextOptions{Legend: rules.FullLegend()})
	if err != nil {
		return nil, err
	}
	if forText {
		file.Notes = append(file.Notes, fitToText(file, rules.Legend())...)
	}
	std.warnOf(path, file.Notes)
	return file.Map, nil
}
