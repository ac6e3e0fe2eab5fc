package screen_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drains has three yards, each cleared by a shove to the east. Two such kills open the second
// bin, and the others are out of reach.
func drains(t *testing.T) game.Setup {
	t.Helper()
	yard := gametest.Yard{Map: "..@bO/....."}
	setup := gametest.RoundOfYards(t, 0, yard, yard, yard)
	rules := setup.Campaign
	for i := range rules.Bins[1:] {
		rules.Bins[1+i].Feat = campaign.Feat{Deed: campaign.HazardKill, Count: int32(2 + 7*i), Within: campaign.OneRun}
	}
	return setup
}

// drain clears some yards of drains, and goes on from each.
func (p player) drain(yards int) {
	p.t.Helper()
	for range yards {
		p.move(grid.East, 1)
		p.Update(5 * time.Second)
		for tries := 0; tries < 5 && p.Frame().Between != nil; tries++ {
			p.press(input.Confirm)
			p.Update(time.Second)
		}
	}
}

func (p player) startedAs(want campaign.Start) {
	p.t.Helper()
	if b := p.Frame().Board; b == nil || b.Rules.Start() != want || b.View.Turn != 0 {
		p.t.Fatalf("no run starts as %v:\n%s", want, p.text())
	}
}

func TestAnUnlocksNoticeKeepsOutOfEveryFight(t *testing.T) {
	const news = "Unlocked for your next run: Wheelie Bin."
	yard := gametest.Yard{Map: "Ob@bO"}
	setup := gametest.RoundOfYards(t, 0, yard, yard)
	setup.Campaign.Bins[1].Feat = campaign.Feat{Deed: campaign.HazardKill, Count: 1, Within: campaign.OneRun}
	p := newHome(t).launch(setup)
	p.choose("Play")
	p.move(grid.East, 1)
	if f := p.Frame(); f.Notice != "" || f.Board.Log[len(f.Board.Log)-1].Text != news {
		t.Errorf("in the fight, the notice is %q and the log %v", f.Notice, f.Board.Log)
	}
	p.move(grid.West, 1)
	p.Update(2 * time.Second)
	if got := p.Frame().Notice; got != news {
		t.Errorf("after it, the notice is %q", got)
	}
	for tries := 0; tries < 5 && p.Frame().Between != nil; tries++ {
		p.Update(screen.DoubleTap)
		p.press(input.Confirm)
	}
	if f := p.Frame(); f.Board.View.Floor != 2 || f.Notice != "" {
		t.Errorf("in yard %d, the notice is %q", f.Board.View.Floor, f.Notice)
	}
}

func TestAFeatAndAWinOpenAChoiceThatIsRemembered(t *testing.T) {
	h := newHome(t)
	p := h.launch(drains(t))
	p.choose("Play")
	p.startedAs(campaign.Start{})
	p.drain(1)
	p.move(grid.East, 1)
	if got := p.Frame().Notice; !strings.Contains(got, "Unlocked for your next run: Wheelie Bin") {
		t.Errorf("the notice is %q", got)
	}
	_ = p.Close()

	p = h.launch(drains(t))
	p.choose("Play")
	p.sees("Choose a bin", "Recycling Bin", "Locked")
	p.move(grid.East, 2)
	p.sees("Pedal Bin", "Kill 9 enemies with terrain or blasts in one run. Your best is 2 of 9.")
	p.press(input.Confirm)
	p.sees("Choose a bin")
	p.move(grid.West, 1)
	p.press(input.Confirm)
	p.startedAs(campaign.Start{Bin: "wheelie"})
	p.drain(3)
	p.sees("You win!", "Unlocked Missed collection 1 (", "wheelie bin")
	p.choose("Choose a bin")
	p.sees("Wheelie Bin", "Won, with none missed")
	p.move(grid.South, 1)
	p.move(grid.East, 3) // round from 1 to 0, and on to 1
	p.press(input.Confirm)
	chosen := campaign.Start{Bin: "wheelie", Missed: 1}
	p.startedAs(chosen)
	p.drain(3)
	p.choose("New run")
	p.startedAs(chosen)
	_ = p.Close()

	p = h.launch(drains(t))
	p.choose("Play")
	p.press(input.Confirm)
	p.startedAs(chosen)
	p = h.launch(drains(t))
	p.choose("History")
	p.move(grid.East, 1)
	p.sees("The Round, normal, wheelie bin]", "The Round, normal, wheelie bin, 1 missed")
}

func TestAResumedOrRetriedRunKeepsItsStartAndItsDeeds(t *testing.T) {
	h, setup := newHome(t), drains(t)
	asked := campaign.Start{Bin: "bank", Missed: 5}
	app, err := screen.New(screen.Config{
		Setup: setup, Start: &asked, Store: store.At(h.folder), Now: func() time.Time { return h.now },
	})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.sees("The Round: bottle bank, 5 missed.")
	p.choose("Play")
	p.startedAs(asked)
	p.drain(1)
	_ = p.Close()

	p = h.launch(setup)
	p.choose("Continue")
	p.drain(2)
	p.sees("Unlocked Wheelie Bin (feat done: kill 2 enemies with terrain or blasts in one run), Missed collection 6")
	p.choose("Retry this seed")
	p.startedAs(asked)
}

func TestTheSettingOpensEverythingUntilItIsTurnedOff(t *testing.T) {
	p := newHome(t).launch(drains(t))
	flip := func() {
		p.choose("Settings")
		p.choose("Unlocks")
		p.choose("Open everything")
		p.press(input.Back, input.Back)
	}
	flip()
	p.choose("Play")
	card := input.Intent{Command: input.Click, Target: input.Target{Kind: input.Field, Index: 3}}
	p.Handle(card)
	p.move(grid.South, 1)
	p.move(grid.West, 1)
	p.Handle(card)
	p.sees("Bottle Bank")
	p.Handle(card)
	p.startedAs(campaign.Start{Bin: "bank", Missed: len(p.Frame().Rules.Missed)})
	p.press(input.Back)
	p.choose("Title screen")
	flip()
	p.choose("Play")
	p.startedAs(campaign.Start{})
}

func TestTheDailyRunIsTheFirstBinWithNoChute(t *testing.T) {
	h, setup := newHome(t), drains(t)
	setup.Campaign.Floors[0].Chute = 1
	app, err := screen.New(screen.Config{
		Setup: setup, Start: &campaign.Start{Bin: "pedal", Missed: 1}, Dailies: []*campaign.Campaign{setup.Campaign},
		Now: func() time.Time { return h.now },
	})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.choose("Daily run")
	p.choose("Start")
	p.startedAs(campaign.Start{})
	if p.Frame().Rules.Floors[0].Chute != 0 {
		t.Error("it has a chute")
	}
}

func TestMapsLessonsReplaysAndPracticeUnlockNothing(t *testing.T) {
	there, setup := newHome(t), drains(t)
	p := there.launch(setup)
	p.choose("Play")
	p.drain(3)
	theirs, _ := os.ReadFile(there.files()[0])
	for name, do := range map[string]func(p player){
		"a lesson": func(p player) {
			p.choose("How to play")
			p.choose("First collection")
			p.press(input.Wait)
		},
		"a replay, and practice": func(p player) {
			p.ImportRun(bytes.NewReader(theirs))
			p.press(input.Confirm)
			p.choose("Watch")
			p.press(input.Confirm)
			p.drain(3)
			p.sees("You win!")
		},
	} {
		p := newHome(t).launch(setup)
		do(p)
		if got := p.Progress(setup.Campaign); !got.Equal(progress.Record{}) {
			t.Errorf("%s gives %v", name, got)
		}
	}
	p = newHome(t).launch(gametest.RoundOnMap(t, "..@bO/....."))
	p.choose("Play")
	p.move(grid.East, 1)
	if got := p.Progress(setup.Campaign); p.Frame().Board.View.Outcome != view.Won || !got.Equal(progress.Record{}) {
		t.Errorf("a map gives %v", got)
	}
}

func TestProgressIsRebuiltToTheSameAndMovesByExport(t *testing.T) {
	h, setup := newHome(t), drains(t)
	p := h.launch(setup)
	p.choose("Play")
	p.drain(3)
	live := p.Progress(setup.Campaign)
	_ = p.Close()
	if err := os.WriteFile(filepath.Join(h.folder, store.ProgressName), []byte("oops"), 0o644); err != nil {
		t.Fatal(err)
	}
	p = h.launch(setup)
	if got := p.Frame().Notice; !strings.Contains(got, "is damaged, so it is kept as progress-damaged-") {
		t.Errorf("the notice is %q", got)
	}
	for tries := 0; tries < 60 && len(p.Progress(setup.Campaign).Won) == 0; tries++ {
		p.choose("Settings")
		p.choose("Unlocks")
		p.choose("Export") // which waits a while for the rebuild
		p.press(input.Back, input.Back)
	}
	if got := p.Progress(setup.Campaign); !got.Equal(live) {
		t.Fatalf("it is rebuilt as %v, and was %v", got, live)
	}
	p.choose("Settings")
	p.choose("Unlocks")
	p.choose("Export")
	exported, _ := os.ReadFile(strings.TrimPrefix(p.Frame().Notice, "Saved "))
	elsewhere := newHome(t).launch(setup)
	elsewhere.ImportRun(bytes.NewReader(exported))
	if !elsewhere.Progress(setup.Campaign).Equal(live) {
		t.Errorf("it says %q", elsewhere.Frame().Notice)
	}
}
