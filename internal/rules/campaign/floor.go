package campaign

import (
	"cmp"
	"image"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/anymap"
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

// Site is a map, before chance puts anything on it.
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
		site.ForEnemies = c.outOfSight(site.Map, site.ForEnemies)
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
	site := Site{Map: level, ForItems: freeTiles(level, level.Rooms...)}
	site.ForEnemies = freeTiles(level, level.Rooms[1:]...)
	return site, nil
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
			MinWalk: int(f.WalkMin), MaxWalk: int(f.WalkMax), WalkWidth: int(f.WalkWidth),
			SpawnPercent: cmp.Or(int(f.SpawnPercent), -1),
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
	nearer := func(a, b image.Point) int { return cmp.Compare(steps(a), steps(b)) }
	start := slices.MaxFunc(freeTiles(level, level.Terrain.Bounds()), nearer)
	finder.Fill(&field, start)
	for _, object := range level.Objects {
		if object.Kind == dungeon.KindSpawn && steps(object.At) >= safeSteps {
			site.Spawns = append(site.Spawns, object.At)
		}
	}
	level.Objects = []dungeon.Object{{Kind: dungeon.KindStart, At: start}}
	site.Map, site.ForItems = level, freeTiles(level, level.Terrain.Bounds())
	nearStart := func(p image.Point) bool { return steps(p) < safeSteps }
	site.ForEnemies = slices.DeleteFunc(slices.Clone(site.ForItems), nearStart)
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
	return ReadTextMap(strings.NewReader(f.Map), mapfile.TextOptions{Legend: c.Legend(), MaxSide: maxFloorSide})
}

// ReadTextMap reads a text map, and refuses one whose terrain the game cannot play.
func ReadTextMap(r io.Reader, options mapfile.TextOptions) (*dungeon.Map, error) {
	level, err := mapfile.ReadText(r, options)
	if err != nil {
		return nil, err
	}
	if err := anymap.CheckTileKinds(level); err != nil {
		return nil, err
	}
	return level, nil
}

// Roster returns the enemies, or else the traps, that may be drawn at random on a
// floor, and those that first appear there, as they are sure to. Props count as traps.
func (c *Campaign) Roster(number int, traps bool) (pool, newcomers []Enemy) {
	for _, enemy := range c.Enemies {
		if enemy.IsScenery() != traps || enemy.IsGoneBy(number) {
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
