package mapfile

import (
	"image"
	"io"
	"strconv"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// WriteGodot3 writes a .tscn scene for Godot 3, of at most [MaxGodotTiles].
//
// The root is a Navigation2D. Terrain is a TileMap in which passable tiles can be
// navigated, the others collide, and those that are not transparent cast shadows.
// Rooms holds an Area2D over the passable tiles of each room. Doors and Objects hold
// a Position2D in the middle of each one's tile, in a group named after its kind and
// with the metadata "kind" and "properties". Each ladder is an object of the kind "exit".
func WriteGodot3(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	return dialect{
		root: "Navigation2D", marker: "Position2D", polygon: "PoolVector2Array",
		resources: godot3Resources, terrain: godot3Terrain,
		metadata: func(s *scene, values map[string]string) { s.line("__meta__ = " + dictionary(values)) },
	}.write(w, m, options)
}

func godot3Resources(s *scene, m *dungeon.Map, tilesetPath string) {
	texture := "ExtResource(1)"
	if tilesetPath != "" {
		s.line("[gd_scene load_steps=21 format=2]\n")
		s.linef(`[ext_resource path=%s type="Texture" id=1]`, quote(tilesetPath))
	} else {
		texture = "SubResource(4)"
		s.line("[gd_scene load_steps=22 format=2]\n")
		s.line(`[sub_resource type="Image" id=3]`)
		s.imageData(tileset.Sheet(m), func(data []byte) string { return pool("PoolByteArray", data) })
		s.line("\n" + `[sub_resource type="ImageTexture" id=4]`)
		s.line("flags = 0") // no filter, which would blur tiles into each other
		s.line("image = SubResource(3)")
		s.linef("size = Vector2(%d, %d)", tileset.Size(m).X, tileset.Size(m).Y)
	}
	square := s.outline(image.Rect(0, 0, tileset.Side, tileset.Side), 0)
	s.line("\n" + `[sub_resource type="ConvexPolygonShape2D" id=1]`)
	s.line("points = " + square)
	s.line("\n" + `[sub_resource type="NavigationPolygon" id=5]`)
	s.line("vertices = " + square)
	// Godot 3.2 finds no point on a square's diagonal, which is where the markers are.
	s.line("polygons = [PoolIntArray(0, 1, 2), PoolIntArray(0, 2, 3)]")
	s.linef("outlines = [%s]", square)
	s.occluders(image.Point{}, godot3Occluder)
	s.line("\n" + `[sub_resource type="TileSet" id=2]`)
	for id, kind := range tileset.Terrains(m) {
		s.linef(`%d/name = "%s %[1]d"`, id, kind.Name)
		s.linef("%d/texture = %s", id, texture)
		s.linef("%d/region = Rect2(%d, %d, %[4]d, %[4]d)", id, id.Bounds().Min.X, id.Bounds().Min.Y, tileset.Side)
		if kind.Passable {
			s.linef("%d/navigation = SubResource(5)", id)
		} else {
			s.linef(`%d/shapes = [{"shape": SubResource(1)}]`, id)
		}
		if !kind.Transparent {
			s.linef("%d/occluder = SubResource(%s)", id, godot3Occluder(id.Exposed()))
		}
	}
}

// godot3Occluder numbers the occluders after the other resources.
func godot3Occluder(exposed tileset.Sides) string { return strconv.Itoa(6 + int(exposed)) }

// godot3Terrain writes three numbers a cell: y and x in 16 bits each, the tile, and
// a place within an autotile.
func godot3Terrain(s *scene, m *dungeon.Map) {
	var cells []int32
	for p := range grid.Points(m.Terrain.Bounds()) {
		cells = append(cells, int32(p.Y<<16|p.X), int32(tileset.At(m, p)), 0)
	}
	s.node("Terrain", "TileMap", ".")
	s.line("tile_set = SubResource(2)")
	s.linef("cell_size = Vector2(%[1]d, %[1]d)", tileset.Side)
	s.line("bake_navigation = true") // for 3.5 and later
	s.line("format = 1")             // must come before the cells, or they are read as pairs
	s.line("tile_data = " + pool("PoolIntArray", cells))
}

func pool[T byte | int32](name string, numbers []T) string {
	text := []byte(name + "(")
	for _, n := range numbers {
		text = append(strconv.AppendInt(text, int64(n), 10), ',')
	}
	text[len(text)-1] = ')'
	return string(text)
}
