package sound

import (
	"fmt"
	"math/rand/v2"
	"time"
)

// A Rig is a simulated display and sound device, each with its own clock.
type Rig struct {
	Hertz int           // frames a second, each up to 40% late or early
	Grain time.Duration // of the game's clock
	Chunk time.Duration // mixed at once
	Drift float64       // how much too fast the device runs
}

// Rigs drift by ten times as much as a poor device, or more.
var Rigs = []Rig{
	{30, 1, Buffer, 0.002},
	{60, 1, 10 * time.Millisecond, -0.002},
	{144, 1, 20 * time.Millisecond, 0.001},
	{60, 50 * time.Millisecond, 5 * time.Millisecond, -0.001},
}

func (r Rig) String() string {
	return fmt.Sprintf("%d Hz, grain %v, chunk %v, drift %+.1f%%", r.Hertz, r.Grain, r.Chunk, 100*r.Drift)
}

// Run applies what frame returns, and passes each chunk to heard, if there is
// one, with the time at which it starts to play.
func (r Rig) Run(m *Mixer, length time.Duration, frame func(now time.Duration) Update, heard func(at time.Duration, chunk []float32)) {
	random := rand.New(rand.NewPCG(1, 2))
	chunk := make([]float32, 2*r.Chunk*SampleRate/time.Second)
	for nextFrame, nextChunk := time.Duration(0), time.Duration(0); nextFrame < length; {
		if nextFrame <= nextChunk {
			m.Apply(frame(nextFrame))
			nextFrame += time.Duration((0.6 + 0.8*random.Float64()) * float64(time.Second) / float64(r.Hertz))
			continue
		}
		m.Mix(chunk)
		if heard != nil {
			heard(nextChunk+m.Latency, chunk)
		}
		nextChunk += time.Duration(float64(r.Chunk) / (1 + r.Drift))
	}
}
