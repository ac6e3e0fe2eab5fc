package campaign

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/spell"
)

// These refuse triggers that could never do anything.

// counts checks that the clock comes to each trigger's count, at some difficulty.
func (k checker) counts() {
	longest := k.c.Rules.Beat
	for _, difficulty := range k.c.Difficulties {
		longest = max(longest, difficulty.Beat)
	}
	for _, l := range k.links() {
		path := l.path + ".count"
		k.require(l.Count <= longest, path, fmt.Sprintf("is %d, but the clock counts down from %d", l.Count, longest))
		k.require(l.Count <= 1 || l.moment != spell.Beat && l.moment != spell.Countered, path,
			fmt.Sprintf(`is %d, but %s comes only at count 1: leave it out, or use on = "turn"`, l.Count, l.On))
	}
}
