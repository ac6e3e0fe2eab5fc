package screen

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// sharer hands the player a line about a daily run.
type sharer struct {
	stack    *stack
	host     Host
	store    *store.Store
	handOver func(line string) // may be nil
}

// shareLine gives away nothing of the run but how it went.
func shareLine(label runfile.Label, v runfile.Variant, s runfile.Summary) string {
	how := fmt.Sprintf("binned on floor %d of %d", s.Floor, s.Floors)
	if s.Won {
		how = "won"
	}
	if v.Difficulty != "" {
		how += " (" + v.Difficulty + ")"
	}
	points := narrate.Count(s.Score, "point")
	line := fmt.Sprintf("%s daily %s: %s, %s in %s", v.Title, label.Daily, how, points, length(v, s.Turns))
	return campaign.Printable(line)
}

func (s *sharer) share(label runfile.Label, v runfile.Variant, summary runfile.Summary) {
	line := shareLine(label, v, summary)
	page := Page{Title: "Your result", Subtitle: line}
	if s.handOver != nil {
		s.handOver(line)
	}
	if s.host != Browser { // which has a clipboard
		if path, err := s.store.SaveShareLine(line); err == nil {
			page.Rows = []Row{{Label: "To copy", Text: "It is in the terminal, and in " + path}}
		}
	}
	s.stack.push(onePage(page))
}
