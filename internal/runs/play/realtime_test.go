package play_test

import (
	"image"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

const liveFrame = 10 * time.Millisecond

func live(t *testing.T, setup game.Setup) *play.Session {
	t.Helper()
	run, err := play.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := play.Resume(run)
	s.Frame(0)
	return s
}

func pass(s *play.Session, length time.Duration) {
	for range length / liveFrame {
		s.Frame(liveFrame)
	}
}

func tap(s *play.Session, way grid.Direction) { s.Act(view.StepTo(way)) }

// hold presses a key on top of those that are down.
func hold(s *play.Session, ways ...grid.Direction) {
	tap(s, ways[0])
	s.Hold([4]grid.Direction(append(ways, 0, 0, 0)), false)
}

func TestTheSameActionsGiveTheSameRunAtAnyFrameRate(t *testing.T) {
	setup := gametest.Crypt(t, 1)
	g, raider := gametest.Start(t, setup), bot.Raider{}
	var actions []view.Action
	for action := (view.Action{}); g.View().Outcome == view.Playing; action = raider.Act(g.View()) {
		if _, err := g.Do(action); err != nil {
			t.Fatal(err)
		}
		actions = append(actions, action)
	}
	rates := []time.Duration{30, 60, 144}
	if testing.Short() {
		rates = rates[:1]
	}
	for _, rate := range rates {
		s, frames, given := live(t, setup), time.Duration(0), 0
		for ; s.View().Outcome == view.Playing; frames++ {
			if next := s.View().Turn; next > given && s.SinceTurn() >= 0 {
				// A wait is no key at all.
				if actions[next] != (view.Action{}) {
					s.Act(actions[next])
				}
				given = next
			}
			s.Frame(time.Second / rate)
		}
		took, want := frames*time.Second/rate, campaign.Duration(len(actions))
		if !reflect.DeepEqual(s.View(), g.View()) || (took-want).Abs() > 2*campaign.TurnTime {
			t.Errorf("at %d frames a second the run took %v and %d turns, not %v and %d", rate, took, s.View().Turn, want, len(actions))
		}
	}
}

func TestAStallIsOneTurnAtMost(t *testing.T) {
	s := live(t, gametest.CryptOnMap(t, "@>w"))
	tap(s, grid.East)
	pass(s, 100*time.Millisecond)
	before := s.View().Turn
	s.Frame(time.Minute)
	pass(s, 40*time.Millisecond)
	if v := s.View(); v.Turn != before+1 || v.Hero.HP != 7 {
		t.Errorf("%d turns passed, leaving %d HP", v.Turn-before, v.Hero.HP)
	}
}

func TestAKeyShowsAtOnceAndPressingDoesNotSpeedUpTime(t *testing.T) {
	s := live(t, gametest.CryptOnMap(t, ".../.@./..."))
	pass(s, 10*time.Millisecond)
	s.Act(view.StepTo(grid.North))
	if s.View().Hero.At != image.Pt(1, 0) {
		t.Error("the first key waits for the turn")
	}
	s.Act(view.Action{Verb: view.Wait, Way: grid.West})
	pass(s, 40*time.Millisecond)
	if s.View().Hero.Facing != grid.West {
		t.Error("a second key in the same turn takes more than 50 ms")
	}
	for i := range 995 {
		tap(s, grid.Directions()[i%4])
		s.Frame(liveFrame)
	}
	if turns := s.View().Turn; turns < 201 || turns > 202 {
		t.Errorf("%d turns in ten seconds", turns)
	}
}

func TestSteering(t *testing.T) {
	const east, south = grid.East, grid.South
	for name, c := range map[string]struct {
		text string
		keys func(*play.Session)
		want image.Point
	}{
		"a held key walks five tiles a second": {"@" + strings.Repeat(".", 20), func(s *play.Session) { hold(s, east) }, image.Pt(6, 0)},
		"a tap is one step":                    {"@....", func(s *play.Session) { tap(s, grid.East) }, image.Pt(1, 0)},
		"a tap during a step is the next one": {"@../...", func(s *play.Session) {
			tap(s, grid.East)
			pass(s, 60*time.Millisecond)
			tap(s, grid.South)
		}, image.Pt(1, 1)},
		"two keys slide into an opening": {"@..../##.##/##.##", func(s *play.Session) { hold(s, south, east) }, image.Pt(2, 2)},
		"the older key takes over again": {"@../...", func(s *play.Session) { hold(s, east); tap(s, south) }, image.Pt(2, 1)},
		"and past a sleeper":             {"@../w../...", func(s *play.Session) { hold(s, south, east) }, image.Pt(2, 2)},
		"travel goes round a sleeper":    {"@w./...", func(s *play.Session) { s.Travel(play.Goal{Destination: play.ATile, Tile: image.Pt(2, 0)}) }, image.Pt(2, 0)},
		"exploring leaves the relic":     {"@>..../#####.", func(s *play.Session) { s.Travel(play.Goal{Destination: play.Unexplored}) }, image.Pt(0, 0)},
	} {
		s := live(t, gametest.CryptOnMap(t, c.text))
		c.keys(s)
		pass(s, 1100*time.Millisecond)
		if s.View().Hero.At != c.want {
			t.Errorf("%s: the hero is at %v, not %v", name, s.View().Hero.At, c.want)
		}
	}
}

func TestADirectionHeldInPlaceOnlyTurnsTheHero(t *testing.T) {
	s := live(t, gametest.CryptOnMap(t, ".../.@./..."))
	for _, way := range grid.Directions() {
		s.Hold([4]grid.Direction{way}, true)
		pass(s, 300*time.Millisecond)
		if hero := s.View().Hero; hero.At != image.Pt(1, 1) || hero.Facing != way {
			t.Errorf("holding %v leaves the hero at %v, facing %v", way, hero.At, hero.Facing)
		}
	}
}

func TestTravelDoesNotStepUnderARaisedSword(t *testing.T) {
	s := live(t, gametest.CryptOnMap(t, "...../@>w../....."))
	tap(s, grid.East)
	for len(s.View().Sweeps) == 0 {
		s.Frame(liveFrame)
	}
	// The tile to the north is swept, and is no neighbour of the warrior's.
	s.Travel(play.Goal{Destination: play.ATile, Tile: image.Pt(1, 0)})
	halt := play.NoHalt
	for s.Travelling() {
		halt = s.Frame(liveFrame).Halt
	}
	if at := s.View().Hero.At; at != image.Pt(1, 1) || halt != play.HarmInTheWay {
		t.Errorf("it went to %v, with halt %d", at, halt)
	}
}
