package mapfile

import (
	"encoding/xml"
	"slices"

	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// These types are both of Tiled's formats, as its TMX and JSON references give them.

type tiledMap struct {
	XMLName      xml.Name        `xml:"map" json:"-"`
	Type         string          `xml:"-" json:"type"`
	Version      string          `xml:"version,attr" json:"version"`
	Orientation  string          `xml:"orientation,attr" json:"orientation"`
	RenderOrder  string          `xml:"renderorder,attr" json:"renderorder"`
	Width        int             `xml:"width,attr" json:"width"`
	Height       int             `xml:"height,attr" json:"height"`
	TileWidth    int             `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight   int             `xml:"tileheight,attr" json:"tileheight"`
	Infinite     bool            `xml:"-" json:"infinite"`
	NextLayerID  int             `xml:"nextlayerid,attr" json:"nextlayerid"`
	NextObjectID int             `xml:"nextobjectid,attr" json:"nextobjectid"`
	Properties   tiledProperties `xml:"properties,omitempty" json:"properties,omitempty"`
	Tilesets     []tiledTileset  `xml:"tileset" json:"tilesets"`
	Layers       []tiledLayer    `json:"layers"`
}

type tiledTileset struct {
	FirstGID    int          `xml:"firstgid,attr" json:"firstgid"`
	Name        string       `xml:"name,attr" json:"name"`
	TileWidth   int          `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  int          `xml:"tileheight,attr" json:"tileheight"`
	TileCount   int          `xml:"tilecount,attr" json:"tilecount"`
	Columns     int          `xml:"columns,attr" json:"columns"`
	Margin      int          `xml:"-" json:"margin"`
	Spacing     int          `xml:"-" json:"spacing"`
	Image       tiledImage   `xml:"image" json:"-"`
	ImagePath   string       `xml:"-" json:"image"`
	ImageWidth  int          `xml:"-" json:"imagewidth"`
	ImageHeight int          `xml:"-" json:"imageheight"`
	Tiles       []tiledTile  `xml:"tile" json:"tiles"`
	TerrainSets []terrainSet `xml:"wangsets>wangset" json:"wangsets"`
}

type tiledImage struct {
	Source string `xml:"source,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

type tiledTile struct {
	ID          tileset.ID      `xml:"id,attr" json:"id"`
	Type        string          `xml:"type,attr" json:"type"`
	Probability *float64        `xml:"probability,attr,omitempty" json:"probability,omitempty"`
	Properties  tiledProperties `xml:"properties,omitempty" json:"properties,omitempty"`
	Collision   *tiledLayer     `json:"objectgroup,omitempty"`
}

// tiledLayer is a layer of tiles or of objects, as XMLName and Type say.
type tiledLayer struct {
	XMLName   xml.Name      `json:"-"`
	Type      string        `xml:"-" json:"type"`
	ID        int           `xml:"id,attr,omitempty" json:"id,omitempty"`
	Name      string        `xml:"name,attr" json:"name"`
	X         int           `xml:"-" json:"x"`
	Y         int           `xml:"-" json:"y"`
	Width     int           `xml:"width,attr,omitempty" json:"width,omitempty"`
	Height    int           `xml:"height,attr,omitempty" json:"height,omitempty"`
	Opacity   int           `xml:"-" json:"opacity"`
	Visible   bool          `xml:"-" json:"visible"`
	Colour    string        `xml:"color,attr,omitempty" json:"color,omitempty"`
	DrawOrder string        `xml:"draworder,attr,omitempty" json:"draworder,omitempty"`
	Data      *tiledData    `xml:"data" json:"data,omitempty"`
	Objects   []tiledObject `xml:"object" json:"objects,omitzero"`
}

type tiledData struct {
	Encoding string `xml:"encoding,attr"`
	CSV      []byte `xml:",innerxml"` // chardata would escape the line ends
}

func (d *tiledData) MarshalJSON() ([]byte, error) {
	return slices.Concat([]byte("["), d.CSV, []byte("]")), nil
}

type tiledObject struct {
	ID         int             `xml:"id,attr" json:"id"`
	Name       string          `xml:"name,attr" json:"name"`
	Type       string          `xml:"type,attr" json:"type"`
	GID        tileset.ID      `xml:"gid,attr,omitempty" json:"gid,omitempty"`
	X          int             `xml:"x,attr" json:"x"`
	Y          int             `xml:"y,attr" json:"y"`
	Width      int             `xml:"width,attr" json:"width"`
	Height     int             `xml:"height,attr" json:"height"`
	Rotation   int             `xml:"-" json:"rotation"`
	Visible    bool            `xml:"-" json:"visible"`
	Properties tiledProperties `xml:"properties,omitempty" json:"properties,omitempty"`
}

type tiledProperty struct {
	Name  string `xml:"name,attr" json:"name"`
	Type  string `xml:"-" json:"type"`
	Value string `xml:"value,attr" json:"value"`
}

type tiledProperties []tiledProperty

// MarshalXML stands in for the tag "properties>property", which would give every
// object an empty element.
func (p tiledProperties) MarshalXML(encoder *xml.Encoder, start xml.StartElement) error {
	return encoder.EncodeElement(struct {
		List []tiledProperty `xml:"property"`
	}{p}, start)
}
