package terminal

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestABossFillsItsTilesAndShowsItsSidesAndItsBar(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "##########/#@....D..#/#........#/#........#/##########"))
	boss, _ := s.app.Frame().Board.View.Boss()
	s.expectRow(1, "", "/@→//    ", "[/4]/    ", "", "", " /4 /    ")
	s.expect("█══════════~", "█  ◄ D     ~", fmt.Sprintf("█    %d    ~", boss.HP))
	s.expect("Dustcart ■", "■│■", fmt.Sprintf("■ %d/%[1]d", boss.HP), "On a mark, due in 4", "/ drive: no counter")
	s.write("   ")
	s.expect("On a mark!", " X1 ", "X drive: no counter")
	if strings.Contains(s.text(), " /1 ") {
		t.Errorf("a mark that is due looks early:\n%s", s.text())
	}
}

func TestAnArmouredBodyShowsItsFrontAndAHitThatIsInVain(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@M", "fizz"))
	s.write("   ")
	hp := s.app.Frame().Board.View.Enemies[0].HP
	if got := s.plot(1, 0); !strings.HasSuffix(got, fmt.Sprintf("/◄%d→%[1]d", hp)) {
		t.Errorf("the mattress is %q in\n%s", got, s.text())
	}
}

func TestTheQueueShowsTabsLossesLiningsAndItsCount(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@x.......*"})
	setup.Campaign.Hero.Tabs, setup.Campaign.Hero.Linings = []string{"flat"}, []string{"wellies"}
	s := startSession(t, setup)
	s.expect("Count of 5", "+Flat line", "─ Linings ─", "• Wellies")
	s.write(" ")
	s.expect("-Flat", "your Flat")
}

func TestAFootprintShowsWhatIsGainedAndLostInAnyRoom(t *testing.T) {
	before := screen.Footprint{Hits: []image.Point{{1, 0}, {2, 0}}}
	after := screen.Footprint{Hits: []image.Point{{-1, 0}, {1, 0}, {0, 1}, {0, 2}}}
	for width, want := range map[int]string{8: "        /++@→[]--/  ↓↓    /", 4: "    /+@■-/ ↓  /"} {
		var p painter
		p.reset(image.Pt(width, diagramRows))
		p.drawFootprint(before, after, p.bounds())
		var got strings.Builder
		for i, c := range p.cells {
			got.WriteString(c.text)
			if (i+1)%width == 0 {
				got.WriteByte('/')
			}
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}

func TestADudStandsInFrontOfTheCans(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@.p#G", "shards", "dump"))
	s.expect("turns the", "glass")
	s.write("   c")
	s.press(tcell.KeyEnter)
	s.expect("× Dud", "Fires nothing", "• Shards")
	if strings.Contains(s.text(), "…") {
		t.Errorf("a can's effects are cut short:\n%s", s.text())
	}
}

func TestACounterThatWinsAtACostSaysBoth(t *testing.T) {
	option := outlook.Option{Action: view.Action{Verb: view.Counter}, Dealt: 8, Kills: 4, Harm: 1, Clears: true}
	if got := optionText(&view.View{}, option); !strings.HasSuffix(got, "8, kills 4, win, -1") {
		t.Errorf("it reads %q", got)
	}
}

func TestTheSuggestedCounterPrefersABossToASmallKill(t *testing.T) {
	setup := gametest.RoundOnMap(t, "aOO@.D./#####..")
	for i := range setup.Campaign.Enemies {
		if enemy := &setup.Campaign.Enemies[i]; enemy.Glyph == "D" {
			enemy.Takes, enemy.HP = nil, enemy.Phases[0].HP+1
			enemy.Spells, enemy.Can, enemy.Brain = nil, "", campaign.Warrior
			enemy.Phases[0].Spells = nil
		}
	}
	s := startSession(t, setup)
	s.write("   ")
	s.expect("Counter →: Arrow deals")
}

func TestABossBarHasItsComingSpells(t *testing.T) {
	s := startSession(t, gametest.Runaway(t))
	s.expect("Dustcart ■", " Drive→Drive→Tip")
	s.write("    ")
	s.expect(" Drive→Tip→Drive")
}

func TestACounterGivesItsWholePrice(t *testing.T) {
	s := startSession(t, gametest.BitterAftertaste(t))
	s.write("   ")
	s.expect(", -1 HP, rooted 2, pushed, a dud")
}
