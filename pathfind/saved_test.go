package pathfind_test

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/savetest"
	"github.com/binday-game/binday/pathfind"
)

type searches struct {
	Finder   *pathfind.Finder
	Weighted *pathfind.Weighted
	Field    pathfind.Field
}

func sampleSearches() searches {
	const text = "29#./1.#."
	s := searches{Finder: pathfind.New(parse(text), pathfind.King), Weighted: pathfind.NewWeighted(parseCosts(text), pathfind.Eight)}
	var field pathfind.Field
	pathfind.NewWeighted(parseCosts(text), pathfind.Four).Fill(&field, 0, pathfind.Source{Start: -3}, pathfind.Source{At: image.Pt(3, 1), Start: 70_000})
	s.Field = field
	return s
}

func TestFindersAreSavedHoweverTheyAreHeld(t *testing.T) {
	s := sampleSearches()
	savetest.ComesBack(t, *s.Finder)
	savetest.ComesBack(t, *s.Weighted)
	savetest.ComesBack(t, s.Field)
}

func TestStoredSearchesOpen(t *testing.T) { savetest.Opens(t, "searches-1", sampleSearches()) }

func TestSavedSearchesGiveTheSameAnswers(t *testing.T) {
	forAll(t, small, small, func(r *trial) {
		sources, limit := r.fill()
		for _, codec := range savetest.Codecs {
			loaded := *r
			loaded.field = savetest.Copy(t, codec, r.field)
			switch finder := r.finder.(type) {
			case *pathfind.Finder:
				loaded.finder = savetest.Copy(t, codec, finder)
			case *pathfind.Weighted:
				loaded.finder = savetest.Copy(t, codec, finder)
			}
			loaded.checkField(sources, limit)
			loaded.checkPaths()
		}
	})
}

func TestAFieldInStripsIsSaved(t *testing.T) {
	var field pathfind.Field
	pathfind.New(scatter(601, 600), pathfind.Four).Fill(&field, image.Point{})
	loaded := savetest.Copy(t, savetest.Gob, field)
	for p := range grid.Points(image.Rect(-1, -1, 602, 601)) {
		want, reachable := field.At(p)
		if got, ok := loaded.At(p); got != want || ok != reachable {
			t.Fatalf("%v: %d (%t), want %d (%t)", p, got, ok, want, reachable)
		}
	}
}

// The first release wrote these types as {}, in a game's save that is otherwise whole.
func TestASaveOfTheFirstReleaseStillOpens(t *testing.T) {
	if err := json.Unmarshal([]byte(`{"Finder": {}, "Field": {}}`), &searches{}); err != nil {
		t.Error(err)
	}
}

func TestDamagedSavesAreRefusedAndChangeNothing(t *testing.T) {
	text, err := json.Marshal(sampleSearches())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ old, new, want string }{
		{`"moves":2`, `"moves":3`, "pathfind.Finder: moves is 3"},
		{`"moves":1`, `"moves":9`, "pathfind.Weighted: moves is 9"},
		{`"open"`, `"shut"`, "pathfind.Finder: its tiles are missing"},
		{`"costs"`, `"casts"`, "pathfind.Weighted: its tiles are missing"},
		{`"counts"`, `"mounts"`, "pathfind.Field: its tiles are missing"},
		{`"tiles":[1,`, `"tiles":[4000000002,`, "the value at (0,0) is too high"},
		{`"base":-3`, `"base":9223372036854775807`, "pathfind.Field"},
		{`"width":4`, `"width":2000000000`, "size"},
	} {
		s := sampleSearches()
		err := json.Unmarshal([]byte(strings.Replace(string(text), c.old, c.new, 1)), &s)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.new, err, c.want)
		}
		if after, _ := json.Marshal(s); string(after) != string(text) {
			t.Errorf("%s left %s", c.new, after)
		}
	}
}
