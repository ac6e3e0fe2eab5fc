package screen

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// relistEvery is how often the list takes up the runs that have been read in the background.
const relistEvery = 500 * time.Millisecond

// historyList shows past runs, by date or by score. It holds only the records that are on show.
type historyList struct {
	history *history
	query   store.Query
	listing store.Listing
	// unread is as it was when the listing was made, which was age ago.
	unread int
	age    time.Duration
	// extra are choices above the runs. The window's rows count them.
	extra []choice
	window
}

// relist asks the store again, and stays on the run that was selected if that is still there.
func (h *historyList) relist() {
	selected, _ := h.record()
	h.unread, h.age = h.history.store.Unread(), 0
	h.listing = h.history.store.List(h.query)
	if !slices.Contains(h.filters(), h.filter()) {
		h.query = store.Query{Best: h.query.Best}
		h.listing = h.history.store.List(h.query)
	}
	h.total = len(h.extra) + h.listing.Len()
	h.keepOn(selected.ID)
}

// keepOn selects a run, and scrolls so that the selection does not move on the screen.
func (h *historyList) keepOn(id string) {
	if index := h.listing.Index(id); index >= 0 {
		h.top += len(h.extra) + index - h.selected
		h.selected = len(h.extra) + index
	}
	h.settle()
}

// ask shows another query from its start.
func (h *historyList) ask(query store.Query) {
	h.query, h.listing = query, store.Listing{}
	h.top, h.selected = 0, len(h.extra)
	h.relist()
}

// filters are the queries that can be picked, but for their order.
func (h *historyList) filters() []store.Query {
	all := []store.Query{{}}
	for _, title := range h.listing.Campaigns {
		all = append(all, store.Query{Campaign: title})
	}
	if h.listing.Others {
		all = append(all, store.Query{Others: true})
	}
	return all
}

func (h *historyList) filter() store.Query {
	return store.Query{Campaign: h.query.Campaign, Others: h.query.Others}
}

func (h *historyList) pickFilter(index int) {
	query := h.filters()[index]
	query.Best = h.query.Best
	h.ask(query)
}

func (h *historyList) turnFilter(by int) {
	all := h.filters()
	h.pickFilter(wrapped(slices.Index(all, h.filter()), by, len(all)))
}

// record returns the selected run, unless the selection is something else.
func (h *historyList) record() (r store.Record, is bool) {
	if h.selected < len(h.extra) {
		return r, false
	}
	for _, r := range h.listing.Records(h.selected-len(h.extra), 1) {
		return r, true
	}
	return r, false
}

func (h *historyList) choose(u *ui) {
	if h.selected < len(h.extra) {
		h.extra[h.selected].choose(u)
	} else if r, is := h.record(); is {
		u.cues.play(soundtrack.MenuChoose)
		h.history.showRecord(r)
	}
}

// animate keeps up with the picture's size, and with the runs that are still being read.
func (h *historyList) animate(u *ui, elapsed time.Duration) {
	if u.listRows() != h.rows {
		u.stack.redraw()
	}
	if h.age += elapsed; h.unread == 0 || h.age < relistEvery {
		return
	}
	if h.selected == len(h.extra) {
		h.ask(h.query) // the first row stays the first, whichever run that turns out to be
	} else {
		h.relist()
	}
	u.stack.redraw()
}

func (h *historyList) handle(u *ui, intent input.Intent) {
	before, query := h.window, h.query
	h.rows = u.listRows()
	switch intent.Command {
	case input.Move:
		h.move(intent)
	case input.Explore, input.Filter:
		h.turnFilter(1)
	case input.Examine:
		h.turnFilter(-1)
	case input.Point, input.Click:
		h.point(u, intent)
	case input.Confirm, input.Wait:
		if !intent.Repeat {
			h.choose(u)
		}
	case input.Delete:
		if r, is := h.record(); is {
			h.history.askToDelete(r)
		}
	case input.Help, input.Actions:
		u.stack.push(onePage(Page{Title: "History", Rows: historyControls(&u.prompts)}))
	case input.Back:
		u.stack.pop()
	default:
		h.scroll(intent)
	}
	if h.selected != before.selected || h.query != query {
		u.cues.play(soundtrack.MenuMove)
	}
}

func (h *historyList) move(intent input.Intent) {
	by := intent.Way.Step(image.Point{})
	switch {
	case intent.Way == grid.East || intent.Way == grid.West:
		if !intent.Repeat {
			other := h.query
			other.Best = !other.Best
			h.ask(other)
		}
	case intent.From.Name == input.Swipe: // a finger drags the list
		h.slide(-by.Y * max(1, h.rows-1))
	default:
		h.selectRow(h.selected + by.Y)
	}
}

func (h *historyList) point(u *ui, intent input.Intent) {
	target, clicked := intent.Target, intent.Command == input.Click
	switch {
	case target.Kind == input.Choice && h.top+target.Index < h.total:
		h.selectRow(h.top + target.Index)
		if clicked {
			h.choose(u)
		}
	case target.Kind == input.Field && clicked && target.Index < len(h.filters()):
		h.pickFilter(target.Index)
	case target.Kind == input.Bar && clicked:
		h.slide(target.Index - h.top)
	}
}
