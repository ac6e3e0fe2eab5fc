package campaign

import (
	"fmt"
	"time"
)

// TurnTime is how long a turn lasts in real time.
const TurnTime = 50 * time.Millisecond

// The shortest and the longest cycle of a real-time clock.
const (
	MinCycle = 2 * time.Second
	MaxCycle = 30 * time.Second
)

// The shortest and the longest count where it is played turn by turn, which keep it to one digit.
const (
	MinCount = 2
	MaxCount = 9
)

// Duration returns how long some turns last in real time.
func Duration[N int | int32](turns N) time.Duration { return time.Duration(turns) * TurnTime }

// Cycle returns how long a real-time clock takes to come round, or 0 if the
// campaign has none.
func (c *Campaign) Cycle() time.Duration {
	if !c.Rules.RealTime {
		return 0
	}
	return Duration(c.Rules.Beat)
}

// WithCycle returns a copy whose clock comes round in another time, to the
// nearest turn.
func (c *Campaign) WithCycle(cycle time.Duration) (*Campaign, error) {
	if cycle < MinCycle || cycle > MaxCycle {
		return nil, fmt.Errorf("the cycle must be from %v to %v", MinCycle, MaxCycle)
	}
	if c.Cycle() == 0 {
		return nil, fmt.Errorf("%s has no real-time clock, as crypt has", c.Name)
	}
	changed := *c
	changed.Rules.Beat = int32(cycle.Round(TurnTime) / TurnTime)
	return &changed, nil
}

// pace checks the keys whose meaning depends on whether time runs by itself.
func (k checker) pace() {
	c, realTime := k.c, k.c.Rules.RealTime
	least, most, when := MinCount, MaxCount, "without real_time"
	if realTime {
		least, most, when = int(MinCycle/TurnTime), int(MaxCycle/TurnTime), "with real_time"
	}
	count := func(path string, beat int32) {
		inRange := int(beat) >= least && int(beat) <= most
		k.require(beat == 0 || inRange, path, fmt.Sprintf("is %d, and must be from %d to %d %s", beat, least, most, when))
	}
	timed := func(path string) { k.require(realTime || !k.has(path), path, "needs rules.real_time") }
	count("rules.beat", c.Rules.Beat)
	for i, difficulty := range c.Difficulties {
		count(entryPath("difficulties", i)+".beat", difficulty.Beat)
	}
	k.require(!realTime || len(c.Rules.ChuteCans) == 0, "rules.chute_cans", "cannot go with real_time")
	k.require(c.Rules.Shake == 0 || c.HasClock() && !realTime,
		"rules.shake", "needs rules.beat, and cannot go with real_time")
	k.require(!c.Rules.Follow || c.Relic() < 0, "rules.follow", "cannot go with a relic")
	timed("rules.mark_turns")
	timed("hero.step_turns")
	timed("hero.grace_turns")
	for i := range c.Spells {
		timed(entryPath("spells", i) + ".flight_turns")
	}
	for i := range c.Enemies {
		timed(entryPath("enemies", i) + ".wind_up_turns")
		timed(entryPath("enemies", i) + ".cooldown_turns")
	}
	for i := range c.Floors {
		timed(entryPath("floors", i) + ".clock_music")
	}
}
