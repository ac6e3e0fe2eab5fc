package grid_test

import (
	"encoding/gob"
	"encoding/json"
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/savetest"
	"github.com/binday-game/binday/internal/toolkit/saved"
)

func Example_saving() {
	type game struct {
		Gold *grid.Grid[int]
		Seen *grid.Mask
	}
	before := game{grid.New[int](3, 1), grid.NewMask(3, 1)}
	before.Gold.Set(image.Pt(2, 0), 50)
	before.Seen.Set(image.Pt(2, 0), true)
	data, err := json.Marshal(before)
	if err != nil {
		log.Fatal(err)
	}

	var after game
	if err := json.Unmarshal(data, &after); err != nil {
		log.Fatal(err)
	}
	fmt.Println(after.Gold.At(image.Pt(2, 0)), after.Seen.At(image.Pt(2, 0)))
	// Output: 50 true
}

func row[T any](values ...T) *grid.Grid[T] {
	g := grid.New[T](len(values), 1)
	for x, value := range values {
		g.Set(image.Pt(x, 0), value)
	}
	return g
}

type cell struct {
	Name  string
	Items []image.Point
	Burnt time.Time
}

type chain struct {
	Depth int
	Next  *chain
}

func TestGridsOfPlainDataComeBack(t *testing.T) {
	savetest.ComesBack(t, grid.Grid[int]{})
	savetest.ComesBack(t, *row[uint8](0, 255, 7))
	savetest.ComesBack(t, *row(grid.West, grid.North))
	savetest.ComesBack(t, *row[uint64](1<<64-1, 0))
	savetest.ComesBack(t, *row(true, false))
	savetest.ComesBack(t, *row("", `"é" <地>`))
	savetest.ComesBack(t, *row(struct{}{}, struct{}{}))
	savetest.ComesBack(t, *row(cell{}, cell{"hut", []image.Point{{1, -2}}, time.Unix(9, 0).UTC()}))
	savetest.ComesBack(t, *row(&chain{1, &chain{Depth: 2}}))
	savetest.ComesBack(t, *row(row(1, 2), row(3)))
}

func TestEverySizeComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sides := []int{0, 1, 7, 8, 63, 64, 65, 130}
	for pair := range grid.Points(image.Rect(0, 0, len(sides), len(sides))) {
		g := grid.New[uint8](sides[pair.X], sides[pair.Y])
		mask := grid.NewMask(sides[pair.X], sides[pair.Y])
		for p := range grid.Points(g.Bounds()) {
			g.Set(p, uint8(random.Uint32()))
			mask.Set(p, g.At(p) < 128)
		}
		for _, codec := range savetest.Codecs {
			loaded := savetest.Copy(t, codec, g)
			same := loaded.Bounds() == g.Bounds() && (g.Bounds().Empty() || reflect.DeepEqual(loaded, g))
			if !same || !reflect.DeepEqual(savetest.Copy(t, codec, mask), mask) {
				t.Fatalf("%s: %v comes back changed", codec.Name, g.Bounds())
			}
		}
	}
}

func TestStoredSamplesOpen(t *testing.T) {
	numbers := grid.New[int](3, 2)
	numbers.Set(image.Pt(2, 0), -5)
	numbers.Set(image.Pt(0, 1), 300)
	mask := numbers.Mask(func(n int) bool { return n != 0 })
	savetest.Opens(t, "grid-1", numbers)
	savetest.Opens(t, "bytes-1", row[uint8](1, 2, 255))
	savetest.Opens(t, "mask-1", mask)
	savetest.ComesBack(t, *mask)
}

type (
	private struct{ hp int }
	partial struct{ Kind, hp int }
	cached  struct {
		Kind  int
		light int `json:"-"`
	}
	monster struct {
		Level *struct{ Monsters *grid.Grid[*monster] }
	}
	base  struct{ HP int }
	hero  struct{ base }
	label struct{ text string }
)

func (l *label) MarshalText() ([]byte, error) { return []byte(l.text), nil }

func TestWhatWouldBeLostIsRefused(t *testing.T) {
	const lost = "the field hp of grid_test."
	for _, c := range []struct {
		grid      json.Marshaler
		json, gob string // "<nil>" if it is saved
	}{
		{row(private{3}), lost + "private would be lost", lost},
		{row(partial{1, 3}), lost + "partial would be lost", lost},
		{row([]map[string]*[1]private{}), lost, lost},
		{row(row(private{3})), lost, lost},
		{row(cached{1, 3}), "<nil>", "<nil>"},
		{row[any](3), "is an interface", "<nil>"},
		{row(struct{ OnStep func() }{}), "func() cannot be stored", "func() cannot be stored"},
		{row(&monster{}), "leads back to", "leads back to"},
		{row[*base](nil), "<nil>", "nil element"},
		{row(hero{base{3}}), "<nil>", "the field base"},
		{row(label{"a"}), "<nil>", "the field text"},
		{row(map[int]label{1: {"a"}}), "the field text", "the field text"},
	} {
		for i, want := range []string{c.json, c.gob} {
			codec := savetest.Codecs[i]
			if _, err := codec.Save(c.grid); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s of %T: error %v, want %q", codec.Name, c.grid, err, want)
			}
		}
	}
}

func TestDamagedJSONIsRefusedAndChangesNothing(t *testing.T) {
	const asGrid, asMask = `{"type":"grid.Grid","version":1,`, `{"type":"grid.Mask","version":1,`
	for text, want := range map[string]string{
		`[1]`:                                               "cannot unmarshal array",
		`{"width":1}`:                                       "no type",
		`{"type":"turn.Queue","version":1}`:                 `its type is "turn.Queue"`,
		`{"type":"grid.Grid"}`:                              "no version",
		`{"type":"grid.Grid","version":2}`:                  "nothing newer than version 1",
		asGrid + `"width":-1,"height":-1}`:                  "negative",
		asGrid + `"width":1e3,"height":1}`:                  "cannot unmarshal number",
		asGrid + `"width":2,"height":1}`:                    "needs 2 tiles, and there are 0",
		asGrid + `"tiles":"AQ=="}`:                          "needs 0 tiles, and there are 1",
		asGrid + `"tiles":"!"}`:                             "base64",
		asMask + `"width":9,"height":1}`:                    "needs 2 bytes, and there are 0",
		asMask + `"width":-8,"height":-1}`:                  "negative",
		asMask + `"width":1e99,"height":1}`:                 "cannot unmarshal number",
		asGrid + `"width":1,"height":1,"tiles":[256]}`:      "cannot unmarshal number",
		asMask + `"width":1,"height":1,"bits":"Ag=="}`:      "after the last tile",
		asGrid + `"width":65536,"height":65536,"tiles":[]}`: "past 268435456 tiles",
	} {
		var into, before json.Unmarshaler = row[uint8](1, 2), row[uint8](1, 2)
		if strings.HasPrefix(text, asMask) {
			into, before = grid.NewMask(2, 1), grid.NewMask(2, 1)
		}
		if err := json.Unmarshal([]byte(text), into); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: error %v does not say %q", text, err, want)
		}
		if !reflect.DeepEqual(into, before) {
			t.Errorf("%s: it became %v", text, into)
		}
	}
}

// watched counts the tiles that are decoded.
type watched struct{ N int }

var decodedTiles int

func (watched) GobEncode() ([]byte, error)  { return []byte{0}, nil }
func (*watched) GobDecode([]byte) error     { decodedTiles++; return nil }
func (*watched) UnmarshalJSON([]byte) error { decodedTiles++; return nil }

func TestAWrongSizeIsRefusedBeforeAnyTileIsDecoded(t *testing.T) {
	type state struct {
		Width, Height int
		Tiles         []watched
	}
	format := saved.Format[state]{Name: "grid.Grid", Version: 1}
	for _, c := range []struct {
		save    func(state) ([]byte, error)
		load    func(*grid.Grid[watched], []byte) error
		side    int
		decoded int
	}{
		{format.JSON, (*grid.Grid[watched]).UnmarshalJSON, 2, 4},
		{format.JSON, (*grid.Grid[watched]).UnmarshalJSON, 1, 0},
		{format.JSON, (*grid.Grid[watched]).UnmarshalJSON, 1 << 14, 0},
		{format.JSON, (*grid.Grid[watched]).UnmarshalJSON, 1 << 30, 0},
		{format.Gob, (*grid.Grid[watched]).GobDecode, 2, 4},
		{format.Gob, (*grid.Grid[watched]).GobDecode, 1 << 30, 0},
	} {
		data, err := c.save(state{c.side, c.side, make([]watched, 4)})
		if err != nil {
			t.Fatal(err)
		}
		decodedTiles = 0
		if err := c.load(&grid.Grid[watched]{}, data); (err == nil) != (c.side == 2) || decodedTiles != c.decoded {
			t.Errorf("%q: error %v after %d tiles", data, err, decodedTiles)
		}
	}
}

// If the stated size were allocated, this would ask for 16 TiB.
func TestAStatedSizeAllocatesNothing(t *testing.T) {
	type state struct{ Width, Height int }
	data, err := saved.Format[state]{Name: "grid.Grid", Version: 1}.Gob(state{1 << 14, 1 << 14})
	if err == nil {
		err = new(grid.Grid[[1 << 16]byte]).GobDecode(data)
	}
	if !strings.Contains(fmt.Sprint(err), "needs 268435456 tiles, and there are 0") {
		t.Errorf("error %v", err)
	}
}

func TestAGobCutShortIsRefused(t *testing.T) {
	for _, value := range []loader{row(1, 300), grid.NewMask(9, 2)} {
		data, err := value.GobEncode()
		if err != nil {
			t.Fatal(err)
		}
		for length := range data {
			if value.GobDecode(data[:length]) == nil {
				t.Errorf("a %T loads from %d of %d bytes", value, length, len(data))
			}
		}
	}
}

type loader interface {
	json.Marshaler
	json.Unmarshaler
	gob.GobEncoder
	gob.GobDecoder
	Bounds() image.Rectangle
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []loader{row(1, -2), row[uint8](1, 2), row(true).Mask(func(on bool) bool { return on })} {
		asJSON, _ := seed.MarshalJSON()
		asGob, _ := seed.GobEncode()
		f.Add(asJSON)
		f.Add(asGob)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		loadAndUse(t, data, &grid.Grid[int]{}, (*grid.Grid[int]).At)
		loadAndUse(t, data, &grid.Grid[uint8]{}, (*grid.Grid[uint8]).At)
		loadAndUse(t, data, &grid.Mask{}, (*grid.Mask).At)
	})
}

// loadAndUse checks that whatever loads has its last tile, and is saved the same again.
func loadAndUse[L loader, T comparable](t *testing.T, data []byte, into L, at func(L, image.Point) T) {
	if into.UnmarshalJSON(data) != nil && into.GobDecode(data) != nil {
		return
	}
	again, last := savetest.Copy(t, savetest.JSON, into), into.Bounds().Max.Sub(image.Pt(1, 1))
	if again.Bounds() != into.Bounds() || at(again, last) != at(into, last) {
		t.Errorf("%v comes back as %v", into, again)
	}
}

func BenchmarkSaveAndLoad(b *testing.B) {
	tiles := grid.New[uint8](1024, 1024)
	for _, codec := range savetest.Codecs {
		b.Run(codec.Name, func(b *testing.B) {
			for b.Loop() {
				savetest.Copy(b, codec, tiles)
			}
		})
	}
}

func TestASaveOfTheFirstReleaseStillOpens(t *testing.T) {
	var game struct {
		Smells *grid.Grid[int]
		Clear  grid.Mask
		HP     int
	}
	if err := json.Unmarshal([]byte(`{"Smells": {}, "Clear": { }, "HP": 5}`), &game); err != nil || game.HP != 5 {
		t.Error(game.HP, err)
	}
}
