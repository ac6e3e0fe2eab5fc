package campaign

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Effect is one thing that a spell or a trigger does.
type Effect struct {
	Do     string       `toml:"do,required" text:"name"`
	Target spell.Target `toml:"target" text:"name"`

	Amount   int32 `toml:"amount" range:"1,99"`
	Distance int32 `toml:"distance" range:"1,20"`
	// Limit stops a summons while so many summoned enemies of that kind are alive.
	Limit  int32  `toml:"limit" range:"1,99"`
	Status string `toml:"status" text:"name"`
	Enemy  string `toml:"enemy" text:"name"`
	Tile   string `toml:"tile" text:"name"`
}

// Side is a condition on who set a trigger off.
type Side string

// The sides.
const (
	HeroSide  Side = "hero"
	EnemySide Side = "enemy"
)

// Trigger is effects that an enemy, a tile or a status brings about at some moment, if
// all of its conditions hold.
type Trigger struct {
	On string `toml:"on,required" text:"name"`

	By  spell.Means `toml:"by" text:"name"`
	Who Side        `toml:"who" text:"name"`
	// With is the element of the spell or trigger that dealt a hurt.
	With string `toml:"with" text:"name"`
	// Count is the clock's count as the hero acted.
	Count    int32 `toml:"count" range:"1,600"`
	HPAtMost int32 `toml:"hp_at_most" range:"1,999"`

	Name      string          `toml:"name" text:"name"`
	Footprint spell.Footprint `toml:"footprint" text:"name"`
	Range     int32           `toml:"range" range:"0,20"`
	Drawing   string          `toml:"drawing" text:"block"`
	Chains    bool            `toml:"chains"`
	Way       string          `toml:"way" text:"name"`
	// FromOther casts it from the second body, and not from its holder.
	FromOther bool     `toml:"from_other"`
	Element   string   `toml:"element" text:"name"`
	Effects   []Effect `toml:"effects,required"`
	Animation string   `toml:"animation" text:"name"`
	Sound     string   `toml:"sound" text:"name"`
}

// Modifier changes damage as it is dealt, if all of its conditions hold.
type Modifier struct {
	By   spell.Means `toml:"by" text:"name"`
	With string      `toml:"with" text:"name"`
	// Side is the victim's that it comes from, and Beyond the steps that it must come from farther than.
	Side   spell.Side `toml:"side" text:"name"`
	Beyond int32      `toml:"beyond" range:"1,20"`
	// Marking is for a victim that has marked tiles.
	Marking bool `toml:"marking"`

	Add  int32 `toml:"add" range:"-99,99"`
	Most int32 `toml:"most" range:"1,99"`
	None bool  `toml:"none"`
}

// Tile is a kind of terrain of the campaign's own.
type Tile struct {
	Name   string `toml:"name,required" text:"name"`
	About  string `toml:"about"`
	Glyph  string `toml:"glyph"`
	Sprite string `toml:"sprite,required" text:"name"`
	Weight int32  `toml:"weight" range:"0,1000"`
	// Sound is heard when it hurts or moves a body, and when it is laid.
	Sound string `toml:"sound" text:"name"`
	// Arrows has four glyphs in place of one, for the tile pointing north, east, south and west.
	Arrows string `toml:"arrows"`

	// These say what can cross it.
	Walk  bool `toml:"walk"`
	See   bool `toml:"see"`
	Shoot bool `toml:"shoot"`
	// Fixed lets nothing be laid over it but by its own triggers.
	Fixed bool `toml:"fixed"`
	// Slippery has a body that is pushed onto it go on to the first tile that is not.
	Slippery bool `toml:"slippery"`
	// Detour is how much farther the enemies of a yard walk to keep off it.
	Detour int32 `toml:"detour" range:"0,99"`

	Triggers []Trigger `toml:"triggers"`
}

// TileKind is a tile as a map has it.
type TileKind struct {
	Name, Glyph string
	Way         grid.Direction
}

// Kinds returns the tile itself, or if it has arrows, the tile pointing each way.
func (t Tile) Kinds() (kinds []TileKind) {
	ways := grid.Directions()
	if len(t.Arrows) != len(ways) {
		return []TileKind{{Name: t.Name, Glyph: t.Glyph}}
	}
	for i, way := range ways {
		kinds = append(kinds, TileKind{pointedName(t.Name, way), t.Arrows[i : i+1], way})
	}
	return kinds
}

// pointedName is a name such as "belt north".
func pointedName(name string, way grid.Direction) string {
	if way == 0 {
		return name
	}
	return name + " " + way.String()
}

// Moment returns the moment that a checked trigger waits for.
func (t Trigger) Moment() spell.Moment {
	moment, _ := spell.MomentNamed(t.On)
	return moment
}

// Shape returns where a checked trigger lands.
func (t Trigger) Shape() spell.Shape {
	if t.Footprint == "" {
		return spell.Shape{Footprint: spell.Self, Chains: t.Chains}
	}
	return shapeOf(t.Footprint, t.Range, t.Drawing, t.Chains)
}

// Shape returns where a checked spell lands.
func (s Spell) Shape() spell.Shape { return shapeOf(s.Footprint, s.Range, s.Drawing, s.Chains) }

func shapeOf(footprint spell.Footprint, reach int32, drawing string, chains bool) spell.Shape {
	shape := spell.Shape{Footprint: footprint, Range: int(reach), Chains: chains}
	if footprint == spell.Drawn {
		shape.Drawing, _ = spell.ParseDrawing(drawing) // the check reports any fault
	}
	return shape
}
