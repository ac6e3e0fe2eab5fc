package content

import (
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Spell is a footprint and its effects: one of the campaign's, or what a trigger does.
type Spell struct {
	// ID is its place in [Rules.Spells], if it is there.
	ID int
	// Name may be empty for a trigger's.
	Name    string
	Shape   spell.Shape
	Effects []Effect
	Element string

	Lasts, FlightTurns      int
	OnHero, Smoke, Reckless bool

	// Animation is empty for a trigger that shows only by what it does.
	Animation, Sound string
	Pointed          bool
	// Can is its own label, before any shuffle, if it is a can.
	Can *Item

	// Supports says that none of its effects is for the caster's foes.
	Supports bool
	// Yields says that a counter takes any other mark before this one's, which is harmless.
	Yields bool

	// Trigger is the one whose spell it is, if any.
	Trigger *Trigger
}

// String returns its name, or nothing for nil.
func (s *Spell) String() string {
	if s == nil {
		return ""
	}
	return s.Name
}

// Effect is one thing that a spell does.
type Effect struct {
	Kind *spell.Effect
	spell.Values
	Target spell.Target
	// These are what the values name, where they name anything.
	Gives   *Status
	Summons *Creature
	Lays    *Tile
}

// Trigger casts a spell at some moment. A condition that is zero always holds.
type Trigger struct {
	On              spell.Moment
	By              spell.Means
	Who             campaign.Side
	With            string
	Count, HPAtMost int

	Spell *Spell
	// Way, if set, is the way that it is always cast.
	Way grid.Direction

	// One of these holds it, unless an enemy does.
	Status *Status
	Tile   *Tile
}

// AllowsCount reports whether it can go off in a turn that began at a count.
func (t *Trigger) AllowsCount(count int) bool { return t.Count == 0 || t.Count == count }

// IsUnderfoot reports whether it is a tile's, and is for that tile alone as time passes.
func (t *Trigger) IsUnderfoot() bool {
	return t.Tile != nil && t.On.Kind().Timed && t.Spell.Shape.Footprint == spell.Self
}

// Carries returns how many tiles it moves a body that stays on it, as a belt does.
func (t *Trigger) Carries() (tiles int) {
	for _, e := range t.Spell.Effects {
		if t.IsUnderfoot() && slices.Contains(e.Kind.Raises, spell.Shoved) {
			tiles += max(1, e.Distance)
		}
	}
	return tiles
}

// Shakes reports whether a shaken can would deal more.
func (s *Spell) Shakes() bool { return slices.ContainsFunc(s.Effects, Effect.Shakes) }

// Shakes reports whether the effect is damage to which a shake can add.
func (e Effect) Shakes() bool { return e.Kind.Wounds && e.Target != spell.Caster }

// IsForAllies reports whether any of its effects is.
func (s *Spell) IsForAllies() bool {
	return slices.ContainsFunc(s.Effects, func(e Effect) bool { return e.Target == spell.Allies })
}

// SummonsFoes reports whether it summons anything but props.
func (s *Spell) SummonsFoes() bool {
	return slices.ContainsFunc(s.Effects, func(e Effect) bool { return e.Summons != nil && !e.Summons.IsProp() })
}

// Reaches reports whether one of its effects is for a body on its footprint, by the sides
// of the two. The hero's own spells never harm it, unless they are reckless.
func (s *Spell) Reaches(e *Effect, fromHero, toHero bool) bool {
	switch e.Target {
	case spell.Tiles:
		return !fromHero || !toHero || e.Kind.Helpful || s.Reckless
	case spell.Foes:
		return fromHero != toHero
	case spell.Allies:
		return !fromHero && !toHero
	default:
		return false
	}
}

// Harms reports whether the hero would rather not be its target.
func (e *Effect) Harms() bool {
	if e.Gives != nil {
		return e.Gives.Harmful
	}
	if e.Lays != nil {
		return e.Lays.Harmful
	}
	return !e.Kind.Helpful && e.Kind.OnBody != nil && !e.Kind.Adds()
}

// Damage returns the HP that it takes from its target, at once or by the tile that it lays.
func (e *Effect) Damage() int {
	switch {
	case e.Lays != nil:
		return e.Lays.Damage
	case e.Kind.Wounds:
		return e.Amount
	}
	return 0
}
