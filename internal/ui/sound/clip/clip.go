// Package clip records a mixer and measures the result, for tests and tools.
package clip

import (
	"errors"
	"math"
	"os"
	"time"

	"github.com/go-audio/audio"
	"github.com/go-audio/wav"

	"github.com/binday-game/binday/internal/ui/sound"
)

// A Clip is interleaved stereo samples.
type Clip []float32

// Full turns everything up.
var Full = sound.Levels{Music: 10, Effects: 10}

const frame = 20 * time.Millisecond

// Samples is how many samples last for d.
func Samples(d time.Duration) int { return 2 * int(d*sound.SampleRate/time.Second) }

// Mix records a mixer's next d.
func Mix(m *sound.Mixer, d time.Duration) Clip {
	c := make(Clip, Samples(d))
	m.Mix(c)
	return c
}

// Cues records cues until they have died away, or for four seconds at most.
func Cues(cues ...sound.Cue) Clip {
	var m sound.Mixer
	m.Apply(sound.Update{Cues: cues, Levels: Full})
	c := Mix(&m, 4*time.Second)
	for len(c) > 0 && c[len(c)-2:].Peak() < 1.0/(1<<16) {
		c = c[:len(c)-2]
	}
	return c
}

// Tune records a tune from its start, under a clock that keeps perfect time.
func Tune(name string, cycle, length time.Duration) Clip {
	var m sound.Mixer
	c := make(Clip, Samples(length))
	for at := time.Duration(0); at < length; at += frame {
		m.Apply(sound.Update{Music: sound.Music{Tune: name, Cycle: cycle, At: at}, Levels: Full})
		m.Mix(c.Cut(at, min(at+frame, length)))
	}
	return c
}

// Phases records a tune from its start, moving on to its next phase every so often.
func Phases(name string, each time.Duration) (c Clip) {
	var m sound.Mixer
	for phase := range sound.Phases(name) {
		m.Apply(sound.Update{Music: sound.Music{Tune: name, Phase: phase}, Levels: Full})
		c = append(c, Mix(&m, each)...)
	}
	return c
}

// Counting records a turn-based clock of some length over a tune, with one turn every pace.
// The first turn is played after one pace, and each Beat lands a delay after its turn.
func Counting(tune string, levels sound.Levels, beat, turns int, pace, delay time.Duration) Clip {
	var m sound.Mixer
	m.Apply(sound.Update{Music: sound.Music{Tune: tune}, Levels: levels})
	c := Mix(&m, pace)
	for turn := 1; turn <= turns; turn++ {
		left := beat - turn%beat
		cue := sound.Cue{Sound: sound.Count, Count: left}
		if left == beat {
			cue = sound.Cue{Sound: sound.Downbeat, Delay: delay}
		}
		m.Apply(sound.Update{Cues: []sound.Cue{cue}, Music: sound.Music{Tune: tune, Held: left == 1}, Levels: levels})
		c = append(c, Mix(&m, pace)...)
	}
	return c
}

// Length is how long the clip plays for.
func (c Clip) Length() time.Duration {
	return time.Duration(len(c)/2) * time.Second / sound.SampleRate
}

// Cut returns the part between two times, without copying it.
func (c Clip) Cut(from, to time.Duration) Clip { return c[Samples(from):Samples(to)] }

// Peak is the size of the largest sample.
func (c Clip) Peak() (peak float64) {
	for _, x := range c {
		peak = max(peak, math.Abs(float64(x)))
	}
	return peak
}

// RMS is the root mean square of the samples.
func (c Clip) RMS() float64 {
	var sum float64
	for _, x := range c {
		sum += float64(x) * float64(x)
	}
	return math.Sqrt(sum / float64(len(c)))
}

// Loudness is the RMS, in decibels, of the loudest 100 ms. As a rough model of
// hearing, what is below 200 Hz counts for less, and what is above 2 kHz for more.
func (c Clip) Loudness() float64 {
	const window, perHertz = 100 * time.Millisecond, 2 * math.Pi / sound.SampleRate
	weighted := make(Clip, len(c)+Samples(window))
	var bass, middle [2]float32
	for i, x := range c {
		bass[i&1] += 200 * perHertz * (x - bass[i&1])
		middle[i&1] += 2000 * perHertz * (x - middle[i&1])
		weighted[i] = x - bass[i&1] + 0.8*(x-middle[i&1])
	}
	var loudest float64
	for at := time.Duration(0); at < c.Length(); at += frame {
		loudest = max(loudest, weighted.Cut(at, at+window).RMS())
	}
	return Decibels(loudest)
}

// Decibels converts a share of full scale.
func Decibels(share float64) float64 { return 20 * math.Log10(share) }

// Save writes a 16-bit WAV file.
func (c Clip) Save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	format := &audio.Format{NumChannels: 2, SampleRate: sound.SampleRate}
	samples := &audio.IntBuffer{Format: format, Data: make([]int, len(c))}
	for i, x := range c {
		samples.Data[i] = int(math.Round(float64(min(max(x, -1), 1)) * math.MaxInt16))
	}
	const bits, channels, pcm = 16, 2, 1
	encoder := wav.NewEncoder(file, sound.SampleRate, bits, channels, pcm)
	return errors.Join(encoder.Write(samples), encoder.Close(), file.Close())
}
