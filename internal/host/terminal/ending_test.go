package terminal

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestTheBestBeatPlaysBesideTheEnding(t *testing.T) {
	app, err := screen.New(screen.Config{Host: screen.Terminal, Setup: gametest.RoundOfYards(t, 1)})
	if err != nil {
		t.Fatal(err)
	}
	g := tour.For(app)
	g.Choose("Play")
	g.PlayUntil(func(*view.View) bool { return false })
	g.Update(time.Minute)
	for _, size := range []image.Point{{minWidth, minHeight}, {120, 36}} {
		h, pictures := simulate(t, size, fullColour), map[string]bool{}
		for range 80 {
			g.Update(time.Second / 10)
			pictures[h.show(g.Frame())] = true
		}
		text := h.show(g.Frame())
		if len(pictures) < 5 || strings.Count(text, "Best Beat") != 2 || !strings.Contains(text, "Title screen") {
			t.Errorf("at %v there are %d pictures, such as\n%s", size, len(pictures), text)
		}
	}
}
