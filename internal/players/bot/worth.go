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

// These come up only in yards.
const (
	// perBossHP is more than another's, since the waves of a boss's yard never need killing.
	perBossHP              = 60
	perPrimed              = 12
	perLostCan, perLostTab = 50, 40
	forEarlyMark           = 12
)

// material is the worth of what has been won and lost, wherever everyone stands.
func material(s game.Guess) (hero, enemies int) {
	self := s.Hero()
	if self.HP == 0 {
		return death, 0
	}
	return heroWorth(self), enemyWorth(s)
}

func heroWorth(self game.Figure) int {
	return perHeroHP*(self.HP-self.Bleeding) + perHeroHP*self.Shield/2
}

func enemyWorth(s game.Guess) (enemies int) {
	enemies = -(perBossHP - perEnemyHP) * s.BossHP()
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
	return enemies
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
		hero += readiness(s)
		if s.Outcome() == view.Won && !s.Cleared() {
			hero -= perHeroHP // for all that it would leave behind
		}
		return hero + enemies - eagerness*max(s.NearestEnemy(farthest), 2)
	}
}

// readiness is the worth of how the hero stands for the Beats to come. A thief that gets away
// needs no killing, but the tab stays lost.
func readiness(s game.Guess) int {
	if s.Cleared() {
		return 0
	}
	cans, tabs := s.Lacks()
	worth := perPrimed*s.Primed() - perLostCan*cans - perLostTab*tabs
	if s.OnEarlyMark() {
		worth -= forEarlyMark
	}
	return worth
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
