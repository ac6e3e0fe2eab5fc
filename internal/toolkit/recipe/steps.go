package recipe

import (
	"errors"
	"fmt"
	"strings"

	"github.com/binday-game/binday/dungeon"
)

// MaxRepeats is the most vaults in a recipe, and the most lakes.
const MaxRepeats = 20

var (
	lakeTiles = Option{Flag: "lake-tiles", Field: "Tiles", Low: 1, High: mostTiles}
	exitSteps = Option{Flag: "min-exit-steps", Field: "MinSteps", Low: 1, High: mostTiles}
	locks     = Option{Flag: "locks", Field: "Locks", Low: 1, High: 26}

	// StepOptions are those of Flood, MoveExit and Lock.
	StepOptions = []Option{lakeTiles, exitSteps, locks}

	// LakeKinds are what a lake may be made of.
	LakeKinds = []dungeon.TileKind{
		{Name: "water", Glyph: '=', Transparent: true},
		{Name: "swamp", Glyph: '~', Passable: true, Transparent: true, Cost: 3, Look: dungeon.LookLiquid, Colour: 0x4f7a3a},
	}
)

type step struct {
	// flag asked for the step, and source is its lines in [Plan.GoCode].
	flag, source string
	apply        func(*dungeon.Map) error
}

func (s step) run(m *dungeon.Map) error {
	if err := s.apply(m); err != nil {
		return fmt.Errorf("--%s: %w", s.flag, err)
	}
	return nil
}

// steps returns them in their best order. Each vault or lake after the first takes
// the next seed. There is no Join, since a generated map is joined already.
func (r Recipe) steps() (steps []step, err error) {
	numbers, err := readOptions(StepOptions, r.Numbers)
	switch {
	case err != nil:
		return nil, err
	case max(len(r.Vaults), len(r.Lakes)) > MaxRepeats:
		return nil, fmt.Errorf("--vault and --lake may each be given up to %d times", MaxRepeats)
	case numbers[lakeTiles.Flag] > 0 && len(r.Lakes) == 0:
		return nil, errors.New("--lake-tiles needs --lake")
	}
	for i, vault := range r.Vaults {
		if err := vault.checkStarts(); err != nil {
			return nil, err
		}
		options := dungeon.StampOptions{Seed: r.Seed + uint64(i), AnyFacing: true}
		steps = append(steps, step{
			flag:   "vault " + vault.Name,
			source: fmt.Sprintf("_, err = level.Stamp(vault%d, %s)\ncheck(err)", i+1, literal(options)),
			apply: func(m *dungeon.Map) error {
				_, err := m.Stamp(vault.Map, options)
				return err
			},
		})
	}
	for i, name := range r.Lakes {
		kind, err := lakeKindNamed(name)
		if err != nil {
			return nil, err
		}
		options := dungeon.FloodOptions{Seed: r.Seed + uint64(i), Tiles: numbers[lakeTiles.Flag]}
		steps = append(steps, step{
			flag:   "lake " + kind.Name,
			source: fmt.Sprintf("check(level.Flood(%s, %s))", literal(kind), literal(options)),
			apply:  func(m *dungeon.Map) error { return m.Flood(kind, options) },
		})
	}
	if least := numbers[exitSteps.Flag]; least > 0 {
		steps = append(steps, method(exitSteps.Flag, "MoveExit", (*dungeon.Map).MoveExit, dungeon.ExitOptions{MinSteps: least}))
	}
	if r.FarExit {
		steps = append(steps, method("far-exit", "MoveExit", (*dungeon.Map).MoveExit, dungeon.ExitOptions{}))
	}
	if count := numbers[locks.Flag]; count > 0 {
		steps = append(steps, method(locks.Flag, "Lock", (*dungeon.Map).Lock, dungeon.LockOptions{Seed: r.Seed, Locks: count}))
	}
	return steps, nil
}

// method is a step that needs only its options.
func method[Options any](flag, name string, apply func(*dungeon.Map, Options) error, options Options) step {
	return step{
		flag:   flag,
		source: fmt.Sprintf("check(level.%s(%s))", name, literal(options)),
		apply:  func(m *dungeon.Map) error { return apply(m, options) },
	}
}

func lakeKindNamed(name string) (dungeon.TileKind, error) {
	var names []string
	for _, kind := range LakeKinds {
		if strings.EqualFold(strings.TrimSpace(name), kind.Name) {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return dungeon.TileKind{}, fmt.Errorf("--lake is %.40q, and must be %s", name, strings.Join(names, " or "))
}
