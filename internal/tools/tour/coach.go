package tour

import (
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
)

// coachSeed is a run that the novice soon loses, some moves after its last way out.
const coachSeed = 5024

// LoseAsNovice plays the run that is on screen to its ending, as that bot would with some luck.
func (g Guide) LoseAsNovice(luck uint64) {
	*g.adviser, _ = bot.New(bot.Novice, g.Frame().Rules, luck) // it plays any campaign of turns
	for b := g.Frame().Board; b.View.Outcome == view.Playing; b = g.Frame().Board {
		g.Update(2 * time.Second)
		g.Act((*g.adviser).Act(b.View))
	}
	g.Update(Settled)
}

// AwaitCoach lets a search finish.
func (g Guide) AwaitCoach() {
	for c := g.Frame().Coach; c != nil && c.Searching; c = g.Frame().Coach {
		g.Update(0)
	}
}

// coach looks back at a loss, and takes over.
func (v visit) coach() {
	v.Choose("Play")
	v.LoseAsNovice(coachSeed)
	v.Choose("Was there a way out?")
	for len(v.Frame().Coach.Lanes) == 0 {
		v.Update(0)
	}
	v.shoot("searching", 0)
	v.AwaitCoach()
	v.shoot("fork", 0)
	track := *v.Frame().Coach.Track
	for range track.Floors[0] {
		v.Move(grid.East)
	}
	v.shoot("moving", 350*time.Millisecond)
	v.shoot("parted", Settled)
	v.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Moment, Index: track.Turns}})
	v.shoot("cleared", Settled)
	v.Press(input.Confirm)
	v.shoot("practice", Settled)
}

// noWayOut asks the coach about a yard in which the hero is walled in by fridges.
func (v visit) noWayOut() {
	floor := &v.Frame().Rules.Floors[0]
	*floor = campaign.Floor{Name: floor.Name, Look: floor.Look, Music: floor.Music, Map: "..#F#..\n..F@F..\n..#F#.."}
	v.Choose("Play")
	v.LoseAsNovice(0)
	v.Choose("Was there a way out?")
	v.AwaitCoach()
	v.shoot("none", 0)
}
