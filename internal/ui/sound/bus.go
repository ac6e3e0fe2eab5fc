package sound

import (
	"math"
	"time"
)

// Everything but the waves themselves changes once a block. A block lasts one
// millisecond, so a count of blocks is also a time.
const (
	blockTime   = time.Millisecond
	blockFrames = SampleRate / 1000
)

type block [2 * blockFrames]float32

// A fader is a gain that never jumps.
type fader float32

// move goes one block's way to target, at a pace that takes ms from 0 to 1.
func (f *fader) move(target float32, ms int) {
	now, pace := float32(*f), 1/float32(ms)
	*f = fader(min(max(target, now-pace), now+pace))
}

// mix adds src to dst while it moves.
func (f *fader) mix(dst, src *block, target float32, ms int) {
	gain := float32(*f)
	f.move(target, ms)
	slope := (float32(*f) - gain) / blockFrames
	for i := 0; i < len(dst); i += 2 {
		gain += slope
		dst[i] += src[i] * gain
		dst[i+1] += src[i+1] * gain
	}
}

// panned keeps the power constant from -1, the left, to 1.
func panned(gain, pan float64) [2]float32 {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return [2]float32{float32(gain * left), float32(gain * right)}
}

// The lengths of the room's delay lines, in frames, share no factor.
var roomDelays = [4]int{2087, 2903, 3779, 4561}

// A room adds reverberation: four damped delay lines that feed one another.
type room struct {
	lines  [4][4561]float32
	heads  [4]int
	damped [4]float32
}

func (r *room) reverberate(b *block) {
	// The trickle keeps a dying tail out of denormal numbers, which are slow.
	const feedback, damping, wet, trickle = 0.38, 0.35, 0.25, 1e-20
	d := &r.damped
	for i := 0; i < len(b); i += 2 {
		for n := range d {
			d[n] += damping * (r.lines[n][r.heads[n]] - d[n])
		}
		in := (b[i]+b[i+1])/2 + trickle
		back := [4]float32{
			d[0] + d[1] + d[2] + d[3],
			d[0] - d[1] + d[2] - d[3],
			d[0] + d[1] - d[2] - d[3],
			d[0] - d[1] - d[2] + d[3],
		}
		for n := range d {
			r.lines[n][r.heads[n]] = in + feedback*back[n]
			r.heads[n]++
			if r.heads[n] == roomDelays[n] {
				r.heads[n] = 0
			}
		}
		b[i] += wet * (d[0] - d[2])
		b[i+1] += wet * (d[1] - d[3])
	}
}

// The master removes any DC offset and keeps the output inside full scale.
type master struct {
	offset [2]float32
	duck   float32 // the share of gain that the limiter has taken
}

// The limiter turns peaks down to knee. What gets past it is bent, and stays
// below ceiling.
const knee, ceiling = 0.8, 0.97

func (m *master) finish(b *block) {
	const (
		highPass = 2 * math.Pi * 20 / SampleRate
		release  = 0.993 // a block: half in 100 ms
		silence  = 1e-7
	)
	var peak float32
	for i, x := range b {
		m.offset[i&1] += highPass * (x - m.offset[i&1])
		b[i] = x - m.offset[i&1]
		if size := float32(math.Abs(float64(b[i]))); size > peak {
			peak = size
		}
	}
	if peak < silence {
		*b, *m = block{}, master{}
		return
	}
	before := m.duck
	m.duck = max(before*release, 1-knee/peak)
	if m.duck < silence {
		m.duck = 0
	}
	if before == 0 && m.duck == 0 {
		return
	}
	for i, x := range b {
		b[i] = bend(x * (1 - before - (m.duck-before)*float32(i/2+1)/blockFrames))
	}
}

func bend(x float32) float32 {
	over := (math.Abs(float64(x)) - knee) / (ceiling - knee)
	if over <= 0 {
		return x
	}
	return float32(math.Copysign(knee+(ceiling-knee)*over/(1+over), float64(x)))
}
