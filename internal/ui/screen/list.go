package screen

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// usualListRows is for a host that does not say how many it has room for.
const usualListRows = 8

// List is set on a page whose menu is a window on something longer.
type List struct {
	// First is the place of the menu's first choice, among Total.
	First, Total int
	// Items has each of the menu's choices in its parts.
	Items []Item
	// Filters can be picked as fields. Filter is the one in force.
	Filters []string
	Filter  int
	// Figures sum up what the filter lets through. The page's subtitle has them too.
	Figures []Figure
	// Place says where the selection is, or why there is none.
	Place string
}

// Item is a row of a list. One that is only a choice has only a Name.
type Item struct {
	Date, Name, Terms string
	// Mark, if set, says that it does not count.
	Mark   string
	Result string
	Tone   narrate.Tone
}

// Figure is a number and what it is of, as in "40%" and "won".
type Figure struct{ Value, Of string }

// FirstFilter returns the first to show in some width, so that the one in force is among them.
func (l *List) FirstFilter(width int, widthOf func(filter int) int) int {
	first := l.Filter
	for used := widthOf(first); first > 0 && used+widthOf(first-1) <= width; first-- {
		used += widthOf(first - 1)
	}
	return first
}

// TopAt returns the first row to show when a scroll bar of some length is pressed at a place along it.
func (l *List) TopAt(place, length int) int {
	_, thumb := l.Thumb(length)
	hidden, travel := l.Total-len(l.Items), max(1, length-thumb)
	return max(0, min(hidden, ((place-thumb/2)*hidden+travel/2)/travel))
}

// Thumb returns where the part on show is along a scroll bar of some length. It touches an
// end only if the list does.
func (l *List) Thumb(length int) (from, size int) {
	const leastShare = 10
	hidden := l.Total - len(l.Items)
	if hidden <= 0 {
		return 0, length
	}
	size = max(1, length/leastShare, length*len(l.Items)/l.Total)
	if l.First == hidden {
		return length - size, size
	}
	return max(min(1, l.First), (length-size)*l.First/hidden), size
}

// SetListRows tells the game how many rows of a [List] its host has room for, on a device.
func (a *App) SetListRows(measure func(input.Device) int) { a.ui.measureList = measure }

func (u *ui) listRows() int {
	if u.measureList == nil {
		return usualListRows
	}
	return max(1, u.measureList(u.prompts.device))
}

// window is the part of a long list that is on show. The selection is always in it.
type window struct{ top, selected, rows, total int }

// settle brings the selection into the list, and the window to the selection.
func (w *window) settle() {
	w.selected = max(0, min(w.selected, w.total-1))
	w.top = max(0, w.selected-max(1, w.rows)+1, min(w.top, w.selected, w.total-w.rows))
}

func (w *window) selectRow(row int) {
	w.selected = row
	w.settle()
}

// slide moves the window, and the selection with it.
func (w *window) slide(by int) {
	to := max(0, min(w.top+by, w.total-w.rows))
	w.top, w.selected = to, w.selected+to-w.top
	w.settle()
}

// page is slide, but at either end it takes the selection there.
func (w *window) page(by int) {
	w.top += by * w.rows
	w.selectRow(w.selected + by*w.rows)
}

// scroll takes the commands that only move through a list. A gamepad turns pages with its triggers.
func (w *window) scroll(intent input.Intent) {
	switch intent.Command {
	case input.Scroll:
		w.slide(intent.Rows)
	case input.PageUp, input.Face:
		w.page(-1)
	case input.PageDown, input.Counter:
		w.page(1)
	case input.First:
		w.selectRow(0)
	case input.Last:
		w.selectRow(w.total - 1)
	default:
	}
}

// pass gives an intent to the top screen. Only a list takes a list's commands, but on any other
// page the wheel is a step.
func (a *App) pass(top screen, intent input.Intent) {
	if _, isList := top.(*historyList); isList || !intent.Command.IsForLists() {
		top.handle(a.ui, intent)
	} else if intent.Command == input.Scroll && a.Frame().Page != nil && a.Frame().Between == nil {
		step := input.Intent{Command: input.Move, Way: grid.South}
		if intent.Rows < 0 {
			step.Way = grid.North
		}
		a.Handle(step)
	}
}
