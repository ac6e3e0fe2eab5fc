package mapfile_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"log"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

func ExampleObjectClasses() {
	level, err := dungeon.Rooms(dungeon.RoomsOptions{Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	sprite := image.NewRGBA(image.Rect(0, 0, 16, 16)) // from the game's art
	classes := mapfile.ObjectClasses{{Kind: "rat", Picture: sprite}, {Kind: "potion"}}
	// Save these side by side, as floor.tmx and tileset.png.
	var tmx, tiles bytes.Buffer
	if err := classes.WriteTMX(&tmx, level, mapfile.ExportOptions{}); err != nil {
		log.Fatal(err)
	}
	if err := classes.WriteTileset(&tiles, level); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(tmx.String(), `<tile id="113" type="potion">`))
	// Output: true
}

var red, blue = color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}

func block(area image.Rectangle, fill color.Color) image.Image {
	picture := image.NewRGBA(area)
	draw.Draw(picture, area, image.NewUniform(fill), image.Point{}, draw.Src)
	return picture
}

// classes has a picture that fills a tile, one that must shrink to 16x8, and none.
var classes = mapfile.ObjectClasses{
	{Kind: awkward, Picture: block(image.Rect(0, 0, 16, 16), red)},
	{Kind: "ogre", Picture: block(image.Rect(-7, 100, 41, 124), blue)},
	{Kind: "spawn2"},
}

func TestClassesAddTilesBelowTheTerrainAndMoveNone(t *testing.T) {
	eachSample(t, func(t *testing.T, m *dungeon.Map) {
		plain := decodePNG(t, tilesetOf(m))
		want := image.NewRGBA(image.Rectangle{Max: plain.Bounds().Max.Add(image.Pt(0, 16))})
		row := image.Pt(0, plain.Bounds().Dy())
		draw.Draw(want, plain.Bounds(), plain, image.Point{}, draw.Src)
		draw.Draw(want, image.Rect(0, 0, 16, 16).Add(row), image.NewUniform(red), image.Point{}, draw.Src)
		draw.Draw(want, image.Rect(16, 4, 32, 12).Add(row), image.NewUniform(blue), image.Point{}, draw.Src)
		draw.Draw(want, image.Rect(32, 0, 48, 16).Add(row), plain, image.Pt(8, 6).Mul(16), draw.Src)
		got := decodePNG(t, func(w io.Writer) error { return classes.WriteTileset(w, m) })
		for p := range grid.Points(image.Rectangle{Max: got.Bounds().Max.Div(16)}) {
			if got.Bounds() != want.Rect || !sameTile(got, p.Mul(16), want, p.Mul(16), 16) {
				t.Fatalf("in a sheet of %v, the tile at %v is wrong", got.Bounds(), p)
			}
		}
	})
}

func TestTiledShowsAndKeepsObjectsOfAClass(t *testing.T) {
	outside.Need(t, "tiled", "tmxrasterizer")
	m, folder := marshy(t), t.TempDir()
	ogre := image.Pt(1, 2)
	m.Objects = append(m.Objects, dungeon.Object{Kind: "ogre", At: ogre})
	save(t, filepath.Join(folder, "tileset.png"), func(w io.Writer) error { return classes.WriteTileset(w, m) })
	for name, write := range map[string]exporter{"a.tmx": classes.WriteTMX, "a.tmj": classes.WriteTMJ} {
		save(t, filepath.Join(folder, name), func(w io.Writer) error { return write(w, m, mapfile.ExportOptions{}) })
		runTool(t, folder, "tmxrasterizer", name, "out.png")
		drawn, err := png.Decode(bytes.NewReader(load(t, filepath.Join(folder, "out.png"))))
		must(t, err)
		if got := color.RGBAModel.Convert(drawn.At(ogre.X*16+8, ogre.Y*16+8)); got != blue {
			t.Errorf("%s: Tiled drew the ogre's tile in %v", name, got)
		}
		runTool(t, folder, "tiled", "--export-map", "tmx", name, "out.tmx")
		read, report, err := tiled.ReadFile(filepath.Join(folder, "out.tmx"), tiled.Options{})
		if !reflect.DeepEqual(read, m) || len(report.Notes) > 0 {
			t.Errorf("%s comes back differently: %v, %q", name, err, report.Notes)
		}
		checkTerrainSets(t, load(t, filepath.Join(folder, "out.tmx")))
	}
}

func TestBadClassesAreRefusedWithNothingWritten(t *testing.T) {
	for want, bad := range map[string]mapfile.ObjectClasses{
		`classes[0]: the Kind "" is empty`: {{}},
		`classes[1]: the Kind "rat"`:       {{Kind: "rat"}, {Kind: "rat"}},
		"control character":                {{Kind: "\x1b"}},
		"is 0x0":                           {{Kind: "rat", Picture: &image.RGBA{}}},
		"from 1 to 4096":                   {{Kind: "rat", Picture: image.Black}},
		"the limit is 4096":                make(mapfile.ObjectClasses, 4097),
	} {
		m, out := mustRead(t, "@"), &bytes.Buffer{}
		for _, err := range []error{
			bad.WriteTMX(out, m, mapfile.ExportOptions{}), bad.WriteTMJ(out, m, mapfile.ExportOptions{}), bad.WriteTileset(out, m),
		} {
			if !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
				t.Errorf("error %v after %d bytes, want %q", err, out.Len(), want)
			}
		}
	}
}
