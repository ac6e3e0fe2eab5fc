package campaign_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/ui/render"
)

const moreYards = `
[[packs]]
name = "Mine"
enemies = ["gum", "gum"]

[[outlines]]
name = "Mine"
map = '''
.........
.........
........-
'''

[[pieces]]
name = "My Piece"
districts = ["landfill"]
map = '''
vNv
'''

[[floors]]
name = "Mine"
look = "cellar"
packs = ["Mine"]
map = '''
@.*.*b
'''
`

func TestFaultsInYardsGiveLineAndKey(t *testing.T) {
	clean := source(t, campaign.Round) + moreYards
	mustRead(t, clean)
	const outline = "map = '''\n.........\n.........\n........-"
	for _, c := range []struct{ old, broken, want string }{
		{`enemies = ["gum", "gum"]`, `enemies = ["gun"]`, `packs.enemies is "gun", which is not an enemy that fights and has no size: did you mean "gum"?`},
		{`enemies = ["gum", "gum"]`, `enemies = []`, "packs.enemies is missing or empty"},
		{`enemies = ["gum", "gum"]`, `enemies = ["bale"]`, "which is not an enemy that fights"},
		{`enemies = ["gum", "gum"]`, `enemies = [` + strings.Repeat(`"gum", `, 8) + `]`, "packs.enemies has 8, and yards.most_enemies is 7"},
		{outline, "map = '''\n...\n...", "outlines.map has no room for its waves"},
		{outline, "map = '''\n....#....\n.........\n....#....", "outlines.map has a doorway"},
		{"........-\n'''\n\n[[pieces]]\nname = \"My", "........\n'''\n\n[[pieces]]\nname = \"My", "outlines.map: it has 8 tiles, and the first row 9"},
		{"vNv", "vvvvvvvvvvvv", "pieces.map: it does not fit a yard, which is 11 by 7 tiles"},
		{"vNv", "vbv", `pieces.map: 'b' means nothing here`},
		{"map = '''\nvNv", "map = '''\nOOO\nO.O\nOOO", "pieces.map does not fit any outline"},
		{"districts = [\"landfill\"]\nmap = '''\nvNv", "districts = [\"landfil\"]\nmap = '''\nvNv", `did you mean "landfill"?`},
		{"packs = [\"Mine\"]\nmap = '''\n@.*.*b", "packs = [\"Mine\"]\nmap = '''\n@.*..b", `floors.packs has no room for "mine": it needs 2 hatches`},
		{`packs = ["Mine"]`, `packs = ["Mien"]`, "which is not a pack"},
		{`packs = ["Mine"]`, `packs = ["Mine", "Mine", "Mine"]`, "floors.packs has 3, and yards.waves has 2 after the first"},
		{"map = '''\n@.*.*b", "map = '''\n@.*.*.", "floors.map has 0 enemies"},
		{"map = '''\n@.*.*b", "map = '''\n@.*.*Ob", "cannot be reached, so the yard might never end"},
		{"map = '''\n@.*.*b", "map = '''\n@.*.*b>", "has a door or a ladder"},
		{"map = '''\n@.*.*b", "map = '''\n@.*.*b........", "floors.map is 14x1, and a yard is at most 13x9"},
		{`packs = ["Mine"]`, `width = 20`, "floors.width means nothing with yards"},
		{"shoves = true", "sight = 7\nshoves = true", "hero.sight cannot go with yards"},
		{"max_hp = 10", "max_hp = 100", "hero.max_hp must be from 1 to 99"},
		{"waves = [{ percent = 40 }", "waves = [{ percent = 41 }", "come to 101"},
		{"waves = [{ percent = 40 }, { after = 2", "waves = [{ percent = 40 }, { after = 4", "yards.waves.after must be later"},
		{`with = "flame"`, `with = "flam"`, `did you mean "flame"?`},
		{`arrows = "NESW"`, `arrows = "NES"`, "tiles.arrows must be four glyphs"},
	} {
		_, err := read(strings.Replace(clean, c.old, c.broken, 1))
		above, _, _ := strings.Cut(clean, c.old)
		place := fmt.Sprintf("mine.toml: line %d: ", 1+strings.Count(above, "\n"))
		if first, _, _ := strings.Cut(fmt.Sprint(err), "\n"); !strings.HasPrefix(first, place) || !strings.Contains(first, c.want) {
			t.Errorf("%.40s:\ngot  %v\nwant %s... %s", c.broken, err, place, c.want)
		}
	}
}

func TestTheKeysOfYardsNeedTheirTable(t *testing.T) {
	_, err := read(source(t, "binday") + "[[packs]]\nname = \"Mine\"\nenemies = [\"gum\"]\n")
	if !strings.Contains(fmt.Sprint(err), "packs needs a [yards] table") {
		t.Error(err)
	}
}

func TestTheRoundHasEditions(t *testing.T) {
	for _, name := range []string{"round", " Round@1 "} {
		if c, err := campaign.Builtin(name); err != nil || c.FullName() != "round@1" {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, name := range []string{"round@2", "round@", "binday@1"} {
		if _, err := campaign.Builtin(name); !strings.Contains(fmt.Sprint(err), "has no edition") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheRoundHasThirtyPiecesAndNoWarnings(t *testing.T) {
	c, warnings, err := campaign.Check(strings.NewReader(source(t, campaign.Round)), "round", render.Art())
	if err != nil || len(warnings) > 0 || len(c.Pieces) < 30 {
		t.Error(warnings, err)
	}
}

func TestADifficultyOfYardsChangesTheThreatAndNotTheCount(t *testing.T) {
	var sizes []int
	for _, name := range []string{"easy", "normal", "hard"} {
		rules, _ := mustRead(t, source(t, campaign.Round)).WithDifficulty(name)
		thawed, err := campaign.Thaw(rules.Freeze(), name)
		if err != nil {
			t.Fatal(err)
		}
		enemies := 0
		for seed := range uint64(5) {
			g, _ := game.New(game.Setup{Campaign: thawed, Seed: seed})
			v := g.View()
			enemies += len(v.Enemies) + len(v.Yard.Due)
			if v.BeatIn != 4 {
				t.Errorf("%s has a count of %d", name, v.BeatIn)
			}
		}
		sizes = append(sizes, enemies)
	}
	if sizes[0] >= sizes[1] || sizes[1] >= sizes[2] {
		t.Errorf("their first yards have %v enemies", sizes)
	}
}

func TestASketchIsTheSameHoweverItIsSpacedAndItsBeltsTurnWithIt(t *testing.T) {
	c := mustRead(t, source(t, campaign.Round))
	clean, _ := c.ReadSketch("E#\n-.")
	spaced, err := c.ReadSketch("\n  E #  \n\n\t- .\n")
	if err != nil || !reflect.DeepEqual(clean, spaced) {
		t.Errorf("%v, and %v (%v)", clean, spaced, err)
	}
	for _, pose := range clean.Poses() {
		belt, wall := pose.Cells[0], pose.Cells[1]
		if belt.Way.Step(belt.At) != wall.At {
			t.Errorf("in %v, the belt has turned from the wall", pose)
		}
	}
	if turned := clean.Turned().Cells[0]; turned.Way != grid.South || turned.Object() != "belt south" {
		t.Errorf("got %+v", turned)
	}
}
