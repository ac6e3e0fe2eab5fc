// Package game is the rules: an action goes in, and events come out.
//
// Campaign, seed and actions decide everything. The package uses no wall
// clock, globals, goroutines, floats or map iteration order.
package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
)

// MaxMapSide is the largest width or height of a map that can be played.
const MaxMapSide = 1024

// Errors from [Game.Do]. The game is unchanged after each.
var (
	ErrBlocked = errors.New("a wall is in the way")
	ErrOver    = errors.New("the run is over")
)

// Setup is everything that decides a run, besides its actions.
type Setup struct {
	Campaign *campaign.Campaign
	Seed     uint64
	// Map, if set, is played as the only floor, with nothing added to it.
	Map *dungeon.Map
}

// Game is one run.
type Game struct {
	setup Setup
	rules *campaign.Campaign
	state
	scratch scratch
	events  []view.Event // of the turn under way
}

// New starts a run. It fails if any of the run's floors cannot be played.
func New(setup Setup) (*Game, error) {
	g := &Game{setup: setup, rules: setup.Campaign}
	for number := 1; number <= g.floorCount(); number++ {
		made, err := makeFloor(setup, number)
		if err != nil {
			return nil, err
		}
		g.floors = append(g.floors, made)
	}
	g.enterFloor(body{
		hp:       int(g.rules.Hero.HP),
		facing:   grid.East,
		statuses: make([]int, len(g.rules.Statuses)),
	})
	g.events = nil
	return g, nil
}

// Do plays one turn, and returns what the hero perceived of it.
func (g *Game) Do(action view.Action) ([]view.Event, error) {
	if err := g.refusal(action); err != nil {
		return nil, err
	}
	g.turn++
	g.act(heroIndex, action)
	g.pickUp()
	if g.floor.terrain.At(g.hero().at) == dungeon.Ladder {
		g.descend()
	} else {
		g.look()
		g.enemiesAct()
		g.tickStatuses()
		g.look()
	}
	events := g.events
	g.events = nil
	return events, nil
}

// Clone returns a game that plays on by itself.
func (g *Game) Clone() *Game {
	clone := &Game{setup: g.setup, rules: g.rules, state: g.state}
	clone.floor = g.floor.clone()
	clone.scratch = newScratch(&clone.floor)
	clone.look()
	return clone
}

// refusal returns why an action cannot be taken now, or nil.
func (g *Game) refusal(action view.Action) error {
	switch {
	case g.outcome != view.Playing:
		return ErrOver
	case action.Verb > view.Step || action.Way > grid.West || action.Verb == view.Step && action.Way == 0:
		return fmt.Errorf("there is no action %+v", action)
	case action.Verb == view.Step && !g.floor.terrain.At(action.Way.Step(g.hero().at)).Passable():
		return ErrBlocked
	}
	return nil
}

func (g *Game) floorCount() int {
	if g.setup.Map != nil {
		return 1
	}
	return len(g.rules.Floors)
}

func (g *Game) descend() {
	hero := g.hero()
	g.award(view.Event{Type: view.Descended, Subject: g.bodyRef(heroIndex), At: hero.at}, g.rules.Score.Ladder)
	if g.depth < g.floorCount() {
		g.enterFloor(*hero)
		return
	}
	g.outcome = view.Won
	g.award(view.Event{Type: view.RunWon, Subject: g.bodyRef(heroIndex), At: hero.at}, g.rules.Score.Win)
	g.look()
}

// enterFloor puts the hero at the start of the next floor.
func (g *Game) enterFloor(hero body) {
	g.floor = g.floors[g.depth].clone()
	g.depth++
	hero.at, hero.statuses = g.hero().at, slices.Clone(hero.statuses)
	*g.hero() = hero
	g.scratch = newScratch(&g.floor)
	g.look()
}

// award scores points for an event, and reports it with them as its amount.
func (g *Game) award(event view.Event, points int32) {
	event.Amount = int(points)
	g.score += event.Amount
	g.report(event)
}
