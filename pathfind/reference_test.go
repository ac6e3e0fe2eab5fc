package pathfind_test

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

// land is the reference: a map, and searches with nothing clever in them.
type land struct {
	costs *grid.Grid[uint8]
	moves pathfind.Moves
}

func (l land) open(p image.Point) bool { return l.costs.At(p) != 0 }

func (l land) mask() *grid.Mask { return l.costs.Mask(func(cost uint8) bool { return cost != 0 }) }

func paint[T any](g *grid.Grid[T], part image.Rectangle, value T) {
	for p := range grid.Points(part) {
		g.Set(p, value)
	}
}

func around(p image.Point) image.Rectangle { return image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2) }

// fieldStep is what a step costs in a field. It is infinite if it is illegal.
func (l land) fieldStep(a, b image.Point) float64 {
	legal := a != b && b.In(around(a)) && l.open(a) && l.open(b)
	if a.X != b.X && a.Y != b.Y && l.moves != pathfind.King {
		legal = legal && l.moves == pathfind.Eight && l.open(image.Pt(a.X, b.Y)) && l.open(image.Pt(b.X, a.Y))
	}
	if !legal {
		return math.Inf(1)
	}
	return float64(l.costs.At(b))
}

// pathStep is what a step costs in a path.
func (l land) pathStep(a, b image.Point) float64 {
	if a.X != b.X && a.Y != b.Y && l.moves == pathfind.Eight {
		return l.fieldStep(a, b) * math.Sqrt2
	}
	return l.fieldStep(a, b)
}

func (l land) pathCost(path []image.Point) (cost float64) {
	for i := 1; i < len(path); i++ {
		cost += l.pathStep(path[i-1], path[i])
	}
	return cost
}

// relax is Bellman-Ford. A tile that it does not reach is infinite.
func (l land) relax(sources []pathfind.Source, step func(a, b image.Point) float64) *grid.Grid[float64] {
	best := grid.New[float64](l.costs.Bounds().Dx(), l.costs.Bounds().Dy())
	paint(best, best.Bounds(), math.Inf(1))
	var changed []image.Point
	offer := func(p image.Point, value float64) {
		if l.open(p) && value < best.At(p)-1e-9 {
			best.Set(p, value)
			changed = append(changed, p)
		}
	}
	for _, source := range sources {
		offer(source.At, float64(source.Start))
	}
	for ; len(changed) > 0; changed = changed[1:] {
		a := changed[0]
		for b := range grid.Points(around(a)) {
			offer(b, best.At(a)+step(a, b))
		}
	}
	return best
}

// costsFrom gives the cost of a cheapest path from a tile to each other.
func (l land) costsFrom(from image.Point) *grid.Grid[float64] {
	return l.relax([]pathfind.Source{{At: from}}, l.pathStep)
}

// values gives a field. Its walks go towards the sources.
func (l land) values(sources []pathfind.Source) *grid.Grid[float64] {
	return l.relax(sources, func(a, b image.Point) float64 { return l.fieldStep(b, a) })
}

func (l land) randomTile(random *rand.Rand) image.Point {
	return image.Pt(random.IntN(l.costs.Bounds().Dx()), random.IntN(l.costs.Bounds().Dy()))
}

// randomLand closes a share of the tiles, then lays blocks and long walls.
func randomLand(random *rand.Rand, width, height, closedPercent, blocks int) land {
	l := land{costs: grid.New[uint8](width, height)}
	for p := range grid.Points(l.costs.Bounds()) {
		if random.IntN(100) >= closedPercent {
			l.costs.Set(p, 1)
		}
	}
	for range blocks {
		corner := l.randomTile(random)
		size := [...]image.Point{{1 + random.IntN(width), 1}, {1, 1 + random.IntN(height)}, {5, 4}}[random.IntN(3)]
		paint(l.costs, image.Rectangle{corner, corner.Add(size)}, 0)
	}
	return l
}

// roughen gives square patches of the open tiles each a cost.
func (l land) roughen(side int, cost func() uint8) {
	bounds := l.costs.Bounds()
	for patch := range grid.Points(image.Rectangle{Max: bounds.Max.Div(side).Add(image.Pt(1, 1))}) {
		here := cost()
		for p := range grid.Points(image.Rect(0, 0, side, side).Add(patch.Mul(side))) {
			if l.open(p) {
				l.costs.Set(p, here)
			}
		}
	}
}
