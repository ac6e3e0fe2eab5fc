package screen

import (
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
)

// outbox makes links, and hands them and other text to the player.
type outbox struct {
	notices *notices
	store   *store.Store // nil if nothing is kept
	// These are as in [Config].
	address string
	share   func(text string)
	copy    func(text string) (news string)
}

// give hands the player a line of text, on the clipboard if the host can, and says what became of it.
func (o *outbox) give(text string) {
	if o.share != nil {
		o.share(text)
	}
	if o.copy == nil {
		return
	}
	if news := o.copy(text); news != "" {
		o.notices.post(news)
	}
}

// runLink returns the link that holds a finished run of the Round, saved or not.
func (o *outbox) runLink(run *play.Run) (string, error) { return runlink.OfRun(o.address, run) }

// storedRun plays a run of the store's again.
func (o *outbox) storedRun(id string) (*play.Run, error) {
	file, err := o.store.ReadRun(o.store.RunPath(id))
	if err != nil {
		return nil, err
	}
	rebuilt, err := play.Rebuild(file)
	if err != nil {
		return nil, err
	}
	return rebuilt.Run, rebuilt.Fault
}
