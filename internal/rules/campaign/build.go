package campaign

import (
	"cmp"
	"reflect"

	"github.com/binday-game/binday/internal/rules/spell"
)

// Large is what a can becomes when the hero takes it twice. It keeps whatever is left out.
type Large struct {
	Footprint spell.Footprint `toml:"footprint" text:"name"`
	Range     int32           `toml:"range" range:"0,20"`
	Drawing   string          `toml:"drawing" text:"block"`
	Lasts     int32           `toml:"lasts" range:"1,20"`
	Effects   []Effect        `toml:"effects"`
}

// Enlarged returns a can's large form, and whether it has one.
func (s Spell) Enlarged() (Spell, bool) {
	large := s.Large
	if large.Footprint != "" {
		s.Footprint, s.Range, s.Drawing, s.Lasts = large.Footprint, 0, "", 0
	}
	s.Range = cmp.Or(large.Range, s.Range)
	s.Drawing = cmp.Or(large.Drawing, s.Drawing)
	s.Lasts = cmp.Or(large.Lasts, s.Lasts)
	if len(large.Effects) > 0 {
		s.Effects = large.Effects
	}
	s.OnHero, s.Large = false, Large{} // only the hero ever casts it
	return s, !reflect.ValueOf(large).IsZero()
}

// Tab changes whatever is fired from one place in the hero's queue.
type Tab struct {
	Name   string `toml:"name,required" text:"name"`
	About  string `toml:"about,required"`
	Sprite string `toml:"sprite,required" text:"name"`

	// These change its footprint.
	Reach  int32 `toml:"reach" range:"1,9"`
	Sling  int32 `toml:"sling" range:"1,20"`
	Wide   bool  `toml:"wide"`
	Chains bool  `toml:"chains"`
	// Ways are those that it is fired. All but the first deal Fade less.
	Ways []string `toml:"ways" text:"name"`
	Fade int32    `toml:"fade" range:"0,99"`

	// Damage is added to its own, and Count to the length of the count before it.
	Damage int32 `toml:"damage" range:"-99,99"`
	Count  int32 `toml:"count" range:"-3,3"`
	// Effects follow its own, and Triggers are the hero's while it fires.
	Effects  []Effect  `toml:"effects"`
	Triggers []Trigger `toml:"triggers"`
}

// Lining is a rule that holds for the hero from when it is taken.
type Lining struct {
	Name   string `toml:"name,required" text:"name"`
	About  string `toml:"about,required"`
	Sprite string `toml:"sprite,required" text:"name"`

	// Shove is how many tiles farther a shove sends a body.
	Shove int32 `toml:"shove" range:"1,20"`
	// CounterKeepsCan has the front can fire as well as a stolen spell. CounterTakesAll has a
	// counter swallow every spell that marks the hero's tile.
	CounterKeepsCan bool `toml:"counter_keeps_can"`
	CounterTakesAll bool `toml:"counter_takes_all"`
	// NoPrize keeps it for the bins that start with it.
	NoPrize bool `toml:"no_prize"`

	Deals    []Modifier `toml:"deals"`
	Takes    []Modifier `toml:"takes"`
	Triggers []Trigger  `toml:"triggers"`
}
