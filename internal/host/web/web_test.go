package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/host/web"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestALinkChoosesTheFirstRunOrIsIgnoredWithANotice(t *testing.T) {
	const ignored = "The Round normal 1 false false The link is ignored: "
	for query, want := range map[string]string{
		"campaign=round&seed=5":              "The Round normal 5 true false ",
		"campaign=round@1&daily":             "The Round normal 1 true true ",
		"campaign=round%401&difficulty=easy": "The Round easy 1 true false ",
		"campaign=round@9":                   ignored + "it is from a newer edition than this version of the game has.",
		"seed=":                              "Bin Day normal 1 false false ",
		"difficulty=normal":                  "Bin Day normal 1 true false ",
		"":                                   "The Round normal 1 false false ",
		"fbclid=abc":                         "The Round normal 1 false false ",
		"campaign=Crypt&seed=42":             "Crypt  42 true false ",
		"seed=wet+tuesday&difficulty=hard":   fmt.Sprint("Bin Day hard ", game.ParseSeed("wet tuesday"), " true false "),
		"daily":                              "Bin Day normal 1 false true ",
		"daily=1&difficulty=easy":            "Bin Day easy 1 true true ",
		"daily=0":                            ignored + "daily takes no value.",
		"daily&seed=3":                       ignored + "the daily run has its own seed.",
		"campaign=../builtin/crypt&seed=3":   ignored + "the campaigns are binday, classic, crypt, round.",
		"campaign=classic&difficulty=<b>":    ignored + "Classic has no such difficulty.",
		"seed=%zz":                           ignored + "it is garbled.",
		"seed=" + strings.Repeat("9", 1996):  ignored + "it is over 2000 characters.",
	} {
		config := screen.Config{NewSeed: func() uint64 { return 1 }}
		if err := web.FollowLink(&config, query); err != nil {
			t.Fatal(err)
		}
		rules := config.Setup.Campaign
		if got := fmt.Sprintf("%s %s %d %t %t %s", rules.Title, rules.Difficulty, config.Setup.Seed, config.Fresh, config.StartDaily, config.Notice); got != want {
			t.Errorf("%.40s gives %q, want %q", query, got, want)
		}
		if config.StartDaily && config.Dailies[0] != rules {
			t.Errorf("%s plays another daily run", query)
		}
	}
}

func TestTheStatusLineKeepsQuietWhileOnlyTimePasses(t *testing.T) {
	guide, err := tour.Launch("crypt", 7)
	if err != nil {
		t.Fatal(err)
	}
	if got := web.Status(guide.Frame()); !strings.Contains(got, "Selected: Play Crypt. 10 s.") {
		t.Error(got)
	}
	guide.Choose("Play Crypt")
	guide.Move(grid.East)
	guide.Update(time.Second / 20)
	before, turn := web.Status(guide.Frame()), guide.Frame().Board.View.Turn
	guide.Update(time.Second / 20)
	guide.Update(time.Second / 20)
	if after := web.Status(guide.Frame()); after != before || guide.Frame().Board.View.Turn == turn {
		t.Errorf("%q became %q, or no time passed", before, after)
	}
}
