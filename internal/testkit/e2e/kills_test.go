package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/store"
)

// killer plays scripts through the pipe, and kills the game on the way. Every answer, before a
// kill and after it, must be the script's.
type killer struct {
	t      *testing.T
	binday launcher
	random *rand.Rand
	// kills are counted by their moment, and by how far its action had got.
	kills map[string]int
	total int
}

func newKiller(t *testing.T, binday launcher) *killer {
	k := &killer{t: t, binday: binday, random: rand.New(rand.NewPCG(1, 1)), kills: map[string]int{}}
	t.Cleanup(func() {
		for _, when := range slices.Sorted(maps.Keys(k.kills)) {
			t.Logf("%4d of %d kills: %s", k.kills[when], k.total, when)
		}
	})
	return k
}

// play kills the game at up to some actions of each moment.
func (k *killer) play(s script, each int) {
	k.t.Helper()
	path := filepath.Join(k.t.TempDir(), "killed.run")
	game := converse(k.t, k.binday("", append([]string{"pipe", "--record", path}, s.flags...)...))
	k.expect(s, 0, game.line())
	targets, pace := s.pick(k.random, each), time.Duration(0)
	for done := 0; done < len(s.actions); {
		began := time.Now()
		game.send(s.actions[done].String())
		if targets[done] {
			delete(targets, done)
			done, game = k.killAndResume(s, done, game, pace, path)
			continue
		}
		done++
		k.expect(s, done, game.line())
		pace = time.Since(began)
	}
	game.finish()
	if file, err := store.ReadRun(path); err != nil {
		k.t.Fatal(err)
	} else if file.Damage != nil || len(file.Steps) != len(s.actions) || (file.Summary != nil) != s.ends() {
		k.t.Fatalf("%s: the file has %d of %d turns, summary %v and damage %v", s.flags, len(file.Steps), len(s.actions), file.Summary, file.Damage)
	}
}

// killAndResume takes a game that has just been sent its next action, and answers at some pace.
// It returns how many actions stand, and the new game.
func (k *killer) killAndResume(s script, done int, game *conversation, pace time.Duration, path string) (int, *conversation) {
	k.t.Helper()
	var answer []byte
	if k.random.IntN(4) == 0 { // the worst moment for a game that answers first and saves later
		answer = game.line()
	} else {
		spin(time.Duration(k.random.Float64() * float64(pace)))
	}
	unread, killed := game.kill()
	answer = append(answer, unread...)

	next := converse(k.t, k.binday("", "pipe", "--resume", path))
	resumed := next.line()
	when, state := s.momentOf(done), k.stateOf(resumed)
	switch saved := state == k.stateOf(s.answers[done+1]); {
	case saved && len(answer) > 0:
		done, when = done+1, when+", once it was answered"
	case saved:
		done, when = done+1, when+", between its saving and its answer"
	case len(answer) == 0 && state == k.stateOf(s.answers[done]):
		when += ", before it was saved"
	default:
		k.t.Fatalf("%s: killed at action %d, %q, with %d bytes of its answer given, it resumes as\n%s\nThat action leads to\n%s",
			s.flags, done+1, s.actions[done], len(answer), resumed, s.answers[done+1])
	}
	if killed { // or else the run was over, and it had left by itself
		k.kills[when]++
		k.total++
	}
	return done, next
}

// spin is for waits that are too short to sleep.
func spin(wait time.Duration) {
	for end := time.Now().Add(wait); time.Now().Before(end); {
		continue
	}
}

func (k *killer) expect(s script, done int, answer []byte) {
	k.t.Helper()
	if !bytes.Equal(answer, s.answers[done]) {
		k.t.Fatalf("%s: after %d actions, the answer is\n%s\nand not\n%s", s.flags, done, answer, s.answers[done])
	}
}

// stateOf leaves out what differs between an answer and the first line of a run that resumes there.
func (k *killer) stateOf(line []byte) string {
	k.t.Helper()
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		k.t.Fatalf("%v: %s", err, line)
	}
	for _, name := range []string{"events", "protocol", "campaign", "seed", "difficulty", "turn_ms"} {
		delete(fields, name)
	}
	return fmt.Sprintf("%s", fields)
}
