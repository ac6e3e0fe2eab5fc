package mapfile_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/mapfile"
)

// inTiled runs a test on the samples in each format, saved with its tileset.
func inTiled(t *testing.T, test func(t *testing.T, m *dungeon.Map, folder, name string)) {
	outside.Need(t, "tiled", "tmxrasterizer")
	for extension, write := range map[string]exporter{".tmx": mapfile.WriteTMX, ".tmj": mapfile.WriteTMJ} {
		t.Run(extension, func(t *testing.T) {
			eachSample(t, func(t *testing.T, m *dungeon.Map) {
				folder := t.TempDir()
				options := mapfile.ExportOptions{Tileset: awkward + ".png", Origin: origin}
				save(t, filepath.Join(folder, options.Tileset), tilesetOf(m))
				save(t, filepath.Join(folder, awkward+extension), func(w io.Writer) error { return write(w, m, options) })
				test(t, m, folder, awkward+extension)
			})
		})
	}
}

// The rasteriser succeeds even without the tileset, so only the pixels tell.
func TestTiledDrawsTheSamePicture(t *testing.T) {
	inTiled(t, func(t *testing.T, m *dungeon.Map, folder, name string) {
		runTool(t, folder, "tmxrasterizer", "--show-layer", "terrain", name, "out.png")
		got, err := png.Decode(bytes.NewReader(load(t, filepath.Join(folder, "out.png"))))
		must(t, err)
		want := terrainPicture(t, m)
		if got.Bounds() != want.Bounds() {
			t.Fatalf("Tiled drew %v, want %v", got.Bounds(), want.Bounds())
		}
		for p := range grid.Points(m.Terrain.Bounds()) {
			if !sameTile(got, p.Mul(16), want, p.Mul(16), 16) {
				t.Fatalf("Tiled drew the tile at %v differently", p)
			}
		}
	})
}

type resavedProperties []struct{ Name, Value string }

func (list resavedProperties) byName() map[string]string {
	values := map[string]string{}
	for _, property := range list {
		values[property.Name] = property.Value
	}
	return values
}

type resavedLayer struct {
	Name    string
	Data    []int
	Objects []struct {
		Type                string
		X, Y, Width, Height int
		Properties          resavedProperties
	}
}

type resavedTile struct {
	ID          int
	Type        string
	ObjectGroup resavedLayer
}

func TestTiledReadsEveryTileAndObject(t *testing.T) {
	inTiled(t, func(t *testing.T, m *dungeon.Map, folder, name string) {
		runTool(t, folder, "tiled", "--export-map", "json", name, "out.json")
		var resaved struct {
			Properties resavedProperties
			Layers     []resavedLayer
			Tilesets   []struct{ Tiles []resavedTile }
		}
		must(t, json.Unmarshal(load(t, filepath.Join(folder, "out.json")), &resaved))
		if seed := resaved.Properties.byName()["seed"]; seed != "18446744073709551615" {
			t.Errorf("the seed is %q", seed)
		}
		tiles := map[int]resavedTile{}
		for _, tile := range resaved.Tilesets[0].Tiles {
			tiles[tile.ID] = tile
		}
		for p := range grid.Points(m.Terrain.Bounds()) {
			got, want := tiles[resaved.Layers[0].Data[p.Y*34+p.X]-1], kindAt(m, p)
			if got.Type != want.Name || (len(got.ObjectGroup.Objects) == 0) != want.Passable {
				t.Fatalf("the %s at %v is %+v", want.Name, p, got)
			}
		}
		var got, want []string
		for _, layer := range resaved.Layers {
			for _, o := range layer.Objects {
				got = append(got, fmt.Sprintln(layer.Name, o.Type, image.Pt(o.X, o.Y), image.Pt(o.Width, o.Height), o.Properties.byName()))
			}
		}
		for _, room := range m.Rooms {
			want = append(want, fmt.Sprintln("rooms room", room.Min.Mul(16), room.Size().Mul(16), "map[]"))
		}
		for _, o := range markersOf(m) {
			layer := "objects"
			if o.Kind == "door" {
				layer = "doors"
			}
			want = append(want, fmt.Sprintln(layer, o.Kind, o.At.Mul(16), image.Pt(16, 16), o.Properties))
		}
		if !slices.Equal(got, want) {
			t.Errorf("Tiled read\n%s\nwant\n%s", got, want)
		}
	})
}
