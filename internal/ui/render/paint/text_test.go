package paint

import (
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/ui/art"
)

func TestBreakLine(t *testing.T) {
	for text, want := range map[string][]string{"one two three": {"one two", "three"}, "mmmmmmmm": {"mmmm", "mmmm"}, "fits": {"fits", ""}} {
		if line, rest := BreakLine(text, art.TextWidth("one two")); !slices.Equal([]string{line, rest}, want) {
			t.Errorf("%q breaks into %q and %q", text, line, rest)
		}
	}
}
