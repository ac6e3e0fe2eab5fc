package sound

import "math"

// A breath is a tune holding its breath: it sinks behind a low-pass filter, and a
// roll on its chord swells over it. The roll dies away, since a player may think for long.
type breath struct {
	held   fader
	age    int // blocks for which it has been held
	filter [2][2]float32
	roll   voicePool
}

// In milliseconds.
const (
	breathIn, breathOut = 180, 450
	rollGap             = 85
	rollSwell, rollEnd  = 900, 6000
)

// apply changes a block of the tune. Once the breath is let go, it leaves the tune exactly alone.
func (b *breath) apply(bus *block, held bool, tune *tunePlayer) {
	if held {
		b.muffle(bus, 1, breathIn)
		b.strikeRoll(tune)
		b.age = min(b.age+1, rollEnd)
	} else {
		b.age = 0
		if b.held > 0 {
			b.muffle(bus, 0, breathOut)
		}
	}
	b.roll.play(bus)
}

func (b *breath) muffle(bus *block, target float32, ms int) {
	// The trickle keeps a silent filter out of denormal numbers.
	const cutoff, gain, trickle = 2 * math.Pi * 520 / SampleRate, 0.7, 1e-20
	var change block
	for i, x := range bus {
		poles := &b.filter[i&1]
		poles[0] += cutoff * (x + trickle - poles[0])
		poles[1] += cutoff * (poles[0] - poles[1])
		change[i] = gain*poles[1] - x
	}
	b.held.mix(bus, &change, target, ms)
}

func (b *breath) strikeRoll(tune *tunePlayer) {
	const db, from, spread = -3, 62, 0.3
	if tune.tune == nil || b.age == 0 || b.age == rollEnd || b.age%rollGap != 0 {
		return
	}
	swell := min(float64(b.age)/rollSwell, float64(rollEnd-b.age)/(rollEnd-rollSwell))
	on := tune.chord()
	key, pan := keyFrom(on[0], from), -spread
	if b.age/rollGap%2 == 1 {
		key, pan = keyFrom(on[2], from), spread
	}
	b.roll.strike(mallet, frequency(key), panned(swell*amplitude(tune.tune.db+db), pan), 0)
}
