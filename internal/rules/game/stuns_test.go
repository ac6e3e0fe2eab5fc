package game_test

import (
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

const stunned = `
[[statuses]]
name = "stunned"
title = "Stunned"
sprite = "heart"
no_actions = true
`

// wired is a status that stuns its bearer as it ticks, and a tile that gives it.
var wired = `
[[statuses]]
name = "wired"
title = "Wired"
sprite = "heart"
damage = 1
heal = 1
triggers = [{ on = "hurt", effects = [{ do = "stun", amount = 1 }] }]
` + tile("wire", "W", `{ on = "entered", effects = [{ do = "status", status = "wired", amount = 20 }] }`)

// freedom waits for some turns, and has a dot for each in which the hero could have acted.
func freedom(t *testing.T, text, toml, first string, turns int) (pattern string) {
	t.Helper()
	g := gametest.Start(t, menagerie(t, text, toml))
	play(t, g, first)
	for range turns {
		if len(g.View().Legal) > 1 {
			pattern += "."
		} else {
			pattern += "z"
		}
		play(t, g, ".")
	}
	return pattern
}

func TestTheHeroGetsAnActionBetweenTwoStuns(t *testing.T) {
	if got, want := freedom(t, "@W.", stunned+wired, "e", 6), "z.z.z."; got != want {
		t.Errorf("its turns went %s, want %s", got, want)
	}
}

func TestATriggersStunCostsEveryoneAlike(t *testing.T) {
	glue := stunned + tile("glue", "G", `{ on = "entered", effects = [{ do = "stun", amount = 1 }] }`)
	if got, want := freedom(t, "@G.", glue, "e", 3), "z.."; got != want {
		t.Errorf("the hero's turns went %s, want %s", got, want)
	}
	for _, s := range []scene{
		{"an enemy that steps in loses its next go", "@...Gl", "NNN", "@...l.", "10 4"},
		{"and only that", "@...Gl", "NNNN", "@..lG.", "10 4"},
		{"one that is shoved in loses this turn's go", "@lG.", "Ne", "@.l.", "10 4"},
		{"and not the next", "@lG.", "NeN", "@lG.", "10 4"},
	} {
		s.checkIn(t, menagerie(t, s.text, glue))
	}
}
