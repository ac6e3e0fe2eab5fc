package screen_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/sound"
)

func (p player) tap(way grid.Direction) { p.move(way, 1) }

func raiding(t *testing.T, text string) player {
	t.Helper()
	p := launch(t, gametest.CryptOnMap(t, text))
	p.choose("Play Crypt")
	p.Update(0)
	return p
}

func (p player) heard(name string) bool {
	return slices.ContainsFunc(p.Sound().Cues, func(c sound.Cue) bool { return c.Sound == name })
}

func TestARaidFromTheTitleToTheWin(t *testing.T) {
	p := launch(t, gametest.CryptOnMap(t, "@>"))
	p.move(grid.West, 2)
	p.sees("a spell every 5 s")
	p.choose("Play Crypt")
	p.sees("Stopped: 5", "Ice shards: 3 damage", "Slumber: Sleep for 1 s", "Find the relic")
	if music := p.Sound().Music; music.Tune != "tomb" {
		t.Errorf("before the relic: %+v", music)
	}
	p.tap(grid.East)
	if music := p.Sound().Music; music.Tune != "crypt" || music.Cycle != 5*time.Second || !p.heard("relic") {
		t.Errorf("with the relic: %+v", p.Sound())
	}
	p.idle()
	p.idle()
	p.sees("Aim!: 2", "The dead are waking")
	p.tap(grid.West)
	p.tap(grid.South) // a late key does not skip to the menu
	p.sees("You win!", "turn")
	p.idle()
	p.sees("The Counterspell is yours", "Cycle 5 s", "Time 0:04")
}

func TestEveryPauseStopsTimeAndTheMusic(t *testing.T) {
	for _, pause := range []input.Command{input.Back, input.Blur, input.Help, input.Examine, input.Messages} {
		p := raiding(t, "@>.......................")
		p.move(grid.East, 1)
		p.Update(40 * time.Millisecond)
		p.press(pause)
		before, live := p.Frame().Board.View, p.Frame().Board.Live
		p.idle()
		if p.Frame().Board.View != before || p.Frame().Board.Live != live || !p.Sound().Music.Paused {
			t.Errorf("command %d does not stop everything", pause)
		}
		p.press(input.Back, input.Confirm)
		p.idle()
		p.sees("Time is stopped until you move")
		if p.Frame().Board.View != before {
			t.Errorf("after command %d, time goes on before a move", pause)
		}
		p.press(input.Wait)
		p.idle()
		if p.Frame().Board.View.Turn == before.Turn || p.Frame().Board.View.Hero.At != before.Hero.At || p.Sound().Music.Paused {
			t.Errorf("after command %d, time does not go on or the hero walks", pause)
		}
	}
}

func TestAKeyThatIsStillDownGoesOnWalking(t *testing.T) {
	right, up, escape, space := input.Key{Code: "ArrowRight"}, input.Key{Code: "ArrowUp"}, input.Key{Code: "Escape"}, input.Key{Code: "Space"}
	for name, frames := range map[string][]input.Keys{
		"through a pause":      {{Pressed: []input.Key{right}}, {Pressed: []input.Key{escape}}, {Pressed: []input.Key{escape}}},
		"from within a pause":  {{Pressed: []input.Key{escape, right}}, {Pressed: []input.Key{escape}}},
		"after aiming":         {{Pressed: []input.Key{right}}, {Pressed: []input.Key{up}, Shift: true}},
		"once Shift is let go": {{Pressed: []input.Key{right}, Shift: true}},
		"after Space":          {{Pressed: []input.Key{right}}, {Pressed: []input.Key{space}}},
	} {
		p, keyboard := raiding(t, "@........>"), input.Keyboard{}
		for _, keys := range append(frames, make([]input.Keys, 60)...) {
			keys.Down = []string{right.Code}
			p.Update(time.Second / 60)
			for _, intent := range keyboard.AppendIntents(nil, p.Bindings(), keys, time.Second/60) {
				p.Handle(intent)
			}
		}
		if x := p.Frame().Board.View.Hero.At.X; x < 4 {
			t.Errorf("%s: %d steps in a second", name, x)
		}
	}
}

func TestAKeyShowsAtOnceEvenJustBeforeTheCast(t *testing.T) {
	p := raiding(t, "@>")
	for p.tap(grid.East); p.Frame().Board.View.BeatIn > 2; {
		p.Update(10 * time.Millisecond)
	}
	for _, way := range []grid.Direction{grid.North, grid.South} {
		p.tap(way)
		if p.Frame().Board.View.Hero.Facing != way || p.heard("beat") {
			t.Errorf("the hero does not face %v, or the cast is early", way)
		}
	}
}

func TestTheTitleGivesTheHelpOfAnyCampaign(t *testing.T) {
	app, err := screen.New(screen.Config{Setup: gametest.BinDay(t, 1), Others: []*campaign.Campaign{gametest.Crypt(t, 1).Campaign}})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	p.choose("How to play")
	p.sees("Wait")
	p.press(input.Back)
	p.choose("More games")
	p.press(input.Help)
	p.sees("Turn on the spot")
	p.press(input.Back)
	p.choose("How to play")
	p.sees("Turn on the spot")
}

func TestLosingFocusDoesNotInterruptATurnBasedRun(t *testing.T) {
	p := playing(t, "@.>")
	p.press(input.Blur)
	if p.Frame().Page != nil {
		t.Error(p.text())
	}
}

func TestVolumesAndTheMuteKey(t *testing.T) {
	p := launch(t, gametest.Classic(t, 1))
	p.choose("Settings")
	p.choose("Sound")
	p.move(grid.West, 12)
	p.move(grid.South, 1)
	p.move(grid.East, 12)
	p.press(input.Mute)
	if got := p.Sound(); got.Levels != (sound.Levels{Music: 0, Effects: 10, Muted: true}) || got.Music.Tune != "title" || !p.Frame().Settings.Muted {
		t.Errorf("%+v", got)
	}
	p.choose("Mute")
	if p.Sound().Levels.Muted {
		t.Error("still muted")
	}
}

func TestCuesAreGivenOnce(t *testing.T) {
	p := playing(t, "@+>")
	p.move(grid.East, 1)
	if !p.heard("door") {
		t.Errorf("%+v", p.Sound().Cues)
	}
	p.Update(time.Millisecond)
	if len(p.Sound().Cues) > 0 {
		t.Errorf("%+v", p.Sound().Cues)
	}
}

// The device here runs 0.1% fast, and frames come unevenly.
func TestTheMusicStillLoopsOnTheCastAfterAHundredCycles(t *testing.T) {
	casts := 100
	if testing.Short() {
		casts = 2
	}
	for _, cycle := range []time.Duration{10 * time.Second, 5 * time.Second} {
		t.Run(cycle.String(), func(t *testing.T) {
			t.Parallel()
			setup := gametest.CryptOnMap(t, "@>.....")
			setup.Campaign, _ = setup.Campaign.WithCycle(cycle)
			p, random := launch(t, setup), rand.New(rand.NewPCG(1, 2))
			p.choose("Play Crypt")
			p.tap(grid.East)
			var mixer sound.Mixer
			var owed, worst, farthest time.Duration
			const chunk = 10 * time.Millisecond
			samples := make([]float32, 2*sound.SampleRate*chunk/time.Second)
			frame := func() {
				elapsed := time.Duration(7+random.IntN(20)) * time.Millisecond
				for owed += elapsed + elapsed/1000; owed >= chunk; owed -= chunk {
					mixer.Mix(samples)
				}
				p.Update(elapsed)
				mixer.Apply(p.Sound())
				farthest = max(farthest, mixer.Position())
			}
			for range casts {
				for range 1 + random.IntN(150) {
					frame()
				}
				p.press(input.Back)
				for range 1 + random.IntN(30) {
					frame()
				}
				for p.press(input.Back, input.Wait); !p.heard("beat"); {
					frame()
				}
				worst = max(worst, min(mixer.Position(), cycle-mixer.Position()))
			}
			if farthest < cycle*9/10 {
				t.Errorf("the music got only %v into its loop", farthest)
			}
			t.Logf("the loop point is at most %v from the cast", worst)
			if worst > sound.Buffer {
				t.Errorf("that is more than one buffer, %v", sound.Buffer)
			}
		})
	}
}

func TestExploringEndsBesideTheRelicThoughGoldLiesFartherOff(t *testing.T) {
	p := raiding(t, "$.....@...>")
	p.press(input.Explore)
	p.idle()
	p.sees("at (9,0)", "There is the relic")
}
