package screen_test

import (
	"fmt"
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
	"github.com/binday-game/binday/internal/ui/screen"
)

// lookoutRound starts with a yard whose prize is Lob, and in which Arrow can be stolen.
func lookoutRound(t *testing.T, generated int, more ...gametest.Yard) game.Setup {
	t.Helper()
	setup := gametest.RoundOfYards(t, generated, append([]gametest.Yard{gametest.Lookout}, more...)...)
	setup.Campaign.Hero.Cans = []string{"fizz", "spray", "burst"}
	setup.Campaign.Yards.PrizeCans = []string{"lob"}
	setup.Campaign.Yards.PrizeOdds = campaign.PrizeOdds{Can: 1}
	return setup
}

func (p player) killLookout() {
	p.press(input.Wait, input.Wait, input.Wait)
	tour.For(p.App).Act(view.Action{Verb: view.Counter})
}

func afterLookout(t *testing.T, setup game.Setup) player {
	t.Helper()
	p := launch(t, setup)
	p.choose("Play")
	p.killLookout()
	p.Update(time.Minute)
	return p
}

func (p player) between() *screen.Between {
	p.t.Helper()
	if p.Frame().Between == nil {
		p.t.Fatalf("it is not between yards:\n%s", p.text())
	}
	return p.Frame().Between
}

func (p player) holds(bin, offers string) {
	p.t.Helper()
	if b := p.between(); screen.Titles(b.Bin) != bin || screen.Titles(b.Offers) != offers {
		p.t.Fatalf("the bin has %q, and %q is on offer", screen.Titles(b.Bin), screen.Titles(b.Offers))
	}
}

// fightsWith checks that the second yard has begun, with some cans.
func (p player) fightsWith(cans ...string) {
	p.t.Helper()
	v, names := p.Frame().Board.View, []string(nil)
	for _, can := range v.Bin {
		names = append(names, can.Spell.Name)
	}
	if p.Frame().Between != nil || v.Floor != 2 || !slices.Equal(names, cans) {
		p.t.Fatalf("it is in yard %d with %v:\n%s", v.Floor, names, p.text())
	}
}

func TestKeysThatAreStillBeingDrummedChooseNothing(t *testing.T) {
	p := launch(t, lookoutRound(t, 2))
	p.choose("Play")
	p.killLookout()
	turn := p.Frame().Board.View.Turn
	for range 40 {
		if p.Frame().Between != nil || p.Waiting() {
			t.Fatal("the screen opens, or the game rests, under the fingers")
		}
		p.press(input.Confirm, input.Wait)
		p.move(grid.South, 1)
		p.Update(200 * time.Millisecond)
	}
	p.Update(screen.DoubleTap)
	p.press(input.Wait)
	p.Handle(input.Intent{Command: input.Move, Way: grid.South, Repeat: true})
	if b := p.between(); b.Selected != 0 || b.Held >= 0 || p.Frame().Board.View.Turn != turn || !p.Waiting() {
		t.Errorf("something was chosen: %+v", b)
	}
}

func TestTheLastKillIsSeenBeforeTheScreenOpens(t *testing.T) {
	p := launch(t, lookoutRound(t, 2))
	p.choose("Play")
	p.killLookout()
	turns := p.Frame().Board.Turns
	p.Update(turns[len(turns)-1].Length())
	if p.Frame().Between != nil {
		t.Error("it covers the last kill")
	}
	p.idle()
	p.holds("Fizz, Spray, Burst", "Lob, Arrow")
}

func TestBothCansAreTakenAndAYardChosenInEightPresses(t *testing.T) {
	p := afterLookout(t, lookoutRound(t, 2))
	p.press(input.Confirm, input.Confirm)
	p.holds("Lob, Spray, Burst", "Arrow")
	p.press(input.Confirm)
	p.move(grid.West, 1)
	p.press(input.Confirm)
	p.holds("Lob, Spray, Arrow", "")
	second := p.between().Yards[1].Board.View
	p.move(grid.East, 1)
	p.press(input.Confirm)
	p.fightsWith("lob", "spray", "arrow")
	if got := p.Frame().Board.View.Yard; !slices.Equal(got.Hatches, second.Yard.Hatches) || got.Title != second.Yard.Title {
		t.Errorf("it went to %s", got.Title)
	}
}

func TestACanThatIsLeftIsNamedAndCanStillBeTaken(t *testing.T) {
	p := afterLookout(t, lookoutRound(t, 2))
	p.press(input.Confirm, input.Back, input.Explore)
	if b := p.between(); b.Left != "Leaving Lob, Arrow" || len(b.Yards) != 2 {
		t.Fatalf("it shows %+v", b)
	}
	p.move(grid.North, 1)
	p.press(input.Confirm, input.Confirm)
	p.move(grid.South, 2)
	p.press(input.Confirm)
	p.fightsWith("lob", "spray", "burst")
}

func TestTheOrderCanChangeOftenAndATakeGoesWhereItIsShown(t *testing.T) {
	p := afterLookout(t, lookoutRound(t, 2))
	turn := p.Frame().Board.View.Turn
	p.move(grid.South, 1)
	for range 2 {
		p.press(input.Confirm)
		p.move(grid.East, 1)
		p.press(input.Confirm)
	}
	p.holds("Spray, Burst, Fizz", "Lob, Arrow")
	p.move(grid.North, 1)
	p.press(input.Confirm, input.Confirm)
	p.holds("Arrow, Burst, Fizz", "Lob")
	p.press(input.Explore)
	shown := p.between().Yards[0].Board.View
	p.press(input.Confirm, input.Confirm)
	p.fightsWith("arrow", "burst", "fizz")
	v := p.Frame().Board.View
	if v.Turn != turn+3 || !slices.EqualFunc(v.Enemies, shown.Enemies, func(a, b view.Body) bool { return a.At == b.At }) {
		t.Errorf("it is turn %d, from %d, or the first wave is not as it was shown", v.Turn, turn)
	}
}

func TestWithNothingToTakeOnePressGoesOnToTheOnlyYardAndHeals(t *testing.T) {
	setup := lookoutRound(t, 0, gametest.Lookout)
	setup.Campaign.Hero.Cans, setup.Campaign.Yards.PrizeCans = []string{"arrow"}, []string{"arrow"}
	setup.Campaign.Hero.HP = 2
	setup.Campaign.Tabs, setup.Campaign.Linings, setup.Campaign.Bins = nil, nil, nil
	for i := range setup.Campaign.Spells {
		setup.Campaign.Spells[i].Large = campaign.Large{}
	}
	p := afterLookout(t, setup)
	b := p.between()
	if len(b.Yards) != 1 || b.HP != 2 || b.NextHP <= b.HP || b.Prompt != "This yard is next." {
		t.Fatalf("it shows %+v", b)
	}
	p.press(input.Confirm)
	p.fightsWith("arrow")
	if hp := p.Frame().Board.View.Hero.HP; hp != b.NextHP {
		t.Errorf("it has %d HP, and showed %d", hp, b.NextHP)
	}
}

func TestADoubleTapNeitherReplacesACanNorGoesOn(t *testing.T) {
	p := afterLookout(t, lookoutRound(t, 2))
	doubleTap := func(target input.Target) {
		p.Update(time.Second)
		for _, again := range []bool{false, true} {
			p.Handle(input.Intent{Command: input.Click, Target: target, Again: again, From: input.Source{Device: input.ByTouch}})
		}
	}
	confirm := input.Target{Kind: input.Button, Command: input.Confirm}
	doubleTap(confirm)
	p.holds("Fizz, Spray, Burst", "Lob, Arrow")
	for range 3 {
		doubleTap(confirm)
	}
	doubleTap(input.Target{Kind: input.Choice, Index: 1})
	if b := p.between(); len(b.Yards) != 2 || b.Selected != 1 {
		t.Errorf("it shows %+v", b)
	}
}

func TestAllThatIsInAYardOnOfferCanBeReadAbout(t *testing.T) {
	p := afterLookout(t, lookoutRound(t, 1))
	p.press(input.Explore)
	b := p.between()
	p.Handle(input.Intent{Command: input.Point, Target: input.Target{Kind: input.Field, Index: 1}})
	if p.between().Pointed != 1 {
		t.Error("the mouse explains nothing")
	}
	p.press(input.Examine)
	var pages strings.Builder
	for !p.Frame().Page.Pictured {
		pages.WriteString(p.text())
		p.press(input.Confirm)
	}
	read := strings.ToLower(pages.String())
	for _, yard := range b.Yards {
		v := yard.Board.View
		var abouts []string
		for _, wave := range v.Yard.Waves {
			abouts = append(abouts, wave.Packs...)
			for _, kind := range wave.Enemies {
				abouts = append(abouts, kind.About)
			}
		}
		for at := range grid.Points(v.Terrain.Bounds()) {
			abouts = append(abouts, v.Terrain.At(at).About)
		}
		for _, body := range slices.Concat(v.Props, v.Traps) {
			abouts = append(abouts, body.Creature.About)
		}
		for _, about := range abouts {
			if !strings.Contains(read, strings.ToLower(about)) {
				t.Fatalf("%q is not in\n%s", about, read)
			}
		}
	}
}

func TestPauseHelpTheTitleAndQuitWorkBetweenYards(t *testing.T) {
	p := newHome(t).launch(lookoutRound(t, 2))
	p.choose("Play")
	p.killLookout()
	p.Update(time.Minute)
	p.press(input.Confirm, input.Confirm, input.Help)
	p.sees("Page 1 of")
	p.press(input.Back, input.Back)
	p.choose("Title screen")
	p.choose("Continue")
	p.holds("Lob, Spray, Burst", "Arrow")
	p.press(input.Back)
	p.choose("Quit")
	if !p.Done() {
		t.Error("the game goes on")
	}
}

func TestTheRouteGroupsYardsOfOneNameInARow(t *testing.T) {
	setup := lookoutRound(t, 0, gametest.Lookout, gametest.Lookout, gametest.Lookout)
	for i, name := range []string{"Cellar", "Tip", "Tip", "Cellar"} {
		setup.Campaign.Floors[i].Name = name
	}
	route := afterLookout(t, setup).Frame().Route
	var got []string
	for _, d := range route.Districts {
		got = append(got, fmt.Sprint(d.Name, d.First, d.Yards))
	}
	if strings.Join(got, ",") != "Cellar0 1,Tip1 2,Cellar3 1" || route.String() != "Cellar cleared, Tip 0 of 2" {
		t.Errorf("the route is %v: %v", got, route)
	}
}

func TestARoundEndsWithItsRankItsRouteAndItsBin(t *testing.T) {
	won := afterLookout(t, lookoutRound(t, 0))
	won.sees("You win!", "Rank 1 yard, 10 HP, 4 turns", "Bin Fizz, Spray, Burst")

	setup := lookoutRound(t, 0, gametest.Yard{Map: "####/#G@#/####"})
	setup.Campaign.Hero.HP, setup.Campaign.Yards.Heal = 1, 0
	lost := afterLookout(t, setup)
	lost.press(input.Confirm, input.Confirm, input.Explore, input.Confirm)
	tour.For(lost.App).Act(view.Action{Verb: view.Wait})
	lost.Update(time.Minute)
	lost.sees("Rank 1 yard, 7 turns", "Reached Yard 2 of 2, The Basement")

	for _, p := range []player{won, lost} {
		route, text := p.Frame().Route, strings.ToLower(p.text())
		if route.Cleared != 1 || len(route.Bin) != 3 || strings.Contains(text, "floor") || strings.Contains(text, "score") {
			t.Errorf("the route is %+v under\n%s", route, text)
		}
	}
}

func TestKeysThatAreStillBeingDrummedDoNotSkipARoundsEnding(t *testing.T) {
	p := launch(t, lookoutRound(t, 0))
	p.choose("Play")
	p.killLookout()
	for range 40 {
		p.press(input.Confirm)
		p.Update(200 * time.Millisecond)
	}
	p.Update(screen.DoubleTap)
	p.sees("You win!", "Rank 1 yard")
}
