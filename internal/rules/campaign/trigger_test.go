package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/render"
)

// lineOf returns the number of the line on which some text first differs from another.
func lineOf(clean, changed string) int {
	at := 0
	for at < len(clean) && clean[at] == changed[at] {
		at++
	}
	return 1 + strings.Count(changed[:at], "\n")
}

func TestFaultsInTilesTargetsAndTriggers(t *testing.T) {
	clean := gametest.MenagerieText(t)
	for _, c := range []struct{ old, broken, want string }{
		{`on = "hits"`, `on = "hit"`, `enemies.triggers.on is "hit", which is not a moment: did you mean "hits"?`},
		{`on = "entered"`, `on = "died"`, `tiles.triggers.on is "died", which never comes to a tile`},
		{`target = "allies"`, `target = "alies"`, `spells.effects.target is "alies", which is not a target: did you mean "allies"?`},
		{`target = "allies"`, `target = "other"`, `spells.effects.target can be other only in a trigger`},
		{`tile = "floor"`, `tile = "glas"`, `tiles.triggers.effects.tile is "glas", which is not a tile: did you mean "glass"?`},
		{`tile = "floor"`, `tile = "floor", target = "foes"`, `tiles.triggers.effects.target must be tiles for lay`},
		{`"remove", amount = 3`, `"remove", amount = 3, target = "caster"`, `tiles.triggers.effects.target cannot be caster for a tile`},
		{`do = "remove", amount = 3`, `do = "swap"`, `tiles.triggers.effects.do needs a caster`},
		{`status = "burning"`, `status = "burnin"`, `spells.effects.status is "burnin", which is not a status: did you mean "burning"?`},
		{`status = "burning", `, ``, `spells.effects.status must be given for status`},
		{`do = "split"`, `do = "summon", enemy = "slim"`, `enemies.triggers.effects.enemy is "slim", which is not an enemy with hp and no size: did you mean "slime"?`},
		{`do = "split"`, `do = "split", distance = 2`, `enemies.triggers.effects.distance means nothing for split`},
		{`by = "spell"`, `by = "spel"`, `enemies.triggers.by is "spel", which is not a way for this moment to come about: did you mean "spell"?`},
		{`who = "enemy"`, `who = "enemies"`, `tiles.triggers.who is "enemies", which is not a side: did you mean "enemy"?`},
		{`who = "enemy"`, `by = "force"`, `tiles.triggers.by means nothing for shoved`},
		{`who = "enemy"`, `hp_at_most = 1`, `tiles.triggers.hp_at_most means nothing for a tile`},
		{`footprint = "ring"`, `footprint = "cloud"`, `enemies.triggers.footprint cannot be cloud`},
		{`name = "glass"`, `name = "Wall"`, `tiles.name is "wall", which is taken`},
		{`brain = "prop"`, "brain = 'prop'\ndamage = 1", `enemies.brain is prop, which has no damage`},
		{"..@..", "..o..", `spells.drawing: 'o' means nothing`},
		{"..@..", "  @", `spells.drawing: it has 1 tiles, and the first row 5: write a dot`},
		{"..@..", strings.Repeat(".", 16), `spells.drawing: the limit is 15 by 15`},
	} {
		broken := strings.Replace(clean, c.old, c.broken, 1)
		want := fmt.Sprintf("mine.toml: line %d: %s", lineOf(clean, broken), c.want)
		if _, err := read(broken); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
	if _, err := read(strings.Replace(clean, "..@..", ".....", 1)); !strings.Contains(fmt.Sprint(err), "exactly one @") {
		t.Error("with no anchor:", err)
	}
}

func TestAPitMayNotCutOffTheLadder(t *testing.T) {
	_, err := read(gametest.MenagerieText(t) + "[[floors]]\nname = 'Gap'\nlook = 'cellar'\nmap = '@O>'\n")
	if !strings.Contains(fmt.Sprint(err), "needs a ladder (>) that can be reached") {
		t.Error(err)
	}
}

func TestADrawingAsPeopleTypeIt(t *testing.T) {
	clean := gametest.MenagerieText(t)
	want := mustRead(t, clean).Spells[1].Shape()
	for _, typed := range []string{"X...X\r\n", "\n\t x . . . x  \n\n"} {
		if got := mustRead(t, strings.Replace(clean, "x...x\n", typed, 1)).Spells[1].Shape(); got != want {
			t.Errorf("%q gives %v", typed, got)
		}
	}
}

func TestTheCheckWarnsOfWhatCouldRunAway(t *testing.T) {
	const (
		thing   = "[[enemies]]\nname = 'thing'\nsprite = 'gum'\nhp = 9\nbrain = 'warrior'\n[[enemies.triggers]]\n"
		tile    = "[[tiles]]\nname = 'oil'\nsprite = 'pit'\nwalk = true\nshoot = true\n[[tiles.triggers]]\n"
		chain   = "triggers can set itself off again"
		endless = "effects.limit is not given"
		hydra   = "effects = [{ do = 'heal', amount = 9 }, { do = 'split' }]"
		ahead   = "on = 'hurt'\nfootprint = 'line'\nrange = 1\n"
	)
	burns := func(to string) string {
		return "effects = [{ do = 'damage', amount = 1 }, { do = 'lay', tile = '" + to + "' }]\n"
	}
	for toml, want := range map[string]string{
		"":                                  "",
		thing + "on = 'summoned'\n" + hydra: "can split again and again",
		thing + "on = 'turn'\n" + hydra:     "can split again and again",
		thing + "on = 'turn'\neffects = [{ do = 'split' }]":                                         "",
		tile + "on = 'hurt'\nfootprint = 'ring'\n" + burns("floor"):                                 "",
		tile + ahead + burns("tar") + strings.Replace(tile, "oil", "tar", 1) + ahead + burns("oil"): chain,
		"[[spells]]\nname = 'rise'\nfootprint = 'self'\nanimation = 'fx.flame'\neffects = [{ do = 'summon', enemy = 'phoenix' }]\n" +
			"[[enemies]]\nname = 'phoenix'\nsprite = 'gum'\nhp = 1\nbrain = 'warrior'\nlast_spell = 'rise'": "last_spell can set itself off again",
		thing + "on = 'hurt'\neffects = [{ do = 'damage', amount = 1, target = 'caster' }]":                                                   chain,
		thing + "on = 'hurt'\neffects = [{ do = 'damage', amount = 1, target = 'other' }]":                                                    chain,
		thing + "on = 'hurt'\nwho = 'hero'\neffects = [{ do = 'damage', amount = 1, target = 'other' }]":                                      "",
		thing + "on = 'hurt'\nby = 'collision'\nfootprint = 'ring'\neffects = [{ do = 'damage', amount = 1 }]":                                "",
		thing + "on = 'died'\neffects = [{ do = 'summon', enemy = 'thing' }]":                                                                 chain,
		thing + "on = 'died'\neffects = [{ do = 'summon', enemy = 'leech' }]":                                                                 "",
		thing + "on = 'beat'\neffects = [{ do = 'summon', enemy = 'leech' }]":                                                                 endless,
		thing + "on = 'beat'\neffects = [{ do = 'summon', enemy = 'leech', limit = 3 }]":                                                      "",
		tile + "on = 'entered'\nby = 'force'\neffects = [{ do = 'push' }]":                                                                    "",
		tile + "on = 'entered'\nway = 'east'\neffects = [{ do = 'push' }]":                                                                    chain,
		tile + "on = 'hurt'\nfootprint = 'plus'\neffects = [{ do = 'damage', amount = 1 }]":                                                   chain,
		tile + "on = 'hurt'\nfootprint = 'plus'\neffects = [{ do = 'lay', tile = 'floor', target = 'tiles' }, { do = 'damage', amount = 1 }]": "",
	} {
		_, warnings, err := campaign.Check(strings.NewReader(gametest.MenagerieText(t)+toml), "mine.toml", render.Art())
		if got := fmt.Sprint(warnings); err != nil || (want == "") != (len(warnings) == 0) || !strings.Contains(got, want) {
			t.Errorf("%s\ngives %s and error %v, want %q", toml, got, err, want)
		}
	}
}

func TestATriggerThatCanNeverDoAnythingIsAFault(t *testing.T) {
	const (
		hurts = "effects = [{ do = 'damage', amount = 1 }]"
		body  = "[[enemies]]\nname = 'thing'\nsprite = 'gum'\nhp = 9\nbrain = 'warrior'\n[[enemies.triggers]]\n"
		open  = "[[tiles]]\nname = 'vent'\nsprite = 'pit'\nwalk = true\nshoot = true\n[[tiles.triggers]]\n"
		shut  = "[[tiles]]\nname = 'crate'\nsprite = 'pit'\n[[tiles.triggers]]\n"
		trap  = "[[enemies]]\nname = 'x'\nsprite = 'gum'\nbrain = 'trap'\nspells = ['gust']\n[[enemies.triggers]]\n"
		easy  = "\n[[difficulties]]\nname = 'normal'\nbeat = 4\n[[difficulties]]\nname = 'easy'\nbeat = 9\n"
	)
	for toml, want := range map[string]string{
		open + "on = 'beat'\ncount = 2\n" + hurts:                            "count is 2, but beat comes only at count 1",
		body + "on = 'turn'\ncount = 9\n" + hurts:                            "count is 9, but the clock counts down from 4",
		open + "on = 'turn'\ncount = 9\n" + hurts + easy:                     "<nil>",
		shut + "on = 'hurt'\n" + hurts:                                       "on is hurt, but spells stop short",
		shut + "on = 'entered'\n" + hurts:                                    "on is entered, which needs walk",
		open + "on = 'shoved'\n" + hurts:                                     "on is shoved, but a tile with walk stops nobody",
		open + "on = 'hurt'\nby = 'blow'\n" + hurts:                          "by is blow, which never hurts a tile",
		trap + "on = 'entered'\n" + hurts:                                    "on is entered, which never comes to a trap",
		body + "on = 'countered'\n" + hurts:                                  "on is countered, which needs spells",
		body + "on = 'hits'\nby = 'status'\n" + hurts:                        "by is status, whose damage is nobody's hit",
		body + "on = 'died'\neffects = [{ do = 'split' }]":                   "do is split, which needs the holder alive",
		body + "on = 'died'\neffects = [{ do = 'split', target = 'other' }]": "<nil>",
	} {
		c, err := read(gametest.MenagerieText(t) + toml)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngives %v, want %s", toml, err, want)
		}
		if err != nil {
			continue
		}
		if _, err := campaign.Thaw(c.Freeze(), c.Difficulty); err != nil {
			t.Errorf("%s\ncannot be read from a run file: %v", toml, err)
		}
	}
}
