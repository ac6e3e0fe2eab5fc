package main

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/turn"
)

const (
	heroID    = 0
	fullTorch = 5
	// The torch's reach shrinks by one each time that this has passed.
	burnTime = 30 * turn.Normal
)

type event string

const torchDims event = "torch dims"

type body struct {
	Kind   string
	At     image.Point
	HP     int
	Facing grid.Direction
	Memory brain.Memory
}

// game has what is saved in its exported fields. The others follow from those.
type game struct {
	Version         int
	Level           *dungeon.Map
	Seen            *grid.Mask
	Bodies          []body // by ID
	Clock           turn.Scheduler[int, event]
	Torch, Gold     int
	HasKey, Escaped bool

	transparent *grid.Mask
	finder      *pathfind.Weighted
	sight       fov.View
	light       fov.Lighting
	news        []string
}

func newGame(seed uint64) (*game, error) {
	level, err := dig(seed)
	if err != nil {
		return nil, err
	}
	return begin(level), nil
}

func begin(level *dungeon.Map) *game {
	size := level.Terrain.Bounds().Size()
	g := &game{Version: saveVersion, Level: level, Seen: grid.NewMask(size.X, size.Y), Torch: fullTorch}
	start, _ := level.Start()
	g.spawn("hero", start)
	for _, object := range level.Objects {
		if breeds[object.Kind].mind != nil {
			g.spawn(object.Kind, object.At)
		}
	}
	level.Objects = slices.DeleteFunc(level.Objects, func(o dungeon.Object) bool { return glyphs[o.Kind] == 0 })
	g.Clock.After(burnTime, torchDims)
	g.survey()
	return g
}

func (g *game) hero() *body { return &g.Bodies[heroID] }

func (g *game) over() bool { return g.Escaped || g.hero().HP <= 0 }

// bodyAt returns the ID of the living body on a tile, or -1.
func (g *game) bodyAt(p image.Point) int {
	return slices.IndexFunc(g.Bodies, func(b body) bool { return b.At == p && b.HP > 0 })
}

// survey works out all that follows from the terrain.
func (g *game) survey() {
	g.transparent = g.Level.Terrain.Mask(g.Level.Transparent)
	g.finder = pathfind.NewWeighted(g.Level.Costs(), pathfind.King)
	g.look()
}

func (g *game) look() {
	eye := g.hero().At
	lights := []fov.Light{{At: eye, Radius: g.Torch, Brightness: 100}}
	for _, object := range g.Level.Objects {
		if object.Kind == brazier {
			lights = append(lights, fov.Light{At: object.At, Radius: 4, Brightness: 100})
		}
	}
	g.light.Compute(g.transparent, eye, lights...)
	g.sight.ComputeShape(g.transparent, eye, 20, fov.Round)
	for p := range g.sight.Tiles() {
		if g.sees(p) {
			g.Seen.Set(p, true)
		}
	}
}

func (g *game) sees(p image.Point) bool { return g.sight.Visible(p) && g.light.At(p) > 0 }

// endGo spends the hero's time, and runs the clock until the hero's next go.
func (g *game) endGo(cost int) {
	g.Clock.Spend(heroID, cost)
	g.look()
	for due, ok := g.Clock.Next(); ok && !g.over(); due, ok = g.Clock.Next() {
		switch {
		case due.IsEvent:
			g.Torch = max(1, g.Torch-1)
			g.Clock.After(burnTime, torchDims)
			g.look()
		case due.Actor == heroID:
			return
		default:
			g.Clock.Spend(due.Actor, g.act(&g.Bodies[due.Actor]))
		}
	}
}

// move takes a step, and returns its cost in time.
func (g *game) move(b *body, way grid.Direction) int {
	cost := g.finder.StepCost(b.At, way)
	b.At = way.Step(b.At)
	return cost * turn.Normal
}
