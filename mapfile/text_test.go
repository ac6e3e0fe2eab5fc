package mapfile_test

import (
	"bytes"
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
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/mapfile"
)

func Example() {
	options := mapfile.TextOptions{Legend: mapfile.Legend{'r': "rat"}}
	level, err := mapfile.ReadText(strings.NewReader("#######\n#@.+r>#\n#######\n"), options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(level.Objects[1].Kind, "at", level.Objects[1].At)

	level.Terrain.Set(image.Pt(3, 1), dungeon.Floor)
	if err := mapfile.WriteText(os.Stdout, level, options); err != nil {
		log.Fatal(err)
	}
	// Output:
	// rat at (4,1)
	// #######
	// #@..r>#
	// #######
}

var options = mapfile.TextOptions{Legend: mapfile.Legend{'b': "bag", '%': "paper"}}

const clean = " ########\n#@.%+*:b>\n###\n"

func mustRead(t *testing.T, text string) *dungeon.Map {
	t.Helper()
	m, err := mapfile.ReadText(strings.NewReader(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryGlyph(t *testing.T) {
	m := mustRead(t, clean)
	var got []string
	for _, p := range []image.Point{{0, 0}, {0, 1}, {1, 1}, {4, 1}, {7, 1}, {8, 1}, {5, 2}, {-1, 1}} {
		got = append(got, m.Terrain.At(p).String())
	}
	for _, object := range m.Objects {
		got = append(got, fmt.Sprint(object.Kind, object.At))
	}
	const want = "stone wall floor door floor ladder stone stone start(1,1) paper(3,1) spawn(5,1) chute(6,1) bag(7,1)"
	if strings.Join(got, " ") != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": crlf, "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE": little, "UTF-16BE": big,
		"blank lines at the end": clean + "\n  \n\n", "no final newline": strings.TrimSuffix(clean, "\n"),
		"stray spaces": strings.ReplaceAll(clean, "\n", "  \t\n"),
		"version":      "; version 1\n" + clean, "version typed loosely": "\ufeff ;Version  1 \r\n" + crlf,
	} {
		t.Run(name, func(t *testing.T) {
			if !reflect.DeepEqual(mustRead(t, text), mustRead(t, clean)) {
				t.Error("differs from the clean file")
			}
		})
	}
}

func TestBadMapsNameTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{" \n\n", "empty"},
		{"#.#", "no start"},
		{"; version 1", "no start"},
		{"#@#\n.@", "line 2, column 2: a second start (@); the first is at line 1, column 2"},
		{"#@#\n..~", "line 2, column 3: unknown character '~'"},
		{"; version 1\n#@B", "line 2, column 3: unknown character 'B'"},
		{"@\x1b[2J", `line 1, column 2: unknown character '\x1b'`},
		{"@\u00a0.", "line 1, column 2: unknown character, a no-break space (U+00A0): type a plain space instead"},
		{"@…>", "line 1, column 2: unknown character, an ellipsis (U+2026): type ... instead"},
		{"@–>", "line 1, column 2: unknown character, a dash (U+2013): a map may use space and #.+>"},
		{"; version １\n@", "line 1: it has a full-width character (U+FF11): type 1 instead"},
		{"; version 2\n; tile ≈ bog： passable\n@", "line 2: it has a full-width character (U+FF1A): type : instead"},
		{"\t@", "tab"},
		{"@\x00.\x00", "UTF-16"},
		{"; version 3\n@", "version 3, and this release reads only versions 1 and 2"},
		{"; my map\n@", `line 1: a first line that starts with ; must be "; version 1"`},
		{"@" + strings.Repeat(".", dungeon.MaxSide), "too wide"},
		{"; version 1\n@" + strings.Repeat("\n.", dungeon.MaxSide), "too tall"},
	} {
		if _, err := mapfile.ReadText(strings.NewReader(c.text), options); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%.20q: error %v does not say %q", c.text, err, c.want)
		}
	}
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	if _, err := mapfile.ReadText(rand.Reader, options); !strings.Contains(fmt.Sprint(err), "17 MiB") {
		t.Errorf("error %v", err)
	}
}

func TestALegendCannotTakeAReservedGlyph(t *testing.T) {
	_, err := mapfile.ReadText(strings.NewReader("@"), mapfile.TextOptions{Legend: mapfile.Legend{'#': "hedge"}})
	if !strings.Contains(fmt.Sprint(err), "reserved") {
		t.Errorf("error %v", err)
	}
}

func TestGeneratedMapsSurviveWritingAndReading(t *testing.T) {
	for seed := range uint64(20) {
		made, err := dungeon.Walker(dungeon.WalkerOptions{Seed: seed})
		var text bytes.Buffer
		if err != nil || mapfile.WriteText(&text, made, options) != nil {
			t.Fatalf("seed %d was not made and written: %v", seed, err)
		}
		read := mustRead(t, text.String())
		for p := range grid.Points(made.Terrain.Bounds()) {
			if read.Terrain.At(p) != made.Terrain.At(p) {
				t.Fatalf("seed %d differs at %v", seed, p)
			}
		}
		wrote, _ := made.Start()
		if start, _ := read.Start(); start != wrote || len(read.Objects) != len(made.Objects) {
			t.Errorf("seed %d: objects %v, want %v", seed, read.Objects, made.Objects)
		}
	}
}

func TestWritingLosesNoObjectSilently(t *testing.T) {
	for _, object := range []dungeon.Object{
		{Kind: "dragon", At: image.Pt(1, 0)},
		{Kind: "bag", At: image.Pt(0, 0)},
		{Kind: "bag", At: image.Pt(2, 0)},
		{Kind: "bag", At: image.Pt(9, 9)},
		{Kind: "bag", At: image.Pt(1, 0), Properties: map[string]string{"hp": "2"}},
	} {
		m := mustRead(t, "@.#")
		m.Objects = append(m.Objects, object)
		var text bytes.Buffer
		if err := mapfile.WriteText(&text, m, options); err == nil || text.Len() > 0 {
			t.Errorf("%v: error %v after writing %q", object, err, text.String())
		}
	}
}

func FuzzReadText(f *testing.F) {
	f.Add("; version 1\r\n\n ####\n#@b+*:>")
	f.Add("; version 2\n; tile ≈ deep water: transparent, cost 3, look door, colour #4a6b3a\n\n;tile , moss\n@≈,")
	f.Fuzz(func(t *testing.T, text string) {
		options := mapfile.TextOptions{Legend: mapfile.Legend{'b': "bag"}, MaxSide: 200}
		first, err := mapfile.ReadText(strings.NewReader(text), options)
		if err != nil {
			return
		}
		var written strings.Builder
		if err := mapfile.WriteText(&written, first, options); err != nil {
			t.Fatal(err)
		}
		if again, err := mapfile.ReadText(strings.NewReader(written.String()), options); !reflect.DeepEqual(again, first) {
			t.Errorf("it reads back differently: %v", err)
		}
	})
}
