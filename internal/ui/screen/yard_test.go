package screen_test

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func fighting(t *testing.T, setup game.Setup) player {
	t.Helper()
	p := launch(t, setup)
	p.choose("Play")
	return p
}

func inYard(t *testing.T, text string) player {
	t.Helper()
	return fighting(t, gametest.RoundOnMap(t, text))
}

func (p player) turn() int { return p.Frame().Board.View.Turn }

// tapBeside taps the tile that is some way from the hero.
func (p player) tapBeside(x, y int) {
	target := input.Target{Kind: input.Tile, Tile: p.Frame().Board.View.Hero.At.Add(image.Pt(x, y))}
	p.Handle(input.Intent{Command: input.Click, Target: target, From: input.Source{Device: input.ByTouch}})
}

func TestAYardsHUDHasItsWavesAndNoScore(t *testing.T) {
	p := fighting(t, gametest.RoundOfYards(t, 1, gametest.Yard{Map: "@.*.#G", Packs: []string{"A Lookout"}}))
	p.sees("Yard 1 of 2", "Wave 2: in ", "Prize: ", "Rewind: 1 left")
	if strings.Contains(p.text(), "Score") {
		t.Error(p.text())
	}
}

func TestACounterIsSetBesideTheFrontCan(t *testing.T) {
	p := inYard(t, "@...a#G")
	p.press(input.Wait, input.Wait, input.Wait)
	trade := p.Frame().Board.Trade
	if len(trade) != 2 || trade[0].Spell.Name != "arrow" || trade[0].Kills != 1 || trade[0].Harm != 0 {
		t.Fatalf("got %+v", trade)
	}
	if can := trade[1]; can.Spell != p.Frame().Board.View.Bin[0].Spell || can.Action.Verb == view.Counter {
		t.Errorf("the other way is %+v", can)
	}
	p.press(input.Counter)
	p.sees("Arrow: 3+1 damage")
	p.move(grid.West, 1)
	if aimed := p.Frame().Board.Trade[0]; aimed.Action.Way != grid.West || aimed.Dealt != 0 {
		t.Errorf("aimed west, it is %+v", aimed)
	}
	p.press(input.Confirm)
	p.sees("Stolen: Arrow")
}

func TestARewindIsTaughtWhenHurtAndLeavesNothingBehind(t *testing.T) {
	p := inYard(t, "@v.#G")
	start := p.Frame().Board.View.Hero
	p.move(grid.East, 1)
	p.sees("That hurt. Press U")
	p.press(input.Preview, input.Rewind)
	p.sees("You rewind", "Rewind: used")
	b := p.Frame().Board
	if b.View.Hero.At != start.At || b.View.Hero.HP != start.HP || b.Previewing || len(b.Turns) != 1 || b.Hint != "" {
		t.Errorf("after it, the hero is %+v, with %d turns to show and the hint %q", b.View.Hero, len(b.Turns), b.Hint)
	}
	p.move(grid.East, 1)
	p.press(input.Rewind)
	p.sees("no rewind left")
}

func TestAThumbMustPressRewindTwice(t *testing.T) {
	for _, device := range []input.Device{input.ByTouch, input.ByPad} {
		p := inYard(t, "@..#G")
		rewind := input.Intent{Command: input.Rewind, From: input.Source{Device: device}}
		p.move(grid.East, 1)
		p.Handle(rewind)
		p.sees("again to undo this count", "Rewind: 1 left")
		p.move(grid.East, 1)
		p.Handle(rewind)
		p.sees("Rewind: 1 left")
		p.Handle(rewind)
		p.sees("Rewind: used")
	}
}

func TestEvenALastMoveIsQuestionedWhileARewindIsLeft(t *testing.T) {
	setup := gametest.RoundOnMap(t, "F@F")
	setup.Campaign.Hero.HP = 5
	p := fighting(t, setup)
	p.press(input.Wait)
	p.sees("Every action is fatal. Press U")
	p.press(input.Wait)
	p.sees("turn 1", "or press U to go back")
	p.press(input.Rewind)
	p.sees("HP: 5")
}

func TestATapInAYardSpendsATurnOnlyOnAPlainStep(t *testing.T) {
	for _, c := range []struct {
		text  string
		x     int
		turns int
		want  string
	}{
		{"@....#G", 3, 1, ""},
		{"@G...", 1, 1, "You shove"},
		{"@...G", 4, 0, "Garbage bag, "},
		{"@O#G", 1, 0, "Drain"},
		{"@v..#G", 3, 0, "would cost 1 HP"},
		{"@G...", 3, 0, "blocked"},
	} {
		p := inYard(t, c.text)
		p.tapBeside(c.x, 0)
		p.idle()
		p.sees(c.want)
		if p.turn() != c.turns {
			t.Errorf("%s: a tap took %d turns", c.text, p.turn())
		}
	}
}

func TestAPreviewSaysWhatTerrainWouldDo(t *testing.T) {
	for text, want := range map[string]string{
		"@GO":    "Shove the garbage bag into the drain: it clears the yard.",
		"@G%%..": "Shove the garbage bag 3 tiles.",
		"@v#G":   "Step east: you lose 1 HP to the glass.",
	} {
		p := inYard(t, text)
		p.press(input.Preview)
		p.sees(want)
	}
}

func TestNothingInAYardSpeaksOfTheDungeon(t *testing.T) {
	dungeon := regexp.MustCompile(`(?i)ladder|explor|asleep|awake|unaware|sees you|drops|label|zoom|take a can|floor \d`)
	for _, device := range []input.Device{input.ByKeys, input.ByPad, input.ByTouch} {
		p := fighting(t, gametest.Round(t, 1))
		p.Handle(input.Intent{Command: input.Descend, From: input.Source{Device: device}})
		b := p.Frame().Board
		said := []string{b.Floor, b.Hint, b.Log[len(b.Log)-1].Text}
		for _, button := range b.Buttons {
			said = append(said, button.Label)
		}
		for _, field := range b.Fields {
			said = append(said, field.About.Text)
		}
		for _, thing := range b.Things.All() {
			said = append(said, thing.Entry().Text)
		}
		p.press(input.Actions)
		said = append(said, p.text())
		p.press(input.Back, input.Help)
		for ; p.Frame().Page != nil && !slices.Contains(said, p.text()); p.move(grid.East, 1) {
			said = append(said, p.text())
		}
		all := strings.Join(said, "\n")
		if found := dungeon.FindAllString(all, -1); len(found) > 0 || !strings.Contains(all, "in place of your front can") {
			t.Errorf("found %q in\n%s", found, all)
		}
	}
}

func TestAStepThatStaysOnAMarkIsNotCalledSteppingOff(t *testing.T) {
	p := inYard(t, ".@G..l/...###")
	p.press(input.Wait, input.Wait, input.Wait)
	p.sees("You are on a mark, and no step is clear")
}

func TestAWayOffAMarkThatNeedsNoStepIsNamed(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@O..a#G")
	setup.Campaign.Hero.Cans = []string{"arrow"}
	p := fighting(t, setup)
	p.Handle(input.Intent{Command: input.Move, Way: grid.North, InPlace: true})
	p.press(input.Wait, input.Wait)
	p.sees("You are on a mark! Face east, or ")
}

func TestWhatIsExaminedInAYardCanBeReadAsAPage(t *testing.T) {
	p := inYard(t, "@...a#G")
	p.press(input.Examine)
	told := p.Frame().Board.Focus.Entries[0]
	p.press(input.Help)
	if page := p.Frame().Page; page == nil || page.Rows[0].Entry() != told {
		t.Fatalf("the card has %+v, and the page is %+v", told, page)
	}
	p.press(input.Back)
	if f := p.Frame(); f.Page != nil || f.Board.Focus.Entries[0] != told || p.turn() != 0 {
		t.Errorf("it did not go back to examining:\n%s", p.text())
	}
}

func TestTheHintOnAHatchGivesWhatTheHeroWouldReallyLose(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "*@#G", Packs: []string{"A Lookout"}})
	setup.Campaign.Hero.Takes = []campaign.Modifier{{By: "tile", Add: 2}}
	p := fighting(t, setup)
	for !p.Frame().Board.View.Yard.Due[0].Next {
		p.press(input.Wait)
	}
	p.move(grid.West, 1)
	p.press(input.Wait, input.Wait)
	if harm := p.Frame().Board.Aim.Harm; harm != 3 {
		t.Fatalf("a wait costs %d", harm)
	}
	p.sees("Stay to hold it shut, for 3 HP.")
}

func TestAClickOnAnOptionAimsItAndAnotherTakesIt(t *testing.T) {
	for index := range 2 {
		p := inYard(t, "@...a#G/.....##")
		p.press(input.Wait, input.Wait, input.Wait)
		option := p.Frame().Board.Trade[index]
		click := func() {
			p.Handle(input.Intent{Command: input.Click, Target: p.Frame().Board.TradeTarget(index)})
		}
		if click(); p.turn() != 3 {
			t.Fatalf("option %d is taken at the first click", index)
		}
		click()
		if v := p.Frame().Board.View; v.Turn != 4 || v.Hero.HP != v.Hero.MaxHP-option.Harm || len(v.Enemies) != 2-option.Kills {
			t.Errorf("option %d leaves turn %d, %d HP and %d enemies", index, v.Turn, v.Hero.HP, len(v.Enemies))
		}
	}
}

func TestACounterThatCostsMoreThanAWaitIsNotAdvised(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@...../...Q../....../......")
	enemies := setup.Campaign.Enemies
	boiler := &enemies[slices.IndexFunc(enemies, func(e campaign.Enemy) bool { return e.Name == "boiler" })]
	scald := []campaign.Effect{{Do: "damage", Amount: 3, Target: "other"}}
	boiler.Triggers = []campaign.Trigger{{On: "countered", Name: "scald", Effects: scald}}
	p := fighting(t, setup)
	for range 7 {
		p.press(input.Wait)
	}
	p.sees("no step is clear: a wait costs 2 HP, and a counter 3.")
}

func TestAdviceOnAMarkNeverHidesACostOrASafeStep(t *testing.T) {
	p := inYard(t, "......../......../......../.@..Q.../......../........")
	p.wait(4)
	p.sees("lands here in 4 turns. Leave, or counter it then at a price.")
	p.wait(2)
	p.move(grid.East, 1)
	b := p.Frame().Board
	if b.Aim.Harm == 0 || b.Aim.WoundOf(b.View.Enemies[0].ID).HP == 0 {
		t.Fatalf("a wait is no trade of HP for a hit:\n%s", p.text())
	}
	if other := b.Trade[1]; other.Harm > 0 || other.Action != view.StepTo(grid.South) {
		t.Errorf("the other way is %+v", other)
	}
}

func TestACounterThatWouldHurtIsNotOfferedForASafeWait(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@...a#G", "arrow")
	enemies := setup.Campaign.Enemies
	archer := &enemies[slices.IndexFunc(enemies, func(e campaign.Enemy) bool { return e.Name == "archer" })]
	archer.Triggers = []campaign.Trigger{{On: "countered", Effects: []campaign.Effect{{Do: "damage", Amount: 3, Target: "other"}}}}
	p := fighting(t, setup)
	p.wait(3)
	p.sees("a wait looks safe. A counter would cost 3 HP.")
}

func TestACardSaysWhatItsCanDoesInPlainWords(t *testing.T) {
	p := fighting(t, gametest.RoundOnMap(t, "@.#G", "tug"))
	terser := func(f screen.Field) bool { return slices.Contains(f.Terser, "1+1 damage, pull 1, next can +1") }
	if fields := p.Frame().Board.Fields; !slices.ContainsFunc(fields, terser) {
		t.Errorf("got %+v", fields)
	}
}

func TestAWaitThatWouldUseTheShieldIsNotCalledSafe(t *testing.T) {
	p := fighting(t, gametest.RoundOnMap(t, "@...a#G", "wrap"))
	p.press(input.Wait, input.Wait, input.Wait)
	p.sees("You are on a mark, which your shield would take.")
}
