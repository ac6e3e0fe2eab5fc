package game

import (
	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// clock is the one count that the hero's cans, archers, mages and traps hang on.
type clock struct {
	count   int // 0 if the campaign has no clock
	ticking bool
	// quiet is the turns since an enemy last saw the hero.
	quiet int
	// settled says that the hero has stood still since the last Beat.
	settled bool
}

// countDown starts a turn, and reports whether it is the Beat.
func (g *Game) countDown() (beat bool) {
	if !g.clock.ticking {
		return false
	}
	if g.clock.count--; g.clock.count == 0 {
		g.clock.count = int(g.rules.Rules.Beat)
		return true
	}
	return false
}

func (g *Game) shaken() bool { return g.rules.Rules.Shake > 0 && g.clock.ticking && !g.clock.settled }

// shake returns the extra damage of the front can.
func (g *Game) shake() int {
	if !g.shaken() {
		return 0
	}
	return int(g.rules.Rules.Shake)
}

func (g *Game) beatIsNext() bool { return g.clock.ticking && g.clock.count == 1 }

// loaded reports whether an enemy may mark now. That is just in time for the
// Beat, except for one that keeps an arrow until it has a shot.
func (g *Game) loaded(b *body) bool {
	if g.keepsArrow(b) {
		return b.armed && b.rest == 0
	}
	return g.clock.ticking && g.clock.count == g.rules.MarkTurns()
}

func (g *Game) keepsArrow(b *body) bool {
	return g.rules.Rules.RealTime && b.form == alive && len(b.spells) > 0 && g.rules.Enemies[b.kind].Brain != campaign.Mage
}

// settleClock ends a turn. With nobody awake, the count resets and marks clear,
// unless a relic has been taken: that clock never stops.
func (g *Game) settleClock() {
	wasTicking := g.clock.ticking
	if g.clock.ticking = g.rules.HasClock() && !g.floor.dormant && (g.relic >= 0 || g.anyoneAwake()); g.clock.ticking {
		return
	}
	g.clock = clock{count: int(g.rules.Rules.Beat)}
	for index := range g.floor.bodies {
		g.floor.bodies[index].marks = marks{}
	}
	if wasTicking && g.outcome == view.Playing {
		g.report(view.Event{Type: view.Rested}, heroIndex)
	}
}

func (g *Game) anyoneAwake() bool {
	for index := firstEnemy; index < len(g.floor.bodies); index++ {
		if b := &g.floor.bodies[index]; b.memory.Awareness != brain.Unaware || b.form == fixture && !g.isTrap(b) {
			return true
		}
	}
	return false
}

func (g *Game) isTrap(b *body) bool { return g.rules.Enemies[b.kind].Brain == campaign.Trap }

// playBeat fires the front can and then the swallowed spell, and hands out arrows.
func (g *Game) playBeat(swallowed int) {
	if hero := g.hero(); !g.condition(hero).noActions {
		g.heroCasts(hero.advance(), g.shake())
	}
	if g.clock.settled = false; swallowed != noSpell {
		g.heroCasts(swallowed, 0)
	}
	for index := firstEnemy; index < len(g.floor.bodies); index++ {
		g.floor.bodies[index].armed = g.keepsArrow(&g.floor.bodies[index])
	}
}

// landMarks lands those that are due, in the order that their makers were placed.
func (g *Game) landMarks() (landed bool) {
	for index := firstEnemy; index < len(g.floor.bodies) && g.outcome == view.Playing; index++ {
		b := &g.floor.bodies[index]
		if len(b.marks.tiles) == 0 {
			continue
		}
		if b.marks.turns--; b.marks.turns <= 0 {
			landing := b.marks
			g.spend(index)
			g.cast(index, landing.spell, landing.tiles, 0)
			landed = true
		}
	}
	return landed
}

// spend clears the marks of an enemy that has fired, or counts as having fired.
func (g *Game) spend(index int) {
	b := &g.floor.bodies[index]
	b.marks, b.fired = marks{}, true
	if b.form == fixture && !g.isTrap(b) {
		g.layToRest(index)
	}
}
