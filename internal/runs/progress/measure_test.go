package progress_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var (
	featRuns = flag.Int("runs", 0, "how many runs to measure the Round's feats on")
	featBot  = flag.String("bot", bot.Casual, "who plays them")
)

func TestTheRoundsFeatsAreWithinReach(t *testing.T) {
	if *featRuns == 0 {
		t.Skip("it is a measurement: give -runs")
	}
	rules := gametest.Round(t, 0).Campaign
	bests, done := map[progress.Measure][]int{}, map[string]int{}
	for seed := range uint64(*featRuns) {
		g := gametest.Start(t, gametest.Round(t, seed))
		player, err := bot.New(*featBot, rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		v := g.View()
		tracker := progress.Track(v)
		for v.Outcome == view.Playing && v.Turn < 3000 {
			events, err := g.Do(player.Act(v))
			if err != nil {
				t.Fatal(err)
			}
			v = g.View()
			tracker.Turn(events, v)
		}
		record := tracker.Progress().Of(rules)
		for measure, best := range record.Best {
			bests[measure] = append(bests[measure], best)
		}
		for _, bin := range rules.Bins {
			if record.IsOpen(bin) {
				done[bin.Name]++
			}
		}
	}
	for measure, all := range bests {
		slices.Sort(all)
		t.Logf("%v, in the runs that had any: %v", measure, all)
	}
	for _, bin := range rules.Bins {
		if bin.Feat == (campaign.Feat{}) {
			continue
		}
		t.Logf("%s: %v Done in %d of %d runs.", bin.Name, bin.Feat, done[bin.Name], *featRuns)
		if done[bin.Name] == 0 {
			t.Errorf("no run opens %s", bin.Name)
		}
	}
}
