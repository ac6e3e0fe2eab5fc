package describe_test

import (
	"testing"
	"time"

	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestTheBestBeatIsToldAndSaved(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@.....bb"})
	setup.Campaign.Hero.Cans = []string{"arrow"}
	app, err := screen.New(screen.Config{
		Host: screen.Terminal, Typed: true, Setup: setup, Store: store.At(t.TempDir()), Now: time.Now, NewGIF: gif.NewClip,
	})
	if err != nil {
		t.Fatal(err)
	}
	play(t, app, "1;wait;wait;wait;wait;4;1;1",
		"You win!", "HP lost: 0", "Best Beat: 2 kills at once", "Bin: Arrow", "4: Look back", "1: Best Beat",
		"Arrow killed both.", "takeout bags", "1: Save the Beat as a GIF", "Saved ", ".gif")
}
