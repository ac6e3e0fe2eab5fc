// Package spell holds what spells and triggers are made of: footprints, kinds of
// effect, and moments. Each kind of effect is one file, which registers it.
package spell

import (
	"image"
	"maps"
	"slices"

	"github.com/binday-game/binday/grid"
)

// World is what effects can do. Bodies are numbers that only the rules
// understand. A call that does not apply, such as moving what cannot be moved,
// does nothing.
type World interface {
	At(body int) image.Point
	Damage(body, amount int)
	// Remove kills a body whatever its HP and shield, and reports whether it did. It spares
	// the hero and a boss.
	Remove(body int) bool
	Heal(body, amount int)
	// Shield has a body ignore its next few hits.
	Shield(body, hits int)
	// Push moves a body some tiles. If it is stopped short, it is hurt, and so is
	// a body that stops it: by some damage, or with 0, by that of any collision.
	Push(body int, way grid.Direction, tiles, damage int)
	// Slide moves a body one way for up to some tiles. It stops harmlessly, but for a tile
	// with a trigger for that.
	Slide(body int, way grid.Direction, tiles int)
	// Leap takes a body over any others, to the farthest free one of some tiles that is straight ahead.
	Leap(body int, way grid.Direction, tiles []image.Point)
	// Drive takes a body as far as the last of some tiles, and removes those in its way. The
	// hero takes some damage instead.
	Drive(body int, way grid.Direction, tiles []image.Point, damage int)
	Swap(a, b int)
	Afflict(body, status, turns int)
	// Lay turns some tiles into another kind.
	Lay(tiles []image.Point, kind int)
	// Patches returns those of some tiles that are the campaign's own, and all of the same kind
	// that join them.
	Patches(tiles []image.Point) []image.Point

	// These act on the hero's queue. Prime adds damage to the next can, and Reload keeps the one
	// that is firing at the front.
	Prime(damage int)
	Reload()
	AddDud()
	StealTab(thief int)
	SwallowCan(eater int)

	// These add bodies, once the spell is over.
	SummonAround(body int, what Values)
	SummonOn(tiles []image.Point, what Values)
	Split(body int)
}

// Patient is a body that an effect might help, as things stand.
type Patient interface {
	HP() (now, most int)
	Shield() int
	// Lacks reports whether it could be given a status, and has less than so many turns of it.
	Lacks(status, turns int) bool
	// HasRoomFor reports whether the limits allow one more enemy.
	HasRoomFor(what Values) bool
}

// Values are an effect's keys. Names have become indexes into the campaign's tables.
type Values struct {
	Amount, Distance, Limit int
	Status, Enemy, Tile     int
}

// Hit is one effect landing.
type Hit struct {
	Values
	// Target is the body that it lands on, if it lands on one.
	Caster, Target int
	// From and Way are where the spell was cast, and which way.
	From  image.Point
	Way   grid.Direction
	Tiles []image.Point
}

// Target says whom an effect is for.
type Target string

// The targets.
const (
	// Tiles is the footprint, and everyone on it.
	Tiles  Target = "tiles"
	Caster Target = "caster"
	// Foes and Allies are those on the footprint, less the caster, by side. The hero
	// is one side, and everything else is the other.
	Foes   Target = "foes"
	Allies Target = "allies"
	// Other is the second body in a trigger's moment, such as the one that dealt a hurt.
	Other Target = "other"
)

// Targets lists every target.
func Targets() []Target { return []Target{Caster, Foes, Allies, Tiles, Other} }

// Keys is a set of the keys that an effect may have.
type Keys uint8

// The keys.
const (
	AmountKey Keys = 1 << iota
	DistanceKey
	LimitKey
	StatusKey
	EnemyKey
	TileKey
)

// Effect is a kind of effect.
type Effect struct {
	// Phrase describes it. A key's name in braces stands for its value, and
	// {target} may have to, by or with before it. {HP} and {way} are left out where they
	// go without saying.
	Phrase string
	// Needs are the keys that must be given, and Takes those that may.
	Needs, Takes Keys
	// Status is a status that the campaign must define, if the effect always gives that one.
	Status string
	// Targets, if set, are all that it can have. The first is the one for when none is given.
	Targets []Target
	// Helpful lets the hero's own spells do it to the hero.
	Helpful bool
	// Wounds says that its amount is damage.
	Wounds bool
	// NeedsCaster says that a tile cannot do it.
	NeedsCaster bool
	// Runs says that the caster follows the spell, which it cannot do for a missile.
	Runs bool
	// OnQueue says that it acts on the hero's queue of cans, which only yards allow.
	OnQueue bool
	// Raises are the moments that it can bring about.
	Raises []Moment

	// Useful, if set, reports whether it would change anything for a body. An enemy asks
	// before it spends a spell on itself or an ally.
	Useful func(Patient, Values) bool

	// OnBody is called for each body that is a target. OnTiles, if set, is called
	// in its place for the target [Tiles].
	OnBody, OnTiles func(World, *Hit)
}

// effects is filled at start-up, and only read after that.
var effects = map[string]*Effect{}

func register(name string, effect Effect) { effects[name] = &effect }

// EffectNamed returns a kind of effect, or nil.
func EffectNamed(name string) *Effect { return effects[name] }

// EffectNames lists the kinds of effect.
func EffectNames() []string { return slices.Sorted(maps.Keys(effects)) }

// DefaultTarget is the target for when none is given.
func (e *Effect) DefaultTarget() Target {
	if len(e.Targets) > 0 {
		return e.Targets[0]
	}
	return Tiles
}

// Adds reports whether it adds bodies to the floor.
func (e *Effect) Adds() bool { return slices.Contains(e.Raises, Summoned) }

// MovesCaster reports whether it takes the caster to another tile, whoever its target is.
func (e *Effect) MovesCaster() bool { return e.NeedsCaster && slices.Contains(e.Raises, Entered) }
