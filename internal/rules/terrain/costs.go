package terrain

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// The size of the largest yard, with its wall.
const yardWidth, yardHeight = campaign.YardWidth + 2, campaign.YardHeight + 2

// propDetour is how much farther enemies walk to go round a prop.
const propDetour = 12

// Props is the tiles of a yard on which props stand.
type Props [2]uint64

// Add notes a prop on a tile of the yard.
func (s *Props) Add(p image.Point) { s[yardPlace(p)/64] |= 1 << (yardPlace(p) % 64) }

func (s *Props) has(p image.Point) bool { return s[yardPlace(p)/64]>>(yardPlace(p)%64)&1 != 0 }

func yardPlace(p image.Point) int { return p.Y*yardWidth + p.X }

// Costs is how far each tile of a yard is from a goal, to an enemy that goes round what it
// would rather not cross. A tile's own detour is part of its cost. It holds one more than that.
type Costs [yardWidth * yardHeight]int16

// At returns a tile's cost, and whether the goal can be reached from it.
func (c *Costs) At(p image.Point) (cost int, reachable bool) {
	if uint(p.X) >= yardWidth || uint(p.Y) >= yardHeight || c[yardPlace(p)] == 0 {
		return 0, false
	}
	return int(c[yardPlace(p)]) - 1, true
}

type journey struct {
	goal   int32
	props  Props
	flying bool
}

// CostsTo returns the costs to a tile of a layout that is no larger than a yard. One that is flying
// crosses all that a spell does, and makes no detours.
func (l *Layout) CostsTo(goal image.Point, props Props, flying bool) *Costs {
	question := journey{l.place(goal), props, flying}
	if costs, found := l.costs.known[question]; found {
		return costs
	}
	costs := &Costs{}
	costs[yardPlace(goal)] = 1
	queue := append(make([]image.Point, 0, len(costs)), goal)
	for i := 0; i < len(queue); i++ {
		for _, way := range grid.Directions() {
			next := way.Step(queue[i])
			tile := l.At(next)
			if !tile.Walk && (!flying || !tile.Shoot) {
				continue
			}
			cost := costs[yardPlace(queue[i])] + 1
			if !flying {
				cost += int16(tile.Detour)
			}
			if props.has(next) {
				cost += propDetour
			}
			if known := &costs[yardPlace(next)]; *known == 0 || cost < *known {
				*known = cost
				queue = append(queue, next)
			}
		}
	}
	l.costs.keep(l.cache, question, costs, len(costs))
	return costs
}
