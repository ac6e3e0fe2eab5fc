package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// catalogue is what invented copies, since a campaign is slow to read.
var catalogue *campaign.Campaign

// invented returns a campaign whose hero starts with some of its cans.
func invented(t *testing.T, cans ...string) *campaign.Campaign {
	t.Helper()
	if catalogue == nil {
		catalogue = invent(t)
	}
	c := *catalogue
	c.Hero.Cans, c.Floors, c.Tabs = cans, slices.Clone(c.Floors), slices.Clone(c.Tabs)
	return &c
}

// invent makes four like yards, and cans, tabs and linings that no bot has heard of. A zonk is
// strong, and a piff weak. A murk is a piff that lingers, and a bonk one that stuns.
func invent(t *testing.T) *campaign.Campaign {
	t.Helper()
	yard := gametest.Yard{Map: "z.....z/......./z..@..z/......./z.....z"}
	c := gametest.RoundOfYards(t, 0, yard, yard, yard, yard).Campaign
	c.Enemies = append(c.Enemies, campaign.Enemy{
		Name: "wug", Glyph: "z", Sprite: "gum", HP: 12, Damage: 1, Brain: campaign.Warrior,
	})
	damage := func(amount int32) []campaign.Effect { return []campaign.Effect{{Do: "damage", Amount: amount}} }
	add := func(name string, s campaign.Spell) {
		s.Name, s.Label, s.Footprint, s.Sprite, s.Animation = name, name, spell.Ring, "can-fizz", "fx.fizz"
		c.Spells = append(c.Spells, s)
	}
	for _, mark := range []string{"", "2", "3"} {
		add("zonk"+mark, campaign.Spell{Effects: damage(5)})
		add("piff"+mark, campaign.Spell{Effects: damage(1), Large: campaign.Large{Effects: damage(4)}})
	}
	add("murk", campaign.Spell{Effects: damage(1), Lasts: 4})
	add("bonk", campaign.Spell{Effects: append(damage(1), campaign.Effect{Do: "stun", Amount: 4})})
	add("wipe", campaign.Spell{Effects: damage(20)})
	c.Tabs = []campaign.Tab{{Name: "oomph", Damage: 4}, {Name: "damper", Damage: -9}}
	c.Linings = []campaign.Lining{
		{Name: "thin skin", Takes: []campaign.Modifier{{Add: 3}}},
		{Name: "charm", Takes: []campaign.Modifier{{By: spell.ByTile, None: true}}},
		{Name: "spikes", Deals: []campaign.Modifier{{Add: 3}}},
	}
	c.Hero.HP, c.Hero.MaxHP = 99, 99
	c.Yards.Heal, c.Yards.Recycle = 0, 0
	return c
}

func offerCan(c *campaign.Campaign, name string) *campaign.Campaign {
	c.Yards.PrizeOdds, c.Yards.PrizeCans = campaign.PrizeOdds{Can: 1}, []string{name}
	return c
}

func offerTab(c *campaign.Campaign, name string) *campaign.Campaign {
	c.Yards.PrizeOdds = campaign.PrizeOdds{Tab: 1}
	c.Tabs = slices.DeleteFunc(c.Tabs, func(tab campaign.Tab) bool { return tab.Name != name })
	return c
}

// shop plays until a bot is about to leave the first yard, and returns the view then.
func shop(t *testing.T, c *campaign.Campaign, player Player) *view.View {
	t.Helper()
	g := gametest.Start(t, game.Setup{Campaign: c})
	for {
		v := g.View()
		action := player.Act(v)
		if action.Verb == view.Enter {
			return v
		}
		if _, err := g.Do(action); err != nil {
			t.Fatalf("turn %d, %v: %v", v.Turn, action, err)
		}
	}
}

func carefulPlayer() *fighter {
	f := newFighter(Casual)
	f.blunderOdds = 0
	return f
}

// buildOf names the cans in alphabetical order, and then the linings.
func buildOf(v *view.View) string {
	var parts []string
	for _, can := range v.Bin {
		name := strings.TrimRight(can.Spell.Name, "23")
		if can.Spell.IsLarge() {
			name = "large " + name
		}
		parts = append(parts, strings.TrimSuffix(name+"+"+can.Tab.String(), "+"))
	}
	slices.Sort(parts)
	for _, lining := range v.Linings {
		parts = append(parts, lining.Name)
	}
	return strings.Join(parts, ", ")
}

func TestABotTakesWhatIsPlainlyBetterAndKeepsAGoodBin(t *testing.T) {
	large := invented(t, "zonk", "piff", "zonk2")
	large.Yards.PrizeOdds = campaign.PrizeOdds{Large: 1}
	linings := invented(t, "piff", "piff2")
	linings.Floors[0].Linings = 3
	harmful := invented(t, "piff", "piff2")
	harmful.Floors[0].Linings, harmful.Linings = 1, harmful.Linings[:1]
	for _, c := range []struct {
		rule  string
		rules *campaign.Campaign
		want  string
	}{
		{"a better can replaces the worst", offerCan(invented(t, "zonk", "piff", "zonk2"), "zonk3"), "zonk, zonk, zonk"},
		{"a worse can is left", offerCan(invented(t, "zonk", "zonk2", "zonk3"), "piff"), "zonk, zonk, zonk"},
		{"a cloud counts after its Beat", offerCan(invented(t, "zonk", "piff"), "murk"), "murk, zonk"},
		{"so does a stun", offerCan(invented(t, "zonk", "piff"), "bonk"), "bonk, zonk"},
		{"a can is made large", large, "large piff, zonk, zonk"},
		{"a tab goes where it helps", offerTab(invented(t, "wipe", "piff"), "oomph"), "piff+oomph, wipe"},
		{"a harmful tab is left", offerTab(invented(t, "zonk", "zonk2"), "damper"), "zonk, zonk"},
		{"the best lining is taken", linings, "piff, piff, spikes"},
		{"a harmful lining is left", harmful, "piff, piff"},
	} {
		if got := buildOf(shop(t, c.rules, carefulPlayer())); got != c.want {
			t.Errorf("%s: got %s, want %s", c.rule, got, c.want)
		}
	}
}

func TestABotRecyclesAPrizeThatItDoesNotWant(t *testing.T) {
	hpAfter := func(recycle int32) int {
		c := offerCan(invented(t, "zonk", "zonk2"), "piff")
		c.Hero.HP, c.Yards.Recycle = 90, recycle
		return shop(t, c, carefulPlayer()).Hero.HP
	}
	if gained := hpAfter(2) - hpAfter(0); gained != 2 {
		t.Errorf("it gained %d HP", gained)
	}
}

func TestABotPutsItsBestCanFirst(t *testing.T) {
	v := shop(t, offerTab(invented(t, "piff", "piff2", "zonk"), "damper"), carefulPlayer())
	if front := v.Bin[0].Spell.Name; front != "zonk" {
		t.Errorf("%s is at the front", front)
	}
}

func TestABotGoesToTheYardWithTheBetterPrize(t *testing.T) {
	player := carefulPlayer()
	v := shop(t, offerTab(invented(t, "zonk", "piff"), "damper"), player)
	withPrize := func(name string) *view.View {
		next, yard := *v.Yard.Choice.Next[0], *v.Yard.Choice.Next[0].Yard
		next.Yard = &yard
		for _, can := range v.Rules.Spells {
			if can.Name == name {
				yard.Prize = view.Prize{Can: can}
			}
		}
		return &next
	}
	good, poor := withPrize("zonk2"), withPrize("piff2")
	for i, offers := range [][]*view.View{{good, poor}, {poor, good}} {
		v.Yard.Choice.Next = offers
		if got := player.Act(v); got != (view.Action{Verb: view.Enter, Pick: i + 1}) {
			t.Errorf("the good prize is in yard %d, and it plays %v", i+1, got)
		}
	}
}

func TestRandomPrizesSpoilsAGoodBinAtAnyPlace(t *testing.T) {
	c := offerCan(invented(t, "wipe", "zonk"), "piff")
	builds := map[string]bool{}
	for luck := range uint64(8) {
		player, _ := New(RandomPrizes, c, luck)
		builds[buildOf(shop(t, c, player))] = true
	}
	if got := fmt.Sprint(builds); got != "map[piff, wipe:true piff, zonk:true]" {
		t.Errorf("it ended with %s", got)
	}
}

func TestABotHitsTheBossRatherThanItsWaves(t *testing.T) {
	for _, text := range []string{"y.@.z", "z.@.y"} {
		setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: text})
		c := setup.Campaign
		c.Enemies = append(c.Enemies,
			campaign.Enemy{Name: "wug", Glyph: "z", HP: 30, Brain: campaign.Warrior, Immovable: true},
			campaign.Enemy{Name: "big wug", Glyph: "y", HP: 30, Brain: campaign.Warrior, Immovable: true, Boss: true})
		g, player := gametest.Start(t, setup), carefulPlayer()
		for range g.View().BeatIn {
			if _, err := g.Do(player.Act(g.View())); err != nil {
				t.Fatal(err)
			}
		}
		if boss, _ := g.View().Boss(); boss.HP == boss.MaxHP {
			t.Errorf("on %s, the first can missed the boss", text)
		}
	}
}
