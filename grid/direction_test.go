package grid_test

import (
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
)

func TestEachDirectionStepsWhereItsNameSays(t *testing.T) {
	from := image.Pt(5, -3)
	offsets := map[string]image.Point{"north": {0, -1}, "east": {1, 0}, "south": {0, 1}, "west": {-1, 0}}
	reached := map[image.Point]bool{}
	for _, way := range grid.Compass() {
		want := from
		parts := strings.Split(way.String(), "-")
		for _, part := range parts {
			want = want.Add(offsets[part])
		}
		to := way.Step(from)
		reached[to] = true
		if to != want || way.Diagonal() != (len(parts) == 2) {
			t.Errorf("%v steps to %v, diagonal %t; want %v", way, to, way.Diagonal(), want)
		}
		if far := way.Step(to); grid.Towards(from, far) != way || way.Opposite().Step(to) != from {
			t.Errorf("%v: towards gives %v, and the opposite is %v", way, grid.Towards(from, far), way.Opposite())
		}
	}
	if len(reached) != 8 || reached[from] {
		t.Errorf("the compass reaches %v", reached)
	}
}

func TestWhatIsNoDirectionGoesNowhere(t *testing.T) {
	from := image.Pt(5, -3)
	for _, way := range []grid.Direction{grid.Towards(from, from), 9, 255} {
		if way.Step(from) != from || way.Opposite() != 0 || way.Diagonal() || way.String() != "none" {
			t.Errorf("direction %d is taken for %v", way, way)
		}
	}
}
