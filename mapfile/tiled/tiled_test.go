package tiled_test

import (
	"fmt"
	"image"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

func ExampleReadFS() {
	level, report, err := tiled.ReadFS(os.DirFS("testdata/drawn"), "maps/cellar.tmx", tiled.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, object := range level.Objects {
		fmt.Printf("%s at %v, with hp %q\n", object.Kind, object.At, object.Properties["hp"])
	}
	fmt.Println(strings.Join(report.Notes, "\n"))
	// Output:
	// start at (1,1), with hp ""
	// rat at (2,2), with hp "3"
	// skipped for being outside the map: object 5 "rat" at (26,0)
	// taken as wall for having a collision shape, with no class: the tile at (-3,-2) on layer "Ground", and 12 more
	// taken as floor for having no collision shape, with no class: the tile at (-2,-1) on layer "Ground", and 8 more
	// taken as wall for the name of its layer, with no class: the tile at (0,0) on layer "Pillars"
	// taken as stone for being empty: the cell at (2,1)
	// skipped for having no class: object 4 "a note" at (1,0)
}

const cellar = "######|#..+..|#..#.>|##### ; start(1,1); rat(2,2) " +
	"map[foe:1 hp:3 mood:cross says:one\ntwo speed:0.1 tail:true tint:#ff102030 worth:1000000]"

func TestAMapDrawnWithEveryAwkwardThing(t *testing.T) {
	m, report, err := tiled.ReadFile("testdata/drawn/maps/cellar.tmx", tiled.Options{})
	must(t, err)
	if got := describe(m); got != cellar || report.Corner != image.Pt(-3, -2) {
		t.Errorf("got %q from %v", got, report.Corner)
	}
}

func TestEveryEncodingAndFlipReadsTheSame(t *testing.T) {
	const h, v, d, hex = 1 << 31, 1 << 30, 1 << 29, 1 << 28
	gids := []uint32{wall | h, floor | v, door | d, ladder | h | v | d, 0, wall | hex}
	csv := strings.Trim(strings.ReplaceAll(fmt.Sprint(gids), " ", ",\r\n "), "[]")
	json := func(layer string) string {
		return `{"width":3,"height":2,"tilewidth":8,"tileheight":8,"layers":[{` + layer + `,"type":"tilelayer"}],"tilesets":[{"tiles":[
			{"id":0,"type":"wall"},{"id":1,"class":"floor"},{"id":2,"type":"door"},{"id":3,"type":"exit"}],"firstgid":1}]}`
	}
	var elements strings.Builder
	for _, gid := range gids {
		elements.WriteString(strings.Replace(fmt.Sprintf("\n<tile gid=\"%d\"/>", gid), ` gid="0"`, "", 1))
	}
	files := []string{tmx(3, 2, csvLayer("", csv+",")), tmx(3, 2, "<layer><data>"+elements.String()+"</data></layer>"), json(`"data":[` + csv + "]")}
	for _, compression := range compressions {
		packed := pack(t, compression, gids...)
		files = append(files, tmx(3, 2, packedLayer(compression, "\n  "+packed[:8]+"\n\t"+packed[8:]+" ")),
			json(fmt.Sprintf(`"data":"%s","encoding":"base64","compression":%q`, strings.ReplaceAll(packed, "/", `\/`), compression)))
	}
	for _, file := range files {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
			strings.Replace(file, "<map ", `<?xml version="1.0" encoding="UTF-16"?><map `, 1))
		must(t, err)
		for _, saved := range []string{file, "\ufeff\r\n " + file + "\r\n\r\n", wide} {
			if m, _ := read(t, saved, tiled.Options{}); describe(m) != "#.+|> #" {
				t.Errorf("got %q from %s", describe(m), saved)
			}
		}
	}
}

func TestTheTerrainOfAnyTileset(t *testing.T) {
	for _, c := range []struct {
		name, want string
		layers     []string
	}{
		{"classes", "#.+> ", []string{csvLayer("", "1,2,3,4,5")}},
		{"classes prevail over the layer", "#.+> ", []string{csvLayer("walls", "1,2,3,4,5")}},
		{"no class", "#..  ", []string{csvLayer("", "6,7,8,0,0")}},
		{"no class on walls", "###  ", []string{csvLayer("walls", "6,7,8,0,0")}},
		{"a wall wins from below", "#####", []string{csvLayer("", "1,1,6,6,1"), csvLayer("", "2,3,4,7,5")}},
		{"a wall wins from above", "#####", []string{csvLayer("", "2,3,4,7,5"), csvLayer("", "1,6,6,6,1")}},
		{"a decoration hides only stone", "+>...", []string{csvLayer("", "3,4,5,2,0"), csvLayer("", "7,7,7,7,7")}},
		{"otherwise the top wins", ".+> .", []string{csvLayer("", "3,2,3,2,2"), csvLayer("", "2,3,4,5,0")}},
		{"offsets add up", "  #.+", []string{`<group offsetx="15"><group offsetx="18">` + csvLayer("", "1,2,3,1,1") + "</group></group>"}},
		{"a hidden group of walls", "#    ", []string{`<group name="Collision" visible="0">` + csvLayer("", "7,0,0,0,0") + "</group>"}},
		{"a later tileset", "#.#+.", []string{`<tileset firstgid="50"/><tileset firstgid="50"><tile id="1" type="door"/></tileset>`, csvLayer("", "1,2,6,51,50")}},
	} {
		if m, _ := read(t, tmx(5, 1, c.layers...), tiled.Options{}); describe(m) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, describe(m), c.want)
		}
	}
}

func TestWhichLayersAreNamedForWalls(t *testing.T) {
	for want, names := range map[string][]string{
		"#": {"wall", "Walls", "WALLS 2", "outer_walls", "WallLayer", "innerWalls", "Collisions", "solid", "Obstacles"},
		".": {"", "Ground", "wallpaper", "swallow", "no collision", "non-solid"},
	} {
		for _, name := range names {
			if m, _ := read(t, tmx(1, 1, csvLayer(name, "7")), tiled.Options{}); describe(m) != want {
				t.Errorf("%q gives %q", name, describe(m))
			}
		}
	}
}

func TestAGamesOwnTerrainAndObjects(t *testing.T) {
	moss := dungeon.TileKind{Name: "moss", Glyph: '"', Passable: true}
	const own = `<tileset firstgid="20"><tile id="0" type="lava"/><tile id="1" type="lava"><properties>
		<property name="glyph" value="~"/><property name="cost" type="int" value="9"/>
		<property name="colour" type="color" value="#ffcc3300"/></properties></tile>
		<tile id="2" type="imp"><properties><property name="glyph" value="#"/></properties></tile></tileset>`
	options := tiled.Options{TileKinds: []dungeon.TileKind{moss}, ObjectKinds: []string{"rat"}, Empty: dungeon.Ladder}
	m, report := read(t, tmx(5, 1, own, csvLayer("walls", "8,20,9,0,22")), options)
	lava := dungeon.TileKind{Name: "lava", Glyph: '~', Passable: true, Cost: 9, Colour: 0xcc3300}
	if describe(m) != `"~.>#; rat(2,0)` || !slices.Equal(m.TileKinds, []dungeon.TileKind{moss, lava}) {
		t.Errorf("got %q with %+v", describe(m), m.TileKinds)
	}
	if len(report.Notes) != 2 || !strings.Contains(report.Notes[0], `the glyph of "imp"`) || !strings.Contains(report.Notes[1], `"imp" names no terrain`) {
		t.Errorf("the notes are %q", report.Notes)
	}
}

func TestWhereAnObjectLands(t *testing.T) {
	for attributes, want := range map[string]image.Point{
		`x="32" y="16" width="16" height="16">`:                       {2, 1},
		`x="26.5" y="22" width="16" height="16">`:                     {2, 1},
		`x="32" y="16">`:                                              {2, 1},
		`x="31.8" y="15.9"><point/>`:                                  {2, 1},
		`x="46" y="30"><point/>`:                                      {2, 1},
		`x="34" y="14" width="32" height="32">`:                       {2, 1},
		`x="16" y="0" width="48" height="48"><ellipse/>`:              {2, 1},
		`x="48" y="16" width="16" height="16" rotation="90">`:         {2, 1},
		`x="0" y="0"><polygon points="34,18 46,18 40,30"/>`:           {2, 1},
		`x="32" y="32" gid="2" width="16" height="16">`:               {2, 1},
		`x="30" y="35" gid="2147483650">`:                             {2, 1},
		`x="32" y="48" gid="2" width="16" height="48">`:               {2, 2},
		`x="32" y="16" gid="2" width="16" height="16" rotation="90">`: {2, 1},
		`x="40" y="24" gid="20" width="16" height="16">`:              {2, 1},
	} {
		const centred = `<tileset firstgid="20" objectalignment="center"/>`
		m, _ := read(t, tmx(5, 5, centred, objectLayer(`<object class="rat" `+attributes+"</object>")), tiled.Options{})
		if len(m.Objects) != 1 || m.Objects[0].At != want {
			t.Errorf("%s gives %v, want %v", attributes, m.Objects, want)
		}
	}
}

func TestWhatBecomesOfAnObject(t *testing.T) {
	for _, c := range []struct{ object, want, note string }{
		{`type=" START ">`, ".#+#; start(0,0)", ""},
		{`type="Big Rat">`, ".#+#; Big Rat(0,0)", ""},
		{`type="door" x="32">`, ".#+#", ""},
		{`type="door" x="48">`, ".#++", ""},
		{`type="Exit">`, ">#+#", "taken as a ladder"},
		{`type="door" x="16">`, ".#+#", "skipped for being a door or an exit on other terrain"},
		{`type="door" x="32"><properties><property name="locked" value="yes"/></properties>`, ".#+#; door(2,0) map[locked:yes]", ""},
		{`type="room" x="1" y="-2" width="29" height="17">`, ".#+#; room(0,0)-(2,1)", ""},
		{`type="room" x="32" width="99" height="16">`, ".#+#; room(2,0)-(4,1)", "cut to the edge"},
		{`type="room" x="-99" width="16" height="16">`, ".#+#", "skipped for being a room"},
		{`type="rat" width="48" height="16">`, ".#+#; rat(1,0)", "put on one tile"},
		{`type="rat" x="-2">`, ".#+#", `outside the map: object 7 "rat" at (-1,0)`},
		{`type="rat" x="1e300">`, ".#+#", "outside the map"},
		{`name="start" type=" ">`, ".#+#", `no class: object 7 "start" at (0,0)`},
		{`type="rat"><properties><property name="a" type="list"><item value="1"/></property></properties>`, ".#+#; rat(0,0)", "being a list"},
	} {
		m, report := read(t, tmx(4, 1, csvLayer("", "2,1,3,6"), objectLayer(`<object id="7" `+c.object+"</object>")), tiled.Options{})
		notes := slices.DeleteFunc(report.Notes, func(note string) bool { return strings.HasPrefix(note, "taken as wall") })
		if describe(m) != c.want || len(notes) != min(1, len(c.note)) || !strings.Contains(fmt.Sprint(notes), c.note) {
			t.Errorf("%s gives %q and %q", c.object, describe(m), notes)
		}
	}
}

func TestPropertiesOfAClassAreTheSameInBothFormats(t *testing.T) {
	files := fstest.MapFS{
		"a.tmx": {Data: []byte(tmx(1, 1, objectLayer(`<object type="chest"><properties><property name="loot" type="class" propertytype="Loot">
			<properties><property name="data" type="int" value="2"/><property name="trap" type="class"><properties>
			<property name="value" type="bool" value="true"/></properties></property></properties></property></properties></object>`)))},
		"a.tmj": {Data: []byte(`{"width":1,"height":1,"tilewidth":9,"tileheight":9,"layers":[{"type":"group","layers":[
			{"type":"objectgroup","objects":[{"template":"more\\chest.tj","x":0,"y":null}]}]}]}`)},
		"more/chest.tj": {Data: []byte(`{"type":"template","object":{"class":"chest","properties":[
			{"name":"loot","type":"class","propertytype":"Loot","value":{"data":2,"trap":{"value":true}}}]}}`)},
	}
	for _, name := range []string{"a.tmx", "a.tmj"} {
		m, _, err := tiled.ReadFS(files, name, tiled.Options{})
		must(t, err)
		if got := describe(m); got != " ; chest(0,0) map[loot.data:2 loot.trap.value:true]" {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestAStoredExportStillReads(t *testing.T) {
	want, err := mapfile.ReadText(strings.NewReader(
		"; version 2\n; tile ~ swamp: passable, transparent, cost 3, look liquid, colour #4a6b3a\n; tile = locked door: look door\n#@~=+>\n"),
		mapfile.TextOptions{})
	must(t, err)
	m, report, err := tiled.ReadFile("testdata/own-terrain.tmx", tiled.Options{})
	must(t, err)
	if describe(m) != describe(want) || !slices.Equal(m.TileKinds, want.TileKinds) {
		t.Errorf("got %q with %+v", describe(m), m.TileKinds)
	}
	if !slices.Equal(report.Notes, []string{`missing, though only Tiled needs it: the picture "own-terrain.tiles.png"`}) {
		t.Errorf("the notes are %q", report.Notes)
	}
}

func TestACollectionsMissingPicturesAreNoted(t *testing.T) {
	const set = `<tileset firstgid="20"><tile id="0"><image source="here.png"/></tile><tile id="7"><image source="gone.png"/></tile></tileset>`
	files := fstest.MapFS{"a.tmx": {Data: []byte(tmx(1, 1, set, csvLayer("a", "1")))}, "here.png": {}}
	_, report, err := tiled.ReadFS(files, "a.tmx", tiled.Options{})
	must(t, err)
	if !slices.Equal(report.Notes, []string{`missing, though only Tiled needs it: the picture "gone.png"`}) {
		t.Errorf("the notes are %q", report.Notes)
	}
}
