package play

import "github.com/binday-game/binday/internal/runs/runfile"

// There are at most so many snapshots, at least so many turns apart.
const mostSnapshots, leastStride = 128, 64

// snapshots are copies of a run, taken as it is verified, which make going back to any turn quick.
type snapshots struct {
	runs   []*Run
	stride int
}

func newSnapshots(turns int) snapshots {
	return snapshots{stride: max(leastStride, 1+turns/mostSnapshots)}
}

// offer is given the run at its start and after each turn.
func (s *snapshots) offer(run *Run, turn int) {
	if turn%s.stride == 0 {
		s.runs = append(s.runs, run.Branch())
	}
}

// after returns the run after some of its first steps, which have verified.
func (s *snapshots) after(steps []runfile.Step, meter Meter) (*Run, error) {
	run, rest := s.runs[len(steps)/s.stride].Branch(), steps[len(steps)/s.stride*s.stride:]
	for i, step := range rest {
		if err := meter.Tell(i, len(rest)); err != nil {
			return nil, err
		}
		_, _ = run.Do(step.Action, step.Ride) // it has verified
	}
	return run, nil
}
