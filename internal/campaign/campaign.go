// Package campaign defines what a campaign is made of, and holds the built-in
// ones. Whatever differs between campaigns is here, as data.
package campaign

import "slices"

// Campaign is a campaign file. Once loaded it is never changed, so runs share
// it.
type Campaign struct {
	Version  int32    `toml:"version"`
	Name     string   `toml:"name"`
	Title    string   `toml:"title"`
	About    string   `toml:"about"`
	Ending   string   `toml:"ending"`
	Hero     Hero     `toml:"hero"`
	Score    Score    `toml:"score"`
	Statuses []Status `toml:"statuses"`
	Items    []Item   `toml:"items"`
	Enemies  []Enemy  `toml:"enemies"`
	Floors   []Floor  `toml:"floors"`
}

// Hero is the player's body. A zero MaxHP or Sight means no limit.
type Hero struct {
	Name   string `toml:"name"`
	About  string `toml:"about"`
	Sprite string `toml:"sprite"`
	Verb   string `toml:"verb"` // as in "You bite"
	HP     int32  `toml:"hp"`
	MaxHP  int32  `toml:"max_hp"`
	Sight  int32  `toml:"sight"`
	Damage int32  `toml:"damage"`
}

// Score is what kills and progress are worth.
type Score struct {
	KillPerHP int32 `toml:"kill_per_hp"`
	Ladder    int32 `toml:"ladder"`
	Win       int32 `toml:"win"`
}

// Status is an effect that lasts some turns. Damage and Heal apply on each.
type Status struct {
	Name   string `toml:"name"`
	Title  string `toml:"title"`
	Sprite string `toml:"sprite"`
	Turns  int32  `toml:"turns"`
	Damage int32  `toml:"damage"`
	Heal   int32  `toml:"heal"`
	// Sight, if not zero, limits how far the hero sees.
	Sight int32 `toml:"sight"`
}

// Harmful reports whether a player would rather not have the status.
func (s Status) Harmful() bool { return s.Damage > 0 || s.Sight > 0 }

// Item takes effect when stepped on. It has either a glyph and a sprite, or
// labels that each floor matches to as many statuses by a new shuffle.
type Item struct {
	Name     string   `toml:"name"`
	About    string   `toml:"about"`
	Glyph    string   `toml:"glyph"`
	Sprite   string   `toml:"sprite"`
	Weight   int32    `toml:"weight"`
	Heal     int32    `toml:"heal"`
	Score    int32    `toml:"score"`
	Statuses []string `toml:"statuses"`
	Labels   []Label  `toml:"labels"`
}

// Label is one look of an item.
type Label struct {
	Name   string `toml:"name"`
	Glyph  string `toml:"glyph"`
	Sprite string `toml:"sprite"`
}

// Looks returns the item's labels, or a single nameless one if it has none.
func (i Item) Looks() []Label {
	if len(i.Labels) == 0 {
		return []Label{{Glyph: i.Glyph, Sprite: i.Sprite}}
	}
	return i.Labels
}

// LabelledName returns the full name of an item, such as "red can".
func LabelledName(kind, label string) string {
	if label == "" {
		return kind
	}
	return label + " " + kind
}

// Brain names a way for an enemy to decide.
type Brain string

// Relentless does nothing until it first sees the hero, and then never gives
// up.
const Relentless Brain = "relentless"

// Enemy is a kind of enemy.
type Enemy struct {
	Name   string `toml:"name"`
	About  string `toml:"about"`
	Glyph  string `toml:"glyph"`
	Sprite string `toml:"sprite"`
	Corpse string `toml:"corpse"`
	Verb   string `toml:"verb"`  // as in "It slaps you"
	Death  string `toml:"death"` // as in "It bursts"
	Weight int32  `toml:"weight"`
	HP     int32  `toml:"hp"`
	Damage int32  `toml:"damage"`
	Brain  Brain  `toml:"brain"`
	Drops  []Drop `toml:"drops"`
}

// Drop is from 0 to Max of an item, each count equally likely.
type Drop struct {
	Item string `toml:"item"`
	Max  int32  `toml:"max"`
}

// Floor says how to make one floor, and how it looks.
type Floor struct {
	Name    string `toml:"name"`
	Look    string `toml:"look"`
	Width   int32  `toml:"width"`
	Height  int32  `toml:"height"`
	Rooms   int32  `toml:"rooms"`
	RoomMin int32  `toml:"room_min"`
	RoomMax int32  `toml:"room_max"`
	Enemies int32  `toml:"enemies"`
	Items   int32  `toml:"items"`
}

// StatusNamed returns a status and its index, or a zero one and -1.
func (c *Campaign) StatusNamed(name string) (Status, int) {
	return find(c.Statuses, func(s Status) bool { return s.Name == name })
}

// ItemNamed returns an item and its index, or a zero one and -1.
func (c *Campaign) ItemNamed(name string) (Item, int) {
	return find(c.Items, func(i Item) bool { return i.Name == name })
}

// EnemyNamed returns a kind of enemy and its index, or a zero one and -1.
func (c *Campaign) EnemyNamed(name string) (Enemy, int) {
	return find(c.Enemies, func(e Enemy) bool { return e.Name == name })
}

// SpriteOf returns the sprite of an enemy or item.
func (c *Campaign) SpriteOf(kind, label string) string {
	if enemy, index := c.EnemyNamed(kind); index >= 0 {
		return enemy.Sprite
	}
	item, _ := c.ItemNamed(kind)
	if look, index := find(item.Labels, func(l Label) bool { return l.Name == label }); index >= 0 {
		return look.Sprite
	}
	return item.Sprite
}

func find[T any](list []T, matches func(T) bool) (found T, index int) {
	if index = slices.IndexFunc(list, matches); index >= 0 {
		found = list[index]
	}
	return found, index
}
