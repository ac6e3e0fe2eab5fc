package chute

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatIsWalledInIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"..###/@.#>#/#####":             "the goal (line 2, column 4) is walled in",
		"###../#@#.>/#####":             "the start (line 2, column 2) is walled in",
		"#######/#@..#>#/#######":       "the goal (line 2, column 6) is walled in",
		"#######/#@#..>#/#######":       "the start (line 2, column 2) is walled in",
		"..#####/@.#>#>#/#######":       "every goal is walled in; the first is at line 2, column 4",
		"..#######/@>#$#%#>#/#########": "a goal (line 2, column 8) is walled in; a can (line 2, column 4) is walled in; a paper (line 2, column 6) is walled in",
		"@.#>#/#####":                   "",
		"..#=#/@.#>#/#####":             "",
	} {
		walls := stageOf(t, text).Walls()
		got := strings.Join(walls.Notes, "; ")
		if walls.Fatal != nil {
			got = walls.Fatal.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestNothingIsWalledInWithinTheGamesOwnStages(t *testing.T) {
	levels := WorldOne()
	for grade := 1; grade <= MaxGrade; grade++ {
		levels = append(levels, Level{ID: fmt.Sprint("grade ", grade), Stage: Generate(1, grade)})
	}
	for _, level := range levels {
		if walls := level.Stage.Walls(); walls.Notes != nil {
			t.Errorf("%s: %q", level.ID, walls.Notes)
		}
	}
}
