// Package campaign defines what a campaign is made of, reads and checks campaign
// files, and holds the built-in ones. Whatever differs between campaigns is
// here, as data.
package campaign

import "github.com/binday-game/binday/internal/rules/spell"

// The tags below are the file format, which docs/campaign-keys.md explains:
//
//	toml   the key; ",required" if it must be given
//	range  the least and the most of a number
//	text   "name" is matched in any letter case, and "block" may have many lines

// Limits that the rules rely on.
const (
	MaxStatuses = 12
	MaxCans     = 5
)

// Campaign is a campaign file. Once loaded it is never changed, so runs share
// it. A key that is left out means Classic's behaviour. Loading takes in what Extends and
// any File refer to, and leaves those empty.
type Campaign struct {
	Version      int32        `toml:"version,required" range:"1,1"`
	Extends      string       `toml:"extends"`
	Name         string       `toml:"name,required" text:"name"`
	Edition      int32        `toml:"edition" range:"1,999"`
	Title        string       `toml:"title,required" text:"title"`
	About        string       `toml:"about"`
	Ending       string       `toml:"ending"`
	LossTitle    string       `toml:"loss_title" text:"title"`
	Backdrop     string       `toml:"backdrop" text:"name"`
	Hero         Hero         `toml:"hero,required"`
	Rules        Rules        `toml:"rules"`
	Yards        Yards        `toml:"yards"`
	Score        Score        `toml:"score"`
	Difficulties []Difficulty `toml:"difficulties"`
	Statuses     []Status     `toml:"statuses"`
	Spells       []Spell      `toml:"spells"`
	Tabs         []Tab        `toml:"tabs"`
	Linings      []Lining     `toml:"linings"`
	Bins         []Bin        `toml:"bins"`
	Missed       []Missed     `toml:"missed"`
	Tiles        []Tile       `toml:"tiles"`
	Items        []Item       `toml:"items"`
	Enemies      []Enemy      `toml:"enemies"`
	Packs        []Pack       `toml:"packs"`
	Outlines     []Outline    `toml:"outlines"`
	Pieces       []Piece      `toml:"pieces"`
	Floors       []Floor      `toml:"floors,required"`
	Sprites      []Sprite     `toml:"sprites"`
	Lessons      []Lesson     `toml:"lessons"`
	Demos        []Demo       `toml:"demos"`

	// Difficulty is the one that has been applied, if the campaign has any.
	Difficulty string `toml:"-"`
	// Bin is the name of the one that has been applied, unless that is the first. MissedCount is
	// how many missed collections have been.
	Bin         string `toml:"-"`
	MissedCount int    `toml:"-"`
}

// Hero is the player's body. A zero MaxHP or Sight means no limit.
type Hero struct {
	Name   string   `toml:"name,required" text:"name"`
	About  string   `toml:"about"`
	Sprite string   `toml:"sprite,required" text:"name"`
	Verb   string   `toml:"verb" text:"name"` // as in "You bite"
	HP     int32    `toml:"hp,required" range:"1,999"`
	MaxHP  int32    `toml:"max_hp" range:"0,999"`
	Sight  int32    `toml:"sight" range:"0,999"`
	Damage int32    `toml:"damage" range:"0,99"`
	Shoves bool     `toml:"shoves"`
	Cans   []string `toml:"cans" text:"name"`
	// Tabs are fitted to the places of the queue, front first. An empty name leaves a place bare.
	Tabs    []string   `toml:"tabs" text:"name"`
	Linings []string   `toml:"linings" text:"name"`
	Takes   []Modifier `toml:"takes"`

	// In real time, a step keeps the hero busy, and a hit makes it invulnerable,
	// for some turns.
	StepTurns  int32 `toml:"step_turns" range:"1,99"`
	GraceTurns int32 `toml:"grace_turns" range:"0,99"`
}

// Rules are the switches and counts that apply to everyone.
type Rules struct {
	// Beat is the length of the clock's count, or 0 for no clock.
	Beat        int32 `toml:"beat" range:"2,600"`
	Collision   int32 `toml:"collision" range:"0,99"`
	Noise       int32 `toml:"noise" range:"0,99"`
	Patience    int32 `toml:"patience" range:"1,999"`
	PackSize    int32 `toml:"pack_size" range:"0,20"`
	NoticeTurns int32 `toml:"notice_turns" range:"0,99"`
	OpenDoors   bool  `toml:"open_doors"`
	LatePickUp  bool  `toml:"late_pick_up"`
	// Shake is the extra damage of a can, if the hero has kept moving since the last Beat.
	Shake int32 `toml:"shake" range:"0,99"`
	// CounterReplaces has a stolen spell fire in place of the front can, and not after it.
	// CounterBonus is that spell's extra damage.
	CounterReplaces bool  `toml:"counter_replaces"`
	CounterBonus    int32 `toml:"counter_bonus" range:"0,99"`
	// Follow has the enemies that are left alive follow the hero to the next floor.
	Follow bool `toml:"follow"`
	// CleanHeal is the HP restored when the last enemy of a floor dies.
	CleanHeal int32 `toml:"clean_heal" range:"0,99"`
	// ChuteCans are what chutes may hold. With none, there are no chutes.
	ChuteCans []string `toml:"chute_cans" text:"name"`
	// RealTime makes a turn pass every [TurnTime], whatever the player does.
	RealTime bool `toml:"real_time"`
	// MarkTurns is how long marks show. It is 1 if left out.
	MarkTurns int32 `toml:"mark_turns" range:"1,39"`
}

// Score is what kills and progress are worth.
type Score struct {
	KillPerHP int32 `toml:"kill_per_hp" range:"0,1000"`
	Ladder    int32 `toml:"ladder" range:"0,10000"`
	Win       int32 `toml:"win" range:"0,100000"`
}

// Difficulty is another length for the count, or another threat for the yards, or both.
type Difficulty struct {
	Name          string `toml:"name,required" text:"name"`
	Beat          int32  `toml:"beat" range:"2,600"`
	ThreatPercent int32  `toml:"threat_percent" range:"10,400"`
}

// Status is an effect that lasts some turns. Damage and Heal apply on each.
type Status struct {
	Name   string `toml:"name,required" text:"name"`
	Title  string `toml:"title,required" text:"title"`
	Sprite string `toml:"sprite,required" text:"name"`
	// Turns is how long it lasts when an item gives it.
	Turns  int32 `toml:"turns" range:"1,99"`
	Damage int32 `toml:"damage" range:"0,99"`
	Heal   int32 `toml:"heal" range:"0,99"`
	// Sight, if not zero, limits how far the body sees.
	Sight     int32 `toml:"sight" range:"0,99"`
	NoSteps   bool  `toml:"no_steps"`
	NoActions bool  `toml:"no_actions"`
	Forgets   bool  `toml:"forgets"`

	Triggers []Trigger `toml:"triggers"`
}

// Spell is a footprint and its effects. With a label, it is also a can.
type Spell struct {
	Name      string          `toml:"name,required" text:"name"`
	About     string          `toml:"about"`
	Footprint spell.Footprint `toml:"footprint,required" text:"name"`
	Range     int32           `toml:"range" range:"0,20"`
	Drawing   string          `toml:"drawing" text:"block"`
	// OnHero lets an enemy centre a thrown spell on the hero without lining up.
	OnHero    bool     `toml:"on_hero"`
	Lasts     int32    `toml:"lasts" range:"1,20"`
	Smoke     bool     `toml:"smoke"`
	Effects   []Effect `toml:"effects"`
	Animation string   `toml:"animation,required" text:"name"`
	// Pointed turns the animation, drawn facing east, the way that it is cast.
	Pointed bool   `toml:"pointed"`
	Sound   string `toml:"sound" text:"name"`
	// FlightTurns, if set, makes it a missile that takes this long over each tile,
	// and stops at the first body.
	FlightTurns int32 `toml:"flight_turns" range:"1,20"`
	// Element is any word, such as flame, that a trigger can wait to be hurt with.
	Element string `toml:"element" text:"name"`
	// Reckless lets it harm the hero who casts it.
	Reckless bool `toml:"reckless"`
	// Chains has it go on through every body that touches one that it hits.
	Chains bool `toml:"chains"`

	// Early has an enemy mark it as a count starts, and LinesUp first move sideways to aim it.
	// Way is how the enemy then faces, if not at the hero. Nobody can counter one that is Unstoppable.
	Early       bool   `toml:"early"`
	LinesUp     bool   `toml:"lines_up"`
	Way         string `toml:"way" text:"name"`
	Unstoppable bool   `toml:"unstoppable"`

	// Triggers are the hero's while it fires.
	Triggers []Trigger `toml:"triggers"`
	Large    Large     `toml:"large"`

	Label  string `toml:"label" text:"name"`
	Sprite string `toml:"sprite" text:"name"`
	Glyph  string `toml:"glyph"`
}

// Item takes effect when stepped on. It has either a glyph and a sprite, or
// labels that each floor matches to as many statuses by a new shuffle.
type Item struct {
	Name     string   `toml:"name,required" text:"name"`
	About    string   `toml:"about"`
	Glyph    string   `toml:"glyph"`
	Sprite   string   `toml:"sprite" text:"name"`
	Weight   int32    `toml:"weight" range:"0,1000"`
	Heal     int32    `toml:"heal" range:"0,99"`
	Score    int32    `toml:"score" range:"0,10000"`
	Statuses []string `toml:"statuses" text:"name"`
	Labels   []Label  `toml:"labels"`
	Sound    string   `toml:"sound" text:"name"`
	// Relic puts it on each floor's exit, and a shut ladder under the hero. Until
	// it is taken, the enemies lie still and the clock rests.
	Relic bool `toml:"relic"`
}

// Label is one look of an item.
type Label struct {
	Name   string `toml:"name,required" text:"name"`
	Glyph  string `toml:"glyph"`
	Sprite string `toml:"sprite,required" text:"name"`
}

// Floor says how a floor looks, and gives its map or how to make one.
type Floor struct {
	Name string `toml:"name,required" text:"title"`
	Look string `toml:"look,required" text:"name"`
	Map  string `toml:"map" text:"block"`
	File string `toml:"file"`
	// ClockMusic replaces Music while a real-time clock runs, and lasts one cycle.
	Music      string `toml:"music" text:"name"`
	ClockMusic string `toml:"clock_music" text:"name"`

	Generator    string `toml:"generator" text:"name"`
	Width        int32  `toml:"width" range:"9,200"`
	Height       int32  `toml:"height" range:"9,200"`
	Rooms        int32  `toml:"rooms" range:"2,200"`
	RoomMin      int32  `toml:"room_min" range:"3,40"`
	RoomMax      int32  `toml:"room_max" range:"3,40"`
	OpenTiles    int32  `toml:"open_tiles" range:"20,20000"`
	Route        int32  `toml:"route" range:"10,2000"`
	WalkMin      int32  `toml:"walk_min" range:"1,100"`
	WalkMax      int32  `toml:"walk_max" range:"1,100"`
	WalkWidth    int32  `toml:"walk_width" range:"1,5"`
	SpawnPercent int32  `toml:"spawn_percent" range:"1,100"`
	Enemies      int32  `toml:"enemies" range:"0,500"`
	// PackSize, unless it is 0, replaces the rules'.
	PackSize int32 `toml:"pack_size" range:"0,20"`
	Traps    int32 `toml:"traps" range:"0,100"`
	Items    int32 `toml:"items" range:"0,500"`
	Tiles    int32 `toml:"tiles" range:"0,500"`
	Cans     int32 `toml:"cans" range:"0,20"`
	// Chute is the grade of the floor's chute, if it has one.
	Chute int32 `toml:"chute" range:"1,3"`

	// A generated yard has a district's landmark and so many more Pieces, and waves that
	// come to its Threat.
	District string `toml:"district" text:"name"`
	Pieces   int32  `toml:"pieces" range:"0,9"`
	Threat   int32  `toml:"threat" range:"1,999"`
	// Newcomers, unless it is 0, limits how many kinds of enemy are first met here.
	Newcomers int32 `toml:"newcomers" range:"1,20"`
	// Packs come through the hatches of an authored yard, one in each later wave, or else one
	// after Every so many Beats. Title is what such a yard is called.
	Packs []string `toml:"packs" text:"name"`
	Every int32    `toml:"every" range:"1,9"`
	Title string   `toml:"title" text:"title"`
	// Linings, unless it is 0, makes a yard's prize one of so many.
	Linings int32 `toml:"linings" range:"1,3"`
}

// Sprite is a picture that the campaign brings, as a text grid or a PNG file.
type Sprite struct {
	Name   string `toml:"name,required" text:"name"`
	Pixels string `toml:"pixels" text:"block"`
	File   string `toml:"file"`
	// Area is the part of the file to use, as x, y, width and height, and Frames lie side by side in it.
	Area   []int32 `toml:"area" range:"0,9999"`
	Frames int32   `toml:"frames" range:"1,16"`
}
