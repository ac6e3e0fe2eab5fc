package screen

import (
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/internal/ui/input"
)

const lastLeaf = math.MaxInt32

// leaves keeps the place in a page that the picture is too small to show at once.
type leaves struct {
	// measure returns which leaf of a frame's page is open, and how many it has.
	measure func(*Frame) (shown, count int)
	page    pageID
	// open is as [Frame.Leaf], and next is what it will be for another page.
	open, next int
}

// pageID tells pages apart, and those of one book by their numbers.
type pageID struct {
	owner           screen
	title, subtitle string
}

// SetLeaves tells the game how its host divides a page that does not fit. Swipes, and the keys
// and buttons that turn pages, then go through its leaves first.
func (a *App) SetLeaves(measure func(*Frame) (shown, count int)) { a.ui.leaves.measure = measure }

func (l *leaves) compose(top screen, f *Frame) {
	var page pageID
	if f.Page != nil {
		page = pageID{top, f.Page.Title, f.Page.Subtitle}
	}
	if page != l.page {
		b, isBook := top.(*book)
		if isBook && b.fromEnd && top != l.page.owner {
			l.next = lastLeaf
		}
		l.page, l.open = page, l.next
	}
	l.next, f.Leaf = 0, l.open
}

// turnLeaf reports whether an intent was spent on the leaves of the page.
func (a *App) turnLeaf(intent input.Intent) bool {
	l := &a.ui.leaves
	if l.measure == nil || a.Frame().Page == nil || a.frame.Page.List != nil {
		return false
	}
	page := a.frame.Page
	by := leafStep(page, intent)
	if by == 0 {
		return false
	}
	a.ui.stack.redraw()
	shown, count := l.measure(&a.frame)
	swiped := intent.From.Name == input.Swipe
	if to := shown + by; to >= 0 && to < count {
		if !swiped || !intent.Repeat {
			l.open = to + 1
		}
		return true
	}
	if by < 0 && len(page.Menu) == 0 {
		l.next = lastLeaf
	}
	// A swipe past the end must not move a selection that is on another leaf.
	return count > 1 && swiped && len(page.Menu) > 0
}

// leafStep returns 1 for an intent that asks for the next leaf, -1 for the previous, or 0.
func leafStep(page *Page, intent input.Intent) int {
	hasChoices := len(page.Menu) > 0 || page.Offer != nil
	switch target := intent.Target; {
	case intent.Command == input.Click && target.Kind == input.Button && target.Command == input.Move:
		return target.Way.Step(image.Point{}).X
	case intent.Command == input.Confirm && !hasChoices:
		return 1
	case intent.Command != input.Move:
		return 0
	}
	step := intent.Way.Step(image.Point{})
	if slices.ContainsFunc(page.Values, func(v Value) bool { return v.Adjustable }) {
		step.X = 0
	}
	switch {
	case intent.From.Name == input.Swipe: // a finger drags the page
		return -step.X - step.Y
	case hasChoices:
		return step.X
	}
	return step.X + step.Y
}
