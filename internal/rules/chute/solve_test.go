package chute

import (
	"flag"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/platformer"
)

var seeds = flag.Uint64("seeds", 30, "how many seeds' chutes to solve")

// solveAndPlay solves a stage, and returns the run that its recording plays.
func solveAndPlay(t *testing.T, name string, s *Stage) Run {
	t.Helper()
	solution, run := s.Solve(), s.Begin()
	for _, buttons := range solution.Buttons {
		for range HoldFrames {
			s.Step(&run, buttons)
		}
	}
	if solution.Verdict != Solved || !run.Finished || run.Falls > 0 {
		t.Errorf("%s: verdict %d, nearest at %s, replayed to %+v", name, solution.Verdict, s.Place(solution.Nearest), run)
	}
	return run
}

func TestTheSolverFinishesWorldOne(t *testing.T) {
	for _, level := range WorldOne() {
		t.Logf("%s takes it %.1f s", level.ID, float64(solveAndPlay(t, level.ID, level.Stage).Time)/platformer.Rate)
	}
}

func TestEveryPieceFitsAndCanBeCrossed(t *testing.T) {
	for i, p := range pieces() {
		width := len(p.rows[0])
		if i > 0 && p.from.X != 0 || i != 1 && p.to.X != width-1 || slices.ContainsFunc(p.rows, func(row string) bool { return len(row) != width }) {
			t.Fatalf("this is ragged, or has its ends out of place:\n%s", strings.Join(p.rows, "\n"))
		}
		if i > 1 {
			solveAndPlay(t, "\n"+strings.Join(p.rows, "\n"), mustParse(join([]piece{pieces()[0], p, pieces()[1]})))
		}
	}
}

func TestTheSolverWinsTheCanInEveryGeneratedChute(t *testing.T) {
	shortest, longest := 1<<30, 0
	count := *seeds
	if testing.Short() {
		count = min(count, 8)
	}
	for seed := range count {
		for grade := 1; grade <= MaxGrade; grade++ {
			stage := Generate(seed, grade)
			run := solveAndPlay(t, "a generated stage", stage)
			shortest, longest = min(shortest, run.Time), max(longest, run.Time)
			if t.Failed() || !run.HasCan {
				t.Fatalf("seed %d, grade %d:\n%s", seed, grade, stage.Text())
			}
		}
	}
	t.Logf("they take it %.1f to %.1f s", float64(shortest)/platformer.Rate, float64(longest)/platformer.Rate)
	if shortest < 20*platformer.Rate || longest > 40*platformer.Rate {
		t.Error("that is not 20 to 40 s")
	}
}

func TestASeedGivesOneStageAndAnotherSeedAnother(t *testing.T) {
	if !reflect.DeepEqual(Generate(1, 2), Generate(1, 2)) || reflect.DeepEqual(Generate(1, 2), Generate(2, 2)) {
		t.Error("the stage does not follow the seed")
	}
}

func TestImpossibleIsToldFromGivingUp(t *testing.T) {
	for text, want := range map[string]Verdict{
		"@.....>/#.....#":             Solved,
		"@.........>/#.........#":     Impossible,
		"....>//////@/#":              Impossible,
		"#####/#@#>#/#####":           Impossible,
		"#####/#@^>#/#####":           Impossible,
		"@.#.>/#####":                 Solved, // by the open sky
		"@.........>/#....b....#":     Solved,
		"#ccccccccccccccccc#/#@>/###": Solved,
	} {
		if got := stageOf(t, text).Solve(); got.Verdict != want {
			t.Errorf("%s: verdict %d, want %d", text, got.Verdict, want)
		}
	}
	if got := stageOf(t, "@..............>/###..#.........#").solveWithin(500); got.Verdict != GaveUp || got.Nearest.Y != 0 || got.Nearest.X < 5 {
		t.Errorf("with too few positions: %+v", got)
	}
}

// BenchmarkGivingUp spends the whole budget on a stage of the largest size, with
// as many things as it may have.
func BenchmarkGivingUp(b *testing.B) {
	things := strings.Repeat("cuew%b", maxOfAKind)
	stage := mustParse(things + strings.Repeat("\n", 98) + "@" + strings.Repeat(".", 998) + ">\n" + strings.Repeat("#", 980))
	b.ReportAllocs()
	for b.Loop() {
		if got := stage.Solve(); got.Verdict != GaveUp || got.Nearest == (image.Point{}) {
			b.Fatal(got)
		}
	}
}
