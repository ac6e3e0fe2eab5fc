package screen

import (
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/progress"
)

// Progress returns what the player has met and done in a campaign, up to the latest turn.
func (a *App) Progress(rules *campaign.Campaign) progress.Record { return a.ui.progress.of(rules) }
