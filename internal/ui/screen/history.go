package screen

import (
	"cmp"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// history is the stored runs, and what can be done with each.
type history struct {
	ui        *ui
	store     *store.Store // nil if nothing is kept
	runs      *runs
	sharer    *sharer
	transfer  *transfer
	showTitle func()
}

// records returns the stored runs, the last played first.
func (h *history) records(most int) []store.Record {
	if h.store == nil {
		return nil
	}
	records, err := h.store.Records(most)
	if err != nil {
		h.ui.notices.post("Runs cannot be listed. " + sentence(err))
	}
	return records
}

// dailyTry returns the player's one try at a campaign's daily run of a date, if they have taken it.
// It is quick however many runs there are. The record of a try that was deleted still has its summary.
func (h *history) dailyTry(date string, rules *campaign.Campaign) (try store.Record, taken bool) {
	if h.store == nil {
		return store.Record{}, false
	}
	try, taken, err := h.store.DailyTry(date, play.VariantOf(rules))
	if err != nil {
		h.ui.notices.post("Runs cannot be listed. " + sentence(err))
	}
	return try, taken
}

// show opens the list over the title screen.
func (h *history) show() {
	h.showTitle()
	stack := &h.ui.stack
	list := &historyList{all: h.records(store.All), extra: h.transfer.importChoices(), open: h.showRecord}
	list.sort()
	empty := Page{Title: "History", Subtitle: "Every run that you play will be here."}
	switch {
	case len(list.all) > 0:
		stack.push(list)
	case len(list.extra) > 0:
		stack.push(backMenu(stack, empty, list.extra...))
	default:
		stack.push(onePage(empty))
	}
}

// showRecord offers what can be done with a past run.
func (h *history) showRecord(r store.Record) {
	path := h.store.RunPath(r.ID)
	var choices []choice
	if r.Resumable {
		choices = append(choices, action("Continue", h.runs.askFirst("Continue", func() { h.runs.resume(r.ID) })))
	}
	choices = append(choices, h.runs.storedCoachChoices(r, h.show)...)
	// Either would be a rehearsal of the day's one try.
	if r.Title != "" && (r.Daily == "" || !r.Resumable) {
		choices = append(choices,
			action("Watch", h.runs.askFirst("Watch", func() { h.runs.watch(path, h.show) })),
			action("Retry this seed", h.runs.askFirst("Retry", func() { h.runs.retry(path) })))
	}
	choices = append(choices, h.runs.menus.storedChoices(r)...)
	if r.Daily != "" && r.Summary != nil {
		choices = append(choices, action("Share the result", func() { h.sharer.shareStored(r) }))
	}
	page := Page{Title: cmp.Or(r.Title, "Unreadable"), Subtitle: narrate.Capital(result(r)), Rows: details(r), Wide: true}
	if h.ui.host == Browser {
		choices = append(choices, action("Export the run", func() { h.transfer.exportRun(r.ID) }))
	} else if r.Fault == nil { // or else it is named already
		page.Rows = append(page.Rows, Row{Label: "File", Text: path})
	}
	h.ui.stack.push(backMenu(&h.ui.stack, page, choices...))
}
