package sound

import "time"

// A tunePlayer plays one tune round and round, starting each note as it comes due.
// Notes ring on across the loop point, so there is no seam.
type tunePlayer struct {
	tune             *tune // nil if the player is free
	bars             int
	length, position time.Duration

	calm  bool // which parts start their notes
	phase int
	awake bool // the notes that began before position are sounding
	pool  voicePool
	gain  fader
	fade  int // ms
}

// load fits a tune to a cycle: it takes the nearest whole number of bars, and
// the tempo makes up the difference.
func (p *tunePlayer) load(t *tune, cycle, position time.Duration, fade int) {
	*p = tunePlayer{}
	if t == nil {
		return
	}
	p.tune, p.position, p.fade = t, position, fade
	p.length = cycle
	if cycle <= 0 {
		p.length = t.length()
	}
	p.bars = max(int((p.length+t.bar/2)/t.bar), 1)
}

// setPhase takes the nearest phase that the tune has.
func (p *tunePlayer) setPhase(phase int) {
	if p.tune != nil {
		p.phase = min(max(phase, 0), p.tune.lastPhase)
	}
}

// hurry returns how much further a block takes the tune, for its phase.
func (p *tunePlayer) hurry() time.Duration {
	if p.tune == nil {
		return 0
	}
	return time.Duration(float64(blockTime) * p.tune.haste * float64(p.phase))
}

func (p *tunePlayer) advance(step time.Duration) {
	if p.tune != nil {
		p.position = (p.position + step) % p.length
	}
}

// play adds the next block to out. A player that is not wanted fades, and frees itself.
func (p *tunePlayer) play(out *block, step time.Duration, wanted bool) {
	const longestNote = 10 * time.Second
	from, to := p.position, p.position+step
	if !p.awake {
		from = max(from-longestNote, 0)
		p.awake = true
	}
	p.strike(from, min(to, p.length), p.position)
	if to > p.length {
		p.strike(0, to-p.length, 0)
	}
	p.advance(step)

	var (
		bus    block
		target float32
	)
	if wanted {
		target = 1
	}
	p.pool.play(&bus)
	p.gain.mix(out, &bus, target, p.fade)
	if p.gain == 0 {
		p.tune = nil
	}
}

// strike starts the notes from from up to to. Those before now join part-way through.
func (p *tunePlayer) strike(from, to, now time.Duration) {
	barTime := float64(p.length) / float64(p.bars)
	for bar := max(int(float64(from-1)/barTime), 0); bar < p.bars && time.Duration(float64(bar)*barTime) < to; bar++ {
		for _, n := range p.tune.notes(bar, p.bars) {
			place := float64(bar) + n.at
			start := time.Duration(place * barTime)
			if start < from || start >= to || !n.part.mood.heard(p.calm) || n.part.phase > p.phase {
				continue
			}
			db := p.tune.db + n.db - p.tune.swell*(1-place/float64(p.bars))
			gain := panned(amplitude(db), n.part.pan)
			for i := range n.part.on {
				v := newVoice(&n.part.on[i], n.pitch, gain, int(n.length*barTime/float64(blockTime)))
				v.age = int(max(now-start, 0) / blockTime)
				if v.age < v.length {
					p.pool.add(v)
				}
			}
		}
	}
}
