package mapfile_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/mapfile"
)

// sceneReport is what testdata/read_scene.gd writes.
type sceneReport struct {
	Seed, Texture string
	Pixels        []byte
	Cells         []struct {
		image.Point
		Region image.Point
		Name   string
		// These count hits at the cell's four corners.
		Solid, Rooms int
		Navigable    bool
		Shadow       image.Rectangle
	}
	// Path leads from the start to the exit, in pixels.
	Path []image.Point
	// Entered lists each body_entered of a room, with a Player put on the start.
	Entered []string
	Markers []struct {
		Name, Kind string
		Grouped    bool
		At         image.Point
		Properties map[string]string
	}
}

// loadInGodot3 puts the scene deep in a project, as a user might.
func loadInGodot3(t *testing.T, m *dungeon.Map, tileset string) (report sceneReport) {
	t.Helper()
	outside.Need(t, "godot3-server")
	const scene = "levels/é & co/it's 100% \"one\".tscn"
	project := t.TempDir()
	settings := fmt.Appendf(nil, "config_version=4\n[application]\nrun/main_scene=%q\n", "res://"+scene)
	must(t, os.WriteFile(filepath.Join(project, "project.godot"), settings, 0o644))
	must(t, os.WriteFile(filepath.Join(project, "read.gd"), load(t, "testdata/read_scene.gd"), 0o644))
	save(t, filepath.Join(project, scene), func(w io.Writer) error {
		return mapfile.WriteGodot3(w, m, mapfile.ExportOptions{Tileset: tileset, Origin: origin})
	})
	if tileset != "" {
		save(t, filepath.Join(project, filepath.Dir(scene), tileset), tilesetOf(m))
	}
	// A script that does not parse still exits 0.
	output := runTool(t, project, "godot3-server", "--script", "read.gd")
	if before, _, read := strings.Cut(output, "SCENE READ"); !read || strings.Contains(before, "ERROR") {
		t.Fatalf("Godot said:\n%s", output)
	}
	must(t, json.Unmarshal(load(t, filepath.Join(project, "report.json")), &report))
	return report
}

func sheetPixels(t *testing.T, m *dungeon.Map) *image.NRGBA {
	t.Helper()
	sheet := decodePNG(t, tilesetOf(m))
	pixels := image.NewNRGBA(sheet.Bounds())
	draw.Draw(pixels, pixels.Rect, sheet, image.Point{}, draw.Src)
	return pixels
}

func TestGodot3ReadsTheSceneBack(t *testing.T) { eachSample(t, checkInGodot3) }

func checkInGodot3(t *testing.T, m *dungeon.Map) {
	report := loadInGodot3(t, m, "")
	sheet, drawn := sheetPixels(t, m), terrainPicture(t, m)
	if report.Seed != "18446744073709551615" || len(report.Cells) != 34*21 || !bytes.Equal(report.Pixels, sheet.Pix) {
		t.Fatalf("seed %q, %d cells, %d bytes of texture", report.Seed, len(report.Cells), len(report.Pixels))
	}
	for _, cell := range report.Cells {
		kind, solid, rooms := kindAt(m, cell.Point), 4, 0
		if kind.Passable {
			solid = 0
		}
		for _, room := range m.Rooms {
			if cell.In(room) && kind.Passable {
				rooms += 4
			}
		}
		if !strings.HasPrefix(cell.Name, kind.Name+" ") || cell.Solid != solid || cell.Rooms != rooms || !sameTile(sheet, cell.Region, drawn, cell.Mul(16), 16) {
			t.Fatalf("the %v at %v is %q at %v, with %d solid corners and %d in rooms", kind.Name, cell.Point, cell.Name, cell.Region, cell.Solid, cell.Rooms)
		}
		if cell.Navigable != kind.Passable || image.Pt(8, 8).In(cell.Shadow) == kind.Transparent {
			t.Fatalf("the %v at %v has navigation %t, and the occluder %v", kind.Name, cell.Point, cell.Navigable, cell.Shadow)
		}
	}
	checkPath(t, m, report.Path)
	if !slices.Equal(report.Entered, []string{"Player in " + startRoom(m)}) {
		t.Errorf("body_entered fired for %q", report.Entered)
	}
	want := markersOf(m)
	if len(report.Markers) != len(want) {
		t.Fatalf("%d markers, want %d", len(report.Markers), len(want))
	}
	var names []string
	for i, got := range report.Markers {
		if got.Kind != want[i].Kind || !got.Grouped || got.At != want[i].At.Mul(16).Add(image.Pt(8, 8)) || !maps.Equal(got.Properties, want[i].Properties) {
			t.Errorf("marker %+v, want %+v", got, want[i])
		}
		names = append(names, got.Name)
	}
	if !regexp.MustCompile(`^Door Door2 .* Exit Start Spawn Spawn2 Spawn3 \pL+ Object$`).MatchString(strings.Join(names, " ")) {
		t.Errorf("the nodes are %q", names)
	}
}

// startRoom names the node of the room that holds the start.
func startRoom(m *dungeon.Map) string {
	start, _ := m.Start()
	if i := slices.IndexFunc(m.Rooms, start.In); i > 0 {
		return fmt.Sprint("Room", i+1)
	}
	return "Room"
}

// checkPath walks a path, which must lead from the start to the exit over passable tiles.
func checkPath(t *testing.T, m *dungeon.Map, path []image.Point) {
	t.Helper()
	start, _ := m.Start()
	exit, _ := m.Exit()
	middle := image.Pt(8, 8)
	if len(path) < 2 || path[0] != start.Mul(16).Add(middle) || path[len(path)-1] != exit.Mul(16).Add(middle) {
		t.Fatalf("from %v to %v, the path in pixels is %v", start, exit, path)
	}
	const steps = 1000
	for i, to := range path[1:] {
		for step := range steps {
			p := path[i].Add(to.Sub(path[i]).Mul(step).Div(steps)).Div(16)
			if kind := kindAt(m, p); !kind.Passable {
				t.Fatalf("the path %v crosses the %s at %v", path, kind.Name, p)
			}
		}
	}
}

// obstacles is one room, with a gap between two corners that is no way through.
func obstacles(t *testing.T) *dungeon.Map {
	t.Helper()
	m := mustRead(t, `; version 2
; tile ~ water: transparent
; tile " grass: passable
#########
#@.#...>#
#...#.~~#
#.~.#..."
#.. #+#."
#.......#
#########`)
	m.Rooms = []image.Rectangle{m.Terrain.Bounds()}
	return m
}

func TestGodot3GoesRoundWhatIsSolidInARoom(t *testing.T) {
	m := obstacles(t)
	report := loadInGodot3(t, m, "")
	checkPath(t, m, report.Path)
	if !slices.Equal(report.Entered, []string{"Player in Room"}) {
		t.Errorf("body_entered fired for %q", report.Entered)
	}
	for _, cell := range report.Cells {
		if (cell.Rooms == 4) != kindAt(m, cell.Point).Passable {
			t.Errorf("the tile at %v has %d corners in the room", cell.Point, cell.Rooms)
		}
	}
}

func TestGodot3LetsNoLightPastAWallThatButtsAgainstStone(t *testing.T) {
	report := loadInGodot3(t, mustRead(t, " @.\n ##\n >."), "")
	const firstWall = 4
	for _, cell := range report.Cells[firstWall:][:2] {
		if cell.Shadow != image.Rect(0, 5, 16, 11) {
			t.Errorf("the occluder of %q at %v is %v", cell.Name, cell.Point, cell.Shadow)
		}
	}
}

func TestGodot3FindsATilesetFromTheScenesFolder(t *testing.T) {
	const name = `"wet" & é 100%s.png`
	if got := loadInGodot3(t, sample(t), "../art/"+name).Texture; got != "res://levels/art/"+name {
		t.Errorf("the texture is %q", got)
	}
}

func godot4Scene(t *testing.T, m *dungeon.Map, tileset string) string {
	t.Helper()
	var scene strings.Builder
	must(t, mapfile.WriteGodot4(&scene, m, mapfile.ExportOptions{Tileset: tileset}))
	return scene.String()
}

func packed(t *testing.T, scene, after string) []byte {
	t.Helper()
	_, text, _ := strings.Cut(scene, after+`PackedByteArray("`)
	text, _, _ = strings.Cut(text, `"`)
	data, err := base64.StdEncoding.DecodeString(text)
	must(t, err)
	return data
}

// Debian has no Godot 4, so this reads the cells as its TileMapLayer does.
func TestGodot4CellsNameTilesThatLookAndCollideRight(t *testing.T) { eachSample(t, checkGodot4Cells) }

func checkGodot4Cells(t *testing.T, m *dungeon.Map) {
	scene := godot4Scene(t, m, "")
	sheet, drawn := sheetPixels(t, m), terrainPicture(t, m)
	if !bytes.Equal(packed(t, scene, `"data": `), sheet.Pix) {
		t.Error("the scene does not hold the tileset")
	}
	var layer struct {
		Version uint16
		Cells   [34 * 21]struct{ X, Y, Source, Column, Row, Alternative int16 }
	}
	data := packed(t, scene, "tile_map_data = ")
	if n, err := binary.Decode(data, binary.LittleEndian, &layer); err != nil || n != len(data) || layer.Version != 0 {
		t.Fatalf("read %d of %d bytes, of version %d: %v", n, len(data), layer.Version, err)
	}
	for i, cell := range layer.Cells {
		p, atlas := image.Pt(i%34, i/34), image.Pt(int(cell.Column), int(cell.Row))
		key := fmt.Sprintf("\n%d:%d/%d", atlas.X, atlas.Y, cell.Alternative)
		solid := strings.Contains(scene, key+"/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)\n")
		named := strings.Contains(scene, fmt.Sprintf("%s/custom_data_0 = %q", key, kindAt(m, p).Name))
		if p != image.Pt(int(cell.X), int(cell.Y)) || cell.Source != 0 || !named || solid == kindAt(m, p).Passable || !sameTile(sheet, atlas.Mul(16), drawn, p.Mul(16), 16) {
			t.Fatalf("the %v at %v is %+v, solid %t", m.Terrain.At(p), p, cell, solid)
		}
		navigable := strings.Contains(scene, key+"/navigation_layer_0/polygon = SubResource(")
		opaque := strings.Contains(scene, key+"/occlusion_layer_0/polygon = SubResource(")
		if kind := kindAt(m, p); navigable != kind.Passable || opaque == kind.Transparent {
			t.Fatalf("the %v at %v has navigation %t, and an occluder %t", kind.Name, p, navigable, opaque)
		}
	}
}

func TestGodot4HasTheRoomsThatGodot3IsTestedWith(t *testing.T) {
	var older strings.Builder
	must(t, mapfile.WriteGodot3(&older, obstacles(t), mapfile.ExportOptions{}))
	rooms := regexp.MustCompile(`(?s)\[node name="Rooms".*\[node name="Doors"`)
	want := strings.ReplaceAll(rooms.FindString(older.String()), "Pool", "Packed")
	if got := rooms.FindString(godot4Scene(t, obstacles(t), "")); got != want || !strings.Contains(got, "Shape2") {
		t.Errorf("the rooms are\n%s\nwant\n%s", got, want)
	}
}

func TestGodotRefusesRoomsThatOverlapWithoutEnd(t *testing.T) {
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](1024, 1024)}
	m.Rooms = slices.Repeat([]image.Rectangle{m.Terrain.Bounds()}, 17)
	if err := mapfile.WriteGodot3(io.Discard, m, mapfile.ExportOptions{}); !strings.Contains(fmt.Sprint(err), "overlap too much") {
		t.Errorf("error %v", err)
	}
}

func TestGodot4DeclaresResourcesBeforeUsingThem(t *testing.T) {
	for _, tileset := range []string{"", "tiles.png"} {
		scene := godot4Scene(t, mustRead(t, "@>"), tileset)
		uses := regexp.MustCompile(`(Sub|Ext)Resource\(("\w+")\)`).FindAllStringSubmatch(scene, -1)
		for _, use := range slices.CompactFunc(uses, slices.Equal) {
			before, _, _ := strings.Cut(scene, use[0])
			if !regexp.MustCompile(`\[` + strings.ToLower(use[1]) + `_resource .* id=` + use[2]).MatchString(before) {
				t.Errorf("%s is not declared", use[0])
			}
		}
		const exit = `[node name="Exit" type="Marker2D" parent="Objects" groups=["exit"]]` + "\nposition = Vector2(24, 8)\n" + `metadata/kind = "exit"`
		declared := strings.Count(scene, "_resource ")
		if !strings.HasPrefix(scene, fmt.Sprintf("[gd_scene load_steps=%d format=4]", declared+1)) || !strings.Contains(scene, exit) {
			t.Errorf("with %d resources, the scene is %.40q ... %s", declared, scene, scene[len(scene)-400:])
		}
	}
}
