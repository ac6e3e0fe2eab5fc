package sim

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// shortBinDay is the first floors, which a careless bot sometimes survives.
func shortBinDay(t *testing.T) *campaign.Campaign {
	t.Helper()
	rules := gametest.BinDay(t, 0).Campaign
	rules.Floors = rules.Floors[:3]
	return rules
}

func mustPlay(t *testing.T, trial Trial) Report {
	t.Helper()
	report, err := trial.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAReportDoesNotDependOnTheNumberOfCores(t *testing.T) {
	trial := Trial{Rules: shortBinDay(t), Bot: bot.CasualNoCounter, Seed: 7, Runs: 24}
	if testing.Short() {
		trial.Runs = 6
		trial.Rules.Hero.HP, trial.Rules.Hero.MaxHP = 4, 4 // so that a few runs hold a loss
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := mustPlay(t, trial)
	runtime.GOMAXPROCS(7)
	if together := mustPlay(t, trial); !reflect.DeepEqual(alone, together) || alone.Wins == 0 || alone.Losses == 0 {
		t.Errorf("one core gave\n%sand seven\n%s", alone.Table(), together.Table())
	}
}

func TestAReportSumsUpItsRuns(t *testing.T) {
	start := []string{"fizz", "spray", "burst"}
	r := Trial{Rules: shortBinDay(t), Bot: bot.Casual, Seed: 5, Runs: 4}.report([]result{
		{outcome: view.Won, floor: 3, turns: 300, taken: []string{"arrow", "lob"}, bin: []string{"lob", "spray", "burst"}},
		{outcome: view.Lost, floor: 2, turns: 100, taken: []string{"lob"}, bin: start, cause: view.Cause{Enemy: "archer", Spell: "arrow"}},
		{outcome: view.Lost, floor: 2, turns: 200, bin: start, cause: view.Cause{Status: "poisoned"}},
		{outcome: view.Playing, floor: 1, turns: 2000, bin: start},
	})
	table := strings.Join(strings.Fields(r.Table()), " ")
	for _, want := range []string{
		"binday on normal (fizz, spray, burst), by casual, seeds 5 to 8", "won 1 of 4: 25.0%", "1 went on too long", "all runs 100 300 2000 wins 300 300 300",
		"1 0 0% 2 2 100% 3 0 0%", "archer, arrow 1 50% poisoned 1 50%", "fizz 0% - 0% spray 0% - 100%", "arrow 25% 100% 0% lob 50% 50% 100%",
	} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in\n%s", want, r.Table())
		}
	}
	var chart bytes.Buffer
	if err := r.Chart(&chart); err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(&chart); err != nil || size.Width != 1500 {
		t.Errorf("the chart is %+v, want three panels: %v", size, err)
	}
}

// The first two are worked examples in Newcombe, Statistics in Medicine 17 (1998).
func TestTheIntervalIsWilsons(t *testing.T) {
	for _, c := range []struct {
		wins, runs int
		low, high  float64
	}{{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}, {20, 20, 0.8389, 1}} {
		if got := wilson(c.wins, c.runs); math.Abs(got[0]-c.low) > 1e-4 || math.Abs(got[1]-c.high) > 1e-4 {
			t.Errorf("%d of %d gives %v", c.wins, c.runs, got)
		}
	}
}

func TestEveryBotPlaysEveryCampaignOrSaysWhyNot(t *testing.T) {
	for _, rules := range []*campaign.Campaign{shortBinDay(t), gametest.Classic(t, 0).Campaign, gametest.Crypt(t, 0).Campaign, gametest.RoundOfYards(t, 3).Campaign} {
		if testing.Short() {
			rules.Floors = rules.Floors[:1]
		}
		for _, name := range bot.Names() {
			r, err := Trial{Rules: rules, Bot: name, Runs: 1}.Play(t.Context())
			playsLive := slices.Contains([]string{bot.Expert, bot.Casual, bot.CasualNoCounter, bot.Runner}, name)
			refused := rules.Rules.RealTime && !playsLive || name == bot.Kiter && !rules.HasClock()
			if refused != (err != nil) || !refused && r.Wins+r.Losses != 1 {
				t.Errorf("%s in %s: %+v, %v", name, rules.Name, r, err)
			}
		}
	}
}

func TestBotsWinWithARelicInTurnsAndWithNoneInRealTime(t *testing.T) {
	inTurns, live := gametest.Classic(t, 0).Campaign, gametest.Crypt(t, 0).Campaign
	inTurns.Items = append(inTurns.Items, live.Items[live.Relic()])
	live.Items = slices.Delete(live.Items, live.Relic(), live.Relic()+1)
	for _, rules := range []*campaign.Campaign{inTurns, live} {
		rules.Hero.HP, rules.Hero.MaxHP = 999, 999
		rules.Floors = slices.Repeat([]campaign.Floor{{Generator: "walker", Width: 40, Height: 24, Rooms: 8, RoomMin: 5, RoomMax: 7, Enemies: 2}}, 2)
		if r := mustPlay(t, Trial{Rules: rules, Bot: bot.Casual, Runs: 3}); r.Wins != 3 {
			t.Error(r.Table())
		}
	}
}

func TestATrialCanBeInterrupted(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	if _, err := (Trial{Rules: shortBinDay(t), Bot: bot.Brawler, Runs: MaxRuns, Played: stop}).Play(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// A coarse guard: docs/balance.md has the figures, from far more runs.
func TestSkillWinsAndTricksLose(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 32 whole runs")
	}
	for name, wins := range map[string][2]int{bot.Expert: {6, 8}, bot.CasualNoCounter: {0, 1}, bot.Camper: {0, 1}, bot.Brawler: {0, 0}} {
		if r := mustPlay(t, Trial{Rules: gametest.BinDay(t, 0).Campaign, Bot: name, Runs: 8}); r.Wins < wins[0] || r.Wins > wins[1] {
			t.Errorf("%s %s", name, r.Verdict())
		}
	}
}
