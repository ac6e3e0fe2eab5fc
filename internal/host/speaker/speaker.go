// Package speaker plays a sound.Mixer on the system's sound device. With no
// device, or one that fails, it is silent and says nothing.
package speaker

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/binday-game/binday/internal/ui/sound"
)

const (
	channels, sampleBytes = 2, 4
	bytesPerMillisecond   = sound.SampleRate / 1000 * channels * sampleBytes

	// oto tops its queue up by whole reads, so short reads keep the queue short.
	readMilliseconds = 5
	// A device that has read nothing for this long is taken to be away.
	away = 250 * time.Millisecond
)

// device waits for the sound device, and returns nil if there is none. oto
// allows a process only one attempt. In a browser, the wait lasts until the
// first key or click.
var device = sync.OnceValue(func() *oto.Context {
	silenceDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sound.SampleRate,
		ChannelCount:    channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      sound.Buffer,
		ApplicationName: "Bin Day",
	})
	if err != nil {
		return nil
	}
	<-ready
	if context.Err() != nil {
		return nil
	}
	return context
})

// A Speaker is safe for concurrent use. None of its methods waits for the device.
type Speaker struct {
	mu       sync.Mutex
	mixer    sound.Mixer
	lastRead time.Time
	closed   bool
	resting  bool
	// changed is signalled when resting or closed is.
	changed chan struct{}
	// unhush ends the hush of the search for a device.
	unhush func()
}

// Open returns at once, and looks for a device in the background. The search tries
// every sound system, and some complain, so standard error is hushed until it ends.
func Open() *Speaker {
	s := &Speaker{changed: make(chan struct{}, 1), unhush: Hush()}
	go func() {
		context := device()
		s.unhush()
		if context == nil {
			return
		}
		source := &stream{speaker: s}
		player := context.NewPlayer(source)
		source.queued = player.BufferedSize // which also keeps the player from being collected
		// A device may take a whole buffer at once, and oto pads a shorter queue with silence.
		player.SetBufferSize(int(sound.Buffer/time.Millisecond) * bytesPerMillisecond)
		player.Play()
		s.follow(context)
	}()
	return s
}

// Apply passes a frame's requests to the mixer. While the device is away, cues
// are dropped, so that they do not all sound when it returns.
func (s *Speaker) Apply(u sound.Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.resting || time.Since(s.lastRead) > away {
		u.Cues = nil
	}
	s.mixer.Apply(u)
}

// Close ends the sound once what is queued has played. Later updates do nothing.
func (s *Speaker) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	if s.unhush != nil {
		s.unhush()
	}
	s.signal()
}

// SetResting stops the sound and the work of making it, or takes them up where they stopped.
func (s *Speaker) SetResting(resting bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.resting = resting
	s.signal()
}

func (s *Speaker) signal() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// follow keeps the device suspended while the speaker rests, until it is closed.
func (s *Speaker) follow(context *oto.Context) {
	suspended := false
	for range s.changed {
		s.mu.Lock()
		closed, resting := s.closed, s.resting && !s.closed
		s.mu.Unlock()
		// A device that fails is silent, as it is anywhere else.
		if resting && !suspended {
			_ = context.Suspend()
		} else if suspended && !resting {
			_ = context.Resume()
		}
		suspended = resting
		if closed {
			return
		}
	}
}

// A stream is the speaker as oto reads it.
type stream struct {
	speaker *Speaker
	queued  func() int // bytes that oto has read and not yet given to the device
	samples [readMilliseconds * bytesPerMillisecond / sampleBytes]float32
}

func (r *stream) Read(p []byte) (int, error) {
	latency := sound.Buffer + time.Duration(r.queued())*time.Millisecond/bytesPerMillisecond
	samples := r.samples[:min(len(r.samples), len(p)/sampleBytes)]
	s := r.speaker
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return 0, io.EOF
	}
	s.lastRead, s.mixer.Latency = time.Now(), latency
	s.mixer.Mix(samples)
	for i, x := range samples {
		binary.LittleEndian.PutUint32(p[i*sampleBytes:], math.Float32bits(x))
	}
	return len(samples) * sampleBytes, nil
}
