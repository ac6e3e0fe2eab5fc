package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

// mapFiles gives a text map to each floor that has a file, since that is what a run stores.
func (k checker) mapFiles() {
	for i := 0; i < min(len(k.c.Floors), maxFloors) && !k.failed(); i++ {
		path, f := entryPath("floors", i), &k.c.Floors[i]
		if f.File == "" {
			continue
		}
		if f.Map != "" {
			k.fault(path+".file", "cannot go with map")
			continue
		}
		text, notes, err := k.mapFile(k.spotOf(path).tomlFile, f.File)
		if err != nil {
			k.fileFault(path, f.File, err)
		}
		for _, note := range notes {
			k.warn(path+".file", fmt.Sprintf("is %q: %s", f.File, note))
		}
		f.Map = text
	}
}

func (k checker) mapFile(from *tomlFile, reference string) (text string, notes []string, err error) {
	name, err := k.find(from, reference)
	if err != nil {
		return "", nil, err
	}
	opened, err := anymap.Open(k.shelf, name)
	if err != nil {
		return "", nil, withoutPath(err)
	}
	level, report, err := k.c.ReadMapFile(opened, maxFloorSide)
	if err != nil {
		return "", nil, err
	}
	*k.c = *k.c.WithGlyphsFor(level)
	var rows strings.Builder
	err = mapfile.WriteText(&rows, level, mapfile.TextOptions{Legend: k.c.Legend()})
	return rows.String(), report.Notes, err
}

// ReadMapFile reads a map to be played under [Campaign.WithGlyphsFor].
// The report has its files even if it fails.
func (c *Campaign) ReadMapFile(source *anymap.Source, maxSide int) (*dungeon.Map, tiled.Report, error) {
	legend := c.Legend()
	if source.Format != anymap.Text {
		legend = c.FullLegend()
	}
	file, err := source.ReadMap(mapfile.TextOptions{Legend: legend, MaxSide: maxSide})
	if err != nil {
		return nil, tiled.Report{Files: source.Files}, err
	}
	file.Letters = c.Legend()
	level, err := file.Playable()
	return level, file.Report, err
}

// FullLegend has all that a map may place by name, with a free glyph for each that has none.
func (c *Campaign) FullLegend() mapfile.Legend {
	legend := c.Legend()
	for _, s := range c.spareGlyphs() {
		legend[s.glyph] = s.kind
	}
	return legend
}

// WithGlyphsFor returns a campaign whose legend has all that is on a map, so that a run can store it.
func (c *Campaign) WithGlyphsFor(level *dungeon.Map) *Campaign {
	changed, result := *c, c
	changed.Enemies, changed.Items, changed.Tiles = slices.Clone(c.Enemies), slices.Clone(c.Items), slices.Clone(c.Tiles)
	for _, s := range changed.spareGlyphs() {
		if slices.ContainsFunc(level.Objects, func(o dungeon.Object) bool { return o.Kind == s.kind }) {
			*s.key, result = string(s.glyph), &changed
		}
	}
	return result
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
		for _, glyph := range kind + textgrid.ObjectGlyphs {
			if *key == "" && taken[glyph] == "" && strings.ContainsRune(textgrid.ObjectGlyphs, glyph) {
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
