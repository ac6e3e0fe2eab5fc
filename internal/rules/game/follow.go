package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/view"
)

// followSteps is how far from the hero followers may land. Any with no room stay behind.
const followSteps = 8

// clean reports whether the floor's enemies are all dead, where the hero is told so.
// A guess cannot know it.
func (g *Game) clean() bool {
	return g.rules.Rules.CleanHeal > 0 && !g.imagined && !slices.ContainsFunc(g.floor.bodies[firstEnemy:], func(b body) bool { return b.form == alive })
}

// followers returns the enemies that would come down after the hero.
func (g *Game) followers() (left []body) {
	for index := firstEnemy; index < len(g.floor.bodies) && g.rules.Rules.Follow; index++ {
		if b := g.floor.bodies[index]; b.form == alive {
			left = append(left, b)
		}
	}
	return left
}

// land drops followers round the hero, nearest first, with room left to move.
func (g *Game) land(followers []body) {
	if len(followers) == 0 {
		return
	}
	hero := g.hero().at
	spots := slices.DeleteFunc(nearby(g.floor.terrain, hero, followSteps), func(p image.Point) bool {
		return view.Distance(p, hero) < 2 || !g.vacant(p) || g.floor.terrain.At(p) != dungeon.Floor
	})
	g.floor.order = g.floor.order.Clone()
	for i, b := range followers[:min(len(followers), len(spots))] {
		index := len(g.floor.bodies)
		b.at, b.pack, b.marks, b.windUp, b.pause = spots[i], 0, marks{}, 0, 0
		b.memory, b.unannounced = brain.Memory{Awareness: brain.Aware, LastKnown: hero}, false
		g.floor.bodies = append(g.floor.bodies, b)
		g.floor.order.Add(index)
		g.occupy(b.at, index)
		g.sense(index, brain.Senses{Target: hero, Seen: g.inLineOfSight(b.at)})
		g.report(view.Event{Type: view.Followed}, index)
	}
}
