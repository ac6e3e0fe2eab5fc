package sound_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

func TestABossTuneGrowsWithEachPhase(t *testing.T) {
	const listen = 6 * time.Second
	for _, name := range thinned(bossTunes, len(bossTunes)) {
		var power float64
		var reached time.Duration
		for phase := range 3 {
			var m sound.Mixer
			m.Apply(sound.Update{Music: sound.Music{Tune: name, Phase: phase}, Levels: clip.Full})
			samples := clip.Mix(&m, listen)
			t.Logf("%s, %v long, in phase %d: RMS %.1f dB, loudness %.1f dB, peak %.2f, %v played",
				name, sound.Length(name), phase, clip.Decibels(samples.RMS()), samples.Loudness(), samples.Peak(), m.Position())
			if samples.RMS() < 1.1*power || m.Position() <= reached {
				t.Error("it should be louder and faster than the phase before")
			}
			if samples.Loudness() > -21 || samples.Peak() > 0.45 {
				t.Error("it leaves no room for the Beat")
			}
			power, reached = samples.RMS(), m.Position()
		}
	}
}

func TestAPhaseKeepsATunesPlaceAndStopsAtItsLast(t *testing.T) {
	for tune, want := range map[string]time.Duration{"boss-boiler": 430 * ms, "yard-basement": 400 * ms, "": 0} {
		var m sound.Mixer
		for _, phase := range []int{-1, 0, 1, 99} {
			m.Apply(sound.Update{Music: sound.Music{Tune: tune, Phase: phase}, Levels: clip.Full})
			clip.Mix(&m, 100*ms)
		}
		if m.Position() != want {
			t.Errorf("%q is at %v, want %v", tune, m.Position(), want)
		}
	}
}

func TestTheTuneMakesWayForAStingThatCanBeHeard(t *testing.T) {
	sting := sound.Cue{Sound: "boss.phase", Delay: 100 * ms}
	play := func(levels sound.Levels, cues ...sound.Cue) clip.Clip {
		return after(0, 2200*ms, sound.Update{Cues: cues, Music: sound.Music{Tune: "boss-boiler"}, Levels: levels})
	}
	plain, ducked := play(clip.Full), minus(play(clip.Full, sting), play(effectsOnly, sting))
	change := func(from, to time.Duration) float64 {
		return clip.Decibels(ducked.Cut(from, to).RMS() / plain.Cut(from, to).RMS())
	}
	before, under, later := change(0, 100*ms), change(200*ms, 900*ms), change(2000*ms, 2200*ms)
	if math.Abs(before) > 0.1 || under > -12 || math.Abs(later) > 0.1 {
		t.Errorf("the tune is at %.1f dB before it, %.1f under it, and %.1f later", before, under, later)
	}
	if !slices.Equal(play(sound.Levels{Music: 10}, sting), plain) {
		t.Error("it ducks with the effects turned off")
	}
}
