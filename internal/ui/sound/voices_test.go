package sound_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

func voices() []string {
	return slices.DeleteFunc(sound.Names(), func(name string) bool { return !strings.HasPrefix(name, "voice-") })
}

// A sketch is a coarse spectrogram, of length 1: half-octave bands from 78 Hz, in steps of 40 ms.
type sketch [24][13]float64

func sketchOf(samples clip.Clip) (s sketch) {
	const step, lowest = 40 * ms, 39
	padded := append(slices.Clone(samples), make(clip.Clip, clip.Samples(time.Second))...)
	var sum float64
	for i := range s {
		part := padded.Cut(step*time.Duration(i), step*time.Duration(i+1))
		if part.Peak() == 0 {
			continue
		}
		for band := range s[i] {
			var power float64
			for key := range 6 {
				// Keys are farther apart higher up, so each stands for more of the spectrum.
				amount := strength(part, lowest+6*band+key)
				power += amount * amount * math.Exp2(float64(band)/2)
			}
			s[i][band] = math.Sqrt(power)
			sum += power
		}
	}
	for i := range s {
		for band := range s[i] {
			s[i][band] /= math.Sqrt(sum)
		}
	}
	return s
}

// likeness is 1 for the same sketch, and 0 for two that share nothing.
func (s *sketch) likeness(other *sketch) (sum float64) {
	for i := range s {
		for band := range s[i] {
			sum += s[i][band] * other[i][band]
		}
	}
	return sum
}

// height is the middle of a sketch's power, in octaves.
func (s *sketch) height() (octaves float64) {
	for i := range s {
		for band, x := range s[i] {
			octaves += x * x * float64(band) / 2
		}
	}
	return octaves
}

func TestNoTwoVoicesAreAlike(t *testing.T) {
	names := thinned(voices(), 7)
	var sketches []sketch
	closest, pair := 0.0, ""
	for _, name := range names {
		s := sketchOf(clip.Cues(sound.Cue{Sound: name}))
		for i := range sketches {
			likeness := s.likeness(&sketches[i])
			if likeness > 0.75 {
				t.Errorf("%s and %s have a likeness of %.2f", name, names[i], likeness)
			}
			if likeness > closest {
				closest, pair = likeness, name+" and "+names[i]
			}
		}
		sketches = append(sketches, s)
	}
	t.Logf("the most alike are %s, at %.2f", pair, closest)
}

func TestADyingVoiceIsLowerAndLonger(t *testing.T) {
	for _, name := range thinned(voices(), 14) {
		t.Run(name, func(t *testing.T) {
			alive, dying := clip.Cues(sound.Cue{Sound: name}), clip.Cues(sound.Cue{Sound: name, Dying: true})
			checkClean(t, dying)
			before, after := sketchOf(alive), sketchOf(dying)
			drop := before.height() - after.height()
			t.Logf("%.2f octaves lower, and %v against %v", drop, dying.Length(), alive.Length())
			if drop < 0.25 || dying.Length() < alive.Length()*3/2 || alive.Length() > time.Second {
				t.Error("it should be short, and then three semitones lower and half as long again")
			}
		})
	}
}
