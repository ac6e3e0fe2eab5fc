package narrate_test

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/content"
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
			"When the Beat comes, it hits a line of 3 to the north (1 damage)."},
		{tile, "on = 'entered', who = 'hero'", burn, "When it is entered by you: burning for 2."},
		{body, "on = 'hits'", burn, "When it deals damage: burning for 2 to itself."},
		{body, "on = 'hits', who = 'hero'", "{ do = 'split' }", "When it deals damage to you: splits in two."},
		{body, "on = 'died', who = 'hero', by = 'spell'", "{ do = 'summon', enemy = 'leech', amount = 2 }",
			"When it is killed by you through a spell: summons 2 leeches."},
		{body, ring, "{ do = 'heal', amount = 1, target = 'allies' }", "it affects a ring (heals allies 1 HP)."},
		{body, ring, "{ do = 'summon', enemy = 'leech', target = 'tiles' }, { do = 'lay', tile = 'pit' }",
			"it affects a ring (summons a leech there, turns the ground to pit)."},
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
