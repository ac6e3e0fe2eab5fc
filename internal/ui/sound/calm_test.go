package sound_test

import (
	"math"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

// excerpt records part of a tune, without playing all that comes before.
func excerpt(name string, from, length time.Duration, calm bool) (samples clip.Clip) {
	const frame = 100 * ms
	var m sound.Mixer
	for at := from; at < from+length; at += frame {
		m.Apply(sound.Update{Music: sound.Music{Tune: name, Cycle: sound.Length(name), At: at, Calm: calm}, Levels: clip.Full})
		samples = append(samples, clip.Mix(&m, frame)...)
	}
	return samples
}

func TestASuiteIsLongEvenAndQuieterWhenCalm(t *testing.T) {
	const listen, every = 3 * time.Second, 20 * time.Second
	for _, name := range thinned(suites, len(suites)) {
		length := sound.Length(name)
		if length < 6*time.Minute {
			t.Errorf("%s lasts %v", name, length)
		}
		var starts []time.Duration
		for at := time.Duration(0); at < length-listen; at += every {
			starts = append(starts, at)
		}
		var fighting, calm float64
		for _, at := range thinned(starts, 8) {
			band, rest := excerpt(name, at, listen, false), excerpt(name, at, listen, true)
			if db := band.Loudness(); db < -35 || db > -23 || band.Peak() > 0.3 {
				t.Errorf("%s at %v: the loudness is %.1f dB, and the peak %.2f", name, at, db, band.Peak())
			}
			if db := rest.Loudness(); db < -42 {
				t.Errorf("%s at %v is all but silent when calm: %.1f dB", name, at, db)
			}
			fighting += band.RMS() * band.RMS()
			calm += rest.RMS() * rest.RMS()
		}
		drop := clip.Decibels(math.Sqrt(fighting / calm))
		t.Logf("%s is %.1f dB quieter when calm", name, drop)
		if drop < 4 {
			t.Errorf("%s is hardly calmer", name)
		}
		checkSeam(t, excerpt(name, length-time.Second, 2*time.Second, false), time.Second)
	}
}

func TestCalmKeepsATunesPlace(t *testing.T) {
	var m sound.Mixer
	for _, calm := range []bool{false, true, false} {
		m.Apply(sound.Update{Music: sound.Music{Tune: suites[0], Calm: calm}, Levels: clip.Full})
		clip.Mix(&m, 100*ms)
	}
	if m.Position() != 300*ms {
		t.Errorf("it is at %v", m.Position())
	}
}
