package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/view"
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

func TestAnEnemyCastsForItselfOnlyWhatDoesSomeGood(t *testing.T) {
	const self = "footprint = 'self'\neffects = "
	ward := caster("x", "archer", self+"[{ do = 'shield', amount = 1, target = 'caster' }]")
	bolt := caster("y", "archer", "footprint = 'line'\nrange = 5\neffects = [{ do = 'damage', amount = 1 }]")
	for _, c := range []struct{ rule, toml, want string }{
		{"a shield", ward, "x"},
		{"a mage's", strings.Replace(ward, "archer", "mage", 1), "x"},
		{"one with no target", caster("x", "archer", self+"[{ do = 'shield', amount = 1 }]"), "x"},
		{"a summons", enemy + caster("x", "archer", self+"[{ do = 'summon', enemy = 'thing', limit = 2 }]"), "xx"},
		{"a rotation goes on", bolt + strings.Replace(ward, `spells = ["x"]`, `spells = ["x", "y"]`, 1), "xyyy"},
	} {
		g := gametest.Start(t, menagerie(t, "@...x/#####", c.toml, "gust"))
		var marked []string
		for range 17 {
			for _, mark := range ofType(play(t, g, "S"), view.Marked) {
				marked = append(marked, mark.Spell.Name)
			}
		}
		if strings.Join(marked, "") != c.want {
			t.Errorf("%s: it marked %q, want %q", c.rule, marked, c.want)
		}
	}
}

func TestAnArcherWithNothingToCastKeepsItsDistance(t *testing.T) {
	ward := caster("x", "archer", "footprint = 'blast'\nrange = 7\neffects = [{ do = 'shield', amount = 1, target = 'caster' }]")
	s := scene{"with its shield full", "@...x/#####", strings.Repeat("S", 12), "@...x/#####", "10 9"}
	s.checkIn(t, menagerie(t, s.text, strings.Replace(ward, "step_turns = 99", "", 1), "cross"))
}
