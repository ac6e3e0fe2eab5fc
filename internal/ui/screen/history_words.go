package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// standings has the words for a run that does not count.
var standings = [...]struct{ mark, why string }{
	store.Own:       {},
	store.Foreign:   {"imported", "It was played elsewhere, and does not count as yours."},
	store.Copy:      {"copy", "It is a copy of a run of yours, and does not count."},
	store.SecondTry: {"second try", "Only the first try at a daily run counts."},
}

// item is a run's row in the list.
func (h *history) item(r store.Record) Item {
	item := Item{
		Date: h.date(r), Name: titleOf(r), Terms: termsOf(r), Mark: standings[r.Standing].mark, Result: result(r),
	}
	switch {
	case r.Fault != nil:
		item.Tone = narrate.Bad
	case r.Summary == nil:
		item.Tone = narrate.Warning
	case r.Summary.Won:
		item.Tone = narrate.Good
	}
	return item
}

func titleOf(r store.Record) string { return cmp.Or(campaign.Printable(r.Title), "Unreadable") }

// date is the day of a daily run, whenever it was played, and otherwise the player's own date.
func (h *history) date(r store.Record) string {
	if _, err := time.Parse(time.DateOnly, r.Daily); err == nil {
		return r.Daily
	}
	if r.Played.IsZero() {
		return "undated"
	}
	return r.Played.In(h.runs.now().Location()).Format(time.DateOnly)
}

// termsOf names what scores are compared within, but for the campaign and its edition.
func termsOf(r store.Record) string {
	terms := append([]string{campaign.Printable(r.Difficulty)}, startTerms(cmp.Or(r.BinTitle, r.Bin), r.Missed)...)
	if r.CycleMillis > 0 {
		terms = append(terms, fmt.Sprintf("%g s", float64(r.CycleMillis)/1000))
	}
	if r.Daily != "" {
		terms = slices.Insert(terms, 0, "daily")
	} else if r.OwnMap {
		terms = append(terms, "own map")
	}
	return joinedBy(", ", terms...)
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

// details starts with why a run does not count, if it does not.
func (h *history) details(r store.Record) (rows []Row) {
	if words := standings[r.Standing]; words.mark != "" {
		rows = append(rows, Row{Label: narrate.Capital(words.mark), Text: words.why, Tone: narrate.Warning})
	}
	if r.Deleted {
		rows = append(rows, Row{Label: "Deleted", Text: "It still counts as your one try of that day.", Tone: narrate.Warning})
	}
	if r.Fault != nil && h.ui.host != Browser {
		rows = append(rows, Row{Label: "File", Text: r.ID})
	}
	return append(rows, outcomeRows(r)...)
}

func outcomeRows(r store.Record) []Row {
	seed := Row{Label: "Seed", Text: strconv.FormatUint(r.Seed, 10)}
	if r.Edition != "" {
		seed.Text += fmt.Sprintf(" in edition %.30s", r.Edition)
	}
	switch s := r.Summary; {
	case r.Fault != nil:
		return []Row{{Label: "Fault", Text: sentence(r.Fault), Tone: narrate.Bad}}
	case s == nil && r.Yards && !r.Deleted:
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
