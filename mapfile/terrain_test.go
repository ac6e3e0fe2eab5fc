package mapfile_test

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/mapfile"
)

func ExampleReadVault() {
	swamp := dungeon.TileKind{Name: "swamp", Glyph: '~', Passable: true, Transparent: true, Cost: 3}
	options := mapfile.TextOptions{Legend: mapfile.Legend{'$': "gold"}}
	vault, err := mapfile.ReadVault(strings.NewReader("#####\n+~$~#\n#####\n"), options, swamp)
	if err != nil {
		log.Fatal(err)
	}
	if err := mapfile.WriteVault(os.Stdout, vault, options); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ; version 2
	// ; tile ~ swamp: passable, transparent, cost 3
	// #####
	// +~$~#
	// #####
}

// marsh reads the stored sample of version 2, which has nine kinds.
func marsh(t *testing.T) *dungeon.Map {
	t.Helper()
	return mustRead(t, string(load(t, "testdata/marsh-2.txt")))
}

func manyKinds(count int) (kinds []dungeon.TileKind) {
	for i := range count {
		kinds = append(kinds, dungeon.TileKind{
			Name: fmt.Sprint("é地 ", i), Glyph: '一' + rune(i), Passable: i%2 == 0, Transparent: i%3 == 0,
			Cost: uint8(i), Look: dungeon.Look(i % 6), Colour: uint32(i+1) * 0x9e3779 & 0xffffff,
		})
	}
	return kinds
}

func TestStoredSamplesOfVersion2AreReadAndWrittenUnchanged(t *testing.T) {
	m := marsh(t)
	swamp := dungeon.TileKind{
		Name: "swamp", Glyph: '~', Passable: true, Transparent: true, Cost: 3, Look: dungeon.LookLiquid, Colour: 0x4a6b3a,
	}
	if kindAt(m, image.Pt(7, 4)) != swamp || kindAt(m, image.Pt(11, 5)).Name != "locked door" {
		t.Errorf("the kinds are %+v", m.TileKinds)
	}
	stored := load(t, "testdata/marsh-2.json")
	if read, _, err := mapfile.ReadJSON(bytes.NewReader(stored), mapfile.JSONOptions{}); !reflect.DeepEqual(read, m) {
		t.Errorf("JSON and text differ: %v", err)
	}
	var asText, asJSON bytes.Buffer
	must(t, mapfile.WriteText(&asText, m, options))
	must(t, mapfile.WriteJSON(&asJSON, m, mapfile.JSONOptions{}))
	if !bytes.Equal(asText.Bytes(), load(t, "testdata/marsh-2.txt")) || !bytes.Equal(asJSON.Bytes(), stored) {
		t.Errorf("wrote\n%s\n%s", &asText, &asJSON)
	}
}

func TestAHeadingAsPeopleTypeIt(t *testing.T) {
	const tidy = "; version 2\n; tile ≈ deep water: transparent, cost 3, look liquid, colour #4a6b3a\n; tile , moss\n@≈,\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(tidy, "\n", "\r\n"))
	for _, text := range []string{
		wide, "\ufeff" + tidy,
		";Version 2 \n\n  ;TILE\t≈  deep  water :Colour 4A6B3A,Look Liquid , COST 3,transparent,\n \n;tile , moss:\n@≈,  \n\n",
	} {
		if !reflect.DeepEqual(mustRead(t, text), mustRead(t, tidy)) {
			t.Errorf("%q differs from the tidy file", text)
		}
	}
}

func TestABadHeadingNamesTheLineAndTheCause(t *testing.T) {
	for heading, want := range map[string]string{
		"; my map":                           `line 2: a line of the heading must be like "; tile`,
		"; tile ~~ bog":                      `line 2: the glyph "~~" must be one character`,
		"\n; tile # bog":                     "line 3: the glyph",
		"; tile b bog":                       `'b' is both the terrain "bog" and the legend's "bag"`,
		"; tile ~ wall":                      `the name "wall" is taken`,
		"; tile ~ bog\n; tile = bog":         `line 3: the name "bog" is taken`,
		"; tile ~ bog\n; tile ~ fen":         `which "bog" has already`,
		"; tile ~ bog, passable":             `the name "bog, passable"`,
		"; tile ~ \x1b[2J":                   `the name "\x1b[2J"`,
		"; tile ~ bog: passable transparent": "with commas between",
		"; tile ~ bog: cost 0":               "from 1 to 255",
		"; tile ~ bog: cost 256":             "from 1 to 255",
		"; tile ~ bog: cost 1.5":             "not a whole number",
		"; tile ~ bog: look wet":             "not one of ground, plants, liquid, block, door",
		"; tile ~ bog: colour green":         "not like #4a6b3a",
		"; tile ≈ bog\n≈≈~":                  "line 3, column 3: unknown character '~'",
		".\n; tile ~ bog":                    `line 3, column 1: unknown character ';': "; tile" lines go between`,
		"; " + strings.Repeat("x", 1001):     "the limit is 1000 bytes",
		strings.Repeat(";\n", 225):           "the limit is 224 lines",
	} {
		_, err := mapfile.ReadText(strings.NewReader("; version 2\n"+heading+"\n@"), options)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: error %v does not say %q", heading, err, want)
		}
	}
}

func TestEveryKindThatAMapCanHaveSurvivesText(t *testing.T) {
	// The first row is stone, and must not be taken for a blank line of the heading.
	m := &dungeon.Map{Terrain: grid.New[dungeon.Tile](224, 2), TileKinds: manyKinds(224)}
	for x := range 224 {
		m.Terrain.Set(image.Pt(x, 1), dungeon.FirstOwnTile+dungeon.Tile(x))
	}
	var text bytes.Buffer
	must(t, mapfile.WriteVault(&text, m, options))
	if read, err := mapfile.ReadVault(&text, mapfile.TextOptions{MaxSide: 224}); !reflect.DeepEqual(read, m) {
		t.Errorf("it reads back differently: %v", err)
	}
}

func TestAGlyphCannotBeWrittenForBothTerrainAndAnObject(t *testing.T) {
	m := mustRead(t, "@")
	m.TileKinds = []dungeon.TileKind{{Name: "bog", Glyph: 'b'}}
	if err := mapfile.WriteText(io.Discard, m, options); !strings.Contains(fmt.Sprint(err), "is both the terrain") {
		t.Errorf("error %v", err)
	}
}

func TestAVaultsKindsAreMergedWithTheGamesByName(t *testing.T) {
	lava, bog := dungeon.TileKind{Name: "lava", Glyph: '^'}, dungeon.TileKind{Name: "bog", Glyph: '~', Passable: true}
	const text = "; version 2\n; tile = gate\n; tile w bog: transparent\n=w~^"
	vault, err := mapfile.ReadVault(strings.NewReader(text), options, lava, bog)
	must(t, err)
	var got []dungeon.Tile
	for p := range grid.Points(vault.Terrain.Bounds()) {
		got = append(got, vault.Terrain.At(p))
	}
	kinds := []dungeon.TileKind{lava, bog, {Name: "gate", Glyph: '='}}
	if !reflect.DeepEqual(got, []dungeon.Tile{34, 33, 33, 32}) || !reflect.DeepEqual(vault.TileKinds, kinds) {
		t.Errorf("the tiles are %d, of %+v", got, vault.TileKinds)
	}
}

func TestAVaultMayHaveOneStart(t *testing.T) {
	if vault, err := mapfile.ReadVault(strings.NewReader(clean), options); !reflect.DeepEqual(vault, mustRead(t, clean)) {
		t.Errorf("it reads differently as a vault: %v", err)
	}
}

func TestAMapWithTwoStartsIsWrittenWholeAndReadBackAsAVault(t *testing.T) {
	m := mustRead(t, "@..")
	m.Objects = append(m.Objects, dungeon.Object{Kind: dungeon.KindStart, At: image.Pt(2, 0)})
	var text strings.Builder
	if err := mapfile.WriteText(&text, m, options); err != nil || text.String() != "@.@\n" {
		t.Fatalf("it wrote %q: %v", &text, err)
	}
	if read, err := mapfile.ReadVault(strings.NewReader(text.String()), options); !reflect.DeepEqual(read, m) {
		t.Errorf("it read %+v: %v", read, err)
	}
}

func TestABadVaultNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		text  string
		glyph rune
		want  string
	}{
		{"; version 2\n; tile = gate\n", '~', "the map is empty"},
		{"; version 2\n; tile ~ fen\n~", '~', `line 2: the glyph of "fen" is '~', which "bog" has already`},
		{".", '#', "kinds[0]: the glyph"},
		{".", 'b', "is both the terrain"},
	} {
		_, err := mapfile.ReadVault(strings.NewReader(c.text), options, dungeon.TileKind{Name: "bog", Glyph: c.glyph})
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q: error %v does not say %q", c.text, err, c.want)
		}
	}
}
