package campaign

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/pathfind"
)

const (
	walker       = "walker"
	maxFloorSide = 200
	maxFloors    = 99
	// A run makes all its floors at the start, so their sum is limited too.
	maxTotalTiles = 150_000
	// safeSteps is how far from the start of a cave its enemies are kept.
	safeSteps = 9
)

// Site is a generated map, before anything is put on it.
type Site struct {
	*dungeon.Map
	// ForItems are the free tiles of rooms, and ForEnemies those of them that are
	// not in the first room or near the start of a cave.
	ForItems, ForEnemies []image.Point
	// Spawns are where a cave's enemies gather, if the floor asks for any.
	Spawns []image.Point
}

// Dig generates a floor's terrain from a seed. Packs are kept out of sight of
// the start, which leaves the hero a moment's peace on arriving.
func (c *Campaign) Dig(f Floor, seed uint64) (Site, error) {
	site, err := f.dig(seed)
	if err == nil && c.Rules.PackSize > 0 {
		var sight fov.View
		start, _ := site.Start()
		sight.Compute(site.Terrain.Mask(dungeon.Tile.Clear), start, c.SightRadius())
		site.ForEnemies = slices.DeleteFunc(site.ForEnemies, sight.Visible)
	}
	return site, err
}

// SightRadius is how far an unimpaired body sees.
func (c *Campaign) SightRadius() int { return cmp.Or(int(c.Hero.Sight), math.MaxInt) }

func (f Floor) dig(seed uint64) (Site, error) {
	if f.Generator == walker {
		return f.digCave(seed)
	}
	level, err := dungeon.Rooms(dungeon.RoomsOptions{
		Width: int(f.Width), Height: int(f.Height), Seed: seed,
		Rooms: int(f.Rooms), MinRoomSide: int(f.RoomMin), MaxRoomSide: int(f.RoomMax),
	})
	if err != nil {
		return Site{}, err
	}
	return Site{Map: level, ForItems: freeTiles(level, level.Rooms...), ForEnemies: freeTiles(level, level.Rooms[1:]...)}, nil
}

// digCave keeps, of several caves, the one nearest to the wanted size and route.
func (f Floor) digCave(seed uint64) (best Site, err error) {
	const tries = 8
	off := func(got int, wanted int32) int { return min(1, int(wanted)) * max(got-int(wanted), int(wanted)-got) }
	least := math.MaxInt
	for try := uint64(0); try < tries && least > 0; try++ {
		level, err := dungeon.Walker(dungeon.WalkerOptions{
			Width: int(f.Width), Height: int(f.Height), Seed: seed + try,
			Rooms: int(f.Rooms), SmallRoom: int(f.RoomMin), LargeRoom: int(f.RoomMax),
			MinWalk: int(f.WalkMin), MaxWalk: int(f.WalkMax), WalkWidth: int(f.WalkWidth), SpawnPercent: cmp.Or(int(f.SpawnPercent), -1),
		})
		if err != nil {
			return Site{}, err
		}
		site, route := startFarFromExit(level)
		if miss := off(len(site.ForItems), f.OpenTiles) + off(route, f.Route); miss < least {
			best, least = site, miss
		}
	}
	return best, nil
}

// startFarFromExit moves a cave's start from the middle to the end farthest from
// the ladder, and returns the steps between the two.
func startFarFromExit(level *dungeon.Map) (site Site, route int) {
	var field pathfind.Field
	steps := func(p image.Point) int { steps, _ := field.At(p); return steps }
	finder := pathfind.New(level.Terrain.Mask(dungeon.Tile.Clear), pathfind.Four)
	exit, _ := level.Exit()
	finder.Fill(&field, exit)
	start := slices.MaxFunc(freeTiles(level, level.Terrain.Bounds()), func(a, b image.Point) int { return cmp.Compare(steps(a), steps(b)) })
	finder.Fill(&field, start)
	for _, object := range level.Objects {
		if object.Kind == dungeon.KindSpawn && steps(object.At) >= safeSteps {
			site.Spawns = append(site.Spawns, object.At)
		}
	}
	level.Objects = []dungeon.Object{{Kind: dungeon.KindStart, At: start}}
	site.Map, site.ForItems = level, freeTiles(level, level.Terrain.Bounds())
	site.ForEnemies = slices.DeleteFunc(slices.Clone(site.ForItems), func(p image.Point) bool { return steps(p) < safeSteps })
	return site, steps(exit)
}

// freeTiles lists the floor of some areas, less the start.
func freeTiles(level *dungeon.Map, areas ...image.Rectangle) (tiles []image.Point) {
	for _, area := range areas {
		tiles = slices.AppendSeq(tiles, grid.Points(area))
	}
	start, _ := level.Start()
	return slices.DeleteFunc(tiles, func(p image.Point) bool { return p == start || level.Terrain.At(p) != dungeon.Floor })
}

// ReadMap reads the map of an authored floor.
func (c *Campaign) ReadMap(f Floor) (*dungeon.Map, error) {
	return mapfile.ReadText(strings.NewReader(f.Map), mapfile.TextOptions{Legend: c.Legend(), MaxSide: maxFloorSide})
}

// Roster returns the enemies, or else the traps, that may be drawn at random on a
// floor, and those that first appear there, as they are sure to.
func (c *Campaign) Roster(number int, traps bool) (pool, newcomers []Enemy) {
	for _, enemy := range c.Enemies {
		if (enemy.Brain == Trap) != traps {
			continue
		}
		if enemy.Weight > 0 && int(enemy.FirstFloor) <= number {
			pool = append(pool, enemy)
		}
		if int(enemy.FirstFloor) == number {
			newcomers = append(newcomers, enemy)
		}
	}
	return pool, newcomers
}

// HidesCans reports whether the hero could come by a can that it has not tried.
func (c *Campaign) HidesCans() bool {
	return slices.ContainsFunc(c.FoundCans(), func(index int) bool {
		can := c.Spells[index]
		return can.Glyph != "" || slices.Contains(c.Rules.ChuteCans, can.Name) || slices.ContainsFunc(c.Floors, func(f Floor) bool { return f.Cans > 0 }) ||
			slices.ContainsFunc(c.Enemies, func(e Enemy) bool { return e.Can == can.Name })
	})
}

// FoundCans returns the indexes of the cans that the hero does not start with.
func (c *Campaign) FoundCans() []int {
	return slices.DeleteFunc(c.Cans(), func(index int) bool { return slices.Contains(c.Hero.Cans, c.Spells[index].Name) })
}

func (k checker) floors() {
	k.require(len(k.c.Floors) <= maxFloors, "floors", fmt.Sprintf("has more than %d entries", maxFloors))
	for i, tiles := 0, 0; i < len(k.c.Floors) && i < maxFloors; i++ {
		path, f := entryPath("floors", i), k.c.Floors[i]
		if tiles += int(f.Width*f.Height) + len(f.Map); tiles > maxTotalTiles {
			k.fault(path, fmt.Sprintf("come to more than %d tiles in all", maxTotalTiles))
			return
		}
		if k.art != nil {
			k.requireKnown(path+".look", f.Look, "a look", k.art.Looks)
		}
		if f.Map != "" {
			k.authoredFloor(path, f)
		} else {
			k.generatedFloor(path, i+1, f)
		}
	}
}

func (k checker) authoredFloor(path string, f Floor) {
	k.require(f == Floor{Name: f.Name, Look: f.Look, Map: f.Map, Music: f.Music, ClockMusic: f.ClockMusic},
		path+".map", "is the whole floor, so only name, look and music may go with it")
	level, err := k.c.ReadMap(f)
	if err != nil {
		k.blockFault(path+".map", err)
		return
	}
	fault := k.c.FaultOfMap(level)
	k.require(fault == "", path+".map", fault)
	k.require(len(level.Objects) <= 1000, path+".map", "has more than 1000 enemies and items")
}

// FaultOfMap says why a map could never be left, or nothing if it could.
func (c *Campaign) FaultOfMap(level *dungeon.Map) string {
	open, hindrance := level.Terrain.Mask(dungeon.Tile.Passable), ""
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
	k.require(f.Chute == 0 || len(k.c.Rules.ChuteCans) > 0, path+".chute", "needs rules.chute_cans")
	pool, newcomers := k.c.Roster(number, false)
	k.require(len(pool) > 0 || int(f.Enemies) <= len(newcomers), path+".enemies", "needs an enemy with a weight, whose first_floor is this one or earlier")
	k.require(int(f.Enemies) >= len(newcomers), path+".enemies", fmt.Sprintf("is fewer than the %d whose first_floor this is", len(newcomers)))
	traps, newTraps := k.c.Roster(number, true)
	k.require(len(traps) > 0 || int(f.Traps) <= len(newTraps), path+".traps", "needs a trap with a weight, whose first_floor is this one or earlier")
	k.require(f.Items == 0 || slices.ContainsFunc(k.c.Items, func(i Item) bool { return i.Weight > 0 }), path+".items", "needs an item with a weight")
	k.require(f.Cans == 0 || len(k.c.FoundCans()) > 0, path+".cans", "needs a can that the hero does not start with")
	if k.failed() {
		return
	}
	// Rooms vary, and a run digs again if they are too small, so a typical one counts.
	var forEnemies, forItems []int
	for seed := range uint64(5) {
		site, err := k.c.Dig(f, seed<<8)
		if err != nil {
			k.fault(path+".width", "and height do not fit its rooms: "+err.Error())
			return
		}
		forEnemies, forItems = append(forEnemies, len(site.ForEnemies)), append(forItems, len(site.ForItems))
	}
	median := func(counts []int) int { slices.Sort(counts); return counts[len(counts)/2] }
	k.require(int(f.Enemies+f.Traps) <= median(forEnemies), path+".enemies",
		fmt.Sprintf("is %d, and the floor is too small: it has room for about %d, traps included", f.Enemies, median(forEnemies)))
	k.require(int(f.Items+f.Cans) <= median(forItems), path+".items",
		fmt.Sprintf("is %d, and the floor is too small: it has room for about %d, cans included", f.Items, median(forItems)))
}
