package mapfile

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// maxRoomTiles bounds the work on rooms that overlap.
const maxRoomTiles = 16 * MaxGodotTiles

// rooms keeps each area clear of the solid tiles in and round it, since Godot takes
// a body that only touches an area to have entered it. Collision layers would not do:
// the terrain and a game's bodies are both on the first.
func (s *scene) rooms(m *dungeon.Map) {
	const clearance = 0.5 // pixels
	s.node("Rooms", "Node2D", ".")
	for i, room := range m.Rooms {
		name, at := numbered("Room", i+1), room.Min.Mul(tileset.Side)
		s.node(name, "Area2D", "Rooms", "room")
		s.linef("position = Vector2(%d, %d)", at.X, at.Y)
		for j, part := range passableParts(m, room) {
			pixels := image.Rectangle{part.Min.Mul(tileset.Side), part.Max.Mul(tileset.Side)}
			s.node(numbered("Shape", j+1), "CollisionPolygon2D", "Rooms/"+name)
			s.line("polygon = " + s.outline(pixels.Sub(at), clearance))
		}
	}
}

// passableParts divides the passable tiles of an area into rectangles.
func passableParts(m *dungeon.Map, area image.Rectangle) (parts []image.Rectangle) {
	// A run of tiles joins the part that would end with it, if it grew by a row.
	growing := map[image.Rectangle]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			first := x
			for x < area.Max.X && m.Passable(m.Terrain.At(image.Pt(x, y))) {
				x++
			}
			if x == first {
				continue
			}
			run := image.Rect(first, y, x, y+1)
			index, joins := growing[run]
			if !joins {
				index, parts = len(parts), append(parts, run)
			}
			parts[index].Max.Y = run.Max.Y
			delete(growing, run)
			growing[run.Add(image.Pt(0, 1))] = index
		}
	}
	return parts
}
