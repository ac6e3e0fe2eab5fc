package bot

import (
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

const (
	lookAhead = 9  // steps
	heedTurns = 14 // a mark that lands later than this can still be crossed
	aimTurns  = 8  // it stands to aim for this long
)

// escape is one decision on the way out.
type escape struct {
	// seen is now, a reaction time ago.
	now, seen *view.View
	home      *pathfind.Field
}

// Clear, HasBody and StopsLines make it a spell.Ground.
func (e escape) Clear(p image.Point) bool { return e.now.Clear(p) }

func (e escape) HasBody(p image.Point) bool { return p != e.now.Hero.At && e.seen.HasBody(p) }

func (e escape) StopsLines(p image.Point) bool { return e.HasBody(p) && e.seen.StopsLines(p) }

func (e escape) run() view.Action {
	if e.now.Hero.Rest > 0 {
		return view.Action{Verb: view.Wait}
	}
	return stepOrWait(e.bestWay(func(image.Point) int { return 0 }, e.fromHome))
}

func (e escape) fight() view.Action {
	hero := e.now.Hero
	aim, worth := e.bestAim()
	switch exposed := e.dangerous(hero.At); {
	case hero.Rest == 0 && exposed:
		return stepOrWait(e.bestWay(e.risk, func(p image.Point) int { return e.fromHome(p)/4 + 10*e.risk(p) }))
	case e.now.BeatIn == 1 || e.now.BeatIn <= aimTurns && worth > 0:
		return view.Action{Verb: view.Wait, Way: aim}
	case hero.Rest > 0:
		return view.Action{Verb: view.Wait}
	}
	way := e.bestWay(e.risk, func(p image.Point) int { return e.fromHome(p) + e.risk(p) - e.cure(p) })
	if e.dangerous(way.Step(hero.At)) {
		way = 0
	}
	return stepOrWait(way)
}

func stepOrWait(way grid.Direction) view.Action {
	if way == 0 {
		return view.Action{Verb: view.Wait}
	}
	return view.StepTo(way)
}

// fromHome counts each step three times, so that a detour is worth making.
func (e escape) fromHome(p image.Point) int {
	steps, reachable := e.home.At(p)
	if !reachable {
		return math.MaxInt16
	}
	return 3 * steps
}

// dangerous reports whether a tile is about to be hit.
func (e escape) dangerous(p image.Point) bool {
	late := e.now.Turn - e.seen.Turn
	return slices.ContainsFunc(e.seen.Threats, func(t view.Threat) bool {
		passed := t.Until <= late && t.Danger != view.FromTrigger
		return t.At == p && t.Danger != view.FromBlow && !passed && t.In-late <= heedTurns
	})
}

func (e escape) risk(p image.Point) (cost int) {
	if e.dangerous(p) {
		cost = 6
	}
	for i := range e.seen.Threats {
		if threat := &e.seen.Threats[i]; threat.At == p && threat.Danger == view.FromBlow {
			cost += 2
		}
	}
	return cost
}

// cure is what an item on a tile is worth to a hero who is hurt.
func (e escape) cure(p image.Point) int {
	for _, item := range e.now.Items {
		if item.At == p && e.now.Hero.HP < e.now.Hero.MaxHP {
			return 30 * item.Item.Heal
		}
	}
	return 0
}

// bestWay returns the first step of the short walk that costs least, by its
// steps, the tiles that it crosses and the one where it ends. It may be no step.
func (e escape) bestWay(crossing, ending func(image.Point) int) grid.Direction {
	type walk struct {
		to          image.Point
		first       grid.Direction
		steps, cost int
	}
	start := e.now.Hero.At
	best, least := grid.Direction(0), ending(start)
	cheapest := map[image.Point]int{start: 0}
	for walks := []walk{{to: start}}; len(walks) > 0 && walks[0].steps < lookAhead; walks = walks[1:] {
		for _, way := range grid.Directions() {
			next := walks[0]
			next.to = way.Step(next.to)
			if !e.now.Terrain.At(next.to).Passable() || e.HasBody(next.to) {
				continue
			}
			next.steps++
			next.cost += 1 + crossing(next.to)
			if next.first == 0 {
				next.first = way
			}
			if known, found := cheapest[next.to]; found && known <= next.cost {
				continue
			}
			cheapest[next.to] = next.cost
			walks = append(walks, next)
			if total := next.cost + ending(next.to); total < least {
				best, least = next.first, total
			}
		}
	}
	return best
}

// bestAim returns the way in which the next spell does most good, and how much.
func (e escape) bestAim() (best grid.Direction, most int) {
	if len(e.now.Bin) == 0 {
		return 0, 0
	}
	can, hero := e.now.Bin[0], e.now.Hero
	reckless := can.Spell != nil && can.Spell.Reckless
	most = math.MinInt
	for _, way := range grid.Directions() {
		worth := 0
		for _, p := range can.Shape.AppendTiles(nil, e, hero.At, way) {
			switch {
			case p == hero.At && reckless && hero.Grace < e.now.BeatIn:
				worth -= 5
			case e.HasBody(p) && e.fromHome(p) < e.fromHome(hero.At):
				worth += 3 // it is in the way
			case e.HasBody(p):
				worth += 2
			}
		}
		if worth > most {
			best, most = way, worth
		}
	}
	return best, most
}
