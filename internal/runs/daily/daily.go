// Package daily says which run is the same for everyone on a date.
package daily

import (
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
)

// Date returns the UTC date of a moment, as in 2026-01-31.
func Date(now time.Time) string { return now.UTC().Format(time.DateOnly) }

// Next returns when the next date begins, in the moment's own time zone.
func Next(now time.Time) time.Time {
	year, month, day := now.UTC().Date()
	return time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC).In(now.Location())
}

// Setup returns a campaign's run of a date. It has no chutes, since not every host can ride them.
func Setup(rules *campaign.Campaign, date string) game.Setup {
	return game.Setup{Campaign: rules.WithoutChutes(), Seed: seed(rules, date)}
}

// seed is the hash of a text such as "round@1 2026-01-31" or, without editions, the date's digits.
func seed(rules *campaign.Campaign, date string) uint64 {
	if rules.Edition > 0 {
		return game.ParseSeed(rules.FullName() + " " + date)
	}
	return game.ParseSeed(strings.ReplaceAll(date, "-", ""))
}
