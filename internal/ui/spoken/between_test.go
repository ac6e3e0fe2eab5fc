package spoken_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/spoken"
)

func TestAReaderHearsAndWorksTheScreenBetweenYards(t *testing.T) {
	setup := gametest.RoundOfYards(t, 1, gametest.Lookout)
	setup.Campaign.Hero.Cans, setup.Campaign.Yards.PrizeCans = []string{"fizz", "spray"}, []string{"lob"}
	setup.Campaign.Yards.PrizeOdds = campaign.PrizeOdds{Can: 1}
	app, err := screen.New(screen.Config{Host: screen.Browser, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	var narrator spoken.Narrator
	hears := func(want string, intents ...input.Intent) {
		t.Helper()
		app.Update(0, intents...)
		app.Update(time.Minute)
		if said := strings.Join(narrator.Tell(app.Listen()), " "); !strings.Contains(said, want) {
			t.Fatalf("%q is not in %q", want, said)
		}
	}
	control := func(label string) []input.Intent {
		t.Helper()
		controls := narrator.Outline(app.Listen())[0].Controls
		index := slices.IndexFunc(controls, func(c spoken.Control) bool { return strings.HasPrefix(c.Label, label) })
		if index < 0 {
			t.Fatalf("there is no %q in %v", label, controls)
		}
		return controls[index].Intents
	}
	confirm, wait := input.Intent{Command: input.Confirm}, input.Intent{Command: input.Wait}
	hears("Selected: Prize: Lob", confirm, wait, wait, wait, input.Intent{Command: input.Counter}, confirm)
	hears("Selected: Stolen: Arrow. Line", input.Intent{Command: input.Move, Way: grid.East})
	hears("Put Arrow in place of which can?", control("Stolen: Arrow")...)
	hears("Second: Arrow", control("Second: Spray")...)
	hears("Leaving Lob", control("Skip")...)
	hears("Page 1 of", control("Details")...)
	hears("Choose the next yard", control("Close")...)
	second := app.Frame().Between.Yards[1].Title
	hears("Go on, and leave Lob behind?", control(second)...)
	hears("Yard 2 of 2, "+second, control(second)...)
}
