package campaign_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
)

func TestFeatsAreCheckedAndWorded(t *testing.T) {
	clean := source(t, campaign.Round)
	at := regexp.MustCompile(`(?m)^feat = .*$`).FindStringIndex(clean)
	for feat, want := range map[string]string{
		`deed = "Steal", count = 2, within = "Yard"`:      "Steal 2 different cans in one yard.",
		`deed = "counter", count = 1, within = "run"`:     "Counter a spell.",
		`deed = "juggle", count = 2, within = "run"`:      "bins.feat.deed must be one of kill, collision kill",
		`deed = "kill", count = 2, within = "week"`:       "bins.feat.within must be turn, yard or run",
		`deed = "kill", within = "run"`:                   "bins.feat.count",
		`deed = "steal", count = 99, within = "run"`:      "is more than the cans that can be stolen",
		`deed = "clean yard", count = 2, within = "yard"`: "must be run",
		`deed = "clean yard", count = 99, within = "run"`: "is more than the campaign's yards",
	} {
		c, err := campaign.Read(strings.NewReader(clean[:at[0]]+"feat = { "+feat+" }"+clean[at[1]:]), "mine.toml", nil)
		got := fmt.Sprint(err)
		if err == nil {
			got = c.Bins[1].Feat.String()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %s", feat, got)
		}
	}
}
