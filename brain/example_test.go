package brain_test

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

func Example() {
	open := grid.NewMask(8, 1)
	for p := range grid.Points(open.Bounds()) {
		open.Set(p, true)
	}
	hero := image.Pt(0, 0)
	var field pathfind.Field
	pathfind.New(open, pathfind.Four).Fill(&field, hero)

	// One body, two steps from the hero, under two brains.
	for _, mind := range []brain.Brain{brain.Warrior{}, brain.Archer{}} {
		decision := mind.Decide(brain.Situation{
			At:     image.Pt(2, 0),
			Memory: mind.Perceive(brain.Memory{}, brain.Senses{Target: hero, Seen: true}),
			Steps:  field.At,
			Free:   open.At,
			Range:  6,
			Aim:    func(image.Point) (grid.Direction, bool) { return grid.West, true },
		})
		fmt.Printf("%T steps %v\n", mind, decision.Way)
	}
	// Output:
	// brain.Warrior steps west
	// brain.Archer steps east
}

// turret never moves, and fires at random while it sees the target.
type turret struct {
	brain.Lookout
	random *rand.Rand
}

func (t turret) Decide(s brain.Situation) brain.Decision {
	if s.Memory.Awareness != brain.Aware || !s.Loaded {
		return brain.Decision{}
	}
	return brain.Decision{Verb: brain.Fire, Way: grid.Directions()[t.random.IntN(4)]}
}

// A brain of your own needs only a Decide method.
func ExampleBrain() {
	var mind brain.Brain = turret{random: rand.New(rand.NewPCG(1, 2))}
	var memory brain.Memory
	for _, seen := range []bool{false, true, true, false} {
		memory = mind.Perceive(memory, brain.Senses{Seen: seen, Elapsed: 1})
		fmt.Println(memory.Awareness, "fires:", mind.Decide(brain.Situation{Memory: memory, Loaded: true}).Way)
	}
	// Output:
	// unaware fires: none
	// aware fires: north
	// aware fires: north
	// alert fires: none
}

func ExampleScene() {
	// A field of 7x3, with a swamp in the middle row.
	costs := grid.New[uint8](7, 3)
	for p := range grid.Points(costs.Bounds()) {
		costs.Set(p, 1)
	}
	costs.Set(image.Pt(2, 1), 9)
	hero := image.Pt(0, 1)

	finder := pathfind.NewWeighted(costs, pathfind.King)
	var toHero, away pathfind.Field
	finder.Fill(&toHero, 0, pathfind.Source{At: hero})
	finder.Flee(&away, &toHero)

	for _, mind := range []brain.Mind{brain.Warrior{}, brain.Coward{}} {
		decision := mind.Choose(brain.Scene{
			Situation: brain.Situation{
				At:     image.Pt(3, 1),
				Memory: mind.Perceive(brain.Memory{}, brain.Senses{Target: hero, Seen: true}),
				Steps:  toHero.At,
				Free:   func(p image.Point) bool { return p != hero },
			},
			Cost: finder.StepCost,
			Away: away.At,
		})
		fmt.Printf("%T steps %v\n", mind, decision.Way)
	}
	// Output:
	// brain.Warrior steps south-west
	// brain.Coward steps east
}

func ExamplePatrol() {
	open := grid.NewMask(3, 1)
	for p := range grid.Points(open.Bounds()) {
		open.Set(p, true)
	}
	finder := pathfind.New(open, pathfind.Four)

	guard := brain.Patrol{Posts: []image.Point{{2, 0}, {0, 0}}}
	var field pathfind.Field
	s := brain.Situation{Steps: field.At, Free: open.At}
	for range 6 {
		s.Memory = guard.Perceive(s.Memory, brain.Senses{Elapsed: 1})
		finder.Fill(&field, s.Memory.LastKnown)
		if decision := guard.Decide(s); decision.Verb == brain.Step {
			s.At = decision.Way.Step(s.At)
		}
		fmt.Print(s.At)
	}
	// Output: (1,0)(2,0)(2,0)(1,0)(0,0)(0,0)
}
