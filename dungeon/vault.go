package dungeon

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/binday-game/binday/grid"
)

// adopt returns a copy of a vault whose tiles are numbered as in m, and declares
// the kinds that it uses.
func (m *Map) adopt(vault *Map) (*Map, error) {
	adopted := &Map{Terrain: vault.Terrain.Clone(), Objects: vault.Objects}
	tiles := newCanvas(adopted.Terrain).tiles
	var renumbered [256]Tile
	for i, tile := range tiles {
		if tile < FirstOwnTile {
			continue
		}
		if renumbered[tile] == Stone {
			ours, err := m.Declare(*vault.kindOf(tile))
			if err != nil {
				return nil, err
			}
			renumbered[tile] = ours
		}
		tiles[i] = renumbered[tile]
	}
	for _, object := range vault.Objects {
		if !object.At.In(vault.Terrain.Bounds()) {
			return nil, fmt.Errorf("its %.40q at %v is outside it", object.Kind, object.At)
		}
	}
	return adopted, nil
}

// turned returns a copy that is mirrored from left to right, if asked, and then
// given some quarter turns clockwise.
func (m *Map) turned(turns int, mirror bool) *Map {
	size := m.Terrain.Bounds().Size()
	move := func(p image.Point) image.Point {
		if mirror {
			p.X = size.X - 1 - p.X
		}
		opposite := size.Sub(p).Sub(image.Pt(1, 1))
		return [4]image.Point{p, {opposite.Y, p.X}, opposite, {p.Y, opposite.X}}[turns]
	}
	result := &Map{Terrain: grid.New[Tile](size.X, size.Y), Objects: slices.Clone(m.Objects)}
	if turns%2 == 1 {
		result.Terrain = grid.New[Tile](size.Y, size.X)
	}
	for p := range grid.Points(m.Terrain.Bounds()) {
		result.Terrain.Set(move(p), m.Terrain.At(p))
	}
	for i := range result.Objects {
		object := &result.Objects[i]
		object.At, object.Properties = move(object.At), maps.Clone(object.Properties)
	}
	return result
}
