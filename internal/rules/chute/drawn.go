package chute

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/platformer"
)

// glyphOfClass gives the glyph of each thing that an editor can paint or place.
var glyphOfClass = map[string]byte{
	"solid": '#', "platform": '=', "glass": '^', "start": '@', "goal": '>', "paper": '%', "can": '$', "bag": 'b',
	"compactor": 'c', "late compactor": 'k', "fan up": 'u', "fan east": 'e', "fan west": 'w',
}

// Classes returns the kinds of object that [FromMap] takes.
func Classes() []string { return slices.Sorted(maps.Keys(glyphOfClass)) }

// FromMap makes a stage of a map that was drawn in an editor. Terrain that is passable
// is air, a ladder is a goal, and the rest is solid. The editor shows the map's first
// tile at the corner, and messages give positions as it does.
func FromMap(m *dungeon.Map, corner image.Point) (*Stage, error) {
	size := m.Terrain.Bounds().Size()
	if size.X > format.MaxSize.X || size.Y > format.MaxSize.Y {
		const message = "the stage is %dx%d, and the limit is %dx%d"
		return nil, fmt.Errorf(message, size.X, size.Y, format.MaxSize.X, format.MaxSize.Y)
	}
	rows := make([][]byte, size.Y)
	for p := range grid.Points(m.Terrain.Bounds()) {
		rows[p.Y] = append(rows[p.Y], glyphOfTerrain(m, m.Terrain.At(p)))
	}
	for _, object := range m.Objects {
		glyph, known := glyphOfClass[object.Kind]
		at, under := object.At.Add(corner), &rows[object.At.Y][object.At.X]
		isSolid := strings.IndexByte("#ck", glyph) >= 0
		switch {
		case !known:
			const message = "the object at %v has the class %.40q, which a stage lacks: clear it, or use one of %s"
			return nil, fmt.Errorf(message, at, object.Kind, strings.Join(Classes(), ", "))
		case *under != '.' && *under != glyph && (*under != '#' || !isSolid):
			return nil, fmt.Errorf("the %s at %v is not alone in the air", object.Kind, at)
		}
		*under = glyph
	}
	text := bytes.Join(rows, []byte("\n"))
	for _, class := range []string{"start", "goal"} {
		if bytes.IndexByte(text, glyphOfClass[class]) < 0 {
			return nil, fmt.Errorf("the stage has no %s: put an object of the class %[1]q above a platform", class)
		}
	}
	return read(bytes.NewReader(text), platformer.Settings{}, &corner)
}

func glyphOfTerrain(m *dungeon.Map, tile dungeon.Tile) byte {
	switch {
	case tile == dungeon.Ladder:
		return '>'
	case m.Passable(tile):
		return '.'
	}
	return '#'
}
