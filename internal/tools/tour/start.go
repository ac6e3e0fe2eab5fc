package tour

import (
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/input"
)

// Choose also starts the run as it is offered, if earlier runs of the tour have opened a choice of bins.
func (v visit) Choose(label string) {
	v.Guide.Choose(label)
	if page := v.Frame().Page; page != nil && page.Start != nil {
		v.Press(input.Confirm)
	}
}

// someUnlocks is a player who has opened one bin, is on the way to the others, and has won often.
const someUnlocks = `format = "binday progress"
version = 1
[campaigns.round]
best = [
  { deed = "collision kill", within = "yard", count = 99 },
  { deed = "steal", within = "run", count = 2 },
  { deed = "hazard kill", within = "run", count = 4 },
]
won = [{ missed = 6 }, { bin = "wheelie", missed = 0 }]
`

// bins shows the screen before a run, and then the end of a short one that opens a bin.
func (v visit) bins() {
	v.ImportRun(strings.NewReader(someUnlocks))
	v.Update(Settled)
	v.Choose("Settings")
	v.Choose("Unlocks")
	v.shoot("settings", 0)
	v.Press(input.Back, input.Back)
	v.Guide.Choose("Play")
	v.shoot("first", 0)
	v.Move(grid.East)
	v.shoot("open", 0)
	v.Move(grid.West)
	v.Move(grid.West)
	v.shoot("locked", 0)
	v.Move(grid.East)
	v.Move(grid.South)
	v.Move(grid.West)
	v.shoot("missed", 0)
	v.Press(input.Back)

	rules := v.Frame().Rules
	first := rules.Floors[0]
	rules.Floors = []campaign.Floor{{Name: first.Name, Look: first.Look, Music: first.Music, Map: "..@bO\n....."}}
	rules.Bins[len(rules.Bins)-1].Feat = campaign.Feat{Deed: campaign.CleanYard, Count: 1, Within: campaign.OneRun}
	v.Choose("Play")
	v.Move(grid.East)
	v.shoot("unlocked", Settled)
}
