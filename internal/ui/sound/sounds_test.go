package sound_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-audio/wav"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

const ms = time.Millisecond

var (
	suites    = []string{"yard-basement", "yard-incinerator", "yard-landfill"}
	bossTunes = []string{"boss-boiler", "boss-dustcart", "boss-furnace"}
)

// thinned returns all of some cases, or in a short run every nth.
func thinned[T any](cases []T, n int) (kept []T) {
	for i, c := range cases {
		if i%n == 0 || !testing.Short() {
			kept = append(kept, c)
		}
	}
	return kept
}

// throughWAV saves a clip and returns what is read back.
func throughWAV(t *testing.T, recorded clip.Clip) clip.Clip {
	t.Helper()
	path := filepath.Join(t.TempDir(), "clip.wav")
	if err := recorded.Save(path); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pcm, err := wav.NewDecoder(bytes.NewReader(data)).FullPCMBuffer()
	if err != nil {
		t.Fatal(err)
	}
	if pcm.Format.SampleRate != sound.SampleRate || pcm.Format.NumChannels != 2 || len(pcm.Data) != len(recorded) {
		t.Fatalf("saved %d samples, and read %d in %+v", len(recorded), len(pcm.Data), pcm.Format)
	}
	read := make(clip.Clip, len(pcm.Data))
	for i, x := range pcm.Data {
		read[i] = float32(x) / math.MaxInt16
	}
	return read
}

// slopes is the change from each sample to the next of its channel. A click is
// a peak in it, and the larger it is against the clip, the higher the sound.
func slopes(samples clip.Clip) clip.Clip { return minus(samples[2:], samples) }

func minus(a, b clip.Clip) clip.Clip {
	difference := make(clip.Clip, len(a))
	for i := range a {
		difference[i] = a[i] - b[i]
	}
	return difference
}

func checkClean(t *testing.T, samples clip.Clip) {
	t.Helper()
	if loudness := samples.Loudness(); !(loudness > -36 && loudness < -15) {
		t.Fatalf("the loudness is %.1f dB", loudness)
	}
	if peak := samples.Peak(); peak > 0.7 {
		t.Errorf("the peak is %.2f: alone, it should be well clear of the limiter", peak)
	}
	if first, last := samples[:8].Peak(), samples[len(samples)-clip.Samples(2*ms):].Peak(); first > 0.01 || last > 0.001 {
		t.Errorf("it starts at %.4f and ends at %.4f, which would click", first, last)
	}
	var sum float64
	for _, x := range samples {
		sum += float64(x)
	}
	if mean := sum / float64(len(samples)); math.Abs(mean) > 1e-4 {
		t.Errorf("the DC offset is %.5f", mean)
	}
	if hz := slopes(samples).RMS() / samples.RMS() * sound.SampleRate / (2 * math.Pi); hz > 5000 {
		t.Errorf("its power centres on %.0f Hz, which is harsh", hz)
	}
}

func TestEveryEffectIsCleanAndDifferent(t *testing.T) {
	heard := map[float64]string{}
	for _, name := range thinned(sound.Names(), 4) {
		t.Run(name, func(t *testing.T) {
			samples := throughWAV(t, clip.Cues(sound.Cue{Sound: name}))
			checkClean(t, samples)
			if samples.Length() > 3*time.Second {
				t.Errorf("it lasts %v", samples.Length())
			}
			if quiet := samples.Loudness() < -31; quiet != strings.HasPrefix(name, "step") {
				t.Errorf("the loudness is %.1f dB: steps, and only steps, are below -31", samples.Loudness())
			}
			shape := math.Round(1e5 * samples.RMS() / samples.Peak())
			if twin, ok := heard[shape]; ok {
				t.Errorf("it is the same as %s", twin)
			}
			heard[shape] = name
		})
	}
}

func TestEveryTuneIsCleanAndHasNoSeam(t *testing.T) {
	long := slices.Concat(suites, bossTunes)
	short := slices.DeleteFunc(sound.Tunes(), func(name string) bool { return slices.Contains(long, name) })
	for _, name := range thinned(short, len(short)) {
		t.Run(name, func(t *testing.T) {
			length := sound.Length(name)
			if length < 25*time.Second || length > 50*time.Second {
				t.Errorf("the loop lasts %v", length)
			}
			var m sound.Mixer
			m.Apply(sound.Update{Music: sound.Music{Tune: name}, Levels: clip.Full})
			samples := clip.Mix(&m, length+time.Second)
			if m.Position() != time.Second {
				t.Errorf("a second after the loop point, the position is %v", m.Position())
			}
			m.Apply(sound.Update{Levels: clip.Full})
			samples = throughWAV(t, append(samples, clip.Mix(&m, 2*time.Second)...))
			checkClean(t, samples)
			checkSeam(t, samples, length)
		})
	}
}

// checkSeam looks for a jump or a gap at a loop point.
func checkSeam(t *testing.T, samples clip.Clip, at time.Duration) {
	t.Helper()
	// The slope of the slope shows a small jump even in a loud, low note. The
	// search ends before the next bar's drums have risen.
	jump := slopes(slopes(samples[clip.Samples(at-3*ms) : clip.Samples(at)+4])).Peak()
	before := slopes(slopes(samples.Cut(at-23*ms, at-3*ms))).Peak()
	if jump > 1.5*before+2e-4 {
		t.Errorf("a jump of %.4f at %v, after at most %.4f", jump, at, before)
	}
	if around := samples.Cut(at-10*ms, at+10*ms).RMS(); around < samples.RMS()/10 {
		t.Errorf("a gap at %v: %.4f against %.4f", at, around, samples.RMS())
	}
}

// checkRepeats wants the third time round to be the second, sample for sample.
func checkRepeats(t *testing.T, samples clip.Clip, cycle time.Duration) {
	t.Helper()
	second, third := samples.Cut(cycle+time.Second, cycle+2*time.Second), samples.Cut(2*cycle+time.Second, 2*cycle+2*time.Second)
	if difference := minus(second, third).RMS(); difference >= second.RMS()/200 {
		t.Errorf("a cycle later, the samples differ by %.5f in %.5f", difference, second.RMS())
	}
}

func TestTheCryptIsOneCycleAndBuildsToTheCast(t *testing.T) {
	for _, cycle := range thinned([]time.Duration{2000 * ms, 3100 * ms, 5000 * ms, 7350 * ms, 10000 * ms, 30000 * ms}, 3) {
		t.Run(fmt.Sprint(cycle), func(t *testing.T) {
			samples := clip.Tune("crypt", cycle, 2*cycle+2*time.Second)
			checkRepeats(t, samples, cycle)
			checkSeam(t, samples, cycle)
			// The build is louder and brighter than any earlier part of the loop.
			const window = 500 * ms
			build := slopes(samples.Cut(2*cycle-window, 2*cycle)).RMS()
			for at := cycle + window/2; at+window <= 2*cycle-time.Second; at += window / 2 {
				if earlier := slopes(samples.Cut(at, at+window)).RMS(); build < 1.4*earlier {
					t.Errorf("the build measures %.4f, and %v into the loop %.4f", build, at-cycle, earlier)
				}
			}
			if peak := samples.Peak(); peak > 0.7 {
				t.Errorf("the peak is %.2f", peak)
			}
		})
	}
}

func TestAnyTuneLoopsAtItsCycle(t *testing.T) {
	for _, name := range slices.DeleteFunc(sound.Tunes(), func(name string) bool { return name == "crypt" }) {
		t.Run(name, func(t *testing.T) {
			const cycle = 4350 * ms
			checkRepeats(t, clip.Tune(name, cycle, 2*cycle+2*time.Second), cycle)
		})
	}
}
