package runtest

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// HoursInAChute returns the file of a run that steps east onto a chute, and gives up some rides
// after an hour each. The bin turns round every so many frames.
func HoursInAChute(setup game.Setup, rides, turnEvery int) ([]byte, error) {
	ride := &runfile.Ride{Stage: "#@ #>\n#####", Frames: runfile.MaxRideFrames}
	for frame := 0; frame < ride.Frames; frame += turnEvery {
		ride.Changes = append(ride.Changes, [2]int{frame, 1 + len(ride.Changes)%2})
	}
	var file Memory
	run, err := play.Begin(setup)
	if err == nil {
		err = run.SaveTo(&file, runfile.Label{}, nil)
	}
	if err == nil {
		_, err = run.Do(view.StepTo(grid.East), nil)
	}
	for i := 0; i < rides && err == nil; i++ {
		_, err = run.Do(view.Action{Verb: view.Ride, Outcome: view.GaveUp}, ride)
	}
	return file.Data, err
}
