package dungeon

import (
	"cmp"
	"fmt"
)

const (
	minCellularSide = 5
	maxPasses       = 100
)

// CellularRule says which tiles are rock after a pass, by the rock around them
// before it. A tile counts itself, and everything off the map is rock.
type CellularRule struct {
	// Passes is how many times the rule is applied. The default is 1.
	Passes int
	// A tile becomes rock if AtLeast this many of its 3x3 square are: from 1 to
	// 9, or 10 for never. The default is 5.
	AtLeast int
	// It also does if FewerThan this many of its 5x5 square are, which puts
	// pillars in wide spaces: from 0, the default, to 25.
	FewerThan int
}

// CellularOptions configures [Cellular]. Zero fields take their defaults.
type CellularOptions struct {
	// Width and Height default to 80 and 50. Each is from 5 to [MaxSide].
	Width, Height int
	Seed          uint64
	// FillPercent is each tile's chance of beginning as rock, from 1 to 99. The
	// default is 48, and 40 gives one wide cavern with pillars.
	FillPercent int
	// Rules are applied in order, for up to 100 passes in all. The default is
	// {Passes: 4, AtLeast: 5, FewerThan: 3} and then {Passes: 3, AtLeast: 5}.
	Rules []CellularRule
	// MinRegion is the fewest tiles that a pocket needs to be joined to the cave
	// and not filled in. The default is 12.
	MinRegion int
	// Watch, if set, is shown the unfinished map as noise and after each pass.
	// It must neither change the map nor keep it.
	Watch func(*Map)
}

// Cellular generates a cavern by smoothing noise with a cellular automaton, and
// joins its parts by tunnels. If the rules leave no floor, it digs one small
// chamber. The ladder is on the floor farthest from the start. The map has no Rooms.
func Cellular(options CellularOptions) (*Map, error) {
	o := options
	o.Width, o.Height = sizeOrDefault(o.Width, o.Height)
	o.FillPercent, o.MinRegion = cmp.Or(o.FillPercent, 48), cmp.Or(o.MinRegion, 12)
	rules, badRule := completeRules(o.Rules)
	if err := cmp.Or(
		checkSize(o.Width, o.Height, minCellularSide),
		checkRange("FillPercent", o.FillPercent, 1, 99),
		checkRange("MinRegion", o.MinRegion, 1, MaxSide*MaxSide),
		badRule,
	); err != nil {
		return nil, err
	}

	s := newBuilder(o.Width, o.Height, o.Seed, o.Watch)
	rock := newAutomaton(o.Width, o.Height)
	show := func() {
		if s.watch != nil {
			rock.cavern().paint(s.canvas)
			s.showStep()
		}
	}
	rock.scatter(s.random, o.FillPercent)
	show()
	for _, rule := range rules {
		for range rule.Passes {
			rock.pass(rule)
			show()
		}
	}

	floor := rock.cavern()
	spans := floor.unite(s.Terrain.Bounds(), o.MinRegion)
	start := centre(spans[s.random.IntN(len(spans))].area())
	floor.paint(s.canvas)
	_, farthest := s.flood(s.index(start), floor.tiles())
	floor.paint(s.canvas) // the flood has turned it to wall
	s.tiles[farthest[0]] = Ladder
	s.Objects = []Object{{Kind: KindStart, At: start}}
	s.showStep()
	return s.Map, nil
}

func completeRules(given []CellularRule) ([]CellularRule, error) {
	if len(given) == 0 {
		return []CellularRule{{Passes: 4, AtLeast: 5, FewerThan: 3}, {Passes: 3, AtLeast: 5}}, nil
	}
	var rules []CellularRule
	passes := 0
	for i, rule := range given {
		rule.Passes, rule.AtLeast = cmp.Or(rule.Passes, 1), cmp.Or(rule.AtLeast, 5)
		if err := cmp.Or(
			checkRange("Passes", rule.Passes, 1, maxPasses),
			checkRange("AtLeast", rule.AtLeast, 1, 10),
			checkRange("FewerThan", rule.FewerThan, 0, 25),
		); err != nil {
			return nil, fmt.Errorf("Rules[%d].%w", i, err)
		}
		passes += rule.Passes
		if passes > maxPasses {
			return nil, fmt.Errorf("the Rules have more than %d passes in all", maxPasses)
		}
		rules = append(rules, rule)
	}
	return rules, nil
}
