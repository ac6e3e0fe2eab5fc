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

func (s *Props) has(place uint8) bool { return s[place/64%2]>>(place%64)&1 != 0 }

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

// tolls has what it costs to enter each tile of a yard, or 0 where there is no way.
type tolls [yardWidth * yardHeight]int16

// roads has a layout's tolls on foot and in flight, once they are needed, and the costs that they have given.
type roads struct {
	walking, flying *tolls
	answers[journey, *Costs]
}

type journey struct {
	props  Props
	goal   int32
	flying int32 // not a bool, since a key with no padding is hashed much faster
}

// CostsTo returns the costs to a tile of a layout that is no larger than a yard. One that is flying
// crosses all that a spell does, and makes no detours.
func (l *Layout) CostsTo(goal image.Point, props Props, flying bool) *Costs {
	question, tolls := journey{props: props, goal: l.place(goal)}, &l.roads.walking
	if flying {
		question.flying, tolls = 1, &l.roads.flying
	}
	if costs, found := l.roads.known[question]; found {
		return costs
	}
	if *tolls == nil {
		*tolls = l.findTolls(flying)
	}
	costs := (*tolls).costsTo(goal, props)
	l.roads.keep(l.cache, question, costs, len(costs))
	return costs
}

func (l *Layout) findTolls(flying bool) *tolls {
	t := &tolls{}
	for p := range grid.Points(l.tiles.Bounds()) {
		switch tile := l.At(p); {
		case flying && (tile.Walk || tile.Shoot):
			t[yardPlace(p)] = 1
		case tile.Walk:
			t[yardPlace(p)] = 1 + int16(tile.Detour)
		}
	}
	return t
}

// beside has the places next to each.
var beside = func() (all [yardWidth * yardHeight][]uint8) {
	bounds := image.Rect(0, 0, yardWidth, yardHeight)
	for p := range grid.Points(bounds) {
		for _, way := range grid.Directions() {
			if next := way.Step(p); next.In(bounds) {
				all[yardPlace(p)] = append(all[yardPlace(p)], uint8(yardPlace(next)))
			}
		}
	}
	return all
}()

func (t *tolls) costsTo(goal image.Point, props Props) *Costs {
	costs := &Costs{}
	costs[yardPlace(goal)] = 1
	queue := append(make([]uint8, 0, 2*len(costs)), uint8(yardPlace(goal)))
	for i := 0; i < len(queue); i++ {
		here := costs[queue[i]]
		for _, next := range beside[queue[i]] {
			if t[next] == 0 {
				continue
			}
			cost := here + t[next]
			if props.has(next) {
				cost += propDetour
			}
			if known := &costs[next]; *known == 0 || cost < *known {
				*known = cost
				queue = append(queue, next)
			}
		}
	}
	return costs
}
