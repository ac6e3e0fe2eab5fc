package bot

import (
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// What a position is worth. An HP of the hero's is worth about as much as a small enemy.
const (
	perHeroHP, perEnemy, perEnemyHP = 150, 60, 25
	perStunnedTurn, perStolenCan    = 4, 10
	forShaken                       = 8
	death                           = -100000
)

// material is the worth of what has been won and lost, wherever everyone stands.
func material(s game.Guess) (hero, enemies int) {
	self := s.Hero()
	if self.HP == 0 {
		return death, 0
	}
	for enemy := range s.Enemies() {
		left := enemy.HP - enemy.Bleeding
		enemies += perStunnedTurn*enemy.Stunned - perEnemyHP*(left+enemy.Shield) - enemy.Bleeding*perEnemyHP/4
		if left > 0 {
			enemies -= perEnemy
		} else {
			enemies -= perEnemy / 2
		}
		if enemy.Countered {
			enemies += perStolenCan
		}
	}
	return perHeroHP*(self.HP-self.Bleeding) + perHeroHP*self.Shield/2, enemies
}

// fighting is worth to one who means to win the fight, and gives something up for each
// step to the nearest enemy.
func fighting(eagerness int) func(game.Guess) int {
	return func(s game.Guess) int {
		const farthest = 20
		hero, enemies := material(s)
		if s.Shaken() {
			hero += forShaken
		}
		if s.Outcome() == view.Won && !s.Cleared() {
			hero -= perHeroHP // for all that it would leave behind
		}
		return hero + enemies - eagerness*max(s.NearestEnemy(farthest), 2)
	}
}

// kiting is worth to one who lets its cans do the work, and stays out of arm's reach meanwhile.
func kiting(s game.Guess) int {
	const perStep, farEnough = 15, 3
	hero, enemies := material(s)
	if s.Cleared() {
		return hero + perStep*farEnough
	}
	return hero + enemies + perStep*s.NearestEnemy(farEnough)
}
