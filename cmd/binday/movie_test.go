package main

import (
	"bytes"
	"testing"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestAMovieOfOneYardRunsFromItsStartToTheChoiceAfterIt(t *testing.T) {
	const yards = 3
	setup := gametest.RoundOfYards(t, 0, gametest.Lookout, gametest.Lookout, gametest.Lookout)
	data, err := runtest.Player{Turns: 200}.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	file, err := runfile.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	replay, err := play.NewReplay(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	for yard := range yards + 2 {
		film := screen.Film{To: len(replay.Steps)}
		err := (&movieCommand{Yard: &yard}).keepToYard(replay, &film)
		if exists := yard >= 1 && yard <= yards; exists != (err == nil) {
			t.Fatalf("yard %d: error %v", yard, err)
		} else if !exists {
			continue
		}
		replay.Seek(film.From)
		first := replay.Session().View()
		replay.Seek(film.To)
		last := replay.Session().View()
		if first.Floor != yard || first.Hero.At.X != 1 || len(first.Enemies) != 1 || last.Floor != yard || !last.Yard.Cleared {
			t.Errorf("yard %d is filmed as %+v", yard, film)
		}
	}
}
