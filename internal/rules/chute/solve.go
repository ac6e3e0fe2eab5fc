package chute

import (
	"container/heap"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/platformer"
)

// HoldFrames is how long the solver keeps its buttons, so that what it finds needs
// no inhuman timing.
const HoldFrames = 6

// MaxPositions bounds the solver's time and memory.
const MaxPositions = 1_000_000

// Verdict is what the solver makes of a stage.
type Verdict uint8

// The verdicts.
const (
	Solved Verdict = iota
	// Impossible means that every position, to two pixels, was tried.
	Impossible
	// GaveUp means that MaxPositions were not enough to tell.
	GaveUp
)

// Solution is the solver's answer.
type Solution struct {
	Verdict Verdict
	// Buttons are a way to the goal with no fall. Each is held for HoldFrames.
	Buttons []platformer.Buttons
	// Unlikely says that, though it gave up, a coarse search had found no way.
	Unlikely bool
	// Nearest is the tile nearest to the goal on which the bin stood.
	Nearest image.Point
}

// Solve searches the stage's real physics for a way to the goal. It tries a coarse
// search first, which tells few positions apart and nearly always finds any way
// that there is.
func (s *Stage) Solve() Solution { return s.solveWithin(MaxPositions) }

func (s *Stage) solveWithin(budget int) Solution {
	if s.Walls().Fatal != nil {
		return Solution{Verdict: Impossible, Nearest: s.Start}
	}
	size := s.Tiles.Bounds().Size()
	search := solver{Stage: s, nearest: s.Start, nearGust: grid.NewMask(size.X, 1), period: 1}
	for _, gust := range s.Gusts {
		for x := gust.tiles().Min.X - 6; x < gust.tiles().Max.X+6; x++ {
			search.nearGust.Set(image.Pt(x, 0), true)
		}
	}
	if slices.ContainsFunc(s.Bags, func(b Bag) bool { return b.stretch > 0 }) {
		search.period = longCycle
	} else if len(s.Gusts)+len(s.Compactors) > 0 {
		search.period = Cycle
	}
	pathfind.New(s.air(), pathfind.Four).Fill(&search.toGoal, tallTiles(s.Goals...)...)
	solution := search.run(false, budget/2)
	if rough := solution.Verdict; rough != Solved {
		solution = search.run(true, budget-len(search.nodes))
		solution.Unlikely = rough == Impossible
	}
	return solution
}

type solver struct {
	*Stage
	toGoal   pathfind.Field
	nearGust *grid.Mask // one row
	period   int        // frames after which the whole stage is as it was
	nearest  image.Point
	nodes    []node
	open     openList
}

type node struct {
	run     Run
	parent  int32
	buttons platformer.Buttons
}

// position is what the solver tells apart.
type position struct {
	x, y, vx, vy, phase int16
	grounded, jump      bool
	stomped             uint64
}

var choices = [...]platformer.Buttons{
	platformer.Right, platformer.Right | platformer.Jump,
	0, platformer.Jump,
	platformer.Left, platformer.Left | platformer.Jump,
}

func (s *solver) run(fine bool, budget int) Solution {
	s.nodes, s.open = append(s.nodes[:0], node{run: s.Begin()}), openList{{}}
	tried := map[position]bool{}
	for len(s.open) > 0 && len(s.nodes) < budget {
		from := heap.Pop(&s.open).(candidate).node
		for _, buttons := range choices {
			next := node{s.nodes[from].run, from, buttons}
			var events Events
			for frame := 0; frame < HoldFrames && events&(Hurt|Reloaded) == 0; frame++ {
				events |= s.Step(&next.run, buttons)
			}
			if events&Finished != 0 {
				return Solution{Verdict: Solved, Buttons: s.trace(next)}
			}
			if key := s.positionOf(next, fine); events&(Hurt|Reloaded) == 0 && !tried[key] {
				tried[key] = true
				s.add(next)
			}
		}
	}
	if len(s.open) > 0 {
		return Solution{Verdict: GaveUp, Nearest: s.nearest}
	}
	return Solution{Verdict: Impossible, Nearest: s.nearest}
}

func (s *solver) stepsLeft(tile image.Point) int {
	steps, _ := s.toGoal.At(image.Pt(tile.X, max(-1, tile.Y)).Add(border))
	return steps
}

// add queues a node, favouring nearness to the goal over time taken.
func (s *solver) add(n node) {
	const framesPerTile = 20 // about three times a run's
	tile := tileOf(n.run.Body)
	if n.run.Body.Grounded && s.stepsLeft(tile) < s.stepsLeft(s.nearest) {
		s.nearest = tile
	}
	heap.Push(&s.open, candidate{int32(n.run.Clock + framesPerTile*s.stepsLeft(tile)), int32(len(s.nodes))})
	s.nodes = append(s.nodes, n)
}

func tileOf(b platformer.Body) image.Point {
	return image.Pt(b.X.Round()+TileSize, b.Y.Round()+TileSize/2).Div(TileSize).Sub(border)
}

func (s *solver) positionOf(n node, fine bool) position {
	b, length, speed := n.run.Body, 6*platformer.Pixel, 3*platformer.Pixel/2
	if fine {
		length, speed = 2*platformer.Pixel, platformer.Pixel
	}
	p := position{
		x: int16(b.X / length), y: int16(b.Y / length), vx: int16(b.VX / speed), vy: int16(b.VY / speed),
		grounded: b.Grounded, jump: n.buttons&platformer.Jump != 0,
	}
	period := s.period
	p.stomped = n.run.Stomped
	if !fine {
		// It heeds the clock, and bags, only near the things that the clock moves.
		bin := s.Bounds(&n.run)
		p.stomped &= uint64(s.index.bags.within(bin.Inset(-4 * TileSize)))
		period = 1
		if s.index.compactors.within(bin.Inset(-4*TileSize)) != 0 || s.nearGust.At(image.Pt(tileOf(b).X, 0)) {
			period = Cycle
		}
	}
	p.phase = int16(n.run.Clock % period)
	return p
}

func (s *solver) trace(last node) (buttons []platformer.Buttons) {
	for buttons = append(buttons, last.buttons); last.parent != 0; buttons = append(buttons, last.buttons) {
		last = s.nodes[last.parent]
	}
	slices.Reverse(buttons)
	return buttons
}

type candidate struct{ cost, node int32 }

// openList is a heap, cheapest first and then oldest.
type openList []candidate

func (q openList) Len() int { return len(q) }

func (q openList) Less(i, j int) bool {
	return q[i].cost < q[j].cost || q[i].cost == q[j].cost && q[i].node < q[j].node
}

func (q openList) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q *openList) Push(t any) { *q = append(*q, t.(candidate)) }

func (q *openList) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
