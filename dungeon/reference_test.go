package dungeon_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

var (
	swamp  = dungeon.TileKind{Name: "swamp", Glyph: '~', Passable: true, Transparent: true, Cost: 3}
	water  = dungeon.TileKind{Name: "water", Glyph: '=', Transparent: true}
	portal = dungeon.TileKind{Name: "portcullis", Glyph: '|', Look: dungeon.LookDoor}

	objectKinds = map[rune]string{'@': dungeon.KindStart, '$': "gold", 'L': dungeon.KindLock, 'k': dungeon.KindKey}
)

// drawn makes a map of rows of equal length, in the glyphs above.
func drawn(rows ...string) *dungeon.Map {
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](len(rows[0]), len(rows))}
	for p := range grid.Points(m.Terrain.Bounds()) {
		glyph := rune(rows[p.Y][p.X])
		if kind, isObject := objectKinds[glyph]; isObject {
			m.Objects, glyph = append(m.Objects, dungeon.Object{Kind: kind, At: p}), '.'
		}
		tile := dungeon.Tile(strings.IndexRune(" #.+>", glyph))
		for _, kind := range []dungeon.TileKind{swamp, water, portal} {
			if kind.Glyph == glyph {
				tile, _ = m.Declare(kind)
			}
		}
		m.Terrain.Set(p, tile)
	}
	return m
}

// rowsOf is the inverse of drawn.
func rowsOf(m *dungeon.Map) []string {
	rows := make([][]byte, m.Terrain.Bounds().Dy())
	for p := range grid.Points(m.Terrain.Bounds()) {
		kind, _ := m.TileKind(m.Terrain.At(p))
		rows[p.Y] = append(rows[p.Y], byte(kind.Glyph))
	}
	for glyph, kind := range objectKinds {
		for _, object := range objectsOf(m, kind) {
			rows[object.At.Y][object.At.X] = byte(glyph)
		}
	}
	var text []string
	for _, row := range rows {
		text = append(text, string(row))
	}
	return text
}

func picture(m *dungeon.Map) string { return "\n" + strings.Join(rowsOf(m), "\n") + "\n" }

func clone(m *dungeon.Map) *dungeon.Map {
	objects := slices.Clone(m.Objects)
	for i := range objects {
		objects[i].Properties = maps.Clone(objects[i].Properties)
	}
	return &dungeon.Map{Terrain: m.Terrain.Clone(), Objects: objects, Rooms: slices.Clone(m.Rooms), TileKinds: slices.Clone(m.TileKinds)}
}

func objectsOf(m *dungeon.Map, kind string) []dungeon.Object {
	return slices.DeleteFunc(slices.Clone(m.Objects), func(o dungeon.Object) bool { return o.Kind != kind })
}

// openTiles are those that could be entered with every door and lock open.
func openTiles(m *dungeon.Map) *grid.Mask {
	return m.Terrain.Mask(func(tile dungeon.Tile) bool {
		kind, _ := m.TileKind(tile)
		return kind.Passable || kind.Look == dungeon.LookDoor
	})
}

// walkableTiles are those that can be crossed with no key, and without taking a ladder.
func walkableTiles(m *dungeon.Map) *grid.Mask {
	mask := m.Terrain.Mask(func(tile dungeon.Tile) bool { return m.Passable(tile) && tile != dungeon.Ladder })
	for _, lock := range objectsOf(m, dungeon.KindLock) {
		mask.Set(lock.At, false)
	}
	return mask
}

func tilesOf(m *dungeon.Map, tile dungeon.Tile) (found []image.Point) {
	for p := range grid.Points(m.Terrain.Bounds()) {
		if m.Terrain.At(p) == tile {
			found = append(found, p)
		}
	}
	return found
}

var (
	fourWays  = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	eightWays = slices.Concat(fourWays, []image.Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
)

// walk returns one more than the steps to each tile, or 0. It steps onto a closed
// tile, and goes no further from it.
func walk(through *grid.Mask, ways []image.Point, from image.Point) *grid.Grid[int] {
	depth := grid.New[int](through.Bounds().Dx(), through.Bounds().Dy())
	depth.Set(from, 1)
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, way := range ways {
			next := queue[0].Add(way)
			if !next.In(depth.Bounds()) || depth.At(next) != 0 {
				continue
			}
			depth.Set(next, depth.At(queue[0])+1)
			if through.At(next) {
				queue = append(queue, next)
			}
		}
	}
	return depth
}

// regions numbers the connected parts of a mask from 1.
func regions(mask *grid.Mask) (number *grid.Grid[int], count int) {
	number = grid.New[int](mask.Bounds().Dx(), mask.Bounds().Dy())
	for first := range grid.Points(mask.Bounds()) {
		if !mask.At(first) || number.At(first) != 0 {
			continue
		}
		count++
		number.Set(first, count)
		for queue := []image.Point{first}; len(queue) > 0; queue = queue[1:] {
			for _, way := range fourWays {
				if next := queue[0].Add(way); mask.At(next) && number.At(next) == 0 {
					number.Set(next, count)
					queue = append(queue, next)
				}
			}
		}
	}
	return number, count
}

// stepsToExit is the walk to the nearest ladder with every door open, or -1.
func stepsToExit(m *dungeon.Map) int {
	start, _ := m.Start()
	depth, nearest := walk(openTiles(m), fourWays, start), -1
	for _, ladder := range tilesOf(m, dungeon.Ladder) {
		if steps := depth.At(ladder) - 1; steps >= 0 && (nearest < 0 || steps < nearest) {
			nearest = steps
		}
	}
	return nearest
}

// solve plays a map with some locks. With each key in hand a careful walker must
// reach the next, and nobody may reach more, even by cutting corners and opening
// all of the game's own doors.
func solve(m *dungeon.Map, locks int) error {
	start, _ := m.Start()
	careful, cheat := walkableTiles(m), openTiles(m)
	for _, lock := range objectsOf(m, dungeon.KindLock) {
		cheat.Set(lock.At, false)
	}
	keys := objectsOf(m, dungeon.KindKey)
	if len(keys) != locks {
		return fmt.Errorf("%d keys for %d locks", len(keys), locks)
	}
	for i, key := range keys {
		number := fmt.Sprint(i + 1)
		if key.Properties["key"] != number || !careful.At(key.At) || walk(careful, fourWays, start).At(key.At) == 0 {
			return fmt.Errorf("key %s cannot be fetched", number)
		}
		barred := tilesOf(m, dungeon.Ladder)
		for _, later := range keys[i+1:] {
			barred = append(barred, later.At)
		}
		reach := walk(cheat, eightWays, start)
		if slices.ContainsFunc(barred, func(p image.Point) bool { return reach.At(p) > 0 }) {
			return fmt.Errorf("key %s is not needed", number)
		}
		for _, lock := range objectsOf(m, dungeon.KindLock) {
			if lock.Properties["key"] == number {
				careful.Set(lock.At, true)
				cheat.Set(lock.At, true)
			}
		}
	}
	reach := walk(careful, fourWays, start)
	if !slices.ContainsFunc(tilesOf(m, dungeon.Ladder), func(p image.Point) bool { return reach.At(p) > 0 }) {
		return errors.New("all the keys do not lead to a ladder")
	}
	return nil
}
