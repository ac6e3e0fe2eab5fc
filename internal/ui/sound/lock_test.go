package sound_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

func crypt(cycle, at time.Duration) sound.Update {
	return sound.Update{Music: sound.Music{Tune: "crypt", Cycle: cycle, At: at % cycle}, Levels: clip.Full}
}

// outline is a clip's brightness, millisecond by millisecond.
func outline(samples clip.Clip) (levels []float64) {
	for at := time.Duration(0); at+ms <= samples.Length(); at += ms {
		levels = append(levels, slopes(samples.Cut(at, at+ms)).RMS())
	}
	return levels
}

// find returns the place where part best matches whole.
func find(part, whole []float64) (place time.Duration) {
	best := math.Inf(1)
	for shift := range len(whole) - len(part) {
		var distance float64
		for i, level := range part {
			distance += math.Abs(level - whole[shift+i])
		}
		if distance < best {
			best, place = distance, time.Duration(shift)*ms
		}
	}
	return place
}

// The loop point is found in the samples themselves. A resumed tune starts
// afresh from At, so the last twenty cycles have no pause, and leave the drift
// time to tell. To save time, only the last cycle is audible.
func TestTheLoopPointMeetsTheHundredthCast(t *testing.T) {
	for i, rig := range thinned(sound.Rigs, len(sound.Rigs)) {
		cycle := []time.Duration{10 * time.Second, 5 * time.Second}[i%2]
		t.Run(fmt.Sprint(cycle, ", ", rig), func(t *testing.T) {
			const pause, pauses, margin = 730 * ms, 80, 400 * ms
			cast := 100*cycle + pauses*pause
			var (
				m          = sound.Mixer{Latency: time.Duration(i) * 30 * ms}
				recorded   clip.Clip
				recordedAt time.Duration
			)
			rig.Run(&m, cast+2*margin, func(now time.Duration) sound.Update {
				round := min(now/(cycle+pause), pauses)
				clock := now - round*pause
				paused := round < pauses && clock >= (round+1)*cycle
				if paused {
					clock = 0
				}
				u := crypt(cycle, clock.Truncate(rig.Grain))
				u.Music.Paused, u.Levels.Muted = paused, now < cast-cycle
				return u
			}, func(at time.Duration, chunk []float32) {
				if at < cast-2*margin {
					return
				}
				if recorded == nil {
					recordedAt = at
				}
				recorded = append(recorded, chunk...)
			})
			loopPoint := clip.Tune("crypt", cycle, cycle+margin).Cut(cycle-margin, cycle+margin)
			late := recordedAt + find(outline(loopPoint), outline(recorded)) + margin - cast
			t.Logf("the loop point is %v late", late.Round(ms))
			if late.Abs() > sound.Buffer {
				t.Errorf("the loop point is %v late", late)
			}
		})
	}
}

// play runs the crypt for some 10 ms frames, from a time on the game's clock.
func play(m *sound.Mixer, from, length time.Duration) (samples clip.Clip) {
	for at := from; at < from+length; at += 10 * ms {
		m.Apply(crypt(10*time.Second, at))
		samples = append(samples, clip.Mix(m, 10*ms)...)
	}
	return samples
}

func TestALockedTuneWaitsForAStalledGame(t *testing.T) {
	for name, frame := range map[string]func(*sound.Mixer){
		"no updates":      func(*sound.Mixer) {},
		"a stopped clock": func(m *sound.Mixer) { m.Apply(crypt(10*time.Second, 990*ms)) },
	} {
		var m sound.Mixer
		play(&m, 0, time.Second)
		for range 300 {
			frame(&m)
			clip.Mix(&m, 10*ms)
		}
		if peak := clip.Mix(&m, 100*ms).Peak(); m.Position() > 1250*ms || peak > 0 {
			t.Errorf("with %s, the tune is at %v and peaks at %v", name, m.Position(), peak)
		}
		if rms := play(&m, time.Second, 100*ms).RMS(); m.Position() != 1100*ms || rms < 0.005 {
			t.Errorf("after %s, the tune is at %v with an RMS of %v", name, m.Position(), rms)
		}
	}
}

func TestAJumpOfTheClockSeeksWithoutAClick(t *testing.T) {
	var m sound.Mixer
	play(&m, 0, 1500*ms)
	after := play(&m, 4*time.Second, 100*ms)
	if m.Position() != 4100*ms {
		t.Errorf("the tune is at %v", m.Position())
	}
	unchanged := play(new(sound.Mixer), 0, 1600*ms).Cut(1500*ms, 1600*ms)
	if change := minus(after, unchanged); change.Cut(0, 2*ms).RMS() > change.RMS()/5 {
		t.Errorf("the sound changes by %.4f at once, and %.4f in all", change.Cut(0, 2*ms).RMS(), change.RMS())
	}
}

func TestASmallErrorIsMadeGoodGradually(t *testing.T) {
	var m sound.Mixer
	play(&m, 0, time.Second)
	play(&m, 1080*ms, 20*ms)
	if m.Position() > 1025*ms {
		t.Errorf("the tune jumped to %v", m.Position())
	}
	play(&m, 1100*ms, 5*time.Second)
	if (m.Position() - 6100*ms).Abs() > 5*ms {
		t.Errorf("at 6.1s, the tune is at %v", m.Position())
	}
}

func TestAPauseIsSilentAndHoldsThePlace(t *testing.T) {
	var m sound.Mixer
	u := sound.Update{Music: sound.Music{Tune: "landfill"}, Levels: clip.Full}
	m.Apply(u)
	before := clip.Mix(&m, 2500*ms)
	u.Music.Paused = true
	m.Apply(u)
	paused := clip.Mix(&m, time.Second)
	checkSeam(t, append(before, paused...), 2500*ms)
	if peak := paused.Cut(20*ms, time.Second).Peak(); peak > 0.002 || m.Position() > 2510*ms {
		t.Errorf("paused, the tune is at %v and peaks at %v", m.Position(), peak)
	}
	u.Music.Paused = false
	m.Apply(u)
	// No note starts here, so what sounds are those that were held.
	if rms := clip.Mix(&m, 100*ms).RMS(); rms < before.RMS()/3 || m.Position() > 2610*ms {
		t.Errorf("resumed, the tune is at %v with an RMS of %v", m.Position(), rms)
	}
}
