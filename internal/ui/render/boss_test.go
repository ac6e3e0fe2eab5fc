package render

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// weakBosses gives each 2 HP, no armour and no triggers, and a second phase at 1 HP or else none.
func weakBosses(setup game.Setup, phased bool) game.Setup {
	for i := range setup.Campaign.Enemies {
		if boss := &setup.Campaign.Enemies[i]; boss.Boss {
			boss.HP, boss.Takes, boss.Triggers = 2, nil, nil
			boss.Phases = boss.Phases[:1]
			boss.Phases[0].HP = 1
			if !phased {
				boss.Phases = nil
			}
		}
	}
	return setup
}

func saidOn(g tour.Guide, size image.Point) string {
	r := Renderer{Canvas: paint.Canvas{Audit: new(paint.TextAudit)}}
	r.Shades(g.Frame(), size)
	return fmt.Sprint(r.Audit.Lines)
}

func TestALargeBodyIsPointedAtOnEveryTileOfIt(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "@..I../....../......"))
	boss := g.Frame().Board.View.Enemies[0]
	for p := range grid.Points(boss.Box()) {
		g.Handle(input.Intent{Command: input.Point, Target: input.Target{Kind: input.Tile, Tile: p}})
		var r Renderer
		r.Shades(g.Frame(), usual)
		title := g.Frame().Board.Focus.Entries[0].Title
		if !strings.HasPrefix(title, "Incinerator") || r.floor.signs(&r.Canvas).focus != boss.ID {
			t.Errorf("pointing at %v finds %q", p, title)
		}
	}
}

func TestAnEntranceEndsByItselfOrWithTheFirstMove(t *testing.T) {
	const name = "The Boiler"
	setup := gametest.RoundOnMap(t, "@...Q./......")
	for _, d := range displays()[:4] {
		g := started(t, setup)
		g.Handle(input.Intent{Command: input.Point, From: input.Source{Device: d.by}})
		checkFit(t, new(Renderer), "the entrance", g.Frame(), d.size)
		if said := saidOn(g, d.size); !strings.Contains(said, name) {
			t.Errorf("at %v it says only %s", d.size, said)
		}
	}
	waited, moved := started(t, setup), started(t, setup)
	waited.Update(play.EntranceTime)
	moved.Move(grid.East)
	if strings.Contains(saidOn(waited, usual)+saidOn(moved, usual), name) || moved.Frame().Board.View.Turn != 1 {
		t.Error("the entrance stays, or has taken a key")
	}
	if !waited.Waiting() {
		t.Error("the window cannot rest after it")
	}
}

func TestAPhaseShowsOnlyOnceItsTurnComes(t *testing.T) {
	s := newShow(t, weakBosses(gametest.RoundOnMap(t, "@.Q./...."), true))
	s.act("wait", "wait", "wait", "wait east")
	boss := s.session.View().Enemies[0]
	if boss.Creature.Phase != 1 || s.floor.asShown(boss).Creature.Phase != 0 {
		t.Fatal("the next phase shows before the blow that brings it")
	}
	s.until(view.Phased, 0)
	if s.floor.asShown(boss).Creature.Phase != 1 {
		t.Error("the next phase does not show")
	}
}

func TestABossBlowsUpBeforeTheRestFallAndLeavesAWreck(t *testing.T) {
	s := newShow(t, weakBosses(gametest.RoundOnMap(t, "@.Q.#G/....##"), false))
	boss, bag := s.session.View().Enemies[0], s.session.View().Enemies[1]
	s.act("wait", "wait", "wait", "wait east")
	s.until(view.Died, play.WreckTime/2)
	if !s.floor.awaitsDeath(boss.ID) || !s.floor.awaitsDeath(bag.ID) || !s.session.Clearing() {
		t.Error("something has fallen while it is still blowing up")
	}
	s.until(view.Cleared, 0)
	if s.floor.awaitsDeath(boss.ID) || s.floor.awaitsDeath(bag.ID) {
		t.Error("something stands in a cleared yard")
	}
}

func TestConfirmSkipsABossesDeathButNotAtOnce(t *testing.T) {
	g := started(t, weakBosses(gametest.RoundOfYards(t, 1, gametest.Yard{Map: "@.Q./...."}), false))
	g.Press(input.Wait, input.Wait, input.Wait)
	g.Act(view.Action{Verb: view.Wait, Way: grid.East})
	for _, opens := range []bool{false, true} {
		g.Press(input.Confirm)
		g.Update(screen.DoubleTap)
		if (g.Frame().Between != nil) != opens {
			t.Errorf("the next screen is open: %v", !opens)
		}
	}
}

func TestADriveRunsBodiesOverAsItReachesThem(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@......../.!...!.D./.........", "wrap")
	for i := range setup.Campaign.Enemies {
		if enemy := &setup.Campaign.Enemies[i]; enemy.Brain == campaign.Prop {
			enemy.Triggers = nil
		}
	}
	s := newShow(t, setup)
	s.act("wait", "wait", "wait", "wait")
	turn, deaths := latestPlayed(s.session.Recent()), map[int]time.Duration{}
	for i, start := range turn.Timed {
		if e := turn.Events[i]; e.Type == view.Died {
			deaths[e.At.X-s.session.View().Ground().Min.X] = start
		}
	}
	if len(deaths) != 2 || deaths[1]-deaths[5] != 4*play.RollTime {
		t.Errorf("by their columns, they die at %v", deaths)
	}
}

func TestEarlyDueAndUnstoppableMarksAllLookDifferent(t *testing.T) {
	var looks [][]art.Shade
	for _, text := range []string{"......./@....D./.......", "....I../@....../......."} {
		s := newShow(t, gametest.RoundOnMap(t, text))
		at := s.session.View().Hero.At.Add(image.Pt(3, 0))
		for _, due := range []bool{false, true} {
			look := s.tile(at.X, at.Y)
			if slices.Contains(look, art.Red) != due || slices.Contains(look, art.Orange) == due {
				t.Errorf("on %s, a mark that is due (%v) has the wrong colours", text, due)
			}
			if slices.ContainsFunc(looks, func(other []art.Shade) bool { return slices.Equal(look, other) }) {
				t.Errorf("on %s, a mark looks like another sort", text)
			}
			looks = append(looks, look)
			s.act("wait", "wait", "wait")
			s.after(tour.Settled)
		}
	}
}

func TestWithReducedMotionABossNeverShakesTheYard(t *testing.T) {
	s := newShow(t, weakBosses(gametest.RoundOnMap(t, "@.Q./...."), false))
	still := s.floor.origin
	s.act("wait", "wait", "wait", "wait east")
	s.until(view.Died, play.WreckTime)
	if s.floor.origin == still {
		t.Error("its death does not shake the yard")
	}
	s.frame.Settings.ReducedMotion = true
	s.Draw(&s.frame, s.Size)
	if s.floor.origin != still {
		t.Error("it shakes with reduced motion")
	}
}

func TestNoDamageIsForecastAndThenShown(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "@...M"))
	g.Press(input.Wait, input.Wait, input.Wait, input.Face)
	g.Move(grid.East)
	if b := g.Frame().Board; len(b.Parries) != 1 || !strings.Contains(b.Hint, "no damage to the mattress") {
		t.Errorf("the forecast has %v, and says %q", b.Parries, b.Hint)
	}
	g.Press(input.Confirm)
	g.Update(play.CastTime)
	shown := picture(g)
	f := *g.Frame()
	turn := latestPlayed(f.Board.Turns)
	turn.Events = slices.DeleteFunc(slices.Clone(turn.Events), func(e view.Event) bool { return e.Type == view.Deflected })
	if bytes.Equal(shown, new(Renderer).Draw(&f, usual).Pix) {
		t.Error("the hit that does nothing leaves no sign")
	}
}

func TestAGaugeIsSharedOutBetweenPhases(t *testing.T) {
	whole := gauge{hp: 17, most: 30, wound: 5, byOthers: 4}
	if got := whole.between(15, 30); got != (gauge{hp: 2, most: 15, wound: 2, byOthers: 1}) {
		t.Errorf("the first phase has %+v", got)
	}
	if got := whole.between(0, 15); got != (gauge{hp: 15, most: 15, wound: 3, byOthers: 3}) {
		t.Errorf("the second phase has %+v", got)
	}
}
