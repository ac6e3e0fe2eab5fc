package runlink

import (
	"cmp"
	"net/url"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// OfDaily returns the link to the daily run of a built-in edition, or nothing for any other campaign.
func OfDaily(address string, v runfile.Variant) string {
	if !campaign.IsBuiltin(v.Edition, v.Title) {
		return ""
	}
	link := cmp.Or(address, NoAddress) + "?campaign=" + v.Edition + "&daily"
	if difficulty := unlessNormal(v.Difficulty); difficulty != "" {
		link += "&difficulty=" + url.QueryEscape(difficulty)
	}
	return link
}
