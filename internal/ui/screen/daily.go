package screen

import (
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
)

// daily is the run that is the same for everyone on a date.
type daily struct {
	rules   *campaign.Campaign // nil if there is none
	now     func() time.Time
	runs    *runs
	history *history
}

// today returns the UTC date, and its seed, which is the date's digits.
func (d *daily) today() (date string, seed uint64) {
	date = d.now().UTC().Format(time.DateOnly)
	return date, game.ParseSeed(strings.ReplaceAll(date, "-", ""))
}

// play starts today's run. Only the first try is the daily one, so after
// that it goes on with that try, or shows its result.
func (d *daily) play() {
	date, seed := d.today()
	records := d.history.records(store.All)
	index := slices.IndexFunc(records, func(r store.Record) bool {
		return r.Daily == date && r.Variant == play.VariantOf(d.rules)
	})
	switch {
	case index < 0:
		d.runs.start(game.Setup{Campaign: d.rules, Seed: seed}, date)
	case records[index].Resumable:
		d.runs.resume(records[index].ID)
	default:
		d.history.showRecord(records[index])
	}
}
