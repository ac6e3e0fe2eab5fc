package screen_test

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
)

// tabRound has Straw on the first place, and Twin as its first prize.
func tabRound(t *testing.T) game.Setup {
	t.Helper()
	setup := lookoutRound(t, 0, gametest.Lookout, gametest.Lookout)
	c := setup.Campaign
	c.Tabs = slices.DeleteFunc(c.Tabs, func(tab campaign.Tab) bool { return tab.Name != "straw" && tab.Name != "twin" })
	c.Hero.Tabs, c.Yards.PrizeOdds, c.Bins = []string{"straw"}, campaign.PrizeOdds{Tab: 1}, nil
	return setup
}

func (p player) verdicts(want ...string) {
	p.t.Helper()
	var got []string
	for _, change := range p.between().Changes {
		got = append(got, change.Verdict)
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("the places say %q, want %q", got, want)
	}
}

// getsWhatItShows presses Confirm on a place, and checks that its can is then as the card had it.
func (p player) getsWhatItShows() {
	p.t.Helper()
	place := p.between().Selected - len(p.between().Offers)
	want := p.between().Changes[place].After
	p.press(input.Confirm)
	if got := p.between().Bin[place]; !reflect.DeepEqual(got, want) {
		p.t.Fatalf("it got %+v, and showed %+v", got, want)
	}
}

func (p player) tapCard(index int) {
	p.Update(time.Second)
	target := input.Target{Kind: input.Choice, Index: index}
	p.Handle(input.Intent{Command: input.Click, Target: target, From: input.Source{Device: input.ByTouch}})
}

func TestATabSaysWhatItWouldDoOnEachPlaceAndStartsWhereItCostsNothing(t *testing.T) {
	p := afterLookout(t, tabRound(t))
	p.verdicts("Replaces Straw", "Fits here", "Does nothing here")
	p.press(input.Confirm)
	change, behind := p.between().Changes[1], image.Pt(-1, 0)
	if slices.Contains(change.Before.Footprint.Hits, behind) || !slices.Contains(change.After.Footprint.Hits, behind) {
		t.Errorf("the footprints are %+v and %+v", change.Before.Footprint, change.After.Footprint)
	}
	p.getsWhatItShows()
	p.holds("Fizz with Straw, Spray with Twin, Burst", "Arrow")
}

func TestATapOnAPlaceAimsTheOfferThatItShows(t *testing.T) {
	p := afterLookout(t, tabRound(t))
	offers := len(p.between().Offers)
	p.tapCard(offers)
	p.sees("Fit the Twin tab to which place?")
	p.getsWhatItShows()
	p.holds("Fizz with Twin, Spray, Burst", "Arrow")
	p.tapCard(3)
	p.sees("Put Arrow in place of which can?")
	p.tapCard(3)
	p.holds("Fizz with Twin, Spray, Arrow", "")
}

func TestAFingerOrdersTheCansWithAnOfferLeft(t *testing.T) {
	p := afterLookout(t, lookoutRound(t, 0, gametest.Lookout))
	for range 2 { // Skip, and then Cans
		p.Update(time.Second)
		p.Handle(input.Intent{Command: input.Explore, From: input.Source{Device: input.ByTouch}})
	}
	p.sees("Pick a can to change its place.")
	p.tapCard(2)
	p.tapCard(4)
	p.holds("Burst, Spray, Fizz", "Lob, Arrow")
}

func TestTabsStayInTheirPlacesAsCansAreOrdered(t *testing.T) {
	p := afterLookout(t, tabRound(t))
	p.move(grid.South, 1)
	p.press(input.Confirm)
	p.move(grid.West, 1)
	p.verdicts("Straw stays here", "", "Moves here")
	p.getsWhatItShows()
	p.holds("Burst with Straw, Spray, Fizz", "Twin tab, Arrow")
	p.tapCard(0)
	p.move(grid.East, 1)
	p.getsWhatItShows()
	p.press(input.Explore, input.Confirm)
	p.fightsWith("burst", "spray", "fizz")
	if bin := p.Frame().Board.View.Bin; bin[0].Tab.String() != "straw" || bin[2].Tab.String() != "twin" {
		t.Errorf("the bin is %+v", bin)
	}
}

func TestAStolenCanThatIsHeldSaysSoAndGoesOnlyOnItsLike(t *testing.T) {
	setup := lookoutRound(t, 0, gametest.Lookout)
	setup.Campaign.Hero.Cans = []string{"fizz", "arrow"}
	p := afterLookout(t, setup)
	p.move(grid.East, 1)
	p.sees("A second Arrow makes yours large.")
	p.verdicts("", "Becomes large")
	p.press(input.Confirm)
	p.move(grid.East, 1)
	p.tapCard(2)
	p.holds("Fizz, Arrow", "Lob, Arrow")
	p.getsWhatItShows()
	p.holds("Fizz, Large Arrow", "Lob")
}

func TestAPrizeIsRecycledOrLeftOnlyWhenAskedTwice(t *testing.T) {
	setup := lookoutRound(t, 0, gametest.Lookout)
	setup.Campaign.Hero.HP, setup.Campaign.Yards.Heal, setup.Campaign.Yards.Recycle = 2, 0, 1
	p := afterLookout(t, setup)
	p.move(grid.East, 1)
	p.press(input.Confirm)
	p.move(grid.East, 1)
	p.move(grid.West, 1)
	p.press(input.Confirm)
	p.holds("Fizz, Spray, Burst", "Lob, 1 HP, Arrow")
	p.press(input.Confirm)
	p.holds("Fizz, Spray, Burst", "Arrow")
	if hp := p.between().HP; hp != 3 {
		t.Errorf("recycling leaves %d HP", hp)
	}

	p = afterLookout(t, setup)
	p.press(input.Explore, input.Confirm)
	p.sees("Go on, and recycle Lob for 1 HP?")
	p.press(input.Back)
	p.sees("You may take the prize")
	p.press(input.Explore, input.Confirm, input.Confirm)
	p.fightsWith("fizz", "spray", "burst")
	if hp := p.Frame().Board.View.Hero.HP; hp != 3 {
		t.Errorf("going on leaves %d HP", hp)
	}
}

func TestATapOnlySelectsALiningAndTheEndingShowsIt(t *testing.T) {
	setup := lookoutRound(t, 0, gametest.Lookout)
	setup.Campaign.Floors[0].Linings = 3
	p := afterLookout(t, setup)
	p.tapCard(0)
	p.tapCard(2)
	chosen := p.between().Offers[2].Title
	if b := p.between(); len(b.Linings) > 0 || b.Prompt != "Choose one lining." {
		t.Fatalf("it shows %+v", b)
	}
	p.press(input.Confirm)
	p.holds("Fizz, Spray, Burst", "Arrow")
	p.press(input.Explore, input.Confirm)
	p.killLookout()
	p.Update(time.Minute)
	p.sees("You win!", "Linings "+chosen)
}

func TestAYardsPrizeShowsWhatItWillDoBeforeItIsChosen(t *testing.T) {
	setup := tabRound(t)
	setup.Campaign.Floors[0].Linings = 1
	p := afterLookout(t, setup)
	p.press(input.Confirm, input.Explore)
	p.verdicts("Replaces Straw", "Fits here", "Does nothing here")
}

func TestABossIsPresentedAndOnlyKindsThatTheRunHasNotMetAreNew(t *testing.T) {
	setup := lookoutRound(t, 0, gametest.Yard{Map: "#########/#@..Q...#/#.......#/#.a.b..G#/#########"})
	setup.Campaign.Floors = slices.Insert(setup.Campaign.Floors, 0, setup.Campaign.Floors[0])
	setup.Campaign.Floors[0].Map = strings.Replace(setup.Campaign.Floors[0].Map, "a", "b", 1)
	p := launch(t, setup)
	p.choose("Play")
	p.playToChoiceAfter(2)
	b := p.between()
	boss, strangers := b.Yards[0].Boss, b.Newcomers(b.Yards[0])
	if boss == nil || boss.Name != "The Boiler" || boss.Question == "" || b.Prompt != "The Boiler is waiting." {
		t.Errorf("it presents %+v with %q", boss, b.Prompt)
	}
	if len(strangers) != 1 || strangers[0].Label != "Garbage bag" {
		t.Errorf("the new kinds are %+v", strangers)
	}
	if got := p.Frame().Route.Bosses; !slices.Equal(got, []string{"", "", "boiler"}) {
		t.Errorf("the route has the bosses %q", got)
	}
}

// playToChoiceAfter lets a bot clear some yards, and stops at those on offer.
func (p player) playToChoiceAfter(yard int) {
	tour.For(p.App).PlayUntil(func(v *view.View) bool { return v.Choosing() && v.Floor == yard })
	p.Update(time.Minute)
	if len(p.between().Yards) == 0 {
		p.press(input.Explore)
	}
}
