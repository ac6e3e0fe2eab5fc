package sound_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

var effectsOnly = sound.Levels{Effects: 10}

func count(left int) sound.Cue { return sound.Cue{Sound: sound.Count, Count: left} }

func downbeat(delay time.Duration) sound.Cue { return sound.Cue{Sound: sound.Downbeat, Delay: delay} }

// strength is how much of a key, as a MIDI number, is in some samples.
func strength(samples clip.Clip, key int) float64 {
	step := cmplx.Rect(1, 2*math.Pi*440*math.Exp2(float64(key-69)/12)/sound.SampleRate)
	var sum complex128
	for i := 0; i < len(samples); i += 2 {
		sum = sum*step + complex(float64(samples[i]+samples[i+1]), 0)
	}
	return cmplx.Abs(sum)
}

func strongest(samples clip.Clip, from, to int) (key int) {
	var most float64
	for k := from; k <= to; k++ {
		s := strength(samples, k)
		if s > most {
			key, most = k, s
		}
	}
	return key
}

// after plays a tune for a while, then applies an update and records what follows.
func after(lead, length time.Duration, u sound.Update) clip.Clip {
	var m sound.Mixer
	m.Apply(sound.Update{Music: sound.Music{Tune: u.Music.Tune}, Levels: u.Levels})
	clip.Mix(&m, lead)
	m.Apply(u)
	return clip.Mix(&m, length)
}

func TestTheCountAndTheBeatAreOnTheTunesChordWithTheMusicOff(t *testing.T) {
	for _, c := range []struct {
		tune string
		at   time.Duration
		// The keys of counts 3, 2 and 1, and the Beat's bass.
		want []int
	}{
		{"", 0, []int{74, 81, 86, 38}},                    // D minor
		{"landfill", 0, []int{76, 79, 88, 40}},            // E minor
		{"incinerator", 4000 * ms, []int{77, 80, 85, 37}}, // D flat
	} {
		play := func(cue sound.Cue, length time.Duration) clip.Clip {
			return after(c.at, length, sound.Update{Cues: []sound.Cue{cue}, Music: sound.Music{Tune: c.tune}, Levels: effectsOnly})
		}
		var got []int
		for left := 3; left > 0; left-- {
			got = append(got, strongest(play(count(left), 100*ms), 60, 96))
		}
		got = append(got, strongest(play(downbeat(0), 600*ms).Cut(200*ms, 600*ms), 33, 47))
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: the keys are %v, want %v", c.tune, got, c.want)
		}
	}
}

func TestTheLongestCountRisesThroughChangesOfChord(t *testing.T) {
	const beat, pace = 9, 700 * ms
	for _, tune := range thinned(sound.Tunes(), 7) {
		samples, below := clip.Counting(tune, effectsOnly, beat, beat-1, pace, 0), 0
		for at := pace; at < samples.Length(); at += pace {
			key := strongest(samples.Cut(at, at+120*ms), 45, 92)
			if key <= below {
				t.Errorf("%s: key %d follows %d", tune, key, below)
			}
			below = key
		}
	}
}

func TestTheClockIsCleanAndTheBeatIsHeaviest(t *testing.T) {
	beat := clip.Cues(downbeat(0))
	checkClean(t, beat)
	for left := 1; left <= 8; left++ {
		note := clip.Cues(count(left))
		checkClean(t, note)
		if loudness := note.Loudness(); loudness < -26 || loudness > beat.Loudness()-2 {
			t.Errorf("count %d is at %.1f dB, and the Beat at %.1f", left, loudness, beat.Loudness())
		}
	}
}

func TestTheClockFollowsTheHigherVolume(t *testing.T) {
	at := func(levels sound.Levels) clip.Clip {
		return after(0, 100*ms, sound.Update{Cues: []sound.Cue{count(2)}, Levels: levels})
	}
	if !slices.Equal(at(effectsOnly), at(clip.Full)) || !slices.Equal(at(sound.Levels{Music: 10}), at(clip.Full)) {
		t.Error("one volume at 0 changes the count")
	}
	if at(sound.Levels{}).Peak() > 0 || at(sound.Levels{Music: 10, Effects: 10, Muted: true}).Peak() > 0 {
		t.Error("it sounds with both at 0, or muted")
	}
}

func TestTheTuneDucksUnderTheBeatAndReturns(t *testing.T) {
	play := func(levels sound.Levels, cues ...sound.Cue) clip.Clip {
		return after(time.Second, 1800*ms, sound.Update{Cues: cues, Music: sound.Music{Tune: "incinerator"}, Levels: levels})
	}
	plain, chord := play(clip.Full), play(effectsOnly, downbeat(140*ms))
	ducked := minus(play(clip.Full, downbeat(140*ms)), chord)
	if chord.Cut(0, 140*ms).Peak() > 0 || chord.Cut(140*ms, 160*ms).Peak() < 0.2 {
		t.Error("the chord does not land at its delay")
	}
	change := func(from, to time.Duration) float64 {
		return clip.Decibels(ducked.Cut(from, to).RMS() / plain.Cut(from, to).RMS())
	}
	before, under, later := change(70*ms, 140*ms), change(140*ms, 450*ms), change(1300*ms, 1800*ms)
	t.Logf("the tune is at %.1f dB before the chord, %.1f under it, and %.1f later", before, under, later)
	if before > -12 || under > -12 || math.Abs(later) > 0.1 {
		t.Error("it should be 12 dB down, and then back")
	}
}

func TestAHeldTuneIsMuffledUntilItIsLetGo(t *testing.T) {
	play := func(held bool) (during, later clip.Clip) {
		var m sound.Mixer
		m.Apply(sound.Update{Music: sound.Music{Tune: "incinerator", Held: held}, Levels: clip.Full})
		during = clip.Mix(&m, 2*time.Second).Cut(time.Second, 2*time.Second)
		m.Apply(sound.Update{Music: sound.Music{Tune: "incinerator"}, Levels: clip.Full})
		return during, clip.Mix(&m, 2*time.Second).Cut(1500*ms, 2*time.Second)
	}
	plain, plainLater := play(false)
	held, heldLater := play(true)
	treble := clip.Decibels(slopes(slopes(held)).RMS() / slopes(slopes(plain)).RMS())
	whole := clip.Decibels(held.RMS() / plain.RMS())
	t.Logf("held, the treble is at %.1f dB, and the whole at %.1f", treble, whole)
	if treble > -12 || whole < -8 {
		t.Error("it should lose its treble, and keep its body")
	}
	if difference := minus(heldLater, plainLater).RMS(); difference > plain.RMS()/100 {
		t.Errorf("let go, it differs by %.5f", difference)
	}
}

func TestTheNextCountHurriesWhatIsWaiting(t *testing.T) {
	late := clip.Cues(downbeat(2*time.Second), sound.Cue{Sound: "hit", Delay: 2400 * ms}, count(3))
	if !slices.Equal(late, clip.Cues(downbeat(0), count(3), sound.Cue{Sound: "hit", Delay: 300 * ms})) {
		t.Error("the Beat should land at once, and the hit eight times sooner")
	}
}

func TestFastKeysDoNotPileUp(t *testing.T) {
	for _, beat := range thinned([]int{2, 4, 9}, 3) {
		slow := clip.Counting("incinerator", clip.Full, beat, beat, 500*ms, 140*ms)
		for _, pace := range thinned([]time.Duration{33 * ms, 16 * ms, 100 * ms}, 3) {
			fast := clip.Counting("incinerator", clip.Full, beat, int(1500*ms/pace), pace, 140*ms)
			t.Logf("count %d, a key every %v: peak %.2f, %.1f dB against %.1f", beat, pace, fast.Peak(), fast.Loudness(), slow.Loudness())
			if fast.Peak() > 0.8 || fast.Loudness() > slow.Loudness()+3 {
				t.Error("that is too loud")
			}
		}
	}
}
