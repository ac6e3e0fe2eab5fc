package render

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/ui/screen"
)

// checkCoach insists on the whole sentence, and on the last lane's caption.
func checkCoach(t *testing.T, name string, c *screen.Coach, said string) {
	t.Helper()
	for word := range strings.FieldsSeq(c.Text + " " + c.Remedy + " " + c.Lanes[len(c.Lanes)-1].Caption) {
		if !strings.Contains(said, word) {
			t.Errorf("%s lacks %q", name, word)
		}
	}
}
