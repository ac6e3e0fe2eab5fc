package main

import (
	"os"

	"github.com/binday-game/binday/internal/runs/mods"
)

// readMod loads the campaign and any map, with the options applied. It gives their files even if it fails.
func (c *playCommand) readMod() (mod mods.Mod, err error) {
	mod.Mod, err = loadMod(c.Campaign)
	if c.Map != nil {
		mod.Files = append(mod.Files, *c.Map)
	}
	if err == nil {
		mod.Campaign, err = c.withPace(mod.Campaign)
	}
	if err == nil {
		err = c.addMap(&mod)
	}
	return mod, err
}

// watch returns nil if there are no files, or if one cannot be read again, as a pipe cannot.
func (c *playCommand) watch(files []string) *mods.Watch {
	for _, path := range files {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return nil
		}
	}
	if len(files) == 0 {
		return nil
	}
	return mods.NewWatch(files, c.readMod)
}
