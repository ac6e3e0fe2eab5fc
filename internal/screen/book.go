package screen

import (
	"cmp"
	"fmt"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/input"
)

// book is pages to leaf through. Each is short enough for the smallest picture.
type book struct {
	pages []Page
	open  int
	// rules, if set, is the campaign that it is about.
	rules *campaign.Campaign
}

func (b *book) handle(a *App, intent input.Intent) {
	last := len(b.pages) - 1
	switch intent.Command {
	case input.Move:
		if intent.Way == grid.East || intent.Way == grid.South {
			b.open = min(b.open+1, last)
		} else {
			b.open = max(b.open-1, 0)
		}
	case input.Confirm, input.Wait:
		if intent.Repeat {
			break
		}
		if b.open++; b.open > last {
			a.pop()
		}
	case input.Back, input.Help, input.Messages:
		a.pop()
	default:
	}
}

func (b *book) compose(_ *App, f *Frame) {
	page := b.pages[b.open]
	if len(b.pages) > 1 {
		page.Subtitle = fmt.Sprintf("Page %d of %d", b.open+1, len(b.pages))
		page.Buttons = []Button{
			{Key: "←", Label: "Previous", Command: input.Move, Way: grid.West},
			{Key: "→", Label: "Next", Command: input.Move, Way: grid.East},
		}
	}
	page.Buttons = append(page.Buttons, Button{Key: "Esc", Label: "Close", Command: input.Back})
	f.Page, f.Rules = &page, cmp.Or(b.rules, f.Rules)
}
