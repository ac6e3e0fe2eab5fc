package e2e

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type answer struct {
	Turn    int
	Outcome string
	Legal   []string
}

// TestKilledAtAnyMomentARunResumesWithEveryAnsweredAction plays as fast as the game
// answers, and kills it from the side.
func TestKilledAtAnyMomentARunResumesWithEveryAnsweredAction(t *testing.T) {
	binday, folder, random := install(t), t.TempDir(), rand.New(rand.NewPCG(1, 1))
	var (
		path     string
		answered answer
	)
	for kills := 0; kills < 200; {
		args := []string{"pipe", "--resume", path}
		if answered.Outcome != "playing" || kills%40 == 0 && answered.Turn > 0 {
			path, answered = filepath.Join(folder, fmt.Sprint(random.Uint64(), ".run")), answer{}
			args = []string{"pipe", "--record", path, "--seed", fmt.Sprint(kills), "--campaign", [...]string{"binday", "classic", "binday", "classic", "crypt"}[kills/40]}
		}
		process := binday("", args...)
		in, err := process.StdinPipe()
		out, err2 := process.StdoutPipe()
		if err := errors.Join(err, err2, process.Start()); err != nil {
			t.Fatal(err)
		}
		lines, before := bufio.NewReader(out), answered.Turn
		next := func() bool {
			line, err := lines.ReadBytes('\n')
			return err == nil && json.Unmarshal(line, &answered) == nil
		}
		// One more may have been saved, and not yet answered.
		if !next() || answered.Turn < before || answered.Turn > before+1 {
			t.Fatalf("after %d kills, it resumes at turn %d, having answered %d", kills, answered.Turn, before)
		}
		killer := time.AfterFunc(time.Duration(random.IntN(4000))*time.Microsecond, func() { _ = process.Process.Kill() })
		for playing := answered.Outcome == "playing"; playing; playing = next() && answered.Outcome == "playing" {
			_, _ = fmt.Fprintln(in, answered.Legal[random.IntN(len(answered.Legal))]) // it may be dead
		}
		_ = process.Wait() // it reports the kill
		if !killer.Stop() && !process.ProcessState.Exited() {
			kills++
		}
	}
}

func TestWhenTheDiskFillsPlayGoesOnAndWhatWasSavedStaysWhole(t *testing.T) {
	binday, path := install(t), filepath.Join(t.TempDir(), "full.run")
	process := binday("", "pipe", "--record", path, "--seed", "1", "--campaign", "classic")
	// The limit on a file's size is in blocks of 512 bytes.
	limited := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `ulimit -f 16 && exec "$@"`, "sh"}, process.Args...)...)
	var messages strings.Builder
	limited.Stdin, limited.Stderr = strings.NewReader(strings.Repeat("wait\n", 500)), &messages
	out, err := limited.Output()
	if err == nil || !strings.Contains(string(out), `"turn":500,`) || strings.Count(messages.String(), "is not being saved") != 1 {
		t.Errorf("error %v, messages %s", err, &messages)
	}
	if out, err := binday("", "replay", "--verify", path).CombinedOutput(); err != nil || strings.Contains(string(out), ": 0 turns") {
		t.Errorf("error %v: %s", err, out)
	}
}
