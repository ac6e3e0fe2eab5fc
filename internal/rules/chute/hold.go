package chute

import "github.com/binday-game/binday/platformer"

// Hold plays some frames with the same buttons down. It comes to just what [Stage.Step] would,
// but skips ahead once the stage only repeats itself.
func (s *Stage) Hold(r *Run, buttons platformer.Buttons, frames int) {
	type reload struct{ framesLeft, falls int }
	// One reload differs from another only in whether the jump is stale.
	before, reloads := *r, map[bool]reload{}
	for frames > 0 && !r.Finished {
		frames--
		switch events := s.Step(r, buttons); {
		case events&Reloaded != 0:
			if last, again := reloads[r.staleJump]; again {
				round := last.framesLeft - frames
				r.Falls += frames / round * (r.Falls - last.falls)
				frames %= round
				clear(reloads)
			}
			before, reloads[r.staleJump] = *r, reload{frames, r.Falls}
		case r.Clock == before.Clock+longCycle:
			if r.repeats(before) {
				cycles := frames / longCycle
				r.Clock += cycles * longCycle
				r.Time += cycles * (r.Time - before.Time)
				frames %= longCycle
			}
			before = *r
		}
	}
}

// repeats reports whether two states differ only in their clocks.
func (r *Run) repeats(before Run) bool {
	before.Clock, before.Time = r.Clock, r.Time
	return before == *r
}
