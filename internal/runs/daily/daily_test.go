package daily_test

import (
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/daily"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestADatesSeedNeverChanges(t *testing.T) {
	// The first eight bytes of the SHA-256 of "round@1 2026-01-31".
	if got := daily.Setup(gametest.Round(t, 0).Campaign, "2026-01-31").Seed; got != 0x1e914ec0455b08d7 {
		t.Errorf("the Round's is %#x", got)
	}
	if got := daily.Setup(gametest.BinDay(t, 0).Campaign, "2026-01-31").Seed; got != 20260131 {
		t.Errorf("Bin Day's is %d", got)
	}
}

func TestTheDateTurnsAtMidnightUTC(t *testing.T) {
	for _, c := range []struct{ now, date, next string }{
		{"2026-12-31T23:59:59Z", "2026-12-31", "2027-01-01T00:00:00Z"},
		{"2027-01-01T00:00:00Z", "2027-01-01", "2027-01-02T00:00:00Z"},
		{"2028-02-29T00:30:00+01:00", "2028-02-28", "2028-02-29T01:00:00+01:00"},
		{"2027-06-01T17:00:00-08:00", "2027-06-02", "2027-06-02T16:00:00-08:00"},
	} {
		now, err := time.Parse(time.RFC3339, c.now)
		if date, next := daily.Date(now), daily.Next(now).Format(time.RFC3339); err != nil || date != c.date || next != c.next {
			t.Errorf("at %s it is %s until %s: %v", c.now, date, next, err)
		}
	}
}
