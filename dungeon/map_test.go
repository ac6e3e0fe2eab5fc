package dungeon_test

import (
	"fmt"
	"image"
	"log"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

func ExampleMap_Declare() {
	level := &dungeon.Map{Terrain: grid.New[dungeon.Tile](2, 1)}
	swamp, err := level.Declare(dungeon.TileKind{Name: "swamp", Glyph: '~', Passable: true, Cost: 3})
	if err != nil {
		log.Fatal(err)
	}
	level.Terrain.Set(image.Pt(1, 0), swamp)
	costs := level.Costs()
	fmt.Println(costs.At(image.Pt(0, 0)), costs.At(image.Pt(1, 0)), level.Transparent(swamp))
	// Output: 0 3 false
}

func TestAnUnknownTilePrintsAsItsNumber(t *testing.T) {
	const want = "[stone wall floor door ladder Tile(5) Tile(77) Tile(255)]"
	if got := fmt.Sprintf("%v", []dungeon.Tile{0, 1, 2, 3, 4, 5, 77, 255}); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAMapWithNoKindsAgreesWithItsTiles(t *testing.T) {
	var m dungeon.Map
	for number := range 256 {
		tile := dungeon.Tile(number)
		_, known := m.TileKind(tile)
		walks := m.Passable(tile) == tile.Passable() && (m.Cost(tile) == 1) == tile.Passable()
		if !walks || m.Transparent(tile) != tile.Clear() || known != (tile <= dungeon.Ladder) {
			t.Errorf("they disagree about %v", tile)
		}
	}
}
