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

	generator Generator
	arguments arguments
	steps     []step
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
	plan := Plan{generator: g, arguments: arguments{Recipe: r, numbers: numbers, rules: rules}, steps: steps}
	plan.Generate = func(watch func(*dungeon.Map)) (*dungeon.Map, error) {
		watched := plan.arguments
		watched.watch = watch
		m, err := g.call(watched)
		if err != nil {
			return nil, fmt.Errorf("--size: %w", err) // the other flags have been checked
		}
		return m, nil
	}
	for _, s := range steps {
		plan.Steps = append(plan.Steps, s.run)
	}
	return plan, nil
}

// Make generates the map and takes every step. The shortfall says that it has fewer
// rooms than were asked for, and if a step fails, the map is as that step found it.
func (p Plan) Make() (m *dungeon.Map, shortfall, err error) {
	if m, err = p.Generate(nil); err != nil {
		return nil, nil, err
	}
	if made, asked := len(m.Rooms), p.arguments.numbers[rooms.Flag]; made < asked {
		shortfall = fmt.Errorf("only %d of the %d rooms fit in %dx%d", made, asked, p.arguments.Width, p.arguments.Height)
	}
	for _, step := range p.Steps {
		if err := step(m); err != nil {
			return m, shortfall, err
		}
	}
	return m, shortfall, nil
}
