package terrain

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/pathfind"
)

// The size of the largest yard, with its wall.
const yardWidth, yardHeight = campaign.YardWidth + 2, campaign.YardHeight + 2

// propDetour is how much farther enemies walk to go round a prop.
const propDetour = 12

// Props is the tiles of a yard on which props stand.
type Props [2]uint64

// Add notes a prop on a tile of the yard.
func (s *Props) Add(p image.Point) { s[yardPlace(p)/64] |= 1 << (yardPlace(p) % 64) }

func (s *Props) has(place int) bool { return s[place/64]>>(place%64)&1 != 0 }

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
type tolls [yardWidth * yardHeight]uint8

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
	costs := l.cache.survey.costsTo(goal, **tolls, props)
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
			t[yardPlace(p)] = 1 + uint8(tile.Detour)
		}
	}
	return t
}

// survey is the scratch in which a floor's layouts work out their costs.
type survey struct {
	finder *pathfind.Weighted
	tolls  tolls // those that the finder has
	field  pathfind.Field
}

func (s *survey) costsTo(goal image.Point, t tolls, props Props) *Costs {
	if s.finder == nil {
		s.finder = pathfind.NewWeighted(grid.New[uint8](yardWidth, yardHeight), pathfind.Four)
	}
	t[yardPlace(goal)] = 1 // enemies make for it, whatever is there
	for place, toll := range t {
		if toll != 0 && props.has(place) && place != yardPlace(goal) {
			toll += propDetour
		}
		if toll != s.tolls[place] {
			s.tolls[place] = toll
			s.finder.Set(image.Pt(place%yardWidth, place/yardWidth), toll)
		}
	}
	s.finder.Fill(&s.field, 0, pathfind.Source{At: goal})
	costs := &Costs{}
	for p := range grid.Points(image.Rect(0, 0, yardWidth, yardHeight)) {
		if walk, reachable := s.field.At(p); reachable {
			costs[yardPlace(p)] = int16(walk + int(s.tolls[yardPlace(p)]))
		}
	}
	return costs
}
