package screen_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/sound"
)

func TestAFilmsBeatKeepsPaceWithItsPicture(t *testing.T) {
	const turns = 80
	data, err := runtest.Player{Careless: true, Turns: turns}.Record(gametest.BinDay(t, 1))
	if err != nil {
		t.Fatal(err)
	}
	firstDelay := func(speed float64) time.Duration {
		file, err := runfile.Read(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		replay, err := play.NewReplay(file, nil)
		if err != nil {
			t.Fatal(err)
		}
		for app := screen.NewFilm(replay, screen.Film{To: turns, Speed: speed}); !app.Done(); {
			app.Update(time.Second / 30)
			for _, cue := range app.Sound().Cues {
				if cue.Sound == sound.Downbeat && cue.Delay > 0 {
					return cue.Delay
				}
			}
		}
		t.Fatal("no Beat waited for its spell")
		return 0
	}
	if slow, fast := firstDelay(0.5), firstDelay(2); slow != 4*fast {
		t.Errorf("the Beat waits %v at half speed, and %v at double", slow, fast)
	}
}

func TestTheYardsTuneGoesOnCalmlyBetweenYards(t *testing.T) {
	setup := gametest.RoundOfYards(t, 1, gametest.Yard{Map: "@b#/..."})
	p := launch(t, setup)
	p.press(input.Confirm)
	want := sound.Music{Tune: setup.Campaign.Floors[0].Music}
	if got := p.Sound().Music; got != want {
		t.Fatalf("in the fight: %+v", got)
	}
	p.move(grid.East, 1)
	p.idle()
	want.Calm = true
	if got := p.Sound().Music; got != want {
		t.Errorf("after it: %+v", got)
	}
}
