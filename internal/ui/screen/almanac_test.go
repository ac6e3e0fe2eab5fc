package screen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func wholeAlmanac(t *testing.T) player {
	t.Helper()
	p := launch(t, gametest.Round(t, 1))
	p.Settings().OpenAll = true
	p.choose("Almanac")
	return p
}

func TestTheAlmanacKnowsWhatARunHasMetAndNamesNothingElse(t *testing.T) {
	p := launch(t, gametest.Round(t, 1))
	p.choose("Almanac")
	if a := p.Frame().Almanac; a.Chapters[0].Known > 0 || a.Demo != nil || !p.Waiting() {
		t.Fatalf("a new player has %+v", a)
	}
	p.press(input.Back)
	p.choose("Play")
	v := p.Frame().Board.View
	p.press(input.Back)
	p.choose("Almanac")
	a := p.Frame().Almanac
	for _, enemy := range v.Enemies {
		if !slices.ContainsFunc(a.Entries, func(e screen.AlmanacEntry) bool { return strings.EqualFold(e.Label, enemy.Kind) }) {
			t.Errorf("the %s is on the board, and not in the almanac", enemy.Kind)
		}
	}
	p.move(grid.North, 1)
	p.sees("Not met yet", "still to meet")
	a = p.Frame().Almanac
	if a.Entry().Known || a.Entry().Sprite == "" || a.Entry().Lead != "" || a.Demo != nil {
		t.Errorf("the last enemy is %+v", a.Entry())
	}
	p.move(grid.West, 2)
	p.move(grid.South, 1)
	p.sees("Almanac: Bins", "locked", "To open it: ", "Your best so far is 0 of")
	p.move(grid.East, 1)
	p.sees("Missed collection 1", "win a run")
	p.press(input.Back, input.Back)
	if f := p.Frame(); f.Almanac != nil || f.Board.View != v {
		t.Error("the run is not as it was left")
	}
}

func TestADemoLoopsUntilItIsPausedOrShut(t *testing.T) {
	p := wholeAlmanac(t)
	for turn := range p.Frame().Almanac.Demo.Turns + 1 {
		if played := p.Frame().Almanac.Demo.Played; played != turn || p.Waiting() {
			t.Fatalf("it has played %d turns, want %d", played, turn)
		}
		p.Update(time.Minute)
	}
	p.press(input.Wait)
	p.Update(time.Minute)
	if p.Frame().Almanac.Demo.Played != 0 || !p.Waiting() {
		t.Error("it should have looped, and then paused")
	}
	p.press(input.Wait, input.Confirm)
	p.sees("Demonstration, against")
	if !p.Waiting() {
		t.Error("it plays on under a page")
	}
	p.press(input.Back, input.Back)
	if p.Frame().Almanac != nil || !p.Waiting() {
		t.Error("the window cannot sleep")
	}
}

func TestWithReducedMotionADemoGoesATurnForEachPress(t *testing.T) {
	p := wholeAlmanac(t)
	p.Settings().ReducedMotion = true
	p.Update(time.Minute)
	if p.Frame().Almanac.Demo.Played != 0 || !p.Waiting() {
		t.Error("it moved by itself")
	}
	p.press(input.Wait)
	p.Update(time.Minute)
	if p.Frame().Almanac.Demo.Played != 1 || !p.Waiting() {
		t.Error("a press should play one turn")
	}
}

func TestOnlyACampaignOfYardsHasAnAlmanac(t *testing.T) {
	if p := launch(t, gametest.OnMap(t, "@.>")); slices.Contains(p.Frame().Page.Menu, "Almanac") {
		t.Error("Classic has one")
	}
}

func TestARunHasTheAlmanacOfItsOwnCampaignThoughAnotherSharesItsName(t *testing.T) {
	copied, round := gametest.Round(t, 1), gametest.Round(t, 1).Campaign
	mine := *copied.Campaign
	mine.Title, mine.Missed = "Mine", nil
	copied.Campaign = &mine
	app, err := screen.New(screen.Config{Setup: copied, Others: []*campaign.Campaign{round}})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.choose("More games")
	p.press(input.Confirm, input.Back)
	p.choose("Almanac")
	if got := p.Frame().Rules.Title; got != round.Title {
		t.Errorf("a run of %s has the almanac of %s", round.Title, got)
	}
}

func TestBossesThatComeInPacksAreToldOfAsSuch(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@...b/....b")
	rules := *setup.Campaign
	rules.Enemies = slices.Clone(rules.Enemies)
	for i := range rules.Enemies {
		rules.Enemies[i].Boss = rules.Enemies[i].Glyph == "b"
	}
	setup.Campaign = &rules
	p := launch(t, setup)
	p.choose("Almanac")
	p.move(grid.East, 1)
	p.sees("Almanac: Bosses")
	if strings.Contains(p.text(), "a yard of its own") {
		t.Errorf("the almanac says\n%s", p.text())
	}
	p.press(input.Back)
	p.choose("Play")
	tellsOfAll := func(f screen.Field) bool { return strings.Contains(f.About.Text, "once every boss is dead") }
	if !slices.ContainsFunc(p.Frame().Board.Fields, tellsOfAll) {
		t.Error("the yard is not said to need both deaths")
	}
}
