// Package sound synthesises the game's effects and music from small tables.
// It has no device, wall clock or goroutines: time passes only as samples are
// mixed. See docs/sound.md.
package sound

import (
	"image"
	"math"
	"time"
)

const (
	// SampleRate is in frames a second. A frame is two float32s, left then right.
	SampleRate = 48000
	// Buffer is the length of buffer to ask of a device.
	Buffer = 40 * time.Millisecond
)

// A Cue asks for one effect.
type Cue struct {
	Sound   string        // one of Names, Count or Downbeat; others are ignored
	Delay   time.Duration // from now
	Offset  image.Point   // tiles from the hero: x pans, distance quietens
	Variant int           // any number; varies the pitch a little, so that repeats do not drone
	Count   int           // for Count: the turns until the Beat
	Dying   bool          // lower, longer and falling
}

// Music says what should be playing.
type Music struct {
	Tune   string        // one of Tunes; anything else is silence
	Cycle  time.Duration // if positive, the loop is exactly this long and is locked to At
	At     time.Duration // where the game's clock is in the cycle now; the cast is at 0
	Paused bool          // fades out in a few milliseconds, and holds its place
	Held   bool          // holds its breath, for a Beat that is one turn away
	Calm   bool          // a tune that has a calm arrangement changes to it, and keeps its place
	Phase  int           // how many phases a boss has left behind: its tune gains parts and pace, and keeps its place
}

// Levels are the player's volume settings.
type Levels struct {
	Music, Effects int // 0 to 10
	Muted          bool
}

// Update is what one frame of the game asks for.
type Update struct {
	Cues   []Cue
	Music  Music
	Levels Levels
}

// A Mixer turns updates into samples. The same calls always give the same
// samples. The zero value is ready, and is not safe for concurrent use.
type Mixer struct {
	// Latency is how long the first sample of a Mix waits to be heard. A locked
	// tune is mixed that far ahead of the game's clock.
	Latency time.Duration

	levels                            Levels
	musicGain, effectsGain, countGain fader
	begun                             bool

	music   jukebox
	effects effectPlayer
	counter counter
	master  master

	out    block
	unread int // samples at the end of out
}

// Apply takes a frame's requests, and does not keep u.Cues. Call it every
// frame: unless At moves, a locked tune soon stops to wait.
func (m *Mixer) Apply(u Update) {
	m.levels = u.Levels
	m.music.ask(u.Music)
	for _, cue := range u.Cues {
		if cue.Sound == Count || cue.Sound == Downbeat {
			m.effects.hurry()
			m.counter.add(cue)
		} else {
			m.effects.add(cue)
		}
	}
}

// Mix overwrites dst with the next samples, all between -1 and 1. How the
// samples between two updates are divided among calls makes no difference.
func (m *Mixer) Mix(dst []float32) {
	for len(dst) > 0 {
		if m.unread == 0 {
			m.mixBlock()
			m.unread = len(m.out)
		}
		n := copy(dst, m.out[len(m.out)-m.unread:])
		dst, m.unread = dst[n:], m.unread-n
	}
}

// Position is how far through its loop the tune has been mixed, or 0 if there
// is no tune.
func (m *Mixer) Position() time.Duration { return m.music.player().position }

func (m *Mixer) mixBlock() {
	music, effects := m.levels.gain(m.levels.Music), m.levels.gain(m.levels.Effects)
	count := max(music, effects) // it belongs to both
	if !m.begun {
		m.musicGain, m.effectsGain, m.countGain = fader(music), fader(effects), fader(count)
		m.begun = true
	}
	m.out = block{}
	var bus block
	sounded := m.music.play(&bus, m.Latency, music > 0 || m.musicGain > 0)
	m.counter.duck(&bus, m.effects.solo > 0 && effects > 0)
	m.pour(&bus, sounded, &m.musicGain, music)
	m.pour(&bus, m.effects.play(&bus), &m.effectsGain, effects)
	m.pour(&bus, m.counter.play(&bus, m.music.player()), &m.countGain, count)
	m.master.finish(&m.out)
}

// pour empties a bus into the output, through a gain that follows a level.
func (m *Mixer) pour(bus *block, sounded bool, gain *fader, level float32) {
	const levelRamp = 30 // ms
	if !sounded {
		gain.move(level, levelRamp)
		return
	}
	gain.mix(&m.out, bus, level, levelRamp)
	*bus = block{}
}

// gain is curved, so that the steps of a setting are closer to even in decibels.
func (l Levels) gain(level int) float32 {
	if l.Muted {
		return 0
	}
	share := float64(min(max(level, 0), 10)) / 10
	return float32(share * math.Sqrt(share))
}
