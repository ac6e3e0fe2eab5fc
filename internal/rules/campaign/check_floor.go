package campaign

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

func (k checker) floors() {
	k.atMost("floors", len(k.c.Floors), maxFloors)
	for i, tiles := 0, 0; i < len(k.c.Floors) && i < maxFloors; i++ {
		path, f := entryPath("floors", i), k.c.Floors[i]
		tiles += int(f.Width*f.Height) + len(f.Map)
		if tiles > maxTotalTiles {
			k.fault(path, fmt.Sprintf("come to more than %d tiles in all", maxTotalTiles))
			return
		}
		if k.art != nil {
			k.requireKnown(path+".look", f.Look, "a look", k.art.Looks)
		}
		if k.c.HasYards() {
			k.prizes(path, f)
		}
		switch {
		case f.Map != "":
			k.authoredFloor(path, i+1, f)
		case k.c.HasYards():
			k.generatedYard(path, i+1, f)
		default:
			k.generatedFloor(path, i+1, f)
		}
	}
}

func (k checker) authoredFloor(path string, number int, f Floor) {
	allowed := Floor{Name: f.Name, Look: f.Look, Map: f.Map, File: f.File, Music: f.Music, ClockMusic: f.ClockMusic, Packs: f.Packs}
	keys := "name, look, music, enemies, pack_size, traps, items, tiles and cans"
	if k.c.HasYards() {
		keys = "name, title, look, music, packs, every, linings and chute"
		allowed.Title, allowed.Every, allowed.Linings, allowed.Chute = f.Title, f.Every, f.Linings, f.Chute
	} else {
		allowed.Enemies, allowed.PackSize, allowed.Traps = f.Enemies, f.PackSize, f.Traps
		allowed.Items, allowed.Tiles, allowed.Cans = f.Items, f.Tiles, f.Cans
	}
	requireOfMap := func(ok bool, message string) {
		if f.File == "" {
			k.require(ok, path+".map", message)
		} else {
			k.require(ok, path+".file", fmt.Sprintf("is %q, which %s", f.File, message))
		}
	}
	requireOfMap(reflect.DeepEqual(f, allowed), "is the whole floor, so only "+keys+" may go with it")
	level, err := k.c.ReadMap(f)
	if name := strings.TrimSpace(f.Map); err != nil && mapName.MatchString(name) {
		k.fault(path+".map", fmt.Sprintf("is %q, which is read as a row of tiles: for a map in a file, write file = %[1]q", name))
		return
	} else if err != nil {
		k.blockFault(path+".map", err)
		return
	}
	fault := k.c.FaultOfMap(level)
	requireOfMap(fault == "", fault)
	if k.c.HasYards() {
		k.laterWaves(path+".packs", f, level)
	} else if k.stock(path, number, f); f.IsStocked() {
		site := k.c.SiteOn(level, f)
		k.room(path, f, len(site.ForEnemies), len(site.ForItems))
	}
	things := slices.DeleteFunc(level.Objects, func(o dungeon.Object) bool {
		_, tile := k.c.TileNamed(o.Kind)
		return tile >= 0
	})
	requireOfMap(len(things) <= 1000, "has more than 1000 enemies and items")
}

var mapName = regexp.MustCompile(`(?i)^[^\n]{1,120}\.(tmx|tmj|json|txt)$`)

// Walkable is on for a map's passable terrain, less the campaign's tiles that cannot be walked on.
func (c *Campaign) Walkable(level *dungeon.Map) *grid.Mask {
	open := level.Terrain.Mask(dungeon.Tile.Passable)
	for _, object := range level.Objects {
		if tile, index := c.TileNamed(object.Kind); index >= 0 && !tile.Walk {
			open.Set(object.At, false)
		}
	}
	return open
}

// FaultOfMap says why a map could never be left, or nothing if it could.
func (c *Campaign) FaultOfMap(level *dungeon.Map) string {
	if c.HasYards() {
		return c.faultOfYard(level)
	}
	open, hindrance := c.Walkable(level), ""
	for _, object := range level.Objects {
		if enemy, _ := c.EnemyNamed(object.Kind); c.Relic() >= 0 && enemy.HP > 0 && !enemy.Boss {
			open.Set(object.At, false)
			hindrance = ", past enemies that lie still"
		}
	}
	var field pathfind.Field
	start, _ := level.Start()
	pathfind.New(open, pathfind.Four).Fill(&field, start)
	for _, object := range level.Objects {
		enemy, _ := c.EnemyNamed(object.Kind)
		if _, reachable := field.At(object.At); enemy.Boss && !reachable {
			return "has a boss that cannot be reached, so its ladder would never open"
		}
	}
	for p := range grid.Points(level.Terrain.Bounds()) {
		if _, reachable := field.At(p); reachable && level.Terrain.At(p) == dungeon.Ladder {
			return ""
		}
	}
	return "needs a ladder (>) that can be reached from the start" + hindrance
}

func (k checker) generatedFloor(path string, number int, f Floor) {
	k.requireKnown(path+".generator", cmp.Or(f.Generator, "rooms"), "a generator", []string{"rooms", walker})
	k.require(f.Width > 0 && f.Height > 0, path+".width", "and height must be given for a floor with no map")
	k.require(f.RoomMax == 0 || f.RoomMin <= f.RoomMax, path+".room_min", "is more than room_max")
	k.require(f.WalkMax == 0 || f.WalkMin <= f.WalkMax, path+".walk_min", "is more than walk_max")
	k.require(f.Generator == walker || f.Route+f.WalkMin+f.WalkMax+f.WalkWidth+f.SpawnPercent == 0,
		path+".generator", "must be walker for a floor with route, walk_min, walk_max, walk_width or spawn_percent")
	if cmp.Or(f.Generator, "rooms") == "rooms" {
		k.roomSides(path, f)
	}
	k.require(f.Chute == 0 || len(k.c.Rules.ChuteCans) > 0, path+".chute", "needs rules.chute_cans")
	k.stock(path, number, f)
	_, newcomers := k.c.Roster(number, false)
	k.require(int(f.Enemies) >= len(newcomers),
		path+".enemies", fmt.Sprintf("is fewer than the %d whose first_floor this is", len(newcomers)))
	if k.failed() {
		return
	}
	// Rooms vary, and a run digs again if they are too small, so a typical one counts.
	var forEnemies, forItems []int
	for seed := range uint64(5) {
		site, err := k.c.Dig(f, seed<<8)
		if err != nil {
			k.fault(path, "cannot be generated: "+err.Error())
			return
		}
		forEnemies, forItems = append(forEnemies, len(site.ForEnemies)), append(forItems, len(site.ForItems))
	}
	median := func(counts []int) int { slices.Sort(counts); return counts[len(counts)/2] }
	k.room(path, f, median(forEnemies), median(forItems))
}

// roomSides asks what [dungeon.RoomsOptions] does, in the file's own keys. A cave's rooms have
// no walls, so the keys' ranges are wider.
func (k checker) roomSides(path string, f Floor) {
	const leastSide, margins = 4, 4
	const tooSmall = "is %d, and must be at least %d unless generator is walker: it counts the room's walls"
	k.require(f.RoomMin == 0 || f.RoomMin >= leastSide, path+".room_min", fmt.Sprintf(tooSmall, f.RoomMin, leastSide))
	k.require(f.RoomMax == 0 || f.RoomMax >= leastSide, path+".room_max", fmt.Sprintf(tooSmall, f.RoomMax, leastSide))
	const tooLarge = "is %d, which needs a width and a height of at least %d, and the floor is %d by %d"
	side := min(f.Width, f.Height)
	k.require(side == 0 || f.RoomMin+margins <= side, path+".room_min",
		fmt.Sprintf(tooLarge, f.RoomMin, f.RoomMin+margins, f.Width, f.Height))
}

// stock checks that there is something to draw for each count of a floor's.
func (k checker) stock(path string, number int, f Floor) {
	k.require(f.PackSize == 0 || k.c.Rules.PackSize > 0, path+".pack_size", "needs rules.pack_size")
	pool, newcomers := k.c.Roster(number, false)
	k.require(len(pool) > 0 || int(f.Enemies) <= len(newcomers),
		path+".enemies", "needs an enemy with a weight, whose first_floor is this one or earlier, and with no earlier last_floor")
	traps, newTraps := k.c.Roster(number, true)
	k.require(len(traps) > 0 || int(f.Traps) <= len(newTraps),
		path+".traps", "needs a trap with a weight, whose first_floor is this one or earlier, and with no earlier last_floor")
	k.require(f.Items == 0 || slices.ContainsFunc(k.c.Items, func(i Item) bool { return i.Weight > 0 }),
		path+".items", "needs an item with a weight")
	k.require(f.Tiles == 0 || slices.ContainsFunc(k.c.Tiles, func(t Tile) bool { return t.Weight > 0 }),
		path+".tiles", "needs a tile with a weight")
	k.require(f.Cans == 0 || len(k.c.FoundCans()) > 0, path+".cans", "needs a can that the hero does not start with")
}

func (k checker) room(path string, f Floor, forEnemies, forItems int) {
	const tooSmall = "is %d, and the floor is too small: it has room for about %d, %s included"
	k.require(int(f.Enemies+f.Traps) <= forEnemies, path+".enemies",
		fmt.Sprintf(tooSmall, f.Enemies, forEnemies, "traps"))
	k.require(int(f.Items+f.Cans) <= forItems, path+".items",
		fmt.Sprintf(tooSmall, f.Items, forItems, "cans"))
}
