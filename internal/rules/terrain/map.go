// Package terrain holds a floor's tiles, and answers questions of sight and distance
// about them.
package terrain

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
)

// Map is a rectangle of tiles. All that is off it is stone. Copies share their tiles.
type Map struct {
	ids   *grid.Grid[content.TileID]
	table []*content.Tile
}

// NewMap returns a map of stone.
func NewMap(rules *content.Rules, size image.Point) Map {
	return Map{grid.New[content.TileID](size.X, size.Y), rules.Tiles}
}

// Bounds returns the half-open rectangle of its tiles.
func (m Map) Bounds() image.Rectangle { return m.ids.Bounds() }

// At returns the tile at a point.
func (m Map) At(p image.Point) *content.Tile { return m.table[m.ids.At(p)] }

// Set changes a tile, in every copy but a Clone.
func (m Map) Set(p image.Point, tile content.TileID) { m.ids.Set(p, tile) }

// Clone returns a copy that shares no tiles.
func (m Map) Clone() Map { return Map{m.ids.Clone(), m.table} }

// Equal reports whether two maps have the same tiles, of the same campaign.
func (m Map) Equal(other Map) bool {
	if m.Bounds() != other.Bounds() {
		return false
	}
	for p := range grid.Points(m.Bounds()) {
		if m.At(p) != other.At(p) {
			return false
		}
	}
	return true
}

// Mask returns a new mask that is on wherever keep accepts the kind of tile.
func (m Map) Mask(keep func(*content.Tile) bool) *grid.Mask {
	var kept [1 << 8]bool
	for id, tile := range m.table {
		kept[id] = keep(tile)
	}
	return m.ids.Mask(func(id content.TileID) bool { return kept[id] })
}

// Find lists, in reading order, where there is a kind of tile that wanted accepts.
func (m Map) Find(wanted func(*content.Tile) bool) (found []image.Point) {
	var accepted [1 << 8]bool
	some := false
	for id, tile := range m.table {
		accepted[id] = wanted(tile)
		some = some || accepted[id]
	}
	if !some {
		return nil
	}
	for p := range grid.Points(m.Bounds()) {
		if accepted[m.ids.At(p)] {
			found = append(found, p)
		}
	}
	return found
}

// Walkable reports whether a body can stand on a tile.
func (m Map) Walkable(p image.Point) bool { return m.At(p).Walk }

// Nearby returns a tile and the open ones within some steps of it, nearest first.
func Nearby(open func(image.Point) bool, from image.Point, steps int) []image.Point {
	side := 2*steps + 1
	found := make([]bool, side*side)
	place := func(p image.Point) int { return (p.Y-from.Y+steps)*side + p.X - from.X + steps }
	tiles := append(make([]image.Point, 0, 2*steps*(steps+1)+1), from)
	found[place(from)] = true
	start := 0
	for range steps {
		wave := tiles[start:]
		start = len(tiles)
		for _, p := range wave {
			for _, way := range grid.Directions() {
				if next := way.Step(p); !found[place(next)] && open(next) {
					found[place(next)] = true
					tiles = append(tiles, next)
				}
			}
		}
	}
	return tiles
}
