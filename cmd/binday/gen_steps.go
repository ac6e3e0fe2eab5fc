package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/binday-game/binday/internal/toolkit/recipe"
)

type stepFlags struct {
	Vault        []string    `group:"Steps, in this order" sep:"none" placeholder:"FILE" help:"Stamp a small text map somewhere, facing any way. May be repeated."`
	Lake         []string    `group:"Steps, in this order" placeholder:"KIND" help:"Flood a lake of water, which leaves causeways, or of swamp, which can be waded. May be repeated."`
	LakeTiles    *numberFlag `group:"Steps, in this order" placeholder:"N" help:"The size of each lake, from 1 to 16777216. An eighth of the ground if left out."`
	MinExitSteps *numberFlag `group:"Steps, in this order" placeholder:"N" help:"Move the exit if it is fewer steps than this from the start, from 1 to 16777216."`
	FarExit      bool        `group:"Steps, in this order" help:"Move the exit if it is less than three quarters of the way to the farthest tile."`
	Locks        *numberFlag `group:"Steps, in this order" placeholder:"N" help:"Put locks before the exit, with a key for each, from 1 to 26."`
}

func (f stepFlags) vaults() (vaults []recipe.Vault, err error) {
	if len(f.Vault) > recipe.MaxRepeats {
		return nil, fmt.Errorf("--vault may be given up to %d times", recipe.MaxRepeats)
	}
	for _, path := range f.Vault {
		file, err := os.Open(path)
		if err != nil {
			return nil, fmt.Errorf("--vault: %w", err)
		}
		vault, err := recipe.ReadVault(path, file)
		if err = errors.Join(err, file.Close()); err != nil {
			return nil, fmt.Errorf("--vault %s: %w", path, err)
		}
		vaults = append(vaults, vault)
	}
	return vaults, nil
}
