package progress_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// tracked is a game and its tracker.
type tracked struct {
	t       *testing.T
	game    *game.Game
	tracker *progress.Tracker
	steps   []runfile.Step
}

func track(t *testing.T, setup game.Setup) *tracked {
	t.Helper()
	g := gametest.Start(t, setup)
	return &tracked{t: t, game: g, tracker: progress.Track(g.View())}
}

func (r *tracked) act(action view.Action) {
	r.t.Helper()
	events, err := r.game.Do(action)
	if err != nil {
		r.t.Fatal(action, err)
	}
	before := r.record()
	if grown := r.tracker.Turn(events, r.game.View()); grown == before.Equal(r.record()) {
		r.t.Fatalf("after %v it says that grown is %t", action, grown)
	}
	r.steps = append(r.steps, runfile.Step{Action: action, Digest: r.game.Digest()})
}

func (r *tracked) play(actions string) *tracked {
	r.t.Helper()
	for name := range strings.SplitSeq(actions, ",") {
		action, _ := view.ParseAction(name)
		r.act(action)
	}
	return r
}

func (r *tracked) record() progress.Record { return r.tracker.Progress()[campaign.Round] }

func (r *tracked) best(deed campaign.Deed, within campaign.Span) int {
	return r.record().Best[progress.Measure{Deed: deed, Within: within}]
}

// fragile gives every enemy 1 HP, so that nothing here depends on tuning.
func fragile(setup game.Setup) game.Setup {
	for i := range setup.Campaign.Enemies {
		if enemy := &setup.Campaign.Enemies[i]; enemy.HP > 0 && len(enemy.Phases) == 0 {
			enemy.HP = 1
		}
	}
	return setup
}

func TestADeathCountsByItsMeans(t *testing.T) {
	for _, c := range []struct {
		name, yard, actions      string
		kills, collision, hazard int
	}{
		{"into a wall", "...@b", "east", 1, 1, 0},
		{"into each other", "..@bb", "east", 2, 2, 0},
		{"down a drain", "..@bO", "east", 1, 0, 1},
		{"by a blast, where the bottle is no enemy", "@!/Ob", "east", 1, 0, 1},
		{"by a can", "@Ob", "wait east,wait,wait,wait", 1, 0, 0},
	} {
		r := track(t, fragile(gametest.RoundOnMap(t, c.yard, "fizz"))).play(c.actions)
		got := [...]int{
			r.best(campaign.Kill, campaign.OneTurn), r.best(campaign.CollisionKill, campaign.OneYard),
			r.best(campaign.HazardKill, campaign.OneRun),
		}
		if got != [...]int{c.kills, c.collision, c.hazard} {
			t.Errorf("%s: kills, by collision and by hazard are %v", c.name, got)
		}
	}
}

func TestARewindDoesNotCountADeedTwice(t *testing.T) {
	r := track(t, fragile(gametest.RoundOnMap(t, "b.......@b"))).play("east,rewind")
	if got := r.best(campaign.CollisionKill, campaign.OneYard); got != 1 {
		t.Errorf("the rewind leaves a best of %d", got)
	}
	if got := r.play("east").best(campaign.CollisionKill, campaign.OneYard); got != 1 {
		t.Errorf("the same kill again makes it %d", got)
	}
}

func TestSpansEndWithTheYardAndAWinOpensOneMissedCollection(t *testing.T) {
	yard := gametest.Yard{Map: "...@b"}
	setup := fragile(gametest.RoundOfYards(t, 0, yard, yard))
	rules := setup.Campaign
	setup.Campaign, _ = rules.WithStart(campaign.Start{Bin: rules.Bins[1].Name, Missed: 2})
	r := track(t, setup).play("east")
	if open := r.record().MissedOpen(rules); open != 0 {
		t.Errorf("%d are open before a win", open)
	}
	r.play("yard 1,east")
	got := [...]int{
		r.best(campaign.Kill, campaign.OneYard), r.best(campaign.Kill, campaign.OneRun),
		r.best(campaign.CleanYard, campaign.OneRun), r.record().MissedOpen(rules),
	}
	if got != [...]int{1, 2, 2, 3} {
		t.Errorf("kills in a yard and a run, clean yards and missed collections are %v", got)
	}
	missed, won := r.record().MostMissedWon(rules, rules.Bins[1])
	if _, firstWon := r.record().MostMissedWon(rules, rules.Bins[0]); missed != 2 || !won || firstWon {
		t.Errorf("the wins are %v", r.record().Won)
	}
}

func TestAYardThatHurtIsNotClean(t *testing.T) {
	r := track(t, fragile(gametest.RoundOnMap(t, "...@b"))).play("wait west,east")
	if r.game.View().Outcome != view.Won || r.best(campaign.CleanYard, campaign.OneRun) != 0 {
		t.Errorf("the best are %v", r.record().Best)
	}
}

func TestACanThatIsStolenTwiceCountsOnce(t *testing.T) {
	r := track(t, gametest.RoundOnMap(t, "@O.a", "burst"))
	for range 12 {
		if r.game.View().Attacker != view.NoID {
			r.play("counter west")
		} else {
			r.play("wait")
		}
	}
	if r.best(campaign.Counter, campaign.OneRun) < 2 || r.best(campaign.Steal, campaign.OneRun) != 1 {
		t.Errorf("the best are %v", r.record().Best)
	}
	if !r.record().Has(progress.Can, "arrow") {
		t.Errorf("the cans met are %v", r.record().Met[progress.Can])
	}
}

func TestWhatIsOnTheBoardAndInTheBinIsMet(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@%.H.a/......", "fizz")
	setup.Campaign.Hero.Tabs, setup.Campaign.Hero.Linings = []string{"straw"}, []string{"wellies"}
	want := [progress.Kinds][]string{
		progress.Enemy: {"archer", "bale"}, progress.Can: {"fizz"}, progress.Tab: {"straw"},
		progress.Lining: {"wellies"}, progress.Terrain: {"grease"},
	}
	if got := track(t, setup).record(); !got.Equal(progress.Record{Met: want}) {
		t.Errorf("it has met %v", got.Met)
	}
}

func TestACanThatIsMadeLargeIsMetAsThat(t *testing.T) {
	yard := gametest.Yard{Map: "@O.a"}
	setup := fragile(gametest.RoundOfYards(t, 0, yard, yard))
	setup.Campaign.Hero.Cans = []string{"burst", "arrow"}
	r := track(t, setup).play("wait,wait,wait,counter east")
	if r.record().Has(progress.LargeCan, "arrow") {
		t.Error("it is met before it is taken")
	}
	slot := r.game.View().Enlarges(r.game.View().Yard.Choice.Stolen[0])
	r.act(view.Action{Verb: view.Keep, Pick: 1, Slot: slot})
	if got := r.record().Met[progress.LargeCan]; !slices.Equal(got, []string{"arrow"}) {
		t.Errorf("the large cans are %v", got)
	}
}

// The rules count kills too, and take them back in a rewind.
func TestRandomRunsCountKillsAsTheRulesDoAndReplayToTheSame(t *testing.T) {
	undone := 0
	for seed := range uint64(6) {
		setup := fragile(gametest.Round(t, seed))
		setup.Campaign.Floors = setup.Campaign.Floors[:2]
		setup.Campaign.Yards.Rewinds = 9
		setup.Campaign.Hero.HP, setup.Campaign.Hero.MaxHP = 99, 99
		r, luck, most := track(t, setup), rand.New(rand.NewPCG(seed, 0)), 0
		for v := r.game.View(); v.Outcome == view.Playing && v.Turn < 150; v = r.game.View() {
			before := r.game.Kills()
			r.act(v.Legal[luck.IntN(len(v.Legal))])
			undone += max(0, before-r.game.Kills())
			most = max(most, r.game.Kills())
			if got := r.best(campaign.Kill, campaign.OneRun); got != most {
				t.Fatalf("seed %d, turn %d: it has %d kills, and the rules have had %d", seed, v.Turn, got, most)
			}
		}
		trackers := slices.Collect(progress.Follow(setup, r.steps))
		if len(trackers) != len(r.steps)+1 || !trackers[0].Progress().Equal(r.tracker.Progress()) {
			t.Errorf("seed %d: a replay comes to something else", seed)
		}
	}
	if undone == 0 {
		t.Error("no rewind undid a kill")
	}
}

func TestAReplayStopsWhereItDiffers(t *testing.T) {
	setup := fragile(gametest.RoundOnMap(t, "...@b"))
	steps := track(t, setup).play("east").steps
	steps[0].Digest++
	for tracker := range progress.Follow(setup, steps) {
		if won := tracker.Progress()[campaign.Round].Won; len(won) > 0 {
			t.Errorf("it has won %v", won)
		}
	}
}

func TestRecordsJoinInAnyOrderAndOpenBinsByTheirFeats(t *testing.T) {
	feat := campaign.Feat{Deed: campaign.Steal, Count: 3, Within: campaign.OneRun}
	measure := progress.Measure{Deed: feat.Deed, Within: feat.Within}
	a := progress.Record{Best: map[progress.Measure]int{measure: 2}, Won: map[string]int{"": 0}}
	b := progress.Record{Best: map[progress.Measure]int{measure: 5}, Won: map[string]int{"pedal": 4}}
	a.Met[progress.Tab], b.Met[progress.Tab] = []string{"kick", "twin"}, []string{"flat", "kick"}
	both := a.With(b)
	if !both.Equal(b.With(a).With(a)) || !slices.Equal(both.Met[progress.Tab], []string{"flat", "kick", "twin"}) ||
		!maps.Equal(both.Won, map[string]int{"": 0, "pedal": 4}) {
		t.Errorf("together they are %v", both)
	}
	bin := campaign.Bin{Feat: feat}
	if a.IsOpen(bin) || a.Towards(feat) != 2 || !both.IsOpen(bin) || both.Towards(feat) != 3 || !a.IsOpen(campaign.Bin{}) {
		t.Error("a feat is misjudged")
	}
}
