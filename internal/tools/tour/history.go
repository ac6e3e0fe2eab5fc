package tour

import (
	"bytes"
	"errors"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
)

// historyPrefix names the part of the tour that has a store of its own.
const historyPrefix = "history-"

// stock gives a store some weeks of runs. They have no turns, so they can be listed but not watched.
func stock(home *store.Store) (err error) {
	const runs = 40
	first := time.Date(2026, 1, 2, 19, 0, 0, 0, time.UTC)
	for i := range runs {
		started := first.Add(time.Duration(i) * 17 * time.Hour)
		header, summary := pastRun(i)
		header.Label = home.NewLabel(started, "")
		if i%6 == 5 {
			header.Daily = started.Format(time.DateOnly)
		}
		foreign := i%12 == 0
		if foreign {
			header.Profile = "friend"
		}
		var e runfile.Encoder
		text := e.AppendHeader(nil, header)
		if i%11 != 5 {
			text = e.AppendSummary(text, summary)
		}
		if foreign {
			_, failure := home.ImportRun(bytes.NewReader(text), started, func(*runfile.File) error { return nil })
			err = errors.Join(err, failure)
			continue
		}
		journal := home.NewRun(started)
		err = errors.Join(err, journal.Append(text, false), journal.Close())
	}
	return err
}

func pastRun(i int) (runfile.Header, runfile.Summary) {
	header := runfile.Header{Seed: uint64(i) * 48271 * 69621}
	summary := runfile.Summary{
		Won: i%3 == 0 || i > 36, Score: 300 + 37*i, Floors: 12, Turns: 140 + 7*i,
		Cans: []string{"Beam", "Ring with Second ring", "Large cone"}, Linings: []string{"Tin foil"},
	}
	if !summary.Won {
		summary.Cause = "Finished off by an archer's arrow, while backing away from the fire."
	}
	if header.Variant = (runfile.Variant{Title: "Bin Day", Difficulty: "hard"}); i%4 == 2 {
		return header, summary
	}
	header.Variant = runfile.Variant{Title: "The Round", Difficulty: "normal", Edition: "round@1", Yards: true}
	if i%5 == 1 {
		header.Bin, header.BinTitle, header.Missed = "pedal", "Pedal bin", i%3
	}
	rank := view.Rank{Yards: 3 + i%8, Turns: summary.Turns}
	if summary.Won {
		rank.Yards, rank.HP = summary.Floors, 1+i%9
	}
	summary.Score = rank.Score()
	return header, summary
}

// history looks through a stock of runs.
func (v visit) history() {
	v.Choose("History")
	v.shoot("list", 0)
	v.Press(input.PageDown, input.PageDown, input.Filter, input.Filter, input.Last)
	v.shoot("filtered", 0)
	v.Move(grid.East)
	v.shoot("best", 0)
	v.Press(input.Delete)
	v.shoot("delete", 0)
	v.Press(input.Back, input.Filter)
	v.Move(grid.East)
	v.shoot("others", 0)
	v.Press(input.Confirm)
	v.shoot("import", 0)
	v.Choose("Claim it as yours")
	v.shoot("claim", 0)
}
