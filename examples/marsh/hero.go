package main

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/turn"
)

// step attacks, unlocks or walks. It reports whether that took a go.
func (g *game) step(way grid.Direction) bool {
	to, cost := way.Step(g.hero().At), turn.Normal
	switch locked := objectAt(g.Level, to) == dungeon.KindLock; {
	case g.bodyAt(to) > heroID:
		g.hit(g.bodyAt(to))
	case locked && g.HasKey:
		g.Level.Terrain.Set(to, dungeon.Floor)
		g.remove(to)
		g.survey()
		g.tell("You unlock the gate.")
	case locked:
		g.tell("The gate needs a key.")
		return false
	case g.finder.StepCost(g.hero().At, way) == 0:
		return false
	default:
		cost = g.move(g.hero(), way)
		g.pickUp()
	}
	g.endGo(cost)
	return true
}

func (g *game) pickUp() {
	switch at := g.hero().At; objectAt(g.Level, at) {
	case gold:
		g.Gold++
		g.remove(at)
	case dungeon.KindKey:
		g.HasKey = true
		g.remove(at)
		g.tell("You find the key.")
	case brazier:
		g.Torch = fullTorch
		g.tell("You relight your torch.")
	}
}

func (g *game) remove(at image.Point) {
	g.Level.Objects = slices.DeleteFunc(g.Level.Objects, func(o dungeon.Object) bool { return o.At == at })
}

// explore hits a neighbour, or steps towards loot or the unknown, or else to a gate.
// An unknown tile may be a gate, which cannot be walked to, so the goals lie beside it.
// The nearest of those is reached over known tiles, which gives nothing away.
func (g *game) explore() bool {
	for _, way := range grid.Compass() {
		if g.bodyAt(way.Step(g.hero().At)) > heroID {
			return g.step(way)
		}
	}
	var goals []pathfind.Source
	for p := range grid.Points(g.Seen.Bounds()) {
		if !g.Seen.At(p) {
			for _, way := range grid.Compass() {
				goals = append(goals, pathfind.Source{At: way.Step(p)})
			}
		} else if kind := objectAt(g.Level, p); kind == gold || kind == dungeon.KindKey {
			goals = append(goals, pathfind.Source{At: p, Start: -10})
		}
	}
	var wants pathfind.Field
	g.finder.Fill(&wants, 0, goals...)
	if way, found := g.finder.Downhill(&wants, g.hero().At, nil); found {
		return g.step(way)
	}
	for _, object := range g.Level.Objects {
		if object.Kind == dungeon.KindLock && g.approach(object.At) {
			return true
		}
	}
	g.tell("You have seen it all.")
	return false
}

// approach takes a step along the quickest way to a tile, which may be closed.
func (g *game) approach(goal image.Point) bool {
	path, found := g.finder.AppendPathBeside(nil, g.hero().At, goal)
	if !found || !g.Seen.At(goal) {
		return false
	}
	path = append(path, goal)
	return g.step(grid.Towards(path[0], path[1]))
}

func (g *game) leave() bool {
	ladder, _ := g.Level.Exit()
	g.Escaped = g.hero().At == ladder
	if g.Escaped || g.approach(ladder) {
		return !g.Escaped
	}
	g.tell("You know no way to the ladder.")
	return false
}

// repeat takes a go, and then more for as long as no monster is in sight.
func (g *game) repeat(action func() bool) {
	for action() {
		if g.over() || g.seesMonster() {
			return
		}
	}
}
