package campaign

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/pathfind"
)

const (
	maxWaves    = 6
	maxOutlines = 40
)

// yards checks the keys that make yards, and those that cannot go with them.
func (k checker) yards() {
	c := k.c
	if !c.HasYards() {
		k.refuseYardKeys()
		return
	}
	k.require(c.HasClock(), "rules.beat", "must be given with yards")
	k.require(c.Hero.MaxHP > 0 && c.Hero.MaxHP <= MaxYardHP, "hero.max_hp",
		fmt.Sprintf("must be from 1 to %d with yards", MaxYardHP))
	k.refuseDungeonKeys()
	k.allKnown("yards.prize_cans", c.Yards.PrizeCans, "a spell with a label", k.known.cans)
	k.unique("yards.prize_cans", "", c.Yards.PrizeCans)
	k.waves()
	k.packs()
	k.atMost("outlines", len(c.Outlines), maxOutlines)
}

func (k checker) refuseYardKeys() {
	refuse := func(path string) { k.require(!k.has(path), path, "needs a [yards] table") }
	for _, list := range [...]string{"packs", "outlines", "pieces", "tabs", "linings", "bins", "missed"} {
		refuse(list)
	}
	refuseIn("difficulties", len(k.c.Difficulties), refuse, "threat_percent")
	refuseIn("tiles", len(k.c.Tiles), refuse, "detour")
	refuseIn("enemies", len(k.c.Enemies), refuse, "threat", "flies", "flees", "size", "count", "phases")
	refuseIn("spells", len(k.c.Spells), refuse, "early", "large", "triggers")
	refuseIn("floors", len(k.c.Floors), refuse, "district", "threat", "pieces", "packs",
		"newcomers", "every", "title", "linings")
}

func (k checker) refuseDungeonKeys() {
	refuse := func(path string) {
		k.require(!k.has(path), path, "cannot go with yards, where nothing is hidden or left to chance: leave it out")
	}
	refuse("hero.sight")
	refuse("rules.notice_turns")
	refuseIn("statuses", len(k.c.Statuses), refuse, "sight", "forgets")
	refuseIn("spells", len(k.c.Spells), refuse, "smoke")
	refuseIn("items", len(k.c.Items), refuse, "labels")
	refuseIn("enemies", len(k.c.Enemies), refuse, "drops")

	refuse = func(path string) { k.require(!k.has(path), path, "means nothing with yards: leave it out") }
	for _, key := range [...]string{"real_time", "follow", "clean_heal", "chute_cans", "pack_size"} {
		refuse("rules." + key)
	}
	refuse("score")
	refuseIn("items", len(k.c.Items), refuse, "relic", "score")
	refuseIn("floors", len(k.c.Floors), refuse, "generator", "width", "height", "rooms", "room_min", "room_max",
		"open_tiles", "route", "walk_min", "walk_max", "walk_width", "spawn_percent", "enemies", "pack_size",
		"traps", "items", "tiles", "cans")
}

// refuseIn refuses some keys in each entry of a list.
func refuseIn(list string, entries int, refuse func(path string), keys ...string) {
	for i := range entries {
		for _, key := range keys {
			refuse(entryPath(list, i) + "." + key)
		}
	}
}

func (k checker) waves() {
	waves := k.c.Yards.Waves
	k.atMost("yards.waves", len(waves), maxWaves)
	total := 0
	for i, wave := range waves {
		path := entryPath("yards.waves", i) + ".after"
		k.require(i > 0 || wave.After == 0, path, "must be 0 for the first wave, which is there from the start")
		k.require(i == 0 || wave.After > waves[i-1].After, path, "must be later than that of the wave before")
		total += int(wave.Percent)
	}
	k.require(total == 100, "yards.waves", fmt.Sprintf("have percents that come to %d, and must come to 100", total))
}

func (k checker) packNames() []string {
	return names(k.c.Packs, func(p Pack) string { return normalName(p.Name) })
}

func (k checker) packs() {
	var foes []string
	for _, enemy := range k.c.Enemies {
		if !enemy.IsScenery() && enemy.Size <= 1 {
			foes = append(foes, enemy.Name)
		}
	}
	k.unique("packs", ".name", k.packNames())
	for i, pack := range k.c.Packs {
		path := entryPath("packs", i) + ".enemies"
		k.allKnown(path, pack.Enemies, "an enemy that fights and has no size", foes)
		k.require(len(pack.Enemies) <= int(k.c.Yards.MostEnemies), path,
			fmt.Sprintf("has %d, and yards.most_enemies is %d", len(pack.Enemies), k.c.Yards.MostEnemies))
	}
}

// sketches checks the outlines, and then that each piece fits one in each of its districts.
func (k checker) sketches() {
	var districts []string
	for _, f := range k.c.Floors {
		if f.District != "" && !slices.Contains(districts, f.District) {
			districts = append(districts, f.District)
		}
	}
	var plots []Plot
	for i, outline := range k.c.Outlines {
		path := entryPath("outlines", i)
		k.districts(path, outline.Districts, districts)
		plots = append(plots, k.outline(path+".map", outline.Map))
	}
	if k.failed() {
		return
	}
	k.unique("pieces", ".name", names(k.c.Pieces, func(p Piece) string { return normalName(p.Name) }))
	for i, piece := range k.c.Pieces {
		path := entryPath("pieces", i)
		k.districts(path, piece.Districts, districts)
		k.piece(path+".map", piece, plots)
	}
}

// districts spares what is inherited, or is in a run, since it may be for floors that have been replaced.
func (k checker) districts(entry string, districts, known []string) {
	if !k.frozen && k.isOwn(entry) {
		k.allKnown(entry+".districts", districts, "the district of a floor", known)
	}
}

func (k checker) outline(path, text string) Plot {
	sketch, err := k.c.ReadSketch(text)
	if err != nil {
		k.blockFault(path, err)
		return Plot{}
	}
	plot := k.c.NewPlot(sketch)
	k.require(plot.HasRoom(), path, fmt.Sprintf("has no room for its waves: %d enemies must fit on plain floor, "+
		"%d to %d steps from the hero", k.c.Yards.MostEnemies, nearestFoe, farthestFoe))
	k.require(plot.HasWaysRound(), path,
		"has a doorway, a dead end or a part that is cut off: every tile needs two ways in")
	return plot
}

func (k checker) piece(path string, piece Piece, plots []Plot) {
	sketch, err := k.c.ReadSketch(piece.Map)
	if err != nil {
		k.blockFault(path, err)
		return
	}
	poses := sketch.Poses()
	for i, outline := range k.c.Outlines {
		shared := func(district string) bool { return ServesDistrict(outline.Districts, district) }
		if (len(piece.Districts) == 0 || slices.ContainsFunc(piece.Districts, shared)) && fits(poses, plots[i]) {
			return
		}
	}
	k.fault(path, "does not fit any outline of its districts, however it is turned: "+
		"it must lie on plain floor, and leave two ways in to every tile and room for the waves")
}

func fits(poses []Sketch, plot Plot) bool {
	for _, pose := range poses {
		for _, corner := range plot.Corners(pose) {
			if _, fits := plot.With(pose, corner); fits {
				return true
			}
		}
	}
	return false
}

func (k checker) generatedYard(path string, number int, f Floor) {
	k.require(f.Threat > 0, path+".threat", "must be given for a yard with no map")
	k.require(f.Every == 0 && f.Title == "", path+".map", "must be given with every or title")
	k.require(len(f.Packs) == 0, path+".packs", "needs a map: a yard with none draws packs by its threat")
	serves := func(o Outline) bool { return ServesDistrict(o.Districts, f.District) }
	k.require(slices.ContainsFunc(k.c.Outlines, serves), path+".district", "has no outline: add one to [[outlines]]")
	ready := func(p Pack) bool {
		_, first := k.c.Weigh(p)
		return first <= number && !k.c.IsGoneBy(p, number)
	}
	k.require(slices.ContainsFunc(k.c.Packs, ready), path+".threat",
		"needs a pack whose enemies all have this first_floor or an earlier one, and no earlier last_floor")
}

// laterWaves checks the packs that come through an authored yard's hatches.
func (k checker) laterWaves(path string, f Floor, level *dungeon.Map) {
	hatches := 0
	for _, object := range level.Objects {
		if object.Kind == dungeon.KindSpawn {
			hatches++
		}
	}
	later := len(k.c.Yards.Waves) - 1
	k.require(len(f.Packs) <= later || f.Every > 0, path,
		fmt.Sprintf("has %d, and yards.waves has %d after the first", len(f.Packs), later))
	k.atMost(path, len(f.Packs), maxWaves)
	for i, name := range f.Packs {
		k.requireKnown(entryPath(path, i), name, "a pack", k.packNames())
		pack, _ := k.c.PackNamed(name)
		k.require(len(pack.Enemies) <= hatches, entryPath(path, i), fmt.Sprintf(
			"has no room for %q: it needs %d hatches (*), and the map has %d", name, len(pack.Enemies), hatches))
	}
}

// faultOfYard says why a map is no yard or might never be cleared, or nothing if neither is so.
func (c *Campaign) faultOfYard(level *dungeon.Map) string {
	if fault := c.WhyNotAYard(level); fault != "" {
		return fault
	}
	open := c.Walkable(level)
	var field pathfind.Field
	start, _ := level.Start()
	pathfind.New(open, pathfind.Four).Fill(&field, start)
	for _, object := range level.Objects {
		if _, reachable := field.At(object.At); !reachable && (c.isFoe(object) || object.Kind == dungeon.KindSpawn) {
			return "has an enemy or a hatch that cannot be reached, so the yard might never end"
		}
	}
	return ""
}

func (c *Campaign) isFoe(object dungeon.Object) bool {
	enemy, index := c.EnemyNamed(object.Kind)
	return index >= 0 && !enemy.IsScenery()
}

// WhyNotAYard says which rule of a yard a map breaks, or nothing if it keeps them all.
func (c *Campaign) WhyNotAYard(level *dungeon.Map) string {
	const width, height = YardWidth + 2, YardHeight + 2
	if size := level.Terrain.Bounds().Size(); size.X > width || size.Y > height {
		return fmt.Sprintf("is %dx%d, and a yard is at most %dx%d with its walls", size.X, size.Y, width, height)
	}
	for p := range grid.Points(level.Terrain.Bounds()) {
		if tile := level.Terrain.At(p); tile == dungeon.Door || tile == dungeon.Ladder {
			return "has a door or a ladder, and a yard has neither"
		}
	}
	foes := 0
	for _, object := range level.Objects {
		if c.isFoe(object) {
			foes++
		}
		if !c.hasRoomOnMap(level, object) {
			const advice = "its glyph is its top left tile, and the rest must be bare floor"
			return fmt.Sprintf("has no room for the %s: %s", object.Kind, advice)
		}
	}
	if foes == 0 || foes > int(c.Yards.MostEnemies) {
		return fmt.Sprintf("has %d enemies, and a yard starts with from 1 to %d", foes, c.Yards.MostEnemies)
	}
	return ""
}

// hasRoomOnMap is false for a large enemy with anything else on its tiles.
func (c *Campaign) hasRoomOnMap(level *dungeon.Map, object dungeon.Object) bool {
	enemy, _ := c.EnemyNamed(object.Kind)
	if enemy.Size <= 1 {
		return true
	}
	box := spell.Box(object.At, int(enemy.Size))
	for p := range grid.Points(box) {
		if level.Terrain.At(p) != dungeon.Floor {
			return false
		}
	}
	return !slices.ContainsFunc(level.Objects, func(other dungeon.Object) bool {
		kind, _ := c.EnemyNamed(other.Kind)
		return other.At != object.At && box.Overlaps(spell.Box(other.At, max(1, int(kind.Size))))
	})
}

// prizes checks what a floor says of its yard's.
func (k checker) prizes(path string, f Floor) {
	k.require(f.Linings == 0 || len(k.c.Linings) > 0, path+".linings", "needs some [[linings]]")
	k.require(f.Chute == 0 || f.Linings > 0, path+".chute", "needs linings on its floor, since it holds a second prize")
}
