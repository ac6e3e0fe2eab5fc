package game_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/binday-game/binday/internal/rules/view"
)

// subject is TOML for an enemy k, with some more keys. It starts facing south.
func subject(keys string) string {
	return "[[enemies]]\nname = 'k'\nglyph = 'k'\nbrain = 'warrior'\nhp = 30\n" + keys + "\n"
}

// tool is TOML for a spell of that name, which is also a can.
func tool(keys string) string { return "[[spells]]\nname = 'tool'\nlabel = 'tool'\n" + keys + "\n" }

const oneDamage = "effects = [{ do = 'damage', amount = 1 }]\n"

func TestWhatAModifierMakesOfTwoDamage(t *testing.T) {
	const side, front, back = "@k", "k/@", "@/k"
	for _, c := range []struct {
		takes, text, actions string
		want                 int
	}{
		{"{ add = 3 }", side, "...E", 5},
		{"{ add = -9 }", side, "...E", 0},
		{"{ most = 1 }", side, "...E", 1},
		{"{ add = 5, most = 4 }", side, "...E", 4},
		{"{ most = 1 }, { add = 5 }", side, "...E", 6},
		{"{ none = true }, { add = 5 }", side, "...E", 0},
		{"{ by = 'spell', none = true }", side, "...E", 0},
		{"{ by = 'collision', none = true }", side, "...E", 2},
		{"{ by = 'collision', none = true }", side, "e", 0},
		{"{ with = 'flame', none = true }", side, "...E", 2},
		{"{ side = 'front', none = true }", front, "...N", 0},
		{"{ side = 'front', none = true }", side, "...E", 2},
		{"{ side = 'side', none = true }", side, "...E", 0},
		{"{ side = 'back', none = true }", back, "...S", 0},
		{"{ side = 'side', none = true }", "@yk/z..", "e", 0},
		{"{ side = 'side', none = true }", side, "e", 2},
		{"{ beyond = 2, none = true }", "@.k", "...E", 2},
		{"{ beyond = 2, none = true }", "@..k", "...E", 0},
		{"{ marking = true, none = true }", side, "...E", 2},
	} {
		setup := bout{text: c.text, cans: "jab", pinned: true, more: subject("takes = [" + c.takes + "]")}.setup(t)
		setup.Campaign.Rules.Collision = jabDamage
		r := resultIn(t, setup, c.actions)
		if r.dealt("k") != c.want || r.saw(view.Deflected) != (c.want == 0) {
			t.Errorf("%s on %s, after %s: %v", c.takes, c.text, c.actions, r)
		}
	}
}

func TestAModifierAsksForAnElementOrForMarks(t *testing.T) {
	hot := tool("footprint = 'line'\nrange = 3\nelement = 'flame'\n" + oneDamage)
	for _, condition := range []string{"with = 'flame'", "marking = true"} {
		more := hot + subject("spells = ['tool']\ntakes = [{ "+condition+", add = 4 }]")
		if r := (bout{text: "@.k", cans: "tool", pinned: true, more: more}).after(t, "...E"); r.dealt("k") != 5 {
			t.Errorf("%s: %v", condition, r)
		}
	}
}

func TestDamageThatComesToNothingLeavesAShield(t *testing.T) {
	r := bout{text: "@k", cans: "jab", more: subject("shield = 1\ntakes = [{ none = true }]")}.after(t, "...E")
	if r.body("k").Shield != 1 {
		t.Error(r)
	}
}

func TestALiningAddsBeforeArmourAndOnlyToTheHerosDoing(t *testing.T) {
	more := subject("takes = [{ most = 4 }]") + "[[linings]]\nname = 'keen'\ndeals = [{ add = 9 }]"
	b := bout{text: "@k/z./a.", cans: "jab", linings: "keen", pinned: true, more: more}
	r := b.after(t, "...E")
	if r.dealt("k") != 4 || r.dealt("z") != r.harm() || r.harm() == 0 {
		t.Error(r)
	}
}

func TestThreatsAreAsTheHerosModifiersLeaveThem(t *testing.T) {
	for takes, want := range map[string]string{"add = 2": "[3]", "none = true": "[]"} {
		more := subject("damage = 1") + "[[linings]]\nname = 'skin'\ntakes = [{ by = 'blow', " + takes + " }]"
		b := bout{text: "@k", linings: "skin", more: more}
		var harms []int
		sum := 0
		for _, threat := range b.after(t, "").ThreatsAt(image.Point{}) {
			harms = append(harms, threat.Harm)
			sum += threat.Harm
		}
		if got := b.after(t, ".").harm(); fmt.Sprint(harms) != want || got != sum {
			t.Errorf("%s: the threats are %v, and it took %d", takes, harms, got)
		}
	}
}

func TestAQuickEnemyThreatensWhatItCanStepUpTo(t *testing.T) {
	for text, want := range map[string]bool{"@k": true, "@.k": true, "@./.k": true, "@..k": false, "@Ok": false, "@Hk": false} {
		b := bout{text: text, more: subject("damage = 1\nquick = true")}
		threatened, struck := len(b.after(t, "").ThreatsAt(image.Point{})) > 0, b.after(t, ".").count(view.Struck)
		if threatened != want || (struck == 1) != want {
			t.Errorf("%s: it is threatened: %t, and is struck %d times", text, threatened, struck)
		}
	}
}
