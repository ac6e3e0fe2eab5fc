package game

import (
	"errors"
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// Why [Game.Do] refuses an action.
var (
	ErrBlocked   = errors.New("a wall is in the way")
	ErrOver      = errors.New("the run is over")
	errNoAction  = errors.New("there is no such action")
	errStunned   = errors.New("you can only wait")
	errRooted    = errors.New("you cannot take a step, but you can shove, wait or counter")
	errNoMark    = errors.New("you can counter only while standing on a mark")
	errNoCounter = errors.New("there is no counter in real time")
	errNoCan     = errors.New("there is no can here to take")
	errNoSlot    = errors.New("the bin has no such slot")
	errDuplicate = errors.New("the bin already holds that can")
)

// refusal returns why an action cannot be taken now, or nil.
func (g *Game) refusal(action view.Action) error {
	hero := g.hero()
	to := action.Way.Step(hero.at)
	switch {
	case g.outcome != view.Playing:
		return ErrOver
	case action.Verb > view.Ride || action.Way > grid.West || action.Verb == view.Step && action.Way == 0:
		return errNoAction
	case g.rules.Rules.RealTime && action.Verb == view.Step:
		return nil // time does not stop for a step that comes to nothing
	case g.rules.Rules.RealTime && action.Verb == view.Counter:
		return errNoCounter
	case action.Verb == view.Step && !g.floor.terrain.At(to).Passable():
		return ErrBlocked
	case action.Verb != view.Wait && g.condition(hero).noActions:
		return errStunned
	case action.Verb == view.Step && g.vacant(to) && g.condition(hero).noSteps:
		return errRooted
	case action.Verb == view.Counter && g.attackerOf(hero.at) < 0:
		return errNoMark
	case action.Verb == view.Take:
		return g.takeRefusal(action.Slot)
	case action.Verb == view.Ride:
		return g.rideRefusal(action.Outcome)
	}
	return nil
}

func (g *Game) takeRefusal(slot int) error {
	hero, can := g.hero(), g.oldestCan(g.hero().at)
	switch {
	case can < 0:
		return errNoCan
	case slot < 1 || slot > len(hero.spells):
		return errNoSlot
	}
	// Swapping a can for its twin is how to get at one lying under it.
	if spell := g.floor.items[can].label; hero.slot(slot-1) != spell && slices.Contains(hero.spells, spell) {
		return errDuplicate
	}
	return nil
}

// appendLegal appends the actions that would take a turn, less those that only add a
// way to face.
func (g *Game) appendLegal(actions []view.Action) []view.Action {
	try := func(action view.Action) {
		if g.refusal(action) == nil {
			actions = append(actions, action)
		}
	}
	for _, way := range grid.Directions() {
		try(view.StepTo(way))
	}
	try(view.Action{Verb: view.Wait})
	try(view.Action{Verb: view.Counter})
	for slot := range g.hero().spells {
		try(view.Action{Verb: view.Take, Slot: slot + 1})
	}
	return actions
}

// heroActs carries out a legal action, and returns the spell that it swallowed,
// or noSpell.
func (g *Game) heroActs(action view.Action) (swallowed int) {
	hero := g.hero()
	if action.Way != 0 && action.Verb != view.Take && !g.condition(hero).noActions {
		hero.facing = action.Way
	}
	rested := hero.rest == 0
	hero.rest = max(0, hero.rest-1)
	switch action.Verb {
	case view.Wait:
		if !g.rules.Rules.RealTime {
			g.report(view.Event{Type: view.Waited}, heroIndex)
		}
	case view.Step:
		if rested && g.heroMayStep(action.Way) {
			g.step(heroIndex, action.Way)
		}
	case view.Take:
		g.take(action.Slot)
	case view.Ride: // it happens between floors
	case view.Counter:
		return g.counter()
	}
	return noSpell
}

// heroMayStep reports whether a step would do anything. Nothing stirs the
// dormant.
func (g *Game) heroMayStep(way grid.Direction) bool {
	to, condition := way.Step(g.hero().at), g.condition(g.hero())
	_, taken := g.occupant(to)
	return !condition.noActions && g.floor.terrain.At(to).Passable() &&
		(!taken || g.rules.Hero.Bumps() && !g.floor.dormant) && (!g.vacant(to) || !condition.noSteps)
}

// step becomes a bump if a body is there, and opens a door that is in the way.
func (g *Game) step(index int, way grid.Direction) {
	g.floor.bodies[index].rest = g.stepTurns(index) - 1
	to := way.Step(g.floor.bodies[index].at)
	switch target, taken := g.occupant(to); {
	case taken && index == heroIndex && g.rules.Hero.Shoves:
		g.reportDeed(view.Event{Type: view.Shoved}, index, target)
		g.shove(target, way, index)
	case taken:
		g.strike(index, target)
	case g.floor.terrain.At(to) == dungeon.Door:
		g.openDoor(index, to)
	default:
		g.move(index, to, view.Moved)
	}
}

// attackerOf returns the nearest of those who have marked a tile, or -1.
func (g *Game) attackerOf(p image.Point) int {
	nearest, best := -1, [3]int{}
	for index := range g.floor.bodies {
		b := &g.floor.bodies[index]
		rank := [3]int{view.Distance(b.at, p), b.at.Y, b.at.X}
		if slices.Contains(b.marks.tiles, p) && (nearest < 0 || slices.Compare(rank[:], best[:]) < 0) {
			nearest, best = index, rank
		}
	}
	return nearest
}

// counter swallows a spell, and returns what it will be fired as.
func (g *Game) counter() int {
	index := g.attackerOf(g.hero().at)
	attacker := &g.floor.bodies[index]
	spell := attacker.marks.spell
	if can := g.kinds[attacker.kind].can; can != noSpell {
		spell, attacker.countered = can, true
	}
	g.reportDeed(view.Event{Type: view.Countered, Spell: g.spells[spell].Name}, heroIndex, index)
	g.spend(index)
	return spell
}
