package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// An enemy in sight at the start notices on turn 1, and marks on turn 4. Turn 5
// is the Beat. The hero starts facing east.

// scene is a small run of Bin Day and how it should stand afterwards: the map,
// and the HP of the hero and of each enemy in sight.
type scene struct{ rule, text, actions, want, hp string }

func (s scene) check(t *testing.T, change func(*campaign.Campaign)) {
	setup := gametest.BinDayOnMap(t, s.text)
	change(setup.Campaign)
	s.checkIn(t, setup)
}

func (s scene) checkIn(t *testing.T, setup game.Setup) {
	t.Run(s.rule, func(t *testing.T) {
		g := gametest.Start(t, setup)
		play(t, g, s.actions)
		v := g.View()
		hp := fmt.Sprint(v.Hero.HP)
		for _, enemy := range v.Enemies {
			hp = fmt.Sprint(hp, " ", enemy.HP)
		}
		if got := draw(setup.Campaign, v); got != s.want || hp != s.hp {
			t.Errorf("got  %s with HP %s\nwant %s with HP %s", got, hp, s.want, s.hp)
		}
	})
}

func asWritten(*campaign.Campaign) {}

// dummies makes enemies stand still for nine turns once awake.
func dummies(c *campaign.Campaign) { c.Rules.NoticeTurns = 9 }

func start(t *testing.T, text string, cans ...string) *game.Game {
	t.Helper()
	return gametest.Start(t, gametest.BinDayOnMap(t, text, cans...))
}

func TestShoves(t *testing.T) {
	for _, s := range []scene{
		{"a bump shoves one tile, for no damage, and the hero stays", "@G..", "e", "@.G.", "8 5"},
		{"a wall stops it for 1", "@G#", "e", "@G#", "8 4"},
		{"a door stops it for 1", "@G+", "e", "@G+", "8 4"},
		{"a body stops it, and both take 1", "@Gb.", "e", "@Gb.", "8 4 1"},
		{"what cannot be moved is not hurt", "@F#", "e", "@F#", "8 6"},
		{"but is hurt by what hits it", "@GF.", "e", "@GF.", "8 4 5"},
		{"the boss cannot be moved", "@I..", "e", "@I..", "8 24"},
	} {
		s.check(t, dummies)
	}
}

func TestEachCan(t *testing.T) {
	for _, s := range []scene{
		{"fizz", "@G.GG", ".....", "@G.GG", "8 3 3 5"},
		{"spray", "..G../@GG../..G..", ".....", "...G./@.GG./...G.", "8 4 4 4 4"},
		{"burst", "G.../.@.G/..G.", ".....", "G.../.@.G/..G.", "8 3 5 3"},
		{"arrow", "@.G..GG", ".....", "@.G..GG", "8 3 3 5"},
		{"lob", "...G.../@..GG.G/....G..", ".....", "...G.../@..GG.G/....G..", "8 3 3 3 5 5"},
		{"ram", "@.C..G", ".....", "@..C.G", "8 1 5"},
		{"slam", "...../.G@G#/.....", ".....", "...../G.@G#/.....", "8 2 1"},
		{"hook", "@..GG", ".....", "@G..G", "8 2 5"},
		{"glue", "@GG.G", ".....", "@GG.G", "8 3 3 5"},
		{"fumes", "@.GG.G", ".......", "@.GG.G", "8 2 2 5"},
		{"smoke", "@....G", ".....", "@.....", "8"},
		{"swap", "@...C.G", ".....", "C...@.G", "8 1 5"},
	} {
		s.check(t, func(c *campaign.Campaign) { dummies(c); c.Hero.Cans = []string{s.rule} })
	}
}

func TestCansNeverHurtTheHero(t *testing.T) {
	for _, can := range []string{"lob", "fumes"} {
		scene{can, "@G#", ".....", "@G#", map[string]string{"lob": "8 3", "fumes": "8 4"}[can]}.check(t, func(c *campaign.Campaign) { dummies(c); c.Hero.Cans = []string{can} })
	}
}

func TestEachEnemy(t *testing.T) {
	for _, s := range []scene{
		{"an enemy spends a turn noticing", "@.b", ".", "@.b", "8 2"},
		{"a takeout bag steps, and then hits for 1", "@.b", "...", "@b.", "7 2"},
		{"a garbage bag hits for 2", "@.G", "...", "@G.", "6 5"},
		{"so does a fridge", "@.F", "...", "@F.", "6 6"},
		{"an archer holds its distance and marks a line of 5", "...@...a", "W...", ".**@**a.", "8 3"},
		{"which deals 2", "...@...a", "W....", "...@..a.", "6 3"},
		{"an archer backs off, and has no melee", "@a...", "W..", "@.a..", "8 3"},
		{"an archer that is not in line does not mark", "@..#/.#a#", "W..", "@.a#/.#.#", "8 3"},
		{"a lobber marks a plus on the hero", ".....l/.@..../......", "W...", ".*..../*@*.l./.*....", "8 4"},
		{"which one step cannot leave", ".....l/.@..../......", "W...w", "....../@...l./......", "6 4"},
		{"a charger marks a line of 5", "...@...c", "W...", "***@*c..", "8 5"},
		{"and charges down it", "...@...c/########", "W...w", "..@c..../########", "5 5"},
		{"a charger hits in melee", "@c", "W.", "@c", "6 5"},
		{"a compactor marks a ring", ".../@C./...", "W...", "***/@C*/***", "4 6"},
		{"an angler marks a line and pulls", "@...n", "W....", "...@n", "6 3"},
		{"gum hits for 1, and marks a cone", "..../.@.g/....", "W...", "*.../*@g./*...", "7 4"},
		{"a living aerosol does nothing but come close", "@.s", "W....", "@s.", "8 1"},
		{"a dead one marks its ring for the next Beat", "..#/@s#/..#", "e...", "**#/@s#/**#", "8"},
		{"and bursts", "..#/@s#/..#", "e....", "..#/@.#/..#", "5"},
		{"enemies hit one another", "@b..a", "W....", "@..a.", "3 3"},
		{"enemies open doors, which takes their turn", "@+/#b", "..", "@./#b", "8 2"},
	} {
		s.check(t, asWritten)
	}
}

func TestATrap(t *testing.T) {
	for _, s := range []scene{
		{"is harmless while the clock rests", "@t", "e........", ".@", "8"},
		{"marks its plus while it runs", "...../@.t.G/.....", "W...", "..*../@*t*G/..*..", "8 5"},
		{"hits hero and enemies alike, and is no body", "@tG", "e...W", ".@G", "6 3"},
		{"does not keep the clock running", "@b#/t..", "ee......", "@.#/t..", "8"},
	} {
		s.check(t, dummies)
	}
}

func TestTheBossRotatesItsSpellsAndHoldsTheLadder(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "........../.>@...I.../..........", "glue")
	setup.Campaign.Hero.HP, setup.Campaign.Hero.MaxHP = 99, 99
	g := gametest.Start(t, setup)
	var cast []string
	for range 4 {
		play(t, g, "....")
		cast = append(cast, g.View().Marks[0].Spell.Name)
	}
	if want := []string{"flame jet", "cinders", "heat wave", "flame jet"}; !slices.Equal(cast, want) || len(g.View().Enemies[0].Statuses) > 0 {
		t.Errorf("it marked %v, and is %v", cast, g.View().Enemies[0].Statuses)
	}

	setup = gametest.BinDayOnMap(t, "@>I")
	dummies(setup.Campaign)
	setup.Campaign.Enemies[len(setup.Campaign.Enemies)-1].HP = 2
	g = gametest.Start(t, setup)
	play(t, g, "e...")
	if g.View().Outcome != view.Playing || !g.View().LadderShut {
		t.Fatal("the ladder is open while the boss lives")
	}
	if opened := ofType(play(t, g, "."), view.LadderOpened); len(opened) != 1 || g.View().LadderShut {
		t.Fatal("the ladder stays shut")
	}
	play(t, g, "W")
	if g.View().Outcome != view.Playing {
		t.Fatal("turning on the open ladder takes it")
	}
	play(t, g, ".")
	if g.View().Outcome != view.Won {
		t.Error("waiting on the open ladder does not take it")
	}
}

func TestTheCount(t *testing.T) {
	counts := func(setup game.Setup, actions string) string {
		g := gametest.Start(t, setup)
		got := []byte{byte('0' + g.View().BeatIn)}
		for _, action := range actions {
			play(t, g, string(action))
			got = append(got, byte('0'+g.View().BeatIn))
		}
		return string(got)
	}
	for difficulty, want := range map[string]string{"easy": "33213213", "normal": "44321432", "hard": "55432154"} {
		setup := gametest.BinDayOnMap(t, "@#/#F")
		setup.Campaign, _ = setup.Campaign.WithDifficulty(difficulty)
		if got := counts(setup, "......."); got != want {
			t.Errorf("%s counts %s, want %s", difficulty, got, want)
		}
	}
	if got := counts(gametest.BinDayOnMap(t, "@+b"), "....."); got != "444444" {
		t.Errorf("with nobody awake it counts %s", got)
	}
	if got := counts(gametest.BinDayOnMap(t, "@b#"), ".e.e."); got != "443244" {
		t.Errorf("when the last enemy dies it counts %s", got)
	}
}

func TestTheFrontCanFiresOnTheBeatAndGoesToTheBack(t *testing.T) {
	g := start(t, "@#/#F")
	var fired []string
	for turn := 1; turn <= 17; turn++ {
		for _, cast := range ofType(play(t, g, "."), view.Cast) {
			fired = append(fired, fmt.Sprint(turn, " ", cast.Spell, " then ", g.View().Bin[0].Spell))
		}
	}
	if want := "5 fizz then spray, 9 spray then burst, 13 burst then fizz, 17 fizz then spray"; strings.Join(fired, ", ") != want {
		t.Errorf("fired %v", fired)
	}
}

func TestMarks(t *testing.T) {
	for _, s := range []scene{
		{"stay on their tiles when the hero leaves", "@...a/.....", "W...s", "...a./@....", "8 3"},
		{"are cancelled by a shove, and the enemy still acts", "#####/@C.../#####", "W...e", "#####/@C.../#####", "4 4"},
		{"stay if the shove is stopped", "@C#", "W...e", "@C#", "1 3"},
	} {
		s.check(t, asWritten)
	}
	scene{"are cancelled by a kill", "@..a#", ".....", "@...#", "8"}.check(t, func(c *campaign.Campaign) { c.Spells[0].Effects[0].Amount = 3 })
	scene{"are cancelled by a stun", "@C#", ".....", "@C#", "4 4"}.check(t, func(c *campaign.Campaign) { c.Hero.Cans = []string{"glue"} })
}

func TestAStunCostsFourTurnsAndARootTwo(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "@F#", "glue", "spray")
	setup.Campaign.Hero.HP, setup.Campaign.Hero.MaxHP = 20, 20
	g := gametest.Start(t, setup)
	var hp []int
	for range 9 {
		play(t, g, ".")
		hp = append(hp, g.View().Hero.HP)
	}
	if want := []int{20, 18, 16, 14, 14, 14, 14, 14, 12}; !slices.Equal(hp, want) {
		t.Errorf("the hero's HP went %v", hp)
	}

	g = start(t, "..@g#")
	play(t, g, "W....")
	for _, action := range "e." {
		if _, err := g.Do(parse('w')); err == nil || fmt.Sprint(g.View().Legal) != "[east wait]" {
			t.Fatalf("a rooted hero may %v", g.View().Legal)
		}
		play(t, g, string(action))
	}
	play(t, g, "w")
}

func TestACanIsShakenUnlessTheHeroWaitsBeforeTheBeat(t *testing.T) {
	for _, s := range []scene{
		{"steps add 1, and the Beat's own action may be a wait", "@...G", ".ewe.", ".@..G", "8 2"},
		{"a shove is a move", "@G...", ".eee.", ".@.G.", "8 2"},
		{"one wait settles it", "@...G", ".eE..", ".@..G", "8 3"},
	} {
		s.check(t, dummies)
	}
	scene{"a can that strikes twice gains it once", "@...G", ".ewe.", ".@..G", "8 2"}.check(t, func(c *campaign.Campaign) {
		dummies(c)
		c.Spells[0].Effects = []campaign.Effect{{Do: "damage", Amount: 1}, {Do: "damage", Amount: 1}}
	})
	g := start(t, "@#/#F", "fizz", "fumes")
	for _, want := range []int{1, 0, 1} {
		play(t, g, ".")
		if g.View().Shake != want {
			t.Errorf("%s is shown to gain %d", g.View().Bin[0].Spell, g.View().Shake)
		}
		play(t, g, "...")
	}
}

func TestTheLastKillOfAFloorHeals(t *testing.T) {
	hurt := func(c *campaign.Campaign) { dummies(c); c.Hero.HP = 2 }
	scene{"by 4", "@b#", "ee", "@.#", "6"}.check(t, hurt)
	scene{"not while one sleeps unseen", "@b#b", "ee", "@.#?", "2"}.check(t, hurt)
	scene{"a trap does not count", "t@b#", "ee", "t@.#", "6"}.check(t, hurt)
}

func TestCounters(t *testing.T) {
	for _, s := range []scene{
		{"the spell fires back the way the hero faces", "@...a", "....c", "@..1.", "8"},
		{"the enemy counts as having fired", "@C#", "W...c", "@C#", "4 2"},
		{"it drops the can when it dies", "@..a#", "....c", "@..1#", "8"},
		{"an uncountered enemy drops nothing", "@a#", "eee", "@.#", "8"},
		{"other marks still land", "a..@...a", "N...c", "a..@..a.", "6 3 3"},
		{"a dead aerosol drops its can at once", "@s#", "e...c", "@7#", "8"},
		{"the boss's spell fires back as it is", "@....I", "....c", "@....I", "8 21"},
	} {
		s.check(t, asWritten)
	}
	scene{"a trap's spell fires back as it is, and drops nothing", "t@G", "N...c", "t@G", "8 3"}.check(t, dummies)

	for text, want := range map[string]int{"#a..@.a#": 6, "a..@..a": 0} {
		g := start(t, text)
		play(t, g, "N...")
		if countered := ofType(play(t, g, "c"), view.Countered); countered[0].At.X != want {
			t.Errorf("%s: countered the archer at %v", text, countered[0].At)
		}
	}
	if _, err := start(t, "@...a").Do(parse('c')); err == nil {
		t.Error("a counter is legal off a mark")
	}
}

func TestEveryCasterIsASpellToSteal(t *testing.T) {
	for glyph, want := range map[string]string{"a": "arrow", "l": "lob", "c": "ram", "C": "slam", "n": "hook", "g": "glue"} {
		g := start(t, "@"+glyph+"#")
		play(t, g, "W...")
		if cast := ofType(play(t, g, "c"), view.Cast); len(cast) != 2 || cast[0].Spell.String() != "fizz" || cast[1].Spell.String() != want {
			t.Errorf("%s: %+v", glyph, cast)
		}
	}
}

func bin(v *view.View) (spells []string) {
	for _, can := range v.Bin {
		spells = append(spells, can.Spell.String()+":"+string(can.Shape.Footprint))
	}
	return spells
}

func TestTakingACan(t *testing.T) {
	g := start(t, "@6/#./#F")
	play(t, g, "e")
	if len(g.View().Items) != 1 {
		t.Fatal("stepping on a can picked it up")
	}
	play(t, g, "1")
	left, _ := g.View().CanUnderfoot()
	if v := g.View(); v.Turn != 2 || fmt.Sprint(bin(v)) != "[:cone spray:cone burst:ring]" || left.Spell.String() != "fizz" {
		t.Fatalf("turn %d, bin %v, left %v", v.Turn, bin(v), left)
	}
	play(t, g, "...")
	if fmt.Sprint(bin(g.View())) != "[spray:cone burst:ring glue:cone]" {
		t.Errorf("once fired, the bin is %v", bin(g.View()))
	}

	g = start(t, "@y")
	play(t, g, "e")
	if got := fmt.Sprint(g.View().Legal); got != "[west wait take 2]" {
		t.Errorf("on a can that the bin holds: %s", got)
	}
}

func TestLabelsAreShuffledEachRun(t *testing.T) {
	labels := map[string]bool{}
	setup := gametest.BinDayOnMap(t, "@")
	for setup.Seed = range uint64(200) {
		labels[gametest.Start(t, setup).View().Bin[0].Look.Label] = true
	}
	if len(labels) != 12 {
		t.Errorf("Fizz had the labels %v", labels)
	}
}

func TestPaperAndSight(t *testing.T) {
	for _, s := range []scene{
		{"the hero sees 7 tiles, and is seen from no further", "@.......b", "...", "@.......?", "8"},
		{"paper heals 1", "b@%.", "..e", ".b@.", "8 2"},
		{"the hero has 8 HP at most", "@%", "e", ".@", "8"},
	} {
		s.check(t, asWritten)
	}
	scene{"paper comes after the enemies", "@%.b", ".e", ".@b.", "2 2"}.check(t, func(c *campaign.Campaign) { c.Hero.HP = 1 })
	scene{"so it cannot save a hero at 1 HP", "@%b", ".e", ".@b", "0 2"}.check(t, func(c *campaign.Campaign) { c.Hero.HP = 1 })
}

func TestSmokeHidesBodiesExceptFromAdjacentTiles(t *testing.T) {
	for _, s := range []scene{
		{"a body in smoke is not seen", "@.G.", ".....", "@...", "8"},
		{"except from next to it", "@.G.", ".....e", ".@G.", "8 3"},
		{"a body in smoke sees only next to it", "G@G.G", ".....", "G@G..", "8 5 4"},
		{"smoke lasts 2 turns, and deals 1 in each", "@.G.", "......", "@.G.", "8 3"},
	} {
		s.check(t, func(c *campaign.Campaign) { dummies(c); c.Hero.Cans = []string{"smoke"} })
	}
}

func TestPacksNoiseAndGivingUp(t *testing.T) {
	for _, s := range []scene{
		{"a pack wakes together", "@....F/#####./#####b", "....", "@.F.b./#####?/??????", "8 6 2"},
		{"enemies behind a closed door are no part of it", "@#b/F+.", "....", "@#?/F+?", "2 6"},
		{"a spell alerts an enemy within 6 steps", "F#/#@.+...b", "W........", "F#      /#@..b...", "8 6 2"},
		{"and none further off", "F#/#@.+....b", "W........", "F#  ?????/#@.+?????", "8 6"},
	} {
		s.check(t, asWritten)
	}

	// The fridge sees the hero between corners, and can never come. The Beat is
	// within its earshot all the while.
	g := start(t, "..@#/###F")
	play(t, g, ".")
	if g.View().Enemies[0].Awareness != brain.Aware {
		t.Fatal("it has not noticed")
	}
	play(t, g, "ww........")
	if !g.View().Ticking {
		t.Error("it gave up before 10 turns")
	}
	if rested := ofType(play(t, g, "."), view.Rested); len(rested) != 1 || g.View().BeatIn != 4 {
		t.Errorf("after 10 turns, the count is %d", g.View().BeatIn)
	}
}

func TestATrapMakesNoNoise(t *testing.T) {
	// The bag is 3 steps from the trap, and 8 from the hero.
	scene{"the door stays shut", "F#/#@....t.+b", "W........", "F#      ??/#@....t.+?", "8 6"}.check(t, asWritten)
}

func TestNoiseWakesNobodyOnceTheSearchHasLastedItsTime(t *testing.T) {
	// With a patience of 3, the Beat on turn 5 comes too late to wake the bag. The
	// fuse of the aerosol keeps the clock running until then.
	for patience, wakes := range map[int32]bool{3: false, 10: true} {
		setup := gametest.BinDayOnMap(t, "#s@.+b")
		setup.Campaign.Rules.Patience = patience
		g := gametest.Start(t, setup)
		play(t, g, "we...")
		if g.View().Ticking != wakes {
			t.Errorf("patience %d: ticking is %v", patience, g.View().Ticking)
		}
	}
}

func TestTheHeroActsBetweenTwoStuns(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "@g#", "smoke")
	gum, index := setup.Campaign.SpellNamed("sticky mess")
	gum.Effects = []campaign.Effect{{Do: "stun", Amount: 4}}
	setup.Campaign.Spells[index] = gum
	g := gametest.Start(t, setup)
	play(t, g, "W....")
	if len(g.View().Legal) != 1 {
		t.Fatalf("stunned, the hero may %v", g.View().Legal)
	}
	play(t, g, "....")
	if len(g.View().Legal) == 1 {
		t.Error("a second stun followed the first with no action between")
	}
}

func TestAKillOutOfSightScoresOnceItIsFound(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "#####/@..b./.####", "fumes")
	dummies(setup.Campaign)
	g := gametest.Start(t, setup)
	play(t, g, ".....s")
	if g.View().Score != 0 || len(g.View().Corpses) != 0 {
		t.Errorf("out of sight: score %d, corpses %v", g.View().Score, g.View().Corpses)
	}
	play(t, g, "n")
	if g.View().Score != 20 || len(g.View().Corpses) != 1 {
		t.Errorf("in sight: score %d, corpses %v", g.View().Score, g.View().Corpses)
	}
}

func TestRulesThatOnlyOtherCampaignsUse(t *testing.T) {
	with := func(do string) func(*campaign.Campaign) {
		return func(c *campaign.Campaign) { c.Spells[0].Effects = []campaign.Effect{{Do: do, Amount: 3}} }
	}
	scene{"a sleeper stops, and must notice again", "@G#", "........", "@G#", "2 5"}.check(t, with("sleep"))
	scene{"a can on oneself may heal", "@G#", ".....", "@G#", "3 5"}.check(t, func(c *campaign.Campaign) { with("heal")(c); c.Spells[0].Footprint = "self" })
	scene{"a cloud hits once a turn", "@.G", "......", "@.G", "8 3"}.check(t, func(c *campaign.Campaign) {
		dummies(c)
		c.Spells[0].Footprint, c.Spells[0].Lasts, c.Spells[0].Effects = "cloud", 4, []campaign.Effect{{Do: "damage", Amount: 1}}
	})
	scene{"the hero's own push never hurts it", "@G", ".....", "G@", "8 4"}.check(t, func(c *campaign.Campaign) {
		dummies(c)
		c.Spells[0].Effects = []campaign.Effect{{Do: "swap"}, {Do: "push"}}
	})
	scene{"a slow enemy rests between steps", "@.....b", "W....", "@...b..", "8 2"}.check(t, func(c *campaign.Campaign) { c.Enemies[0].StepTurns = 2 })
}

func TestABlindEnemyLosesSightOfTheHero(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "@..G")
	dummies(setup.Campaign)
	setup.Campaign.Spells[0].Effects = []campaign.Effect{{Do: "blind", Amount: 3}}
	g := gametest.Start(t, setup)
	var got []brain.Awareness
	for _, actions := range []string{"....", ".", ".."} {
		play(t, g, actions)
		got = append(got, g.View().Enemies[0].Awareness)
	}
	if !slices.Equal(got, []brain.Awareness{brain.Aware, brain.Alert, brain.Aware}) {
		t.Errorf("it was %v", got)
	}
}

func TestAPreviewMatchesWhatThenHappens(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "...../@...a/.....")
	g := gametest.Start(t, setup)
	play(t, g, "....")
	for letter, want := range map[rune]string{'n': "(0,0) [] 0", 'e': "(1,1) [(2,1) (3,1) (4,1)] 2", 'S': "(0,1) [(0,2)] 2", 'c': "(0,1) [(1,1) (2,1) (3,1)] 0"} {
		p, err := game.NewForecaster(g.View()).Preview(parse(letter))
		played := g.Clone()
		cast := ofType(play(t, played, string(letter)), view.Cast)[0]
		if got := fmt.Sprint(p.Hero.At, " ", p.Aim, " ", p.Harm); err != nil || got != want || !slices.Equal(cast.Tiles, p.Aim) || played.View().Hero.HP != 8-p.Harm {
			t.Errorf("%c: previewed %s (%v), want %s; then %v was hit", letter, got, err, want, cast.Tiles)
		}
	}
}

func TestAPreviewFiresTheFrontCanBeforeTheSwallowedSpell(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "@b.G..l")
	g := gametest.Start(t, setup)
	play(t, g, "....")
	p, err := game.NewForecaster(g.View()).Preview(parse('c'))
	if got := fmt.Sprint(p.Counter, p.Wounds); err != nil || got != "[(1,0) (2,0) (3,0)] [{1 (1,0) 2 true 2} {2 (2,0) 4 false 4}]" {
		t.Errorf("previewed %s, with error %v", got, err)
	}
}

// BenchmarkAwakeEnemies plays a whole count of four turns, marks and Beat
// included, among enemies that all see the hero.
func BenchmarkAwakeEnemies(b *testing.B) {
	for _, count := range []int{20, 200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			const side = 61
			tiles := []byte(strings.Repeat(strings.Repeat(".", side)+"/", side))
			for i := range count {
				tiles[i*(side*side/count)/side*(side+1)+i*37%side] = "bGalcn"[i%6]
			}
			tiles[side/2*(side+1)+side/2] = '@'
			setup := gametest.BinDayOnMap(b, string(tiles))
			setup.Campaign.Hero.Sight, setup.Campaign.Hero.HP, setup.Campaign.Hero.MaxHP = 0, 999, 999
			for b.Loop() {
				b.StopTimer() // a new game each time, so that no path is cached
				round := gametest.Start(b, setup)
				if _, err := round.Do(parse('.')); err != nil || len(round.View().Enemies) < count-1 {
					b.Fatal(err, len(round.View().Enemies))
				}
				b.StartTimer()
				for _, letter := range "nesw" {
					if _, err := round.Do(parse(letter)); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(4*b.N), "ns/turn")
		})
	}
}

// BenchmarkFirstTurn wakes one great pack. Its time should grow no faster than the pack does.
func BenchmarkFirstTurn(b *testing.B) {
	for _, rows := range []int{10, 20, 1000} {
		b.Run(fmt.Sprint(rows*1000, " bags"), func(b *testing.B) {
			start := gametest.Start(b, gametest.BinDayOnMap(b, "@/"+strings.Repeat(strings.Repeat("b", 1000)+"/", rows)))
			for b.Loop() {
				if _, err := start.Clone().Do(parse('.')); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
