package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func (h *historyList) compose(u *ui, f *Frame) {
	h.rows = u.listRows()
	h.settle()
	list := &List{First: h.top, Total: h.total, Figures: h.figures(), Place: h.place()}
	page := &Page{Title: "History", Wide: true, List: list, Selected: h.selected - h.top, Buttons: h.buttons(&u.prompts)}
	if h.query.Best {
		page.Title = "Best scores"
	}
	for _, filter := range h.filters() {
		list.Filters = append(list.Filters, filterName(filter))
	}
	list.Filter = slices.Index(h.filters(), h.filter())
	page.Subtitle = summaryOf(list)

	for _, c := range h.extra[min(h.top, len(h.extra)):min(h.top+h.rows, len(h.extra))] {
		list.Items = append(list.Items, Item{Name: c.label})
	}
	for _, r := range h.listing.Records(max(0, h.top-len(h.extra)), h.rows-len(list.Items)) {
		list.Items = append(list.Items, h.history.item(r))
	}
	for _, item := range list.Items {
		name := joinedBy(", ", item.Name, item.Terms)
		if item.Mark != "" {
			name = "[" + item.Mark + "] " + name
		}
		page.Menu = append(page.Menu, joinedBy("  ", item.Date, name))
		page.Values = append(page.Values, Value{Text: item.Result})
	}
	if r, is := h.record(); is {
		page.Rows = h.history.details(r)
	} else if h.selected < len(h.extra) {
		page.Rows = []Row{{Text: h.extra[h.selected].note}}
	}
	f.Page = page
}

// joinedBy leaves out the parts that are empty.
func joinedBy(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

func filterName(filter store.Query) string {
	if filter.Others {
		return "Not counted"
	}
	return cmp.Or(fmt.Sprintf("%.24s", campaign.Printable(filter.Campaign)), "All")
}

// summaryOf puts a list's heading in a line.
func summaryOf(list *List) string {
	parts := []string{list.Filters[list.Filter] + ": " + list.Place}
	for _, figure := range list.Figures {
		parts = append(parts, figure.Value+" "+figure.Of)
	}
	return strings.Join(parts, " · ")
}

func (h *historyList) place() string {
	switch count := h.listing.Len(); {
	case count == 0 && h.query.Best:
		return "No run is finished yet"
	case count == 0 || h.selected < len(h.extra):
		return narrate.Count(count, "run")
	default:
		return fmt.Sprintf("%d of %d", h.selected-len(h.extra)+1, count)
	}
}

// figures gives no tally until it is of every run.
func (h *historyList) figures() []Figure {
	switch t := h.listing.Tally; {
	case h.unread > 0:
		return []Figure{{strconv.Itoa(h.unread), "still to read"}}
	case t.Runs == 0 || h.query.Others:
		return nil
	default:
		return []Figure{
			{winRate(t), fmt.Sprintf("won (%d of %d)", t.Wins, t.Runs)},
			{strconv.Itoa(t.Streak), fmt.Sprintf("in a row (best %d)", t.BestStreak)},
		}
	}
}

// winRate is 0% or 100% only if it is just that.
func winRate(t store.Tally) string {
	percent := (200*t.Wins + t.Runs) / (2 * t.Runs)
	if t.Wins > 0 && t.Wins < t.Runs {
		percent = max(1, min(percent, 99))
	}
	return fmt.Sprintf("%d%%", percent)
}

func (h *historyList) buttons(p *prompts) []Button {
	order := Button{Label: "Best scores", Command: input.Move, Way: grid.East}
	if h.query.Best {
		order.Label = "By date"
	}
	filter := Button{Label: "Filter", Command: input.Explore}
	if p.typed {
		filter.Command = input.Filter
	}
	buttons := []Button{filter, order}
	switch {
	case p.device == input.ByPad:
		buttons = append(buttons, Button{Command: input.Face}, Button{Label: "Page", Command: input.Counter})
	case p.device == input.ByKeys && p.isFree("Delete"):
		buttons = append(buttons, Button{Key: "Del", Label: "Delete", Command: input.Delete})
	}
	return append(buttons, closeButton)
}

// isFree reports whether a key is bound to nothing, and so has its usual job in a list.
func (p *prompts) isFree(key string) bool { return p.bindings.Keys.Find(key) < 0 }

func historyControls(p *prompts) []Row {
	pair := func(a, b input.Command) string { return p.caption(a, 0) + " and " + p.caption(b, 0) }
	scroll := p.byDevice(
		"The wheel, the scroll bar, Page Up, Page Down, Home and End",
		pair(input.Face, input.Counter), "Swipe, or drag the scroll bar")
	filter := p.byDevice(pair(input.Explore, input.Examine), pair(input.Examine, input.Explore), "Tap Filter")
	order := p.byDevice("Left or right", "Left or right", "Tap Best scores")
	if p.typed {
		scroll, filter, order = "Next, previous, first and last", "Filter", "Sort"
	}
	return []Row{
		{Label: "Scroll", Text: scroll},
		{Label: "Campaign", Text: filter},
		{Label: "Best scores", Text: order},
		{},
		{Text: "Choose a run to watch, retry or delete it. The win rate and the streak are of your own finished runs, " +
			"the deleted ones too."},
	}
}
