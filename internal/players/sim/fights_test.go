package sim

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// withDummy has some yards in which z has 5 HP and cannot hurt, and comes as the pack "one".
func withDummy(t *testing.T, yards ...gametest.Yard) game.Setup {
	t.Helper()
	setup := gametest.RoundOfYards(t, 0, yards...)
	c := setup.Campaign
	c.Enemies = append(c.Enemies, campaign.Enemy{Name: "z", Glyph: "z", Sprite: "gum", HP: 5, Brain: campaign.Warrior})
	c.Packs = append(c.Packs, campaign.Pack{Name: "one", Enemies: []string{"z"}})
	return setup
}

func TestFightsCountsDamageByItsSource(t *testing.T) {
	const count = "wait,wait,wait,wait west"
	for _, c := range []struct {
		rule, text, actions string
		want                Fights
	}{
		{"a can", "@z", "wait,wait,wait,wait", Fights{Turns: 4, Damage: 2}},
		{"a collision, on both bodies", "@zz", "east", Fights{Turns: 1, Damage: 4, CollisionDamage: 4}},
		{"no more than was left", "@z#", "east,east,east", Fights{Turns: 3, Damage: 5, CollisionDamage: 5}},
		{"a drain takes all", "@zO", "east", Fights{Turns: 1, Damage: 5, TerrainDamage: 5}},
		{"glass", "@zv", "east", Fights{Turns: 1, Damage: 1, TerrainDamage: 1}},
		{"a blast, but not on the hero or the bottle", "@!z", "east", Fights{Turns: 1, Damage: 5, CollisionDamage: 2, TerrainDamage: 3}},
		{"a vent", "@z/#t", count, Fights{Turns: 4, Damage: 2, TerrainDamage: 2}},
		{"a mark that is suffered", "@...a", count, Fights{Turns: 4, MarkedBeats: 1}},
		{"and one that is countered", "@...a", "wait,wait,wait,counter", Fights{Turns: 4, MarkedBeats: 1, Counters: 1, Damage: 3}},
		{"a choice is no turn", "@zO", "east,yard 1", Fights{Turns: 1, Damage: 5, TerrainDamage: 5}},
	} {
		yard := gametest.Yard{Map: c.text}
		if got := resultOf(t, withDummy(t, yard, yard), c.actions).fights; got != c.want {
			t.Errorf("%s:\ngot  %+v\nwant %+v", c.rule, got, c.want)
		}
	}
	blocked := withDummy(t, gametest.Yard{Map: "@*z", Packs: []string{"one"}})
	if got := resultOf(t, blocked, count+","+count).fights; got != (Fights{Turns: 8, Damage: 1}) {
		t.Errorf("a hatch is not terrain, and gave %+v", got)
	}
}

func TestAReportOfYardsAddsUpTheirFights(t *testing.T) {
	one := Fights{Turns: 50, EmptyTurns: 1, MarkedBeats: 10, Counters: 6, Damage: 100, CollisionDamage: 20, TerrainDamage: 15}
	r := Trial{Rules: gametest.Round(t, 0).Campaign, Bot: bot.Casual, Runs: 2}.report([]result{
		{outcome: view.Lost, floor: 2, turns: 50, fights: one},
		{outcome: view.Lost, floor: 2, turns: 50, fights: one},
	})
	table := strings.Join(strings.Fields(r.Table()), " ")
	const want = "turns with no enemy 2% marked Beats countered 60% damage by collisions 20% damage by terrain 15% yard deaths"
	if !strings.Contains(table, want) || r.Fights.Turns != 100 {
		t.Errorf("%d turns, and %s", r.Fights.Turns, table)
	}
}
