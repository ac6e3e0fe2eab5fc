package pipe_test

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestABinTellsOfItsTabsAndLinings(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@.#G", "fizz", "spray")
	setup.Campaign.Hero.Tabs, setup.Campaign.Hero.Linings = []string{"flat", "twin"}, []string{"double bag"}
	mustSay(t, converse(t, setup, "")[0], `"bin":"recycling bin","missed":0,"count_length":5`, `"beat_in":5`,
		`"tab":{"name":"flat","about":"`, `"ways":["ahead","back"]`, `"linings":[{"name":"double bag","about":"`,
		`"dud":false`, `"counter_replaces":false`)
}

func TestABossHasItsSizePhasesArmourAndEarlyMarks(t *testing.T) {
	first := converse(t, gametest.RoundOnMap(t, "@....D./......."), "")[0]
	mustSay(t, first, `"facing":"west","size":2,"boss":true,"phase":1,"phases":[{"hp":`, `{"name":"Runaway","hp":`,
		`"takes":[{"side":"front","none":true}`, `"spell":"drive","in":4,"counterable":false}`)
	mustSay(t, converse(t, gametest.RoundOnMap(t, "@...a"), "wait\nwait\nwait\n")[3], `"in":1,"counterable":true}`)
}

func TestAThiefShowsItsLoot(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@x.......*"})
	setup.Campaign.Hero.Tabs = []string{"straw"}
	mustSay(t, converse(t, setup, "wait\n")[1], `"type":"rob"`, `"tab":"straw"}`, `"stolen_tab":"straw"`,
		`"flees_to":{"x":9,"y":0}`, `"tab_stolen":true`)
}

// prized returns a run whose first yard steal clears, with a chute after it, and the state that follows.
func prized(t *testing.T, odds campaign.PrizeOdds, linings int32) (setup game.Setup, state string) {
	t.Helper()
	setup = gametest.RoundOfYards(t, 1, gametest.Yard{Map: "@...a"})
	c := setup.Campaign
	c.Hero.HP, c.Yards.PrizeOdds = 3, odds
	c.Floors[0].Linings, c.Floors[0].Chute = linings, 1
	return setup, converse(t, setup, steal)[4]
}

func TestEverySortOfPrizeIsOfferedPreviewedAndTaken(t *testing.T) {
	for name, c := range map[string]struct {
		odds                    campaign.PrizeOdds
		linings                 int32
		action, offer, then, by string
	}{
		"tab":   {campaign.PrizeOdds{Tab: 1}, 0, "prize 2", `"type":"prize","tab":{"name":"`, `"tab":{"name":"`, "fit"},
		"large": {campaign.PrizeOdds{Large: 1}, 0, "", `"enlarges":true,"changes":["`, `"large":true`, "keep"},
		"lining": {
			campaign.PrizeOdds{Can: 1}, 3, "lining 3", `{"action":"lining 3","type":"lining","lining":{"name":"`,
			`"linings":[{"name":"`, "line",
		},
		"recycle": {campaign.PrizeOdds{Can: 1}, 0, "recycle", `"type":"recycle","heal":1}`, `"hp":4`, "recycle"},
	} {
		t.Run(name, func(t *testing.T) {
			setup, state := prized(t, c.odds, c.linings)
			mustSay(t, state, c.offer)
			if c.action == "" {
				c.action = state[strings.Index(state, `"prize `)+1:][:len("prize 1")]
			}
			lines := converse(t, setup, steal+"preview "+c.action+"\n"+c.action+"\nchute can\n")
			mustSay(t, lines[5], `{"preview":`, `"cans":[{`, c.then)
			mustSay(t, lines[6], c.then, `"type":"`+c.by+`","text":"`)
			mustSay(t, lines[7], "unknown_action", "lining N, recycle")
			if strings.Contains(state+lines[6], "chute") {
				t.Errorf("the chute is in %s", lines[6])
			}
		})
	}
}
