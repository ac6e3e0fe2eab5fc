package screen_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// standing is all that a resumed run must have as it was.
func (p player) standing() string {
	f := p.Frame()
	v, offers := f.Board.View, "none"
	if f.Between != nil {
		offers = screen.Titles(f.Between.Offers)
	}
	return fmt.Sprint(v.Turn, v.Floor, v.Hero.At, v.Hero.HP, v.BeatIn, v.Yard.Rewinds, len(v.Enemies), v.Bin[0].Spell.Name, offers)
}

// shortRound saves a run with a rewind and each kind of choice, and returns how it stood on each
// turn that was on show.
func shortRound(t *testing.T) (*home, map[int]string) {
	t.Helper()
	h, stood := newHome(t), map[int]string{}
	p := h.launch(lookoutRound(t, 0, gametest.Lookout, gametest.Lookout))
	p.choose("Play")
	press := func(commands ...input.Command) {
		for _, command := range commands {
			p.press(command)
			p.Update(time.Minute)
			stood[p.Frame().Board.View.Turn] = p.standing()
		}
	}
	press(input.Wait, input.Wait, input.Rewind, input.Wait, input.Wait, input.Wait, input.Counter, input.Confirm)
	press(input.Confirm, input.Confirm, input.Confirm)
	p.move(grid.East, 1)
	press(input.Confirm, input.Explore, input.Confirm)
	p.move(grid.West, 1)
	press(input.Confirm, input.Explore, input.Confirm, input.Wait, input.Rewind)
	p.fightsWith("burst", "arrow", "lob")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	return h, stood
}

// The turns of a short round.
const rewound, cleared, claimed, kept, ordered, entered, lastTurn = 3, 7, 8, 9, 10, 11, 13

func TestAJournalCutAtAnyTurnResumesOnThatTurn(t *testing.T) {
	h, stood := shortRound(t)
	whole := h.edit(func(data []byte) []byte { return data })
	lines := slices.Collect(bytes.Lines(whole))
	for turn := 1; turn <= lastTurn; turn++ {
		// The next turn was being written as the game was killed.
		cut := slices.Concat(lines[:len(lines)-lastTurn+turn]...)
		cut = whole[:min(len(whole), len(cut)+turn%2*3)]
		if err := os.WriteFile(h.files()[0], cut, 0o644); err != nil {
			t.Fatal(err)
		}
		p := h.later()
		p.choose("Continue")
		if turn == ordered { // it is sent along with the yard, so it was never on show
			p.holds("Burst, Arrow, Lob", "")
			p.press(input.Confirm)
			p.fightsWith("burst", "arrow", "lob")
		} else if got := p.standing(); got != stood[turn] {
			t.Errorf("turn %d resumes as %q, and was %q", turn, got, stood[turn])
		}
		if err := p.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

func replayOf(t *testing.T, h *home) *play.Replay {
	t.Helper()
	file, err := store.ReadRun(h.files()[0])
	if err != nil {
		t.Fatal(err)
	}
	replay, err := play.NewReplay(file, nil)
	if err != nil || replay.Fault != nil {
		t.Fatal(err, replay.Fault)
	}
	return replay
}

func TestAFilmDwellsOnEachChoiceAndPlaysARewind(t *testing.T) {
	h, stood := shortRound(t)
	replay := replayOf(t, h)
	const frame = 50 * time.Millisecond
	shown := map[string]time.Duration{}
	for p := (player{screen.NewFilm(replay, screen.Film{To: lastTurn, Speed: 1}), t}); !p.Done(); p.Update(frame) {
		if b := p.Frame().Between; b != nil {
			shown[b.Prompt+" "+screen.Titles(b.Bin)] += frame
		} else if turn := replay.Turn(); turn == rewound && p.standing() == stood[turn] {
			shown["the rewind"] += frame
		}
	}
	for _, want := range []string{
		"the rewind", "Lob replaces Fizz. Fizz, Spray, Burst", "Arrow replaces Spray. Lob, Spray, Burst",
		"The cans go in this order. Burst, Arrow, Lob", "On to The Basement. Burst, Arrow, Lob",
	} {
		if shown[want] < time.Second {
			t.Errorf("%q is not on show for a second: %v", want, shown)
		}
	}
}

func TestAReplaySeeksByYardAndCanBeTakenOverBetweenThem(t *testing.T) {
	h, stood := shortRound(t)
	replay := replayOf(t, h)
	app, err := screen.New(screen.Config{Setup: replay.Setup(), Replay: replay})
	if err != nil {
		t.Fatal(err)
	}
	p := player{app, t}
	for i, step := range []struct {
		intent input.Intent
		turn   int
	}{
		{input.Intent{Command: input.Move, Way: grid.East, InPlace: true}, entered},
		{input.Intent{Command: input.Explore}, lastTurn},
		{input.Intent{Command: input.Examine}, 0},
		{input.Intent{Command: input.Click, Target: input.Target{Kind: input.Moment, Index: kept}}, kept},
		{input.Intent{Command: input.Move, Way: grid.West}, claimed},
		{input.Intent{Command: input.Move, Way: grid.West}, cleared},
	} {
		p.Handle(step.intent)
		if replay.Turn() != step.turn || step.turn > 0 && p.standing() != stood[step.turn] {
			t.Fatalf("step %d shows %q", i, p.standing())
		}
	}
	p.press(input.Confirm)
	p.holds("Fizz, Spray, Burst", "Lob, Arrow")
	p.press(input.Explore, input.Confirm, input.Confirm, input.Wait, input.Rewind)
	p.fightsWith("fizz", "spray", "burst")
	if v := p.Frame().Board.View; v.Yard.Rewinds != 0 || v.Outcome != view.Playing {
		t.Errorf("practice has %d rewinds", v.Yard.Rewinds)
	}
	p.press(input.Back)
	p.choose("Back to the replay")
	if p.standing() != stood[cleared] || p.Frame().Timeline == nil {
		t.Errorf("it came back to %q", p.standing())
	}
}
