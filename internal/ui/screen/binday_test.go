package screen_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

func playingBinDay(t *testing.T, text string) player {
	t.Helper()
	p := launch(t, gametest.BinDayOnMap(t, text))
	p.choose("Play Bin Day")
	return p
}

func (p player) wait(turns int) {
	for range turns {
		p.press(input.Wait)
	}
}

func (p player) aimsAt(want string) {
	p.t.Helper()
	if aim := p.Frame().Board.Aim; fmt.Sprint(aim.Aim, aim.Counter) != want {
		p.t.Fatalf("the aim is %v and %v, want %s", aim.Aim, aim.Counter, want)
	}
}

func TestTheTitleOffersDifficultiesAndOtherCampaigns(t *testing.T) {
	app, err := screen.New(screen.Config{
		Setup: gametest.BinDay(t, 1), Others: []*campaign.Campaign{gametest.Classic(t, 1).Campaign}, NewSeed: func() uint64 { return 2 },
	})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.Handle(input.Intent{Command: input.Move, Way: grid.East})
	p.sees("hard", "A Beat every 5 turns.")
	p.choose("Play Bin Day")
	p.sees("Floor 1 of 9", "All asleep: 5", "Fizz: 2 damage", "Spray: 1 damage, pushes")
	p.press(input.Back)
	p.choose("Title screen")
	p.choose("More games")
	p.choose("Play Classic")
	p.choose("Start a new run")
	p.sees("Floor 1 of 5")
}

func TestAimCanBePreviewedForAnyActionWithoutSpendingATurn(t *testing.T) {
	p := playingBinDay(t, "...../@...a/.....")
	p.wait(4)
	p.sees("Beat next!: 1", "You are on a mark! Step off")
	p.aimsAt("[(1,1) (2,1) (3,1)] []")
	p.Handle(tile(input.Point, 0))
	p.aimsAt("[] []")
	p.press(input.Preview)
	p.sees("Step east: expect to lose 2 HP")
	p.aimsAt("[(2,1) (3,1) (4,1)] []")
	p.move(grid.West, 1)
	p.sees("Not west: a wall is in the way")
	p.press(input.Face)
	p.move(grid.South, 1)
	p.aimsAt("[(0,2)] []")
	p.press(input.Back, input.Counter)
	p.sees("turn 4", "Counter the archer, and fire Arrow east. ")
	p.aimsAt("[(1,1) (2,1) (3,1)] [(1,1) (2,1) (3,1) (4,1)]")
	p.press(input.Counter)
	p.sees("turn 5", "HP: 8", "You counter: Arrow hits the archer, and it crumples. It drops Arrow.", "The floor is clean!")
	p.press(input.Counter)
	p.sees("only while standing on a mark")
}

func TestTheBoardForecastsAWaitAndTheStepUnderTheMouse(t *testing.T) {
	p := playingBinDay(t, "@b#")
	p.wait(1)
	if p.Frame().Board.Aim.Harm != 1 {
		t.Errorf("waiting beside a bag would cost %d", p.Frame().Board.Aim.Harm)
	}
	p.Handle(tile(input.Point, 1))
	p.sees("Shove the takeout bag: expect to lose 1 HP.")
}

func TestShiftFacesWithoutAStep(t *testing.T) {
	p := playingBinDay(t, "@/.")
	p.Handle(input.Intent{Command: input.Move, Way: grid.South, InPlace: true})
	p.sees("turn 1 at (0,0)")
	p.aimsAt("[(0,1)] []")
}

func TestExploringStopsOnACanAndTakingShowsTheChoice(t *testing.T) {
	p := playingBinDay(t, "@..3..")
	p.press(input.Explore)
	p.idle()
	p.sees("at (3,0)", "Press T to swap this can")
	p.press(input.Take)
	p.move(grid.East, 1)
	p.sees("First body within 5. Fire it to learn", "Line of 3 (2 damage)", "pushes). {can-", "} Leave this cone of 2}")
	p.press(input.Confirm)
	p.sees("turn 4", "You put down Spray", "Fizz: 2 damage", "can: Effect unknown", "Burst: 2 damage")
	p.press(input.Explore)
	p.sees("Nothing is left to explore")
}

func TestADeathIsExplained(t *testing.T) {
	p := playingBinDay(t, "@.../..../...l")
	p.Handle(input.Intent{Command: input.Move, Way: grid.North, InPlace: true})
	p.wait(3)
	p.sees("no step is clear")
	p.wait(15) // the fatal one asks first
	p.sees("by a lobber's lob on floor 1", "2 from the lobber's lob, on a marked tile")
}

func TestTheHintInAYardSaysWhatACounterWouldCost(t *testing.T) {
	for hp, hint := range map[int32]string{9: "to fire back, for ", 1: "a counter would be fatal"} {
		setup := gametest.RoundOnMap(t, "###a###/###O###/###O###/###O###/###O###/aOO@OOa/###.###")
		setup.Campaign.Hero.HP = hp
		p := launch(t, setup)
		p.choose("Play")
		p.wait(3)
		p.sees(hint)
	}
}

func TestStandingOnTwoMarksIsCalledOut(t *testing.T) {
	p := playingBinDay(t, "#a..@..a#")
	p.wait(4)
	p.sees("on 2 marks", "fire the nearest back")
	p.press(input.Counter)
	p.sees("fire Arrow east. ") // which kills the other in time
	p.move(grid.West, 1)
	p.sees("fire Arrow west: expect to lose 2 HP")
}

func TestTheClocksRulesAreTaughtInTurn(t *testing.T) {
	p := playingBinDay(t, "@.....G")
	for _, want := range []string{"clock is counting", "clock is counting", "clock is counting", "fires after this action", "goes to the back", "to shove it"} {
		p.wait(1)
		p.sees(want)
	}
}

func TestAnEnemyLostFromSightLeavesItsShadow(t *testing.T) {
	p := playingBinDay(t, "@.....G/.######/.######")
	p.wait(1)
	p.move(grid.South, 1)
	p.sees("Hunted: 3")
	if len(p.Frame().Board.Things.In(things.Memories)) != 1 {
		t.Errorf("lost: %v", p.Frame().Board.Things.In(things.Memories))
	}
}

func TestTravelStopsForMarksAndAShutLadder(t *testing.T) {
	p := playingBinDay(t, "@..>+I")
	p.press(input.Descend)
	p.sees("turn 0", "shut while the boss lives")

	// The fridge sees the hero once, and then keeps the clock going out of sight.
	p = playingBinDay(t, "F#########/#@......t./##########")
	p.wait(1)
	p.move(grid.East, 2)
	p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Tile, Tile: image.Pt(9, 1)}})
	p.idle()
	p.sees("turn 4 at (4,1)", "Red stripes")
}

func TestTravelStopsShortOfALadderDownWhichEnemiesWouldFollow(t *testing.T) {
	setup := gametest.BinDay(t, 1)
	setup.Campaign.Floors[0] = campaign.Floor{Name: "Test", Map: "@....>#b"}
	app, err := screen.New(screen.Config{Setup: setup, NewSeed: func() uint64 { return 1 }})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.press(input.Confirm, input.Descend)
	p.idle()
	p.sees("Floor 1 of 9", "at (4,0)", "will follow you down", "G again")
	p.press(input.Descend)
	p.sees("Floor 2 of 9", "The takeout bag follows you down!")
}

func TestAMarkThatAWaitWouldCancelIsNoAlarm(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "@..a#")
	setup.Campaign.Spells[0].Effects[0].Amount = 3
	p := launch(t, setup)
	p.choose("Play Bin Day")
	p.wait(4)
	p.sees("a wait looks safe")
	if p.Frame().Board.Urgent {
		t.Error("the hint is a warning")
	}
	p.wait(1)
	p.sees("Fizz hits the archer", "All clear")
}
