package game_test

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// These play the example campaign, whose cans are blowtorch, cross and gust. An enemy in
// sight notices on turn 1, and turn 5 is the Beat.

// menagerie puts the example, and some more TOML, on a map. Any cans replace the hero's.
func menagerie(t testing.TB, text, more string, cans ...string) game.Setup {
	t.Helper()
	setup := gametest.WithMap(t, gametest.Menagerie(t, more), text)
	setup.Campaign.Rules.CleanHeal = 0
	if len(cans) > 0 {
		setup.Campaign.Hero.Cans = cans
	}
	return setup
}

// enemy is the TOML of one with the glyph z, that stands still. More keys may follow.
const enemy = `
[[enemies]]
name = "thing"
glyph = "z"
sprite = "gum"
hp = 9
brain = "warrior"
step_turns = 99
`

func trigger(keys ...string) string {
	return "[[enemies.triggers]]\n" + strings.Join(keys, "\n") + "\n"
}

// still keeps enemies where they are once awake, and from striking.
func still(setup game.Setup) game.Setup {
	setup.Campaign.Rules.NoticeTurns = 99
	return setup
}

func TestALeechHealsItself(t *testing.T) {
	// Each shove against the wall deals it 1, and it bites from turn 2.
	s := scene{"and not its victim", "@l#", "ee..", "@l#", "7 4"}
	s.checkIn(t, menagerie(t, s.text, ""))
	s = scene{"only when it bites", "@l#", "ee..", "@l#", "10 2"}
	s.checkIn(t, still(menagerie(t, s.text, "")))
}

func TestAMedicHealsOnlyItsAllies(t *testing.T) {
	// Shoving the one into the other hurts both.
	setup := menagerie(t, "#####/#@zm#/#####", enemy, "cross")
	setup.Campaign.Hero.HP = 5
	setup.Campaign.Enemies[1].Shield = 0
	g := gametest.Start(t, setup)
	play(t, g, "....")
	if marks := g.View().Marks; len(marks) > 0 {
		t.Fatalf("with nobody hurt, there are marks at %v", marks)
	}
	play(t, g, ".ee.")
	before := g.View()
	if marks := before.MarksAt(before.Hero.At); len(marks) != 1 || !marks[0].Harmless || len(before.Threats) > 0 {
		t.Fatalf("the hero is on %+v, and threatened by %+v", marks, before.Threats)
	}
	play(t, g, ".")
	if v := g.View(); v.Hero.HP != 5 || v.Enemies[0].HP != 9 || v.Enemies[1].HP != 1 {
		t.Errorf("the hero has %d HP, the patient %d and the medic %d", v.Hero.HP, v.Enemies[0].HP, v.Enemies[1].HP)
	}
}

func TestTheExampleCampaign(t *testing.T) {
	for _, c := range []struct {
		scene
		can string
	}{
		{scene{"a can sets its target burning", "@.z", ".....", "@.z", "10 7"}, "blowtorch"},
		{scene{"for two turns", "@.z", "........", "@.z", "10 6"}, "blowtorch"},
		{scene{"a slime splits when a spell hurts it", "@.../.s../....", ".....", "@s../.s../....", "10 2 1"}, "cross"},
		{scene{"but not in a collision", "@s#", "e", "@s#", "10 5"}, "cross"},
		{scene{"nor with no room", "@###/#s##/####", ".....", "@#??/#s#?/?##?", "10 3"}, "cross"},
		{scene{"a pit is seen across, and shot across", "@Oz", ".....", "@Oz", "10 7"}, "blowtorch"},
		{scene{"an enemy that is shoved in fills it", "@zO", "e", "@..", "10"}, "cross"},
		{scene{"glass cuts whoever enters it", "@vzv", "ee", ".@.z", "9 8"}, "cross"},
		{scene{"a barrel sets off the next, and the next", "@..BB../.....Bz", ".....", "@....../......z", "10 6"}, "blowtorch"},
		{scene{"but not one that is out of reach", "@..B.Bz", ".....", "@....Bz", "10 9"}, "blowtorch"},
		{scene{"a barrel hurts the hero who sets it off", "@B#", "e", "@.#", "7"}, "cross"},
		{scene{"a drawn X hits the diagonals", "z.z.z/.z.../z.@z./...../....z", ".....", "z.z.z/.z.../z.@z./...../....z", "10 6 9 6 6 9 9 6"}, "cross"},
		{scene{"and a wall shades its far end", "@..z/.#../..z.", ".....", "@..z/.#../..??", "10 9"}, "cross"},
		{scene{"a push goes its distance", "@z....", ".....", "@...z.", "10 9"}, "gust"},
		{scene{"or ends in a collision", "@z.z..", ".....", "@.zz..", "10 8 8"}, "gust"},
		{scene{"a shield takes one hit", "@m#", "ee", "@m#", "10 2"}, "cross"},
	} {
		c.checkIn(t, still(menagerie(t, c.text, enemy, c.can)))
	}
}

func TestNobodyWalksOnAPit(t *testing.T) {
	g := gametest.Start(t, menagerie(t, "@Ol/...", ""))
	if _, err := g.Do(parse('e')); !errors.Is(err, game.ErrBlocked) {
		t.Errorf("a step into it gave %v", err)
	}
	play(t, g, "WWW")
	if at := g.View().Enemies[0].At; at != image.Pt(1, 1) {
		t.Errorf("the leech did not go round, and is at %v", at)
	}
}

func TestAPropIsNobodysEnemy(t *testing.T) {
	setup := menagerie(t, "@.B>", "")
	setup.Campaign.Rules.CleanHeal = 1
	g := gametest.Start(t, setup)
	play(t, g, "..")
	if v := g.View(); v.Ticking || v.Threatened() || !v.Clean || len(v.Props) != 1 {
		t.Errorf("%+v", v)
	}
}

func TestAPropIsRememberedWhereItWasLastSeen(t *testing.T) {
	g := gametest.Start(t, menagerie(t, "@..B/.###/.###", ""))
	play(t, g, "ss")
	if v := g.View(); len(v.Props) > 0 || len(v.LeftProps) != 1 || v.LeftProps[0].At != image.Pt(3, 0) {
		t.Errorf("in sight are %v, and out of it %v", v.Props, v.LeftProps)
	}
	play(t, g, "nn")
	if v := g.View(); len(v.Props) != 1 || len(v.LeftProps) > 0 {
		t.Errorf("in sight again are %v, and out of it %v", v.Props, v.LeftProps)
	}
}

func TestTriggers(t *testing.T) {
	const hurtOther = `effects = [{ do = "damage", amount = 2, target = "other" }]`
	const leeches = `effects = [{ do = "summon", enemy = "leech", amount = 2 }]`
	const ring = `footprint = "ring"` + "\n" + `effects = [{ do = "damage", amount = 1, target = "foes" }]`
	for _, c := range []struct {
		scene
		toml string
	}{
		{scene{"shoved", "@z.", "e", "@.z", "8 9"}, trigger(`on = "shoved"`, hurtOther)},
		{scene{"hurt, by the right means", "@z#", "e", "@z#", "8 8"}, trigger(`on = "hurt"`, `by = "collision"`, hurtOther)},
		{scene{"and by the wrong means", "@z#", "e", "@z#", "10 8"}, trigger(`on = "hurt"`, `by = "spell"`, hurtOther)},
		{scene{"by the wrong side", "@z#", "e", "@z#", "10 8"}, trigger(`on = "hurt"`, `who = "enemy"`, hurtOther)},
		{scene{"once its HP is low", "@z#", "eee", "@z#", "6 6"}, trigger(`on = "hurt"`, `hp_at_most = 7`, hurtOther)},
		{scene{"entered", "@z..", "e", "@lzl", "10 9 4 4"}, trigger(`on = "entered"`, leeches)},
		{scene{"on each Beat", "@zl", "WWWWWWWWW", "@zl", "8 9 4"}, trigger(`on = "beat"`, ring)},
		{scene{"on each turn", "@z", "WWW", "@z", "7 9"}, trigger(`on = "turn"`, ring)},
		{scene{"at one count", "@z", "WWWWW", "@z", "9 9"}, trigger(`on = "turn"`, `count = 2`, ring)},
		{scene{"a summons keeps to its limit", "@z...", "WWWWW", "@zll.", "10 9 4 4"},
			trigger(`on = "turn"`, `effects = [{ do = "summon", enemy = "leech", limit = 2 }]`)},
		{scene{"one on tiles is blocked by a body", "@z.", "W", "@z.", "10 9"},
			trigger(`on = "turn"`, `footprint = "line"`, `range = 1`, `way = "west"`, `effects = [{ do = "summon", enemy = "leech", target = "tiles" }]`)},
		{scene{"a tile is laid, but not on a body or a ladder", "@z>/...", "W", "@z>/OOO", "10 9"},
			trigger(`on = "turn"`, `footprint = "ring"`, `effects = [{ do = "lay", tile = "pit" }]`)},
		{scene{"a body that throws itself is not shoved", "@z.....", "e", "@....z.", "10 9"},
			trigger(`on = "shoved"`, `effects = [{ do = "push", distance = 3, target = "caster" }]`)},
	} {
		setup := menagerie(t, c.text, enemy+c.toml, "cross")
		c.checkIn(t, still(setup))
	}
}

func TestTheSummonedScoreNothingAndKeepTheFloorUnclean(t *testing.T) {
	setup := menagerie(t, "@z#", enemy+trigger(`on = "died"`, `effects = [{ do = "summon", enemy = "leech" }]`))
	setup.Campaign.Rules.Collision, setup.Campaign.Rules.CleanHeal = 9, 4
	setup.Campaign.Hero.HP = 5
	g := gametest.Start(t, setup)
	if events := play(t, g, "e"); len(ofType(events, view.Cleaned)) > 0 || g.View().Hero.HP != 5 || g.View().Score != 90 {
		t.Fatalf("as the first dies, and the second does not yet act: %+v", events)
	}
	if events := play(t, g, "e"); len(ofType(events, view.Cleaned)) != 1 || g.View().Hero.HP != 9 || g.View().Score != 90 {
		t.Errorf("as the second dies: %+v", events)
	}
}

func TestReactionsGoFirstInFirstOut(t *testing.T) {
	// The first barrel sets off both of its neighbours before either sets off its own.
	g := gametest.Start(t, still(menagerie(t, "....B../...B.../@..B..z/...B.../....B..", enemy, "blowtorch")))
	var blasts []image.Point
	for _, cast := range ofType(play(t, g, "....."), view.Cast)[1:] {
		blasts = append(blasts, cast.At)
	}
	if got, want := fmt.Sprint(blasts), "[(3,2) (3,1) (3,3) (4,0) (4,4)]"; got != want {
		t.Errorf("they went off at %s, want %s", got, want)
	}
}

func TestTriggersThatFeedEachOtherStopAtTheBound(t *testing.T) {
	const again = `effects = [{ do = "heal", amount = 1, target = "caster" }, { do = "damage", amount = 1, target = "caster" }]`
	g := gametest.Start(t, menagerie(t, "@z#", enemy+trigger(`on = "hurt"`, again)))
	for turn := range 2 {
		events := play(t, g, "e")
		// The collision, the reaction to it, and those that are chained.
		if hurts := len(ofType(events, view.Hurt)); hurts != 2+campaign.MaxChain || len(ofType(events, view.Fizzled)) != 1 {
			t.Errorf("turn %d has %d hurts, and fizzles %d times", turn+1, hurts, len(ofType(events, view.Fizzled)))
		}
	}
}

func TestSummonsThatNeverStopEndAtTheBound(t *testing.T) {
	const more = `effects = [{ do = "summon", enemy = "thing", amount = 3 }]`
	text := "z@" + strings.Repeat(strings.Repeat(".", 30)+"/", 30)
	g := gametest.Start(t, still(menagerie(t, text, enemy+trigger(`on = "turn"`, more)+trigger(`on = "summoned"`, more))))
	play(t, g, "....")
	if got := len(g.View().Enemies); got != 1+campaign.MaxSummoned {
		t.Errorf("there are %d", got)
	}
}

func TestAPreviewHasEnemiesActInTheirTrueOrder(t *testing.T) {
	// The archer is placed first and seen last. Its arrow kills the lobber before that can fire.
	setup := gametest.BinDayOnMap(t, "a.l..@")
	setup.Campaign.Hero.Sight = 4
	setup.Campaign.Enemies[1].Immovable, setup.Campaign.Enemies[1].StepTurns = true, 99
	setup.Campaign.Enemies[3].HP = 2
	setup.Campaign.Rules.PackSize = 0
	g := gametest.Start(t, setup)
	play(t, g, "wEEE")
	v := g.View()
	if len(v.Enemies) != 2 || v.Enemies[0].Kind != "lobber" || len(v.MarksAt(v.Hero.At)) != 2 || v.Order[0] != v.Enemies[1].ID {
		t.Fatalf("the scene is not set: %s, in the order %v", draw(setup.Campaign, v), v.Order)
	}
	preview, err := game.NewForecaster(v).Preview(parse('.'))
	play(t, g, ".")
	if err != nil || preview.HP != 6 || g.View().Hero.HP != 6 {
		t.Errorf("it foresaw %d HP (%v), and the hero has %d", preview.HP, err, g.View().Hero.HP)
	}
}

func TestAPreviewCountsAHostileCloud(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "@...a")
	setup.Campaign.Enemies[1].Spells = []string{"smoke"}
	setup.Campaign.Spells[10].Smoke = false
	g := gametest.Start(t, setup)
	play(t, g, "WWWWW")
	v := g.View()
	preview, err := game.NewForecaster(v).Preview(parse('.'))
	play(t, g, ".")
	if err != nil || preview.Harm != 1 || g.View().Hero.HP != preview.HP || v.ThreatsAt(v.Hero.At)[0].Danger != view.FromCloud {
		t.Errorf("it foresaw %+v (%v), and the hero has %d HP", preview, err, g.View().Hero.HP)
	}
}
