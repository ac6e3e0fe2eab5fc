package campaign

import "strings"

// Brain names a way for an enemy to decide.
type Brain string

// The brains. A trap is not a body: it lies on its tile and marks every Beat. A prop is
// a body that never acts, such as a barrel, and is nobody's enemy.
const (
	Relentless Brain = "relentless"
	Warrior    Brain = "warrior"
	Archer     Brain = "archer"
	Mage       Brain = "mage"
	Trap       Brain = "trap"
	Prop       Brain = "prop"
)

// Enemy is a kind of enemy, trap or prop.
type Enemy struct {
	Name   string `toml:"name,required" text:"name"`
	About  string `toml:"about"`
	Glyph  string `toml:"glyph"`
	Sprite string `toml:"sprite,required" text:"name"`
	Corpse string `toml:"corpse" text:"name"`
	Verb   string `toml:"verb" text:"name"`   // as in "It slaps you"
	Death  string `toml:"death" text:"title"` // as in "It bursts"
	// Material is how its steps and its death sound.
	Material string `toml:"material" text:"name"`
	// Voice is a sound of its own, and Question is what it asks of the player.
	Voice    string `toml:"voice" text:"name"`
	Question string `toml:"question"`

	Weight     int32 `toml:"weight" range:"0,1000"`
	FirstFloor int32 `toml:"first_floor" range:"1,99"`
	LastFloor  int32 `toml:"last_floor" range:"1,99"`
	// Threat is what it costs a yard's wave. It is its HP if left out.
	Threat int32 `toml:"threat" range:"1,999"`

	HP        int32 `toml:"hp" range:"1,999"`
	Damage    int32 `toml:"damage" range:"0,99"`
	StepTurns int32 `toml:"step_turns" range:"1,99"`
	// WindUpTurns, if set, makes its melee hit a sweep that shows for this long
	// first. CooldownTurns pass between a hit and the next.
	WindUpTurns   int32    `toml:"wind_up_turns" range:"1,99"`
	CooldownTurns int32    `toml:"cooldown_turns" range:"1,999"`
	Brain         Brain    `toml:"brain,required" text:"name"`
	Spells        []string `toml:"spells" text:"name"`
	// LastSpell is cast once, on the first Beat after it dies.
	LastSpell string `toml:"last_spell" text:"name"`
	// Can is what its spell becomes when countered, and what it then drops.
	Can       string   `toml:"can" text:"name"`
	Immovable bool     `toml:"immovable"`
	Immune    []string `toml:"immune" text:"name"`
	Boss      bool     `toml:"boss"`
	Drops     []Drop   `toml:"drops"`
	// Shield is how many hits it ignores at first.
	Shield int32 `toml:"shield" range:"0,99"`
	// Slides has it go on, when pushed, until it hits something. StopsLines ends a line on it.
	Slides     bool `toml:"slides"`
	StopsLines bool `toml:"stops_lines"`
	// Reflects sends a line back, for what is left of its range.
	Reflects bool `toml:"reflects"`
	// Flies takes it over any terrain that spells cross, which does nothing to it.
	Flies bool `toml:"flies"`
	// Quick lets it act again after a step.
	Quick bool `toml:"quick"`
	// Flees has it make for a hatch once it has stolen a tab.
	Flees bool `toml:"flees"`
	// Size is the side of its square, in tiles.
	Size int32 `toml:"size" range:"1,3"`
	// Count is added to the length of each count that starts while it lives.
	Count int32 `toml:"count" range:"-3,3"`

	Takes    []Modifier `toml:"takes"`
	Triggers []Trigger  `toml:"triggers"`
	Phases   []Phase    `toml:"phases"`
}

// IsGoneBy reports whether a floor is past the last on which it may be drawn.
func (e Enemy) IsGoneBy(floor int) bool { return e.LastFloor > 0 && int(e.LastFloor) < floor }

// Phase is what an enemy becomes at some HP. It keeps the sprite and the spells of the phase
// before unless it has its own, and its triggers and takes are added to the enemy's.
type Phase struct {
	Name     string     `toml:"name,required" text:"title"`
	HP       int32      `toml:"hp,required" range:"1,999"`
	Sprite   string     `toml:"sprite" text:"name"`
	Spells   []string   `toml:"spells" text:"name"`
	Takes    []Modifier `toml:"takes"`
	Triggers []Trigger  `toml:"triggers"`
}

// Drop is from 0 to Max of an item, each count equally likely.
type Drop struct {
	Item string `toml:"item,required" text:"name"`
	Max  int32  `toml:"max,required" range:"0,9"`
}

func (e Enemy) isDrawnOn(f Floor) bool { return e.Glyph != "" && strings.Contains(f.Map, e.Glyph) }

// BossOn returns the name of a boss that is on a floor's map, or nothing.
func (c *Campaign) BossOn(f Floor) string {
	for _, enemy := range c.Enemies {
		if enemy.Boss && enemy.isDrawnOn(f) {
			return enemy.Name
		}
	}
	return ""
}
