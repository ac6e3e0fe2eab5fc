package recipe

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
)

// Generator is a function of the dungeon package. Its name there has a capital.
type Generator struct {
	Name    string
	Options []Option
	call    func(arguments) (*dungeon.Map, error)
	// source is that call in Go.
	source func(arguments) string
}

const mostTiles = dungeon.MaxSide * dungeon.MaxSide

var rooms = Option{Flag: "rooms", Field: "Rooms", Low: 1, High: 1 << 20}

// Generators lists them all, the default first.
var Generators = []Generator{
	generator("rooms", dungeon.Rooms, rooms,
		Option{Flag: "min-room-side", Field: "MinRoomSide", Low: 4, High: 40},
		Option{Flag: "max-room-side", Field: "MaxRoomSide", Low: 4, High: 40, raised: valueOf("min-room-side")}),
	generator("walker", dungeon.Walker, rooms,
		Option{Flag: "min-walk", Field: "MinWalk", Low: 1, High: 100},
		Option{Flag: "max-walk", Field: "MaxWalk", Low: 1, High: 100, raised: valueOf("min-walk")},
		Option{Flag: "walk-width", Field: "WalkWidth", Low: 1, High: 40},
		Option{Flag: "small-room", Field: "SmallRoom", Low: 1, High: 40},
		Option{Flag: "large-room", Field: "LargeRoom", Low: 1, High: 40},
		Option{Flag: "spawn-percent", Field: "SpawnPercent", High: 100, ZeroIsNegative: true}),
	generator("cellular", dungeon.Cellular,
		Option{Flag: "fill-percent", Field: "FillPercent", Low: 1, High: 99},
		Option{Flag: "min-region", Field: "MinRegion", Low: 1, High: mostTiles}),
	generator("maze", dungeon.Maze,
		Option{Flag: "passage-width", Field: "PassageWidth", Low: 1, High: 10},
		Option{Flag: "branch-percent", Field: "BranchPercent", High: 100},
		Option{Flag: "loop-percent", Field: "LoopPercent", High: 100}),
	generator("partition", dungeon.Partition,
		Option{Flag: "min-room-side", Field: "MinRoomSide", Low: 4, High: 20},
		Option{Flag: "max-room-side", Field: "MaxRoomSide", Low: 6, High: 40, raised: longestUncut},
		Option{Flag: "wing-side", Field: "WingSide", Low: 1, High: dungeon.MaxSide}),
	generator("loops", dungeon.Loops,
		Option{Flag: "spacing", Field: "Spacing", Low: 5, High: 40},
		Option{Flag: "side-room-percent", Field: "SideRoomPercent", High: 100, ZeroIsNegative: true}),
}

func valueOf(flag string) func(map[string]int) int {
	return func(earlier map[string]int) int { return earlier[flag] }
}

func longestUncut(earlier map[string]int) int { return 2*earlier["min-room-side"] - 2 }

// arguments are all that a generator may be given.
type arguments struct {
	Recipe
	numbers map[string]int
	rules   []dungeon.CellularRule
	watch   func(*dungeon.Map)
}

// generator fills in the options by name, so that each Field is sure to be right.
func generator[Options any](name string, generate func(Options) (*dungeon.Map, error), options ...Option) Generator {
	fill := func(a arguments) (filled Options) {
		field := reflect.ValueOf(&filled).Elem().FieldByName
		field("Width").SetInt(int64(a.Width))
		field("Height").SetInt(int64(a.Height))
		field("Seed").SetUint(a.Seed)
		field("Watch").Set(reflect.ValueOf(a.watch))
		for _, o := range options {
			field(o.Field).SetInt(int64(a.numbers[o.Flag]))
		}
		if len(a.rules) > 0 {
			field("Rules").Set(reflect.ValueOf(a.rules))
		}
		return filled
	}
	return Generator{
		Name: name, Options: options,
		call:   func(a arguments) (*dungeon.Map, error) { return generate(fill(a)) },
		source: func(a arguments) string { return "dungeon." + capital(name) + "(" + literal(fill(a)) + ")" },
	}
}

func generatorNamed(name string) (Generator, error) {
	var names []string
	for _, g := range Generators {
		if g.Name == name {
			return g, nil
		}
		names = append(names, g.Name)
	}
	return Generator{}, fmt.Errorf("--algo is %.40q, and must be one of %s", name, strings.Join(names, ", "))
}

func (g Generator) takes(flag string) bool {
	return slices.ContainsFunc(g.Options, func(o Option) bool { return o.Flag == flag })
}

// checkStrays refuses an option that is only for other generators.
func (r Recipe) checkStrays(chosen Generator) error {
	for _, g := range Generators {
		for _, o := range g.Options {
			if _, given := r.Numbers[o.Flag]; given && !chosen.takes(o.Flag) {
				return fmt.Errorf("--%s, from %d to %d, is only for --algo %s", o.Flag, o.Low, o.High, takersOf(o.Flag))
			}
		}
	}
	if len(r.Rules) > 0 && chosen.Name != "cellular" {
		return errors.New("--rule is only for --algo cellular")
	}
	return nil
}

func takersOf(flag string) string {
	var names []string
	for _, g := range Generators {
		if g.takes(flag) {
			names = append(names, g.Name)
		}
	}
	return strings.Join(names, " or ")
}
