package tiled_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

type writer func(io.Writer, *dungeon.Map, mapfile.ExportOptions) error

var origin = mapfile.Origin{Generator: "test", Seed: 1<<64 - 1}

func exported(t testing.TB, write writer, m *dungeon.Map) string {
	t.Helper()
	var file strings.Builder
	must(t, write(&file, m, mapfile.ExportOptions{Origin: origin}))
	return file.String()
}

// generated returns a map with a lake, a lock and an awkward object.
func generated(t testing.TB, generator string, width, height int) *dungeon.Map {
	t.Helper()
	plan, err := recipe.Recipe{
		Generator: generator, Width: width, Height: height, Seed: 7, Lakes: []string{"swamp"}, Numbers: map[string]string{"locks": "1"},
	}.Plan()
	must(t, err)
	m, err := plan.Generate(nil)
	must(t, err)
	for _, step := range plan.Steps {
		must(t, step(m))
	}
	_, err = m.Declare(dungeon.TileKind{Name: "Unused ice", Glyph: '<', Transparent: true, Look: dungeon.LookBlock})
	must(t, err)
	m.Objects = append(m.Objects, dungeon.Object{Kind: `<é & "b">`, Properties: map[string]string{"a b": " one\ntwo ", "none": "", "n": "1.50"}})
	return m
}

func checkSame(t *testing.T, what string, got *dungeon.Map, report tiled.Report, want *dungeon.Map) {
	t.Helper()
	if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(report, tiled.Report{Origin: origin, Files: report.Files}) {
		t.Errorf("%s: got %+v with\n%s\nwant\n%s", what, report, describe(got), describe(want))
	}
}

func TestAnExportComesBackTheSame(t *testing.T) {
	for _, generator := range recipe.Generators {
		m := generated(t, generator.Name, 50, 35)
		for _, write := range []writer{mapfile.WriteTMX, mapfile.WriteTMJ} {
			got, report := read(t, exported(t, write, m), tiled.Options{})
			checkSame(t, generator.Name, got, report, m)
		}
	}
}

// encodings gives the attributes of <data> for each.
var encodings = []struct{ name, attributes string }{
	{"csv", ` encoding="csv"`}, {"xml", ""}, {"base64", ` encoding="base64"`},
	{"zlib", ` encoding="base64" compression="zlib"`}, {"gzip", ` encoding="base64" compression="gzip"`},
	{"zstd", ` encoding="base64" compression="zstd"`},
}

func save(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o644))
}

// Each generator meets each encoding in both formats, once as an infinite map and once not.
func TestEveryGeneratorComesBackFromTiledInEveryEncoding(t *testing.T) {
	outside.Need(t, "tiled")
	for i, generator := range recipe.Generators {
		t.Run(generator.Name, func(t *testing.T) {
			t.Parallel()
			folder, m := t.TempDir(), generated(t, generator.Name, 50, 35)
			var sheet strings.Builder
			must(t, mapfile.WriteTilesetFor(&sheet, m))
			save(t, filepath.Join(folder, "tileset.png"), sheet.String())
			for _, encoding := range encodings {
				for j, format := range []string{"tmx", "json"} {
					// Tiled saves every layer in the encoding of the last, so a blank one chooses it.
					blank := fmt.Sprintf(`<layer width="50" height="35"><data%s/></layer></map>`, encoding.attributes)
					file := strings.Replace(exported(t, mapfile.WriteTMX, m), "</map>", blank, 1)
					isInfinite := (i+j)%2 == 0
					if isInfinite {
						file = strings.Replace(file, "<map ", `<map infinite="1" `, 1)
					}
					save(t, filepath.Join(folder, "in.tmx"), file)
					outside.Run(t, folder, "tiled", "--export-map", format, "in.tmx", "out")
					checkEncoding(t, filepath.Join(folder, "out"), encoding.name, isInfinite)
					got, report, err := tiled.ReadFile(filepath.Join(folder, "out"), tiled.Options{})
					must(t, err)
					checkSame(t, encoding.name+" in "+format, got, report, m)
				}
			}
		})
	}
}

// checkEncoding makes sure that Tiled did as it was asked.
func checkEncoding(t *testing.T, path, encoding string, isInfinite bool) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	has := func(text string) bool { return bytes.Contains(data, []byte(text)) }
	encoded := has(`"` + encoding + `"`)
	switch {
	case data[0] == '{' && (encoding == "csv" || encoding == "xml"):
		encoded = !has("base64")
	case data[0] == '<' && encoding == "xml":
		encoded = has("<tile gid=")
	case data[0] == '<' && encoding != "csv":
		encoded = encoded && !has(`"csv"`)
	}
	if !encoded || has("chunk") != isInfinite {
		t.Fatalf("Tiled did not save as %s, with chunks %v", encoding, isInfinite)
	}
}

func TestADrawnMapIsTheSameHoweverTiledSavesIt(t *testing.T) {
	outside.Need(t, "tiled")
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/drawn")))
	for _, options := range []string{"tmx", "json", "tmx --embed-tilesets --detach-templates", "json --embed-tilesets --detach-templates --minimize"} {
		words := strings.Fields(options)
		outside.Run(t, folder, "tiled", append(words[1:], "--export-map", words[0], "maps/cellar.tmx", "out")...)
		m, _, err := tiled.ReadFS(os.DirFS(folder), "out", tiled.Options{})
		must(t, err)
		if describe(m) != cellar {
			t.Errorf("%s gives %q", options, describe(m))
		}
	}
}

func TestATilesetThatTiledSavesAsJSONIsTheSame(t *testing.T) {
	outside.Need(t, "tiled")
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/drawn")))
	for _, set := range []string{"tilesets/ground.tsx", "tilesets/things.tsx"} {
		outside.Run(t, folder, "tiled", "--export-tileset", "json", set, "tilesets/new.tsj")
		must(t, os.Rename(filepath.Join(folder, "tilesets/new.tsj"), filepath.Join(folder, set)))
	}
	m, _, err := tiled.ReadFS(os.DirFS(folder), "maps/cellar.tmx", tiled.Options{})
	must(t, err)
	if describe(m) != cellar {
		t.Errorf("got %q", describe(m))
	}
}

func TestATileObjectLandsWhereTiledDrawsIt(t *testing.T) {
	outside.Need(t, "tmxrasterizer")
	folder, black := t.TempDir(), image.NewRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(black, black.Bounds(), image.NewUniform(color.Black), image.Point{}, draw.Src)
	var picture strings.Builder
	must(t, png.Encode(&picture, black))
	save(t, filepath.Join(folder, "black.png"), picture.String())

	var sets, objects string
	for i, alignment := range strings.Fields("unspecified topleft top topright left center right bottomleft bottom bottomright") { //nolint:misspell // Tiled's word
		const set = `<tileset firstgid="%d" tilewidth="16" tileheight="16" objectalignment=%q><image source="black.png"/></tileset>`
		sets += fmt.Sprintf(set, 20+i, alignment)
		for turn := range 4 {
			const object = `<object type="a" gid="%d" x="%d" y="%d" width="16" height="16" rotation="%d"/>`
			objects += fmt.Sprintf(object, 20+i, 36+i*64, 28+turn*64, turn*90)
		}
	}
	file := strings.Replace(tmx(42, 18, sets, objectLayer(objects)), classes, "", 1)
	save(t, filepath.Join(folder, "a.tmx"), file)
	outside.Run(t, folder, "tmxrasterizer", "a.tmx", "a.png")
	data, err := os.ReadFile(filepath.Join(folder, "a.png"))
	must(t, err)
	drawn, err := png.Decode(bytes.NewReader(data))
	must(t, err)

	m, _ := read(t, file, tiled.Options{})
	landed := grid.NewMask(42, 18)
	for _, object := range m.Objects {
		landed.Set(object.At, true)
	}
	for p := range grid.Points(landed.Bounds()) {
		if _, _, _, alpha := drawn.At(p.X*16+8, p.Y*16+8).RGBA(); (alpha > 0) != landed.At(p) || len(m.Objects) != 40 {
			t.Fatalf("Tiled and the reader differ at %v, of %d objects", p, len(m.Objects))
		}
	}
}

// The sizes are gen's usual one, and about ten and a hundred times as many tiles.
func BenchmarkRead(b *testing.B) {
	for _, size := range []image.Point{{80, 50}, {253, 158}, {800, 500}} {
		m := generated(b, "rooms", size.X, size.Y)
		csv := exported(b, mapfile.WriteTMX, m)
		before, rest, _ := strings.Cut(csv, `<data encoding="csv">`)
		cells, after, _ := strings.Cut(rest, "</data>")
		var gids []uint32
		for cell := range strings.SplitSeq(cells, ",") {
			gids = append(gids, 0)
			_, err := fmt.Sscan(cell, &gids[len(gids)-1])
			must(b, err)
		}
		for _, file := range []struct{ name, content string }{
			{"csv", csv},
			{"zstd", before + `<data encoding="base64" compression="zstd">` + pack(b, "zstd", gids...) + "</data>" + after},
			{"json", exported(b, mapfile.WriteTMJ, m)},
		} {
			b.Run(fmt.Sprintf("%dx%d/%s", size.X, size.Y, file.name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					read(b, file.content, tiled.Options{})
				}
			})
		}
	}
}
