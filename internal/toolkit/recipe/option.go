package recipe

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
)

// Option is a whole number that a generator or a step takes.
type Option struct {
	// Flag has no leading hyphens. Field is its name in the dungeon package's options.
	Flag, Field string
	Low, High   int
	// ZeroIsNegative says that 0 is passed on as -1, since it would mean the default.
	ZeroIsNegative bool
	// raised is the low end that the earlier options leave, if they matter.
	raised func(earlier map[string]int) int
}

// Whole reads a number for a flag, and answers any bad one with the range.
func Whole(flag, text string, low, high int) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0, fmt.Errorf("--%s is %.40q, and must be a whole number from %d to %d", flag, text, low, high)
	}
	if value < low || value > high {
		return 0, fmt.Errorf("--%s is %d, and must be from %d to %d", flag, value, low, high)
	}
	return value, nil
}

// readOptions returns the values of those that were typed, by their flags.
func readOptions(options []Option, typed map[string]string) (map[string]int, error) {
	values := map[string]int{}
	for _, o := range options {
		text, given := typed[o.Flag]
		if !given {
			continue
		}
		if o.raised != nil {
			o.Low = max(o.Low, o.raised(values))
		}
		value, err := Whole(o.Flag, text, o.Low, o.High)
		if err != nil {
			return nil, err
		}
		if o.ZeroIsNegative {
			value = cmp.Or(value, -1)
		}
		values[o.Flag] = value
	}
	return values, nil
}

func readRules(typed []string) (rules []dungeon.CellularRule, err error) {
	const maxPasses = 100
	passes := 0
	for _, text := range typed {
		parts := strings.Split(text, ",")
		if len(parts) != 3 {
			return nil, fmt.Errorf("--rule is %.40q, and must be PASSES,AT-LEAST,FEWER-THAN, such as 4,5,3", text)
		}
		var rule dungeon.CellularRule
		var bad [3]error
		rule.Passes, bad[0] = Whole("rule's PASSES", parts[0], 1, maxPasses)
		rule.AtLeast, bad[1] = Whole("rule's AT-LEAST", parts[1], 1, 10)
		rule.FewerThan, bad[2] = Whole("rule's FEWER-THAN", parts[2], 0, 25)
		if err := cmp.Or(bad[:]...); err != nil {
			return nil, err
		}
		rules, passes = append(rules, rule), passes+rule.Passes
	}
	if passes > maxPasses {
		return nil, fmt.Errorf("--rule asks for %d passes in all, and the limit is %d", passes, maxPasses)
	}
	return rules, nil
}
