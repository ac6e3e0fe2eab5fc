package screen

import (
	"fmt"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// moment names a turn, or in real time gives its minutes and seconds.
func moment(rules *campaign.Campaign, turn int) string {
	if rules.Rules.RealTime {
		return minutes(turn)
	}
	return fmt.Sprintf("Turn %d", turn)
}

func minutes(turns int) string {
	seconds := campaign.Duration(turns) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// length gives how long a run has lasted.
func length(v runfile.Variant, turns int) string {
	if v.RealTime {
		return minutes(turns)
	}
	return narrate.Count(turns, "turn")
}
