package screen

import (
	"errors"
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// sharer hands the player a line about a daily run.
type sharer struct {
	ui    *ui
	store *store.Store // nil if nothing is kept
}

// dailyResult is how a daily run went. It gives away nothing of what was in it.
type dailyResult struct {
	date    string
	variant runfile.Variant
	summary runfile.Summary
	// route is nil unless the run is a round that is at hand.
	route *Route
}

func resultOf(r *runScreen) dailyResult {
	run := r.session.Run()
	result := dailyResult{date: run.Label().Daily, variant: play.VariantOf(r.rules()), summary: run.Summary()}
	if harm := r.recap().Harm; harm != nil {
		result.route = r.route()
		result.route.Harm = harm
	}
	return result
}

func (r dailyResult) words() string {
	v, s := r.variant, r.summary
	how := fmt.Sprintf("binned on floor %d of %d", s.Floor, s.Floors)
	score := narrate.Count(s.Score, "point") + " in " + length(v, s.Turns)
	terms := []string{v.Edition, v.Difficulty}
	if v.Yards {
		how, score = fmt.Sprintf("binned in yard %d of %d", s.Floor, s.Floors), length(v, s.Turns)
		if v.Difficulty == campaign.Normal {
			terms[1] = ""
		}
		if runlink.OfDaily("", v) != "" { // which names the edition
			terms[0] = ""
		}
	}
	if s.Won {
		how = "won"
	}
	if s.Won && v.Yards {
		how = fmt.Sprintf("won with %d HP", view.RankOf(s.Score).HP)
	}
	if named := joinedBy(", ", terms...); named != "" {
		how += " (" + named + ")"
	}
	return campaign.Printable(fmt.Sprintf("%s daily %s: %s, %s", v.Title, r.date, how, score))
}

// line is all that is shared: the words, a square for each yard, and a link to the same daily run.
func (r dailyResult) line(address string) string {
	parts := []string{r.words()}
	if r.route != nil {
		parts = append(parts, r.route.squares())
	}
	if link := runlink.OfDaily(address, r.variant); link != "" {
		parts = append(parts, link)
	}
	return strings.Join(parts, " ")
}

// BadHarm is the least HP lost in a yard that marks it as having gone badly.
const BadHarm = 3

// squares has one for each yard, and a space between districts.
func (r *Route) squares() string {
	var districts []string
	for _, d := range r.Districts {
		var squares strings.Builder
		for yard := d.First; yard < d.First+d.Yards; yard++ {
			squares.WriteString(r.square(yard))
		}
		districts = append(districts, squares.String())
	}
	return strings.Join(districts, " ")
}

func (r *Route) square(yard int) string {
	switch {
	case yard > r.Cleared:
		return "⬛"
	case yard == r.Cleared:
		return "💀"
	case r.Harm[yard] >= BadHarm:
		return "🟥"
	case r.Harm[yard] > 0:
		return "🟨"
	}
	return "🟩"
}

// shareStored shares a finished daily run. Of one whose file is gone, only the summary is left.
func (s *sharer) shareStored(record store.Record) {
	result := dailyResult{date: record.Daily, variant: record.Variant, summary: *record.Summary}
	s.ui.errands.attempt("Loading the result", "It cannot be shared", func(meter play.Meter) error {
		if !record.Yards || record.Deleted {
			return nil
		}
		r, err := s.ui.outbox.lookBackOn(record, meter)
		if err == nil {
			result = resultOf(r)
		} else if errors.Is(err, play.ErrStopped) {
			return err
		}
		return nil // the summary serves for a file that cannot be played
	}, func() { s.share(result) })
}

func (s *sharer) share(result dailyResult) {
	u := s.ui
	line, page := result.line(u.outbox.address), Page{Title: "Your result", Subtitle: result.words()}
	if result.route != nil {
		key := fmt.Sprintf("The line has one for each yard: green for no HP lost, yellow for a little, red for %d or more.", BadHarm)
		page.Rows = []Row{{Label: "HP lost", Text: result.route.harmByYard()}, {Label: "Squares", Text: key}}
	}
	u.outbox.give(line)
	if u.host != Browser && s.store != nil {
		if path, err := s.store.SaveShareLine(line); err == nil {
			page.Rows = append(page.Rows, Row{Label: "To copy", Text: "It is in the terminal, and in " + path})
		}
	}
	u.stack.push(onePage(page))
}
