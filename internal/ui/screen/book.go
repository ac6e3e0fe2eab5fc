package screen

import (
	"cmp"
	"fmt"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/input"
)

// book is pages to leaf through.
type book struct {
	pages []Page
	open  int
	// fromEnd opens it at the foot of its page.
	fromEnd bool
	// rules, if set, is the campaign that it is about.
	rules *campaign.Campaign
}

func onePage(page Page) *book { return &book{pages: []Page{page}} }

func (b *book) handle(u *ui, intent input.Intent) {
	last := len(b.pages) - 1
	switch intent.Command {
	case input.Move:
		// A finger drags the page, so it goes the other way.
		swiped := intent.From.Name == input.Swipe
		if swiped && intent.Repeat {
			break
		}
		if (intent.Way == grid.East || intent.Way == grid.South) != swiped {
			b.open = min(b.open+1, last)
		} else {
			b.open = max(b.open-1, 0)
		}
	case input.Confirm, input.Wait:
		if intent.Repeat {
			break
		}
		b.open++
		if b.open > last {
			u.stack.pop()
		}
	case input.Back, input.Help, input.Messages:
		u.stack.pop()
	default:
	}
}

// turn makes a page one of several.
func (p *Page) turn(index, count int) {
	p.Subtitle = fmt.Sprintf("Page %d of %d", index+1, count)
	previous := Button{Label: "Previous", Command: input.Move, Way: grid.West}
	next := Button{Label: "Next", Command: input.Move, Way: grid.East}
	p.Buttons = append([]Button{previous, next}, p.Buttons...)
}

func (b *book) compose(_ *ui, f *Frame) {
	page := b.pages[b.open]
	page.Buttons = []Button{closeButton}
	if len(b.pages) > 1 {
		page.turn(b.open, len(b.pages))
	}
	f.Page = &page
	f.Rules = cmp.Or(b.rules, f.Rules)
}
