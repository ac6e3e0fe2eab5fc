package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

const historyRows = 6

// historyList shows past runs, by date or by score.
type historyList struct {
	all, shown []store.Record
	byScore    bool
	open       func(store.Record)
	// extra are choices above the runs. The indices below count them.
	extra         []choice
	top, selected int
}

// compared reports whether two runs' scores can be.
func compared(a, b store.Record) bool {
	return a.Edition == b.Edition && scoreGroup(a) == scoreGroup(b)
}

// scoreGroup names what scores are compared within, but for the edition.
func scoreGroup(r store.Record) string {
	name := strings.TrimSuffix(r.Title+", "+r.Difficulty, ", ")
	name = strings.Join(append([]string{name}, startTerms(cmp.Or(r.BinTitle, r.Bin), r.Missed)...), ", ")
	if r.CycleMillis > 0 {
		name += fmt.Sprintf(", %g s", float64(r.CycleMillis)/1000)
	}
	if r.Daily != "" {
		return name + ", daily"
	} else if r.OwnMap {
		return name + ", own map"
	}
	return name
}

// startTerms are the few words that tell a start from the usual one, which has no bin's title.
func startTerms(binTitle string, missed int) (terms []string) {
	if binTitle != "" {
		terms = append(terms, fmt.Sprintf("%.24s", campaign.Printable(binTitle)))
	}
	if missed > 0 {
		terms = append(terms, fmt.Sprintf("%d missed", missed))
	}
	return terms
}

// askedTerms are the [startTerms] of a start that has yet to be applied.
func askedTerms(rules *campaign.Campaign, asked campaign.Start) []string {
	started, err := rules.WithStart(asked)
	if err != nil {
		return startTerms(asked.Bin, asked.Missed)
	}
	return startTerms(narrate.BinTitle(started), asked.Missed)
}

// sort puts the best run of each group first, and then the rest by score.
func (h *historyList) sort() {
	h.shown = slices.Clone(h.all)
	h.top, h.selected = 0, len(h.extra)
	if !h.byScore {
		return
	}
	h.shown = slices.DeleteFunc(h.shown, func(r store.Record) bool { return r.Summary == nil })
	slices.SortStableFunc(h.shown, func(a, b store.Record) int { return cmp.Compare(b.Summary.Score, a.Summary.Score) })
	var best, rest []store.Record
	for _, r := range h.shown {
		if slices.ContainsFunc(best, func(b store.Record) bool { return compared(b, r) }) {
			rest = append(rest, r)
		} else {
			best = append(best, r)
		}
	}
	h.shown = slices.Concat(best, rest)
	h.selected = max(0, min(h.selected, h.rows()-1))
}

func (h *historyList) rows() int { return len(h.extra) + len(h.shown) }

func (h *historyList) choose(u *ui) {
	if h.selected < len(h.extra) {
		h.extra[h.selected].choose(u)
	} else {
		h.open(h.shown[h.selected-len(h.extra)])
	}
}

func (h *historyList) handle(u *ui, intent input.Intent) {
	target := intent.Target
	switch intent.Command {
	case input.Move:
		if intent.Way == grid.East || intent.Way == grid.West {
			h.byScore = !h.byScore
			h.sort()
		} else {
			h.selected = max(0, min(h.selected+intent.Way.Step(image.Point{}).Y, h.rows()-1))
			h.top = max(h.selected-historyRows+1, min(h.top, h.selected))
		}
		u.cues.play(soundtrack.MenuMove)
	case input.Point, input.Click:
		if target.Kind == input.Choice && h.top+target.Index < h.rows() {
			h.selected = h.top + target.Index
			if intent.Command == input.Click {
				h.choose(u)
			}
		}
	case input.Confirm, input.Wait:
		if h.rows() > 0 && !intent.Repeat {
			h.choose(u)
		}
	case input.Back:
		u.stack.pop()
	default:
	}
}

func (h *historyList) compose(_ *ui, f *Frame) {
	page, other := &Page{Title: "History", Wide: true, Selected: h.selected - h.top}, "Best scores"
	if h.byScore {
		page.Title, other = other, "History"
	}
	page.Buttons = []Button{
		{Command: input.Move, Way: grid.North}, {Command: input.Move, Way: grid.South},
		{Label: other, Command: input.Move, Way: grid.East}, {Label: "Close", Command: input.Back},
	}
	f.Page = page
	if len(h.shown) == 0 {
		page.Subtitle = "No run is finished yet."
	} else if index := h.selected - len(h.extra); index < 0 {
		page.Subtitle, page.Rows = narrate.Count(len(h.shown), "run"), []Row{{Text: h.extra[h.selected].note}}
	} else {
		page.Subtitle, page.Rows = fmt.Sprintf("%d of %d", index+1, len(h.shown)), details(h.shown[index])
	}
	for row := h.top; row < min(h.top+historyRows, h.rows()); row++ {
		if row < len(h.extra) {
			page.Menu, page.Values = append(page.Menu, h.extra[row].label), append(page.Values, Value{})
			continue
		}
		r := h.shown[row-len(h.extra)]
		page.Menu = append(page.Menu, r.Played.Format("2006-01-02")+"  "+cmp.Or(scoreGroup(r), r.ID))
		page.Values = append(page.Values, Value{Text: result(r)})
	}
}

func result(r store.Record) string {
	switch {
	case r.Fault != nil:
		return "damaged"
	case r.Summary == nil:
		return "unfinished"
	case r.Yards && r.Summary.Won:
		return fmt.Sprintf("won · %d HP", view.RankOf(r.Summary.Score).HP)
	case r.Yards:
		return "lost · " + narrate.Count(view.RankOf(r.Summary.Score).Yards, "yard")
	case r.Summary.Won:
		return fmt.Sprintf("won · %d", r.Summary.Score)
	}
	return fmt.Sprintf("lost · %d", r.Summary.Score)
}

// buildOf lists a run's cans, with their tabs, and then any linings.
func buildOf(s *runfile.Summary) string {
	cans := strings.Join(s.Cans, ", ")
	if len(s.Linings) == 0 {
		return cans
	}
	return cans + "; " + strings.Join(s.Linings, ", ")
}

func details(r store.Record) []Row {
	seed := Row{Label: "Seed", Text: strconv.FormatUint(r.Seed, 10)}
	if r.Edition != "" {
		seed.Text += fmt.Sprintf(" in %.30s", r.Edition)
	}
	switch s := r.Summary; {
	case r.Fault != nil:
		return []Row{{Label: "File", Text: r.ID}, {Label: "Fault", Text: sentence(r.Fault), Tone: narrate.Bad}}
	case s == nil && r.Yards:
		return []Row{{Label: "So far", Text: fmt.Sprintf("In yard %d, after %s", r.Yard, length(r.Variant, r.Turns))}, seed}
	case s == nil:
		return []Row{{Label: "So far", Text: length(r.Variant, r.Turns)}, seed}
	default:
		rows := []Row{
			{Label: "End", Text: fmt.Sprintf("%.100s", cmp.Or(s.Cause, "Won in "+length(r.Variant, s.Turns)+"."))}, seed,
			{Label: "Cans", Text: fmt.Sprintf("%.120s", cmp.Or(buildOf(s), "None"))},
		}
		if r.Yards {
			rows = slices.Insert(rows, 0, Row{Label: "Rank", Text: narrate.Rank(view.RankOf(s.Score))})
		}
		return rows
	}
}
