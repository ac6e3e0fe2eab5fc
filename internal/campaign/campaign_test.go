package campaign

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/binday-game/binday/mapfile"
)

func TestBuiltinsLoadUnderTheirOwnNames(t *testing.T) {
	for _, name := range append(Names(), Default) {
		if c, err := Builtin(" " + strings.ToUpper(name)); err != nil || c.Name != name {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnUnknownCampaignListsTheKnown(t *testing.T) {
	if _, err := Builtin("../clasic"); !strings.Contains(fmt.Sprint(err), `"../clasic": the campaigns are classic`) {
		t.Errorf("error %v", err)
	}
}

func TestClassicGlyphs(t *testing.T) {
	c, _ := Builtin("classic")
	want := mapfile.Legend{'b': "takeout bag", 'G': "garbage bag", '%': "paper", '1': "red can", '2': "green can", '3': "purple can"}
	if !maps.Equal(c.Legend(), want) {
		t.Errorf("legend %v", c.Legend())
	}
}

func TestFaultsAreNamedByKey(t *testing.T) {
	classic, _ := builtin.ReadFile("builtin/classic.toml")
	for _, c := range []struct{ old, broken, want string }{
		{"version = 1", "version = 2", "version must be 1"},
		{"hp = 5", "hp = 0", "hero.hp"},
		{"hp = 5", "hit_points = 5", "strict mode"},
		{"hp = 3", "hp = -3", "enemies[1].hp"},
		{"turns = 10", "turns = 0", "statuses[0].turns"},
		{`glyph = "G"`, `glyph = "b"`, "enemies[1].glyph"},
		{`glyph = "%"`, `glyph = ""`, "items[0].glyph"},
		{`"poisoned", "impaired"]`, `"poisoned"]`, "items[1].labels"},
		{`["healing",`, `["heeling",`, `"heeling"`},
		{`item = "paper"`, `item = "card"`, `"card"`},
		{`"relentless"`, `"clever"`, "enemies[0].brain"},
	} {
		if _, err := parse([]byte(strings.Replace(string(classic), c.old, c.broken, 1))); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: error %v does not say %q", c.broken, err, c.want)
		}
	}
}
