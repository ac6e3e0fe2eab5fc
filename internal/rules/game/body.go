package game

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

// move puts a body on another tile, and reports it as a step or a throw.
func (g *Game) move(index int, to image.Point, how view.EventType) {
	b := &g.floor.bodies[index]
	from := b.at
	if occupant, _ := g.occupant(from); occupant == index {
		g.vacate(from)
	}
	g.occupy(to, index)
	if b.at = to; index == heroIndex {
		g.refreshSight()
	}
	// After a step, the hero looks once it has picked up what may blind it.
	if index == heroIndex && how == view.Thrown {
		g.remember()
	}
	// Half of a move would tell of a tile that the hero cannot see.
	if index == heroIndex || g.sees(from) {
		event := view.Event{Type: how, From: from}
		if how == view.Moved && g.rules.Rules.RealTime {
			event.Amount = g.stepTurns(index)
		}
		g.report(event, index)
	}
	g.cancelMarks(index)
}

// stepTurns is the turns from one of a body's steps to its next.
func (g *Game) stepTurns(index int) int {
	if index == heroIndex {
		return max(1, int(g.rules.Hero.StepTurns))
	}
	return max(1, int(g.rules.Enemies[g.floor.bodies[index].kind].StepTurns))
}

// cancelMarks also lowers a raised weapon.
func (g *Game) cancelMarks(index int) {
	if b := &g.floor.bodies[index]; len(b.marks.tiles) > 0 || b.windUp > 0 {
		b.marks, b.windUp = marks{}, 0
		g.report(view.Event{Type: view.Cancelled}, index)
	}
}

// movable reports whether force can move a body, and tells the hero if not.
func (g *Game) movable(index int) bool {
	b := &g.floor.bodies[index]
	if b.form == alive && index != heroIndex && g.rules.Enemies[b.kind].Immovable {
		g.report(view.Event{Type: view.Resisted}, index)
		return false
	}
	return b.form == alive
}

// shove moves a body one tile. If it is stopped, it is hurt, and so is a body
// that stopped it.
func (g *Game) shove(index int, way grid.Direction, by int) {
	to := way.Step(g.floor.bodies[index].at)
	if !g.movable(index) {
		return
	}
	if g.vacant(to) {
		g.move(index, to, view.Thrown)
		return
	}
	obstacle, isBody := g.occupant(to)
	g.hurt(index, int(g.rules.Rules.Collision), g.blame(by, noSpell), view.Event{})
	if isBody && (obstacle != heroIndex || by != heroIndex) {
		g.hurt(obstacle, int(g.rules.Rules.Collision), g.blame(by, noSpell), view.Event{})
	}
}

func (g *Game) openDoor(index int, door image.Point) {
	g.layout = g.layout.withOpen(door)
	g.floor.terrain = g.layout.terrain
	g.refreshSight()
	g.remember()
	if g.sees(door) && g.perceives(index) {
		g.record(view.Event{Type: view.Opened, Subject: g.bodyRef(index), From: g.floor.bodies[index].at, At: door})
	}
}

func (g *Game) strike(attacker, target int) {
	if g.floor.bodies[target].grace > 0 {
		return
	}
	amount := int(g.rules.Hero.Damage)
	if attacker != heroIndex {
		amount = int(g.rules.Enemies[g.floor.bodies[attacker].kind].Damage)
	}
	g.reportDeed(view.Event{Type: view.Struck, Amount: amount}, attacker, target)
	g.damage(target, amount, g.blame(attacker, noSpell))
}

// blame returns the cause of a death by a body, and by its spell if it cast one.
func (g *Game) blame(index, spell int) (cause view.Cause) {
	if index != heroIndex {
		cause.Enemy = g.rules.Enemies[g.floor.bodies[index].kind].Name
	}
	if spell != noSpell {
		cause.Spell = g.spells[spell].Name
	}
	return cause
}

// hurt reports damage that is not a strike, with the event's own details, and
// deals it. Invulnerability does not stop a status.
func (g *Game) hurt(index, amount int, cause view.Cause, event view.Event) {
	b := &g.floor.bodies[index]
	if event.Type, event.Amount = view.Hurt, amount; amount > 0 && b.form == alive && g.outcome == view.Playing && (b.grace == 0 || cause.Status != "") {
		g.report(event, index)
		g.damage(index, amount, cause)
	}
}

func (g *Game) damage(index, amount int, cause view.Cause) {
	b := &g.floor.bodies[index]
	switch b.hp = max(0, b.hp-amount); {
	case b.hp > 0:
		if index == heroIndex && cause.Status == "" {
			b.grace = int(g.rules.Hero.GraceTurns)
		}
	case index == heroIndex:
		g.outcome, g.cause = view.Lost, cause
		g.report(view.Event{Type: view.RunLost}, index)
	default:
		g.kill(index)
	}
}

func (g *Game) kill(index int) {
	b := &g.floor.bodies[index]
	kind := &g.rules.Enemies[b.kind]
	points, bounty := g.rules.Score.KillPerHP*kind.HP, 0
	if !g.perceives(index) {
		points, bounty = 0, int(points)
	}
	g.award(view.Event{Type: view.Died}, index, points)
	g.vacate(b.at)
	*b = body{id: b.id, kind: b.kind, form: fixture, at: b.at, facing: b.facing, countered: b.countered, drops: b.drops, bounty: bounty}
	if last := g.kinds[b.kind].lastSpell; last != noSpell {
		b.spells = []int{last}
	} else {
		g.layToRest(index)
	}
	if kind.Boss && !g.ladderShut() {
		g.report(view.Event{Type: view.LadderOpened}, heroIndex)
	}
	if g.clean() {
		g.report(view.Event{Type: view.Cleaned}, heroIndex)
		g.heal(heroIndex, int(g.rules.Rules.CleanHeal), "")
	}
}

// layToRest leaves a corpse, and its drops.
func (g *Game) layToRest(index int) {
	b := &g.floor.bodies[index]
	b.form = corpse
	g.floor.order = g.floor.order.Clone()
	g.floor.order.Remove(index)
	for _, kind := range b.drops {
		g.drop(index, kind)
	}
	if b.countered {
		g.drop(index, itemKind{canKind, g.kinds[b.kind].can})
	}
	b.found = g.sees(b.at)
}

// heal restores HP up to the body's maximum. status is its source, if any.
func (g *Game) heal(index, amount int, status string) {
	b := &g.floor.bodies[index]
	if most := g.maxHP(index); most > 0 {
		amount = min(amount, most-b.hp)
	}
	if amount > 0 && b.hp > 0 {
		b.hp += amount
		g.report(view.Event{Type: view.Healed, Amount: amount, Status: status}, index)
	}
}

func (g *Game) maxHP(index int) int {
	if index == heroIndex {
		return int(g.rules.Hero.MaxHP)
	}
	return int(g.rules.Enemies[g.floor.bodies[index].kind].HP)
}
