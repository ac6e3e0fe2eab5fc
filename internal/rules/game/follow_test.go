package game

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

func TestEnemiesLeftAliveFollowDownTheLadder(t *testing.T) {
	for follow, want := range map[bool]int{true: 3, false: 0} {
		rules, err := campaign.Builtin("binday")
		if err != nil {
			t.Fatal(err)
		}
		rules.Rules.Follow = follow
		g := mustStart(t, rules, 1)
		g.w.kill(firstEnemy, harm{from: nobody})
		g.w.floor.bodies[firstEnemy+1].HP = 1
		g.w.descend(view.Event{Type: view.Descended})
		v := g.View()
		if len(v.Enemies) != want || v.Ticking != follow || v.BeatIn != 4 {
			t.Fatalf("follow is %v, and the next floor starts at %d with %+v", follow, v.BeatIn, v.Enemies)
		}
		wounded := 0
		for _, enemy := range v.Enemies {
			if view.Distance(enemy.At, v.Hero.At) < 2 {
				t.Errorf("%+v landed beside the hero", enemy)
			}
			if enemy.HP == 1 {
				wounded++
			}
		}
		if wounded != min(1, want) {
			t.Errorf("%d are wounded", wounded)
		}
	}
}
