package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// quickYards is a bout and then three yards that one shove clears, with all of the Round's tabs.
func quickYards(t *testing.T, b bout, odds campaign.PrizeOdds) game.Setup {
	t.Helper()
	setup := b.setup(t)
	c := setup.Campaign
	c.Floors = append(c.Floors, floorOf("@y"), floorOf("@y"), floorOf("@y"))
	c.Tabs = roundAsShipped(t).Tabs
	c.Yards.PrizeOdds, c.Yards.Heal, c.Yards.Recycle = odds, 1, 2
	return setup
}

func TestRecyclingGivesOnlyHPThatIsNotComingAnyway(t *testing.T) {
	for missing, want := range map[int32]int{0: 0, 1: 0, 2: 1, 9: 2} {
		g := gametest.Start(t, quickYards(t, bout{text: "@y", heroHP: plenty - missing}, campaign.PrizeOdds{Tab: 1}))
		before := resultOf(t, g, "e")
		if before.Yard.Choice.Recycle != want {
			t.Errorf("with %d HP missing, it gives %d", missing, before.Yard.Choice.Recycle)
		}
		if want > 0 {
			do(t, g, "recycle")
			refuses(t, g, "prize 1", "no can or tab")
		}
		refuses(t, g, "recycle", "no prize to recycle")
		if got := g.View().Hero.HP - before.Hero.HP; got != want {
			t.Errorf("with %d HP missing, it gave %d", missing, got)
		}
	}
}

func TestACanBecomesLargeOnceAndOnlyInItsOwnSlot(t *testing.T) {
	b := bout{text: "@..a", cans: "jab,arrow", foeHP: 1, heroHP: 9, pinned: true}
	g := gametest.Start(t, quickYards(t, b, campaign.PrizeOdds{Large: 1}))
	r := resultOf(t, g, "...c")
	if prize := r.Yard.Choice.Prize; prize.String() != "arrow" || r.Enlarges(prize) != 2 {
		t.Fatalf("the choice is %+v", r.Yard.Choice)
	}
	refuses(t, g, "prize 1", "in another slot")
	refuses(t, g, "keep 1 1", "in another slot")
	do(t, g, "keep 1 2")
	expectQueue(t, g, "jab ARROW")
	if choice := g.View().Yard.Choice; choice.Prize != nil || choice.Recycle == 0 {
		t.Errorf("the prize should now be only for recycling: %+v", choice)
	}
	refuses(t, g, "prize 2", "no can or tab")
	do(t, g, "recycle", "yard 1")
	if prize := g.View().Yard.Prize; prize.Can.String() == "arrow" {
		t.Error("it is on offer again")
	}
}

func TestACanIsLargeInPlaceOfALargeOneAlone(t *testing.T) {
	for place, want := range map[string]string{"prize 1": "GLUE jab", "prize 2": "FIZZ glue"} {
		setup := quickYards(t, bout{text: "@y", cans: "fizz,jab"}, campaign.PrizeOdds{Large: 1})
		setup.Campaign.Yards.PrizeCans = []string{"glue"}
		g := gametest.Start(t, setup)
		do(t, g, "east", "prize 1", "yard 1")
		expectQueue(t, g, "FIZZ jab")
		do(t, g, "east", place) // with no can left to make large, a new one
		expectQueue(t, g, want)
	}
}

func TestAPrizeThatCanOnlyBeRecycledIsNotForeseenAsAnotherCan(t *testing.T) {
	b := bout{text: "@..a", cans: "fizz,arrow", foeHP: 1, heroHP: 9, pinned: true}
	setup := quickYards(t, b, campaign.PrizeOdds{Large: 1})
	for resultIn(t, setup, "").Yard.Prize.Can.Name != "arrow" {
		setup.Seed++
	}
	g := gametest.Start(t, setup)
	play(t, g, "...c")
	do(t, g, "keep 1 2")
	refuses(t, g, "prize 1", "no can or tab")
}

func TestATabStaysInItsPlaceWhenTheCansChange(t *testing.T) {
	setup := quickYards(t, bout{text: "@y", cans: "jab,swipe", tabs: "twin"}, campaign.PrizeOdds{Can: 1})
	setup.Campaign.Yards.PrizeCans = []string{"glue"}
	setup.Campaign.Tabs = slices.DeleteFunc(slices.Clone(setup.Campaign.Tabs), func(tab campaign.Tab) bool {
		return tab.Name != "twin" && tab.Name != "straw"
	})
	g := gametest.Start(t, setup)
	do(t, g, "east", "prize 1")
	expectQueue(t, g, "glue+twin swipe")
	do(t, g, "order 2 1")
	expectQueue(t, g, "swipe+twin glue")
	do(t, g, "yard 1", "east", "prize 1") // with no can left to offer, a tab
	expectQueue(t, g, "swipe+straw glue")
}

func TestATabThatWouldChangeNoCanIsNotOffered(t *testing.T) {
	for cans, want := range map[string]string{"swipe": "", "swipe,jab": "fork"} {
		setup := quickYards(t, bout{text: "@y", cans: cans}, campaign.PrizeOdds{Tab: 1})
		c := setup.Campaign
		c.Tabs = slices.DeleteFunc(slices.Clone(c.Tabs), func(tab campaign.Tab) bool { return tab.Name != "fork" })
		if prize := resultIn(t, setup, "").Yard.Prize; prize.Tab.String() != want || !prize.IsThing() {
			t.Errorf("with %s, the prize is %v", cans, prize)
		}
	}
}

func TestHPIsNoPrizeForAHeroWhoHasItAll(t *testing.T) {
	for hp, want := range map[int32]bool{plenty: false, plenty - 1: true} {
		setup := quickYards(t, bout{text: "@y", heroHP: hp}, campaign.PrizeOdds{Heal: 1})
		if prize := resultIn(t, setup, "").Yard.Prize; (prize.Heal > 0) != want || prize.IsThing() == want {
			t.Errorf("with %d HP, the prize is %v", hp, prize)
		}
	}
}

// beforeAChute has won a choice of three linings.
func beforeAChute(t *testing.T, change func(*campaign.Campaign) *campaign.Campaign) *game.Game {
	t.Helper()
	setup := quickYards(t, bout{text: "@y", cans: "jab,fizz", linings: "wellies"}, campaign.PrizeOdds{Can: 1})
	setup.Campaign.Floors[0].Linings, setup.Campaign.Floors[0].Chute = 3, 2
	setup.Campaign = change(setup.Campaign)
	g := gametest.Start(t, setup)
	refuses(t, g, "chute can", "no open chute")
	play(t, g, "e")
	return g
}

func unchanged(c *campaign.Campaign) *campaign.Campaign { return c }

func TestOneOfSomeLiningsIsTakenForGood(t *testing.T) {
	g := beforeAChute(t, unchanged)
	offered := g.View().Yard.Choice.Linings
	refuses(t, g, "lining 4", "no such lining")
	refuses(t, g, "prize 1", "no can or tab")
	do(t, g, "lining 2")
	refuses(t, g, "lining 1", "no such lining")
	do(t, g, "yard 1")
	if got, want := fmt.Sprint(g.View().Linings), fmt.Sprint("[wellies ", offered[1], "]"); len(offered) != 3 || got != want {
		t.Errorf("of %v, it has %s", offered, got)
	}
}

func TestALiningThatIsNoPrizeIsNeverOffered(t *testing.T) {
	g := beforeAChute(t, func(c *campaign.Campaign) *campaign.Campaign {
		for i := range c.Linings {
			c.Linings[i].NoPrize = c.Linings[i].Name != "rattle"
		}
		return c
	})
	if got := fmt.Sprint(g.View().Yard.Choice.Linings); got != "[rattle]" {
		t.Errorf("it offers %s", got)
	}
}

func TestTheChuteIsRiddenOnceAfterThePrizeAndItsCanIsAnother(t *testing.T) {
	for ride, want := range map[string]string{"chute quit": "", "chute through": "", "chute can": "fizz"} {
		g := beforeAChute(t, unchanged)
		refuses(t, g, ride, "no open chute")
		do(t, g, "lining 1")
		before := g.View()
		if chute := before.Yard.Choice.Chute; !before.MayRide || chute.Grade != 2 || chute.Prize.Name != "fizz" {
			t.Fatalf("the chute is %+v", chute)
		}
		do(t, g, ride)
		refuses(t, g, ride, "no open chute")
		if v := g.View(); v.Yard.Choice.Prize.String() != want || v.Floor != 1 || v.Hero.HP != before.Hero.HP {
			t.Errorf("%s: the choice is %+v", ride, v.Yard.Choice)
		}
	}
}

func TestADailyHasNoChuteButTheSameYards(t *testing.T) {
	g := beforeAChute(t, (*campaign.Campaign).WithoutChutes)
	do(t, g, "lining 1")
	refuses(t, g, "chute can", "no open chute")
	with := resultIn(t, game.Setup{Campaign: roundAsShipped(t), Seed: 5}, "")
	without := resultIn(t, game.Setup{Campaign: roundAsShipped(t).WithoutChutes(), Seed: 5}, "")
	if with.String() != without.String() {
		t.Error(with, without)
	}
}

func TestEachBinStartsAsItIsWritten(t *testing.T) {
	round := roundAsShipped(t)
	for _, bin := range round.Bins {
		rules, err := round.WithBin(bin.Title)
		if err != nil {
			t.Fatal(err)
		}
		g := gametest.Start(t, game.Setup{Campaign: rules})
		v := g.View()
		got := fmt.Sprint(v.Hero.HP, v.Hero.MaxHP, v.Hero.Sprite(), g.Bin(), v.Linings)
		if want := fmt.Sprint(bin.HP, bin.HP, bin.Sprite, bin.Cans, bin.Linings); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// digestsOfPlay plays by chance, and sums up each turn.
func digestsOfPlay(t *testing.T, rules *campaign.Campaign, floor int) (digests []uint32) {
	t.Helper()
	late := *rules
	late.Floors = rules.Floors[floor : floor+1]
	g, random := gametest.Start(t, game.Setup{Campaign: &late, Seed: 3}), rand.New(rand.NewPCG(3, 0))
	for v := g.View(); v.Outcome == view.Playing && v.Turn < 30; v = g.View() {
		do(t, g, v.Legal[random.IntN(len(v.Legal))].String())
		digests = append(digests, g.Digest())
	}
	return digests
}

func TestAFrozenStartPlaysTheSame(t *testing.T) {
	round := roundAsShipped(t)
	boss := slices.IndexFunc(round.Floors, func(f campaign.Floor) bool { return f.Map != "" })
	for i, bin := range round.Bins {
		rules, err := round.WithStart(campaign.Start{Bin: bin.Name, Missed: len(round.Missed) - i})
		if err != nil {
			t.Fatal(err)
		}
		thawed, err := campaign.Thaw(rules.Freeze(), rules.Difficulty)
		if err != nil {
			t.Fatal(err)
		}
		for _, floor := range []int{0, boss} {
			if !slices.Equal(digestsOfPlay(t, thawed, floor), digestsOfPlay(t, rules, floor)) {
				t.Errorf("%+v plays differently in yard %d", rules.Start(), floor+1)
			}
		}
	}
}
