package main

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/turn"
)

type breed struct {
	glyph           rune
	hp, speed, gold int
	mind            brain.Mind
}

var breeds = map[string]breed{
	"hero": {glyph: '@', hp: 12, speed: turn.Normal},
	"bat":  {glyph: 'b', hp: 1, speed: 2 * turn.Normal, mind: brain.Wanderer{}},
	"imp":  {glyph: 'i', hp: 1, speed: turn.Normal * 3 / 4, gold: 1, mind: brain.Coward{}},
	"ogre": {glyph: 'O', hp: 5, speed: turn.Normal / 2, mind: brain.Warrior{}},
}

func (g *game) spawn(kind string, at image.Point) {
	g.Clock.Add(len(g.Bodies), breeds[kind].speed)
	g.Bodies = append(g.Bodies, body{Kind: kind, At: at, HP: breeds[kind].hp})
}

// act plays a monster's go, and returns its cost in time.
func (g *game) act(m *body) int {
	mind := breeds[m.Kind].mind
	m.Memory = mind.Perceive(m.Memory, brain.Senses{Target: g.hero().At, Seen: g.sight.Visible(m.At), Elapsed: 1})

	var towards, away pathfind.Field
	g.finder.Fill(&towards, 0, pathfind.Source{At: m.Memory.LastKnown})
	g.finder.Flee(&away, &towards)
	free := func(p image.Point) bool { return g.bodyAt(p) < 0 }
	decision := mind.Choose(brain.Scene{
		Situation: brain.Situation{At: m.At, Facing: m.Facing, Memory: m.Memory, Steps: towards.At, Free: free, Melee: true},
		Cost:      g.finder.StepCost,
		Away:      away.At,
		Seed:      uint64(g.Clock.Now()),
	})

	m.Facing = cmp.Or(decision.Way, m.Facing)
	switch decision.Verb {
	case brain.Step:
		return g.move(m, decision.Way)
	case brain.Strike:
		g.hero().HP--
		g.tell("The %s bites.", m.Kind)
	default:
	}
	return turn.Normal
}

func (g *game) hit(id int) {
	m := &g.Bodies[id]
	m.HP--
	if m.HP > 0 {
		g.tell("You hit the %s.", m.Kind)
		return
	}
	g.Clock.Remove(id)
	g.Gold += breeds[m.Kind].gold
	g.tell("You kill the %s.", m.Kind)
}

func (g *game) seesMonster() bool {
	return slices.ContainsFunc(g.Bodies[heroID+1:], func(m body) bool { return m.HP > 0 && g.sees(m.At) })
}
