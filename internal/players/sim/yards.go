package sim

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Enemy counts the runs that met one, the HP that its blows and spells took from the hero, and
// the deaths that it caused.
type Enemy struct {
	Name   string `json:"name"`
	Met    int    `json:"met"`
	Damage int    `json:"damage"`
	Deaths int    `json:"deaths"`
}

// Boss counts the runs that met one, and the deaths in its yard, whatever caused them.
type Boss struct {
	Name   string `json:"name"`
	Met    int    `json:"met"`
	Deaths int    `json:"deaths"`
	// DeathShare is those out of all deaths.
	DeathShare float64 `json:"death_share"`
	// Beats is how long it lasted, where it was killed.
	Beats Spread `json:"beats"`
}

// addYards adds what only a campaign of yards has.
func (r *Report) addYards(rules *content.Rules, results []result) {
	for _, tab := range rules.Tabs {
		r.Tabs = append(r.Tabs, tally(tab.Name, results, func(one *result) dealings { return one.story.tabs }))
	}
	for _, lining := range rules.Linings {
		r.Linings = append(r.Linings, tally(lining.Name, results, func(one *result) dealings { return one.story.linings }))
	}
	for _, kind := range rules.Enemies {
		if kind.Brain != nil {
			r.Enemies = append(r.Enemies, tallyEnemy(kind.Name, results))
		}
		if kind.Boss {
			r.Bosses = append(r.Bosses, tallyBoss(kind.Name, results, r.Losses))
		}
	}
	kinds := 0
	for i := range results {
		if results[i].outcome == view.Won {
			kinds += len(results[i].story.met)
		}
	}
	r.KindsMetInAWin = float64(kinds) / float64(max(1, r.Wins))
}

func tallyEnemy(name string, results []result) Enemy {
	enemy := Enemy{Name: name}
	for i := range results {
		one := &results[i]
		enemy.Met += oneIf(one.story.met.has(name))
		enemy.Damage += one.story.damage[name]
		enemy.Deaths += oneIf(one.cause.Enemy == name)
	}
	return enemy
}

func tallyBoss(name string, results []result, losses int) Boss {
	boss := Boss{Name: name}
	var beats []int
	for i := range results {
		one, met := &results[i], false
		for _, d := range one.story.duels {
			if d.boss != name {
				continue
			}
			met = true
			boss.Deaths += oneIf(one.outcome == view.Lost && one.floor == d.floor)
			if d.won {
				beats = append(beats, d.beats)
			}
		}
		boss.Met += oneIf(met)
	}
	boss.DeathShare, boss.Beats = float64(boss.Deaths)/float64(max(1, losses)), spreadOf(beats)
	return boss
}
