package narrate_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// withEnemy returns a run on a map, in which Z is an enemy of some keys that can cast jab and barge.
func withEnemy(t *testing.T, keys, text string) game.Setup {
	t.Helper()
	source, _ := campaign.Source(campaign.Round)
	source += `
[[spells]]
name = "jab"
footprint = "line"
range = 6
early = true
way = "west"
animation = "fx.fizz"
effects = [{ do = "damage", amount = 2 }]
[[spells]]
name = "barge"
footprint = "line"
range = 9
early = true
way = "west"
unstoppable = true
animation = "fx.fizz"
effects = [{ do = "drive", amount = 1 }]
[[enemies]]
name = "thing"
glyph = "Z"
sprite = "gum"
` + keys
	rules, err := campaign.Read(strings.NewReader(source), "thing.toml", nil)
	if err != nil {
		t.Fatal(err)
	}
	return gametest.WithMap(t, game.Setup{Campaign: rules}, text)
}

func TestAnEnemysRulesAreToldOnceAndPlainly(t *testing.T) {
	setup := withEnemy(t, "hp = 9\nbrain = 'mage'\nspells = ['jab']", "@Z")
	plain := setup.Campaign.Enemies[len(setup.Campaign.Enemies)-1]
	on := func(moment string, by spell.Means, e campaign.Effect) campaign.Trigger {
		return campaign.Trigger{On: moment, By: by, Effects: []campaign.Effect{e}}
	}
	cost := func(effects ...campaign.Effect) campaign.Enemy {
		counter := campaign.Trigger{On: "countered", Effects: effects}
		return campaign.Enemy{Spells: []string{"fizz"}, Can: "glue", Triggers: []campaign.Trigger{counter}}
	}
	const steal = "It marks a line of 3 (2 damage). Counter it to steal Glue. If you do, it "
	hurt := campaign.Effect{Do: "damage", Amount: 1, Target: spell.Other}
	heal := campaign.Effect{Do: "heal", Amount: 2, Target: spell.Caster}
	for want, keys := range map[string]campaign.Enemy{
		steal + "roots you for 2 turns.":                cost(campaign.Effect{Do: "root", Amount: 2, Target: spell.Other}),
		steal + "puts a dud at the front of your bin.":  cost(campaign.Effect{Do: "dud"}),
		steal + "deals 1 damage to you and pushes you.": cost(hurt, campaign.Effect{Do: "push", Target: spell.Other}),
		"When it is hurt by a spell or a collision, it deals 1 damage to the attacker.": {
			Triggers: []campaign.Trigger{on("hurt", spell.BySpell, hurt), on("hurt", spell.ByCollision, hurt)},
		},
		"On the Beat, it heals 2 HP. It does the same when it kills.": {
			Triggers: []campaign.Trigger{on("beat", "", heal), on("kills", "", heal)},
		},
		"On the Beat, it heals 2 HP, and splits in two.": {
			Triggers: []campaign.Trigger{on("beat", "", heal), on("beat", "", campaign.Effect{Do: "split"})},
		},
		"Its barge marks a line of 9 (drives over everything, 1 damage to you), and cannot be countered. " +
			"Then its jab marks a line of 6 (2 damage). Each shows for a whole count. Counter its jab to steal Ram.": {
			Spells: []string{"barge", "barge", "jab"}, Can: "ram",
		},
	} {
		rules, enemy := setup.Campaign, plain
		enemy.Spells, enemy.Can, enemy.Triggers = keys.Spells, keys.Can, keys.Triggers
		rules.Enemies[len(rules.Enemies)-1] = enemy
		fizz := &rules.Spells[0]
		fizz.Range, fizz.Effects = 3, []campaign.Effect{{Do: "damage", Amount: 2}}
		kinds := content.Compile(rules).Enemies
		if got := narrate.Enemy(rules, kinds[len(kinds)-1]).Text; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

const bossKeys = `about = "It is big."
question = "Why?"
hp = 20
brain = "mage"
boss = true
size = 2
immune = ["stunned"]
can = "ram"
triggers = [{ on = "stalled", name = "crash", effects = [{ do = "damage", amount = 4, target = "caster" }] }]
`

func TestABosssCardHasOnlyTheSpellThatItHasMarked(t *testing.T) {
	const rest = " When it crashes into a bale, it takes 4 damage. It cannot be moved or stunned."
	for spells, want := range map[string]string{
		"['barge', 'jab']": "It marks a line of 9 (drives over everything, 1 damage to you), and cannot be countered." + rest,
		"['jab', 'barge']": "It marks a line of 6 (2 damage). Counter it to steal Ram." + rest,
	} {
		v := gametest.Start(t, withEnemy(t, bossKeys+"spells = "+spells, "@..Z./.....")).View()
		if got := narrate.Body(v, v.Enemies[0]).Text; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestWhateverACampaignInventsMakesWholeSentences(t *testing.T) {
	broken, told := regexp.MustCompile(`  | [.,]|[{}]|%!|\b(to|by|and)[,.]`), 0
	for seed := range uint64(20) {
		text := campaigntest.InYards(rand.New(rand.NewPCG(seed, 0)))
		rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil)
		if err != nil {
			continue
		}
		tables := content.Compile(rules)
		var entries []narrate.Entry
		for _, kind := range tables.Enemies {
			entries = append(entries, narrate.Enemy(rules, kind))
		}
		for _, tile := range tables.Tiles {
			entries = append(entries, narrate.Tile(rules, tile))
		}
		for _, status := range tables.Statuses {
			entries = append(entries, narrate.Status(rules, status))
		}
		for _, entry := range entries {
			told++
			if broken.MatchString(entry.Text) {
				t.Errorf("seed %d: %q", seed, entry.Text)
			}
		}
	}
	if told == 0 {
		t.Error("no campaign passes the check")
	}
}
