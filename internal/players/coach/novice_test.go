package coach_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var lossCount = flag.Int("losses", 9, "how many of the novice's losses to coach")

// The novice's losses so far, and the seed that it plays next.
var (
	losses   []*play.Run
	nextSeed uint64
)

// novicesLosses returns its first, from seed 0 up, as sim plays them.
func novicesLosses(tb testing.TB, count int) []*play.Run {
	tb.Helper()
	for ; len(losses) < count; nextSeed++ {
		run := begin(tb, gametest.Round(tb, nextSeed))
		novice, err := bot.New(bot.Novice, run.Setup().Campaign, nextSeed)
		must(tb, err)
		for !run.Over() {
			_, err := run.Do(novice.Act(run.View()), nil)
			must(tb, err)
		}
		if !run.Summary().Won {
			losses = append(losses, run)
		}
	}
	return losses[:count]
}

// survives tries every action of the real game but a rewind, with every facing. It reports whether
// some line lasts so many turns, or clears the yard.
func survives(run *play.Run, turns int) bool {
	v := run.View()
	if v.Outcome == view.Lost || v.Yard.Cleared || turns == 0 {
		return v.Outcome != view.Lost
	}
	for _, verb := range [...]view.Verb{view.Step, view.Counter, view.Wait} {
		for _, way := range grid.Directions() {
			next := run.Branch()
			if _, err := next.Do(view.Action{Verb: verb, Way: way}, nil); err == nil && survives(next, turns-1) {
				return true
			}
		}
	}
	return false
}

func TestNineInTenOfTheNovicesLossesHaveAWayOut(t *testing.T) {
	const horizon = 6
	found, latest := 0, 0
	for _, lost := range novicesLosses(t, *lossCount) {
		way := wayOutOf(t, lost)
		if way == nil {
			t.Logf("seed %d: none", lost.Setup().Seed)
			continue
		}
		found++
		if !survives(upTo(t, lost, way.Turn+1), horizon) {
			latest++
		}
		t.Logf("seed %d, %s: %s", lost.Setup().Seed, way.When(), way.Why())
	}
	t.Logf("%d of %d have a way out, and for %d every line from the next turn loses within %d", found, *lossCount, latest, horizon)
	if 10*found < 9**lossCount || 2*latest < found {
		t.Fail()
	}
}

// BenchmarkCoach reports the median and the longest search, and the longest of the small slices
// that a frame takes.
func BenchmarkCoach(b *testing.B) {
	runs := novicesLosses(b, *lossCount)
	var searches []time.Duration
	var longestSlice time.Duration
	for b.Loop() {
		for _, lost := range runs {
			search, start := searchOf(lost), time.Now()
			for over := false; !over; {
				sliceStart := time.Now()
				over = search.Work(64)
				longestSlice = max(longestSlice, time.Since(sliceStart))
			}
			searches = append(searches, time.Since(start))
		}
	}
	slices.Sort(searches)
	b.ReportMetric(searches[len(searches)/2].Seconds(), "s/median")
	b.ReportMetric(searches[len(searches)-1].Seconds(), "s/longest")
	b.ReportMetric(longestSlice.Seconds()*1000, "ms/longest-slice")
}
