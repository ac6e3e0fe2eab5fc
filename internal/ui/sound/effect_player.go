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
	ducks  int     // milliseconds for which the tune makes way for it
	layers []layer
	dying  *effect
}

var effects = expand(
	bodyEffects, signalEffects, spellEffects, chuteEffects, terrainEffects, yardEffects,
	canEffects, enemySpellEffects, voiceEffects, buildEffects, bossEffects,
)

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
			e.layers = layers
			e.dying = e.lastGasp()
			all[name] = &e
		}
	}
	return all
}

// Cues of one sound that start within this many milliseconds are played once.
const together = 20

// A pendingCue is a cue that has layers still to start, or has only just started.
type pendingCue struct {
	effect           *effect
	age              int64 // negative while it waits
	started          int   // layers
	pitch, gain, pan float64
}

// The effectPlayer plays effects.
type effectPlayer struct {
	pending [64]pendingCue
	count   int
	pool    voicePool
	solo    int // blocks for which the tune should still make way
}

func (p *effectPlayer) add(cue Cue) {
	e := effects[cue.Sound]
	if e == nil {
		return
	}
	if cue.Dying {
		e = e.dying
	}
	const halfGainTiles, fullPanTiles, widest, detune = 7, 8, 0.8, 0.06
	x, y := float64(cue.Offset.X), float64(cue.Offset.Y)
	next := pendingCue{
		effect: e,
		age:    -int64(max(cue.Delay, 0) / blockTime),
		pitch:  1,
		gain:   amplitude(e.db) / (1 + math.Hypot(x, y)/halfGainTiles),
		pan:    widest * min(max(x/fullPanTiles, -1), 1),
	}
	if !e.steady {
		// Steps of the golden ratio put consecutive variants far apart.
		next.pitch += detune * float64(int32(uint32(cue.Variant)*0x9e3779b9)) / (turn / 2)
	}
	if place := p.place(next); place.started == 0 && place.gain < next.gain {
		*place = next
	}
}

// hurry brings forward the cues that are waiting, and keeps their order.
func (p *effectPlayer) hurry() {
	const faster = 8
	for i := range p.count {
		if cue := &p.pending[i]; cue.age < 0 {
			cue.age /= faster
		}
	}
}

// place returns the cue that next competes with: its twin, a free one, or the
// quietest that is still waiting.
func (p *effectPlayer) place(next pendingCue) *pendingCue {
	quietest := &p.pending[0]
	for i := range p.count {
		other := &p.pending[i]
		if other.effect == next.effect && max(other.age-next.age, next.age-other.age) < together {
			return other
		}
		if other.started == 0 && (quietest.started > 0 || other.gain < quietest.gain) {
			quietest = other
		}
	}
	if p.count == len(p.pending) {
		return quietest
	}
	p.pending[p.count] = pendingCue{}
	p.count++
	return &p.pending[p.count-1]
}

// play adds the next block to out, and reports whether anything sounded.
func (p *effectPlayer) play(out *block) bool {
	p.solo = max(p.solo-1, 0)
	for i := p.count - 1; i >= 0; i-- {
		cue := &p.pending[i]
		layers := cue.effect.layers
		for ; cue.started < len(layers) && int64(layers[cue.started].at) <= cue.age; cue.started++ {
			p.pool.add(newVoice(&layers[cue.started], cue.pitch, panned(cue.gain, cue.pan), 0))
		}
		if cue.age == 0 {
			p.solo = max(p.solo, cue.effect.ducks)
		}
		cue.age++
		if cue.started == len(layers) && cue.age >= together {
			p.count--
			*cue = p.pending[p.count]
		}
	}
	sounded := p.pool.busy > 0
	p.pool.play(out)
	return sounded
}
