package game

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/mapfile"
)

// hidesNothing reports whether a view tells all that could bear on the next turn.
func hidesNothing(w *world, v *view.View) bool {
	for p := range grid.Points(w.floor.bounds()) {
		if !v.Visible.At(p) {
			return false
		}
	}
	mayDrop := func(b body) bool { return b.form != corpse && len(b.kind.Drops) > 0 }
	untried := func(can view.Can) bool { return can.Spell == nil }
	unknown := func(it view.Item) bool { return len(it.Item.Statuses) > 0 && v.Known(it.Item) == nil }
	return !slices.ContainsFunc(w.floor.bodies, mayDrop) &&
		!slices.ContainsFunc(v.Cans, untried) && !slices.ContainsFunc(v.Items, unknown)
}

// forecastComesTrue compares the events, and all that is left standing.
func forecastComesTrue(s *step) string {
	if !s.hidNothing {
		return ""
	}
	forecaster := NewForecaster(s.before)
	preview, _ := forecaster.Preview(s.action) // it was legal
	if s.action.Verb >= view.Rewind && preview.HP == s.after.Hero.HP {
		return "" // nobody acts, so that is all there is to foresee
	}
	if preview.HP != s.after.Hero.HP || preview.Outcome != s.after.Outcome {
		return fmt.Sprintf("it promised %d HP and outcome %d, in %+v\nand there were %+v", preview.HP, preview.Outcome, preview.Events, s.events)
	}
	happened := slices.DeleteFunc(slices.Clone(s.events), func(e view.Event) bool {
		return e.Type == view.Dropped || e.Type == view.Took || e.Type == view.Identified
	})
	for i := range max(len(happened), len(preview.Events)) {
		if i == min(len(happened), len(preview.Events)) || !reflect.DeepEqual(happened[i], preview.Events[i]) {
			return fmt.Sprintf("from event %d on, it foresaw\n%+v\nand there were\n%+v", i, preview.Events[i:], happened[i:])
		}
	}
	var pool Pool
	searched := pool.After(Imagine(s.before), s.action)
	want := standing(s.g.w)
	for _, guess := range []*world{forecaster.play(s.action), searched.w} {
		if got := standing(guess); got != want {
			return fmt.Sprintf("it foresaw\n%s\nand there was\n%s", got, want)
		}
	}
	return ""
}

// standing describes the state, less the corpses and what only a witness keeps.
func standing(w *world) string {
	var text strings.Builder
	fmt.Fprintln(&text, w.floor.yard.beats, len(w.floor.yard.due), w.floor.yard.stolen)
	fmt.Fprintln(&text, w.playing(), w.clock.count, w.clock.ticking, w.clock.shake(w.rules), len(w.floor.missiles))
	if !w.floor.yard.cleared {
		fmt.Fprintln(&text, w.bin.cans(), w.bin.tabs, w.bin.lost, w.bin.dud, w.clock.length)
	}
	for _, b := range w.floor.bodies {
		if b.form < corpse {
			fmt.Fprintf(&text, "%s %+v %v\n", b.kind.Name, b.State, b.marks.tiles)
		}
	}
	for _, c := range w.floor.clouds {
		for _, p := range c.tiles {
			fmt.Fprint(&text, c.spell, c.turns, p)
		}
	}
	for p := range grid.Points(w.floor.bounds()) {
		fmt.Fprint(&text, w.floor.layout.At(p).ID)
	}
	return text.String()
}

func TestTheForecastIsTheTurnWhenNothingIsHidden(t *testing.T) {
	turns, compared, met := 0, 0, map[view.EventType]bool{}
	count := func(s *step) string {
		turns++
		if s.hidNothing {
			compared++
			for _, event := range s.events {
				met[event.Type] = true
			}
		}
		return ""
	}
	rapid.Check(t, func(t *rapid.T) {
		for try := range uint64(4) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "file"), try))
			text, rows := campaigntest.InTheOpen(random), campaigntest.OpenMap(random)
			t.Log(text, rows)
			rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil)
			if err != nil {
				continue
			}
			level, err := mapfile.ReadText(strings.NewReader(rows), mapfile.TextOptions{Legend: rules.Legend()})
			if err != nil {
				t.Fatal(err)
			}
			g, err := New(Setup{Campaign: rules, Map: level})
			if err != nil {
				t.Fatal(err)
			}
			playOn(t, g, random, 60, count, forecastComesTrue, bodiesKeepApart, viewLeaksNothing, turnKeepsItsBounds)
		}
	})
	t.Logf("%d of %d turns hid nothing", compared, turns)
	if 4*compared < turns {
		t.Error("that is too few for this test to mean much")
	}
	for _, what := range []view.EventType{view.Summoned, view.Split, view.Laid, view.Blocked, view.Countered, view.Thrown} {
		if !met[what] {
			t.Errorf("none of them had an event of type %d", what)
		}
	}
}
