package describe_test

import (
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestTheWayOutIsHeardMoveByMoveAndTakenOver(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@bO", "arrow")
	setup.Campaign.Hero.HP = 1
	play(t, open(t, setup, nil), "1;z;z;1;next;previous;1;e",
		"1: Was there a way out?", "Searching.", "There was a way out", "shove the takeout bag east instead", "next, previous",
		"Move 1 of 1", "What you did: Wait.", "The way out: Shove the takeout bag east.", "into the drain",
		"There was a way out", "The coach's next move: shove the takeout bag east.", "Back to the coach")
}
