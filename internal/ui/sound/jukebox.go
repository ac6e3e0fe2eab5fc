package sound

import "time"

// Fades and the room's ringing, in milliseconds.
const tuneFade, seekFade, pauseFade, roomTail = 700, 25, 8, 4000

// The lock. A tune follows the game's clock by playing its notes a little
// sooner or later, which leaves their pitch alone.
const (
	smoothing = 300                    // blocks over which the error is averaged, to hide jitter
	catchUp   = 800                    // blocks over which the average error is made good
	slack     = 3 * time.Millisecond   // an average error that is left alone
	maxNudge  = blockTime / 8          // the most that a block is stretched or squeezed
	lost      = 120 * time.Millisecond // an error that calls for a seek
	patience  = 200                    // blocks without news of the clock before a locked tune waits
)

// The jukebox plays the tune that is asked for, and fades out the ones before.
type jukebox struct {
	want  Music
	stale int // blocks since want changed

	players [4]tunePlayer
	current int
	playing Music // only Tune and Cycle count

	behind, averageBehind time.Duration

	breath breath

	gate fader // closed by a pause or a stall
	room room
	tail int // blocks for which the room may still ring
}

func (j *jukebox) player() *tunePlayer { return &j.players[j.current] }

func (j *jukebox) ask(m Music) {
	if m.Cycle > 0 {
		// A loop must outlast a block, and sums of positions must not overflow.
		m.Cycle = min(max(m.Cycle, 50*time.Millisecond), 24*time.Hour)
	}
	// A clock that has not moved tells nothing new: it is coarse, or has stalled.
	if m != j.want {
		j.want, j.stale = m, 0
	}
}

// play adds the next block to out, and reports whether anything sounded. Unless
// audible, it keeps time but synthesises nothing.
func (j *jukebox) play(out *block, latency time.Duration, audible bool) bool {
	if j.stale == 0 {
		j.follow(latency)
	}
	j.stale = min(j.stale+1, patience)
	var open float32 = 1
	if j.want.Paused || j.stale == patience && j.want.Cycle > 0 && j.player().tune != nil {
		open = 0
	}
	if open == 0 && j.gate == 0 {
		j.hush()
		return false
	}
	j.player().setPhase(j.want.Phase)
	step := blockTime + j.nudge()
	if j.want.Cycle <= 0 {
		step += j.player().hurry()
	}
	if !audible {
		j.hush()
		j.gate.move(open, pauseFade)
		j.player().advance(step)
		return false
	}
	var bus block
	for i := range j.players {
		if p := &j.players[i]; p.tune != nil {
			p.calm = j.want.Calm
			p.play(&bus, step, i == j.current)
			j.tail = roomTail
		}
	}
	if j.tail == 0 {
		j.gate.move(open, pauseFade)
		return false
	}
	j.tail--
	j.breath.apply(&bus, j.want.Held, j.player())
	j.room.reverberate(&bus)
	j.gate.mix(out, &bus, open, pauseFade)
	return true
}

// follow acts on a fresh update.
func (j *jukebox) follow(latency time.Duration) {
	want, target := j.want, time.Duration(0)
	if want.Cycle > 0 {
		target = wrap(want.At%want.Cycle+latency, want.Cycle)
	}
	if want.Tune != j.playing.Tune || want.Cycle != j.playing.Cycle {
		fadeIn := tuneFade
		if want.Cycle > 0 {
			fadeIn = seekFade // it is telling the time
		}
		j.playing = want
		j.change(target, tuneFade, fadeIn)
	}
	if want.Cycle <= 0 || want.Paused || j.player().tune == nil {
		return
	}
	j.behind = wrap(target-j.player().position+want.Cycle/2, want.Cycle) - want.Cycle/2
	if j.gate == 0 {
		// Nothing is sounding, so a jump is free.
		j.player().position, j.behind, j.averageBehind = target, 0, 0
	} else if j.behind.Abs() > lost {
		j.change(target, seekFade, seekFade)
	}
}

// change crossfades to the wanted tune, on the quietest other player.
func (j *jukebox) change(position time.Duration, fadeOut, fadeIn int) {
	j.player().fade = fadeOut
	next := (j.current + 1) % len(j.players)
	for i := range j.players {
		if i != j.current && j.players[i].gain < j.players[next].gain {
			next = i
		}
	}
	j.current, j.behind, j.averageBehind = next, 0, 0
	j.player().load(tunes[j.want.Tune], j.want.Cycle, position, fadeIn)
}

// nudge returns how much further than usual this block should take the tune.
func (j *jukebox) nudge() time.Duration {
	j.averageBehind += (j.behind - j.averageBehind) / smoothing
	excess := j.averageBehind - min(max(j.averageBehind, -slack), slack)
	nudge := min(max(excess/catchUp, -maxNudge), maxNudge)
	j.behind -= nudge
	j.averageBehind -= nudge
	return nudge
}

// hush forgets whatever is ringing, and keeps only the tune's place.
func (j *jukebox) hush() {
	if j.tail > 0 {
		j.room, j.breath, j.tail = room{}, breath{}, 0
	}
	for i := range j.players {
		p := &j.players[i]
		p.pool.busy = 0
		p.awake = false
		if i != j.current {
			p.tune, p.gain = nil, 0
		}
	}
}

func wrap(t, length time.Duration) time.Duration { return (t%length + length) % length }
