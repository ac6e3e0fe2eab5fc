// Package spell holds what spells are made of: footprints, and kinds of effect.
// Each kind of effect is one file, which registers it.
package spell

import (
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
)

// World is what effects can do. Bodies are numbers that only the rules
// understand. A call that does not apply, such as moving what cannot be moved,
// does nothing.
type World interface {
	At(body int) image.Point
	Damage(body, amount int)
	Heal(body, amount int)
	// Shove moves a body one tile, or hurts it and whatever stops it.
	Shove(body int, way grid.Direction)
	// Slide moves a body one way for up to some tiles, stopping harmlessly.
	Slide(body int, way grid.Direction, tiles int)
	Swap(a, b int)
	Afflict(body int, status string, turns int)
}

// Hit is one effect landing on one body.
type Hit struct {
	Caster, Target int
	// From and Way are where the spell was cast, and which way.
	From image.Point
	Way  grid.Direction
	// Tiles is how many the spell covered.
	Tiles  int
	Amount int
}

// Effect is a kind of effect.
type Effect struct {
	// Phrase describes it. One that takes an amount has a %d in it.
	Phrase string
	// Status is a status that the campaign must define, if the effect gives one.
	Status string
	// OnCaster applies it once, to the caster, instead of to each body hit.
	OnCaster bool
	// Helpful lets the hero's own spells do it to the hero.
	Helpful bool
	Apply   func(World, Hit)
}

// effects is filled at start-up, and only read after that.
var effects = map[string]Effect{}

func register(name string, effect Effect) { effects[name] = effect }

// EffectNamed returns a kind of effect, or a zero one.
func EffectNamed(name string) Effect { return effects[name] }

// EffectNames lists the kinds of effect.
func EffectNames() []string { return slices.Sorted(maps.Keys(effects)) }

// Measured reports whether the effect takes an amount.
func (e Effect) Measured() bool { return strings.Contains(e.Phrase, "%d") }

// Describe returns the phrase with its amount.
func (e Effect) Describe(amount string) string {
	return strings.Replace(e.Phrase, "%d", amount, 1)
}
