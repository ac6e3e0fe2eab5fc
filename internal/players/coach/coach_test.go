package coach_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/players/coach"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func begin(tb testing.TB, setup game.Setup) *play.Run {
	tb.Helper()
	run, err := play.Begin(setup)
	must(tb, err)
	return run
}

func do(tb testing.TB, run *play.Run, names ...string) {
	tb.Helper()
	for _, name := range names {
		action, known := view.ParseAction(name)
		if _, err := run.Do(action, nil); !known || err != nil {
			tb.Fatalf("%q on turn %d: %v", name, run.Turn(), err)
		}
	}
}

// played returns a run of one yard with 1 HP, after some actions that commas separate.
func played(t *testing.T, yard, actions string) *play.Run {
	t.Helper()
	setup := gametest.RoundOnMap(t, yard, "arrow")
	setup.Campaign.Hero.HP = 1
	run := begin(t, setup)
	do(t, run, strings.Split(actions, ",")...)
	return run
}

func searchOf(run *play.Run) *coach.Search { return coach.New(run.Setup(), run.Played()) }

// wayOutOf fails unless any way out clears the yard of the loss, in a game of its own.
func wayOutOf(tb testing.TB, lost *play.Run) *coach.WayOut {
	tb.Helper()
	way, err := searchOf(lost).Finish()
	must(tb, err)
	if way == nil {
		return nil
	}
	run := upTo(tb, lost, way.Turn)
	do(tb, run, way.Actions()...)
	if v := run.View(); !v.Yard.Cleared || v.Hero.HP <= 0 || v.Floor != lost.View().Floor || slices.Contains(way.Actions(), "rewind") {
		tb.Fatalf("%v after turn %d is no way out", way.Actions(), way.Turn)
	}
	return way
}

func upTo(tb testing.TB, whole *play.Run, turn int) *play.Run {
	tb.Helper()
	run := begin(tb, whole.Setup())
	for _, step := range whole.Played()[:turn] {
		must(tb, run.Retrace(step))
	}
	return run
}

// crossroads has three enemies meet to the north of the hero.
const crossroads = "b...b/##@##/##b##"

func TestItSaysWhatMadeTheDifference(t *testing.T) {
	for name, c := range map[string]struct {
		yard, actions string
		turn          int
		why           string
	}{
		"glass": {".....b/....../v@....", "west", 0,
			"You stepped west, and the glass finished you off; step north instead, and you keep clear of the glass."},
		"drain": {"@GO..b", "wait", 0,
			"You waited, and the garbage bag finished you off; shove the garbage bag east instead, and you send it into the drain first."},
		"aim": {"@..O.a", "wait,wait,wait,wait west", 3,
			"You stood and fired Arrow west, and the archer's shot finished you off; " +
				"stand and fire Arrow east instead, and you clear the yard first."},
		"cornered": {crossroads, "north,wait", 0,
			"You stepped north, and a turn later had no safe move, losing 1 HP to the takeout bag; " +
				"shove the takeout bag south instead, and you can keep out of its reach."},
	} {
		t.Run(name, func(t *testing.T) {
			way := wayOutOf(t, played(t, c.yard, c.actions))
			if way == nil {
				t.Fatal("it found none")
			}
			if way.Turn != c.turn || way.Why() != c.why {
				t.Errorf("after turn %d: %s %v", way.Turn, way.Why(), way.Actions())
			}
		})
	}
}

func TestItMayFindNone(t *testing.T) {
	if way := wayOutOf(t, played(t, "G@G", "wait")); way != nil {
		t.Errorf("it found %v", way.Actions())
	}
}

func TestItSaysWhyARunHasNothingToShow(t *testing.T) {
	for want, run := range map[error]*play.Run{
		coach.ErrWon:        played(t, "@bO", "east"),
		coach.ErrUnfinished: played(t, "@..b", "wait"),
		coach.ErrNoYards:    begin(t, gametest.BinDay(t, 1)),
	} {
		if way, err := searchOf(run).Finish(); way != nil || !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestItRefusesStepsThatDifferFromTheRecord(t *testing.T) {
	run := played(t, "@.b/...", "wait,wait")
	steps := slices.Clone(run.Played())
	steps[0].Action = view.StepTo(grid.South)
	if _, err := coach.New(run.Setup(), steps).Finish(); err == nil || !strings.Contains(err.Error(), "turn 1 differs") {
		t.Errorf("got %v", err)
	}
}

func TestARewindCountsAsATurnAndWhatItUndidIsNotShown(t *testing.T) {
	plain := wayOutOf(t, played(t, crossroads, "north,wait"))
	rewound := wayOutOf(t, played(t, crossroads, "south,south,rewind,north,wait"))
	if rewound.Turn != plain.Turn+3 || !slices.Equal(rewound.PlayedActions(), plain.PlayedActions()) {
		t.Errorf("after turn %d, beside %v", rewound.Turn, rewound.PlayedActions())
	}
}

// Whether a rewind is taken in a lost position must not change the way out.
func TestItLooksBackPastARewind(t *testing.T) {
	tried := 0
	for _, lost := range novicesLosses(t, 9) {
		way := wayOutOf(t, lost)
		last := slices.IndexFunc(way.Played, func(m coach.Move) bool { return m.Before.BeatIn == 1 }) + 1
		if last == 0 || last+1 >= len(way.Played) {
			continue
		}
		tried++
		run := upTo(t, lost, way.Turn+last+1)
		do(t, run, "rewind")
		do(t, run, way.PlayedActions()[last:]...)
		again := wayOutOf(t, run)
		if again.Turn != way.Turn || !slices.Equal(again.PlayedActions(), way.PlayedActions()) || again.Why() != way.Why() {
			t.Errorf("seed %d: after turn %d and beside %v, want %d and %v",
				lost.Setup().Seed, again.Turn, again.PlayedActions(), way.Turn, way.PlayedActions())
		}
	}
	if tried == 0 {
		t.Error("no loss was long enough")
	}
}

func TestChutesAndChoicesCountAsTurns(t *testing.T) {
	setup := gametest.Round(t, 1)
	data, err := runtest.Player{Careless: true, Rides: true, Turns: 170}.Record(setup)
	must(t, err)
	file, err := runfile.Read(bytes.NewReader(data))
	must(t, err)
	rebuilt, err := play.Rebuild(file, nil)
	must(t, err)
	if !slices.ContainsFunc(file.Steps, func(s runfile.Step) bool { return s.Ride != nil }) {
		t.Fatal("no chute was ridden")
	}
	idler, err := bot.New(bot.Novice, setup.Campaign, 0)
	must(t, err)
	for run := rebuilt.Run; !run.Over(); {
		if v := run.View(); v.Choosing() {
			do(t, run, idler.Act(v).String())
		} else {
			do(t, run, "wait")
		}
	}
	if wayOutOf(t, rebuilt.Run) == nil {
		t.Error("it found none")
	}
}

func TestTheAnswerIsTheSameInAnySlices(t *testing.T) {
	for _, lost := range novicesLosses(t, 3) {
		whole, search, percent, calls := wayOutOf(t, lost), searchOf(lost), 0, 0
		for ; !search.Work(7); calls++ {
			now := search.Progress().Percent
			if now < percent || now > 100 {
				t.Fatalf("it goes from %d%% to %d%%", percent, now)
			}
			percent = now
		}
		sliced, err := search.Result()
		must(t, err)
		if sliced.Turn != whole.Turn || !slices.Equal(sliced.Actions(), whole.Actions()) || calls < lost.Turn() {
			t.Errorf("in %d slices it finds %v, want %v", calls, sliced.Actions(), whole.Actions())
		}
	}
}

func TestSettlingKeepsWhatIsFoundAndNothingElse(t *testing.T) {
	lost := novicesLosses(t, 1)[0]
	search := searchOf(lost)
	for !search.Work(1) {
		search.Settle()
	}
	if way, err := search.Result(); way == nil || err != nil {
		t.Errorf("it has no way out: %v", err)
	}
}
