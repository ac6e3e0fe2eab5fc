package chute_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/platformer"
)

func TestHoldingComesToTheSameAsEveryFrame(t *testing.T) {
	var stages []*chute.Stage
	for _, rows := range []string{"#@  b  # >/##########", "# @ #>/# u ##/######", " c  >/    #/ @  #/#####", "e @  #  >/#########"} {
		stage, err := chute.Read(strings.NewReader(strings.ReplaceAll(rows, "/", "\n")))
		if err != nil {
			t.Fatal(err)
		}
		stages = append(stages, stage)
	}
	for seed := range uint64(8) {
		stages = append(stages, chute.Generate(seed, 1+int(seed%3)))
	}
	for i, stage := range stages {
		random := rand.New(rand.NewPCG(uint64(i), 0))
		held, stepped := stage.Begin(), stage.Begin()
		for range 60 {
			buttons, frames := platformer.Buttons(random.IntN(8)), random.IntN(1<<random.IntN(14))
			stage.Hold(&held, buttons, frames)
			for range frames {
				stage.Step(&stepped, buttons)
			}
			if held != stepped {
				t.Fatalf("stage %d, %d frames of %v:\n%+v\nnot\n%+v", i, frames, buttons, held, stepped)
			}
		}
	}
}
