package bot

import (
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var (
	rounds     = flag.Uint64("rounds", 6, "how many seeds of the Round to measure")
	firstRound = flag.Uint64("first", 0, "the first of those seeds")
)

// sampled is how many turns go by for each that is searched again. It is odd, so that the
// samples fall on every count.
const sampled = 13

// share is some turns out of some others.
type share struct{ part, whole int }

func (s share) percent() float64 { return 100 * float64(s.part) / float64(s.whole) }

// survey has shares by name, from many goroutines.
type survey struct {
	sync.Mutex
	shares map[string]share
}

func (s *survey) note(name string, counts bool) {
	s.Lock()
	defer s.Unlock()
	sum := s.shares[name]
	sum.whole++
	if counts {
		sum.part++
	}
	s.shares[name] = sum
}

const (
	wrongForecasts = "forecasts that differ from the turn"
	idleTurns      = "turns before a Beat on which a wait is as good"
)

func (s *survey) play(t *testing.T, seed uint64) {
	t.Helper()
	setup := gametest.Round(t, seed)
	g := gametest.Start(t, setup)
	player, _ := New(Expert, setup.Campaign, seed)
	judge := newFighter(Expert).beam
	for v := g.View(); v.Outcome == view.Playing; {
		action := player.Act(v)
		if !v.Choosing() && v.Turn%sampled == 0 {
			s.searchAgain(v, &judge)
		}
		preview, _ := game.NewForecaster(v).Preview(action)
		events, err := g.Do(action)
		if err != nil {
			t.Fatal(err)
		}
		if preview.Leaves || preview.Events != nil {
			s.note(wrongForecasts, !reflect.DeepEqual(events, preview.Events))
		}
		v = g.View()
		if preview.HP != v.Hero.HP {
			t.Errorf("seed %d, turn %d: %v was to leave %d HP, and left %d", seed, v.Turn, action, preview.HP, v.Hero.HP)
		}
	}
}

// searchAgain asks what the expert's search would do if it had to wait, and if each kind of
// terrain were plain floor.
func (s *survey) searchAgain(v *view.View, judge *beam) {
	judge.allows = nil
	best := judge.best(game.Imagine(v), fighting(2))
	for name, plain := range withoutEachTerrain(v) {
		changed := judge.best(game.Imagine(plain), fighting(2)).first != best.first
		s.note("turns changed by "+name, changed)
		s.note("in "+v.Yard.Title, changed)
	}
	if v.BeatIn > 1 {
		s.note(idleTurns, waitIsAsGood(v, judge))
	}
}

// waitIsAsGood gives each first action a search of its own. It compares only what a score is
// made of: the HP that they deal and take, and then how soon they clear the yard.
func waitIsAsGood(v *view.View, judge *beam) bool {
	outcome := func(first view.Action) int {
		judge.allows = func(_ game.Guess, a view.Action, isFirst bool) bool { return !isFirst || a == first }
		end := judge.best(game.Imagine(v), fighting(2)).Guess
		hero, enemies := material(end)
		return hero + enemies - end.Turn()
	}
	waiting := outcome(view.Action{Verb: view.Wait})
	return !slices.ContainsFunc(v.Legal, func(a view.Action) bool { return a.Verb == view.Step && outcome(a) > waiting })
}

// withoutEachTerrain returns a view for each kind of tile, prop and trap that a yard still has,
// with that kind gone. Those that only come of others are left out.
func withoutEachTerrain(v *view.View) map[string]*view.View {
	views := map[string]*view.View{}
	without := func(name string) *view.View {
		if views[name] == nil {
			plain := *v
			plain.Terrain = v.Terrain.Clone()
			views[name] = &plain
		}
		return views[name]
	}
	for _, p := range v.Terrain.Find(func(t *content.Tile) bool { return t.Own && t.Name != "filled drain" }) {
		name := v.Terrain.At(p).Name
		if name == "burning grease" {
			name = "grease"
		}
		without(name).Terrain.Set(p, content.TileID(dungeon.Floor))
	}
	for _, b := range slices.Concat(v.Props, v.Traps) {
		if b.Creature.Brain == nil {
			plain, same := without(b.Kind), func(other view.Body) bool { return other.Kind == b.Kind }
			plain.Props = slices.DeleteFunc(slices.Clone(v.Props), same)
			plain.Traps = slices.DeleteFunc(slices.Clone(v.Traps), same)
			plain.Marks = slices.DeleteFunc(slices.Clone(v.Marks), func(m view.Mark) bool { return m.Source.Kind == b.Kind })
		}
	}
	return views
}

// With few seeds this is a coarse guard. docs/balance.md has the figures, from far more.
func TestEveryTurnOfTheRoundIsADecision(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs whole runs")
	}
	s := survey{shares: map[string]share{}}
	t.Run("seeds", func(t *testing.T) {
		for seed := *firstRound; seed < *firstRound+*rounds; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				s.play(t, seed)
			})
		}
	})
	for _, name := range slices.Sorted(maps.Keys(s.shares)) {
		t.Logf("%s: %.1f%% of %d", name, s.shares[name].percent(), s.shares[name].whole)
	}
	if wrong := s.shares[wrongForecasts]; wrong.part > 0 || wrong.whole == 0 {
		t.Errorf("%d of %d forecasts were wrong", wrong.part, wrong.whole)
	}
	if idle := s.shares[idleTurns].percent(); idle > 40 {
		t.Errorf("a wait is as good as any move on %.0f%% of turns", idle)
	}
}
