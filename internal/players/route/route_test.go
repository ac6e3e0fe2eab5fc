package route_test

import (
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestEveryTileOfALargeBodyIsAHazard(t *testing.T) {
	v := gametest.Start(t, gametest.Runaway(t)).View()
	boss, _ := v.Boss()
	if boss.Box().Dx() < 2 {
		t.Fatal("the boss is not large")
	}
	for p := range grid.Points(boss.Box()) {
		if hazard := route.New(v).HazardAt(p); hazard != route.Enemy {
			t.Errorf("%v has hazard %d", p, hazard)
		}
	}
}
