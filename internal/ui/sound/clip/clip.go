// Package tape records a mixer and measures the result, for tests and tools.
package tape

import (
	"errors"
	"math"
	"os"
	"time"

	"github.com/go-audio/audio"
	"github.com/go-audio/wav"

	"github.com/binday-game/binday/internal/ui/sound"
)

// A Tape is interleaved stereo samples.
type Tape []float32

// Full turns everything up.
var Full = sound.Levels{Music: 10, Effects: 10}

const frame = 20 * time.Millisecond

// Samples is how many samples last for d.
func Samples(d time.Duration) int { return 2 * int(d*sound.SampleRate/time.Second) }

// Mix records a mixer's next d.
func Mix(m *sound.Mixer, d time.Duration) Tape {
	t := make(Tape, Samples(d))
	m.Mix(t)
	return t
}

// Cues records cues until they have died away, or for four seconds at most.
func Cues(cues ...sound.Cue) Tape {
	var m sound.Mixer
	m.Apply(sound.Update{Cues: cues, Levels: Full})
	t := Mix(&m, 4*time.Second)
	for len(t) > 0 && t[len(t)-2:].Peak() < 1.0/(1<<16) {
		t = t[:len(t)-2]
	}
	return t
}

// Tune records a tune from its start, under a clock that keeps perfect time.
func Tune(name string, cycle, length time.Duration) Tape {
	var m sound.Mixer
	t := make(Tape, Samples(length))
	for at := time.Duration(0); at < length; at += frame {
		m.Apply(sound.Update{Music: sound.Music{Tune: name, Cycle: cycle, At: at}, Levels: Full})
		m.Mix(t.Cut(at, min(at+frame, length)))
	}
	return t
}

// Length is how long the tape plays for.
func (t Tape) Length() time.Duration {
	return time.Duration(len(t)/2) * time.Second / sound.SampleRate
}

// Cut returns the part between two times, without copying it.
func (t Tape) Cut(from, to time.Duration) Tape { return t[Samples(from):Samples(to)] }

// Peak is the size of the largest sample.
func (t Tape) Peak() (peak float64) {
	for _, x := range t {
		peak = max(peak, math.Abs(float64(x)))
	}
	return peak
}

// RMS is the root mean square of the samples.
func (t Tape) RMS() float64 {
	var sum float64
	for _, x := range t {
		sum += float64(x) * float64(x)
	}
	return math.Sqrt(sum / float64(len(t)))
}

// Loudness is the RMS, in decibels, of the loudest 100 ms. As a rough model of
// hearing, what is below 200 Hz counts for less, and what is above 2 kHz for more.
func (t Tape) Loudness() float64 {
	const window, perHertz = 100 * time.Millisecond, 2 * math.Pi / sound.SampleRate
	weighted := make(Tape, len(t)+Samples(window))
	var bass, middle [2]float32
	for i, x := range t {
		bass[i&1] += 200 * perHertz * (x - bass[i&1])
		middle[i&1] += 2000 * perHertz * (x - middle[i&1])
		weighted[i] = x - bass[i&1] + 0.8*(x-middle[i&1])
	}
	var loudest float64
	for at := time.Duration(0); at < t.Length(); at += frame {
		loudest = max(loudest, weighted.Cut(at, at+window).RMS())
	}
	return Decibels(loudest)
}

// Decibels converts a share of full scale.
func Decibels(share float64) float64 { return 20 * math.Log10(share) }

// Save writes a 16-bit WAV file.
func (t Tape) Save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	samples := &audio.IntBuffer{Format: &audio.Format{NumChannels: 2, SampleRate: sound.SampleRate}, Data: make([]int, len(t))}
	for i, x := range t {
		samples.Data[i] = int(math.Round(float64(min(max(x, -1), 1)) * math.MaxInt16))
	}
	const bits, channels, pcm = 16, 2, 1
	encoder := wav.NewEncoder(file, sound.SampleRate, bits, channels, pcm)
	return errors.Join(encoder.Write(samples), encoder.Close(), file.Close())
}
