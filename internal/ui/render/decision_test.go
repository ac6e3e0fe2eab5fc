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
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// atTheBeat starts a run, and waits until that is next.
func atTheBeat(t *testing.T, setup game.Setup) tour.Guide {
	t.Helper()
	g := started(t, setup)
	for g.Frame().Board.View.BeatIn > 1 {
		g.Press(input.Wait)
	}
	g.Update(tour.Settled)
	return g
}

// saidOnEveryDisplay checks that a board fits, and yields its words.
func saidOnEveryDisplay(t *testing.T, g tour.Guide, yield func(size image.Point, said []string)) {
	t.Helper()
	var r Renderer
	for _, d := range displays() {
		g.Handle(input.Intent{Command: input.Point, From: input.Source{Device: d.by}})
		checkFit(t, &r, t.Name(), g.Frame(), d.size)
		var said []string
		for _, line := range r.Audit.Lines {
			said = append(said, line.Text)
		}
		yield(d.size, said)
	}
}

func TestABossShowsItsComingSpellsOnEveryDisplay(t *testing.T) {
	g := atTheBeat(t, gametest.Runaway(t))
	g.Press(input.Wait)
	g.Update(tour.Settled)
	saidOnEveryDisplay(t, g, func(size image.Point, said []string) {
		spells := slices.DeleteFunc(said, func(text string) bool { return text != "Drive" && text != "Tip" })
		if !slices.Equal(spells, []string{"Drive", "Tip", "Drive"}) {
			t.Errorf("at %v it shows %v", size, spells)
		}
	})
}

func TestACountersWholePriceIsOnItsCardOnEveryDisplay(t *testing.T) {
	saidOnEveryDisplay(t, atTheBeat(t, gametest.BitterAftertaste(t)), func(size image.Point, said []string) {
		if !slices.Contains(said, "-1 HP, rooted 2, pushed, a dud") {
			t.Errorf("at %v it says only %q", size, said)
		}
	})
}

func TestACrowdKeepsItsWordsAsFarAsThereIsRoom(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "@#GGGGGGG"))
	r := stepped(g)
	area := paint.Box(0, 0, 4*faceWidth, 5*rosterRowHeight+faceHeight)
	if bottom := r.drawRoster(g.Frame().Board, area); bottom != area.Max.Y {
		t.Errorf("five rows and two faces would end at %d, and it ends at %d", area.Max.Y, bottom)
	}
}

func TestATrapShowsThroughABodyOnIt(t *testing.T) {
	rimmed := func(text string) bool {
		r := stepped(started(t, gametest.RoundOnMap(t, text)), grid.East)
		corner := paint.Sized(r.tileArea(image.Pt(1, 0)).Min, image.Pt(hatchBore, hatchBore))
		return slices.Contains(r.shadesIn(corner), art.Orange)
	}
	if !rimmed("@t#G") || rimmed("@.#G") {
		t.Error("the porthole is not just where there is a trap")
	}
}

func TestAStolenSpellThatIsNoCanHasAnIcon(t *testing.T) {
	r := stepped(atTheBeat(t, gametest.RoundOnMap(t, "@t.#G")))
	icon := stillOf(r.sprites.Named(r.floor.board.Trade[0].Spell.Animation))
	if icon == art.Named("fx.flame").Frame(0) || !r.showsBitmap(icon, r.board.side) {
		t.Error("the card does not show the flame at its height")
	}
}

func TestAYardsBadgesAreForWhatIsPressing(t *testing.T) {
	for _, c := range []struct {
		text  string
		waits int
		want  []string
	}{
		{"@....a", 0, nil},
		{"@....a", 2, []string{"badge.may-mark"}},
		{"@....a", 3, []string{"badge.counter"}},
		{"aOOOO@Oa", 3, []string{"badge.fires"}},
		{"@....D./.......", 0, nil},
		{"@......R", 0, nil},
		{"@..R", 0, []string{"badge.quick"}},
	} {
		g := started(t, gametest.RoundOnMap(t, c.text, "burst"))
		for range c.waits {
			g.Press(input.Wait)
		}
		r := stepped(g)
		enemy := r.floor.areaOf(&r.floor.view.Enemies[0]).Inset(-8)
		signs := []string{"badge.may-mark", "badge.fires", "badge.counter", "badge.looms", "badge.quick"}
		if got := slices.DeleteFunc(signs, func(name string) bool { return !r.shows(name, enemy) }); !slices.Equal(got, c.want) {
			t.Errorf("%s after %d turns shows %v, want %v", c.text, c.waits, got, c.want)
		}
	}
}

func TestAStepThatCostsHPStillShowsItsKills(t *testing.T) {
	g := started(t, gametest.RoundOnMap(t, "G@bb#"))
	if east := g.Frame().Board.Steps[0]; east.Harm == 0 || east.Kills != 2 {
		t.Fatalf("the step is %+v", east)
	}
	r := stepped(g)
	hero := r.floor.areaOf(&r.floor.view.Hero)
	edge := r.shadesIn(image.Rect(hero.Max.X, hero.Min.Y, hero.Max.X+4, hero.Max.Y-8))
	if !slices.Contains(edge, art.Lime) || !slices.Contains(edge, art.Red) {
		t.Error("it does not show both")
	}
}

func TestALandingIsPointedOut(t *testing.T) {
	g := atTheBeat(t, gametest.RoundOnMap(t, "......##/@.....#G/......##", "dump"))
	r := stepped(g)
	area := r.tileArea(r.floor.board.Landings[0].At)
	with := slices.Clone(r.shadesIn(area))
	g.Frame().Board.Landings = nil
	if slices.Equal(with, stepped(g).shadesIn(area)) {
		t.Error("its tile shows nothing")
	}
}

func TestANoticeLeavesAFightInSight(t *testing.T) {
	g := atTheBeat(t, gametest.RoundOnMap(t, "@...a"))
	plain := stepped(g)
	noticed := *g.Frame()
	noticed.Notice = "A gamepad is connected."
	var r Renderer
	r.Draw(&noticed, usual)
	above := plain.board.buttons.Min.Y * usual.X
	if !slices.Equal(r.Pix[:above], plain.Pix[:above]) || slices.Equal(r.Pix, plain.Pix) {
		t.Error("it is not in the row of the prompts alone")
	}
}

func TestTheQueueGivesAllOfEveryCansEffects(t *testing.T) {
	var cans []string
	for _, s := range gametest.Round(t, 1).Campaign.Spells {
		if s.Label != "" {
			cans = append(cans, s.Name)
		}
	}
	for four := range slices.Chunk(cans, 4) {
		g := started(t, gametest.RoundOnMap(t, "@.#G", four...))
		g.Move(grid.East)
		if said := saidOn(g, usual); strings.Contains(said, "..") {
			t.Errorf("%v are cut short: %s", four, said)
		}
	}
}

func TestACardFallsBackOnTerserWords(t *testing.T) {
	can := screen.Prize{Brief: "2 damage, turns the ground to glass", Terser: []string{"2 damage, glass", "2 dmg, glass"}}
	can.Text = "Blast. " + can.Brief
	for _, want := range append(can.Terser, can.Brief) {
		lines := appendEffects(nil, can, image.Rect(0, 0, art.TextWidth(want), art.LineHeight))
		if len(lines) != 1 || lines[0].text != want {
			t.Errorf("got %v, want %q", lines, want)
		}
	}
}

// withoutTurns draws a frame as it would be with none of its recent turns.
func withoutTurns(f *screen.Frame) []byte {
	f.Board.Turns = nil
	return new(Renderer).Draw(f, usual).Pix
}

func TestAKeyLeavesNothingOfABeatOnTheBoard(t *testing.T) {
	for _, after := range []time.Duration{0, 200 * time.Millisecond, 500 * time.Millisecond} {
		g := atTheBeat(t, gametest.RoundOnMap(t, "@O.bOa#G", "fizz"))
		g.Press(input.Wait)
		g.Update(after)
		g.Press(input.Preview, input.Back)
		g.Update(50 * time.Millisecond)
		if !bytes.Equal(picture(g), withoutTurns(g.Frame())) {
			t.Errorf("something lingers after a key at %v", after)
		}
	}
}

func TestGroundThatDoesNoHarmSaysNothing(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@v#G")
	setup.Campaign.Hero.Linings = []string{"wellies"}
	g := started(t, setup)
	g.Move(grid.East)
	events := latestPlayed(g.Frame().Board.Turns).Events
	at := slices.IndexFunc(events, func(e view.Event) bool { return e.Type == view.Deflected })
	if words, _ := calloutOf(&events[at]); words != "" {
		t.Errorf("it says %q", words)
	}
}

func TestALostTabGivesWayToWhatWouldChange(t *testing.T) {
	r := Renderer{Canvas: paint.Canvas{Audit: new(paint.TextAudit)}}
	r.Reset(usual)
	r.loadSprites(gametest.Round(t, 1).Campaign)
	can := screen.Prize{}
	can.Sprite = "can-burst"
	r.drawPlaceBrief(screen.Change{
		Sort: screen.Fitted, Loses: true, Before: can, After: can, Verdict: "Replaces Sling",
		Differences: []string{"2 → 3 damage", "not slung", "then pushes you back"},
	}, image.Rect(0, 0, Width/3-8, binStripHeight-4))
	if said := fmt.Sprint(r.Audit.Lines); !strings.Contains(said, "Replaces Sling") || !strings.Contains(said, "back") {
		t.Errorf("it says only %s", said)
	}
}
