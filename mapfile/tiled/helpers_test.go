package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile/tiled"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The tiles of [classes], by their numbers. Its tile 6 has only a collision shape, and 7 nothing.
const (
	wall = iota + 1
	floor
	door
	ladder
	stone
)

const classes = `<tileset firstgid="1" name="set" tilecount="9">
	<tile id="0" type="wall"/><tile id="1" class="floor"/><tile id="2" type=" DOOR"/><tile id="3" type="ladder"/>
	<tile id="4" type="stone"/><tile id="5"><objectgroup><object width="1" height="1"/></objectgroup></tile>
	<tile id="6"><objectgroup/></tile><tile id="7" type="Moss"/><tile id="8" type="Rat"/></tileset>`

// tmx returns a map of 16-pixel tiles with [classes], and more elements.
func tmx(width, height int, elements ...string) string {
	const format = `<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">%s%s</map>`
	return fmt.Sprintf(format, width, height, classes, strings.Join(elements, "\n"))
}

func infinite(elements ...string) string {
	return strings.Replace(tmx(1, 1, elements...), "<map ", `<map infinite="1" `, 1)
}

func csvLayer(name, cells string) string {
	return fmt.Sprintf(`<layer name=%q><data encoding="csv">%s</data></layer>`, name, cells)
}

func packedLayer(compression, content string) string {
	return fmt.Sprintf(`<layer name="packed"><data encoding="base64" compression=%q>%s</data></layer>`, compression, content)
}

func objectLayer(objects ...string) string {
	return `<objectgroup name="things">` + strings.Join(objects, "") + `</objectgroup>`
}

var compressions = []string{"", "zlib", "gzip", "zstd"}

func pack(t testing.TB, compression string, gids ...uint32) string {
	t.Helper()
	plain, err := binary.Append(nil, binary.LittleEndian, gids)
	must(t, err)
	return base64.StdEncoding.EncodeToString(compress(t, compression, plain))
}

func compress(t testing.TB, compression string, plain []byte) []byte {
	t.Helper()
	var packed bytes.Buffer
	var w io.WriteCloser
	var err error
	switch compression {
	case "":
		return plain
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "gzip":
		w = gzip.NewWriter(&packed)
	default:
		w, err = zstd.NewWriter(&packed, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<17), zstd.WithEncoderLevel(zstd.SpeedFastest))
		must(t, err)
	}
	_, err = w.Write(plain)
	must(t, err)
	must(t, w.Close())
	return packed.Bytes()
}

func read(t testing.TB, file string, options tiled.Options) (*dungeon.Map, tiled.Report) {
	t.Helper()
	m, report, err := tiled.Read(strings.NewReader(file), options)
	must(t, err)
	return m, report
}

// describe gives the rows with a bar between them, and then the rooms and objects.
func describe(m *dungeon.Map) string {
	var rows []string
	for y := range m.Terrain.Bounds().Dy() {
		var row []rune
		for x := range m.Terrain.Bounds().Dx() {
			kind, _ := m.TileKind(m.Terrain.At(image.Pt(x, y)))
			row = append(row, kind.Glyph)
		}
		rows = append(rows, string(row))
	}
	parts := []string{strings.Join(rows, "|")}
	for _, room := range m.Rooms {
		parts = append(parts, "room"+room.String())
	}
	for _, object := range m.Objects {
		parts = append(parts, strings.TrimSuffix(fmt.Sprint(object.Kind, object.At, object.Properties), " map[]"))
	}
	return strings.Join(parts, "; ")
}
