package main

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/pathfind"
)

// work is one table of the report.
type work struct {
	name, title string
	perMap      bool // it has a row for each map, and their mean
	checked     bool // its answers are checked before it is timed
	contests    func([]level, effort) []contest
}

func works() []work {
	return []work{
		{"path4", "four-way AppendPath against JPSPath", true, true, eachMap(pathContest(pathfind.Four))},
		{"path8", "eight-way AppendPath against JPSPath with diagonals", true, true, eachMap(pathContest(pathfind.Eight))},
		{"pathking", "King's AppendPath against JPSPath with diagonals", true, true, eachMap(pathContest(pathfind.King))},
		{"weightedpath4", "four-way Weighted.AppendPath against AstarPath", true, true, eachMap(weightedPathContest(pathfind.Four))},
		{"weightedpathking", "King's Weighted.AppendPath against AstarPath", true, true, eachMap(weightedPathContest(pathfind.King))},
		{"weightedmap4", "four-way Weighted.Fill against DijkstraMap", true, true, eachMap(weightedMapContest(pathfind.Four))},
		{"weightedmapking", "King's Weighted.Fill against DijkstraMap", true, true, eachMap(weightedMapContest(pathfind.King))},
		{"distance", "four-way Fill against BreadthFirstMap", true, true, eachMap(distanceContest)},
		{"sight8", "Compute against SSCVisionMap, radius 8", true, false, eachMap(sightContest(8))},
		{"sight30", "Compute against SSCVisionMap, radius 30", true, false, eachMap(sightContest(30))},
		{"cellular", "Cellular against CellularAutomataCave, by the same rule", false, false, cellularContests},
		{"dungeon", "an 80x50 map; the algorithms differ", false, false, dungeonContests},
	}
}

func eachMap(build func(level, effort) contest) func([]level, effort) []contest {
	return func(levels []level, e effort) []contest {
		var contests []contest
		for _, l := range levels {
			contests = append(contests, build(l, e))
		}
		return contests
	}
}

// over makes a contest of the same inputs given to each side.
func over[T any](name string, inputs []T, ours, gruid func(T)) contest {
	batch := func(call func(T)) func() {
		return func() {
			for _, input := range inputs {
				call(input)
			}
		}
	}
	return contest{name, len(inputs), batch(ours), batch(gruid)}
}

func pathContest(moves pathfind.Moves) func(level, effort) contest {
	return func(l level, e effort) contest {
		finder, peer := pathfind.New(l.open, moves), newPeer(l.open)
		var path []image.Point
		return over(l.name, l.sample(e.queries),
			func(q query) { path, _ = finder.AppendPath(path[:0], q.from, q.to) },
			func(q query) { peer.findPath(q, moves != pathfind.Four) })
	}
}

func distanceContest(l level, e effort) contest {
	finder, peer := pathfind.New(l.open, pathfind.Four), newPeer(l.open)
	var field pathfind.Field
	return over(l.name, l.sample(e.queries/8),
		func(q query) { finder.Fill(&field, q.from) },
		func(q query) { peer.fill(q.from) })
}

func sightContest(radius int) func(level, effort) contest {
	return func(l level, e effort) contest {
		peer := newPeer(l.open)
		var view fov.View
		return over(l.name, l.sample(e.queries),
			func(q query) { view.Compute(l.open, q.from, radius) },
			func(q query) { peer.see(q.from, radius) })
	}
}

func dungeonContests(_ []level, e effort) []contest {
	const width, height = 80, 50
	seeds := make([]uint64, e.queries/8)
	for i := range seeds {
		seeds[i] = uint64(i + 1)
	}
	rooms := func(seed uint64) {
		must(dungeon.Rooms(dungeon.RoomsOptions{Width: width, Height: height, Seed: seed}))
	}
	walker := func(seed uint64) {
		must(dungeon.Walker(dungeon.WalkerOptions{Width: width, Height: height, Seed: seed}))
	}
	peer := newCaves(width, height)
	return []contest{
		over("Rooms / CellularAutomataCave", seeds, rooms, peer.automaton),
		over("Rooms / RandomWalkCave", seeds, rooms, peer.walk),
		over("Walker / CellularAutomataCave", seeds, walker, peer.automaton),
		over("Walker / RandomWalkCave", seeds, walker, peer.walk),
	}
}

// must is for generators whose options are constants, and so cannot be bad.
func must(m *dungeon.Map, err error) *dungeon.Map {
	if err != nil {
		panic(err)
	}
	return m
}
