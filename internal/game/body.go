package game

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/view"
)

// act carries out a body's action, whoever chose it. A step becomes a strike
// if a body is there, and opens a door that is in the way.
func (g *Game) act(index int, action view.Action) {
	b := &g.floor.bodies[index]
	if action.Way != 0 {
		b.facing = action.Way
	}
	if action.Verb == view.Wait {
		if index == heroIndex {
			g.report(view.Event{Type: view.Waited, Subject: g.bodyRef(index), At: b.at})
		}
		return
	}
	to := action.Way.Step(b.at)
	if target, taken := g.scratch.occupant(to); taken {
		g.strike(index, target)
	} else if g.floor.terrain.At(to) == dungeon.Door {
		g.openDoor(index, to)
	} else {
		g.move(index, to)
	}
}

func (g *Game) move(index int, to image.Point) {
	b := &g.floor.bodies[index]
	from := b.at
	g.scratch.vacate(from)
	g.scratch.occupy(to, index)
	b.at = to
	// Half of a move would tell of a tile that the hero cannot see.
	if g.sees(from) && g.sees(to) {
		g.report(view.Event{Type: view.Moved, Subject: g.bodyRef(index), From: from, At: to})
	}
}

func (g *Game) openDoor(index int, door image.Point) {
	g.floor.terrain.Set(door, dungeon.Floor)
	g.scratch.clear.Set(door, true)
	g.scratch.finder.Set(door, true)
	g.report(view.Event{Type: view.Opened, Subject: g.bodyRef(index), From: g.floor.bodies[index].at, At: door})
}

func (g *Game) strike(attacker, target int) {
	from := g.floor.bodies[attacker]
	amount, cause := int(g.rules.Hero.Damage), view.Cause{}
	if attacker != heroIndex {
		kind := g.rules.Enemies[from.kind]
		amount, cause.Enemy = int(kind.Damage), kind.Name
	}
	g.report(view.Event{
		Type: view.Struck, Subject: g.bodyRef(attacker), Object: g.bodyRef(target),
		From: from.at, At: g.floor.bodies[target].at, Amount: amount,
	})
	g.damage(target, amount, cause)
}

func (g *Game) damage(index, amount int, cause view.Cause) {
	b := &g.floor.bodies[index]
	if b.hp = max(0, b.hp-amount); b.hp > 0 {
		return
	}
	if index == heroIndex {
		g.outcome, g.cause = view.Lost, cause
		g.report(view.Event{Type: view.RunLost, Subject: g.bodyRef(index), At: b.at})
		return
	}
	g.scratch.vacate(b.at)
	g.floor.order.Remove(index)
	g.award(view.Event{Type: view.Died, Subject: g.bodyRef(index), At: b.at}, g.rules.Score.KillPerHP*g.rules.Enemies[b.kind].HP)
	for _, kind := range b.drops {
		g.drop(index, kind)
	}
}

// heal restores HP up to the body's maximum. status is its source, if any.
func (g *Game) heal(index, amount int, status string) {
	b := &g.floor.bodies[index]
	if most := g.maxHP(index); most > 0 {
		amount = min(amount, most-b.hp)
	}
	if amount > 0 {
		b.hp += amount
		g.report(view.Event{Type: view.Healed, Subject: g.bodyRef(index), At: b.at, Amount: amount, Status: status})
	}
}

func (g *Game) maxHP(index int) int {
	if index == heroIndex {
		return int(g.rules.Hero.MaxHP)
	}
	return int(g.rules.Enemies[g.floor.bodies[index].kind].HP)
}
