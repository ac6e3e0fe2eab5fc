// Package runtest lets bots record runs, for tests.
package runtest

import (
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/platformer"
)

// Memory is a journal. While it has a Fault, it takes nothing.
type Memory struct {
	Data  []byte
	Fault error
}

// Append implements [play.Journal].
func (m *Memory) Append(records []byte, _ bool) error {
	if m.Fault == nil {
		m.Data = append(m.Data, records...)
	}
	return m.Fault
}

// Close implements [play.Journal].
func (m *Memory) Close() error { return nil }

// Player is how a run is played.
type Player struct {
	// Careless plays badly, and quickly.
	Careless bool
	// Rides takes every chute that it sees.
	Rides bool
	// Turns is when to stop, if the run has not ended.
	Turns int
}

// Record returns the file of a run.
func (p Player) Record(setup game.Setup) ([]byte, error) {
	run, err := play.Begin(setup)
	var file Memory
	if err == nil {
		err = run.SaveTo(&file, runfile.Label{}, nil)
	}
	player := p.bot(setup.Campaign)
	for turn := 0; err == nil && !run.Over() && turn < p.Turns; turn++ {
		if v := run.View(); p.Rides && v.MayRide {
			mouth, _ := play.OpenChute(v)
			ride := solvedRide(chute.Generate(mouth.Seed, mouth.Grade))
			_, err = run.Do(view.Action{Verb: view.Ride, Outcome: play.OutcomeOf(ride.View().Run)}, ride.Recording())
		} else {
			_, err = run.Do(p.act(v, player), nil)
		}
	}
	return file.Data, err
}

func (p Player) act(v *view.View, player bot.Player) view.Action {
	if p.Rides && len(v.Chutes) > 0 && !v.Threatened() && !v.Ticking {
		if steps := route.New(v).To(v.Chutes[0].At); len(steps) > 0 {
			return view.StepTo(steps[0])
		}
	}
	return player.Act(v)
}

func (p Player) bot(rules *campaign.Campaign) bot.Player {
	name := bot.Expert
	switch {
	case !rules.HasClock() && !rules.Rules.RealTime:
		return bot.Simple{}
	case p.Careless && rules.Rules.RealTime:
		name = bot.Runner
	case p.Careless:
		name = bot.CasualNoCounter
	}
	player, _ := bot.New(name, rules, 0) // each suits its pace
	return player
}

func solvedRide(stage *chute.Stage) *play.Ride {
	ride, down := play.StartRide(stage), platformer.Buttons(0)
	for _, buttons := range stage.Solve().Buttons {
		ride.Press(buttons &^ down)
		ride.Hold(buttons)
		ride.Pass(chute.HoldFrames*play.RideFrame, func(chute.Events) {})
		down = buttons
	}
	return ride
}
