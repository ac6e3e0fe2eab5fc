package tour

import (
	"fmt"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
)

// Settled is long enough for any turn to be played out.
const Settled = 5 * time.Second

// showYard has something for the hero to shove each way: down a drain, over grease, and into
// a chain of gas bottles.
const showYard = `
...........
....O...*..
!...b......
.!.H@G%%%.F
!...G...a..
........EEE
*..vv......`

// round shows the help, and a fight in each district that the bot reaches.
func (v visit) round() {
	v.help()
	v.Choose("Play")
	v.shoot("start", Settled)
	for _, yard := range [...]int{2, 6, 10} {
		v.PlayUntil(func(now *view.View) bool { return now.Floor >= yard && now.Attacker != view.NoID })
		if v.Frame().Board.View.Outcome != view.Playing {
			return
		}
		v.shoot(fmt.Sprintf("yard-%d", yard), Settled)
		v.Press(input.Counter)
		v.shoot(fmt.Sprintf("yard-%d-counter", yard), 0)
		v.Press(input.Confirm)
	}
}

// forecast shows the signs and the rewind, in a yard that is made for them.
func (v visit) forecast() {
	rules := v.Frame().Rules
	first := rules.Floors[0]
	rules.Floors[0] = campaign.Floor{
		Name: first.Name, Look: first.Look, Music: first.Music, Map: showYard[1:], Packs: []string{rules.Packs[0].Name},
	}
	v.Choose("Play")
	v.shoot("shoves", Settled)
	v.Press(input.Preview)
	v.shoot("slide", 0)
	v.Move(grid.West)
	v.shoot("bottles", 0)
	v.Press(input.Back, input.Examine)
	v.shoot("examine", 0)
	v.Press(input.Back)
	v.Move(grid.North)
	v.shoot("hurt", Settled)
	v.Press(input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back, input.Rewind)
	v.shoot("rewound", Settled)
}
