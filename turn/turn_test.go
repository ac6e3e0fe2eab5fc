package turn_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/turn"
)

func ExampleQueue() {
	var queue turn.Queue[string]
	queue.Add("hero")
	queue.Add("rat")
	queue.Add("bat")
	for actor, ok := queue.Next(); ok; actor, ok = queue.Next() {
		fmt.Println(actor, "acts")
		if actor == "hero" {
			queue.Remove("rat")
		}
	}
	// Output:
	// hero acts
	// bat acts
}

// torch burns down by the turn and flickers by the frame.
type torch struct {
	fuel    int
	flicker time.Duration
}

func (t *torch) Tick()                        { t.fuel-- }
func (t *torch) Update(elapsed time.Duration) { t.flicker += elapsed }

func ExampleLoop() {
	var loop turn.Loop
	light := &torch{fuel: 10}
	loop.Add(light)

	loop.Frame(time.Second) // the player is thinking
	loop.Step()             // the player has chosen
	fmt.Println(light.fuel, light.flicker)
	// Output: 9 1s
}

func round(queue *turn.Queue[int], act func(actor int)) (order []int) {
	for actor, ok := queue.Next(); ok; actor, ok = queue.Next() {
		order = append(order, actor)
		act(actor)
	}
	return order
}

func TestQueue(t *testing.T) {
	type queue = turn.Queue[int]
	for _, c := range []struct {
		name       string
		actor      int
		does       func(*queue)
		this, next []int
	}{
		{"actor 0 acts", 0, func(*queue) {}, []int{0, 1, 2}, []int{0, 1, 2}},
		{"a removed actor does not act", 0, func(q *queue) { q.Remove(1) }, []int{0, 2}, []int{0, 2}},
		{"removing oneself skips nobody", 1, func(q *queue) { q.Remove(1) }, []int{0, 1, 2}, []int{0, 2}},
		{"removing an earlier actor skips nobody", 1, func(q *queue) { q.Remove(0) }, []int{0, 1, 2}, []int{1, 2}},
		{"a newcomer acts last", 0, func(q *queue) { q.Add(3) }, []int{0, 1, 2, 3}, []int{0, 1, 2, 3}},
		{"a clone is separate", 0, func(q *queue) { clone := q.Clone(); clone.Remove(1) }, []int{0, 1, 2}, []int{0, 1, 2}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var q queue
			for actor := range 3 {
				q.Add(actor)
			}
			this := round(&q, func(actor int) {
				if actor == c.actor {
					c.does(&q)
				}
			})
			if next := round(&q, func(int) {}); !slices.Equal(this, c.this) || !slices.Equal(next, c.next) {
				t.Errorf("rounds %v and %v, want %v and %v", this, next, c.this, c.next)
			}
		})
	}
}

func TestACloneCarriesOnFromMidRound(t *testing.T) {
	var queue turn.Queue[int]
	for actor := range 3 {
		queue.Add(actor)
	}
	queue.Next()
	clone := queue.Clone()
	queue.Remove(2)
	rest := round(&clone, func(int) {})
	next := round(&clone, func(int) {})
	if !slices.Equal(rest, []int{1, 2}) || !slices.Equal(next, []int{0, 1, 2}) {
		t.Errorf("rounds %v and %v", rest, next)
	}
}

type onTick func()

func (f onTick) Tick()              { f() }
func (onTick) Update(time.Duration) {}

func TestTurnsKeepTheirPaceAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{30, 60, 144} {
		var loop turn.Loop
		light := &torch{}
		loop.Add(light)
		loop.Run(50 * time.Millisecond)
		for range 10 * rate {
			loop.Frame(time.Second / time.Duration(rate))
		}
		if light.fuel != -200 {
			t.Errorf("%d turns in ten seconds at %d frames a second, want 200", -light.fuel, rate)
		}
	}
}

func TestAStallPlaysOneTurn(t *testing.T) {
	var loop turn.Loop
	light := &torch{}
	loop.Add(light)
	loop.Run(50 * time.Millisecond)
	for _, elapsed := range []time.Duration{time.Millisecond, time.Minute, time.Millisecond, time.Millisecond} {
		loop.Frame(elapsed)
	}
	if light.fuel != -2 {
		t.Errorf("%d turns, want the first and one for the stall", -light.fuel)
	}
}

func TestStoppingFinishesTheTurnAndKeepsFramesComing(t *testing.T) {
	var loop turn.Loop
	light := &torch{}
	loop.Add(onTick(loop.Stop), light)
	loop.Run(0)
	loop.Frame(time.Second)
	loop.Frame(time.Second)
	if *light != (torch{-1, 2 * time.Second}) || loop.State() != turn.PlayerTurn {
		t.Errorf("torch %+v in state %v", *light, loop.State())
	}
}

func TestStepRunsOnlyForItsTurn(t *testing.T) {
	var loop turn.Loop
	var during turn.State
	loop.Add(onTick(func() { during = loop.State() }))
	loop.Step()
	if during != turn.Running || loop.State() != turn.PlayerTurn {
		t.Errorf("state %v during the turn and %v after it", during, loop.State())
	}
	loop.Add(onTick(func() { loop.Run(time.Second) }))
	loop.Step()
	if loop.State() != turn.Running {
		t.Error("a component's Run was undone")
	}
}

func TestObjectsComeAndGoDuringATurn(t *testing.T) {
	var loop turn.Loop
	var victim *turn.Handle
	removed, kept, added := &torch{}, &torch{}, &torch{}
	loop.Add(onTick(func() { loop.Remove(victim); loop.Add(added) }))
	victim = loop.Add(removed)
	loop.Add(kept)
	loop.Step()
	if removed.fuel != 0 || kept.fuel != -1 || added.fuel != 0 {
		t.Errorf("ticks: removed %d, kept %d, added %d; want 0, 1, 0", -removed.fuel, -kept.fuel, -added.fuel)
	}
}

func TestUntilCountsDownToTheNextTurn(t *testing.T) {
	var loop turn.Loop
	loop.Run(50 * time.Millisecond)
	for _, frame := range [...]struct{ elapsed, until time.Duration }{{5, 50}, {30, 20}, {30, 40}, {900, 50}} {
		loop.Frame(frame.elapsed * time.Millisecond)
		if loop.UntilNextTurn() != frame.until*time.Millisecond {
			t.Errorf("after %d ms it is %v, want %d ms", frame.elapsed, loop.UntilNextTurn(), frame.until)
		}
	}
	loop.Stop()
	if loop.UntilNextTurn() != 0 {
		t.Error("a turn is due in a stopped loop")
	}
}
