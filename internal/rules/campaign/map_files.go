package campaign

import (
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/mapfile"
)

// mapFiles gives a text map to each floor that has a file, since that is what a run stores.
func (k checker) mapFiles() {
	spare := k.c.spareGlyphs()
	for i := 0; i < min(len(k.c.Floors), maxFloors) && !k.failed(); i++ {
		path, f := entryPath("floors", i), &k.c.Floors[i]
		if f.File == "" {
			continue
		}
		if f.Map != "" {
			k.fault(path+".file", "cannot go with map")
			continue
		}
		text, notes, err := k.mapFile(k.spotOf(path).tomlFile, f.File, spare)
		if err != nil {
			k.fileFault(path, f.File, err)
		}
		for _, note := range notes {
			k.warn(path+".file", fmt.Sprintf("is %q: %s", f.File, note))
		}
		f.Map = text
		for _, s := range spare {
			if strings.ContainsRune(text, s.glyph) {
				*s.key = string(s.glyph)
			}
		}
	}
}

func (k checker) mapFile(from *tomlFile, reference string, spare []spareGlyph) (text string, notes []string, err error) {
	name, err := k.find(from, reference)
	if err != nil {
		return "", nil, err
	}
	opened, err := anymap.Open(k.shelf, name)
	if err != nil {
		return "", nil, withoutPath(err)
	}
	legend := k.c.Legend()
	if opened.Format != anymap.Text {
		for _, s := range spare {
			legend[s.glyph] = s.kind
		}
	}
	options := mapfile.TextOptions{Legend: legend, MaxSide: maxFloorSide}
	file, err := opened.ReadMap(options)
	if err != nil {
		return "", nil, err
	}
	level, err := file.Playable()
	if err != nil {
		return "", nil, err
	}
	var rows strings.Builder
	err = mapfile.WriteText(&rows, level, options)
	return rows.String(), file.Notes, err
}

// spareGlyph is for an enemy, an item or a tile that has none, in case a map places it by name.
type spareGlyph struct {
	kind  string
	glyph rune
	key   *string
}

// spareGlyphs prefers a letter of each name.
func (c *Campaign) spareGlyphs() (spare []spareGlyph) {
	taken := c.Legend()
	offer := func(kind string, key *string) {
		for _, glyph := range kind + allGlyphs {
			if *key == "" && taken[glyph] == "" && strings.ContainsRune(allGlyphs, glyph) {
				taken[glyph] = kind
				spare = append(spare, spareGlyph{kind, glyph, key})
				return
			}
		}
	}
	for i, enemy := range c.Enemies {
		offer(enemy.Name, &c.Enemies[i].Glyph)
	}
	for i, item := range c.Items {
		if len(item.Labels) == 0 {
			offer(item.Name, &c.Items[i].Glyph)
		}
	}
	for i, tile := range c.Tiles {
		if tile.Arrows == "" {
			offer(tile.Name, &c.Tiles[i].Glyph)
		}
	}
	return spare
}
