package e2e

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/host/pipe"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// script is a run, and what the pipe says of it when nothing is saved or killed.
type script struct {
	flags   []string
	actions []view.Action
	// answers has the first line, and then one for each action.
	answers [][]byte
	outcome view.Outcome
}

// writeScript lets a bot fight for up to some turns, and rewind now and then. Whatever is
// left is chosen at random: all of it, if no bot is named.
func writeScript(t *testing.T, setup game.Setup, botName string, turns int) script {
	t.Helper()
	s := script{flags: []string{"--campaign", setup.Campaign.Name, "--seed", fmt.Sprint(setup.Seed)}}
	g, random := gametest.Start(t, setup), rand.New(rand.NewPCG(setup.Seed, 2))
	var player bot.Player
	if botName != "" {
		var err error
		if player, err = bot.New(botName, setup.Campaign, setup.Seed); err != nil {
			t.Fatal(err)
		}
	}
	var input strings.Builder
	for v := g.View(); v.Outcome == view.Playing && len(s.actions) < turns; v = g.View() {
		action := v.Legal[random.IntN(len(v.Legal))]
		if player != nil {
			advice := player.Act(v) // it must see every turn
			if stays := action.Verb == view.Rewind || v.Choosing() && random.IntN(2) == 0; !stays {
				action = advice
			}
		}
		if _, err := g.Do(action); err != nil {
			t.Fatal(action, err)
		}
		s.actions = append(s.actions, action)
		input.WriteString(action.String() + "\n")
	}
	var out bytes.Buffer
	run, err := play.Begin(setup)
	if err == nil {
		err = pipe.Play(run, strings.NewReader(input.String()), &out, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	s.answers, s.outcome = slices.Collect(bytes.Lines(out.Bytes())), g.View().Outcome
	return s
}

func (s script) ends() bool { return s.outcome != view.Playing }

// momentOf names the kind of an action.
func (s script) momentOf(index int) string {
	switch last, verb := index == len(s.actions)-1, s.actions[index].Verb; {
	case last && s.outcome == view.Won:
		return "a win"
	case last && s.outcome == view.Lost:
		return "a loss"
	case verb == view.Rewind:
		return "a rewind"
	case verb.IsChoice():
		return "a choice between yards"
	}
	return "a turn"
}

// pick returns the indexes of up to some actions of each moment.
func (s script) pick(random *rand.Rand, each int) map[int]bool {
	picked, counts := map[int]bool{}, map[string]int{}
	for _, index := range random.Perm(len(s.actions)) {
		if moment := s.momentOf(index); counts[moment] < each {
			picked[index] = true
			counts[moment]++
		}
	}
	return picked
}

// won is kept, because the expert takes seconds over it.
var won script

// wonRound has every moment but a loss.
func wonRound(t *testing.T) script {
	t.Helper()
	if won.actions == nil {
		won = writeScript(t, gametest.Round(t, 1), bot.Expert, wholeRun)
	}
	if moments := len(won.pick(rand.New(rand.NewPCG(1, 1)), 1)); won.outcome != view.Won || moments != 4 {
		t.Fatalf("the run has %d kinds of moment, and ends as %v", moments, won.outcome)
	}
	return won
}

// wholeRun is more turns than a Round takes.
const wholeRun = 2000
