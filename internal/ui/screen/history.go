package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

const historyRows = 6

// history lists past runs, by date or by score.
type history struct {
	all, shown []store.Record
	byScore    bool
	// extra are choices above the runs. The indices below count them.
	extra         []choice
	top, selected int
}

// records returns the stored runs, the last played first.
func (a *App) records(most int) []store.Record {
	if a.config.Store == nil {
		return nil
	}
	records, err := a.config.Store.Records(most)
	if err != nil {
		a.Notify("Runs cannot be listed. " + sentence(err))
	}
	return records
}

func (a *App) showHistory() {
	a.showTitle()
	h := &history{all: a.records(store.All), extra: a.importChoices()}
	empty := Page{Title: "History", Subtitle: "Every run that you play will be here."}
	switch h.sort(); {
	case len(h.all) > 0:
		a.push(h)
	case len(h.extra) > 0:
		a.push(&menu{page: empty, back: a.pop, choices: fixed(append(h.extra, action("Back", a.pop))...)})
	default:
		a.push(&book{pages: []Page{empty}})
	}
}

// kind is what scores are compared within.
func kind(r store.Record) string {
	name := strings.TrimSuffix(r.Title+", "+r.Difficulty, ", ")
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

// sort puts the best run of each kind first, and then the rest by score.
func (h *history) sort() {
	if h.shown, h.top, h.selected = slices.Clone(h.all), 0, len(h.extra); !h.byScore {
		return
	}
	h.shown = slices.DeleteFunc(h.shown, func(r store.Record) bool { return r.Summary == nil })
	slices.SortStableFunc(h.shown, func(a, b store.Record) int { return cmp.Compare(b.Summary.Score, a.Summary.Score) })
	var best, rest []store.Record
	for _, r := range h.shown {
		if slices.ContainsFunc(best, func(b store.Record) bool { return kind(b) == kind(r) }) {
			rest = append(rest, r)
		} else {
			best = append(best, r)
		}
	}
	h.shown = slices.Concat(best, rest)
	h.selected = max(0, min(h.selected, h.rows()-1))
}

func (h *history) rows() int { return len(h.extra) + len(h.shown) }

func (h *history) choose(a *App) {
	if h.selected < len(h.extra) {
		h.extra[h.selected].choose(a)
	} else {
		a.showRecord(h.shown[h.selected-len(h.extra)])
	}
}

func (h *history) handle(a *App, intent input.Intent) {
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
		a.play(soundtrack.MenuMove)
	case input.Point, input.Click:
		if target.Kind == input.Choice && h.top+target.Index < h.rows() {
			if h.selected = h.top + target.Index; intent.Command == input.Click {
				h.choose(a)
			}
		}
	case input.Confirm, input.Wait:
		if h.rows() > 0 && !intent.Repeat {
			h.choose(a)
		}
	case input.Back:
		a.pop()
	default:
	}
}

func (h *history) compose(_ *App, f *Frame) {
	page, other := &Page{Title: "History", Wide: true, Selected: h.selected - h.top}, "Best scores"
	if h.byScore {
		page.Title, other = other, "History"
	}
	page.Buttons = []Button{
		{Command: input.Move, Way: grid.North}, {Command: input.Move, Way: grid.South},
		{Label: other, Command: input.Move, Way: grid.East}, {Label: "Close", Command: input.Back},
	}
	if f.Page = page; len(h.shown) == 0 {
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
		page.Menu = append(page.Menu, r.Played.Format("2006-01-02")+"  "+cmp.Or(kind(r), r.ID))
		page.Values = append(page.Values, Value{Text: result(r)})
	}
}

// length gives how long a run has lasted.
func length(v runfile.Variant, turns int) string {
	if v.RealTime {
		return minutes(turns)
	}
	return narrate.Count(turns, "turn")
}

func result(r store.Record) string {
	switch {
	case r.Fault != nil:
		return "damaged"
	case r.Summary == nil:
		return "unfinished"
	case r.Summary.Won:
		return fmt.Sprintf("won · %d", r.Summary.Score)
	}
	return fmt.Sprintf("lost · %d", r.Summary.Score)
}

func details(r store.Record) []Row {
	seed := Row{Label: "Seed", Text: strconv.FormatUint(r.Seed, 10)}
	switch s := r.Summary; {
	case r.Fault != nil:
		return []Row{{Label: "File", Text: r.ID}, {Label: "Fault", Text: sentence(r.Fault), Tone: narrate.Bad}}
	case s == nil:
		return []Row{{Label: "So far", Text: length(r.Variant, r.Turns)}, seed}
	default:
		return []Row{
			{Label: "End", Text: fmt.Sprintf("%.100s", cmp.Or(s.Cause, "Won in "+length(r.Variant, s.Turns)+"."))}, seed,
			{Label: "Cans", Text: fmt.Sprintf("%.50s", cmp.Or(strings.Join(s.Cans, ", "), "None"))},
		}
	}
}

// showRecord offers what can be done with a past run.
func (a *App) showRecord(r store.Record) {
	path := a.config.Store.RunPath(r.ID)
	var choices []choice
	if r.Resumable {
		choices = append(choices, action("Continue", a.abandoning("Continue", func() { a.resume(r.ID) })))
	}
	// Either would be a rehearsal of the day's one try.
	if r.Title != "" && (r.Daily == "" || !r.Resumable) {
		choices = append(choices,
			action("Watch", a.abandoning("Watch", func() { a.watch(path, a.showHistory) })),
			action("Retry this seed", a.abandoning("Retry", func() { a.retry(path) })))
	}
	if r.Daily != "" && r.Summary != nil {
		choices = append(choices, action("Share the result", func() { a.share(r.Label, r.Variant, *r.Summary) }))
	}
	page := Page{Title: cmp.Or(r.Title, "Unreadable"), Subtitle: narrate.Capital(result(r)), Rows: details(r), Wide: true}
	if a.config.Host == Browser {
		choices = append(choices, action("Export the run", func() { a.exportRun(r.ID) }))
	} else if r.Fault == nil { // or else it is named already
		page.Rows = append(page.Rows, Row{Label: "File", Text: path})
	}
	a.push(&menu{page: page, back: a.pop, choices: fixed(append(choices, action("Back", a.pop))...)})
}

// retry starts a stored run afresh, under the rules that it had.
func (a *App) retry(path string) {
	file, err := a.config.Store.ReadRun(path)
	if err == nil {
		err = a.startAs(file.Header)
	}
	if err != nil {
		a.showProblem("It cannot be retried", err)
	}
}

func (a *App) startAs(header runfile.Header) error {
	setup, err := play.SetupOf(header)
	if err == nil {
		a.start(setup, "")
	}
	return err
}
