package game

import (
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/view"
)

// perceive tells each enemy whether it sees the hero, some turns after it was
// last told.
func (g *Game) perceive(elapsed int) {
	g.clock.quiet += elapsed
	hero := g.hero().at
	for index := firstEnemy; index < len(g.floor.bodies); index++ {
		b := &g.floor.bodies[index]
		if b.form != alive {
			continue
		}
		sight := g.condition(b).sight
		seen := g.inLineOfSight(b.at) && (sight == 0 || within(b.at, hero, sight))
		if g.sense(index, brain.Senses{Target: hero, Seen: seen, Elapsed: elapsed}); b.memory.Awareness == brain.Aware {
			g.clock.quiet = 0
		}
	}
}

// sense passes something to an enemy's brain. One that wakes, wakes its pack.
func (g *Game) sense(index int, senses brain.Senses) {
	b := &g.floor.bodies[index]
	if b.form != alive || g.floor.dormant || g.condition(b).forgets {
		return
	}
	before := b.memory.Awareness
	b.memory = g.kinds[b.kind].brain.Perceive(b.memory, senses)
	if b.memory.Awareness == brain.Aware && (before == brain.Unaware || b.unannounced) {
		b.unannounced = false
		g.report(view.Event{Type: view.Noticed, Roused: before == brain.Unaware}, index)
	}
	if before != brain.Unaware || b.memory.Awareness == brain.Unaware {
		return
	}
	b.pause, b.unannounced = int(g.rules.Rules.NoticeTurns), b.memory.Awareness == brain.Alert
	for mate := firstEnemy; mate < len(g.floor.bodies) && b.pack != 0; mate++ {
		if other := &g.floor.bodies[mate]; other.pack == b.pack && other.memory.Awareness == brain.Unaware {
			g.sense(mate, brain.Senses{Target: g.hero().at, Noise: b.memory.LastKnown, Heard: true})
		}
	}
}

// makeNoise alerts the enemies within earshot. Once nobody has seen the hero for
// as long as they would search, noise wakes nobody, or the Beat could keep
// itself going for ever.
func (g *Game) makeNoise(from image.Point) {
	reach := int(g.rules.Rules.Noise)
	if g.clock.quiet >= g.patience() && g.relic < 0 {
		return
	}
	for index := firstEnemy; index < len(g.floor.bodies); index++ {
		b := &g.floor.bodies[index]
		if b.form != alive || b.memory.Awareness == brain.Aware || !within(b.at, from, reach) {
			continue
		}
		if steps, reachable := g.layout.stepsTo(from).At(b.at); reachable && steps <= reach {
			g.sense(index, brain.Senses{Target: g.hero().at, Noise: from, Heard: true})
		}
	}
}
