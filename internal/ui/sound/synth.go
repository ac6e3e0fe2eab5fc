package sound

import "math"

type wave uint8

const (
	sine wave = iota
	saw
	square
	noise
)

// A glide runs from its first frequency to its second over a layer's length.
// With only the first, it stays there.
type glide [2]float64

func (g glide) at(progress float64) float64 {
	if g[1] == 0 {
		return g[0]
	}
	return g[0] * math.Exp(progress*math.Log(g[1]/g[0]))
}

// A wobble is a slow sine: its rate in hertz, then its depth as a share.
type wobble [2]float64

func (w wobble) at(ms int) float64 {
	if w[1] == 0 {
		return 0
	}
	return w[1] * math.Sin(2*math.Pi*w[0]*float64(ms)/1000)
}

// A layer is one oscillator with a filter and an envelope. Effects and
// instruments are both lists of layers. Times are in milliseconds.
type layer struct {
	wave wave
	hz   glide // for an instrument with notes, multiples of the note's frequency
	gain float64

	// The layer starts at at, rises for attack, and has died away after ms. With
	// no ms it lasts for its note, halving every half, and then for release.
	at, attack, ms int
	half, release  int

	low, band glide   // a low-pass or a band-pass filter
	q         float64 // the filter's resonance

	// A sine's phase is bent by another at ratio times its frequency, by a
	// brightness that fades. Whole ratios sound like wood or reeds, others like metal.
	ratio, bright float64

	vibrato, tremolo wobble

	// An effect's layer repeats every so often: for each of notes, or times times.
	every, times int
	notes        string
}

// A voice is a layer being played. It is free once its age reaches its length.
type voice struct {
	layer       *layer
	pitch       float64
	gain        [2]float32
	age, length int

	phase, modulator uint32 // a whole turn is 1<<32
	random           uint32
	hiss, level      float32
	filter           [2]float32
}

// newVoice starts a layer for a note of held milliseconds.
func newVoice(l *layer, pitch float64, gain [2]float32, held int) voice {
	length := l.ms
	if length == 0 {
		length = held + l.release
	}
	return voice{layer: l, pitch: pitch, gain: gain, length: length, random: uint32(l.at+l.ms) + uint32(pitch*4096)}
}

// envelope is 0 at both ends, so that nothing clicks.
func (v *voice) envelope() float64 {
	l, age := v.layer, float64(v.age)
	attack := float64(max(l.attack, 2))
	level := min(age/attack, 1)
	level *= level * (1 - l.tremolo[1] + l.tremolo.at(v.age))
	left := float64(v.length) - age
	if l.ms > 0 {
		fall := min(left/(float64(l.ms)-attack), 1)
		return level * fall * fall * fall
	}
	if l.half > 0 {
		level *= math.Exp2(-age / float64(l.half))
	}
	fall := min(left/float64(l.release), 1)
	return level * fall * fall
}

// play adds the voice's next block to out.
func (v *voice) play(out *block) {
	var mono [blockFrames]float32
	progress := float64(v.age) / float64(v.length)
	v.oscillate(&mono, progress)
	if l := v.layer; l.low[0] > 0 {
		v.shape(&mono, l.low.at(progress), false)
	} else if l.band[0] > 0 {
		v.shape(&mono, l.band.at(progress), true)
	}
	v.age++
	level := v.level
	v.level = float32(v.envelope() * v.layer.gain)
	slope, left, right := (v.level-level)/blockFrames, v.gain[0], v.gain[1]
	for i, x := range &mono {
		level += slope
		out[2*i] += x * level * left
		out[2*i+1] += x * level * right
	}
}

const turn = 1 << 32

var sines = func() (table [1 << 12]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(table))))
	}
	return table
}()

func (v *voice) oscillate(out *[blockFrames]float32, progress float64) {
	l, phase := v.layer, v.phase
	turns := l.hz.at(progress) * v.pitch * (1 + l.vibrato.at(v.age)) / SampleRate
	step := uint32(int64(turns * turn))
	switch l.wave {
	case sine:
		modulator, modulatorStep := v.modulator, uint32(int64(turns*l.ratio*turn))
		depth := float32(l.bright * (1 - progress) * (1 - progress) * turn / (2 * math.Pi))
		for i := range out {
			out[i] = sines[(phase+uint32(int64(depth*sines[modulator>>20])))>>20]
			phase += step
			modulator += modulatorStep
		}
		v.modulator = modulator
	case saw:
		for i := range out {
			out[i] = ramp(phase, step)
			phase += step
		}
	case square:
		for i := range out {
			out[i] = ramp(phase, step) - ramp(phase+turn/2, step)
			phase += step
		}
	case noise:
		// Rolled off above 6 kHz, because a band-pass alone lets hiss through.
		for i := range out {
			v.random = v.random*1664525 + 1013904223
			v.hiss += 0.55 * (float32(int32(v.random))*(2.0/turn) - v.hiss)
			out[i] = v.hiss
		}
	}
	v.phase = phase
}

// ramp is a sawtooth whose jump is rounded off against aliasing (PolyBLEP).
func ramp(phase, step uint32) float32 {
	x := float32(phase)*(2.0/turn) - 1
	if phase < step {
		t := 1 - float32(phase)/float32(step)
		return x + t*t
	}
	if -phase < step {
		t := 1 - float32(-phase)/float32(step)
		return x - t*t
	}
	return x
}

// shape is a trapezoidal state-variable filter, which stays stable as it sweeps.
func (v *voice) shape(samples *[blockFrames]float32, hz float64, bandPass bool) {
	q, makeUp := max(v.layer.q, 0.7), 1.0
	if v.layer.wave == noise {
		// Noise has no pitch but its filter's, and a narrow filter passes less of it.
		hz *= v.pitch
		makeUp = math.Sqrt(SampleRate / 2 / (hz * q))
	} else if bandPass {
		makeUp = 1 / q
	}
	g := math.Tan(math.Pi * hz / SampleRate)
	a := 1 / (1 + g*(g+1/q))
	a1, a2, a3, gain := float32(a), float32(a*g), float32(a*g*g), float32(makeUp)
	s1, s2 := v.filter[0], v.filter[1]
	for i, x := range samples {
		band, low := a1*s1+a2*(x-s2), s2+a2*s1+a3*(x-s2)
		s1, s2 = 2*band-s1, 2*low-s2
		if bandPass {
			low = band
		}
		samples[i] = low * gain
	}
	v.filter = [2]float32{s1, s2}
}

// A voicePool is a fixed number of voices, which bounds the cost of a block.
type voicePool struct {
	voices [64]voice
	busy   int
}

// add replaces the voice with the least left to say, if none is free.
func (p *voicePool) add(v voice) {
	if p.busy < len(p.voices) {
		p.voices[p.busy] = v
		p.busy++
		return
	}
	least := &p.voices[0]
	for i := range p.voices {
		if p.voices[i].weight() < least.weight() {
			least = &p.voices[i]
		}
	}
	if least.weight() < v.weight() {
		*least = v
	}
}

// strike starts a note of held milliseconds on an instrument.
func (p *voicePool) strike(instrument []layer, pitch float64, gain [2]float32, held int) {
	for i := range instrument {
		p.add(newVoice(&instrument[i], pitch, gain, held))
	}
}

func (v *voice) weight() float64 {
	return float64(v.gain[0]+v.gain[1]) * v.layer.gain * (1 - float64(v.age)/float64(v.length))
}

func (p *voicePool) play(out *block) {
	for i := p.busy - 1; i >= 0; i-- {
		v := &p.voices[i]
		v.play(out)
		if v.age >= v.length {
			p.busy--
			*v = p.voices[p.busy]
		}
	}
}
