package terminal

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestAHissingAerosolShowsUnderABody(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@s#G"))
	s.write("d")
	s.expect("s aerosol: blowout")
	s.write("d")
	if got := s.plot(1, 0); !strings.Contains(got, "@→") || !strings.Contains(got, "/s") {
		t.Errorf("its tile is %q in\n%s", got, s.text())
	}
}

func TestAMarkShowsOnAHatchThatIsAboutToOpen(t *testing.T) {
	s := startSession(t, gametest.RoundOfYards(t, 0, gametest.Yard{Map: "*@OOa", Packs: []string{"A Lookout"}}))
	s.write("       ")
	s.expectRow(0, "×≡a×/ -3 ")
}

func TestABatterysShockShowsOnTheHero(t *testing.T) {
	for _, can := range []string{"fizz", "lob"} { // a lob's aim covers the hero
		s := startSession(t, gametest.RoundOnMap(t, "@...T", can))
		s.write("   ")
		if got := s.plot(0, 0); !strings.HasPrefix(got, "*@→*") {
			t.Errorf("with %s, the hero is %q in\n%s", can, got, s.text())
		}
		s.expect("* blast")
	}
}

func TestARingPullIsNoBlast(t *testing.T) {
	setup := gametest.RoundOnMap(t, "......#G/@.....##/......##")
	setup.Campaign.Hero.Tabs = []string{"ring-pull"}
	s := startSession(t, setup)
	s.write("   ")
	s.expect("Beat next!", "+Ring-pull")
	if shown := s.text(); strings.Contains(shown, "*") {
		t.Errorf("it is shown as one:\n%s", shown)
	}
}

func TestAWaitGivesItsKillsAndTheKeyNamesACloud(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@OOb#G", "fizz", "fumes"))
	s.write("   ")
	s.expect("wait ok k1")
	s.write("     ")
	s.expect("≈ cloud")
}

func TestAHitOnTheShieldIsNotOK(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@...a#G/.######", "wrap"))
	s.write("sw     ") // which raises it at the first Beat, and is on a mark at the second
	s.expect("hits your shield", "→ -◊  ↓ ok  wait -◊")
	s.expectRow(0, "×@↑×/ -◊ ")
}

func TestAWoundThatWouldHealShowsItsNewHP(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@OGe", "fizz")
	s := startSession(t, setup)
	s.write("    ")
	s.expectRow(0, "", "", "[G ]/ 4→5")
}

func TestAnEarlyMarkIsNeitherFlashedOverNorTakenForABody(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@......./H......./......../#...Q.../......../........"))
	s.write("    ")
	for range 30 {
		if s.pass(framePeriod); !strings.Contains(s.text(), "/@→/[/4][/4]") {
			t.Fatalf("the can's flash hides a mark:\n%s", s.text())
		}
	}
	s.write("ps")
	s.expectRow(2, "(H4)/    ")
}

func TestTheRankToBeatIsNotCutByTheSpoils(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@...G"))
	frame := *s.app.Frame()
	board := *frame.Board
	board.Fields = append(slices.Clone(board.Fields),
		screen.Field{Group: screen.Reward, Label: "Prize", Value: "Ring-pull tab"},
		screen.Field{Group: screen.Stolen, Label: "Stolen", Value: "Arrow"},
		screen.Field{Group: screen.Rival, Label: "To beat", Value: "12 yards"})
	frame.Board = &board
	expectWhole(t, "a shared seed", &frame, s.show(&frame))
}

func TestACardOverTheSidebarCutsNoOtherText(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, fullYard))
	s.write("   xsssa")
	s.expect("Drain", "Last wave", "Rewind 1 left", "→ ok")
	if shown := s.text(); strings.Contains(shown, "Enemies") {
		t.Errorf("the card is not over the sidebar:\n%s", shown)
	}
}

func TestAMessageIsNeverCutWithoutASign(t *testing.T) {
	log := []screen.Message{{Line: narrate.Line{Text: "A bag climbs out of a hatch!"}}}
	if lines := logLines(log, 20, 1); len(lines) > 0 {
		t.Errorf("an old one shows as %v", lines)
	}
	log[0].Fresh = true
	if lines := logLines(log, 20, 1); len(lines) != 1 || !strings.HasSuffix(lines[0].text, "…") {
		t.Errorf("a fresh one shows as %v", lines)
	}
}

func TestFramesComeSeldomOnlyWhileTheGameWaitsForThePlayer(t *testing.T) {
	round := startSession(t, gametest.RoundOnMap(t, "@...G"))
	crypt := startSession(t, gametest.CryptOnMap(t, longTomb))
	crypt.write("d")
	round.pass(10 * time.Second)
	round.lastEvent, crypt.lastEvent = time.Now().Add(-wakeful), time.Now().Add(-wakeful)
	if round.period() != restPeriod || crypt.period() != framePeriod {
		t.Errorf("the Round has %v, and Crypt %v", round.period(), crypt.period())
	}
	before := time.Now()
	round.write("x")
	if round.lastEvent.Before(before) {
		t.Error("a key does not wake it")
	}
}
