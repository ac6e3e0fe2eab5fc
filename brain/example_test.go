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
