package screen_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// slowly launches on a machine that takes a millisecond to look at its clock, and so for each turn.
func (h *home) slowly() player {
	h.t.Helper()
	return h.follow("campaign=classic", func(c *screen.Config) {
		c.Now = func() time.Time {
			h.now = h.now.Add(time.Millisecond)
			return h.now
		}
	})
}

// withLongRun has one of so many waits, and then any more actions.
func withLongRun(t *testing.T, waits int, more ...view.Action) *home {
	t.Helper()
	h := newHome(t)
	h.keep(gametest.OnMap(t, "@>"), "", append(make([]view.Action, waits), more...)...)
	return h
}

func (p player) gauge() (percent int, shown bool) {
	if page := p.Frame().Page; page != nil && len(page.Rows) > 0 {
		return page.Rows[0].Percent, page.Rows[0].Gauge
	}
	return 0, false
}

// sitThrough lets an errand finish, and checks that it does so by degrees.
func (p player) sitThrough(title string) {
	p.t.Helper()
	p.sees(title)
	var seen []int
	for percent, shown := p.gauge(); shown; percent, shown = p.gauge() {
		if p.Waiting() || !p.Listen().Busy {
			p.t.Fatal("a host would not go on with it")
		}
		seen = append(seen, percent)
		p.press(input.Confirm) // which must not cancel it
		p.Update(time.Second / 60)
	}
	if len(seen) < 5 || !slices.IsSorted(seen) || seen[len(seen)-1] < 90 {
		p.t.Errorf("%s went by %v", title, seen)
	}
}

func TestWhateverPlaysALongRunAgainShowsHowFarItIsAndCanBeCancelled(t *testing.T) {
	const waits = 600
	counting := newHome(t) // a run on a map unlocks nothing
	counting.keep(gametest.Classic(t, 1), "", make([]view.Action, waits)...)
	for _, c := range []struct {
		*home
		choices    []string
		title, end string
	}{
		{withLongRun(t, waits), []string{"Continue"}, "Continuing", "turn 600 "},
		{withLongRun(t, waits), []string{"Watch"}, "Loading the replay", "turn 0 "},
		{withLongRun(t, waits, shoveEast), []string{"See the ending"}, "Loading the ending", "You win!"},
		{counting, []string{"Delete", "Delete it"}, "Deleting the run", "Every run that you play"},
	} {
		h := c.home
		p := h.slowly()
		p.choose("History")
		p.press(input.Confirm)
		ask := func() {
			for _, label := range c.choices {
				p.choose(label)
			}
		}
		before, _ := os.ReadFile(h.files()[0])
		ask()
		p.Update(time.Second / 60)
		p.sees(c.title)
		p.press(input.Back)
		p.sees("Retry this seed")
		if after, _ := os.ReadFile(h.files()[0]); !bytes.Equal(before, after) {
			t.Errorf("%s was cancelled, and the file has changed", c.title)
		}
		ask()
		p.sitThrough(c.title)
		p.sees(c.end)
	}
}

func TestSeekingInAVeryLongRunCanBeCancelled(t *testing.T) {
	p := withLongRun(t, 64_000).slowly()
	p.choose("History")
	p.press(input.Confirm)
	p.choose("Watch")
	p.sitThrough("Loading the replay")
	seek := input.Intent{Command: input.Click, Target: input.Target{Kind: input.Moment, Index: 39_077}}
	p.Handle(seek)
	p.sees("Seeking")
	p.press(input.Back)
	p.sees("turn 0 ")
	p.Handle(seek)
	p.sitThrough("Seeking")
	p.sees("turn 39077 ")
}

func TestALongImportCanBeCancelledAndAnotherWaitsItsTurn(t *testing.T) {
	first, _ := os.ReadFile(withLongRun(t, 600).files()[0])
	second, _ := os.ReadFile(withLongRun(t, 700).files()[0])
	h := newHome(t)
	p := h.slowly()
	p.ImportRun(bytes.NewReader(first))
	p.press(input.Back)
	if notice := p.Frame().Notice; notice != "Not imported. It was cancelled." || len(h.files()) > 0 {
		t.Fatalf("%q, with %v", notice, h.files())
	}
	p.ImportRun(bytes.NewReader(first))
	p.ImportRun(bytes.NewReader(second))
	p.idle()
	p.sees("History", " of 2")
}

func TestQuittingInTheMiddleOfContinueLetsGoOfTheRun(t *testing.T) {
	h := withLongRun(t, 600)
	p := h.slowly()
	p.choose("Continue")
	p.sees("Continuing")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	p = h.later()
	p.choose("Continue")
	p.sees("turn 600 ")
}

func TestALinkToALongRunOpensByDegrees(t *testing.T) {
	setup := gametest.Round(t, 1)
	run, err := play.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := runtest.Player{Careless: true, Turns: 5000}.Record(setup)
	file, _ := runfile.Read(bytes.NewReader(data))
	for _, step := range file.Steps {
		_ = run.Retrace(step) // the link is made only of a whole run
	}
	link, err := runlink.OfRun("", run)
	if err != nil {
		t.Fatal(err)
	}
	p := newHome(t).slowly()
	p.OpenLink(link)
	p.sees("Opening the link")
	p.press(input.Back)
	p.sees("History")
	p.OpenLink(link)
	p.sitThrough("Opening the link")
	if !strings.Contains(p.Frame().Notice, "A shared run") {
		t.Error(p.text())
	}
}

func TestARunWhoseLastLineHasNoEndIsContinuedInItsOwnFile(t *testing.T) {
	h := newHome(t)
	h.walk("@....>", 2)
	h.edit(bytes.TrimSpace)
	p := h.later()
	p.choose("Continue")
	p.sees("turn 2 ")
	p.move(grid.East, 1)
	file, err := store.ReadRun(h.files()[0])
	if err != nil || file.Damage != nil || len(file.Steps) != 3 || len(h.files()) != 1 {
		t.Errorf("%+v, %v", file, err)
	}
}
