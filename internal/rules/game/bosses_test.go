package game_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

const threePhases = "phases = [{ name = 'Second', hp = 20 }, { name = 'Third', hp = 10 }]\n"

func TestNoHitSkipsAPhase(t *testing.T) {
	g := bout{text: "@k", cans: "wallop", more: subject(threePhases)}.start(t)
	var seen []string
	for range 2 {
		r := resultOf(t, g, "...E")
		k := r.body("k")
		seen = append(seen, fmt.Sprint(k.Creature.PhaseName, " ", k.HP, " ", r.count(view.Phased)))
	}
	if got := strings.Join(seen, ", "); got != "Second 20 1, Third 10 1" || !resultOf(t, g, "...E").killed("k") {
		t.Error(got)
	}
}

func TestANewPhaseLosesItsMarksAndHasItsOwnKeys(t *testing.T) {
	more := subject(`spells = ['jab']
triggers = [{ on = 'phase', effects = [{ do = 'shield', amount = 1 }] }]
[[enemies.phases]]
name = 'Second'
hp = 29
spells = ['swipe']
takes = [{ add = 3 }]
triggers = [{ on = 'turn', effects = [{ do = 'heal', amount = 9 }] }]`)
	g := bout{text: "@k", cans: "jab", more: more}.start(t)
	r := resultOf(t, g, "...E")
	if k := r.body("k"); r.harm() > 0 || k.HP != 29 || k.Shield != 1 || k.Spell.Name != "swipe" {
		t.Errorf("%v: %+v", r, k)
	}
	r = resultOf(t, g, "e..E")
	if r.dealt("k") != jabDamage+3 || r.body("k").HP != 29 {
		t.Error("it should take more, and heal no further than its phase:", r)
	}
}

func TestScalingLeavesEveryPhaseSomeHP(t *testing.T) {
	for percent, want := range map[int32]string{200: "[60 58 56]", 100: "[30 29 28]", 10: "[5 4 3]"} {
		setup := bout{text: "@k", more: subject("boss = true\nphases = [{ hp = 29 }, { hp = 28 }]")}.setup(t)
		setup.Campaign.Yards.BossPercent = percent
		k := resultIn(t, setup, "").body("k")
		var starts []int
		for _, phase := range k.Creature.Phases {
			starts = append(starts, phase.PhaseHP)
		}
		if fmt.Sprint(starts) != want || k.HP != starts[0] || k.MaxHP != k.HP {
			t.Errorf("at %d%%, it has %d of %d HP, and its phases begin at %v", percent, k.HP, k.MaxHP, starts)
		}
	}
}

func TestABodyWithPhasesOrASizeIsNeverSplit(t *testing.T) {
	const splits = "triggers = [{ on = 'hurt', effects = [{ do = 'split' }] }]\n"
	for keys, want := range map[string]bool{"": true, threePhases: false, "size = 2": false} {
		if r := (bout{text: "@k../....", cans: "jab", more: subject(splits + keys)}).after(t, "...E"); r.saw(view.Split) != want {
			t.Errorf("%s: %v", keys, r)
		}
	}
}

func TestASummonsLimitCountsEveryPhase(t *testing.T) {
	more := tool("footprint = 'line'\nrange = 3\n"+
		"effects = [{ do = 'damage', amount = 15 }, { do = 'summon', enemy = 'k', limit = 1, target = 'tiles' }]") +
		subject(threePhases)
	r := bout{text: "@.../z...", cans: "tool", pinned: true, more: more}.after(t, "...E...E")
	if !r.saw(view.Phased) || r.count(view.Summoned) != 1 {
		t.Error(r)
	}
}

func TestALargeBodyIsHitOnceAndNeverMoved(t *testing.T) {
	for _, can := range []string{"jab", "swipe", "spray", "hook", "ram", "arc", "shards"} {
		r := bout{text: "..k.../.@..../......", cans: can, more: subject("size = 2")}.after(t, "e..E")
		if r.count(view.Hurt) != 1 || r.body("k").At != image.Pt(2, 0) || r.Hero.At != image.Pt(1, 1) {
			t.Errorf("%s hurt it %d times: %v", can, r.count(view.Hurt), r)
		}
	}
}

func TestALargeBodyTakesUpAllOfItsTilesUntilItDies(t *testing.T) {
	g := bout{text: "..k./@y../....", cans: "wallop", more: subject("size = 2")}.start(t)
	if r := resultOf(t, g, "e"); r.dealt("k") != r.Rules.Collision {
		t.Error("its lower half should stop a body:", r)
	}
	g = bout{text: ".k./@../z..", cans: "wallop", more: subject("size = 2")}.start(t)
	if r := resultOf(t, g, "...Eee"); r.Hero.At != image.Pt(2, 1) {
		t.Error("its tiles should be free:", r)
	}
}

func TestALargeBodyHasOnePositionInTheDigest(t *testing.T) {
	var facts []byte
	for _, number := range []uint32{0, 1, 0, 0, 0, plenty, 2, 1, 30} {
		facts = binary.LittleEndian.AppendUint32(facts, number)
	}
	g := bout{text: "@..../..k../...../.....", more: subject("size = 3")}.start(t)
	if g.Digest() != crc32.ChecksumIEEE(facts) {
		t.Error("it is not that of the turn, the floor, the score, the hero and the top left tile")
	}
}

func TestALargeBodyActsFromItsNearestTile(t *testing.T) {
	more := subject("size = 3\ntriggers = [{ on = 'turn', footprint = 'ring', effects = [{ do = 'push' }] }]")
	if r := (bout{text: "..k../...../.@.../.....", more: more}).after(t, "."); r.Hero.At != image.Pt(0, 2) {
		t.Error("it should push straight out from its side:", r)
	}
	more = subject("size = 2\ntriggers = [{ on = 'turn', chains = true, " + strings.TrimSpace(oneDamage) + " }]")
	if r := (bout{text: "k../..@", more: more}).after(t, "."); r.harm() != 1 || r.dealt("k") > 0 {
		t.Error("a chain should start from all of it, and spare it:", r)
	}
	if r := (bout{text: "k../..@", more: subject("size = 2\ndamage = 3")}).after(t, "."); r.harm() != 3 {
		t.Error("it should strike from any of its tiles:", r)
	}
}

func TestABossTakesEverythingWithIt(t *testing.T) {
	b := bout{text: "@k./hs./..*", cans: "wallop", pinned: true, more: subject("boss = true")}
	setup := b.setup(t)
	setup.Campaign.Packs = roundAsShipped(t).Packs
	setup.Campaign.Floors[0].Packs = []string{setup.Campaign.Packs[0].Name}
	r := resultIn(t, setup, "...E")
	if r.Outcome != view.Won || len(r.Enemies)+len(r.Traps)+len(r.Yard.Due) > 0 || r.saw(view.Summoned) {
		t.Error(r)
	}
}

// earlyLine is an enemy k that marks a line as each count starts.
func earlyLine(keys string) string {
	return tool("footprint = 'line'\nrange = 9\nearly = true\n"+oneDamage+keys) + subject("spells = ['tool']")
}

func TestAnEarlyMarkShowsForAWholeCountAndIsCounteredOnlyOnTheBeat(t *testing.T) {
	g := bout{text: "@..k", more: earlyLine("")}.start(t)
	for range 2 {
		for v := g.View(); v.BeatIn > 1; v = g.View() {
			if marks := v.MarksAt(v.Hero.At); len(marks) != 1 || marks[0].In != v.BeatIn || v.Attacker != view.NoID {
				t.Fatalf("at count %d, the marks are %+v", v.BeatIn, marks)
			}
			refuses(t, g, "counter", "only on the Beat")
			play(t, g, ".")
		}
		if r := resultOf(t, g, "c"); r.harm() > 0 || r.dealt("k") == 0 {
			t.Error(r)
		}
	}
}

func TestAnUnstoppableMarkIsNeverCountered(t *testing.T) {
	g := bout{text: "@..k", more: earlyLine("unstoppable = true")}.start(t)
	play(t, g, "...")
	refuses(t, g, "counter", "cannot be countered")
	b := bout{text: "@..k/..../a...", linings: "big mouth", pinned: true, more: earlyLine("unstoppable = true")}
	if r := b.after(t, "...c"); r.count(view.Countered) != 1 || r.harm() != 1 {
		t.Error("even a big mouth should take only the arrow:", r)
	}
}

func TestAnEarlyLineEndsAtWhatComesIntoIt(t *testing.T) {
	g := bout{text: ".@../.H#./...k", more: earlyLine("way = 'west'")}.start(t)
	before, after := len(g.View().Marks), len(resultOf(t, g, "s").Marks)
	if before != 3 || after != 2 {
		t.Errorf("it marked %d tiles, and then %d", before, after)
	}
}

func TestLiningUpGoesSidewaysUntilSomethingIsInTheWay(t *testing.T) {
	for text, want := range map[string]int{"@.../..../...k": 0, "@..H/..../...k": 1, "@.../...O/...k": 2} {
		if r := (bout{text: text, more: earlyLine("lines_up = true")}).after(t, ""); r.body("k").At != image.Pt(3, want) {
			t.Errorf("%s: %v", text, r)
		}
	}
}

func TestLiningUpSetsNothingOffBeforeTheYardBeginsButDoesLater(t *testing.T) {
	g := bout{text: "@..v/...k", foeHP: 1, more: earlyLine("lines_up = true")}.start(t)
	if r := resultOf(t, g, "."); r.body("k").HP != 1 || r.body("k").At != image.Pt(3, 0) {
		t.Error(r)
	}
	setup := bout{text: "*..v/@..k", foeHP: 1, more: earlyLine("lines_up = true")}.setup(t)
	setup.Campaign.Packs[0].Enemies = []string{"z"}
	setup.Campaign.Floors[0].Packs, setup.Campaign.Floors[0].Every = []string{setup.Campaign.Packs[0].Name}, 9
	if r := resultIn(t, setup, "n..."); !r.killed("k") || !r.saw(view.Arrived) {
		t.Error("the glass should kill it, and the next wave come at once:", r)
	}
}

func TestARotationThatSkipsToAnEarlySpellWaitsForTheNextCount(t *testing.T) {
	more := strings.Replace(earlyLine(""), "['tool']", "['mend', 'tool']", 1) +
		"[[spells]]\nname = 'mend'\nfootprint = 'self'\neffects = [{ do = 'heal', amount = 1, target = 'caster' }]"
	g := bout{text: "@..k", pinned: true, more: more}.start(t)
	if r := resultOf(t, g, "...."); r.harm() > 0 || len(r.Marks) == 0 {
		t.Error(r)
	}
}

func TestADriveCrushesAllButTheHeroAndNeverEndsOnIt(t *testing.T) {
	more := tool("footprint = 'line'\nrange = 9\nearly = true\neffects = [{ do = 'drive', amount = 4 }]") +
		subject("spells = ['tool']\nsize = 2")
	for text, wantX := range map[string]int{"..@.k./...z..": 0, "@...k./...z..": 1, ".@..k./H..z..": 2} {
		r := bout{text: text, more: more}.after(t, "....")
		if r.body("k").At.X != wantX || r.harm() != 4 || !r.killed("z") || r.saw(view.Stalled) != r.killed("bale") {
			t.Errorf("%s: %v", text, r)
		}
	}
}

func TestTheRoundsBossesAreLargeAndHavePhases(t *testing.T) {
	bosses := slices.DeleteFunc(slices.Clone(content.Compile(roundAsShipped(t)).Enemies), func(c *content.Creature) bool {
		return !c.Boss
	})
	for _, boss := range bosses {
		if boss.Size < 2 || len(boss.Phases) < 2 || !boss.Immovable {
			t.Errorf("the %s has size %d and %d phases", boss.Name, boss.Size, len(boss.Phases))
		}
	}
	if len(bosses) != 3 {
		t.Error("there are", len(bosses))
	}
}
