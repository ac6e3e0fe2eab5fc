package screen

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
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
	address  string            // as in [Config]
}

// shareLine gives away nothing of the run but how it went.
func shareLine(label runfile.Label, v runfile.Variant, s runfile.Summary) string {
	how := fmt.Sprintf("binned on floor %d of %d", s.Floor, s.Floors)
	score := narrate.Count(s.Score, "point") + " in " + length(v, s.Turns)
	if v.Yards {
		how = fmt.Sprintf("binned in yard %d of %d", s.Floor, s.Floors)
		score = narrate.Rank(view.RankOf(s.Score))
	}
	if s.Won {
		how = "won"
	}
	if terms := strings.Trim(v.Edition+", "+v.Difficulty, ", "); terms != "" {
		how += " (" + terms + ")"
	}
	return campaign.Printable(fmt.Sprintf("%s daily %s: %s, %s", v.Title, label.Daily, how, score))
}

// link returns the address of a built-in edition's daily run, after a space, if there is one.
func (s *sharer) link(v runfile.Variant) string {
	if _, err := campaign.Source(v.Edition); err != nil || s.address == "" {
		return ""
	}
	link := " " + s.address + "?campaign=" + v.Edition + "&daily"
	if v.Difficulty != "" && v.Difficulty != campaign.Normal {
		link += "&difficulty=" + url.QueryEscape(v.Difficulty)
	}
	return link
}

func (s *sharer) share(label runfile.Label, v runfile.Variant, summary runfile.Summary) {
	line := shareLine(label, v, summary)
	page := Page{Title: "Your result", Subtitle: line}
	if s.handOver != nil {
		s.handOver(line + s.link(v))
	}
	if s.host != Browser { // which has a clipboard
		if path, err := s.store.SaveShareLine(line); err == nil {
			page.Rows = []Row{{Label: "To copy", Text: "It is in the terminal, and in " + path}}
		}
	}
	s.stack.push(onePage(page))
}
