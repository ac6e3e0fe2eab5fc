package screen_test

import (
	"image"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
)

var (
	byKey    = input.Source{Device: input.ByKeys}
	byFinger = input.Source{Device: input.ByTouch}
	bySwipe  = input.Source{Device: input.ByTouch, Name: input.Swipe}
)

func button(command input.Command) input.Target {
	return input.Target{Kind: input.Button, Command: command}
}

// doubleTap taps a target, and soon after whatever is then under the finger.
func (p player) doubleTap(first, second input.Target) {
	p.Update(time.Second, input.Intent{Command: input.Click, Target: first, From: byFinger})
	p.Update(150*time.Millisecond, input.Intent{Command: input.Click, Target: second, From: byFinger, Again: true})
}

// frail starts Bin Day on a map with little HP.
func frail(t *testing.T, text string, hp int32) player {
	t.Helper()
	setup := gametest.BinDayOnMap(t, text)
	setup.Campaign.Hero.HP = hp
	p := launch(t, setup)
	p.choose("Play Bin Day")
	return p
}

func TestExploringLeavesACanThatLiesOnTheLadder(t *testing.T) {
	p := launch(t, gametest.BinDay(t, 7))
	p.choose("Play Bin Day")
	explore := func() {
		p.press(input.Explore)
		p.idle()
	}
	explore()
	p.move(grid.West, 3)
	p.press(input.Counter)
	p.move(grid.West, 1)
	p.press(input.Counter)
	p.move(grid.North, 4)
	for range 6 {
		explore()
	}
	p.sees("Floor 1 of 9")
}

func TestADoubleTapIsOneAction(t *testing.T) {
	p := playingBinDay(t, "...../@...a/.....")
	p.press(input.Face)
	p.doubleTap(button(input.Confirm), button(input.Wait))
	p.sees("turn 1 ")
	p.press(input.Back)
	p.doubleTap(input.Target{Kind: input.Choice}, input.Target{Kind: input.Tile, Tile: image.Pt(0, 0)})
	p.sees("turn 1 ")
	p.doubleTap(button(input.Wait), button(input.Wait))
	p.sees("turn 3 ")
	p.wait(1)
	p.doubleTap(button(input.Counter), button(input.Counter))
	p.sees("turn 4 ", "Counter the archer")
	p.Update(time.Second, input.Intent{Command: input.Click, Target: button(input.Counter), From: byFinger, Again: true})
	p.sees("turn 5 ")
}

func TestTheAimStaysWhileTheMouseGoesToAButton(t *testing.T) {
	p := playingBinDay(t, "..@..")
	p.press(input.Face)
	p.Handle(tile(input.Click, 0))
	p.Handle(tile(input.Point, 4))
	p.sees("turn 0", "facing west")
}

func TestACounterOpensOnTheWayThatSurvives(t *testing.T) {
	for _, text := range []string{"#GG.a..@..a#", "#b.a..@..a#", "#a..@..a.b#", "#a..@..a.G#", "#G.a..@..a#"} {
		p := frail(t, text, 2)
		p.wait(4)
		p.press(input.Counter)
		opened := p.Frame().Board.Aim.HP
		for _, way := range grid.Directions() {
			p.move(way, 1)
			if hp := p.Frame().Board.Aim.HP; hp > opened {
				t.Errorf("%s: it opens on %d HP, and %v leaves %d", text, opened, way, hp)
			}
		}
	}
}

func TestAFatalActionAsksOnce(t *testing.T) {
	wait := input.Intent{Command: input.Wait, From: byKey}
	p := frail(t, "...../@...a/.....", 2)
	p.wait(4)
	p.sees("A wait would be fatal")
	for range 10 {
		p.Update(200*time.Millisecond, wait)
	}
	p.sees("turn 4", "Wait, facing east: it would be fatal", "stop a moment")
	p.Update(time.Second, input.Intent{Command: input.Wait, Repeat: true, From: byKey})
	p.press(input.Back)
	p.Update(time.Second, wait)
	p.sees("turn 4", "To go ahead, do it again")
	p.Update(time.Second, input.Intent{Command: input.Move, Way: grid.East, From: byKey})
	p.sees("turn 4", "Step east: it would be fatal")
	p.press(input.Face)
	p.sees("facing east: it would be fatal. Aim with")
	p.Update(time.Second, wait)
	p.sees("turn 4", "do it again")
	p.Update(time.Second, wait)
	p.sees("turn 5", "You fall")
}

func TestWhenEveryActionIsFatalItSaysSoAndDoesNotAsk(t *testing.T) {
	p := playing(t, "@G")
	p.wait(4)
	p.sees("Every action looks fatal")
	p.wait(1)
	p.sees("You fall")
}

func TestTravelAndAHeldKeyStopShortOfDeathByPoison(t *testing.T) {
	for name, walk := range map[string]func(player){
		"travel": func(p player) { p.Handle(tile(input.Click, 8)); p.idle() },
		"a held key": func(p player) {
			for range 5 {
				p.Handle(input.Intent{Command: input.Move, Way: grid.East, Repeat: true})
			}
		},
	} {
		setup := gametest.OnMap(t, "@2.......")
		setup.Campaign.Hero.HP = 2
		p := launch(t, setup)
		p.choose("Play Classic")
		p.move(grid.East, 1)
		walk(p)
		if v := p.Frame().Board.View; v.Outcome != view.Playing || v.Hero.HP != 1 {
			t.Errorf("%s:\n%s", name, p.text())
		}
	}
}

func TestASwipeChangesTheRowThatItBeganOn(t *testing.T) {
	p := launch(t, gametest.Classic(t, 1))
	p.choose("Settings")
	p.choose("Sound")
	before := *p.Settings()
	p.Handle(input.Intent{Command: input.Move, Way: grid.West, From: bySwipe})
	p.Handle(input.Intent{Command: input.Move, Way: grid.West, From: bySwipe, Target: input.Target{Kind: input.Choice, Index: 1}})
	if now := p.Settings(); now.Music != before.Music || now.Effects >= before.Effects {
		t.Errorf("the music is at %d, and the effects at %d", now.Music, now.Effects)
	}
}

func TestTurningThePhonePauses(t *testing.T) {
	p := raiding(t, "@...>")
	p.SetUpright(true)
	p.sees("Paused")
}

func TestAStageWaitsForAMoveAfterAPause(t *testing.T) {
	p := onStage(t, "@....>/######")
	p.move(grid.East, 1)
	p.Update(time.Second / 10)
	p.press(input.Back)
	p.choose("Resume")
	before := p.Frame().Stage.Run
	p.idle()
	if p.Frame().Stage.Run.Time != before.Time {
		t.Error("time ran before a move")
	}
	p.press(input.Wait)
	p.idle()
	if p.Frame().Stage.Run.Time == before.Time {
		t.Error("a jump does not start time")
	}
}
