package narrate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func TestACanIsToldAsItsTabLeavesIt(t *testing.T) {
	hurts := []campaign.Effect{{Do: "damage", Amount: 2}}
	line := campaign.Spell{Footprint: spell.Line, Range: 3, Effects: hurts}
	ring := campaign.Spell{Footprint: spell.Ring, Effects: hurts}
	recoil := campaign.Trigger{On: "fired", Way: "back", Effects: []campaign.Effect{{Do: "push", Target: spell.Caster}}}
	twin := campaign.Tab{Ways: []string{"ahead", "back"}, Fade: 1}
	for _, c := range []struct {
		can               campaign.Spell
		tab               campaign.Tab
		text, differences string
	}{
		{line, campaign.Tab{Reach: 2}, "Line of 5 (2 damage).", "range 3 → 5"},
		{ring, campaign.Tab{Reach: 2}, "Diamond of 2 (2 damage).", "ring → diamond"},
		{line, twin, "Line of 3, ahead and behind (2 damage; 1 damage behind).", "fires ahead and behind, 1 damage behind"},
		{ring, twin, "Ring (2 damage). Trial does nothing to it.", ""},
		{ring, campaign.Tab{Damage: 2, Count: 1}, "Ring (4 damage). It fires after a count of 5.", "2 → 4 damage, count 4 → 5"},
		{ring, campaign.Tab{Triggers: []campaign.Trigger{recoil}}, "Ring (2 damage). Then it pushes you back.", "then pushes you back"},
	} {
		rules := gametest.Round(t, 0).Campaign
		c.can.Name, c.can.Label, c.tab.Name = "pop", "plain", "trial"
		rules.Spells, rules.Tabs, rules.Rules.Beat = append(rules.Spells, c.can), []campaign.Tab{c.tab}, 4
		tables := content.Compile(rules)
		can := tables.Spells[len(tables.Spells)-1]
		fitted := view.FittedCan(can, tables.Tabs[0])
		if got := narrate.Can(rules, fitted).Text; got != c.text {
			t.Errorf("got %q, want %q", got, c.text)
		}
		if got := strings.Join(narrate.Differences(rules, view.KnownCan(can), fitted), ", "); got != c.differences {
			t.Errorf("%s differs by %q, want %q", c.text, got, c.differences)
		}
	}
}

func TestATabsChangeIsToldAsItLeavesTheCan(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	tables := content.Compile(rules)
	with := func(canName, tabName string) view.Can {
		can := slices.IndexFunc(tables.Spells, func(s *content.Spell) bool { return s.Name == canName })
		tab := slices.IndexFunc(tables.Tabs, func(tab *content.Tab) bool { return tab.Name == tabName })
		return view.FittedCan(tables.Spells[can].Large, tables.Tabs[tab])
	}
	for want, got := range map[string]string{
		"another shape, wider":         strings.Join(narrate.Differences(rules, with("fizz", "straw"), with("fizz", "funnel")), ", "),
		" tiles, pushes again":         narrate.Can(rules, with("gust", "plunger")).Text,
		"within 3 steps of you closer": narrate.Can(rules, with("fizz", "ring-pull")).Text,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
}

func TestAShapeThatIsOneWordSaysWhereItLands(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	spells := content.Compile(rules).Spells
	for name, want := range map[string]string{"wrap": "Plus round you.", "burst": "Ring round you.", "fizz": "Line of 3."} {
		can := spells[slices.IndexFunc(spells, func(s *content.Spell) bool { return s.Name == name })]
		if got := narrate.CanDetail(rules, view.KnownCan(can)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestWhateverChangesACanOfTheRoundHasWordsForIt(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	tables := content.Compile(rules)
	for _, can := range slices.DeleteFunc(slices.Clone(tables.Spells), func(s *content.Spell) bool { return s.Large == nil }) {
		small, large := view.KnownCan(can), view.KnownCan(can.Large)
		if len(narrate.Differences(rules, small, large)) == 0 || !strings.HasPrefix(narrate.Can(rules, large).Title, "Large ") {
			t.Errorf("nothing says how %s is larger", can)
		}
		for _, tab := range tables.Tabs {
			fitted := view.FittedCan(can, tab)
			changes := !narrate.TabIsIdle(fitted) || tab.Count != 0
			gained, lost := narrate.Differences(rules, small, fitted), narrate.Differences(rules, fitted, small)
			if len(gained) > 0 != changes || len(lost) > 0 != changes {
				t.Errorf("%s gains %q, and would lose %q", narrate.Pairing(fitted), gained, lost)
			}
		}
	}
}

func TestAModifierInWords(t *testing.T) {
	for want, got := range map[string]string{
		"It takes nothing from cans and spells at its front.":          narrate.Takes(content.Modifier{By: spell.BySpell, Side: spell.FrontSide, None: true}),
		"It takes 1 at most at its sides.":                             narrate.Takes(content.Modifier{Side: spell.Flank, Most: 1}),
		"It takes 1 more from collisions, up to 4.":                    narrate.Takes(content.Modifier{By: spell.ByCollision, Add: 1, Most: 4}),
		"It takes 2 less from the ground with flame.":                  narrate.Takes(content.Modifier{By: spell.ByTile, With: "flame", Add: -2}),
		"It takes 2 more while it has marked.":                         narrate.Takes(content.Modifier{Marking: true, Add: 2}),
		"It takes 1 more from cans and spells from over 2 steps away.": narrate.Takes(content.Modifier{By: spell.BySpell, Beyond: 2, Add: 1}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATabsCountIsToldAsTheRulesLimitIt(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@..G", "fizz")
	setup.Campaign.Rules.Beat = campaign.MaxCount - 1
	tab := &setup.Campaign.Tabs[0]
	tab.Count, setup.Campaign.Hero.Tabs = 3, []string{tab.Name}
	v := gametest.Start(t, setup).View()
	if got, want := narrate.Can(setup.Campaign, v.Bin[0]).Text, fmt.Sprintf("a count of %d.", v.CountLength); !strings.Contains(got, want) {
		t.Errorf("%q does not say %q", got, want)
	}
}
