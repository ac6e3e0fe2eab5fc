package game_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// raid is a run of Crypt on a text map.
type raid struct {
	*game.Game
	t     *testing.T
	rules *campaign.Campaign
}

func enter(t *testing.T, text string, changes ...func(*campaign.Campaign)) raid {
	t.Helper()
	setup := gametest.CryptOnMap(t, text)
	for _, change := range changes {
		change(setup.Campaign)
	}
	return raid{gametest.Start(t, setup), t, setup.Campaign}
}

// rob takes a relic that lies east of the start, on turn 1.
func rob(t *testing.T, text string, changes ...func(*campaign.Campaign)) raid {
	t.Helper()
	r := enter(t, text, changes...)
	r.play("e")
	if r.View().Dormant {
		t.Fatal("the relic is not east of the start")
	}
	return r
}

func casting(spells ...string) func(*campaign.Campaign) {
	return func(c *campaign.Campaign) { c.Hero.Cans = spells }
}

// standing keeps enemies where they are after their first step, and from striking.
func standing(c *campaign.Campaign) {
	for i := range c.Enemies {
		c.Enemies[i].StepTurns, c.Enemies[i].Damage = 9999, 0
	}
}

// frozen keeps enemies from doing anything.
func frozen(c *campaign.Campaign) { c.Rules.NoticeTurns = 9999 }

// harmless leaves the hero a spell that hits nobody.
func harmless(c *campaign.Campaign) { c.Hero.Cans, c.Spells[0].Effects = c.Hero.Cans[:1], nil }

func (r raid) play(actions string) []view.Event { r.t.Helper(); return play(r.t, r.Game, actions) }

func (r raid) wait(turns int) []view.Event { r.t.Helper(); return r.play(strings.Repeat(".", turns)) }

// until waits for an event, and returns it.
func (r raid) until(what view.EventType) view.Event {
	r.t.Helper()
	for range 1000 {
		if found := ofType(r.wait(1), what); len(found) > 0 {
			return found[0]
		}
	}
	r.t.Fatal("no event of type", what)
	return view.Event{}
}

func (r raid) expect(what string, got, want int) {
	r.t.Helper()
	if got != want {
		r.t.Errorf("turn %d: %s is %d, want %d\n%s", r.View().Turn, what, got, want, draw(r.rules, r.View()))
	}
}

func TestTheRelicLiesAtTheExitAndTheWayOutIsTheWayIn(t *testing.T) {
	r := enter(t, "@.>")
	v := r.View()
	if v.Terrain.At(v.Hero.At).Base != dungeon.Ladder || !v.LadderShut || v.Terrain.At(image.Pt(2, 0)).Base != dungeon.Floor ||
		len(v.Items) != 1 || v.Items[0].At != image.Pt(2, 0) || v.Hero.HP != 7 {
		t.Fatalf("%+v", v)
	}
	r.play(".e...w...")
	if r.View().Outcome != view.Playing {
		t.Fatal("the shut ladder let the hero out")
	}
	if events := r.play("eeeee"); len(ofType(events, view.LadderOpened)) != 1 || !r.View().Ticking || r.View().Score != 500 {
		t.Fatalf("taking the relic: %+v", events)
	}
	r.play("wwwwwwww")
	if r.View().Outcome != view.Won {
		t.Error("the hero is not out")
	}
}

func TestTheDeadLieStillUntilTheRelicIsTaken(t *testing.T) {
	r := enter(t, "w@>.a.m.t")
	r.wait(450)
	v := r.View()
	if v.Ticking || v.BeatIn != 200 || v.Hero.HP != 7 || v.Threatened() ||
		slices.ContainsFunc(v.Enemies, func(e view.Body) bool { return e.Awareness != brain.Unaware || e.Armed }) {
		t.Fatalf("%+v", v)
	}
	r.play("e")
	if slices.ContainsFunc(r.View().Enemies, func(e view.Body) bool { return e.Awareness != brain.Aware }) {
		t.Errorf("%+v", r.View().Enemies)
	}
}

func TestSleepersStayOnTheMapOnlyUntilTheyCanMove(t *testing.T) {
	r := enter(t, "w.@/##./##./##>")
	r.play("sssss")
	r.expect("sleepers remembered", len(r.View().Sleepers), 1)
	r.play("ssss")
	r.expect("sleepers remembered", len(r.View().Sleepers), 0)
}

func TestADirectionTurnsAtOnceAndAStepTakesItsTurns(t *testing.T) {
	r := enter(t, "@..../.....")
	r.play("e")
	r.expect("x", r.View().Hero.At.X, 1)
	r.play("sss")
	if r.View().Hero.Facing != grid.South || r.View().Hero.At != image.Pt(1, 0) {
		t.Errorf("while busy: %+v", r.View().Hero)
	}
	r.play("s")
	r.expect("y", r.View().Hero.At.Y, 1)
	r.play(strings.Repeat("e", 8))
	r.expect("x", r.View().Hero.At.X, 3)
}

func TestTimePassesAtAWallAndABumpDoesNothing(t *testing.T) {
	r := enter(t, "@w>")
	if events := r.play("n"); len(events) > 0 || r.View().Turn != 1 || r.View().Hero.Facing != grid.North {
		t.Errorf("at a wall: %+v", r.View())
	}
	if events := r.play("e"); len(events) > 0 || draw(r.rules, r.View())[:2] != "@w" || r.View().Enemies[0].HP != 2 {
		t.Errorf("a bump: %+v", events)
	}
}

func TestTheRotationFiresEveryCycleWithNobodyAwake(t *testing.T) {
	for cycle, turns := range map[time.Duration]int{10 * time.Second: 200, 5 * time.Second: 100} {
		r := rob(t, "@>.....", func(c *campaign.Campaign) {
			shorter, err := c.WithCycle(cycle)
			if err != nil {
				t.Fatal(err)
			}
			*c = *shorter
		})
		for n, want := range []string{"ice shards", "slumber", "flame strike", "ice shards"} {
			if got := r.until(view.Cast); got.Spell.Name != want || got.Way != grid.East {
				t.Errorf("cast %d is %+v", n, got)
			}
			r.expect("the turn", r.View().Turn, 1+(n+1)*turns)
		}
	}
}

func TestTheHerosSpellsKeepTheirIcons(t *testing.T) {
	for seed := range uint64(6) {
		setup := gametest.WithMap(t, gametest.Crypt(t, seed), "@>")
		if bin := gametest.Start(t, setup).View().Bin; bin[0].Look.Label != "ice" || bin[1].Look.Label != "slumber" {
			t.Errorf("seed %d: %+v", seed, bin)
		}
	}
}

func TestIceShardsKillAtCloseRangeAndLeaveCorpses(t *testing.T) {
	r := rob(t, "...m./@>w.w/.....", frozen)
	r.until(view.Cast)
	if v := r.View(); len(v.Corpses) != 2 || len(v.Enemies) != 1 || v.Enemies[0].At != image.Pt(4, 1) {
		t.Error(draw(r.rules, v))
	}
}

func TestSlumberLastsASecondAndTheSleeperForgets(t *testing.T) {
	r := rob(t, "@>..w", standing, casting("slumber"))
	r.until(view.Cast)
	for range 19 {
		if sleeper := r.View().Enemies[0]; sleeper.Awareness != brain.Unaware || len(sleeper.Statuses) != 1 {
			t.Fatalf("turn %d: %+v", r.View().Turn, sleeper)
		}
		r.wait(1)
	}
	if woken := r.View().Enemies[0]; woken.Awareness != brain.Aware || woken.Pause == 0 {
		t.Errorf("it does not start over: %+v", woken)
	}
}

func TestFlameStrikeBurnsTheCasterOnlyAtCloseRange(t *testing.T) {
	for text, hp := range map[string]int{"@>w": 5, "@>.w": 7} {
		r := rob(t, text, frozen, casting("flame strike"))
		r.until(view.Cast)
		r.expect("HP", r.View().Hero.HP, hp)
		r.expect("corpses", len(r.View().Corpses), 1)
	}
}

func TestAWarriorWindsUpSweepsAndCoolsDown(t *testing.T) {
	r := rob(t, "..../@>w./....")
	r.until(view.WoundUp)
	raised := r.View().Turn
	r.expect("tiles shown", len(r.View().Sweeps), 3)
	r.until(view.Struck)
	r.expect("the wind-up", r.View().Turn-raised, 8)
	r.expect("HP", r.View().Hero.HP, 5)
	r.until(view.WoundUp)
	r.expect("the time between wind-ups", r.View().Turn-raised, 8+int(r.rules.Enemies[0].CooldownTurns))
}

func TestAStepBackLeavesASweepAndAStepAsideDoesNot(t *testing.T) {
	for dodge, hp := range map[string]int{"w": 7, "n": 5} {
		r := rob(t, "...../@>.w./.....")
		r.play("...e")
		r.until(view.WoundUp)
		r.play(dodge)
		r.until(view.Swept)
		r.expect("HP", r.View().Hero.HP, hp)
	}
}

func TestTheHeroIsInvulnerableForASecondAfterAHit(t *testing.T) {
	r := rob(t, ".w./@>w/.w.")
	r.until(view.Struck)
	r.expect("HP after three sweeps at once", r.View().Hero.HP, 5)
	r.expect("turns of grace", r.View().Hero.Grace, 20)
	r.wait(20)
	r.expect("turns of grace", r.View().Hero.Grace, 0)
	r.until(view.Struck)
	r.expect("HP", r.View().Hero.HP, 3)
}

func TestAnArcherHoldsItsDistance(t *testing.T) {
	for _, text := range []string{"@>.a.........", "@>........a.."} {
		r := rob(t, text)
		r.wait(100)
		if away := r.View().Enemies[0].At.X - 1; away < 4 || away > 5 {
			t.Errorf("%s: it holds %d tiles away", text, away)
		}
	}
}

func TestAnArcherGetsOneArrowACycleAndHoldsOneAtMost(t *testing.T) {
	shots := func(r raid, turns int) (count int) {
		for range turns {
			count += len(ofType(r.wait(1), view.Marked))
		}
		return count
	}
	r := rob(t, "@>....a", harmless)
	r.expect("shots in the first cycle", shots(r, 199), 0)
	r.expect("shots in the second", shots(r, 200), 1)

	r = rob(t, "@>#####/#.#####/#.....a", harmless, func(c *campaign.Campaign) { c.Rules.Noise = 0 })
	r.wait(3*200 + 5)
	r.play("sssss")
	r.expect("shots after three cycles out of sight", shots(r, 150), 1)
}

func TestAnArrowIsMarkedFliesAndCanBeSidestepped(t *testing.T) {
	for dodge, hp := range map[string]int{".": 4, "s": 7, "e": 4} {
		r := rob(t, "@>....a/.......", harmless)
		r.until(view.Marked)
		r.wait(19)
		r.expect("arrows", len(r.View().Missiles), 0)
		r.wait(1)
		for x := 5; x > 2; x-- {
			if v := r.View(); len(v.Missiles) != 1 || v.Missiles[0].At.X != x || len(v.MarksAt(v.Hero.At)) != 1 {
				t.Fatalf("turn %d: %+v", v.Turn, v.Missiles)
			}
			r.wait(2)
		}
		r.play("." + dodge) // a step east crosses it in the air
		r.wait(10)
		r.expect("HP after "+dodge, r.View().Hero.HP, hp)
		r.expect("arrows and marks", len(r.View().Missiles)+len(r.View().Marks), 0)
	}
}

func TestAnArrowStopsAtTheFirstBodyButNeverHitsItsShooter(t *testing.T) {
	r := rob(t, "@>..w.a", harmless, standing)
	r.until(view.Died)
	r.wait(20)
	r.expect("HP", r.View().Hero.HP, 7)

	// A slow arrow, and an archer that runs through it to close in.
	r = rob(t, "@>......a", harmless, func(c *campaign.Campaign) {
		c.Spells[3].FlightTurns, c.Enemies[1].Brain, c.Rules.NoticeTurns = 20, campaign.Warrior, 200
	})
	r.until(view.Marked)
	r.wait(60)
	if v := r.View(); v.Enemies[0].HP != 2 || len(v.Missiles) != 1 || v.Missiles[0].At.X <= v.Enemies[0].At.X {
		t.Errorf("%+v, %+v", v.Enemies, v.Missiles)
	}
}

func TestMagesAndTrapsMarkForASecondAndFireWithTheHero(t *testing.T) {
	for text, want := range map[string][]string{"@>....m": {"curse", "grave wind"}, "@>t": {"spikes", "spikes"}} {
		r := rob(t, text, harmless)
		for n, spell := range want {
			if got := r.until(view.Marked); got.Spell.Name != spell {
				t.Errorf("it marks %s, want %s", got.Spell, spell)
			}
			r.expect("the count", r.View().BeatIn, 20)
			if _, err := r.Do(view.Action{Verb: view.Counter}); err == nil {
				t.Error("the hero may counter")
			}
			r.wait(19)
			r.expect("HP", r.View().Hero.HP, 7-3*n)
			r.expect("casts", len(ofType(r.wait(1), view.Cast)), 2)
			r.expect("HP", r.View().Hero.HP, 4-3*n)
		}
	}
}

func TestAnEnemyThatLosesTheHeroSearchesAndGivesUp(t *testing.T) {
	const corner = "@>......w/#.#######/#.#######/#........"
	seen := func(r raid) bool { return len(r.View().Enemies) > 0 }
	r := rob(t, corner)
	r.play(strings.Repeat("s", 12))
	if seen(r) {
		t.Fatal("it is still in sight")
	}
	r.wait(60)
	if !seen(r) {
		t.Error("it did not come to where the hero was")
	}
	r = rob(t, corner, func(c *campaign.Campaign) { c.Rules.Patience = 20 })
	r.play(strings.Repeat("s", 12))
	r.wait(150)
	if seen(r) {
		t.Error("it did not give up")
	}
}
