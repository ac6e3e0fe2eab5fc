package spoken_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const dustcartsYard = "##########/#@....D..#/#........#/#........#/##########"

func TestAnEarlyMarkIsToldOnceAsAnAreaWithTheWayOut(t *testing.T) {
	l := listen(t, gametest.RoundOnMap(t, dustcartsYard))
	l.hears("Boss: the dustcart, 2 tiles by 2.",
		"The dustcart's drive lands on you in 4 turns. Way out, 2 steps: 2 south.",
		"Dustcart, 0 to 1 south, 5 to 6 east, ", "facing west, its front to you",
		"in 4 turns, no counter: 0 to 1 south, 0 to 4 east.")
	l.Move(grid.South)
	said := fmt.Sprint(l.hear())
	if !strings.Contains(said, "in 3 turns. Way out, 1 step: 1 south.") || strings.Count(said, "drive") != 1 {
		t.Error(said)
	}
	l.Move(grid.South)
	l.hears("You are clear of the dustcart's drive.")
}

func TestAMarkThatCannotBeCounteredSaysSo(t *testing.T) {
	l := listen(t, gametest.RoundOnMap(t, dustcartsYard))
	l.waitUntil(func(v *view.View) bool { return v.BeatIn == 1 })
	l.hears("On a mark that cannot be countered: staying costs", "No step is safe.")
}

func TestOppositeQuartersAreTwoBoxes(t *testing.T) {
	l := listen(t, gametest.RoundOnMap(t, "@...../....../..Q.../....../....../......"))
	l.hear()
	l.Press(input.AskDanger)
	said := fmt.Sprint(l.hear())
	if _, area, _ := strings.Cut(said, "Boiler's steam"); strings.Count(area, "; and ") != 1 {
		t.Error(said)
	}
}

func TestTheBinIsToldWithItsTabsLossesAndLinings(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@x.......*"})
	setup.Campaign.Hero.Tabs, setup.Campaign.Hero.Linings = []string{"flat"}, []string{"wellies"}
	l := listen(t, setup)
	l.hears("Count 5, a long one.")
	l.foresees(view.Action{Verb: view.Wait}, "The fox would take your Flat.")
	l.Press(input.AskBin)
	l.hears("Next: Fizz with Flat.", "Lining: Wellies.")
	l.Press(input.Wait, input.AskBin)
	l.hears("Next: Fizz.", "Its Flat tab has been stolen")
	l.Press(input.AskEnemies)
	l.hears("has your Flat tab, its hatch is 9 east.")
}

func TestAHitOnArmourIsNotToldAsOneThatHurts(t *testing.T) {
	l := listen(t, gametest.RoundOnMap(t, "@M", "fizz"))
	l.waitUntil(func(v *view.View) bool { return v.BeatIn == 1 })
	l.hears("Fizz hits the mattress for no damage if you face east")
}

func TestACanThatFiresSeveralWaysMissesOnlyIfAllDo(t *testing.T) {
	for text, misses := range map[string]int{"..@G": 0, "..@.#G": 1} {
		setup := gametest.RoundOnMap(t, text, "fizz")
		setup.Campaign.Hero.Tabs = []string{"twin"}
		l := listen(t, setup)
		l.waitUntil(func(v *view.View) bool { return v.BeatIn == 1 })
		l.Press(input.Wait)
		if said := fmt.Sprint(l.hear()); strings.Count(said, "hits nothing") != misses {
			t.Errorf("on %s: %s", text, said)
		}
	}
}

func TestADudIsForeseenAndAimsAtNothing(t *testing.T) {
	l := listen(t, gametest.RoundOnMap(t, "@.p#G"))
	l.waitUntil(onAMark)
	counter := view.Action{Verb: view.Counter, Way: grid.West}
	l.foresees(counter, "You would get a dud.")
	l.Act(counter)
	l.Press(input.AskBin)
	l.hears("Next: Dud.", "No can fires on this Beat.", "Then: Spray.")
}

func TestAHintIsLeftOutByItsSubjectWhateverItsWords(t *testing.T) {
	for subject, heard := range map[screen.HintSubject]bool{screen.LoomingMark: false, screen.OtherSubject: true} {
		for _, hint := range []string{"Mind out.", "The dustcart's drive is loud."} {
			l := listen(t, gametest.RoundOnMap(t, dustcartsYard))
			bulletin := l.Listen()
			bulletin.Board.Hint, bulletin.Board.HintOf = hint, subject
			if said := l.narrator.Tell(bulletin); slices.Contains(said, hint) != heard {
				t.Errorf("with subject %d and the hint %q, it says %q", subject, hint, said)
			}
		}
	}
}
