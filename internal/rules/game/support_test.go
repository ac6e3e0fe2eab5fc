package game_test

import (
	"fmt"
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

// caster is the TOML of an enemy that stands still, and of its spell. Both have the glyph for a name.
func caster(glyph, brain, spellKeys string) string {
	return fmt.Sprintf(`
[[spells]]
name = %[1]q
animation = "fx.flame"
%[3]s
[[enemies]]
name = %[1]q
glyph = %[1]q
sprite = "gum"
hp = 9
step_turns = 99
brain = %[2]q
spells = [%[1]q]
`, glyph, brain, spellKeys)
}

func TestACounterTakesAHarmfulSpellBeforeANearerHarmlessOne(t *testing.T) {
	sniper := caster("x", "mage", "footprint = 'line'\nrange = 8\neffects = [{ do = 'damage', amount = 9 }]")
	for effect, want := range map[string]string{
		"do = 'shield', amount = 1, target = 'allies'": "x",
		"do = 'damage', amount = 1":                    "y",
		"do = 'heal', amount = 1":                      "y", // as stored runs have it
	} {
		near := caster("y", "mage", "footprint = 'blast'\neffects = [{ "+effect+" }]")
		g := gametest.Start(t, menagerie(t, "y@....x", sniper+near))
		play(t, g, "NNNN")
		v := g.View()
		if marks := v.MarksAt(v.Hero.At); len(marks) != 2 {
			t.Fatalf("%s: the hero is on %+v", effect, marks)
		}
		for _, enemy := range v.Enemies {
			if (enemy.ID == v.Attacker) != (enemy.Kind == want) {
				t.Errorf("%s: the attacker is number %d, and %s is number %d", effect, v.Attacker, enemy.Kind, enemy.ID)
			}
		}
	}
}
