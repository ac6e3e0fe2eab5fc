package bot

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// progress counts the turns since a bot saw anything new, or anybody was hurt.
type progress struct {
	floor, score, heroHP, seen, since int
	enemyHP                           map[view.ID]int
}

func (p *progress) note(v *view.View) (stuck int) {
	if p.enemyHP == nil {
		p.enemyHP = map[view.ID]int{}
	}
	seen := countSeen(v)
	moved := v.Floor != p.floor || v.Score != p.score || v.Hero.HP != p.heroHP || seen != p.seen
	for _, enemy := range v.Enemies {
		moved = moved || p.enemyHP[enemy.ID] != enemy.HP
		p.enemyHP[enemy.ID] = enemy.HP
	}
	if moved {
		*p = progress{floor: v.Floor, score: v.Score, heroHP: v.Hero.HP, seen: seen, since: v.Turn, enemyHP: p.enemyHP}
	}
	return v.Turn - p.since
}

func countSeen(v *view.View) (tiles int) {
	for p := range grid.Points(v.Seen.Bounds()) {
		if v.Seen.At(p) {
			tiles++
		}
	}
	return tiles
}
