package content

import (
	"cmp"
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
	About   string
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

	// These are the keys of the same names.
	Early, LinesUp, Unstoppable bool
	Heading
	Triggers []*Trigger

	// A can's forms all have its ID and its name. Small is the first, even in itself, and Large is
	// nil in one that cannot be made larger. Spat is what an enemy that has swallowed it casts.
	Small, Large, Spat *Spell
	// Tab is one that has changed it, and Bare is the same spell without that.
	Tab  *Tab
	Bare *Spell
	// Ways are those that it is fired, if not only ahead. All but the first fire its Echo.
	Ways []spell.Veer
	Echo *Spell
	// fitted has it with each tab, by the tab's ID.
	fitted []*Spell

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

// Means returns how its damage comes about.
func (s *Spell) Means() spell.Means {
	switch {
	case s.Trigger == nil:
		return spell.BySpell
	case s.Trigger.Tile != nil:
		return spell.ByTile
	}
	return spell.ByTrigger
}

// MayLayOver reports whether a tile gives way to one that it lays.
func (s *Spell) MayLayOver(tile *Tile) bool {
	return !tile.Fixed || s.Trigger != nil && s.Trigger.Tile == tile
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
	Heading
	FromOther bool

	// One of these holds it, unless an enemy or a spell does.
	Lining *Lining
	Status *Status
	Tile   *Tile
}

// Heading is what a spell or a trigger says of its way. Way, if set, is a point of the compass.
// Otherwise, if it Veers, it goes that way from its caster's facing.
type Heading struct {
	Way   grid.Direction
	Veer  spell.Veer
	Veers bool
}

// WayFrom returns the way that it is cast, given the way that it would otherwise go, if any.
func (h Heading) WayFrom(otherwise, facing grid.Direction) grid.Direction {
	if h.Veers {
		return h.Veer.From(facing)
	}
	return cmp.Or(h.Way, otherwise, facing)
}

// AllowsCount reports whether it can go off in a turn that began at a count.
func (t *Trigger) AllowsCount(count int) bool { return t.Count == 0 || t.Count == count }

// IsUnderfoot reports whether it is a tile's, and is for that tile alone as time passes.
func (t *Trigger) IsUnderfoot() bool {
	return t.Tile != nil && t.On.Kind().Timed && t.Spell.Shape.Footprint == spell.Self
}

// needsBody reports whether it is underfoot, and neither shows nor does anything on an empty tile.
func (t *Trigger) needsBody() bool {
	forGround := func(e Effect) bool { return e.Kind.OnTiles != nil }
	s := t.Spell
	return t.IsUnderfoot() && !s.Shape.Chains && s.Animation == "" && !slices.ContainsFunc(s.Effects, forGround)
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

// Damage returns what its first blow deals, before any shake.
func (s *Spell) Damage() int {
	if first := slices.IndexFunc(s.Effects, Effect.Shakes); first >= 0 {
		return s.Effects[first].Amount
	}
	return 0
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
	return !e.Kind.Helpful && (e.Kind.OnBody != nil || e.Kind.Wounds) && !e.Kind.Adds()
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
