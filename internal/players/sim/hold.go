package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
)

// Holding returns a copy of a campaign whose hero starts with one more tab or lining. A tab goes on
// the first bare place that it changes.
func Holding(c *campaign.Campaign, name string) (*campaign.Campaign, error) {
	name = strings.ToLower(strings.Join(strings.Fields(name), " "))
	if name != "" && slices.Contains(slices.Concat(c.Hero.Tabs, c.Hero.Linings), name) {
		return nil, fmt.Errorf("the hero already starts with %s", name)
	}
	rules, changed := content.Compile(c), *c
	var known []string
	for _, tab := range rules.Tabs {
		if tab.Name == name {
			return withTab(rules, tab)
		}
		known = append(known, tab.Name)
	}
	for _, lining := range rules.Linings {
		if lining.Name == name {
			changed.Hero.Linings = append(slices.Clip(c.Hero.Linings), name)
			return &changed, nil
		}
		known = append(known, lining.Name)
	}
	if len(known) == 0 {
		return nil, fmt.Errorf("%s has no tabs or linings to hold, as %s has", c.Name, campaign.Round)
	}
	return nil, fmt.Errorf("%s has no tab or lining %.40q: it has %s", c.Name, name, strings.Join(known, ", "))
}

func withTab(rules *content.Rules, tab *content.Tab) (*campaign.Campaign, error) {
	changed := *rules.Campaign
	tabs := make([]string, len(rules.StartingCans))
	used := copy(tabs, changed.Hero.Tabs)
	for place, can := range rules.StartingCans {
		if tabs[place] == "" && tab.Changes(can) {
			tabs[place] = tab.Name
			changed.Hero.Tabs = tabs[:max(used, place+1)]
			return &changed, nil
		}
	}
	return nil, fmt.Errorf("the hero has no bare place that %s would change", tab.Name)
}
