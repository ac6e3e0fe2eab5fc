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
	rules   *campaign.Campaign
	now     func() time.Time
	runs    *runs
	history *history
}

// today returns the UTC date, and its seed: the date's digits or, for a campaign that has
// editions, the seed of a text such as "round@1 2026-01-31".
func (d *daily) today() (date string, seed uint64) {
	date = d.now().UTC().Format(time.DateOnly)
	if d.rules.Edition > 0 {
		return date, game.ParseSeed(d.rules.FullName() + " " + date)
	}
	return date, game.ParseSeed(strings.ReplaceAll(date, "-", ""))
}

func (d *daily) choice(label string) choice {
	date, _ := d.today()
	return choice{
		label: label, note: "The same for everyone on " + date + ".",
		do: d.runs.askFirst("Start a new run", d.play), help: func() { showHelp(d.runs.ui, d.rules) },
	}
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
		d.runs.start(game.Setup{Campaign: d.rules.WithoutChutes(), Seed: seed}, date)
	case records[index].Resumable:
		d.runs.resume(records[index].ID)
	default:
		d.history.showRecord(records[index])
	}
}
