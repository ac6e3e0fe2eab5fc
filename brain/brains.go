package brain

import "cmp"

// Relentless does nothing until it first sees the target, and from then on
// always knows where that is. It is deaf. It strikes if adjacent, or else steps along a
// shortest path, and waits if every such step is taken.
type Relentless struct{}

// Perceive implements [Brain].
func (Relentless) Perceive(m Memory, s Senses) Memory {
	if s.Seen || m.Awareness != Unaware {
		return Memory{Awareness: Aware, LastKnown: s.Target}
	}
	return m
}

// Decide implements [Brain].
func (r Relentless) Decide(s Situation) Decision { return r.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (Relentless) Choose(s Scene) Decision {
	if s.Memory.Awareness == Unaware {
		return Decision{}
	}
	if attack, ok := s.attack(); ok {
		return attack
	}
	return s.pursue()
}

// Warrior closes in, going round those in its way, and strikes. If it also has
// something to fire, it does so whenever that would hit.
type Warrior struct{ Lookout }

// Decide implements [Brain].
func (w Warrior) Decide(s Situation) Decision { return w.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (Warrior) Choose(s Scene) Decision {
	if s.Memory.Awareness != Aware {
		return s.search()
	}
	if attack, ok := s.attack(); ok {
		return attack
	}
	return s.approach()
}

// Archer holds at a distance with a clear shot, fires when loaded, and backs off
// when the target is near.
type Archer struct {
	Lookout
	// HoldPercent is the share of its range at which it holds. The default is 60.
	HoldPercent int
}

// Decide implements [Brain].
func (a Archer) Decide(s Situation) Decision { return a.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (a Archer) Choose(s Scene) Decision {
	if s.Memory.Awareness != Aware {
		return s.search()
	}
	if attack, ok := s.attack(); ok {
		return attack
	}
	hold := max(1, (s.Range*cmp.Or(a.HoldPercent, 60)+50)/100)
	return s.seekShot(func(steps int) int {
		// One step short of the hold is near enough, or it could never be caught.
		return max(steps-hold, 2*(hold-1-steps), 0)
	})
}

// Mage fires whenever it is loaded, hit or miss, as a rotation on a clock does.
// In between it looks for a tile from which its next spell would hit.
type Mage struct{ Lookout }

// Decide implements [Brain].
func (m Mage) Decide(s Situation) Decision { return m.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (Mage) Choose(s Scene) Decision {
	if s.Memory.Awareness != Aware {
		return s.search()
	}
	if way, _ := s.aim(s.At); s.Loaded {
		return Decision{Fire, way}
	}
	if attack, ok := s.attack(); ok {
		return attack
	}
	return s.seekShot(func(steps int) int { return max(0, steps-s.Range) })
}
