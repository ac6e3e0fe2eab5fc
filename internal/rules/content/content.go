// Package content is a campaign, compiled: tables in which every name has become a
// pointer, and every key that was left out has its value. The rules run on these, and a
// view points into them, so nothing is looked up by name in play. They never change.
package content

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Rules is a compiled campaign. Its lists are in the file's order.
type Rules struct {
	// Campaign is what it was compiled from.
	Campaign *campaign.Campaign

	Hero     *Creature
	Enemies  []*Creature
	Spells   []*Spell
	Statuses []*Status
	Tabs     []*Tab
	Linings  []*Lining
	// Tiles has those of [dungeon.Tile], by their numbers, and then the campaign's own.
	Tiles []*Tile
	// Items has the looks of each kind of item.
	Items [][]*Item
	// Relic is nil in a campaign that has none.
	Relic *Item

	// Yards is nil in a campaign whose floors are not yards.
	Yards *Yards

	StartingCans, ChuteCans []*Spell
	StartingTabs            []*Tab
	StartingLinings         Linings
	StartingHP              int

	// These are the keys of the same names.
	Beat, MarkTurns, Collision, Shake, CleanHeal    int
	Noise, Patience, NoticeTurns, Sight             int
	LadderScore, WinScore                           int
	RealTime, OpenDoors, LatePickUp, Follow, Shoves bool
	CounterReplaces                                 bool
	CounterBonus                                    int

	// Reacts says that some trigger or summons can put something in the queue of reactions.
	// StatusesReact says that some status has a trigger.
	Reacts, StatusesReact bool
	// awaited has the moments that some trigger waits for, and byBodies those for which that
	// is not a tile's.
	awaited, byBodies [spell.Moments]bool
}

// Yards has the keys of the same names.
type Yards struct {
	Choices, MostEnemies, HatchDamage, Rewinds, Heal, PrizeHeal, Recycle int
	PrizeCans                                                            []*Spell
	// Hatch is on no map. It stands for a hatch wherever a tile is named or drawn.
	Hatch *Tile
}

// Awaits reports whether any trigger waits for a moment.
func (r *Rules) Awaits(moment spell.Moment) bool { return r.awaited[moment] }

// BodiesAwait reports whether the trigger of any enemy or status does.
func (r *Rules) BodiesAwait(moment spell.Moment) bool { return r.byBodies[moment] }

// HeroBumps reports whether stepping into an enemy does anything.
func (r *Rules) HeroBumps() bool { return r.Shoves || r.Hero.Damage > 0 }

// Creature is a kind of body: the hero, an enemy, a trap or a prop.
type Creature struct {
	Name, About           string
	Sprite, Corpse, Glyph string
	Verb, Death, Material string
	Voice, Question       string

	// MaxHP is 0 for a trap, and for a hero with no maximum.
	MaxHP, Damage, Shield, Score int
	// StepTurns is at least 1.
	StepTurns, WindUpTurns, CooldownTurns, GraceTurns int

	// Role is its brain's name. Brain is nil for the hero, a trap and a prop.
	Role  campaign.Brain
	Brain brain.Brain

	Spells         []*Spell
	LastSpell, Can *Spell
	Immune         []*Status
	Triggers       []*Trigger
	Takes          []Modifier
	Drops          []Drop

	Immovable, Boss, Slides, StopsLines bool
	Reflects, Flies, Quick, Flees       bool
	// Tethers says that one of its spells lies between it and another of its kind.
	Tethers bool
	// Size is the side of its square, from 1. Count is added to the length of a count.
	Size, Count int

	// Phases has all of them, from the first, if it has more than one. They share its name.
	// Phase is this one's place among them, and it begins at PhaseHP, above which it never heals.
	Phases         []*Creature
	Phase, PhaseHP int
	PhaseName      string

	// KeepsShot says that it gets one shot on each Beat, and keeps it until it would hit.
	KeepsShot bool
}

// Box returns the tiles that it takes up when it is at one.
func (c *Creature) Box(at image.Point) image.Rectangle { return spell.Box(at, max(1, c.Size)) }

// NextPhase returns what it will become, or nil.
func (c *Creature) NextPhase() *Creature {
	if c.Phase+1 >= len(c.Phases) {
		return nil
	}
	return c.Phases[c.Phase+1]
}

// Is reports whether it is another kind, in any phase.
func (c *Creature) Is(other *Creature) bool { return c == other || slices.Contains(c.Phases, other) }

// CanBeOn reports whether it can stand on a kind of tile, or hover over it.
func (c *Creature) CanBeOn(tile *Tile) bool { return tile.Walk || c.Flies && tile.Shoot }

// IsTrap reports whether it lies on its tile, and has no body.
func (c *Creature) IsTrap() bool { return c.Role == campaign.Trap }

// IsProp reports whether it is a body that never acts.
func (c *Creature) IsProp() bool { return c.Role == campaign.Prop }

// GivesUp reports whether it is an enemy that can lose track of the hero.
func (c *Creature) GivesUp() bool { return c.Brain != nil && c.Role != campaign.Relentless }

// Drop is from 0 to Max of an item, each with any of its looks.
type Drop struct {
	Looks []*Item
	Max   int32
}

// Status is an effect that lasts some turns.
type Status struct {
	// ID is its place in [Rules.Statuses].
	ID                  int
	Name, Title, Sprite string
	// ItemTurns is how long it lasts when an item gives it.
	ItemTurns, Damage, Heal, Sight int
	NoSteps, NoActions, Forgets    bool
	Triggers                       []*Trigger
	// Harmful says that the hero would rather not have it.
	Harmful bool
}

// OnlyHinders reports whether it does nothing but cost a body its steps or its actions.
func (s *Status) OnlyHinders() bool {
	return (s.NoSteps || s.NoActions) && s.Damage+s.Heal+len(s.Triggers) == 0
}

// String returns its name, or nothing for nil.
func (s *Status) String() string {
	if s == nil {
		return ""
	}
	return s.Name
}

// Item is one look of a kind of item, or one label of can.
type Item struct {
	Name, Label, About   string
	Sprite, Glyph, Sound string
	Heal, Score          int
	// Statuses are those that each floor matches to the kind's looks.
	Statuses []*Status
	Relic    bool
	// IsCan says that it holds a spell, and is taken into the bin.
	IsCan bool
}

// TileID is a place in [Rules.Tiles]. The first few are the numbers of [dungeon.Tile].
type TileID uint8

// Tile is a kind of terrain.
type Tile struct {
	ID TileID
	// Base is the tile itself if it is built in. One that is Own lies on floor.
	Base dungeon.Tile
	Own  bool

	Name, About, Sprite, Glyph, Sound string
	// Way is how it points, if it has arrows. Its sprite is drawn pointing east.
	Way             grid.Direction
	Slippery, Fixed bool
	Detour          int
	// These say what can cross it.
	Walk, See, Shoot bool
	Triggers         []*Trigger
	// ActsEmpty says that time can have an effect through it while no body is on it.
	ActsEmpty bool
	// Harmful says that the hero would rather not stay on it, and Damage is what that costs
	// on a Beat.
	Harmful bool
	Damage  int
}

// MapName returns what a map calls it: its name, and the way that it points, if it does.
func (t *Tile) MapName() string { return campaign.Cell{Kind: t.Name, Way: t.Way}.Object() }

// IsPlain reports whether it is as good as floor.
func (t *Tile) IsPlain() bool { return t.Walk && !t.Slippery && len(t.Triggers) == 0 }

// Passable reports whether it can be walked on, or can once it is opened.
func (t *Tile) Passable() bool { return t.Walk || t.Base == dungeon.Door }

// Is reports whether it is one of the built-in tiles.
func (t *Tile) Is(builtIn dungeon.Tile) bool { return t.ID == TileID(builtIn) }

// Awaits reports whether it has a trigger for a moment.
func (t *Tile) Awaits(moment spell.Moment) bool {
	for _, trigger := range t.Triggers {
		if trigger.On == moment {
			return true
		}
	}
	return false
}

// AwaitsAt reports whether it has one that a count of the clock allows.
func (t *Tile) AwaitsAt(moment spell.Moment, count int) bool {
	for _, trigger := range t.Triggers {
		if trigger.On == moment && trigger.AllowsCount(count) {
			return true
		}
	}
	return false
}
