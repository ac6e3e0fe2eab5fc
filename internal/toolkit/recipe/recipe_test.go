package recipe_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/recipe"
)

func generate(generator string, numbers map[string]string) (*dungeon.Map, error) {
	plan, err := recipe.Recipe{Generator: generator, Width: 90, Height: 60, Numbers: numbers}.Plan()
	if err != nil {
		return nil, err
	}
	return plan.Generate(nil)
}

func TestTheGeneratorsTakeBothEndsOfEachRange(t *testing.T) {
	for _, g := range recipe.Generators {
		for _, o := range g.Options {
			with := func(value int) (*dungeon.Map, error) {
				return generate(g.Name, map[string]string{o.Flag: fmt.Sprint(value)})
			}
			low, badLow := with(o.Low)
			high, badHigh := with(o.High)
			if badLow != nil || badHigh != nil || reflect.DeepEqual(low, high) {
				t.Errorf("%s --%s changes nothing, or fails: %v, %v", g.Name, o.Flag, badLow, badHigh)
			}
			for _, past := range []int{o.Low - 1, o.High + 1} {
				if _, err := with(past); !strings.HasPrefix(fmt.Sprint(err), fmt.Sprintf("--%s is %d", o.Flag, past)) {
					t.Errorf("%s --%s %d: %v", g.Name, o.Flag, past, err)
				}
			}
		}
	}
}

func TestAnUnknownGeneratorIsAnsweredWithTheList(t *testing.T) {
	if _, err := generate("hexes", nil); !strings.Contains(fmt.Sprint(err), "rooms, walker, cellular, maze, partition, loops") {
		t.Error(err)
	}
}
