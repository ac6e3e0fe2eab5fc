package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/mapfile"
)

// generated runs gen with flags, and any that hold spaces, and returns its output.
func generated(t *testing.T, flags string, more ...string) string {
	t.Helper()
	out, messages, status := command("", append(strings.Fields("gen --seed 7 "+flags), more...)...)
	if status != 0 {
		t.Fatalf("%s %q: %s", flags, more, messages)
	}
	return out
}

// filesHere returns the content of everything in the working folder.
func filesHere() map[string]string {
	files := map[string]string{}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		content, _ := os.ReadFile(entry.Name()) // a folder reads as empty
		files[entry.Name()] = string(content)
	}
	return files
}

func TestGenRefusalsNameTheFlagAndLeaveNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for flags, want := range map[string]string{
		"-o a.TSCN":                                             "--format godot3 or --format godot4",
		"-o a.jpg":                                              "does not write .jpg",
		"--format svg":                                          "text, json, png, gif, tmx, tmj, godot3, godot4",
		"--format tmx":                                          "give -o FILE",
		"--format tmj -o .":                                     "ordinary file",
		"-o missing/a.tmx":                                      "cannot write",
		"--rooms -5":                                            "--rooms is -5, and must be from 1 to 1048576",
		"--min-room-side 0":                                     "--min-room-side is 0, and must be from 4 to 40",
		"--min-room-side 9 --max-room-side 6":                   "--max-room-side is 6, and must be from 9 to 40",
		"--min-room-side 20 --size 20x20":                       "--size: size 20x20 is too small: the smallest is 24x24",
		"--max-walk 3":                                          "--max-walk, from 1 to 100, is only for --algo walker",
		"--algo walker --max-room-side 9":                       "is only for --algo rooms",
		"--algo walker --spawn-percent 101":                     "--spawn-percent is 101, and must be from 0 to 100",
		"--algo walker --walk-width wide":                       `--walk-width is "wide", and must be a whole number from 1 to 40`,
		"--tile-size 8":                                         "only for png and gif",
		"--campaign crypt -o a.json":                            "--campaign is only for tmx",
		"--campaign none -o a.tmx":                              "no such file",
		"--tileset a.png -o a.json":                             "only for tmx",
		"--tile-size 3 -o a.png":                                "power of two from 1 to 16",
		"--size 4096x4096 --tile-size 2 -o a.png":               "from 1 to 1\n",
		"--size 1025x1024 -o a.gif":                             "too large for gif",
		"--size 4096x4096 --format godot3 -o a":                 "too large for godot3",
		"--algo maze --rooms 3":                                 "is only for --algo rooms or walker",
		"--algo loops --size 10x40":                             "the smallest is 11x11",
		"--algo partition --min-room-side 9 --max-room-side 15": "--max-room-side is 15, and must be from 16 to 40",
		"--rule 4,5,3":                                          "only for --algo cellular",
		"--algo cellular --rule 4,5":                            "such as 4,5,3",
		"--algo cellular --rule 4,11,0":                         "AT-LEAST is 11, and must be from 1 to 10",
		"--algo cellular --rule 60,5,0 --rule 60,5,0":           "120 passes in all",
		"--vault missing.txt":                                   "--vault: open missing.txt",
		"--vault .":                                             "--vault: .: ",
		strings.Repeat("--vault a ", 21):                        "up to 20 times",
		strings.Repeat("--lake swamp ", 21):                     "up to 20 times",
		"--lake tea":                                            "must be water or swamp",
		"--lake-tiles 9":                                        "needs --lake",
		"--min-exit-steps 4000 -o a.gif":                        "--min-exit-steps: MinSteps is 4000, and the farthest",
		"--locks -1":                                            "--locks is -1, and must be from 1 to 26",
		"--size 9x9 --locks 9 -o a.tmx":                         "--locks: the option Locks is 9, and space was found for only",
	} {
		out, messages, status := command("", strings.Fields("gen --seed 1 "+flags)...)
		if status == 0 || out != "" || !strings.Contains(messages, want) || len(filesHere()) > 0 {
			t.Errorf("%s: status %d, %d files, messages %q; want %q", flags, status, len(filesHere()), messages, want)
		}
	}
}

// playable reads a map as --map does.
func playable(content string) (*dungeon.Map, error) {
	source, err := anymap.Open(fstest.MapFS{"map": {Data: []byte(content)}}, "map")
	if err != nil {
		return nil, err
	}
	file, err := source.ReadMap(mapfile.TextOptions{})
	if err != nil {
		return nil, err
	}
	return file.Playable()
}

func TestGenPassesOnEveryOption(t *testing.T) {
	rooms, _ := dungeon.Rooms(dungeon.RoomsOptions{Seed: 7, Width: 60, Height: 70, Rooms: 3, MinRoomSide: 4, MaxRoomSide: 40})
	cave, _ := dungeon.Walker(dungeon.WalkerOptions{Seed: 7, Rooms: 9, MinWalk: 1, MaxWalk: 100, WalkWidth: 2, SmallRoom: 4, LargeRoom: 7, SpawnPercent: 100})
	empty, _ := dungeon.Walker(dungeon.WalkerOptions{Seed: 7, SpawnPercent: -1})
	for flags, want := range map[string]*dungeon.Map{
		"--size 60x70 --rooms 3 --min-room-side 4 --max-room-side 40":                                                          rooms,
		"--algo walker --rooms 9 --min-walk 1 --max-walk 100 --walk-width 2 --small-room 4 --large-room 7 --spawn-percent 100": cave,
		"--algo walker --spawn-percent 0": empty,
	} {
		text := generated(t, flags, "--format", "JSON")
		got, origin, err := mapfile.ReadJSON(strings.NewReader(text), mapfile.JSONOptions{})
		if err != nil || !reflect.DeepEqual(got, want) || origin.Seed != 7 {
			t.Errorf("%s: another map, from %v: %v", flags, origin, err)
		}
		fromJSON, err := playable("\ufeff\r\n" + text)
		fromText, _ := playable(generated(t, flags))
		if err != nil || !reflect.DeepEqual(fromJSON, fromText) {
			t.Errorf("%s: text and JSON would play differently: %v", flags, err)
		}
	}
}

func TestAJSONMapThatCannotBePlayedSaysWhy(t *testing.T) {
	const start = `{"kind":"start","x":0,"y":0}`
	for objects, want := range map[string]string{
		"":                                       `0 objects of kind "start"`,
		start + `,{"kind":"dragon","x":1,"y":0}`: `"dragon" at (1,0)`,
	} {
		_, err := playable(`{"version":1,"terrain":["..>"],"objects":[` + objects + "]}")
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error %v does not say %s", err, want)
		}
	}
}

func TestGenFollowsTheExtensionUnlessTold(t *testing.T) {
	for flags, want := range map[string]string{
		"a.Json": `"terrain": [`, "a.PNG": "\x89PNG", "a.gif": "GIF89a", "a.TMX": `source="a.tiles.png"`, "a.tmj": `"image":"a.tiles.png"`,
		"a.level": "#####", "a.png --format text": "#####", "a.tmx --tileset ../own.png": `source="../own.png"`,
		"a.tscn --format godot3": `type="TileMap"`, "a.tscn --format godot4": `type="TileMapLayer"`,
	} {
		t.Chdir(t.TempDir())
		generated(t, "--size 20x12 -o "+flags)
		files := filesHere()
		if !strings.Contains(files[strings.Fields(flags)[0]], want) || (len(files) == 2) != strings.Contains(want, "a.tiles.png") {
			t.Errorf("-o %s wrote %d files, and should hold %q", flags, len(files), want)
		}
	}
}

func TestAFailedExportKeepsWhatWasThere(t *testing.T) {
	t.Chdir(t.TempDir())
	// Of each pair, one can be written and the other cannot.
	for _, err := range []error{
		os.WriteFile("a.tmx", []byte("my map"), 0o644), os.Mkdir("a.tiles.png", 0o755),
		os.Symlink("missing/b", "b.tmx"), os.WriteFile("b.tiles.png", []byte("my art"), 0o644),
		os.Symlink("missing/c", "c.tmx"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	before := filesHere()
	for _, name := range []string{"a.tmx", "b.tmx", "c.tmx"} {
		_, messages, status := command("", "gen", "-o", name)
		if status == 0 || !strings.Contains(messages, "cannot write") || !reflect.DeepEqual(filesHere(), before) {
			t.Errorf("%s: status %d, messages %q, files %.20q", name, status, messages, filesHere())
		}
	}
}

func pixelsOf(frames ...image.Image) []byte {
	canvas := image.NewRGBA(frames[0].Bounds())
	for _, frame := range frames {
		draw.Draw(canvas, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
	}
	return canvas.Pix
}

func pixelsOfPNG(t *testing.T, data string) []byte {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return pixelsOf(picture)
}

func TestTheGIFShowsStepsAndEndsOnTheMap(t *testing.T) {
	for flags, want := range map[string]int{
		"--size 40x30 --rooms 4":                                      4 + 3 + 1, // rooms, corridors, then start and ladder
		"--algo walker --rooms 1000 --tile-size 2":                    100,
		"--algo cellular --size 40x30":                                1 + 7 + 1, // noise, passes, then the joined cave
		"--algo maze --size 11x9":                                     5*4 - 1 + 1,
		"--algo partition --size 9x5 --max-room-side 8":               2 + 1,
		"--algo loops --size 11x11":                                   1 + 1,
		"--algo maze --tile-size 4 --lake swamp --far-exit --locks 2": 100 + 3,
		"--algo cellular --size 40x30 --lake water --lake swamp":      9 + 2,
	} {
		film, err := gif.DecodeAll(strings.NewReader(generated(t, flags+" --format gif")))
		if err != nil || len(film.Image) != want {
			t.Fatalf("%s: %d frames, want %d: %v", flags, len(film.Image), want, err)
		}
		var frames []image.Image
		for _, frame := range film.Image {
			frames = append(frames, frame)
		}
		finished := pixelsOfPNG(t, generated(t, flags+" --format png"))
		if !bytes.Equal(pixelsOf(frames...), finished) || bytes.Equal(pixelsOf(frames[:2]...), pixelsOf(frames[0])) {
			t.Errorf("%s: the frames do not build up to the PNG", flags)
		}
	}
}

func TestTiledFindsTheTilesetUnderAnyName(t *testing.T) {
	outside.Need(t, "tmxrasterizer")
	t.Chdir(t.TempDir())
	t.Setenv("QT_QPA_PLATFORM", "offscreen")
	t.Setenv("LC_ALL", "C.UTF-8")
	render := func(name string) []byte {
		generated(t, "--size 20x12 -o", name)
		if output, err := exec.CommandContext(t.Context(), "tmxrasterizer", "./"+name, "out.png").CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
		return pixelsOfPNG(t, filesHere()["out.png"])
	}
	plain := render("plain.tmx")
	if want := pixelsOfPNG(t, generated(t, "--size 20x12 --format png")); !bytes.Equal(plain[:4*16], want[:4*16]) {
		t.Fatal("the first tile is not the PNG's")
	}
	if err := os.Mkdir("sub", 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{`"é" & <%20> \ 'x'#?.tmx`, "floor:1.tmx", filepath.Join("sub", `:"é" & %20 \.tmj`)} {
		if !bytes.Equal(render(name), plain) {
			t.Errorf("%s is drawn differently", name)
		}
	}
}
