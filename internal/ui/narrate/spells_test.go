package narrate_test

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func TestATriggerIsToldInFull(t *testing.T) {
	const (
		body = "[[enemies]]\nname = 'thing'\nsprite = 'gum'\nhp = 9\nbrain = 'warrior'\n"
		tile = "[[tiles]]\nname = 'belt'\nsprite = 'pit'\nwalk = true\nsee = true\nshoot = true\n"
		burn = "{ do = 'status', status = 'burning', amount = 2 }"
		ring = "on = 'beat', footprint = 'ring'"
	)
	for _, c := range []struct{ holder, keys, effects, want string }{
		{tile, "on = 'turn', way = 'west'", "{ do = 'push' }", "it carries whatever is on it 1 tile west."},
		{tile, "on = 'beat', way = 'north', footprint = 'line', range = 3", "{ do = 'damage', amount = 1 }",
			"On the Beat, it deals 1 damage to everything in a line of 3 to the north."},
		{tile, "on = 'entered', who = 'hero'", burn, "When it is entered by you, it leaves you burning for 2 turns."},
		{body, "on = 'hits'", burn, "When it deals damage, it is burning for 2 turns."},
		{body, "on = 'hits', who = 'hero'", "{ do = 'split' }", "When it deals damage to you, it splits in two."},
		{body, "on = 'died', who = 'hero', by = 'spell'", "{ do = 'summon', enemy = 'leech', amount = 2 }",
			"When it is killed by you through a spell, it summons 2 leeches."},
		{body, ring, "{ do = 'heal', amount = 1, target = 'allies' }", "it restores 1 HP to allies next to it."},
		{body, ring, "{ do = 'summon', enemy = 'leech', target = 'tiles' }, { do = 'lay', tile = 'pit' }",
			"it summons a leech next to it, and turns the ground to pit there."},
	} {
		rules := gametest.Menagerie(t, c.holder+"triggers = [{ "+c.keys+", effects = ["+c.effects+"] }]").Campaign
		tables := content.Compile(rules)
		got := narrate.Enemy(rules, tables.Enemies[len(tables.Enemies)-1]).Text
		if c.holder == tile {
			got = narrate.Tile(rules, tables.Tiles[len(tables.Tiles)-1]).Text
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q does not say %q", got, c.want)
		}
	}
}

func TestTheHerosTriggerWithNoNameIsAReaction(t *testing.T) {
	setup := gametest.RoundOnMap(t, "@..G", "fizz")
	stings := campaign.Trigger{On: "acted", Effects: []campaign.Effect{{Do: "damage", Amount: 1, Target: "caster"}}}
	setup.Campaign.Linings[0].Triggers = []campaign.Trigger{stings}
	setup.Campaign.Linings[0].Name, setup.Campaign.Hero.Linings = "nettles", []string{"nettles"}
	events, _ := gametest.Start(t, setup).Do(view.Action{Verb: view.Wait}) // always legal
	got := told(narrate.Turn(setup.Campaign, events)) + " " + narrate.Blows(events)
	if want := "You take 1 from a reaction. 1 from your own nettles"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHarmlessCanThatIsSpatBackHasNoEffect(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	rules.Spells[0].Effects, rules.Spells[0].Element = []campaign.Effect{{Do: "heal", Amount: 1}}, ""
	if got := narrate.Effects(rules, content.Compile(rules).Spells[0].Spat); got != "no effect" {
		t.Error(got)
	}
}
