package spoken_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/spoken"
)

func (l *listener) foresees(action view.Action, phrases ...string) {
	l.t.Helper()
	said := spoken.Forecast(l.Frame().Board, action)
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			l.t.Errorf("%q is missing from: %s", phrase, said)
		}
	}
}

func TestAYardIsToldInPatchesOnArrival(t *testing.T) {
	const text = "##########/#OOO...v*#/#.@.#..vv#/#EE.#.!.G#/#EE.o...t#/##########"
	l := listen(t, gametest.RoundOfYards(t, 1, gametest.Yard{Map: text, Packs: []string{"A Lookout"}}))
	l.hears("Yard 1 of 2", "The yard is 8 wide and 4 deep. You are in column 2 from the west and row 2 from the north.\n",
		"Drain: 1 north, 1 west to 1 east.\n", "Belt running east: 1 to 2 south, 0 to 1 west.\n",
		"Wall: 0 to 1 south, 2 east.\n", "Glass: 3 tiles within 0 to 1 north, 5 to 6 east.\n",
		"Gas bottle: 4 east 1 south.\n", "Vent: 6 east 2 south.\n", "An archer comes in ", "Prize: ", "Garbage bag, 6 east")
	all := strings.ToLower(fmt.Sprint(l.narrator.Outline(l.Listen())))
	for _, word := range []string{"ladder", "explore", "score", "filled", "found", "go to"} {
		if strings.Contains(all, word) {
			t.Errorf("%q is in %s", word, all)
		}
	}
	l.Move(grid.South)
	l.hears("Underfoot: belt running east.")
	l.Press(input.Wait)
	l.hears("If you stay, you would be moved 1 east.", "Count 2.")
}

func TestHatchesAreToldOnceAndAreInTheForecast(t *testing.T) {
	l := listen(t, gametest.RoundOfYards(t, 0, gametest.Yard{Map: ".@*#G", Packs: []string{"A Lookout"}}))
	l.waitUntil(func(v *view.View) bool { return v.Yard.Due[0].Next })
	l.hears("Hatches open after the next Beat. Archer: 1 east.")
	l.Press(input.Wait)
	if said := fmt.Sprint(l.hear()); strings.Contains(said, "Hatches") {
		t.Error("they are told again:", said)
	}
	l.waitUntil(func(v *view.View) bool { return v.BeatIn == 1 })
	l.foresees(view.Action{Verb: view.Wait}, "Arriving: archer 1 east.")
	l.foresees(view.StepTo(grid.East), "from the hatch", "You would hold a hatch shut.")
	l.Press(input.AskDanger)
	l.hears("Holding a hatch shut, 1 damage: 1 east.")
}

func TestAForecastTellsOfTheTerrain(t *testing.T) {
	east := view.StepTo(grid.East)
	for text, phrases := range map[string][]string{
		"@G%%O#b": {"The garbage bag would fall into the drain."},
		"@G%%.":   {"The garbage bag would be moved 3 east."},
		"@H..#G":  {"The bale would be moved 2 east, and collide."},
		"@v.#G":   {"from the glass", "Underfoot then: glass."},
		"@H!%%#G": {"Burning grease would cover 2 tiles."},
		"@GO":     {"It clears the yard."},
	} {
		listen(t, gametest.RoundOnMap(t, text)).foresees(east, phrases...)
	}
	listen(t, gametest.RoundOnMap(t, "@GO#b")).hears("Shove east drops the garbage bag into the drain.")
	listen(t, gametest.RoundOnMap(t, "@GO")).hears("Shove east clears the yard.")
}

func TestACounterIsToldAsATrade(t *testing.T) {
	l := listen(t, gametest.RoundOnMap(t, "@...a#G/.######"))
	l.waitUntil(onAMark)
	l.hears("Safe: south.", "A counter trades your Fizz for the archer's arrow. Counter east is safe", "Best with Fizz: ")
	l.foresees(view.Action{Verb: view.Counter, Way: grid.East}, "It fires the archer's arrow in place of Fizz.")
}
