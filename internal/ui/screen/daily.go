package screen

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// today returns the UTC date, and its seed, which is the date's digits.
func (a *App) today() (date string, seed uint64) {
	date = a.config.Now().UTC().Format(time.DateOnly)
	return date, game.ParseSeed(strings.ReplaceAll(date, "-", ""))
}

// playDaily starts today's run. Only the first try is the daily one, so after
// that it goes on with that try, or shows its result.
func (a *App) playDaily() {
	date, seed := a.today()
	rules, records := a.config.Daily, a.records(store.All)
	index := slices.IndexFunc(records, func(r store.Record) bool {
		return r.Daily == date && r.Variant == play.VariantOf(rules)
	})
	switch {
	case index < 0:
		a.start(game.Setup{Campaign: rules, Seed: seed}, date)
	case records[index].Resumable:
		a.resume(records[index].ID)
	default:
		a.showRecord(records[index])
	}
}

// shareLine gives away nothing of the run but how it went.
func shareLine(label runfile.Label, v runfile.Variant, s runfile.Summary) string {
	how := fmt.Sprintf("binned on floor %d of %d", s.Floor, s.Floors)
	if s.Won {
		how = "won"
	}
	if v.Difficulty != "" {
		how += " (" + v.Difficulty + ")"
	}
	return campaign.Printable(fmt.Sprintf("%s daily %s: %s, %s in %s", v.Title, label.Daily, how, narrate.Count(s.Score, "point"), length(v, s.Turns)))
}

func (a *App) share(label runfile.Label, v runfile.Variant, summary runfile.Summary) {
	line := shareLine(label, v, summary)
	page := Page{Title: "Your result", Subtitle: line}
	if a.config.Share != nil {
		a.config.Share(line)
	}
	if a.config.Host != Browser { // which has a clipboard
		if path, err := a.config.Store.SaveShareLine(line); err == nil {
			page.Rows = []Row{{Label: "To copy", Text: "It is in the terminal, and in " + path}}
		}
	}
	a.push(&book{pages: []Page{page}})
}
