package demo

import (
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// In these maps, 1 stands for the subject and 2 for an ordinary enemy.
const (
	duelMap   = ".......\n@...1..\n.......\n.......\n"
	crowdMap  = "...2...\n.@.22..\n.......\n"
	shoveMap  = "....2..\n.@2.2..\n.......\n"
	groundMap = ".......\n@21..2.\n.......\n"
	hatchMap  = "...*...\n@.....2\n.......\n"
)

// plain makes a demonstration for a subject that has none. It comes with rules in which its map can
// be read, since an entry need not have a glyph.
func plain(rules *campaign.Campaign, subject campaign.Subject) (*campaign.Campaign, campaign.Demo) {
	changed := *rules
	changed.Enemies = slices.Clone(rules.Enemies)
	changed.Tiles = slices.Clone(rules.Tiles)
	count := slices.Repeat([]string{"wait"}, int(min(rules.Rules.Beat, 9)))
	shove := campaign.Scene{Play: append([]string{"east"}, count...), Say: "You step into an enemy, and wait."}
	script := campaign.Demo{Map: groundMap, Scenes: []campaign.Scene{shove}}
	glyph := ""
	switch subject.Sort {
	case campaign.EnemySort:
		enemy, index := rules.EnemyNamed(subject.Name)
		script.Enemy = subject.Name
		glyph = ensureGlyph(&changed, &changed.Enemies[index].Glyph)
		if !enemy.IsScenery() {
			script.Map = duelMap
			script.Scenes[0] = campaign.Scene{Play: slices.Repeat(count, 2), Say: "You stand still, and watch it."}
		}
	case campaign.CanSort:
		script.Can, script.Map, script.Beat = subject.Name, crowdMap, 2
		script.Scenes[0] = campaign.Scene{Play: []string{"wait", "wait"}, Say: "It fires on the Beat."}
	case campaign.TabSort:
		script.Tab, script.Map = subject.Name, shoveMap
	case campaign.LiningSort:
		script.Lining, script.Map = subject.Name, shoveMap
	case campaign.TileSort:
		script.Tile = subject.Name
		glyph = tileGlyph(&changed, subject.Name)
		if glyph == "" {
			script.Map = hatchMap
			script.Scenes[0] = campaign.Scene{Play: count, Say: "The next wave comes after a Beat."}
		}
		if glyph == "" && len(rules.Packs) > 0 {
			script.Pack = rules.Packs[0].Name
		}
	}
	script.Map = strings.NewReplacer("1", glyph, "2", ordinaryGlyph(&changed)).Replace(script.Map)
	return &changed, script
}

// tileGlyph returns nothing for a hatch, which is not one of a campaign's tiles.
func tileGlyph(rules *campaign.Campaign, name string) string {
	index := slices.IndexFunc(rules.Tiles, func(t campaign.Tile) bool { return t.Name == name })
	if index < 0 {
		return ""
	}
	tile := &rules.Tiles[index]
	if tile.Arrows != "" {
		return tile.Arrows[1:2] // the one that points east
	}
	return ensureGlyph(rules, &tile.Glyph)
}

// ordinaryGlyph returns that of the first enemy that takes up one tile and is no boss, or else of floor.
func ordinaryGlyph(rules *campaign.Campaign) string {
	for i, enemy := range rules.Enemies {
		if !enemy.IsScenery() && !enemy.Boss && enemy.Size <= 1 {
			return ensureGlyph(rules, &rules.Enemies[i].Glyph)
		}
	}
	return "."
}

// ensureGlyph fills in one of the rules' glyphs, if it is empty, with one that is free.
func ensureGlyph(rules *campaign.Campaign, glyph *string) string {
	legend := rules.Legend()
	for _, spare := range "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" {
		if *glyph == "" && legend[spare] == "" {
			*glyph = string(spare)
		}
	}
	return *glyph
}
