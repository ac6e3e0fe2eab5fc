package game

import (
	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
)

// clock is the one count that the hero's cans, archers, mages and traps hang on.
type clock struct {
	count   int // 0 if the campaign has no clock
	ticking bool
	// quiet is the turns since an enemy last saw the hero.
	quiet int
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

// beatIsNext is when everything but the hero is loaded, and marks.
func (g *Game) beatIsNext() bool { return g.clock.ticking && g.clock.count == 1 }

// settleClock ends a turn. With nobody awake, the count resets and marks clear.
func (g *Game) settleClock() {
	wasTicking := g.clock.ticking
	if g.clock.ticking = g.rules.HasClock() && g.anyoneAwake(); g.clock.ticking {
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

// playBeat fires the front can, then the swallowed spell, and then lands the
// marks in the order that their makers were placed.
func (g *Game) playBeat(swallowed int) {
	if hero := g.hero(); !g.condition(hero).noActions {
		g.heroCasts(hero.advance())
	}
	if swallowed != noSpell {
		g.heroCasts(swallowed)
	}
	for index := firstEnemy; index < len(g.floor.bodies) && g.outcome == view.Playing; index++ {
		if landing := g.floor.bodies[index].marks; len(landing.tiles) > 0 {
			g.spend(index)
			g.cast(index, landing.spell, landing.tiles)
		}
	}
}

// spend clears the marks of an enemy that has fired, or counts as having fired.
func (g *Game) spend(index int) {
	b := &g.floor.bodies[index]
	b.marks, b.fired = marks{}, true
	if b.form == fixture && !g.isTrap(b) {
		g.layToRest(index)
	}
}
