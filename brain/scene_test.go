package brain_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

func describe(d brain.Decision) string {
	return fmt.Sprint([]string{"wait", "step", "strike", "fire"}[d.Verb], " ", d.Way)
}

func TestChoices(t *testing.T) {
	warrior, archer, relentless, coward := brain.Warrior{}, brain.Archer{}, brain.Relentless{}, brain.Coward{}
	const four, eight, king = pathfind.Four, pathfind.Eight, pathfind.King
	for _, c := range []struct {
		name  string
		mind  brain.Mind
		moves pathfind.Moves
		text  string
		want  string
	}{
		{"a diagonal step", warrior, eight, "@../.../..E", "step north-west"},
		{"a diagonal blow", warrior, eight, "@./.E", "strike north-west"},
		{"but not in Four", warrior, four, "@./.E", "step north"},
		{"nor round a corner in Eight", warrior, eight, "@#/.E", "step west"},
		{"though a king may", warrior, king, "@#/#E", "strike north-west"},
		{"a lower tile may be the dearer way", warrior, four, "@9E/...", "step south"},
		{"swamp is crossed if that is cheaper", warrior, four, "@2E/...", "step west"},
		{"a warrior slips past a friend", warrior, king, "@oE/...", "step south-west"},
		{"and goes round a row of them", warrior, king, "..o./@.oE/..o./....", "step south"},
		{"but queues at a door", warrior, king, ".#../@oE./.#../.#..", "wait none"},
		{"relentless waits for the cheapest way", relentless, king, "@oE/.5.", "wait none"},
		{"and takes another as cheap", relentless, king, "@oE/...", "step south-west"},
		{"an archer counts its range in tiles", archer, king, "@999E..", "wait none"},
		{"an archer backs off on a diagonal", archer, king, "@.../..../..E#/..#.", "step north-east"},
		{"and on to the cheaper tile", archer, king, "...1/@.E5/...5", "step north-east"},
		{"an archer steps out for a shot", archer, king, "@#../.#E./....", "step south-west"},
		{"a coward runs", coward, king, "@E..", "step east"},
		{"a cornered coward fights", coward, king, "@E", "strike west"},
		{"as does one whose way is taken", coward, king, "@Eo..", "strike west"},
		{"a coward heads past its hunter for a long way out", coward, king, "......................../#####################@.E", "step west"},
		{"a wanderer that is aware attacks", brain.Wanderer{}, king, "@./.E", "strike north-west"},
		{"and so does a patrol", &brain.Patrol{Posts: []image.Point{{}}}, king, "@./.E", "strike north-west"},
	} {
		if got := describe(c.mind.Choose(parseWorld(c.text, c.moves).aware())); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// walk takes a mind's steps until it does something else. It fails on a step
// that is not allowed, or that comes back to a tile more than so many times.
func (w *world) walk(t *testing.T, mind brain.Mind, scene brain.Scene, revisits int) (paid int, last brain.Decision) {
	t.Helper()
	visits := map[image.Point]int{w.at: 1}
	for {
		scene.At = w.at
		d := mind.Choose(scene)
		if d.Verb != brain.Step {
			return paid, d
		}
		to := d.Way.Step(w.at)
		if w.cost(w.at, d.Way) == 0 || !w.free(to) || visits[to] > revisits {
			t.Fatalf("%T with moves %d steps from %v to %v, after %d visits", mind, w.moves, w.at, to, visits[to])
		}
		paid += w.cost(w.at, d.Way)
		w.at = to
		visits[to]++
	}
}

func TestAChaseCostsWhatTheFieldSays(t *testing.T) {
	for seed := range uint64(300) {
		for _, mind := range []brain.Mind{brain.Warrior{}, brain.Relentless{}, brain.Archer{}, brain.Mage{}} {
			w := randomWorld(seed, allMoves[seed%3], 0)
			scene := w.aware()
			scene.Aim = nil
			want, reachable := scene.Steps(w.at)
			paid, last := w.walk(t, mind, scene, 0)
			if last.Verb == brain.Strike {
				paid += w.cost(w.at, last.Way)
			}
			if paid != want || reachable != (last.Way.Step(w.at) == w.target) {
				t.Fatalf("seed %d: %T paid %d of %d, and ended with %s", seed, mind, paid, want, describe(last))
			}
		}
	}
}

func TestNobodyDithersInACrowd(t *testing.T) {
	for seed := range uint64(1500) {
		for _, mind := range []brain.Mind{brain.Warrior{}, brain.Relentless{}, brain.Archer{}, brain.Mage{}, brain.Coward{}} {
			w := randomWorld(seed, allMoves[seed%3], 25)
			w.walk(t, mind, w.aware(), 2) // going round may retrace a step
		}
	}
}

func TestAnArcherFindsAShotAtWhatItCanReach(t *testing.T) {
	for seed := range uint64(300) {
		w := randomWorld(seed, allMoves[seed%3], 0)
		scene := w.aware()
		scene.Loaded, scene.Melee = true, false
		_, reachable := scene.Steps(w.at)
		if _, last := w.walk(t, brain.Archer{}, scene, 0); reachable && last.Verb != brain.Fire {
			t.Fatalf("seed %d: it ended with %s", seed, describe(last))
		}
	}
}

func TestACowardStepsAsDownhillDoes(t *testing.T) {
	for seed := range uint64(150) {
		w := randomWorld(seed, allMoves[seed%3], 15)
		scene, finder := w.aware(), w.finder()
		scene.Melee = false
		_, away := w.fields(w.target)
		for scene.At = range grid.Points(w.costs.Bounds()) {
			want, _ := finder.Downhill(away, scene.At, w.free)
			if got := (brain.Coward{}).Choose(scene); got.Way != want {
				t.Fatalf("seed %d at %v: got %s, want %v", seed, scene.At, describe(got), want)
			}
		}
	}
}

func TestACowardWithNoFleeField(t *testing.T) {
	for _, c := range []struct {
		text      string
		awareness brain.Awareness
		want      string
	}{
		{"@E.", brain.Unaware, "wait none"},
		{"@E.", brain.Aware, "step east"},
		{"@E", brain.Aware, "strike west"},
		{"?E.", brain.Alert, "step east"},
		{"?E", brain.Alert, "wait east"},
	} {
		if got := describe(brain.Coward{}.Decide(situation(c.text, c.awareness, false))); got != c.want {
			t.Errorf("%v on %s: got %s, want %s", c.awareness, c.text, got, c.want)
		}
	}
}

func TestASearchEndsOnTheLastKnownTile(t *testing.T) {
	w := parseWorld("E9./.9./.../###/@##", pathfind.Eight)
	scene := w.scene(brain.Memory{Awareness: brain.Alert, LastKnown: image.Pt(2, 0)})
	scene.Facing = grid.NorthEast
	if paid, last := w.walk(t, brain.Warrior{}, scene, 0); paid != 4 || w.at != image.Pt(2, 0) || describe(last) != "wait east" {
		t.Error(paid, w.at, describe(last))
	}
}

func TestAMindThatIsToldNothingDoesNotAct(t *testing.T) {
	minds := []brain.Mind{
		brain.Relentless{}, brain.Warrior{}, brain.Archer{}, brain.Mage{},
		brain.Coward{}, brain.Wanderer{}, &brain.Patrol{}, &brain.Patrol{Posts: []image.Point{{1, 1}}, Next: -7},
	}
	for _, mind := range minds {
		for _, seen := range []bool{false, true} {
			scene := brain.Scene{Cost: func(image.Point, grid.Direction) int { return 1 }}
			scene.Memory = mind.Perceive(brain.Memory{}, brain.Senses{Target: image.Pt(4, 0), Seen: seen})
			got := []brain.Verb{mind.Choose(scene).Verb, mind.(brain.Brain).Decide(scene.Situation).Verb}
			if slices.Max(got) != brain.Wait {
				t.Errorf("%T: %v", mind, got)
			}
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	scene := parseWorld("@.3...../..3.o.../..3..E../........", pathfind.King).aware()
	scene.Aim = nil
	for _, mind := range []brain.Mind{brain.Warrior{}, brain.Archer{}, brain.Coward{}} {
		b.Run(fmt.Sprintf("%T", mind), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mind.Choose(scene)
			}
		})
	}
}
