package mapfile

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// WriteGodot4 writes the scene of [WriteGodot3] for Godot 4.3 or later, with a
// TileMapLayer and Marker2D nodes. Each tile has the custom data "terrain". The root
// is a Node2D, and the tiles join the world's navigation map.
//
// The scene follows Godot's source, and has not been opened in its editor.
func WriteGodot4(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	return dialect{
		root: "Node2D", marker: "Marker2D", polygon: "PackedVector2Array",
		resources: godot4Resources, terrain: godot4Terrain, metadata: godot4Metadata,
	}.write(w, m, options)
}

func godot4Resources(s *scene, m *dungeon.Map, tilesetPath string) {
	const variantString = 4 // Variant.Type's TYPE_STRING
	texture := `ExtResource("1")`
	if tilesetPath != "" {
		s.line("[gd_scene load_steps=21 format=4]\n")
		s.linef(`[ext_resource type="Texture2D" path=%s id="1"]`, quote(tilesetPath))
	} else {
		texture = `SubResource("ImageTexture_tiles")`
		s.line("[gd_scene load_steps=22 format=4]\n")
		s.line(`[sub_resource type="Image" id="Image_tiles"]`)
		s.imageData(tileset.Sheet(m), packedBytes)
		s.line("\n" + `[sub_resource type="ImageTexture" id="ImageTexture_tiles"]`)
		s.line(`image = SubResource("Image_tiles")`)
	}
	// Unlike Godot 3, a tile's shape is measured from its middle.
	corner := image.Pt(-tileset.Side/2, -tileset.Side/2)
	square := s.outline(image.Rect(0, 0, tileset.Side, tileset.Side).Add(corner), 0)
	s.line("\n" + `[sub_resource type="NavigationPolygon" id="NavigationPolygon_tile"]`)
	s.line("vertices = " + square)
	s.line("polygons = Array[PackedInt32Array]([PackedInt32Array(0, 1, 2, 3)])")
	s.linef("outlines = Array[PackedVector2Array]([%s])", square)
	s.line("agent_radius = 0.0") // or editing the polygon would shrink it to nothing
	s.occluders(corner, godot4Occluder)
	s.line("\n" + `[sub_resource type="TileSetAtlasSource" id="TileSetAtlasSource_tiles"]`)
	s.line("texture = " + texture)
	s.linef("texture_region_size = Vector2i(%[1]d, %[1]d)", tileset.Side)
	for id, kind := range tileset.Terrains(m) {
		cell := id.Cell()
		s.linef("%d:%d/0 = 0", cell.X, cell.Y)
		if !kind.Transparent {
			// This is the key of 4.3, which later versions still read.
			s.linef(`%d:%d/0/occlusion_layer_0/polygon = SubResource(%s)`, cell.X, cell.Y, godot4Occluder(id.Exposed()))
		}
		if kind.Passable {
			s.linef(`%d:%d/0/navigation_layer_0/polygon = SubResource("NavigationPolygon_tile")`, cell.X, cell.Y)
		} else {
			s.linef("%d:%d/0/physics_layer_0/polygon_0/points = %s", cell.X, cell.Y, square)
		}
		s.linef(`%d:%d/0/custom_data_0 = %s`, cell.X, cell.Y, quote(kind.Name))
	}
	s.line("\n" + `[sub_resource type="TileSet" id="TileSet_tiles"]`)
	s.linef("tile_size = Vector2i(%[1]d, %[1]d)", tileset.Side)
	s.line("occlusion_layer_0/light_mask = 1")
	s.line("physics_layer_0/collision_layer = 1")
	s.line("navigation_layer_0/layers = 1")
	s.line(`custom_data_layer_0/name = "terrain"`)
	s.linef("custom_data_layer_0/type = %d", variantString)
	s.line(`sources/0 = SubResource("TileSetAtlasSource_tiles")`)
}

func godot4Occluder(exposed tileset.Sides) string {
	return fmt.Sprintf(`"OccluderPolygon2D_%d"`, exposed)
}

// godot4Terrain writes what TileMapLayer::set_tile_map_data_from_array reads:
// little-endian 16-bit numbers, first the layout's version and then six a cell.
func godot4Terrain(s *scene, m *dungeon.Map) {
	const version, source, alternative = 0, 0, 0
	data := binary.LittleEndian.AppendUint16(nil, version)
	for p := range grid.Points(m.Terrain.Bounds()) {
		atlas := tileset.At(m, p).Cell()
		for _, n := range [...]int{p.X, p.Y, source, atlas.X, atlas.Y, alternative} {
			data = binary.LittleEndian.AppendUint16(data, uint16(n))
		}
	}
	s.node("Terrain", "TileMapLayer", ".")
	s.line("texture_filter = 1") // nearest
	s.line("tile_map_data = " + packedBytes(data))
	s.line(`tile_set = SubResource("TileSet_tiles")`)
}

func godot4Metadata(s *scene, values map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		s.linef("metadata/%s = %s", name, values[name])
	}
}

func packedBytes(data []byte) string {
	return `PackedByteArray("` + base64.StdEncoding.EncodeToString(data) + `")`
}
