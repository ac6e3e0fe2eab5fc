package screen

import (
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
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
	switch try, taken := d.history.dailyTry(date, d.rules); {
	case !taken:
		d.runs.start(game.Setup{Campaign: d.rules.WithoutChutes(), Seed: seed}, date)
	case try.Resumable:
		d.runs.resume(try.ID)
	default:
		d.history.showRecord(try)
	}
}
