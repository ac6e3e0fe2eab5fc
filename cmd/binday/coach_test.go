package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// recordedInYard plays the Round on a map, and stops at the run's end.
func recordedInYard(t *testing.T, yard, actions string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "yard.run")
	args := []string{"pipe", "--campaign", "round", "--seed", "1", "--map", mapFile(t, yard), "--record", path}
	if _, messages, status := command(actions, args...); status != 0 {
		t.Fatal(messages)
	}
	return path
}

func TestTheCoachsActionsFinishTheYardOnThePipe(t *testing.T) {
	const yard = "@GO"
	lost := recordedInYard(t, yard, strings.Repeat("wait west\n", 30))
	out, messages, status := command("", "coach", lost, "--json")
	var got coaching
	if err := json.Unmarshal([]byte(out), &got); err != nil || status != 0 || got.Turn == nil {
		t.Fatal(out, messages)
	}
	won := recordedInYard(t, yard, strings.Repeat("wait west\n", *got.Turn)+strings.Join(got.Actions, "\n")+"\n")
	expect(t, 0, "won with 1 HP", "", "replay", won, "--verify")
	expect(t, 0, "shove the garbage bag east instead", "", "coach", lost)
	expect(t, 1, "was won", "", "coach", won, "--json")
}

func TestTheCoachSaysWhyItHasNothingToShow(t *testing.T) {
	expect(t, 1, "is not over", "", "coach", recordedInYard(t, "@..G", "wait\n"))
	expect(t, 1, "a run of Classic", "", "coach", recorded(t, "east\n"))
	expect(t, 1, "not a Bin Day run file", "", "coach", mapFile(t, "@.>"))

	doomed := recordedInYard(t, "#F#\nF@F\n#F#", strings.Repeat("wait\n", 9))
	expect(t, 0, `{"turn":null,"actions":[]}`, "", "coach", doomed, "--json")
	expect(t, 0, "there may still be one", "", "coach", doomed)

	data, err := os.ReadFile(doomed)
	if err != nil || os.WriteFile(doomed, []byte(strings.Replace(string(data), " wait\n", " east\n", 1)), 0o644) != nil {
		t.Fatal("cannot damage the run:", err)
	}
	expect(t, 1, "needs the whole run", "", "coach", doomed)
}
