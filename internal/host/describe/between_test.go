package describe_test

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestCansAreTakenAndOrderedAndAYardIsChosenByEar(t *testing.T) {
	setup, home := gametest.RoundOfYards(t, 1, gametest.Lookout), store.At(t.TempDir())
	setup.Campaign.Yards.PrizeCans = []string{"lob"}
	setup.Campaign.Yards.PrizeOdds = campaign.PrizeOdds{Can: 1}
	play(t, open(t, setup, home), "1;z;z;z;counter e;2;5",
		"Yard 1 of 2 cleared", "1: Prize: Lob. Plus", "2: Stolen: Arrow. Line", "3: First: Fizz", "6: Leave what is on offer",
		"Put Arrow in place of which can?", "5: Third: Burst", "4: Third: Arrow")
	play(t, open(t, setup, home), "1;2;4;5;3;next;back;2;bin",
		"1: Continue", "1: Prize: Lob", "Move Fizz to which place?", "2: First: Arrow",
		"Choose the next yard", "Route: The Basement 1 of 2", "Bin: Arrow, Spray, Fizz", "Leaving Lob",
		"At the start: ", "Prize: The win", "3: Read about", "Page 1 of", "Page 2 of", "Arrow")
}
