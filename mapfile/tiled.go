package mapfile

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"image"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tilefile"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// WriteTMX writes a map for the Tiled editor, as XML. It has a tile layer,
// "terrain", and the object layers "rooms", "doors" and "objects". An object's name
// and type are its kind, and each ladder is an object of the kind "exit". The
// tileset has terrain sets, with which walls and the map's own kinds join as they are
// painted. [ObjectClasses] adds a game's objects to it.
func WriteTMX(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	return ObjectClasses{}.WriteTMX(w, m, options)
}

// WriteTMJ writes the same map as [WriteTMX], in Tiled's JSON format.
func WriteTMJ(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	return ObjectClasses{}.WriteTMJ(w, m, options)
}

// WriteTMX is [WriteTMX], for the image from [ObjectClasses.WriteTileset].
func (c ObjectClasses) WriteTMX(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	if err := cmp.Or(options.check(m), c.check()); err != nil {
		return err
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	if err := encoder.Encode(newTiledMap(m, options, c)); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

// WriteTMJ is [WriteTMJ], for the image from [ObjectClasses.WriteTileset].
func (c ObjectClasses) WriteTMJ(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	if err := cmp.Or(options.check(m), c.check()); err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(newTiledMap(m, options, c))
}

// firstGID is added to a tile's id in a layer, where 0 is an empty cell.
const firstGID = 1

func newTiledMap(m *dungeon.Map, options ExportOptions, classes ObjectClasses) tiledMap {
	size := m.Terrain.Bounds().Size()
	t := tiledMap{
		Type: "map", Version: "1.8", Orientation: "orthogonal", RenderOrder: "right-down",
		Width: size.X, Height: size.Y, TileWidth: tileset.Side, TileHeight: tileset.Side,
		NextLayerID: 1, NextObjectID: 1,
		Properties: tiledPropertiesOf(options.Origin.properties()),
		Tilesets:   []tiledTileset{newTiledTileset(m, cmp.Or(options.Tileset, "tileset.png"), classes)},
	}
	terrain := newTiledLayer("layer", "tilelayer", "terrain")
	terrain.Width, terrain.Height = size.X, size.Y
	terrain.Data = &tiledData{Encoding: "csv", CSV: cellsAsCSV(m)}
	t.add(terrain)

	rooms := newObjectLayer("rooms", "#96d9f8")
	for _, room := range m.Rooms {
		rooms.Objects = append(rooms.Objects, newTiledObject("room", room))
	}
	t.add(rooms)
	t.add(newObjectLayer("doors", "#ffd85e", doorMarkers(m)...))
	objects, tiles := newObjectLayer("objects", "#ade26d", objectMarkers(m)...), classes.tiles(m)
	for i, object := range objects.Objects {
		if id, hasTile := tiles[object.Type]; hasTile {
			objects.Objects[i] = object.shownAs(id)
		}
	}
	t.add(objects)
	return t
}

// shownAs makes a rectangle into a tile object, whose position is its bottom left.
func (o tiledObject) shownAs(id tileset.ID) tiledObject {
	o.GID, o.Y = firstGID+id, o.Y+o.Height
	return o
}

// add numbers a layer and its objects.
func (t *tiledMap) add(layer tiledLayer) {
	layer.ID = t.NextLayerID
	t.NextLayerID++
	for i := range layer.Objects {
		layer.Objects[i].ID = t.NextObjectID
		t.NextObjectID++
	}
	t.Layers = append(t.Layers, layer)
}

func cellsAsCSV(m *dungeon.Map) []byte {
	bounds := m.Terrain.Bounds()
	csv := make([]byte, 0, len("99,")*(bounds.Dx()+1)*bounds.Dy())
	for p := range grid.Points(bounds) {
		if p.X == 0 {
			csv = append(csv, '\n')
		}
		csv = append(strconv.AppendInt(csv, firstGID+int64(tileset.At(m, p)), 10), ',')
	}
	csv[len(csv)-1] = '\n'
	return csv
}

func newTiledLayer(element, kind, name string) tiledLayer {
	return tiledLayer{XMLName: xml.Name{Local: element}, Type: kind, Name: name, Opacity: 1, Visible: true}
}

func newObjectLayer(name, colour string, objects ...dungeon.Object) tiledLayer {
	layer := newTiledLayer("objectgroup", "objectgroup", name)
	layer.Colour, layer.DrawOrder, layer.Objects = colour, "index", []tiledObject{}
	for _, object := range objects {
		shape := newTiledObject(object.Kind, image.Rect(0, 0, 1, 1).Add(object.At))
		shape.Properties = tiledPropertiesOf(object.Properties)
		layer.Objects = append(layer.Objects, shape)
	}
	return layer
}

func newTiledObject(kind string, tiles image.Rectangle) tiledObject {
	at, size := tiles.Min.Mul(tileset.Side), tiles.Size().Mul(tileset.Side)
	return tiledObject{Name: kind, Type: kind, X: at.X, Y: at.Y, Width: size.X, Height: size.Y, Visible: true}
}

func newTiledTileset(m *dungeon.Map, path string, classes ObjectClasses) tiledTileset {
	size := tileset.SizeWith(m, len(classes))
	sheet := tiledImage{path, size.X, size.Y}
	set := tiledTileset{
		FirstGID: firstGID, Name: "dungeon", TileWidth: tileset.Side, TileHeight: tileset.Side,
		TileCount: tileset.Columns * size.Y / tileset.Side, Columns: tileset.Columns,
		Image: sheet, ImagePath: sheet.Source, ImageWidth: sheet.Width, ImageHeight: sheet.Height,
		TerrainSets: terrainSets(m),
	}
	collision := newObjectLayer("collision", "", dungeon.Object{Kind: "solid"})
	collision.Objects[0].ID = 1
	for id, kind := range tileset.Terrains(m) {
		tile := tiledTile{ID: id, Type: kind.Name, Probability: brushOdds(m, id)}
		if id.StartsOwnKind() {
			tile.Properties = tiledPropertiesOf(tilefile.Of(kind).Properties())
		}
		if !kind.Passable {
			tile.Collision = &collision
		}
		set.Tiles = append(set.Tiles, tile)
	}
	for id, kind := range tileset.Markers() {
		set.Tiles = append(set.Tiles, tiledTile{ID: id, Type: kind})
	}
	for kind, id := range classes.tiles(m) {
		set.Tiles = append(set.Tiles, tiledTile{ID: id, Type: kind})
	}
	slices.SortFunc(set.Tiles, func(a, b tiledTile) int { return cmp.Compare(a.ID, b.ID) })
	return set
}

func tiledPropertiesOf(properties map[string]string) (list tiledProperties) {
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		list = append(list, tiledProperty{name, "string", properties[name]})
	}
	return list
}
