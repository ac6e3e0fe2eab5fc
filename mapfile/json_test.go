package mapfile_test

import (
	"crypto/rand"
	"fmt"
	"image"
	"log"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

func ExampleWriteJSON() {
	level, err := mapfile.ReadText(strings.NewReader("######\n#@.+>#\n######"), mapfile.TextOptions{})
	if err != nil {
		log.Fatal(err)
	}
	level.Objects = append(level.Objects, dungeon.Object{Kind: "rat", At: image.Pt(2, 1), Properties: map[string]string{"hp": "3"}})
	if err := mapfile.WriteJSON(os.Stdout, level, mapfile.JSONOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {
	//   "version": 1,
	//   "width": 6,
	//   "height": 3,
	//   "terrain": [
	//     "######",
	//     "#..+>#",
	//     "######"
	//   ],
	//   "rooms": [],
	//   "objects": [
	//     {"kind":"start","x":1,"y":1},
	//     {"kind":"rat","x":2,"y":1,"properties":{"hp":"3"}}
	//   ],
	//   "start": {"x":1,"y":1},
	//   "exit": {"x":4,"y":1},
	//   "doors": [
	//     {"x":3,"y":1}
	//   ]
	// }
}

func TestJSONReadsBackHoweverItWasSaved(t *testing.T) {
	for _, m := range []*dungeon.Map{sample(t), marshy(t), mustRead(t, clean)} {
		var written strings.Builder
		must(t, mapfile.WriteJSON(&written, m, mapfile.JSONOptions{Origin: origin}))
		if !strings.Contains(written.String(), `"seed": "18446744073709551615"`) {
			t.Error("the seed is not a string")
		}
		crlf := strings.ReplaceAll(written.String(), "\n", "\r\n")
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(crlf)
		for name, text := range map[string]string{"as written": written.String(), "BOM": "\ufeff" + crlf, "UTF-16LE": little, "UTF-16BE": big} {
			read, from, err := mapfile.ReadJSON(strings.NewReader(text), mapfile.JSONOptions{})
			if !reflect.DeepEqual(read, m) || from != origin {
				t.Errorf("%s: it reads back differently, from %v: %v", name, from, err)
			}
		}
	}
}

func TestBadJSONNamesTheCause(t *testing.T) {
	with := func(member string) string { return `{"version":1,"terrain":["#.>","#.+"],` + member + "}" }
	withTiles := func(tiles string) string { return `{"version":2,"terrain":["~"],"tiles":[` + tiles + "]}" }
	for _, c := range []struct{ text, want string }{
		{" \n", "empty"},
		{"[]", "expected an object, and found array"},
		{"{\n\"version\":1,\n}", "line 3"},
		{`{"version":1} {}`, "line 1"},
		{`{“version”:1}`, `line 1: it has a curly quote (U+201C): type " instead`},
		{`{"version":1,"terrain":["`, "unexpected end"},
		{"{\x00}\x00", "UTF-16"},
		{with("\"generator\":\"caf\xe9\""), "UTF-8"},
		{`{"terrain":["."]}`, `needs "version": 1`},
		{`{"terrain":7,"layers":[],"version":3}`, "version 3, and this release reads only versions 1 and 2"},
		{`{"version":1}`, `needs "terrain"`},
		{`{"version":1,"terrain":"."}`, "terrain: expected a list"},
		{`{"version":1,"terrain":["..","."]}`, "terrain[1]: the row is 1 wide, and the first is 2"},
		{`{"version":1,"terrain":[".@"]}`, "terrain[0]: unknown character '@' at x 1"},
		{`{"version":1,"terrain":["......"]}`, "the limit is 5x5"},
		{`{"version":1,"terrain":["","","","","",""]}`, "the limit is 5x5"},
		{with(`"tiles":[]`), `a map with "tiles" needs "version": 2`},
		{withTiles(`{"name":"bog","glyph":"~~"}`), `tiles[0]: the glyph "~~" must be one character`},
		{withTiles(`{"name":"bog","glyph":"~","passable":"yes"}`), "tiles[0]: passable: expected true or false"},
		{withTiles(`{"name":"bog","glyph":"~","color":"#102030"}`), `tiles[0]: unknown key "color"`},
		{withTiles(`{"name":"bog","glyph":"~"},{"name":"bog","glyph":"="}`), `tiles[1]: the name "bog" is taken`},
		{withTiles(`{"name":"bog","glyph":"="}`), "unknown character '~' at x 0: terrain is space and #.+>="},
		{with(`"width":2`), "width is 2, and the terrain's is 3"},
		{with(`"height":3`), "height is 3"},
		{with(`"seed":7`), "seed: expected a string in quotes"},
		{with(`"seed":"18446744073709551616"`), "seed: "},
		{with(`"object":[]`), `unknown key "object"`},
		{with(`"objects":[{"kind":"a","x":1,"y":1},{"kind":"b","x":3,"y":0}]`), `objects[1]: "b" at (3,0) is off the 3x2 map`},
		{with(`"objects":[{"kind":"a","x":1}]`), `"x" and "y"`},
		{with(`"objects":[{"kind":"a","x":1.5,"y":1}]`), "objects[0]: x: expected a whole number"},
		{with(`"objects":[{"x":1,"y":1}]`), "no kind"},
		{with(`"objects":[{"kind":"a","x":1,"y":1,"properties":{"hp":3}}]`), "properties: expected a string"},
		{with(`"rooms":[{"x":1,"y":1,"width":-1,"height":1}]`), "rooms[0]"},
		{with(`"start":{"x":1,"y":1}`), `"start" is not where`},
		{with(`"exit":{"x":1,"y":1}`), `"exit" is not where`},
		{with(`"doors":[{"x":1,"y":1}]`), "doors[0]: the terrain has no + at (1,1)"},
	} {
		if _, _, err := mapfile.ReadJSON(strings.NewReader(c.text), mapfile.JSONOptions{MaxSide: 5}); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: error %v does not say %q", c.text, err, c.want)
		}
	}
}

func TestEndlessJSONIsRefused(t *testing.T) {
	if _, _, err := mapfile.ReadJSON(rand.Reader, mapfile.JSONOptions{}); !strings.Contains(fmt.Sprint(err), "64 MiB") {
		t.Errorf("error %v", err)
	}
}

func FuzzReadJSON(f *testing.F) {
	f.Add(`{"version":1,"seed":"7","terrain":["#.>"," .+"],"rooms":[{"x":1,"y":0,"width":1,"height":2}],
"objects":[{"kind":"start","x":1,"y":1,"properties":{"a":"b"}}],"exit":{"x":2,"y":0},"doors":[{"x":2,"y":1}]}`)
	f.Add(`{"version":2,"terrain":["≈."],"tiles":[{"name":"bog","glyph":"≈","passable":true,"cost":3,"look":"liquid","colour":"#4a6b3a"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		first, from, err := mapfile.ReadJSON(strings.NewReader(text), mapfile.JSONOptions{MaxSide: 200})
		if err != nil {
			return
		}
		var written strings.Builder
		must(t, mapfile.WriteJSON(&written, first, mapfile.JSONOptions{Origin: from}))
		again, fromAgain, err := mapfile.ReadJSON(strings.NewReader(written.String()), mapfile.JSONOptions{})
		if !reflect.DeepEqual(again, first) || fromAgain != from {
			t.Errorf("it reads back differently: %v", err)
		}
	})
}
