package brain_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

// wander returns the tiles that a wanderer steps on in so many goes.
func (w *world) wander(t *testing.T, goes uint64) (trail []image.Point) {
	scene := brain.Scene{Situation: brain.Situation{Free: w.free}, Cost: w.cost}
	for scene.Seed = range goes {
		scene.At = w.at
		d := brain.Wanderer{}.Choose(scene)
		if d.Verb != brain.Step || w.cost(w.at, d.Way) == 0 || !w.free(d.Way.Step(w.at)) {
			t.Fatalf("with moves %d at %v: %s", w.moves, w.at, describe(d))
		}
		w.at, scene.Facing = d.Way.Step(w.at), d.Way
		trail = append(trail, w.at)
	}
	return trail
}

func TestAWandererTurnsBackOnlyAtADeadEnd(t *testing.T) {
	got := parseWorld("E..o.@", pathfind.King).wander(t, 5)
	if want := []image.Point{{1, 0}, {2, 0}, {1, 0}, {0, 0}, {1, 0}}; !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestAWandererGetsEverywhereAndReplays(t *testing.T) {
	const rooms = "E...#####..../............./....##.##..../######.######/@##.......###/###.......###"
	for _, moves := range allMoves {
		w := parseWorld(rooms, moves)
		trail := w.wander(t, 3000)
		for p := range grid.Points(w.costs.Bounds()) {
			if w.free(p) && !slices.Contains(trail, p) {
				t.Errorf("with moves %d it never came to %v", moves, p)
			}
		}
		if !slices.Equal(trail, parseWorld(rooms, moves).wander(t, 3000)) {
			t.Errorf("with moves %d it went another way", moves)
		}
	}
}

func TestAWandererKeepsMostlyToCheapTerrain(t *testing.T) {
	w := parseWorld("E.99../..99../..99../....../99..99/99..9@", pathfind.King)
	wading := 0
	for _, p := range w.wander(t, 2000) {
		if w.costs.At(p) == 9 {
			wading++
		}
	}
	// Over a third of the tiles are swamp.
	if wading == 0 || wading > 2000/6 {
		t.Errorf("it waded on %d goes", wading)
	}
}

func TestAWandererReplaysInEveryRelease(t *testing.T) {
	got := parseWorld("...../...../..E../...../....@", pathfind.King).wander(t, 8)
	if want := []image.Point{{1, 2}, {1, 3}, {1, 4}, {2, 4}, {3, 4}, {4, 3}, {4, 2}, {3, 2}}; !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestPatrols(t *testing.T) {
	// Each letter of senses is a go: s if the target is seen. The result has the
	// body's x after each.
	for _, c := range []struct {
		name, text   string
		posts        []int
		senses, want string
	}{
		{"it pauses at each post", "E...@", []int{2, 0}, "........", "12210012"},
		{"a post may come twice", "E...@", []int{1, 2, 1, 0}, "..........", "1122110011"},
		{"a sentry stays", "E...@", []int{1}, "....", "1111"},
		{"with no posts it stays", "E...@", nil, "..", "00"},
		{"it passes over a post that is cut off", "E.#.@", []int{3, 1}, "...", "011"},
		{"it turns back from a friend", "E.o.@", []int{3, 0}, "....", "1100"},
		{"it comes back after a chase", "E....@", []int{1, 0}, "..sss.....", "1123443210"},
	} {
		w := parseWorld(c.text, pathfind.King)
		patrol := brain.Patrol{Lookout: brain.Lookout{Patience: 2}}
		for _, x := range c.posts {
			patrol.Posts = append(patrol.Posts, image.Pt(x, 0))
		}
		var memory brain.Memory
		var got strings.Builder
		for _, sensed := range c.senses {
			memory = patrol.Perceive(memory, brain.Senses{Target: w.target, Seen: sensed == 's', Elapsed: 1})
			if d := patrol.Choose(w.scene(memory)); d.Verb == brain.Step {
				w.at = d.Way.Step(w.at)
			}
			got.WriteByte('0' + byte(w.at.X))
		}
		if got.String() != c.want {
			t.Errorf("%s: got %s, want %s", c.name, &got, c.want)
		}
	}
}

func TestAPatrolSkipsNoPostBetweenPerceptions(t *testing.T) {
	patrol := brain.Patrol{Posts: []image.Point{{0, 0}, {1, 0}, {2, 0}}}
	scene := parseWorld("E..@", pathfind.Four).scene(patrol.Perceive(brain.Memory{}, brain.Senses{}))
	patrol.Choose(scene)
	patrol.Choose(scene)
	if patrol.Next != 1 {
		t.Error(patrol.Next)
	}
}
