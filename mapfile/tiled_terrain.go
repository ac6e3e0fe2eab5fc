package mapfile

import (
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// Tiled's terrain brush colours the sides of tiles, and then picks tiles that match.
// A wall looks the same beside floor as beside stone, so one set cannot hold all three.
// Each pair has its own, and the brush leaves alone the neighbours that are not in it.

type terrainSet struct {
	Name    string          `xml:"name,attr" json:"name"`
	Type    string          `xml:"type,attr" json:"type"`
	Icon    tileset.ID      `xml:"tile,attr" json:"tile"`
	Colours []terrainColour `xml:"wangcolor" json:"colors"` //nolint:misspell // Tiled's word
	Tiles   []terrainTile   `xml:"wangtile" json:"wangtiles"`
}

type terrainColour struct {
	Name        string     `xml:"name,attr" json:"name"`
	Colour      string     `xml:"color,attr" json:"color"`
	Icon        tileset.ID `xml:"tile,attr" json:"tile"`
	Probability int        `xml:"probability,attr" json:"probability"`
}

type terrainTile struct {
	ID      tileset.ID `xml:"tileid,attr" json:"tileid"`
	Colours wangID     `xml:"wangid,attr" json:"wangid"`
}

// wangID has a colour for each side and each corner, clockwise from the north.
type wangID [8]int

func (w wangID) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	var colours []string
	for _, colour := range w {
		colours = append(colours, strconv.Itoa(colour))
	}
	return xml.Attr{Name: name, Value: strings.Join(colours, ",")}, nil
}

// The colours of a set, which Tiled counts from 1.
const (
	noColour = iota
	joinedColour
	floorColour
)

// add gives a tile the set's own colour where it is joined, and another where it is exposed.
func (s *terrainSet) add(id tileset.ID, exposedColour int) {
	tile := terrainTile{ID: id}
	for side := range 4 {
		tile.Colours[2*side] = joinedColour
		if id.Exposed().Has(side) {
			tile.Colours[2*side] = exposedColour
		}
	}
	s.Tiles = append(s.Tiles, tile)
}

func terrainSets(m *dungeon.Map) []terrainSet {
	sets := []terrainSet{wallSet(m), pairSet(m, dungeon.Wall), pairSet(m, dungeon.Stone)}
	for i, kind := range m.TileKinds {
		if !tileset.IsDoor(kind) {
			sets = append(sets, pairSet(m, dungeon.FirstOwnTile+dungeon.Tile(i)))
		}
	}
	return sets
}

func newTerrainSet(name string, colours ...terrainColour) terrainSet {
	return terrainSet{Name: name, Type: "edge", Icon: colours[0].Icon, Colours: colours}
}

func colourOf(m *dungeon.Map, tile dungeon.Tile) terrainColour {
	const ofFloor, ofOthers = "#ffd85e", "#3f95ea"
	kind, _ := m.TileKind(tile)
	colour := terrainColour{Name: kind.Name, Colour: ofOthers, Icon: tileset.Sample(tile), Probability: 1}
	if tile == dungeon.Floor {
		colour.Colour = ofFloor
	}
	return colour
}

// wallSet draws walls over any terrain, since their exposed sides have no colour. It holds
// all that a wall joins, or the brush would finish a wall off by replacing its door.
func wallSet(m *dungeon.Map) terrainSet {
	set := newTerrainSet("wall on anything", colourOf(m, dungeon.Wall))
	for id := range tileset.Terrains(m) {
		if tileset.JoinsWalls(m, id.Terrain()) && id.Exposed() != tileset.AllSides {
			set.add(id, noColour)
		}
	}
	return set
}

// pairSet paints one terrain on floor, and floor on it. It leaves out the tile that
// joins nothing, which the brush could not tell from floor.
func pairSet(m *dungeon.Map, tile dungeon.Tile) terrainSet {
	own := colourOf(m, tile)
	set := newTerrainSet(own.Name+" and floor", own, colourOf(m, dungeon.Floor))
	for id := range tileset.Terrains(m) {
		if id.Terrain() == dungeon.Floor || id.Terrain() == tile && id.Exposed() != tileset.AllSides {
			set.add(id, floorColour)
		}
	}
	return set
}

// brushOdds weighs a tile against the others that would fit. It is nil for the usual 1.
func brushOdds(m *dungeon.Map, id tileset.ID) *float64 {
	// An own block must lose to the walls in their set, and still be chosen in its own.
	const lastResort = 1e-12
	switch tile := id.Terrain(); {
	case tile >= dungeon.FirstOwnTile && tileset.JoinsWalls(m, tile):
		return new(lastResort)
	case id.NeedsContext():
		return new(0.0)
	}
	return nil
}
