package campaign

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/pathfind"
)

// elbowRoom is the fewest steps from the start of an authored floor to an enemy that chance puts there.
const elbowRoom = 3

// IsStocked reports whether chance puts anything on it.
func (f Floor) IsStocked() bool { return f.Enemies+f.Traps+f.Items+f.Cans+f.Tiles > 0 }

// SiteOn returns where chance may add to an authored floor: on bare floor that the hero can reach.
// Enemies gather at its spawn points. With none, they keep out of sight of the start if they all fit there.
func (c *Campaign) SiteOn(level *dungeon.Map, f Floor) Site {
	open, bare := c.Walkable(level), level.Terrain.Mask(dungeon.Tile.Clear)
	var field pathfind.Field
	start, _ := level.Start()
	pathfind.New(open, pathfind.Four).Fill(&field, start)
	site := Site{Map: level}
	for _, object := range level.Objects {
		if object.Kind != dungeon.KindSpawn {
			bare.Set(object.At, false)
		} else if _, reachable := field.At(object.At); reachable {
			site.Spawns = append(site.Spawns, object.At)
		}
	}
	for _, p := range freeTiles(level, level.Terrain.Bounds()) {
		steps, reachable := field.At(p)
		if !reachable || !bare.At(p) {
			continue
		}
		site.ForItems = append(site.ForItems, p)
		if steps >= elbowRoom {
			site.ForEnemies = append(site.ForEnemies, p)
		}
	}
	if hidden := c.outOfSight(level, site.ForEnemies); len(site.Spawns) == 0 && len(hidden) >= int(f.Enemies+f.Traps) {
		site.ForEnemies = hidden
	}
	return site
}

// outOfSight returns those of some tiles that the hero does not see from the start.
func (c *Campaign) outOfSight(level *dungeon.Map, tiles []image.Point) []image.Point {
	var sight fov.View
	start, _ := level.Start()
	sight.Compute(level.Terrain.Mask(dungeon.Tile.Clear), start, c.SightRadius())
	return slices.DeleteFunc(slices.Clone(tiles), sight.Visible)
}
