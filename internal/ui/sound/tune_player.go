package sound

import (
	"math"
	"time"
)

// A deck plays one tune round and round, starting each note as it comes due.
// Notes ring on across the loop point, so there is no seam.
type deck struct {
	tune             *tune // nil if the deck is free
	bars             int
	length, position time.Duration

	awake bool // the notes that began before position are sounding
	choir choir
	gain  fader
	fade  int // ms
}

// load fits a tune to a cycle: it takes the nearest whole number of bars, and
// the tempo makes up the difference.
func (d *deck) load(t *tune, cycle, position time.Duration, fade int) {
	if *d = (deck{}); t == nil {
		return
	}
	d.tune, d.position, d.fade = t, position, fade
	if d.length = cycle; cycle <= 0 {
		d.length = t.length()
	}
	d.bars = max(int((d.length+t.bar/2)/t.bar), 1)
}

func (d *deck) advance(step time.Duration) {
	if d.tune != nil {
		d.position = (d.position + step) % d.length
	}
}

// play adds the next block to out. A deck that is not wanted fades, and frees itself.
func (d *deck) play(out *block, step time.Duration, wanted bool) {
	const longestNote = 10 * time.Second
	from, to := d.position, d.position+step
	if !d.awake {
		from, d.awake = max(from-longestNote, 0), true
	}
	d.strike(from, min(to, d.length), d.position)
	if to > d.length {
		d.strike(0, to-d.length, 0)
	}
	d.advance(step)

	var (
		bus    block
		target float32
	)
	if wanted {
		target = 1
	}
	d.choir.play(&bus)
	if d.gain.mix(out, &bus, target, d.fade); d.gain == 0 {
		d.tune = nil
	}
}

// strike starts the notes from from up to to. Those before now join part-way through.
func (d *deck) strike(from, to, now time.Duration) {
	barTime := float64(d.length) / float64(d.bars)
	for bar := max(int(float64(from-1)/barTime), 0); bar < d.bars && time.Duration(float64(bar)*barTime) < to; bar++ {
		for _, n := range d.tune.notes(bar, d.bars) {
			place := float64(bar) + n.at
			start := time.Duration(place * barTime)
			if start < from || start >= to {
				continue
			}
			db := d.tune.db + n.db - d.tune.swell*(1-place/float64(d.bars))
			gain := panned(math.Pow(10, db/20), n.part.pan)
			for i := range n.part.on {
				v := newVoice(&n.part.on[i], n.pitch, gain, int(n.length*barTime/float64(blockTime)))
				if v.age = int(max(now-start, 0) / blockTime); v.age < v.length {
					d.choir.add(v)
				}
			}
		}
	}
}
