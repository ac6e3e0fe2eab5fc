package play_test

import (
	"image"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

var (
	east     = view.StepTo(grid.East)
	explore  = play.Goal{Destination: play.Unexplored}
	toLadder = play.Goal{Destination: play.TheLadder}
)

func to(x int) play.Goal { return play.Goal{Destination: play.ATile, Tile: image.Pt(x, 0)} }

func start(t *testing.T, setup game.Setup) *play.Session {
	t.Helper()
	run, err := play.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := play.Resume(run)
	return s
}

// travel goes as far as the session will, and returns all that happened.
func travel(t *testing.T, s *play.Session, goal play.Goal) play.Report {
	t.Helper()
	all := s.Travel(goal)
	for frames := 0; s.Travelling(); frames++ {
		if frames > 5000 {
			t.Fatal("travel does not end")
		}
		report := s.Frame(time.Second)
		all.Events, all.Halt = append(all.Events, report.Events...), report.Halt
	}
	return all
}

func TestTravel(t *testing.T) {
	for _, c := range []struct {
		name, text string
		goal       play.Goal
		want       image.Point
		halt       play.Halt
		score      int
	}{
		{"reaches a tile", "@...", to(3), image.Pt(3, 0), play.NoHalt, 0},
		{"opens a door and walks into it", "@.+.", to(2), image.Pt(2, 0), play.NoHalt, 0},
		{"goes round a can", "@2./...", to(2), image.Pt(2, 0), play.NoHalt, 0},
		{"goes round the ladder", "@>./...", to(2), image.Pt(2, 0), play.NoHalt, 0},
		{"never crosses the ladder", "@>.", to(2), image.Pt(0, 0), play.NoWayThere, 0},
		{"stops before a can that blocks the way", "@..1.", to(4), image.Pt(2, 0), play.ItemInTheWay, 0},
		{"stops beside a can that was clicked", "@..1", to(3), image.Pt(2, 0), play.ItemInTheWay, 0},
		{"knows no way to the unseen", "@+.", to(2), image.Pt(0, 0), play.NoWayThere, 0},
		{"knows no way into a wall", "@.#", to(2), image.Pt(0, 0), play.NoWayThere, 0},
		{"stops when an enemy appears", "@....../###.###/###.###/###.###/###b###", to(6), image.Pt(3, 0), play.NoHalt, 0},
		{"takes one step with an enemy in sight", "@......b", to(4), image.Pt(1, 0), play.NoHalt, 0},
		{"never steps within an enemy's reach", "@.b", to(2), image.Pt(0, 0), play.EnemyInReach, 0},
		{"takes the ladder", "@...>", toLadder, image.Pt(4, 0), play.NoHalt, 1020},
		{"needs to have seen the ladder", "@+>", toLadder, image.Pt(0, 0), play.NoLadderSeen, 0},
		{"explores, collects paper and leaves cans and the ladder", "1@+.%>", explore, image.Pt(4, 0), play.AllExplored, 1},
		{"explores no further than an enemy", "@+...b", explore, image.Pt(0, 0), play.NoHalt, 0},
		{"does not explore with an enemy in sight", "+.@...b", explore, image.Pt(2, 0), play.EnemyInSight, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := start(t, gametest.OnMap(t, c.text))
			halt := travel(t, s, c.goal).Halt
			if v := s.View(); v.Hero.At != c.want || halt != c.halt || v.Score != c.score || len(v.Hero.Statuses) > 0 {
				t.Errorf("at %v with halt %d, score %d and statuses %v", v.Hero.At, halt, v.Score, v.Hero.Statuses)
			}
		})
	}
}

func TestTravelTakesAKnownGoodCanAndStopsWhenHurt(t *testing.T) {
	s := start(t, gametest.OnMap(t, "@1.1.2....."))
	s.Act(east)
	travel(t, s, to(10))
	if s.View().Hero.At.X != 4 {
		t.Fatalf("at %v, want past the healing can and before the unknown one", s.View().Hero.At)
	}
	s.Act(east)
	travel(t, s, to(10))
	if s.View().Hero.At.X != 6 {
		t.Errorf("at %v, want one poisoned step", s.View().Hero.At)
	}
}

func TestAKeyEndsTravelAndFinishesItsAnimation(t *testing.T) {
	s := start(t, gametest.OnMap(t, "@....."))
	s.Travel(to(5))
	if s.Recent()[1].Settled {
		t.Fatal("the first step does not glide")
	}
	s.Interrupt()
	s.Frame(time.Second)
	if s.View().Turn != 1 || !s.Recent()[1].Settled {
		t.Errorf("turn %d, recent %v", s.View().Turn, s.Recent())
	}
	s.Frame(time.Minute)
	if len(s.Recent()) > 0 {
		t.Error("old turns are kept")
	}
}

func TestAHeldKey(t *testing.T) {
	for _, c := range []struct {
		name, text string
		action     view.Action
		turns      int
	}{
		{"walks through doors and paper to a wall", "@.+%.#", east, 5},
		{"stops when an enemy appears", "@.+....b", east, 2},
		{"does not repeat with an enemy in sight", "@......G", east, 1},
		{"does not walk on after a kill", "@b....", east, 1},
		{"stops before a can", "@..1.", east, 2},
		{"stops before the ladder", "@..>", east, 2},
		{"stops when hurt", "@2....", east, 1},
		{"does not wait through a beating", "@G", view.Action{Verb: view.Wait}, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := start(t, gametest.OnMap(t, c.text))
			s.Act(c.action)
			for range 20 {
				s.Repeat(c.action)
			}
			if s.View().Turn != c.turns {
				t.Errorf("%d turns, want %d", s.View().Turn, c.turns)
			}
		})
	}
}

func TestExploringAFloorNeverHarmsAndMissesNoRoom(t *testing.T) {
	finished := 0
	for seed := range uint64(40) {
		setup := gametest.Classic(t, seed)
		s := start(t, setup)
		for s.View().Outcome == view.Playing && s.View().Floor == 1 && s.View().Turn < 2000 {
			report := travel(t, s, explore)
			for _, event := range report.Events {
				if event.Type == view.Struck || event.Type == view.StatusStarted && event.Status.Name != "healing" {
					t.Fatalf("seed %d: exploring led to %+v", seed, event)
				}
			}
			if report.Halt == play.AllExplored {
				finished++
				if len(s.View().Corpses) != int(setup.Campaign.Floors[0].Enemies) {
					t.Errorf("seed %d: all is explored, but only %d enemies were met", seed, len(s.View().Corpses))
				}
				break
			}
			switch planner := route.New(s.View()); {
			case report.Halt == play.ItemInTheWay:
				s.Act(view.StepTo(planner.To(append(planner.Prizes(), planner.Frontier()...)...)[0]))
			case planner.HazardAt(s.View().Hero.At) == route.Enemy:
				s.Act(bot.Simple{}.Act(s.View()))
			default:
				s.Act(view.Action{Verb: view.Wait})
			}
		}
	}
	if finished < 10 {
		t.Errorf("only %d floors were explored to the end", finished)
	}
}

func TestTravelOverACampaignsOwnTerrain(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       image.Point
		halt       play.Halt
	}{
		{"goes round a pit", "@O./...", image.Pt(2, 0), play.NoHalt},
		{"goes round glass", "@v./...", image.Pt(2, 0), play.NoHalt},
		{"goes round a barrel", "@B./...", image.Pt(2, 0), play.NoHalt},
		{"knows no way over a pit", "@O.", image.Pt(0, 0), play.NoWayThere},
		{"stops before glass that blocks the way", "@v.", image.Pt(0, 0), play.HarmInTheWay},
		{"never shoves a barrel", "@B.", image.Pt(0, 0), play.BodyInTheWay},
	} {
		s := start(t, gametest.WithMap(t, gametest.Menagerie(t, ""), c.text))
		halt := travel(t, s, to(2)).Halt
		if hero := s.View().Hero; hero.At != c.want || halt != c.halt || hero.HP != hero.MaxHP {
			t.Errorf("%s: at %v with halt %d and %d HP", c.name, hero.At, halt, hero.HP)
		}
	}
}
