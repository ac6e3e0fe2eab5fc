package mapfile_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/mapfile"
)

func ExampleWriteTMX() {
	level, err := dungeon.Rooms(dungeon.RoomsOptions{Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	// Save these side by side, as floor.tmx and tiles.png.
	var tmx, tiles bytes.Buffer
	if err := mapfile.WriteTMX(&tmx, level, mapfile.ExportOptions{Tileset: "tiles.png"}); err != nil {
		log.Fatal(err)
	}
	if err := mapfile.WriteTileset(&tiles); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Split(tmx.String(), "\n")[3])
	// Output: <image source="tiles.png" width="256" height="112"></image>
}

const awkward = `a "b" & 'c' <d> 100%s %41 \n \ é 地 ]=;#`

var origin = mapfile.Origin{Generator: "rooms", Seed: math.MaxUint64}

type exporter func(io.Writer, *dungeon.Map, mapfile.ExportOptions) error

// sample is wider than tall, and has awkward objects that share a tile.
func sample(t *testing.T) *dungeon.Map {
	t.Helper()
	m, err := dungeon.Rooms(dungeon.RoomsOptions{Width: 34, Height: 21, Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	at := m.Rooms[1].Min
	m.Objects = append(m.Objects,
		dungeon.Object{Kind: "spawn", At: at}, dungeon.Object{Kind: "spawn", At: at}, dungeon.Object{Kind: "spawn2", At: at},
		dungeon.Object{Kind: awkward, At: at, Properties: map[string]string{awkward: awkward, "lines": "one\n\ttwo 🗑", "hp": "007"}},
		dungeon.Object{Kind: "../@:", At: image.Pt(33, 20)})
	return m
}

// marshy is the sample with every look of its own terrain, and a name that is not ASCII.
func marshy(t *testing.T) *dungeon.Map {
	t.Helper()
	m := sample(t)
	m.TileKinds = slices.Concat(marsh(t).TileKinds, manyKinds(1))
	tiles := []dungeon.Tile{41, 41, 32, 32, 32, 33, 33, 34, 34, 35, 36, 37, 37, 38, 39, 40}
	for i, p := range slices.Collect(grid.Points(image.Rect(0, 19, 16, 21))) {
		m.Terrain.Set(p, tiles[i%len(tiles)])
	}
	return m
}

// eachSample runs a test on a map with terrain of its own, and on one without.
func eachSample(t *testing.T, test func(*testing.T, *dungeon.Map)) {
	t.Run("built-in", func(t *testing.T) { test(t, sample(t)) })
	t.Run("own", func(t *testing.T) { test(t, marshy(t)) })
}

func kindAt(m *dungeon.Map, p image.Point) dungeon.TileKind {
	kind, _ := m.TileKind(m.Terrain.At(p))
	return kind
}

func tilesetOf(m *dungeon.Map) func(io.Writer) error {
	return func(w io.Writer) error { return mapfile.WriteTilesetFor(w, m) }
}

func terrainPicture(t *testing.T, m *dungeon.Map) image.Image {
	t.Helper()
	return picture(t, &dungeon.Map{Terrain: m.Terrain, TileKinds: m.TileKinds}, 16)
}

// markersOf lists what an export must mark: doors, the exit, then the objects.
func markersOf(m *dungeon.Map) (markers []dungeon.Object) {
	for p := range grid.Points(m.Terrain.Bounds()) {
		if m.Terrain.At(p) == dungeon.Door {
			markers = append(markers, dungeon.Object{Kind: "door", At: p})
		}
	}
	exit, _ := m.Exit()
	return append(append(markers, dungeon.Object{Kind: "exit", At: exit}), m.Objects...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t *testing.T, path string, write func(io.Writer) error) {
	t.Helper()
	var content bytes.Buffer
	must(t, write(&content))
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, content.Bytes(), 0o644))
}

func load(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func decodePNG(t *testing.T, write func(io.Writer) error) image.Image {
	t.Helper()
	var data bytes.Buffer
	must(t, write(&data))
	picture, err := png.Decode(&data)
	must(t, err)
	return picture
}

func picture(t *testing.T, m *dungeon.Map, tileSize int) image.Image {
	t.Helper()
	return decodePNG(t, func(w io.Writer) error { return mapfile.WritePNG(w, m, mapfile.PNGOptions{TileSize: tileSize}) })
}

// sameTile compares squares of two pictures, given their corners.
func sameTile(a image.Image, p image.Point, b image.Image, q image.Point, side int) bool {
	for d := range grid.Points(image.Rect(0, 0, side, side)) {
		if color.RGBAModel.Convert(a.At(p.X+d.X, p.Y+d.Y)) != color.RGBAModel.Convert(b.At(q.X+d.X, q.Y+d.Y)) {
			return false
		}
	}
	return true
}

var runTool = outside.Run

func TestAPictureTellsEverythingApartAtEverySize(t *testing.T) {
	for _, side := range []int{16, 8, 4, 2, 1} {
		pictures := map[rune]image.Image{}
		for _, glyph := range " #.+>*:b@" {
			m := mustRead(t, strings.Replace("...\n.?.\n..@", "?", strings.ReplaceAll(string(glyph), "@", "."), 1))
			if glyph == '@' {
				m.Objects[0].At = image.Pt(1, 1)
			}
			drawn, middle := picture(t, m, side), image.Pt(side, side)
			if drawn.Bounds().Size() != middle.Mul(3) {
				t.Fatalf("at %d pixels a tile, the picture is %v", side, drawn.Bounds())
			}
			for other, earlier := range pictures {
				if sameTile(drawn, middle, earlier, middle, side) {
					t.Errorf("at %d pixels, %q looks like %q", side, glyph, other)
				}
			}
			pictures[glyph] = drawn
		}
	}
}

func TestALargePictureShrinksOrIsRefused(t *testing.T) {
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](1025, 1024)}
	if got := picture(t, m, 0).Bounds().Size(); got != image.Pt(2050, 2048) {
		t.Errorf("the picture is %v", got)
	}
	for _, side := range []int{4, 3, -1} {
		if err := mapfile.WritePNG(io.Discard, m, mapfile.PNGOptions{TileSize: side}); !strings.Contains(fmt.Sprint(err), "from 1 to 2") {
			t.Errorf("TileSize %d: error %v", side, err)
		}
	}
	if err := mapfile.WriteGodot4(io.Discard, m, mapfile.ExportOptions{}); !strings.Contains(fmt.Sprint(err), "1048576 tiles") {
		t.Errorf("Godot: error %v", err)
	}
}

func TestABadMapIsRefusedWithNothingWritten(t *testing.T) {
	for want, spoil := range map[string]func(*dungeon.Map){
		"no terrain":         func(m *dungeon.Map) { m.Terrain = nil },
		"from 1 to 4096":     func(m *dungeon.Map) { m.Terrain = grid.New[dungeon.Tile](0, 3) },
		"not a kind of tile": func(m *dungeon.Map) { m.Terrain.Set(image.Pt(1, 1), 99) },
		"rooms[0]":           func(m *dungeon.Map) { m.Rooms[0].Max.X = 35 },
		"off the 34x21 map":  func(m *dungeon.Map) { m.Objects[0].At.Y = 21 },
		"no kind":            func(m *dungeon.Map) { m.Objects[0].Kind = "" },
		"control character":  func(m *dungeon.Map) { m.Objects[0].Properties = map[string]string{"a": "\x00"} },
		"not UTF-8":          func(m *dungeon.Map) { m.Objects[0].Kind = "caf\xe9" },
	} {
		for _, write := range []exporter{mapfile.WriteTMX, mapfile.WriteTMJ, mapfile.WriteGodot3, mapfile.WriteGodot4} {
			m, out := sample(t), &bytes.Buffer{}
			spoil(m)
			if err := write(out, m, mapfile.ExportOptions{}); !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
				t.Errorf("error %v after %d bytes, want %q", err, out.Len(), want)
			}
		}
	}
}

func TestEveryWriterRefusesBadTerrainAlike(t *testing.T) {
	with := func(tile dungeon.Tile, kinds ...dungeon.TileKind) *dungeon.Map {
		m := mustRead(t, "@.")
		m.Terrain.Set(image.Pt(1, 0), tile)
		m.TileKinds = kinds
		return m
	}
	for _, c := range []struct {
		m    *dungeon.Map
		want string
	}{
		{nil, "the map has no terrain"},
		{&dungeon.Map{}, "the map has no terrain"},
		{with(77), "the terrain at (1,0) is 77, which is not a kind of tile"},
		{with(5), "the terrain at (1,0) is 5, which is not a kind of tile"},
		{with(33, dungeon.TileKind{Name: "bog", Glyph: '~'}), "the terrain at (1,0) is 33"},
		{with(32, dungeon.TileKind{Name: "\"]\n[node", Glyph: '~'}), "TileKinds[0]: the name"},
		{with(32, dungeon.TileKind{Name: "bog", Glyph: '\x1b'}), "TileKinds[0]: the glyph"},
		{with(32, manyKinds(225)...), "one too many"},
	} {
		var out bytes.Buffer
		for name, err := range map[string]error{
			"text":    mapfile.WriteText(&out, c.m, mapfile.TextOptions{}),
			"vault":   mapfile.WriteVault(&out, c.m, mapfile.TextOptions{}),
			"JSON":    mapfile.WriteJSON(&out, c.m, mapfile.JSONOptions{}),
			"TMX":     mapfile.WriteTMX(&out, c.m, mapfile.ExportOptions{}),
			"TMJ":     mapfile.WriteTMJ(&out, c.m, mapfile.ExportOptions{}),
			"Godot 3": mapfile.WriteGodot3(&out, c.m, mapfile.ExportOptions{}),
			"Godot 4": mapfile.WriteGodot4(&out, c.m, mapfile.ExportOptions{}),
			"PNG":     mapfile.WritePNG(&out, c.m, mapfile.PNGOptions{}),
			"tileset": mapfile.WriteTilesetFor(&out, c.m),
		} {
			if !strings.Contains(fmt.Sprint(err), c.want) || out.Len() > 0 {
				t.Errorf("%s: error %v after %d bytes, want %q", name, err, out.Len(), c.want)
			}
		}
	}
}

func TestAPictureTellsOwnKindsApartAtEverySize(t *testing.T) {
	m := mustRead(t, "...\n...\n..@")
	// The boulder and the gate share a colour, which is all that small tiles show.
	m.TileKinds = marsh(t).TileKinds[:8]
	for _, side := range []int{16, 8, 1} {
		pictures, middle := map[string]image.Image{}, image.Pt(side, side)
		for tile := range dungeon.FirstOwnTile + 8 {
			kind, known := m.TileKind(tile)
			if !known {
				continue
			}
			m.Terrain.Set(image.Pt(1, 1), tile)
			drawn := picture(t, m, side)
			for other, earlier := range pictures {
				if sameTile(drawn, middle, earlier, middle, side) {
					t.Errorf("at %d pixels, %s looks like %s", side, kind.Name, other)
				}
			}
			pictures[kind.Name] = drawn
		}
	}
}

func TestDeclaringMoreKindsChangesNoEarlierTile(t *testing.T) {
	crowded := marsh(t)
	crowded.TileKinds = append(crowded.TileKinds, manyKinds(215)...)
	sheets := []image.Image{
		decodePNG(t, mapfile.WriteTileset), decodePNG(t, tilesetOf(marsh(t))), decodePNG(t, tilesetOf(crowded)),
	}
	for i, rows := range []int{7, 7 + 2*9, 7 + 2*224} {
		if sheets[i].Bounds().Size() != image.Pt(16, rows).Mul(16) {
			t.Fatalf("sheet %d is %v", i, sheets[i].Bounds())
		}
	}
	for i, sheet := range sheets[:2] {
		for p := range grid.Points(image.Rectangle{Max: sheet.Bounds().Max.Div(16)}) {
			if !sameTile(sheet, p.Mul(16), sheets[i+1], p.Mul(16), 16) {
				t.Fatalf("the tile at %v of sheet %d changes", p, i)
			}
		}
	}
}

func TestTheFirstKindsHaveExactlyTheirColours(t *testing.T) {
	const exact = 24
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](exact, 1), TileKinds: manyKinds(2 * exact)}
	for x := range exact {
		m.Terrain.Set(image.Pt(x, 0), dungeon.FirstOwnTile+dungeon.Tile(x))
	}
	drawn := picture(t, m, 1)
	for x, kind := range m.TileKinds[:exact] {
		r, g, b, _ := drawn.At(x, 0).RGBA()
		if got := r>>8<<16 | g>>8<<8 | b>>8; got != kind.Colour {
			t.Errorf("kind %d is %06x, want %06x", x, got, kind.Colour)
		}
	}
}
