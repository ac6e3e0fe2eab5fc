package mapfile

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// MaxGodotTiles is the largest area of a Godot scene, in which every tile is a cell
// and most have a collision shape.
const MaxGodotTiles = 1024 * 1024

// dialect is what differs between the scene files of Godot 3 and 4.
type dialect struct {
	root, marker, polygon string // type names
	// resources writes the file's heading, the texture and the tile set.
	resources func(s *scene, m *dungeon.Map, tilesetPath string)
	terrain   func(s *scene, m *dungeon.Map)
	metadata  func(s *scene, values map[string]string)
}

// scene is a .tscn file being written.
type scene struct {
	dialect
	text bytes.Buffer
}

func (d dialect) write(w io.Writer, m *dungeon.Map, options ExportOptions) error {
	if err := options.check(m); err != nil {
		return err
	}
	if size := m.Terrain.Bounds().Size(); size.X*size.Y > MaxGodotTiles {
		return fmt.Errorf("%dx%d is too large for a Godot scene: the limit is %d tiles", size.X, size.Y, MaxGodotTiles)
	}
	if err := tileset.CheckRoomTiles(m.Rooms, maxRoomTiles, "a Godot scene"); err != nil {
		return err
	}
	s := &scene{dialect: d}
	d.resources(s, m, options.Tileset)
	s.linef("\n"+`[node name="Map" type=%s]`, quote(d.root))
	if origin := options.Origin.properties(); origin != nil {
		d.metadata(s, quoteValues(origin))
	}
	d.terrain(s, m)
	s.rooms(m)
	s.markers("Doors", doorMarkers(m))
	s.markers("Objects", objectMarkers(m))
	_, err := s.text.WriteTo(w)
	return err
}

func (s *scene) line(text string) { s.text.WriteString(text + "\n") }

func (s *scene) linef(format string, args ...any) { s.line(fmt.Sprintf(format, args...)) }

func (s *scene) node(name, kind, parent string, groups ...string) {
	fmt.Fprintf(&s.text, "\n[node name=%s type=%s parent=%s", quote(name), quote(kind), quote(parent))
	if len(groups) > 0 {
		fmt.Fprintf(&s.text, " groups=[%s]", quote(groups[0]))
	}
	s.line("]")
}

// outline goes clockwise round a rectangle, some pixels inside it.
func (s *scene) outline(r image.Rectangle, inset float64) string {
	const corners = "%[1]s(%[2]g, %[3]g, %[4]g, %[3]g, %[4]g, %[5]g, %[2]g, %[5]g)"
	left, top := float64(r.Min.X)+inset, float64(r.Min.Y)+inset
	right, bottom := float64(r.Max.X)-inset, float64(r.Max.Y)-inset
	return fmt.Sprintf(corners, s.polygon, left, top, right, bottom)
}

// occluders writes one for each set of exposed sides. Each lies inside those sides,
// so that light falls on the face of a wall.
func (s *scene) occluders(corner image.Point, id func(tileset.Sides) string) {
	for exposed := range tileset.AllSides + 1 {
		s.linef("\n"+`[sub_resource type="OccluderPolygon2D" id=%s]`, id(exposed))
		s.line("cull_mode = 2") // one-sided, so that a light in a doorway shines out
		s.line("polygon = " + s.outline(exposed.Core().Add(corner), 0))
	}
}

func (s *scene) markers(parent string, objects []dungeon.Object) {
	s.node(parent, "Node2D", ".")
	used := map[string]int{}
	for _, object := range objects {
		name, at := nodeName(object.Kind), object.At.Mul(tileset.Side)
		used[name]++
		s.node(numbered(name, used[name]), s.marker, parent, object.Kind)
		s.linef("position = Vector2(%d, %d)", at.X+tileset.Side/2, at.Y+tileset.Side/2)
		s.metadata(s, map[string]string{"kind": quote(object.Kind), "properties": dictionary(quoteValues(object.Properties))})
	}
}

// nodeName keeps only a kind's letters: Godot forbids some punctuation, and a digit
// could make two numbered names alike.
func nodeName(kind string) string {
	var name []rune
	for word := range strings.FieldsFuncSeq(kind, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		name = append(name, letters...)
	}
	return cmp.Or(string(name), "Object")
}

// numbered counts as Godot's editor does: Spawn, Spawn2, Spawn3.
func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return name + strconv.Itoa(n)
}

// Godot's parser takes other characters as UTF-8, and misreads \u escapes for them.
var godotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func quote(text string) string { return `"` + godotEscapes.Replace(text) + `"` }

func quoteValues(properties map[string]string) map[string]string {
	quoted := make(map[string]string, len(properties))
	for name, value := range properties {
		quoted[name] = quote(value)
	}
	return quoted
}

// dictionary takes values that are already in Godot's syntax.
func dictionary(values map[string]string) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, quote(name)+": "+values[name])
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// imageData writes the tileset as the property of an Image.
func (s *scene) imageData(sheet *image.Paletted, byteArray func([]byte) string) {
	pixels := image.NewNRGBA(sheet.Rect)
	draw.Draw(pixels, pixels.Rect, sheet, image.Point{}, draw.Src)
	s.line("data = " + dictionary(map[string]string{
		"data": byteArray(pixels.Pix), "format": quote("RGBA8"), "mipmaps": "false",
		"width": strconv.Itoa(pixels.Rect.Dx()), "height": strconv.Itoa(pixels.Rect.Dy()),
	}))
}
