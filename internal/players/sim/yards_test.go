package sim

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// resultOf plays some actions.
func resultOf(t *testing.T, setup game.Setup, actions string) (r result) {
	t.Helper()
	g := gametest.Start(t, setup)
	for name := range strings.SplitSeq(actions, ",") {
		action, known := view.ParseAction(name)
		before := g.View()
		events, err := g.Do(action)
		if err != nil || !known {
			t.Fatalf("%s: %v", name, err)
		}
		r.fights.note(before, action, events)
		r.story.note(before, events)
	}
	v := g.View()
	r.story.end(v)
	r.outcome, r.floor, r.turns, r.cause, r.bin = v.Outcome, v.Floor, v.Turn, v.Cause, g.Bin()
	return r
}

func TestAReportTellsOfPrizesEnemiesAndBosses(t *testing.T) {
	setup := withDummy(t, gametest.Yard{Map: "@zO"}, gametest.Yard{Map: "@y#"})
	c := setup.Campaign
	c.Enemies = append(c.Enemies, campaign.Enemy{Name: "y", Glyph: "y", HP: 2, Damage: 2, Brain: campaign.Warrior, Boss: true})
	c.Hero.HP, c.Hero.MaxHP, c.Yards.Heal = 9, 9, 0
	c.Tabs, c.Yards.PrizeOdds = []campaign.Tab{{Name: "oomph", Damage: 1}}, campaign.PrizeOdds{Tab: 1}
	const away = "wait west,wait west,wait west,wait west,"
	r := Trial{Rules: c, Bot: bot.Casual, Runs: 2}.report([]result{
		resultOf(t, setup, "east,prize 2,yard 1,"+away+"east"),
		resultOf(t, setup, "east,yard 1,"+away+"wait west"),
	})
	if want := []Prize{{Name: "oomph", Offered: 2, Taken: 1, TakenAndWon: 1, WinningBins: 1}}; !slices.Equal(r.Tabs, want) {
		t.Errorf("the tabs are %+v", r.Tabs)
	}
	// The last blow takes only the 1 HP that is left.
	if got := r.Enemies[len(r.Enemies)-2:]; !slices.Equal(got, []Enemy{{"z", 2, 0, 0}, {"y", 2, 17, 1}}) {
		t.Errorf("the enemies are %+v", got)
	}
	if got := r.Bosses[len(r.Bosses)-1]; got != (Boss{"y", 2, 1, 1, Spread{1, 1, 1}}) {
		t.Errorf("the boss is %+v", got)
	}
	bin := []Place{{Can: c.Hero.Cans[0]}, {Can: c.Hero.Cans[1], Tab: "oomph"}, {Can: c.Hero.Cans[2]}}
	if want := (Run{Result: "won", Floor: 2, Turns: 8, HP: 1, Bin: bin}); !reflect.DeepEqual(r.Results[0], want) {
		t.Errorf("the first run is %+v", r.Results[0])
	}
	if lost := r.Results[1]; lost.Result != "lost" || lost.Cause != "y" {
		t.Errorf("the second run is %+v", lost)
	}
	table := strings.Join(strings.Fields(r.Table()), " ")
	for _, want := range []string{"oomph 100% 50% 100% 100%", "y 100% 8.50 1 100%", "y 100% 1 100% 1", "a win meets 2.0 of"} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in\n%s", want, r.Table())
		}
	}
}

func TestAReportTellsOfLargeCansAndLinings(t *testing.T) {
	yard := gametest.Yard{Map: "@zO"}
	setup := withDummy(t, yard, yard, yard)
	c := setup.Campaign
	c.Hero.Cans, c.Yards.PrizeOdds = c.Hero.Cans[:1], campaign.PrizeOdds{Large: 1}
	c.Floors[1].Linings, c.Linings = 1, []campaign.Lining{{Name: "sprung", Shove: 1}}
	r := Trial{Rules: c, Bot: bot.Casual, Runs: 1}.report([]result{
		resultOf(t, setup, "east,prize 1,yard 1,east,lining 1,yard 1,east"),
	})
	large := Can{Prize{Name: c.Hero.Cans[0], Offered: 1, WinningBins: 1}, 1}
	if !slices.Contains(r.Cans, large) || !slices.Equal(r.Linings, []Prize{{"sprung", 1, 1, 1, 1}}) {
		t.Errorf("the cans are %+v, and the linings %+v", r.Cans, r.Linings)
	}
	if run := r.Results[0]; !run.Bin[0].Large || !slices.Equal(run.Linings, []string{"sprung"}) {
		t.Errorf("the run is %+v", run)
	}
}

func TestAHeldTabGoesOnTheFirstBarePlaceThatItChanges(t *testing.T) {
	c := gametest.Round(t, 0).Campaign
	c.Bins, c.Hero.Cans = nil, []string{"burst", "fizz"}
	c.Tabs = append(c.Tabs,
		campaign.Tab{Name: "aft", About: "Backwards.", Sprite: "tab-twin", Ways: []string{"back"}},
		campaign.Tab{Name: "oomph", About: "Harder.", Sprite: "tab-flat", Damage: 1})
	hold := func(from *campaign.Campaign, name string) *campaign.Campaign {
		held, err := Holding(from, name)
		if err != nil {
			t.Fatal(err)
		}
		return held
	}
	aft := hold(c, " AFT")
	saved, err := campaign.Thaw(aft.Freeze(), aft.Difficulty)
	if err != nil || !slices.Equal(saved.Hero.Tabs, []string{"", "aft"}) {
		t.Fatalf("a saved run would start with %q: %v", aft.Hero.Tabs, err)
	}
	full := hold(hold(aft, "oomph"), c.Linings[0].Name)
	if v := gametest.Start(t, game.Setup{Campaign: full}).View(); v.Bin[0].Tab.String() != "oomph" ||
		v.Bin[1].Tab.String() != "aft" || len(v.Linings) != 1 || len(c.Hero.Tabs)+len(c.Hero.Linings) > 0 {
		t.Errorf("the hero starts with %+v, from %+v", full.Hero, c.Hero)
	}
	for name, want := range map[string]string{"aft": "already", "nonsense": "it has", c.Tabs[0].Name: "no bare place"} {
		if _, err := Holding(full, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("holding %s gave %v", name, err)
		}
	}
}
