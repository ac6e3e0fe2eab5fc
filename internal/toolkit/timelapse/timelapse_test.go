package timelapse_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tileset"
	"github.com/binday-game/binday/internal/toolkit/timelapse"
)

func TestAFilmEndsOnTheMapThoughKindsAreDeclaredMidway(t *testing.T) {
	var finished *dungeon.Map
	generate := func(watch func(*dungeon.Map)) (*dungeon.Map, error) {
		finished = &dungeon.Map{Terrain: grid.New[dungeon.Tile](4, 1)}
		watch(finished)
		for x, name := range []string{"moss", "bog", "lava"} {
			tile, err := finished.Declare(dungeon.TileKind{Name: name, Glyph: rune(name[0]), Colour: 0xc0 << (8 * x)})
			if err != nil {
				return nil, err
			}
			finished.Terrain.Set(image.Pt(x, 0), tile)
			watch(finished)
		}
		return finished, nil
	}
	for _, side := range []int{16, 8, 2} {
		var data bytes.Buffer
		if err := timelapse.Write(&data, generate, nil, side); err != nil {
			t.Fatal(err)
		}
		film, err := gif.DecodeAll(&data)
		if err != nil || len(film.Image) != 4 {
			t.Fatalf("the film is %v: %v", film, err)
		}
		want := tileset.Draw(finished, side)
		screen := image.NewRGBA(want.Rect)
		for _, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		for p := range grid.Points(want.Rect) {
			if screen.At(p.X, p.Y) != color.RGBAModel.Convert(want.At(p.X, p.Y)) {
				t.Fatalf("at %d pixels a tile, %v differs", side, p)
			}
		}
	}
}
