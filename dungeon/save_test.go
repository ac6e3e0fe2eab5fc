package dungeon_test

import (
	"image"
	"reflect"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/savetest"
)

// mapToSave has something in every field.
func mapToSave() dungeon.Map {
	m := dungeon.Map{
		Terrain: grid.New[dungeon.Tile](3, 2),
		Objects: []dungeon.Object{
			{Kind: dungeon.KindStart},
			{Kind: "rat", At: image.Pt(2, 1), Properties: map[string]string{"hp": "3"}},
		},
		Rooms: []image.Rectangle{image.Rect(0, 0, 2, 1)},
		TileKinds: []dungeon.TileKind{
			{Name: "swamp", Glyph: '≈', Passable: true, Transparent: true, Cost: 3, Look: dungeon.LookLiquid, Colour: 0x4a6b3a},
		},
	}
	m.Terrain.Set(image.Pt(0, 0), dungeon.Floor)
	m.Terrain.Set(image.Pt(2, 1), dungeon.FirstOwnTile)
	return m
}

func TestAMapComesBackHoweverItIsHeld(t *testing.T) {
	savetest.ComesBack(t, mapToSave())
	savetest.Opens(t, "saved-map-1", mapToSave())
}

func TestAStructThatEmbedsAMapKeepsItsOtherFields(t *testing.T) {
	type level struct {
		dungeon.Map
		Depth int
	}
	want := level{mapToSave(), 4}
	for _, codec := range savetest.Codecs {
		if got := savetest.Copy(t, codec, want); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: loaded %+v", codec.Name, got)
		}
	}
}
