package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// checkStart checks that the page before a run, as just drawn, offers every choice and says what matters.
func checkStart(t *testing.T, r *Renderer, name string, page *screen.Page, said string) {
	t.Helper()
	targets := []input.Target{{Kind: input.Choice, Index: 1}}
	for index := range page.Start.Bins {
		targets = append(targets, input.Target{Kind: input.Field, Index: index})
	}
	for _, target := range targets {
		if !slices.ContainsFunc(r.zones, func(z zone) bool { return z.target == target && z.area.Dy() > 0 }) {
			t.Errorf("%s leaves out %v", name, target)
		}
	}
	bin := page.Start.Bins[page.Start.Bin]
	wanted := []string{bin.Title}
	if bin.Locked {
		wanted = append(wanted, bin.Feat, bin.Progress())
	}
	for _, can := range bin.Cans {
		wanted = append(wanted, can.Title)
	}
	for _, lining := range bin.Linings {
		wanted = append(wanted, lining.Title)
	}
	if page.Selected > 0 {
		wanted = []string{page.Rows[0].Text}
	}
	for word := range strings.FieldsSeq(strings.Join(wanted, " ")) {
		if !strings.Contains(said, word) {
			t.Errorf("%s leaves out %q", name, word)
		}
	}
}
