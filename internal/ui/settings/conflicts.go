package settings

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/ui/input"
)

// binding is a line of the file that gives a function its keys or buttons.
type binding struct {
	device         input.Device
	line, function int
	names          []string
}

// bind puts the file's bindings over the defaults, and returns what clashed. What is
// fixed beats the file, an earlier line beats a later, and the file beats a default.
func bind(bindings *input.Bindings, chosen []binding) (conflicts []string) {
	var taken input.Bindings
	for _, b := range chosen {
		bindings.Of(b.device)[b.function] = nil
		giveWay(bindings.Of(b.device), b.names)
	}
	for _, b := range chosen {
		layout, mine := bindings.Of(b.device), taken.Of(b.device)
		for _, name := range b.names {
			winner, loser := b.function, layout.Find(name)
			if function, fixed := input.Fixed(name); fixed && function != b.function {
				winner, loser = function, b.function
			} else if first := mine.Find(name); first >= 0 {
				winner, loser = first, b.function
			} else {
				layout.Drop(name)
				mine[b.function] = append(mine[b.function], name)
				layout[b.function] = slices.Clone(mine[b.function])
			}
			if loser >= 0 && loser != winner {
				const clash = "line %d: %s is for both %q and %q, and does the first"
				first, second := input.Functions[winner].Title, input.Functions[loser].Title
				conflicts = append(conflicts, fmt.Sprintf(clash, b.line, input.Caption(name), first, second))
			}
		}
	}
	if bindings.Locked() {
		bindings.Buttons = input.Defaults().Buttons
		conflicts = append(conflicts, "no button is left to confirm or go back with, so the buttons are the usual ones")
	}
	return conflicts
}

// giveWay takes keys from the defaults of the questions and of rewind, whether named by character
// or by position. That is no conflict, since a file may be older than those are.
func giveWay(layout *input.Layout, names []string) {
	isNamed := func(key string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return input.Caption(name) == input.Caption(key) })
	}
	for i, f := range input.Functions {
		if f.Command.Asks() || f.Command == input.Rewind {
			layout[i] = slices.DeleteFunc(slices.Clone(layout[i]), isNamed)
		}
	}
}
