package sound_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

func sides(samples clip.Clip) (left, right float64) {
	var channels [2]clip.Clip
	for i, x := range samples {
		channels[i%2] = append(channels[i%2], x)
	}
	return channels[0].RMS(), channels[1].RMS()
}

func TestOffsetPansAndQuietens(t *testing.T) {
	at := func(x, y int) clip.Clip { return clip.Cues(sound.Cue{Sound: "hit", Offset: image.Pt(x, y)}) }
	if left, right := sides(at(0, 3)); left != right {
		t.Errorf("straight below: %v and %v", left, right)
	}
	if left, right := sides(at(-6, 0)); left < 2*right {
		t.Errorf("to the left: %v and %v", left, right)
	}
	if left, right := sides(at(60, 0)); right < 2*left || left == 0 {
		t.Errorf("far to the right: %v and %v", left, right)
	}
	if here, near, far := at(0, 0).Peak(), at(0, -2).Peak(), at(0, 9).Peak(); near > 0.9*here || far > 0.7*near {
		t.Errorf("peaks at 0, 2 and 9 tiles: %v, %v, %v", here, near, far)
	}
}

func TestDelayAndVariant(t *testing.T) {
	plain, late := clip.Cues(sound.Cue{Sound: "step"}), clip.Cues(sound.Cue{Sound: "step", Delay: 250 * ms})
	if !slices.Equal(late, append(make(clip.Clip, clip.Samples(250*ms)), plain...)) {
		t.Error("a delayed cue is not silence and then the cue")
	}
	pitch := func(name string, variant int) float64 {
		samples := clip.Cues(sound.Cue{Sound: name, Variant: variant})
		return slopes(samples).RMS() / samples.RMS()
	}
	for _, variant := range []int{1, 2, -7, math.MaxInt} {
		if change := math.Abs(pitch("heal", variant)/pitch("heal", 0) - 1); change < 0.005 || change > 0.07 {
			t.Errorf("variant %d changes the pitch by %.3f", variant, change)
		}
	}
	if pitch("tick", 1) != pitch("tick", 0) {
		t.Error("the clock's pitch varies")
	}
}

func TestTwinCuesPlayOnceAndNearest(t *testing.T) {
	near, far := sound.Cue{Sound: "hit"}, sound.Cue{Sound: "hit", Offset: image.Pt(5, 0), Variant: 3}
	once := clip.Cues(near)
	if !slices.Equal(clip.Cues(far, near, near, far, sound.Cue{Sound: "no such sound"}), once) {
		t.Error("twins stack")
	}
	if twice := clip.Cues(near, sound.Cue{Sound: "hit", Delay: 60 * ms}); twice.RMS() < once.RMS() || len(twice) <= len(once) {
		t.Error("a later cue was taken for a twin")
	}
}

func TestLevelsAreSeparate(t *testing.T) {
	mix := func(levels sound.Levels, tune, cue string) clip.Clip {
		var m sound.Mixer
		m.Apply(sound.Update{Cues: []sound.Cue{{Sound: cue}}, Music: sound.Music{Tune: tune}, Levels: levels})
		return clip.Mix(&m, 500*ms)
	}
	if !slices.Equal(mix(sound.Levels{Music: 10}, "title", "win"), mix(clip.Full, "title", "")) {
		t.Error("with effects at 0, it is not the music alone")
	}
	if !slices.Equal(mix(sound.Levels{Music: -4, Effects: 99}, "title", "win"), mix(clip.Full, "", "win")) {
		t.Error("with music below 0 and effects above 10, it is not the effect alone")
	}
	if mix(sound.Levels{Music: 10, Effects: 10, Muted: true}, "title", "win").Peak() != 0 {
		t.Error("muted, it sounds")
	}
	var music, effects float64
	for level := 1; level <= 10; level++ {
		levels := sound.Levels{Music: level, Effects: level}
		m, e := mix(levels, "title", "").RMS(), mix(levels, "", "win").RMS()
		if m < 1.1*music || e < 1.1*effects || m*e == 0 {
			t.Errorf("level %d is no louder than the one below", level)
		}
		music, effects = m, e
	}
}

func TestChangesFade(t *testing.T) {
	then := func(u sound.Update) clip.Clip {
		var m sound.Mixer
		m.Apply(sound.Update{Music: sound.Music{Tune: "landfill"}, Levels: clip.Full})
		clip.Mix(&m, 2500*ms)
		m.Apply(u)
		return clip.Mix(&m, time.Second)
	}
	unchanged := then(sound.Update{Music: sound.Music{Tune: "landfill"}, Levels: clip.Full})
	for name, u := range map[string]sound.Update{
		"muting":       {Music: sound.Music{Tune: "landfill"}, Levels: sound.Levels{Music: 10, Muted: true}},
		"a level":      {Music: sound.Music{Tune: "landfill"}, Levels: sound.Levels{Music: 2}},
		"another tune": {Music: sound.Music{Tune: "title"}, Levels: clip.Full},
		"no tune":      {Levels: clip.Full},
	} {
		change := minus(then(u), unchanged)
		soon, later := change.Cut(0, 2*ms).RMS()/unchanged.RMS(), change.Cut(800*ms, time.Second).RMS()/unchanged.RMS()
		if soon > 0.1 || later < 0.5 {
			t.Errorf("%s changes the sound by %.2f at once, and %.2f later", name, soon, later)
		}
	}
}

func TestATuneReplacedWhileMutedIsNotHeardAgain(t *testing.T) {
	var m sound.Mixer
	for _, u := range []sound.Update{
		{Music: sound.Music{Tune: "title"}, Levels: clip.Full},
		{Music: sound.Music{Tune: "title"}},
		{},
	} {
		m.Apply(u)
		clip.Mix(&m, 500*ms)
	}
	m.Apply(sound.Update{Levels: clip.Full})
	if peak := clip.Mix(&m, 500*ms).Peak(); peak != 0 {
		t.Errorf("the peak is %v", peak)
	}
}

// riot is a frame with every effect at once, over the busiest tune.
func riot() sound.Update {
	u := sound.Update{Music: sound.Music{Tune: "incinerator", Held: true}, Levels: clip.Full}
	u.Cues = append(u.Cues, count(1), downbeat(0))
	for _, name := range sound.Names() {
		u.Cues = append(u.Cues, sound.Cue{Sound: name})
	}
	return u
}

func TestARiotNeverClipsOrAllocates(t *testing.T) {
	var (
		m    sound.Mixer
		peak float64
	)
	u, chunk := riot(), make(clip.Clip, clip.Samples(25*ms))
	allocations := testing.AllocsPerRun(1, func() {
		for range 40 {
			m.Apply(u)
			m.Mix(chunk)
			peak = max(peak, chunk.Peak())
		}
	})
	if !(peak > 0.75 && peak < 0.98) || allocations > 0 {
		t.Errorf("the peak is %v, with %v allocations", peak, allocations)
	}
}

func TestWildUpdatesMixTheSameInAnyChunks(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	names, tunes := append(sound.Names(), "", sound.Count, sound.Downbeat), append(sound.Tunes(), "", "no such tune")
	times := []time.Duration{0, 0, 1, -time.Second, 70 * ms, 5 * time.Second, math.MaxInt64, math.MinInt64}
	numbers := []int{0, 3, -5, 10, 10, math.MaxInt, math.MinInt}
	anyTime := func() time.Duration { return times[random.IntN(len(times))] }
	anyNumber := func() int { return numbers[random.IntN(len(numbers))] }
	var whole, pieces sound.Mixer
	updates := 500
	if testing.Short() {
		updates = 100
	}
	for range updates {
		u := sound.Update{
			Music:  sound.Music{Tune: tunes[random.IntN(len(tunes))], Cycle: anyTime(), At: anyTime(), Paused: random.IntN(8) == 0, Held: random.IntN(2) == 0},
			Levels: sound.Levels{Music: anyNumber(), Effects: anyNumber()},
		}
		for range random.IntN(4) {
			u.Cues = append(u.Cues, sound.Cue{Sound: names[random.IntN(len(names))], Delay: anyTime(), Offset: image.Pt(anyNumber(), anyNumber()), Variant: anyNumber(), Count: anyNumber()})
		}
		whole.Apply(u)
		pieces.Apply(u)
		want := make(clip.Clip, random.IntN(8000))
		got := make(clip.Clip, len(want))
		whole.Mix(want)
		for chunk := range slices.Chunk(got, 1+random.IntN(300)) {
			pieces.Mix(chunk)
		}
		if !slices.Equal(got, want) || !(want.Peak() < 1) {
			t.Fatalf("after %+v, the peaks are %v and %v", u, got.Peak(), want.Peak())
		}
	}
}

// BenchmarkFrame applies an update and mixes 16 ms.
func BenchmarkFrame(b *testing.B) {
	u := riot()
	for name, frame := range map[string]func(at time.Duration) sound.Update{
		"crypt": func(at time.Duration) sound.Update { return crypt(10*time.Second, at) },
		"riot":  func(time.Duration) sound.Update { return u },
	} {
		b.Run(name, func(b *testing.B) {
			var m sound.Mixer
			chunk := make(clip.Clip, clip.Samples(16*ms))
			b.ReportAllocs()
			for at := time.Duration(0); b.Loop(); at += 16 * ms {
				m.Apply(frame(at))
				m.Mix(chunk)
			}
		})
	}
}
