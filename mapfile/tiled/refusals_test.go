package tiled_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

func oriented(orientation string) string {
	return strings.Replace(tmx(1, 1), "orthogonal", orientation, 1)
}

func chunkAt(x int, cells string) string {
	return fmt.Sprintf(`<chunk x="%d" y="0" width="1" height="1">%s</chunk>`, x, cells)
}

func badFiles(t testing.TB) map[string]string {
	json := func(members string) string {
		return `{"width":1,"height":1,"tilewidth":1,"tileheight":1,` + members + "}"
	}
	source := func(path string) string { return tmx(1, 1, `<tileset firstgid="20" source="`+path+`"/>`) }
	template := func(path string) string { return tmx(1, 1, objectLayer(`<object id="3" template="`+path+`"/>`)) }
	packed := pack(t, "gzip", 1)
	return map[string]string{
		" \n":                             "the file is empty",
		"#@>":                             "not a map of Tiled's",
		"<map>\xff":                       "not UTF-8",
		"<map>\n<layer>\n</map>":          "line 3: the XML is damaged",
		"<map/><map/>":                    "2 outermost elements",
		"{\n\"layers\":[\n}":              "line 3: the JSON is damaged",
		"<tileset/>":                      `it holds a "tileset"`,
		`{"type":"tileset"}`:              `it holds a "tileset"`,
		`<map width="1" height="1"/>`:     "needs a tilewidth",
		`<map width="wide"/>`:             `width is "wide", and must be a number`,
		oriented("isometric"):             `orientation is "isometric"`,
		oriented("staggered"):             `orientation is "staggered"`,
		json(`"orientation":"hexagonal"`): `orientation is "hexagonal"`,
		tmx(0, 3):                         "the map is 0x3",
		tmx(100000, 100000):               "the map is 100000x100000, and each side must be from 1 to 4096",

		tmx(2, 2, csvLayer("Ground", "1,1,1")):                 `layer "Ground": it has 3 tiles, and 2x2 needs 4`,
		tmx(1, 1, csvLayer("Ground", "1,1")):                   `layer "Ground": it has more than the 1 tiles`,
		tmx(1, 1, `<layer width="2" height="1"/>`):             "it is 2x1, and the map is 1x1",
		json(`"layers":[{"type":"tilelayer","name":"a"}]`):     `layer "a": it has 0 tiles`,
		tmx(1, 1, csvLayer("", "-1")):                          `"-1" is not the number of a tile`,
		tmx(1, 1, csvLayer("", "4294967297")):                  `"4294967297" is not the number`,
		tmx(1, 1, csvLayer("", "10")):                          "at (0,0): no tileset has a tile numbered 10",
		tmx(1, 1, `<layer><data encoding="hex"/></layer>`):     `encoding is "hex"`,
		tmx(1, 1, packedLayer("lz4", "")):                      `compression is "lz4"`,
		tmx(1, 1, packedLayer("", "!!!!")):                     "base64 is damaged",
		tmx(1, 1, packedLayer("", "AQAAAAE=")):                 "part of the way through a tile",
		tmx(2, 1, packedLayer("zstd", pack(t, "zstd", 1))):     "it has 1 tiles, and 2x1 needs 2",
		tmx(1, 1, packedLayer("zlib", packed)):                 "zlib data is damaged",
		tmx(1, 1, packedLayer("zstd", packed)):                 "zstd data is damaged",
		tmx(1, 1, packedLayer("gzip", packed[:len(packed)-8])): "gzip data is damaged",

		infinite(csvLayer("", "")):                                         "infinite and has no tiles",
		infinite(csvLayer("a", chunkAt(-16, "1,1"))):                       `layer "a": the chunk at (-16,0): it has more`,
		infinite(csvLayer("", chunkAt(-5000, "1")+chunkAt(5000, "1"))):     "the map is 10001x1",
		infinite(csvLayer("", `<chunk width="99999" height="99999"/>`)):    "it is 99999x99999",
		tmx(4096, 4096, strings.Repeat(csvLayer("", ""), 9)):               "too many cells",
		tmx(1, 1, strings.Repeat("<group>", 101)):                          "nested too deeply",
		json(`"a":` + strings.Repeat("[", 999) + strings.Repeat("]", 999)): "nested too deeply",
		json(`"tilesets":[{"tiles":{"0":{"type":"wall"}}}]`):               "Tiled 1.1 or earlier",
		tmx(1, 1, objectLayer(`<object id="3" x="NaN"/>`)):                 `layer "things": object 3: x is "NaN"`,
		tmx(1, 1, objectLayer(`<object><polygon points="1"/></object>`)):   `"1," is not a point`,

		source("gone.tsx"):         `tileset "gone.tsx": file does not exist`,
		source("a.tmx"):            `tileset "a.tmx": this is not a tileset of Tiled's`,
		source("."):                "not an ordinary file",
		source("../../secret.tsx"): "outside the folder",
		source(`..\..\secret.tsx`): "outside the folder",
		source("/maps/set.tsx"):    "outside the folder",
		source("C:/set.tsx"):       "outside the folder",
		template("gone.tx"):        `object 3: template "gone.tx": file does not exist`,
		template("../../a.tx"):     "outside the folder",
		template("../leaky.tx"):    `template "../leaky.tx": tileset "../set.tsx": it is outside the folder`,
	}
}

func TestARefusalNamesTheFileAndTheCause(t *testing.T) {
	for file, want := range badFiles(t) {
		files := fstest.MapFS{
			"maps/a.tmx": {Data: []byte(file)},
			"leaky.tx":   {Data: []byte(`<template><tileset source="../set.tsx"/><object/></template>`)},
		}
		_, _, err := tiled.ReadFS(files, "maps/a.tmx", tiled.Options{})
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "maps/a.tmx: ") || !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, options := range map[string]tiled.Options{
		"MaxSide is -1":       {MaxSide: -1},
		"must be from 1 to 2": {MaxSide: 2},
		"Empty is 77":         {Empty: 77},
		"TileKinds[0]":        {TileKinds: []dungeon.TileKind{{Name: "bog"}}},
	} {
		if _, _, err := tiled.Read(strings.NewReader(tmx(3, 3)), options); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMapWithNoFolderReadsNoOtherFile(t *testing.T) {
	file := tmx(1, 1, `<tileset firstgid="20" source="testdata/drawn/tilesets/ground.tsx"/>`)
	if _, _, err := tiled.Read(strings.NewReader(file), tiled.Options{}); !strings.Contains(fmt.Sprint(err), "without its folder") {
		t.Errorf("got %v", err)
	}
}

// hugeFS says that every file has gigabytes, as a zip's list may.
type hugeFS struct{ fstest.MapFS }

type hugeInfo struct{ fs.FileInfo }

func (hugeInfo) Size() int64 { return 8 << 30 }

func (f hugeFS) Stat(name string) (fs.FileInfo, error) {
	info, err := f.MapFS.Stat(name)
	return hugeInfo{info}, err
}

func TestAFileThatSaysItIsHugeIsNotRead(t *testing.T) {
	_, _, err := tiled.ReadFS(hugeFS{fstest.MapFS{"a": {Data: []byte(tmx(1, 1))}}}, "a", tiled.Options{})
	if !strings.Contains(fmt.Sprint(err), "the limit is 128 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestASmallFileCannotTakeGigabytes(t *testing.T) {
	// Both formats let packed parts follow each other, so these hold 2 GiB.
	bomb := func(compression string) string {
		packed := bytes.Repeat(compress(t, compression, make([]byte, 4<<20)), 512)
		return tmx(80, 50, packedLayer(compression, base64.StdEncoding.EncodeToString(packed)))
	}
	claim := base64.StdEncoding.EncodeToString([]byte("\x28\xb5\x2f\xfd\xa0\xff\xff\xff\xff\x01\x00\x00"))
	inherited := `<tileset firstgid="20"><tile id="0" type="start"><properties><property name="a" value="` +
		strings.Repeat("x", 100_000) + `"/></properties></tile></tileset>`
	for file, want := range map[string]string{
		bomb("gzip"): "more than the 4000 tiles",
		bomb("zstd"): "more than the 4000 tiles",
		"<map " + strings.Repeat(`a=""`, 1<<20) + "/>":                         "too many attributes",
		`{"a":[` + strings.Repeat("0,", 1<<20) + "0]}":                         "too many attributes",
		tmx(1, 1, packedLayer("zstd", claim)):                                  "claims to unpack to more",
		tmx(200, 200, inherited, csvLayer("", strings.Repeat("20,", 200*200))): "properties are too large",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := tiled.Read(strings.NewReader(file), tiled.Options{})
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; !strings.Contains(fmt.Sprint(err), want) || used > 40 {
			t.Errorf("got %v after %d MiB, want %q", err, used, want)
		}
	}
}

// A map that is read must be one that can be written.
func FuzzRead(f *testing.F) {
	files := fstest.MapFS{}
	for _, name := range []string{"maps/cellar.tmx", "tilesets/ground.tsx", "tilesets/things.tsx", "templates/rat.tx"} {
		data, err := os.ReadFile("testdata/drawn/" + name)
		must(f, err)
		files[name] = &fstest.MapFile{Data: data}
		f.Add(string(data))
	}
	for file := range badFiles(f) {
		f.Add(file)
	}
	f.Add(`{"infinite":true,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"source":"../tilesets/things.tsx"}],"layers":[
		{"type":"tilelayer","chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,2]}]},{"type":"objectgroup","objects":[
		{"type":"room","x":-16,"width":8,"height":8},{"gid":2,"x":-8,"y":8,"properties":[{"name":"a","value":{"b":1}}]}]}]}`)
	f.Fuzz(func(t *testing.T, file string) {
		files["maps/a"] = &fstest.MapFile{Data: []byte(file)}
		if m, _, err := tiled.ReadFS(files, "maps/a", tiled.Options{MaxSide: 100}); err == nil {
			must(t, mapfile.WriteJSON(io.Discard, m, mapfile.JSONOptions{}))
		}
	})
}

// Changing base64 at random seldom reaches the decompressors, so this changes what it holds.
func FuzzPackedCells(f *testing.F) {
	for i, compression := range compressions {
		f.Add(uint8(i), compress(f, compression, bytes.Repeat([]byte{wall, 0, 0, 0}, 64)))
	}
	f.Fuzz(func(t *testing.T, way uint8, packed []byte) {
		file := tmx(8, 8, packedLayer(compressions[way%4], base64.StdEncoding.EncodeToString(packed)))
		if m, _, err := tiled.Read(strings.NewReader(file), tiled.Options{}); err == nil {
			must(t, m.CheckTerrain())
		}
	})
}
