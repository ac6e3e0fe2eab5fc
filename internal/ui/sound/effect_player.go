package sound

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// An effect is a named sound.
type effect struct {
	db     float64 // the gain of all its layers
	steady bool    // its pitch means something, so variants leave it alone
	layers []layer
}

var effects = expand(bodyEffects, signalEffects, spellEffects, chuteEffects)

// Names lists the sounds that a Cue can ask for, in order.
func Names() []string { return slices.Sorted(maps.Keys(effects)) }

// expand joins tables, and writes out each repeat as a layer of its own, in
// order of starting.
func expand(tables ...map[string]effect) map[string]*effect {
	all := map[string]*effect{}
	for _, table := range tables {
		for name, e := range table {
			var layers []layer
			for _, l := range e.layers {
				notes := strings.Fields(l.notes)
				for i := range max(len(notes), l.times, 1) {
					repeat := l
					repeat.at += i * l.every
					if len(notes) > 0 {
						hz := frequency(mustKey(notes[i]))
						repeat.hz = glide{hz * max(l.hz[0], 1), hz * l.hz[1]}
					}
					layers = append(layers, repeat)
				}
			}
			slices.SortStableFunc(layers, func(a, b layer) int { return a.at - b.at })
			all[name] = &effect{e.db, e.steady, layers}
		}
	}
	return all
}

// Cues of one sound that start within this many milliseconds are played once.
const together = 20

// A shot is a cue that has layers still to start, or has only just started.
type shot struct {
	effect           *effect
	age              int64 // negative while it waits
	started          int   // layers
	pitch, gain, pan float64
}

// The stage plays effects.
type stage struct {
	shots [64]shot
	count int
	choir choir
}

func (s *stage) add(cue Cue) {
	e := effects[cue.Sound]
	if e == nil {
		return
	}
	const halfGainTiles, fullPanTiles, widest, detune = 7, 8, 0.8, 0.06
	x, y := float64(cue.Offset.X), float64(cue.Offset.Y)
	next := shot{
		effect: e,
		age:    -int64(max(cue.Delay, 0) / blockTime),
		pitch:  1,
		gain:   math.Pow(10, e.db/20) / (1 + math.Hypot(x, y)/halfGainTiles),
		pan:    widest * min(max(x/fullPanTiles, -1), 1),
	}
	if !e.steady {
		// Steps of the golden ratio put consecutive variants far apart.
		next.pitch += detune * float64(int32(uint32(cue.Variant)*0x9e3779b9)) / (turn / 2)
	}
	if place := s.place(next); place.started == 0 && place.gain < next.gain {
		*place = next
	}
}

// place returns the shot that next competes with: its twin, a free one, or the
// quietest that is still waiting.
func (s *stage) place(next shot) *shot {
	quietest := &s.shots[0]
	for i := range s.count {
		other := &s.shots[i]
		if other.effect == next.effect && max(other.age-next.age, next.age-other.age) < together {
			return other
		}
		if other.started == 0 && (quietest.started > 0 || other.gain < quietest.gain) {
			quietest = other
		}
	}
	if s.count == len(s.shots) {
		return quietest
	}
	s.shots[s.count] = shot{}
	s.count++
	return &s.shots[s.count-1]
}

// play adds the next block to out, and reports whether anything sounded.
func (s *stage) play(out *block) bool {
	for i := s.count - 1; i >= 0; i-- {
		shot := &s.shots[i]
		layers := shot.effect.layers
		for ; shot.started < len(layers) && int64(layers[shot.started].at) <= shot.age; shot.started++ {
			s.choir.add(newVoice(&layers[shot.started], shot.pitch, panned(shot.gain, shot.pan), 0))
		}
		if shot.age++; shot.started == len(layers) && shot.age >= together {
			s.count--
			*shot = s.shots[s.count]
		}
	}
	sounded := s.choir.busy > 0
	s.choir.play(out)
	return sounded
}
