package sound

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
)

func TestNotation(t *testing.T) {
	for line, want := range map[string]string{
		"A4 - . Bb3 | - C#5": "0+0.5:440 0.75+0.75:233 1.5+0.5:554",
		"1 5 | 3 8":          "0+0.5:220 0.5+0.5:330 1+0.5:330 1.5+0.5:784",
		"135 | .":            "0+1:220 0+1:262 0+1:330",
		"x . o .":            "0+0.25:1 0.5+0.25:1 1+0.25:1 1.5+0.25:1",
	} {
		var got []string
		for bar, notes := range compile(tune{body: section{chords: "Am | C G7", parts: []part{{from: "A3", line: line}}}}).body.bars {
			for _, n := range notes {
				got = append(got, fmt.Sprintf("%v+%v:%.0f", float64(bar)+n.at, n.length, n.pitch))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q is %v, want %s", line, got, want)
		}
	}
}

func TestEveryWaveIsInTune(t *testing.T) {
	for _, w := range []wave{sine, saw, square} {
		v := newVoice(&layer{wave: w, hz: glide{1}, gain: 1, release: 1, low: glide{600}}, frequency(mustKey("A4")), [2]float32{1, 1}, 1000)
		var (
			last  float32
			rises int
		)
		for range 1000 {
			var b block
			v.play(&b)
			for _, x := range b {
				if last < 0 && x >= 0 {
					rises++
				}
				last = x
			}
		}
		if rises < 439 || rises > 441 {
			t.Errorf("wave %d plays A4 at %d Hz", w, rises)
		}
	}
}

func TestEveryCycleKeepsTheTempoAndTheEnding(t *testing.T) {
	crypt := tunes["crypt"]
	for cycle := 2 * time.Second; cycle <= 30*time.Second; cycle += 50 * time.Millisecond {
		var p tunePlayer
		p.load(crypt, cycle, 0, 1)
		if stretch := float64(cycle) / float64(p.bars) / float64(crypt.bar); math.Abs(stretch-1) > 0.25 {
			t.Errorf("%v stretches a bar by %.2f", cycle, stretch)
		}
		if &crypt.notes(0, p.bars)[0] != &crypt.body.bars[0][0] || &crypt.notes(p.bars-1, p.bars)[0] != &crypt.ending.bars[1][0] {
			t.Errorf("%v does not run from the gong to the build", cycle)
		}
	}
}

// A seek changes players, so the test counts those changes.
func TestJitterAndDriftCauseNoSeeksOrWobble(t *testing.T) {
	for _, rig := range Rigs {
		t.Run(rig.String(), func(t *testing.T) {
			var (
				m             Mixer
				seeks, player int
				worst         float64
			)
			rig.Run(&m, time.Minute, func(now time.Duration) Update {
				if m.music.current != player {
					seeks, player = seeks+1, m.music.current
				}
				if now > 5*time.Second {
					worst = max(worst, float64(m.music.averageBehind.Abs()-slack)/catchUp/float64(blockTime))
				}
				return Update{Music: Music{Tune: "crypt", Cycle: 5 * time.Second, At: now.Truncate(rig.Grain) % (5 * time.Second)}}
			}, nil)
			t.Logf("the tempo strays by %.2f%% at most", 100*worst)
			if seeks != 1 || worst > 0.02 {
				t.Errorf("%d changes of player, want only the first; the tempo strays by %.3f", seeks, worst)
			}
		})
	}
}
