package campaign_test

import (
	"crypto/rand"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/mapfile"
)

func source(t testing.TB, name string) string {
	t.Helper()
	text, err := campaign.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func read(text string) (*campaign.Campaign, error) {
	return campaign.Read(strings.NewReader(text), "mine.toml", render.Art())
}

func mustRead(t *testing.T, text string) *campaign.Campaign {
	t.Helper()
	c, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestBuiltinsPassTheWholeCheckUnderTheirOwnNames(t *testing.T) {
	for _, name := range append(campaign.Names(), campaign.Default) {
		if c := mustRead(t, source(t, " "+strings.ToUpper(name))); c.Name != name {
			t.Errorf("%s is named %s", name, c.Name)
		}
	}
	if _, err := campaign.Builtin("../clasic"); !strings.Contains(fmt.Sprint(err), `"../clasic": the campaigns are binday, classic`) {
		t.Errorf("error %v", err)
	}
}

func TestClassicGlyphs(t *testing.T) {
	want := mapfile.Legend{'b': "takeout bag", 'G': "garbage bag", '%': "paper", '1': "red can", '2': "green can", '3': "purple can"}
	if got := mustRead(t, source(t, "classic")).Legend(); !maps.Equal(got, want) {
		t.Errorf("legend %v", got)
	}
}

func TestEachCanHasItsOwnAnimation(t *testing.T) {
	c, animations := mustRead(t, source(t, "binday")), map[string]bool{}
	for _, can := range c.Cans() {
		animations[c.Spells[can].Animation] = true
	}
	if len(animations) != 12 || len(c.Enemies) != 12 {
		t.Errorf("%d animations of cans, and %d enemies", len(animations), len(c.Enemies))
	}
}

const authored = "\n[[floors]]\nname = \"Mine\"\nlook = \"cellar\"\nmap = '''\n#####\n#@b>#\n#####\n'''\n"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := source(t, "binday") + authored
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	shouted := regexp.MustCompile(`(?m)^(\[+\w+\]+|\w+ =|(brain|footprint|look|sprite|spells|cans|can|label|effects) = .*)`)
	shouted.Longest()
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": crlf, "UTF-16": wide, "blank lines": "\n\n" + clean + "\n  \n",
		"letter case":            shouted.ReplaceAllStringFunc(clean, strings.ToUpper),
		"one header in capitals": strings.Replace(clean, "[[floors]]\nname = \"Mine\"", "[[Floors]]\nname = \"Mine\"", 1),
		"stray spaces":           strings.ReplaceAll(clean, `"warrior"`, `" warrior "  `),
	} {
		if !reflect.DeepEqual(mustRead(t, text), mustRead(t, clean)) {
			t.Errorf("%s: differs from the clean file", name)
		}
	}
}

func TestFaultsGiveFileLineAndKey(t *testing.T) {
	clean := source(t, "binday") + authored
	for _, c := range []struct{ old, broken, want string }{
		{"version = 1", "version = 2\nnovelty = 1", "version is 2, and this release reads only version 1"},
		{"version = 1", "version = 0", "version is 0"},
		{"max_hp = 8", "max_hpp = 8", `unknown key "hero.max_hpp": did you mean "max_hp"?`},
		{"[score]", "[scores]", `unknown key "scores": did you mean "score"?`},
		{"[score]", "[[score]]", "score must be a table"},
		{"[[items]]", "[items]", "items must be a list of tables, as in [[items]]"},
		{"hp = 5", "hp = -5", "enemies.hp is -5, and must be from 1 to 999"},
		{"hp = 5", "hp = 99999999999", "enemies.hp is 99999999999"},
		{"hp = 5", `hp = "5"`, "enemies.hp must be a whole number"},
		{"hp = 5", "hp = 5.5", "enemies.hp must be a whole number"},
		{"hp = 5", "hp = five", "not valid TOML"},
		{"hp = 5", "hp =\u00a05", "column 5 has a no-break space (U+00A0): type a plain space instead"},
		{"max_hp = 8", "HP = 7", "hero.hp is given twice"},
		{"hp = 8", "hp = 9", "hero.hp is more than hero.max_hp"},
		{"shoves = true", `shoves = "yes"`, "hero.shoves must be true or false"},
		{`"spray", "burst"]`, `"sprey", "burst"]`, `hero.cans is "sprey", which is not a spell with a label: did you mean "spray"?`},
		{`"spray", "burst"]`, `"spray", "Spray"]`, `hero.cans repeats "spray"`},
		{`["fizz", "spray", "burst"]`, "[]", "hero.cans is empty"},
		{`["flame jet", "cinders", "heat wave"]`, "[]", "enemies.spells is empty"},
		{`spells = ["arrow"]`, `spells = "arrow"`, "enemies.spells must be a list"},
		{`brain = "mage"`, `brain = "wizard"`, "use one of relentless, warrior, archer, mage, trap"},
		{`do = "swap"`, `do = "swop"`, `spells.effects.do is "swop", which is not an effect: did you mean "swap"?`},
		{`do = "stun", amount = 3`, `do = "stun"`, "spells.effects.amount must be given for stun"},
		{`sprite = "gum"`, `sprite = "gumm"`, `enemies.sprite is "gumm", which is not a sprite: did you mean "gum"?`},
		{`look = "landfill"`, `look = "landfil"`, `did you mean "landfill"?`},
		{`glyph = "G"`, `glyph = "b"`, `enemies.glyph is "b", which is taken`},
		{`glyph = "G"`, `glyph = "#"`, "enemies.glyph must be one letter"},
		{`name = "gum"`, `name = "Archer"`, `enemies.name makes "archer", which is taken`},
		{`name = "gum"`, `name = " "`, "enemies.name is missing or empty"},
		{`name = "gum"`, `name = "\u001b[2J"`, "enemies.name has a control character"},
		{`name = "gum"`, "name = \"caf\xe9\"", "enemies.name is not UTF-8"},
		{`name = "gum"`, `name = "` + strings.Repeat("g", 25) + `"`, "longer than 24"},
		{"enemies = 4", "enemies = 400", "floors.enemies is 400, and the floor is too small"},
		{"beat = 4 ", "beat = 200 ", "rules.beat is 200, and must be from 2 to 9 without real_time"},
		{"noise = 6", "mark_turns = 6", "rules.mark_turns needs rules.real_time"},
		{`sound = "fizz"`, `sound = "fiz"`, `spells.sound is "fiz", which is not a sound: did you mean "fizz"?`},
		{`music = "landfill"`, `music = "landfil"`, "which is not a tune"},
		{`material = "bag"`, `material = "wood"`, "use one of animal, bag, bale, bone, glass, metal, soft"},
		{"#@b>#", "#@Z>#", "floors.map: column 3: unknown character 'Z'"},
		{"map = '''\n#####\n#@b>#", "map = '''\n#####\n#@#>#", "floors.map needs a ladder"},
	} {
		_, err := read(strings.Replace(clean, c.old, c.broken, 1))
		above, _, _ := strings.Cut(clean, c.old)
		place := fmt.Sprintf("mine.toml: line %d: ", 1+strings.Count(above, "\n"))
		if first, _, _ := strings.Cut(fmt.Sprint(err), "\n"); !strings.HasPrefix(first, place) || !strings.Contains(first, c.want) {
			t.Errorf("%.40s:\ngot  %v\nwant %s... %s", c.broken, err, place, c.want)
		}
	}
}

func TestFaultsInARaid(t *testing.T) {
	clean := source(t, "crypt")
	for _, c := range []struct{ old, broken, want string }{
		{"beat = 200", "beat = 4", "rules.beat is 4, and must be from 40 to 600 with real_time"},
		{`name = "elixir"`, "name = 'elixir'\nrelic = true", "items.relic is true of more than one item"},
		{"reckless = true", "flight_turns = 2", "spells.flight_turns needs a line"},
		{"step_turns = 4", "damage = 1", "hero.verb must be given"},
		{`generator = "walker"`, "", "floors.generator must be walker"},
		{"[[floors]]", "[[floors]]\nname = 'Mine'\nlook = 'tomb'\nmap = '@w>'\n[[floors]]", "past enemies that lie still"},
	} {
		if _, err := read(strings.Replace(clean, c.old, c.broken, 1)); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", c.broken, err, c.want)
		}
	}
}

func TestFilesThatAreNoCampaign(t *testing.T) {
	for text, want := range map[string]string{
		"": "the file is empty", "# only a comment\n": "the file is empty",
		`name = "mine"`:      "mine.toml: version is missing",
		"\"\\u001b[2J\" = 1": `unknown key "\x1b[2j"`,
		"\x1b[2J":            "not valid TOML",
		"v\x00e\x00":         "UTF-16",
		"[hero]\n[hero]\n":   "line 2",
		"floors = " + strings.Repeat("[", 500000): "line 1",
		strings.Repeat("x = 1\n", 150000):         "line 20: unknown key",
	} {
		if _, err := read(text); !strings.Contains(fmt.Sprint(err), want) || strings.Contains(fmt.Sprint(err), "\x1b") || len(fmt.Sprint(err)) > 5000 {
			t.Errorf("%.30q: error %.200q does not say %q", text, err, want)
		}
	}
	if _, err := campaign.Read(rand.Reader, "endless", nil); !strings.Contains(fmt.Sprint(err), "endless: the file is too large: the limit is 1 MiB") {
		t.Errorf("error %v", err)
	}
}

func TestFloorsThatCouldNotBeMadeAreRefused(t *testing.T) {
	text, _, _ := strings.Cut(source(t, "binday"), "[[floors]]")
	const cave = "[[floors]]\nname = 'Cave'\nlook = 'cellar'\ngenerator = 'walker'\n"
	for floors, want := range map[string]string{
		// All of it is in sight of the start.
		cave + "width = 14\nheight = 9\nrooms = 200\nenemies = 9\n":                    "too small",
		strings.Repeat(cave+"width = 200\nheight = 200\nrooms = 2\nenemies = 2\n", 99): "150000 tiles in all",
	} {
		if _, err := read(strings.Replace(text, "sight = 7", "", 1) + floors); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error %v does not say %q", err, want)
		}
	}
}

func TestDifficulties(t *testing.T) {
	c := mustRead(t, source(t, "binday"))
	easy, err := c.WithDifficulty("Easy")
	if err != nil || easy.Rules.Beat != 3 || c.Rules.Beat != 4 {
		t.Errorf("error %v, or the counts are wrong", err)
	}
	if _, err := mustRead(t, source(t, "classic")).WithDifficulty("hard"); !strings.Contains(fmt.Sprint(err), `classic has no difficulty "hard"`) {
		t.Errorf("error %v", err)
	}
}

func TestAnAuthoredFloorIsPlayedAsWritten(t *testing.T) {
	text, _, _ := strings.Cut(source(t, "binday"), "[[floors]]")
	v := gametest.Start(t, game.Setup{Campaign: mustRead(t, text+authored+authored)}).View()
	if v.Floors != 2 || len(v.Enemies) != 1 || v.Terrain.Bounds().Dx() != 5 {
		t.Errorf("%d floors, enemies %v", v.Floors, v.Enemies)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(source(f, "binday")+authored, uint64(1))
	f.Add(source(f, "classic"), uint64(2))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		if c, err := read(text); err == nil {
			gametest.Start(t, game.Setup{Campaign: c, Seed: seed})
		}
	})
}

func TestAFrozenCampaignThawsAsItWas(t *testing.T) {
	texts := []string{strings.Replace(source(t, "binday"), "Bin Day\"", `<\"Bin\" \\ & é>"`, 1) + authored, source(t, "classic"), source(t, "crypt")}
	for seed := range uint64(40) {
		texts = append(texts, campaigntest.Random(mathrand.New(mathrand.NewPCG(seed, 0))))
	}
	passed := 0
	for _, text := range texts {
		c, err := read(text)
		if err != nil {
			continue
		}
		thawed, err := campaign.Thaw(c.Freeze(), c.Difficulty)
		c.Difficulties, passed = nil, passed+1
		if !reflect.DeepEqual(thawed, c) {
			t.Fatalf("%v in\n%s", err, c.Freeze())
		}
	}
	if passed < 10 {
		t.Error("too few passed the check:", passed)
	}
}
