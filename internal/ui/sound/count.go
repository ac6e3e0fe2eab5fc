package sound

import "math"

// The sounds of a turn-based clock. They take their notes from the tune, so they
// are not among Names. Either one hurries the cues that are still waiting.
const (
	// Count is a note of the tune's chord, which is higher the lower Cue.Count is.
	Count = "count"
	// Downbeat is that chord, full and low, with the tune ducking under it.
	Downbeat = "downbeat"
)

// Keys, as MIDI numbers.
const (
	lastCountFrom = 84 // C6
	bassFrom      = 36 // C2
	octave        = 12
)

const (
	highestCount = 8 // that has a note of its own: a clock of 9 starts on the Beat

	// In milliseconds.
	inhale    = 250  // the most by which the duck comes before its chord
	duckFall  = 60   // from full volume to none
	duckHold  = 320  // after a chord of full weight
	duckRise  = 900  // from none to full volume
	chordHold = 900  // for a chord of full weight
	recovery  = 1200 // from one chord until the next has its full weight
	spacing   = 250  // from one count until the next has its full volume

	duckDepth = 0.85
	lightest  = 0.45 // the weight of a chord that comes straight after another
)

// The counter plays a turn-based clock. It waits with one count and one Beat at most.
type counter struct {
	count, beat appointment
	left        int // the count that is waiting
	winded      int // blocks until a chord would have its full weight
	crowded     int // blocks until a count would have its full volume

	pool    voicePool
	ducked  fader // the share of the tune's volume that is taken
	depth   float32
	holding int // blocks until the tune starts to return
}

// An appointment is something that will happen after so many blocks.
type appointment struct {
	made bool
	wait int64
}

// due lets a block pass, and reports whether the time has come.
func (a *appointment) due() bool {
	if a.made && a.wait <= 0 {
		a.made = false
		return true
	}
	a.wait--
	return false
}

// add takes a Count or a Downbeat. A Beat that is still waiting lands at once, as its picture does.
func (c *counter) add(cue Cue) {
	next := appointment{made: true, wait: int64(max(cue.Delay, 0) / blockTime)}
	switch {
	case cue.Sound == Count:
		c.count, c.left = next, min(max(cue.Count, 1), highestCount)
		c.beat.wait = 0
	case c.beat.made:
		c.beat.wait = 0
	default:
		c.beat = next
	}
}

// play adds the next block to out, and reports whether anything sounded.
func (c *counter) play(out *block, tune *tunePlayer) bool {
	c.winded, c.crowded, c.holding = max(c.winded-1, 0), max(c.crowded-1, 0), max(c.holding-1, 0)
	if c.count.due() {
		c.strikeCount(tune.chord())
	}
	if c.beat.due() {
		c.strikeBeat(tune.chord())
	}
	sounded := c.pool.busy > 0
	c.pool.play(out)
	return sounded
}

// strikeCount gives each count its own band of keys, just wide enough to hold a note
// of any chord. So the count rises even if the chord changes under it.
func (c *counter) strikeCount(on chord) {
	const db, dbPerCount = -16.0, 0.3
	key := on.noteFrom(lastCountFrom - widestGap*(c.left-1))
	instrument := countBell
	if c.left == 1 {
		instrument = lastBell
	}
	gain := amplitude(db+dbPerCount*float64(c.left)) * overlapped(spacing-c.crowded)
	c.pool.strike(instrument, frequency(key), panned(gain, 0), 0)
	c.crowded = spacing
}

func (c *counter) strikeBeat(on chord) {
	const db, spread = -11.5, 0.45
	weight := c.weight()
	gain := amplitude(db) * weight * overlapped(recovery-c.winded)
	held := int(chordHold * weight * weight)
	bass := keyFrom(on[0], bassFrom)
	c.pool.strike(beatBass, frequency(bass), panned(gain, 0), held)
	c.pool.strike(beatDrum, 1, panned(gain, 0), held)
	for i, key := range [...]int{bass + octave, keyFrom(on[2], bass+octave), keyFrom(on[1], bass+2*octave)} {
		c.pool.strike(beatBrass, frequency(key), panned(gain, spread*[...]float64{0, -1, 1}[i]), held)
	}
	c.winded, c.holding, c.depth = recovery, int(duckHold*weight*weight), float32(duckDepth*weight)
}

// overlapped is the gain of a sound so many milliseconds after its like. Those
// that overlap share the power of one.
func overlapped(since int) float64 { return math.Sqrt(min(float64(since)/spacing, 1)) }

// weight is less for Beats in quick succession, which would otherwise bury the tune.
func (c *counter) weight() float64 { return 1 - (1-lightest)*float64(c.winded)/recovery }

// duck turns down a block of the tune, from just before a Beat until its chord has spoken,
// and while an effect has a solo.
func (c *counter) duck(tune *block, solo bool) {
	var target float32
	switch {
	case solo:
		target = duckDepth
	case c.beat.made && c.beat.wait < inhale:
		target = float32(duckDepth * c.weight())
	case c.holding > 0:
		target = c.depth
	case c.ducked == 0:
		return
	}
	pace := duckRise
	if target > float32(c.ducked) {
		pace = duckFall
	}
	var taken block
	c.ducked.mix(&taken, tune, target, pace)
	for i := range tune {
		tune[i] -= taken[i]
	}
}

func amplitude(db float64) float64 { return math.Pow(10, db/20) }
