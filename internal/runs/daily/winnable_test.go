package daily_test

import (
	"bytes"
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/daily"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

var (
	from   = flag.String("from", "2026-12-29", "the first date whose daily run must be won")
	days   = flag.Int("days", 2, "how many dates")
	missed = flag.Int("missed", 0, "missed collections to add, which no daily run has, to try the harder searches")
)

func TestEveryDailyRunCanBeWon(t *testing.T) {
	first, err := time.Parse(time.DateOnly, *from)
	if err != nil || *days < 1 {
		t.Fatalf("-from takes a date such as 2026-12-29, and -days at least 1: got %q and %d", *from, *days)
	}
	for day := range *days {
		date := daily.Date(first.AddDate(0, 0, day))
		t.Run(date, func(t *testing.T) {
			t.Parallel()
			setup := daily.Setup(withMissed(t, gametest.Round(t, 0).Campaign, *missed), date)
			mustWin(t, setup, date, slices.Concat(plainSearches, harderSearches))
		})
	}
}

func TestARunThatEveryBotLosesIsWonByAHarderSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("the expert plays several runs")
	}
	rules := gametest.RoundOfYards(t, 3).Campaign
	rules.Hero.HP = 5
	rules = withMissed(t, rules, len(rules.Missed))
	for seed := range uint64(20) {
		setup := game.Setup{Campaign: rules, Seed: seed}
		if win, _, err := findWin(setup, plainSearches); err != nil {
			t.Fatal(err)
		} else if win == nil {
			mustWin(t, setup, "", harderSearches)
			return
		}
	}
	t.Fatal("a bot wins every seed, so make the setup harder")
}

func withMissed(t *testing.T, rules *campaign.Campaign, count int) *campaign.Campaign {
	t.Helper()
	started, err := rules.WithStart(campaign.Start{Missed: count})
	if err != nil {
		t.Fatal(err)
	}
	return started
}

// mustWin finds a win, saves it as the game would, and verifies the file from its bytes alone.
func mustWin(t *testing.T, setup game.Setup, date string, searches []search) {
	t.Helper()
	actions, by, err := findWin(setup, searches)
	if err != nil || actions == nil {
		t.Fatalf("no search wins seed %d: %v", setup.Seed, err)
	}
	file, err := runfile.Read(bytes.NewReader(record(t, setup, date, actions)))
	if err != nil {
		t.Fatal(err)
	}
	rebuilt, err := play.Rebuild(file, nil)
	if err != nil || rebuilt.Fault != nil {
		t.Fatal("it does not verify:", err, rebuilt.Fault)
	}
	if file.Seed != setup.Seed || file.Campaign != setup.Campaign.Freeze() || !rebuilt.Summary().Won {
		t.Fatalf("the file is no win of seed %d under these rules: %+v", setup.Seed, rebuilt.Summary())
	}
	t.Logf("won with %d HP in %d turns by %s", rebuilt.View().Hero.HP, len(actions), by)
}

func record(t *testing.T, setup game.Setup, date string, actions []view.Action) []byte {
	t.Helper()
	var file runtest.Memory
	run, err := play.Begin(setup)
	if err == nil {
		err = run.SaveTo(&file, runfile.Label{Daily: date}, nil)
	}
	for i := 0; i < len(actions) && err == nil; i++ {
		_, err = run.Do(actions[i], nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Data
}
