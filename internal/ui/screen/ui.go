package screen

import (
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
)

// ui is the parts that any screen may use. It knows nothing of runs or of any one screen.
type ui struct {
	// measureList is as in [App.SetListRows], or nil.
	measureList func(input.Device) int

	host     Host
	stack    stack
	notices  notices
	cues     cues
	prefs    preferences
	prompts  prompts
	leaves   leaves
	progress achieved
	studio   studio
	errands  errands
	outbox   outbox
	// showUnlocks opens that page of the settings.
	showUnlocks func()
	// rules returns the campaign being played, or else the first on offer.
	rules func() *campaign.Campaign
	held  input.Held
	// upright says that the picture is taller than it is wide.
	upright bool
	// noFullScreen is as in [Config].
	noFullScreen bool
}

func newUI(host Host, home *store.Store, rules func() *campaign.Campaign) *ui {
	u := &ui{host: host, rules: rules}
	u.notices = notices{changed: u.stack.redraw}
	u.prefs = preferences{current: settings.Defaults(), store: home, notify: u.notices.post, changed: u.stack.redraw}
	u.prompts = prompts{host: host, device: input.ByKeys, bindings: &u.prefs.current.Bindings, rules: rules}
	return u
}
