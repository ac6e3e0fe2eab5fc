package screen

import (
	"slices"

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
	// list is as it was left, and chosen is the ID of the run whose record was opened last.
	list   *historyList
	chosen string
}

// refresh takes up what has changed in the store.
func (h *history) refresh() {
	if err := h.store.Refresh(); err != nil {
		h.ui.notices.post("Runs cannot be listed. " + sentence(err))
	}
}

// latest returns the stored run to continue, if there is one.
func (h *history) latest() (r store.Record, found bool) {
	if h.store == nil {
		return r, false
	}
	h.refresh()
	return h.store.Latest()
}

// recent returns the player's own among the latest runs, the last played first.
func (h *history) recent() []store.Record {
	const most = 20
	if h.store == nil {
		return nil
	}
	latest := h.store.List(store.Query{}).Records(0, most)
	return slices.DeleteFunc(latest, func(r store.Record) bool { return r.Standing != store.Own })
}

// dailyTry returns the player's one try at a campaign's daily run of a date, if they have taken it.
// It is quick however many runs there are. The record of a try that was deleted still has its summary.
func (h *history) dailyTry(date string, rules *campaign.Campaign) (try store.Record, taken bool) {
	if h.store == nil {
		return try, false
	}
	return h.store.DailyTry(date, play.VariantOf(rules))
}

// open shows the list from its start, over the title screen.
func (h *history) open() { h.openAt("") }

// openAt is open, with a run selected.
func (h *history) openAt(id string) {
	h.list, h.chosen = nil, id
	h.show()
}

// show goes back to the list as it was left, on the run that was chosen.
func (h *history) show() {
	h.showTitle() // which refreshes the store
	stack, extra := &h.ui.stack, h.transfer.listChoices()
	if h.list == nil || len(extra) != len(h.list.extra) {
		h.list = &historyList{history: h, extra: extra, window: window{selected: len(extra), rows: h.ui.listRows()}}
	}
	h.list.relist()
	h.list.keepOn(h.chosen)
	empty := Page{Title: "History", Subtitle: "Every run that you play will be here."}
	switch {
	case len(h.list.filters()) > 1 || h.list.listing.Len() > 0:
		stack.push(h.list)
	case len(extra) > 0:
		stack.push(backMenu(stack, empty, extra...))
	default:
		stack.push(onePage(empty))
	}
}

// showRecord offers what can be done with a past run.
func (h *history) showRecord(r store.Record) {
	h.chosen = r.ID
	page := Page{Title: titleOf(r), Subtitle: narrate.Capital(result(r)) + " · " + h.date(r), Wide: true}
	page.Rows = h.details(r)
	var choices []choice
	readable := r.Title != "" && !r.Deleted
	if readable {
		choices = h.playChoices(r)
	}
	if r.Daily != "" && r.Summary != nil && r.Standing == store.Own {
		choices = append(choices, action("Share the result", func() { h.sharer.shareStored(r) }))
	}
	if readable {
		choices = append(choices, copyEntry(&h.ui.stack, h.ui.outbox.storedCopyChoices(r)))
	}
	if h.ui.host != Browser && !r.Deleted && r.Fault == nil { // or else it is named already
		page.Rows = append(page.Rows, Row{Label: "File", Text: h.store.RunPath(r.ID)})
	}
	h.ui.stack.push(backMenu(&h.ui.stack, page, append(choices, h.fileChoices(r)...)...))
}

// playChoices are those that play a run's file again.
func (h *history) playChoices(r store.Record) (choices []choice) {
	path := h.store.RunPath(r.ID)
	if r.Resumable {
		choices = append(choices, action("Continue", h.runs.askFirst("Continue", func() { h.runs.resume(r.ID) })))
	}
	choices = append(choices, h.runs.storedCoachChoices(r, h.show)...)
	// Either would be a rehearsal of the day's one try.
	if !h.isTryUnderWay(r) {
		choices = append(choices,
			action("Watch", h.runs.askFirst("Watch", func() { h.runs.watch(path, 0, h.show) })),
			action("Retry this seed", h.runs.askFirst("Retry", func() { h.runs.retry(r.ID) })))
	}
	return append(choices, h.runs.menus.storedChoices(r)...)
}

// isTryUnderWay reports whether a run is the player's unfinished try at a daily run, or a copy of that.
func (h *history) isTryUnderWay(r store.Record) bool {
	if r.Daily == "" || r.Standing != store.Copy {
		return r.Daily != "" && r.Resumable
	}
	try, _ := h.store.DailyTry(r.Daily, r.Variant)
	return try.Resumable
}
