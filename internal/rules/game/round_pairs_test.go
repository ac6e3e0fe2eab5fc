package game_test

import (
	"strings"
	"testing"
)

// A part adds one can, tab or lining to a bout.
type part func(*bout)

func canIn(place int, name string) part {
	return func(b *bout) {
		cans := list(b.cans)
		cans[place-1] = name
		b.cans = strings.Join(cans, ",")
	}
}

func frontTab(name string) part { return func(b *bout) { b.tabs = name } }

func lined(name string) part { return func(b *bout) { b.linings += "," + name } }

// The builds that docs/balance.md names.
var pairs = []struct {
	name          string
	first, second part
	bout
	actions string
}{
	{"Bouncer", lined("spring lid"), lined("steel rim"), bout{text: "@z.#"}, "e"},
	{"Mortar", frontTab("sling"), lined("periscope"), bout{text: "....z/@...z/....z", cans: "burst"}, "...E"},
	{"Plughole", canIn(1, "slam"), frontTab("ring-pull"), bout{text: "##z##/##.##/z.@.z", cans: "jab"}, "...E"},
	{"Chip Pan", canIn(1, "slick"), canIn(2, "blowtorch"), bout{text: "@.z#/..z#", cans: "blank,blank"}, "...E...E.."},
	{"Heckler", lined("double bag"), frontTab("twin"), bout{text: "z@.a", cans: "jab", foeHP: plenty, pinned: true}, "...c"},
	{"Hedge Trimmer", canIn(1, "arrow"), frontTab("funnel"), bout{text: "....z.z/@......", cans: "fizz"}, "...E"},
}

func TestEachNamedPairAddsMoreTogetherThanApart(t *testing.T) {
	for _, pair := range pairs {
		t.Run(pair.name, func(t *testing.T) {
			dealt := func(parts ...part) int {
				b := pair.bout
				for _, add := range parts {
					add(&b)
				}
				return b.after(t, pair.actions).dealt("")
			}
			plain := dealt()
			apart := dealt(pair.first) - plain + dealt(pair.second) - plain
			together := dealt(pair.first, pair.second) - plain
			if together <= max(apart, 0) {
				t.Errorf("apart they add %d damage, and together only %d", apart, together)
			}
		})
	}
}
