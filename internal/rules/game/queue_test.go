package game_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// queue writes each place as its can, and any tab after a plus. What an enemy has is in brackets.
func queue(v *view.View) string {
	var places []string
	if v.Dud {
		places = append(places, "dud")
	}
	bracket := func(name string, lost bool) string {
		if lost {
			return "(" + name + ")"
		}
		return name
	}
	for _, can := range v.Bin {
		place := bracket(can.Spell.Name, can.Swallowed)
		if can.Spell.IsLarge() {
			place = strings.ToUpper(place)
		}
		if can.Tab != nil {
			place += "+" + bracket(can.Tab.Name, can.TabStolen)
		}
		places = append(places, place)
	}
	return strings.Join(places, " ")
}

func expectQueue(t *testing.T, g *game.Game, want string) {
	t.Helper()
	if v := g.View(); queue(v) != want {
		t.Errorf("after turn %d, the queue is %s, and should be %s", v.Turn, queue(v), want)
	}
}

func TestTheLengthOfACount(t *testing.T) {
	const slow = "[[tabs]]\nname = 'slow'\ncount = 3\n"
	for _, c := range []struct {
		rule, text, tabs string
		count, want      int
	}{
		{"an enemy shortens it", "@k", "", -1, 3},
		{"but two do no more than one", "@kk", "", -1, 3},
		{"a tab lengthens it", "@z", "slow", 0, 7},
		{"and the two add up", "@k", "slow", -1, 6},
		{"it is never below 2", "@k", "", -3, 2},
		{"or above 9", "@k", "slow", 3, 9},
	} {
		g := bout{text: c.text, tabs: c.tabs, more: slow + subject(fmt.Sprint("count = ", c.count))}.start(t)
		v := g.View()
		early, last := resultOf(t, g, strings.Repeat(".", c.want-1)), resultOf(t, g, ".")
		if v.BeatIn != c.want || v.CountLength != c.want || early.saw(view.Cast) || !last.saw(view.Cast) {
			t.Errorf("%s: it is %d of %d", c.rule, v.BeatIn, v.CountLength)
		}
	}
}

func TestACountKeepsItsLengthAndARewindGoesBackToItsStart(t *testing.T) {
	g := bout{text: "@k/z.", foeHP: 1, more: subject("count = -1")}.start(t)
	if r := resultOf(t, g, "e"); !r.killed("k") || r.BeatIn != 2 || r.CountLength != 3 {
		t.Errorf("it is %d of %d", r.BeatIn, r.CountLength)
	}
	if r := resultOf(t, g, "..."); r.BeatIn != 3 || r.CountLength != 4 {
		t.Errorf("the next is %d of %d", r.BeatIn, r.CountLength)
	}
	do(t, g, "rewind")
	if v := g.View(); v.BeatIn != 4 || len(v.Enemies) != 1 {
		t.Errorf("it went back to count %d", v.BeatIn)
	}
}

func TestAWaveIsDueAfterCountsOfEveryLength(t *testing.T) {
	setup := bout{text: "@.*z", cans: "blank,jab,swipe", tabs: "slow", more: "[[tabs]]\nname = 'slow'\ncount = 2"}.setup(t)
	c := setup.Campaign
	c.Hero.Tabs = []string{"", "slow"}
	c.Floors[0].Packs, c.Floors[0].Every = []string{"one"}, 3
	g := gametest.Start(t, setup)
	due := g.View().Yard.Due[0].In
	if due != 4+6+4 || resultOf(t, g, strings.Repeat("W", due-1)).saw(view.Arrived) || !resultOf(t, g, "W").saw(view.Arrived) {
		t.Error("it did not come in", due)
	}
}

func TestADudTakesOneBeatAndKeepsTheQueueAsItWas(t *testing.T) {
	more := subject("triggers = [{ on = 'shoved', effects = [{ do = 'dud' }] }]")
	g := bout{text: "@k/z.", cans: "jab,swipe", tabs: "twin", more: more}.start(t)
	if r := resultOf(t, g, "ee"); r.count(view.Clogged) != 1 || r.FrontFires() || len(r.Aim) > 0 {
		t.Error("two should make one, which has no aim:", r)
	}
	expectQueue(t, g, "dud jab+twin swipe")
	if r := resultOf(t, g, ".S"); !r.saw(view.Dudded) || r.dealt("z") > 0 {
		t.Error(r)
	}
	expectQueue(t, g, "jab+twin swipe")
	if r := resultOf(t, g, "...e"); !r.saw(view.Cast) {
		t.Error("one that comes on the Beat should wait for the next:", r)
	}
	expectQueue(t, g, "dud swipe jab+twin")
}

func TestACounterUsesUpADudAndFiresWithNoTab(t *testing.T) {
	more := subject("triggers = [{ on = 'shoved', effects = [{ do = 'dud' }] }]")
	g := bout{text: "z@k/.../.a.", cans: "jab,swipe", tabs: "twin", pinned: true, more: more}.start(t)
	if r := resultOf(t, g, "e..c"); r.dealt("k", spell.BySpell) == 0 || r.dealt("z") > 0 {
		t.Error(r)
	}
	expectQueue(t, g, "jab+twin swipe")
}

func TestATabGoesRoundWithItsPlaceAndFitsAStolenSpell(t *testing.T) {
	g := bout{text: "z@z/.../.a.", cans: "jab,swipe", tabs: "twin", pinned: true}.start(t)
	if r := resultOf(t, g, "...c"); r.wounded() != 2 {
		t.Error(r)
	}
	expectQueue(t, g, "swipe jab+twin")
}

const thief = "damage = 1\ntriggers = [{ on = 'hits', effects = [{ do = 'steal' }] }]\n"

func TestEachThiefTakesOneTabWhichDoesNothingUntilItDies(t *testing.T) {
	g := bout{text: "z@k/.k.", cans: "jab,swipe,wallop", tabs: "twin,straw,fork", foeHP: 1, more: subject(thief)}.start(t)
	play(t, g, "..")
	expectQueue(t, g, "jab+(twin) swipe+(straw) wallop+fork")
	if r := resultOf(t, g, ".S"); r.dealt("z") > 0 || !r.saw(view.Restored) {
		t.Error(r)
	}
	expectQueue(t, g, "swipe+straw wallop+fork jab+(twin)")
}

func TestAThiefWithNothingToStealOrNowhereToGoFightsOn(t *testing.T) {
	for text, tabs := range map[string]string{"@k.*": "", "@k..": "straw"} {
		if r := (bout{text: text, tabs: tabs, more: subject(thief + "flees = true")}).after(t, "..."); r.harm() != 3 {
			t.Errorf("%s: %v", text, r)
		}
	}
}

func TestAThiefFleesToTheFarthestHatchAndTheNextYardMakesGoodTheLoss(t *testing.T) {
	setup := bout{text: "*@kv.*", tabs: "straw", more: subject(thief + "flees = true")}.setup(t)
	setup.Campaign.Floors = append(setup.Campaign.Floors, floorOf("@z"))
	g := gametest.Start(t, setup)
	r := resultOf(t, g, "....")
	preview, _ := game.NewForecaster(r.View).Preview(parse('.'))
	if r.body("k").At != image.Pt(5, 0) || r.harm() != 1 || len(preview.Wounds) > 0 || !preview.Leaves {
		t.Errorf("%v, and it foresees %+v", r, preview.Wounds)
	}
	r = resultOf(t, g, ".")
	if !r.saw(view.Fled) || !r.Choosing() || g.Kills() > 0 {
		t.Error(r)
	}
	expectQueue(t, g, "blank+straw")
}

func TestAThiefCrossesGlassIfItMustWhoeverElseIsAbout(t *testing.T) {
	r := bout{text: "@kv.*/####z", tabs: "straw", more: subject(thief + "flees = true")}.after(t, ".....")
	if !r.saw(view.Fled) {
		t.Error(r)
	}
}

const glutton = "triggers = [{ on = 'shoved', effects = [{ do = 'swallow' }] }]\n"

func TestASwallowedCanIsSpatUntilItIsCounteredBack(t *testing.T) {
	g := bout{text: "@k..", cans: "jab,blank", pinned: true, more: subject(glutton)}.start(t)
	if r := resultOf(t, g, "e..E"); !r.saw(view.Dudded) || r.dealt("k") > 0 {
		t.Error(r)
	}
	expectQueue(t, g, "blank (jab)")
	if r := resultOf(t, g, "...E"); r.harm() != jabDamage {
		t.Error(r)
	}
	if r := resultOf(t, g, "...c"); r.harm() > 0 || r.dealt("k") < jabDamage || len(r.Yard.Stolen) > 0 {
		t.Error(r)
	}
	expectQueue(t, g, "blank jab")
}

func TestAnEaterGivesBackItsCanForAnotherOrWhenItDies(t *testing.T) {
	g := bout{text: "@k/z.", cans: "jab,blank,wallop", more: subject(glutton)}.start(t)
	play(t, g, "e..Ee")
	expectQueue(t, g, "(blank) wallop jab")
	play(t, g, "..E...E")
	expectQueue(t, g, "jab blank wallop")
}

func TestACanOnTheFloorNeverTakesALostPlaceOrDoublesALargeOne(t *testing.T) {
	onFloor := tool("glyph = '1'\nfootprint = 'ring'\nlarge = { footprint = 'diamond', range = 2 }\n" + oneDamage)
	g := bout{text: "@1k", cans: "jab,swipe", pinned: true, more: onFloor + subject(glutton)}.start(t)
	play(t, g, "ee")
	refuses(t, g, "take 1", "an enemy has the can")

	g = bout{text: "@11z", cans: "tool,jab", large: true, more: onFloor}.start(t)
	play(t, g, "e")
	refuses(t, g, "take 2", "already holds")
}

func TestACanThatStaysAtTheFrontKeepsItsTab(t *testing.T) {
	g := bout{text: "@..y/z...", cans: "boomerang,jab,swipe", tabs: "straw"}.start(t)
	play(t, g, "...E")
	expectQueue(t, g, "boomerang+straw jab swipe")
	play(t, g, "...S")
	expectQueue(t, g, "jab swipe boomerang+straw")
}

func TestPrimingIsForOneCanAndDoesNotAddUp(t *testing.T) {
	more := "[[linings]]\nname = 'fizzy'\ntriggers = [{ on = 'kills', effects = [{ do = 'prime', amount = 3 }] }]"
	g := bout{text: "y@y/.z.", cans: "jab", linings: "fizzy", more: more}.start(t)
	if r := resultOf(t, g, "we."); r.Primed != 3 || r.Shake != 3 || r.Shaken {
		t.Errorf("it is primed by %d", r.Primed)
	}
	if first, next := resultOf(t, g, "S"), resultOf(t, g, "...S"); first.dealt("z") != jabDamage+3 || next.dealt("z") != jabDamage {
		t.Error(first, next)
	}
}

func TestPrimingOutlastsADud(t *testing.T) {
	more := subject("triggers = [{ on = 'shoved', effects = [{ do = 'dud' }, { do = 'prime', amount = 3 }] }]")
	if r := (bout{text: "@k/z.", cans: "jab", more: more}).after(t, "e..S...S"); r.dealt("z") != jabDamage+3 {
		t.Error(r)
	}
}

func TestAThiefThatIsGoneLeavesNoCloudThatNoViewCouldAccountFor(t *testing.T) {
	more := tool("footprint = 'cloud'\nrange = 3\nlasts = 9\n"+oneDamage) +
		subject("spells = ['tool']\nflees = true\ntriggers = [{ on = 'hits', effects = [{ do = 'steal' }] }]")
	g := bout{text: "@..k*/....z", tabs: "straw", more: more}.start(t)
	if before, after := resultOf(t, g, "...."), resultOf(t, g, "....."); len(before.Clouds) == 0 || len(after.Clouds) > 0 {
		t.Error(before, after)
	}
}

func TestOnlyTheFirstWayOfATabMovesTheHero(t *testing.T) {
	for _, can := range []string{"swap", "dash"} {
		r := bout{text: ".z@z.", cans: can, tabs: "twin"}.after(t, "...E")
		if r.wounded() != 2 || r.count(view.Thrown) > 2 || r.Hero.At.X < 3 || r.Enemies[0].At.X != 1 {
			t.Errorf("%s: %v", can, r)
		}
	}
}

func TestWhatAMirrorTurnsBack(t *testing.T) {
	for _, c := range []struct {
		rule string
		bout
		want bool
	}{
		{"a line", bout{text: "@.i", cans: "jab"}, true},
		{"one that has gone through a body", bout{text: "@zi", cans: "jab", tabs: "wire"}, true},
		{"an enemy's", bout{text: "i@.a"}, true},
		{"not a ring", bout{text: "@i", cans: "swipe"}, false},
		{"not an arc that only chains to it", bout{text: "@zi", cans: "arc"}, false},
		{"not a wire past the end of its line", bout{text: "@....zi", cans: "jab", tabs: "wire"}, false},
		{"not what is slung", bout{text: "@i", cans: "jab", tabs: "sling"}, false},
		{"not a large body's", bout{text: "i@.k./.....", more: earlyLine("") + "size = 2"}, false},
	} {
		c.pinned, c.foeHP = true, plenty
		if r := c.after(t, "...E"); r.saw(view.Reflected) != c.want || (r.dealt("mirror") == 0) != c.want {
			t.Errorf("%s: %v", c.rule, r)
		}
	}
}
