// Package recipe describes a map as a generator, its options and some steps, in the
// words of the gen command. Its errors name that command's flags.
package recipe

import (
	"cmp"
	"fmt"

	"github.com/binday-game/binday/dungeon"
)

// Recipe is a request for a map, as it was typed.
type Recipe struct {
	// Generator is the name of one of [Generators].
	Generator     string
	Width, Height int
	Seed          uint64
	// Numbers holds the options that were given, by their flags: those of the
	// generator, and those of [StepOptions].
	Numbers map[string]string
	// Rules are a cellular cave's, each as "PASSES,AT-LEAST,FEWER-THAN".
	Rules  []string
	Vaults []Vault
	// Lakes are names from [LakeKinds].
	Lakes   []string
	FarExit bool
}

// Plan is a recipe that has been checked. It gives the same map each time.
type Plan struct {
	// Generate takes a watcher, or nil.
	Generate func(watch func(*dungeon.Map)) (*dungeon.Map, error)
	// Steps are to be applied to that map in order.
	Steps []func(*dungeon.Map) error
	// Rooms is how many were asked for, or 0.
	Rooms int
}

// Plan checks all of a recipe but whether the map is large enough.
func (r Recipe) Plan() (Plan, error) {
	g, err := generatorNamed(r.Generator)
	if err != nil {
		return Plan{}, err
	}
	numbers, badNumber := readOptions(g.Options, r.Numbers)
	rules, badRule := readRules(r.Rules)
	steps, badStep := r.steps()
	if err := cmp.Or(badNumber, r.checkStrays(g), badRule, badStep); err != nil {
		return Plan{}, err
	}
	generate := func(watch func(*dungeon.Map)) (*dungeon.Map, error) {
		m, err := g.call(arguments{Recipe: r, numbers: numbers, rules: rules, watch: watch})
		if err != nil {
			return nil, fmt.Errorf("--size: %w", err) // the other flags have been checked
		}
		return m, nil
	}
	return Plan{Generate: generate, Steps: steps, Rooms: numbers[rooms.Flag]}, nil
}
