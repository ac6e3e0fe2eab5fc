// Package game is the rules: an action goes in, and events come out.
//
// Campaign, seed and actions decide everything. The package uses no wall
// clock, globals, goroutines, floats or map iteration order.
package game

import (
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// MaxMapSide is the largest width or height of a map that can be played.
const MaxMapSide = 1024

// Setup is everything that decides a run, besides its actions.
type Setup struct {
	Campaign *campaign.Campaign
	Seed     uint64
	// Map, if set, is played as the only floor, with nothing added to it.
	Map *dungeon.Map
}

// Game is one run.
type Game struct {
	*plan
	state
	scratch
	// imagined says that this is a [Guess], which keeps no memory or events.
	imagined bool
	events   []view.Event // of the turn under way
}

// New starts a run. It fails if any of the run's floors cannot be played.
func New(setup Setup) (*Game, error) {
	p := newPlan(setup.Campaign)
	if err := p.deal(setup); err != nil {
		return nil, err
	}
	g := &Game{plan: p}
	hero := body{hp: int(g.rules.Hero.HP), facing: grid.East, rotation: rotation{spells: p.spellsNamed(g.rules.Hero.Cans)}}
	for _, can := range hero.spells {
		g.known.add(can)
	}
	g.enterFloor(hero)
	g.events = nil
	return g, nil
}

// Do plays one turn, and returns what the hero perceived of it. After an error
// the game is unchanged.
func (g *Game) Do(action view.Action) ([]view.Event, error) {
	if err := g.refusal(action); err != nil {
		return nil, err
	}
	g.turn++
	if action.Verb == view.Ride && action.Outcome == view.GaveUp {
		// Nothing else happens, since a chute must never cost the run.
		g.floor.chute.prizes = nil
		return nil, nil
	}
	beat := g.countDown()
	g.clock.settled = g.clock.settled || g.clock.ticking && !beat && action.Verb != view.Step
	g.hero().grace = max(0, g.hero().grace-1)
	from := g.hero().at
	swallowed := g.heroActs(action)
	if !g.rules.Rules.LatePickUp {
		g.pickUp()
	}
	switch {
	case action.Verb == view.Ride:
		g.rideDown(action.Outcome == view.WithCan)
	case g.onOpenLadder() && (g.hero().at != from || action == view.Action{Verb: view.Wait}):
		g.descend(view.Event{Type: view.Descended})
	default:
		g.finishTurn(beat, swallowed)
	}
	events := g.events
	g.events = nil
	return events, nil
}

// finishTurn plays all that follows the hero's action, until the run is over.
func (g *Game) finishTurn(beat bool, swallowed int) {
	g.look(0)
	g.flyMissiles()
	if beat && g.outcome == view.Playing {
		g.playBeat(swallowed)
	}
	if landed := g.landMarks(); beat || landed {
		g.look(0)
	}
	g.enemiesAct()
	if g.rules.Rules.LatePickUp && g.outcome == view.Playing {
		g.pickUp()
	}
	g.tickClouds()
	g.tickStatuses()
	g.look(1)
	g.settleClock()
}

// Clone returns a game that plays on by itself. The two share caches, so they
// must not be used at the same time by different goroutines.
func (g *Game) Clone() *Game {
	clone := &Game{plan: g.plan, state: g.state, imagined: g.imagined}
	clone.floor = g.floor.clone(!g.imagined)
	clone.layout, clone.sight, clone.occupants = g.layout, g.sight, g.occupants.Clone()
	return clone
}

func (g *Game) onOpenLadder() bool {
	return g.floor.terrain.At(g.hero().at) == dungeon.Ladder && !g.ladderShut()
}

func (g *Game) ladderShut() bool {
	for _, b := range g.floor.bodies[firstEnemy:] {
		if b.form == alive && g.rules.Enemies[b.kind].Boss {
			return true
		}
	}
	return g.floor.bossUnseen || g.floor.dormant
}

func (g *Game) descend(how view.Event) {
	g.pickUp()
	for index := range g.floor.bodies {
		b := &g.floor.bodies[index]
		g.score, b.bounty = g.score+b.bounty, 0
	}
	g.award(how, heroIndex, g.rules.Score.Ladder)
	if g.depth < len(g.floors) {
		g.enterFloor(*g.hero())
		return
	}
	g.outcome = view.Won
	g.award(view.Event{Type: view.RunWon}, heroIndex, g.rules.Score.Win)
	g.look(0)
}

// enterFloor puts the hero at the start of the next floor.
func (g *Game) enterFloor(hero body) {
	followers := g.followers()
	g.floor = g.floors[g.depth].clone(true)
	g.depth++
	g.clock = clock{count: int(g.rules.Rules.Beat)}
	hero.at = g.hero().at
	*g.hero() = hero
	g.survey()
	g.remember()
	g.land(followers)
	// Where waking takes a turn, enemies in sight spend the first one on it.
	if g.rules.Rules.NoticeTurns == 0 {
		g.perceive(0)
	}
	g.settleClock()
}

// award scores points for an event, and reports it with them as its amount.
func (g *Game) award(event view.Event, subject int, points int32) {
	event.Amount = int(points)
	g.score += event.Amount
	g.report(event, subject)
}
