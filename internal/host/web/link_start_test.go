package web_test

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/host/web"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestALinkCanAskForABinAndMissedCollections(t *testing.T) {
	for _, c := range []struct {
		query  string
		start  campaign.Start
		notice string
	}{
		{"bin=pedal", campaign.Start{Bin: "pedal"}, ""},
		{"campaign=round@1&seed=7&bin=Bottle+Bank&missed=2", campaign.Start{Bin: "bank", Missed: 2}, ""},
		{"seed=7&bin=pedal", campaign.Start{}, ""}, // the dungeon, as it always was
		{"bin=<b>", campaign.Start{}, "has no such bin."},
		{"missed=99", campaign.Start{}, "missed goes from 0 to "},
		{"missed=-1", campaign.Start{}, "missed goes from 0 to "},
		{"campaign=round&daily&missed=1", campaign.Start{}, "the daily run has its own bin"},
	} {
		config := screen.Config{NewSeed: func() uint64 { return 1 }}
		if err := web.FollowLink(&config, c.query); err != nil {
			t.Fatal(err)
		}
		var start campaign.Start
		if config.Start != nil {
			start = *config.Start
		}
		if start != c.start || !strings.Contains(config.Notice, c.notice) || (config.Notice == "") != (c.notice == "") {
			t.Errorf("%s gives %v and %q", c.query, start, config.Notice)
		}
	}
}
