package runlink

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func round(difficulty string, start campaign.Start) *campaign.Campaign {
	return must(must(builtin("round@1", difficulty)).WithStart(start))
}

// recorded returns a bot's run as its file gives it back.
func recorded(player runtest.Player, setup game.Setup) (*runfile.File, *play.Run) {
	file := must(runfile.Read(bytes.NewReader(must(player.Record(setup)))))
	return file, must(play.Rebuild(file)).Run
}

var careless = runtest.Player{Careless: true, Rides: true, Turns: maxTurns}

func has(steps []runfile.Step, verb view.Verb) bool {
	return slices.ContainsFunc(steps, func(s runfile.Step) bool { return s.Action.Verb == verb })
}

func TestARunComesOutOfItsLinkWhole(t *testing.T) {
	for name, setup := range map[string]game.Setup{
		"rides":     {Campaign: round("easy", campaign.Start{}), Seed: 6},
		"a start":   {Campaign: round("hard", campaign.Start{Bin: "pedal", Missed: 3}), Seed: 1<<64 - 1},
		"no chutes": {Campaign: round("", campaign.Start{}).WithoutChutes(), Seed: 3},
	} {
		want, run := recorded(careless, setup)
		if name == "rides" && !has(want.Steps, view.Ride) {
			t.Fatal("the run has no ride, so choose another seed")
		}
		link := must(OfRun("https://example.org/game/", run))
		t.Logf("%s: %d turns in %d characters", name, len(want.Steps), len(link))
		got := must(Read(link)).Run
		if got.Header != want.Header || !reflect.DeepEqual(got.Steps, want.Steps) || !reflect.DeepEqual(got.Summary, want.Summary) {
			t.Errorf("%s: the link holds another run", name)
		}
	}
}
