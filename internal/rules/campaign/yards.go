package campaign

import (
	"cmp"
	"slices"
)

// Limits of a yard, which is always on one screen.
const (
	// YardWidth and YardHeight are of its floor. A wall goes round that.
	YardWidth  = 11
	YardHeight = 7
	// MaxChoices is the most yards that are on offer at once.
	MaxChoices = 2
	// MaxYardHP leaves room for the hero's HP in a score.
	MaxYardHP = 99
)

// The first wave stands this many steps from the hero, as if nothing were in the way.
const nearestFoe, farthestFoe = 3, 7

// Yards makes every floor a yard: one fight, all in sight, which ends with its last enemy.
type Yards struct {
	// Choices is how many yards are on offer after each.
	Choices     int32  `toml:"choices,required" range:"1,2"`
	MostEnemies int32  `toml:"most_enemies,required" range:"1,20"`
	Waves       []Wave `toml:"waves,required"`
	// ThreatPercent scales every floor's threat. It is 100 if left out.
	ThreatPercent int32 `toml:"threat_percent" range:"10,400"`
	// HatchDamage is dealt to a body that holds a hatch shut.
	HatchDamage int32 `toml:"hatch_damage" range:"0,99"`
	Rewinds     int32 `toml:"rewinds" range:"0,9"`
	// BossPercent scales the HP of bosses, as ThreatPercent also does. It is 100 if left out.
	BossPercent int32 `toml:"boss_percent" range:"10,2000"`
	// Heal is restored after every yard. A prize may be one of PrizeCans, or PrizeHeal more, and
	// recycling any other gives Recycle.
	Recycle   int32     `toml:"recycle" range:"0,99"`
	Heal      int32     `toml:"heal" range:"0,99"`
	PrizeHeal int32     `toml:"prize_heal" range:"0,99"`
	PrizeCans []string  `toml:"prize_cans" text:"name"`
	PrizeOdds PrizeOdds `toml:"prize_odds"`
}

// PrizeOdds are the shares of each sort of prize. Large is a can that the hero already holds.
type PrizeOdds struct {
	Can    int32 `toml:"can" range:"0,1000"`
	Large  int32 `toml:"large" range:"0,1000"`
	Tab    int32 `toml:"tab" range:"0,1000"`
	Lining int32 `toml:"lining" range:"0,1000"`
	Heal   int32 `toml:"heal" range:"0,1000"`
}

// Wave is a share of a yard's threat, which comes after some Beats.
type Wave struct {
	After   int32 `toml:"after" range:"0,20"`
	Percent int32 `toml:"percent,required" range:"1,100"`
}

// Pack is enemies that come in one wave. The first stands in front.
type Pack struct {
	Name    string   `toml:"name,required" text:"title"`
	Enemies []string `toml:"enemies,required" text:"name"`
}

// Outline is the floor of an empty yard.
type Outline struct {
	Name string `toml:"name,required" text:"title"`
	// Districts are those that use it. With none, all do.
	Districts []string `toml:"districts" text:"name"`
	Map       string   `toml:"map,required" text:"block"`
}

// Piece is some walls, terrain and props, which a yard takes turned or mirrored.
type Piece struct {
	Name      string   `toml:"name,required" text:"title"`
	Districts []string `toml:"districts" text:"name"`
	// Landmark says that a yard is built round it, and takes its name.
	Landmark bool   `toml:"landmark"`
	Map      string `toml:"map,required" text:"block"`
}

// HasYards reports whether the campaign's floors are yards.
func (c *Campaign) HasYards() bool { return c.Yards.Choices > 0 }

// ServesDistrict reports whether a list of districts takes one in.
func ServesDistrict(districts []string, district string) bool {
	return len(districts) == 0 || slices.Contains(districts, district)
}

// PackNamed returns a pack, named in any letter case, and its index, or a zero one and -1.
func (c *Campaign) PackNamed(name string) (Pack, int) {
	return find(c.Packs, func(p *Pack) bool { return normalName(p.Name) == normalName(name) })
}

// IsGoneBy reports whether a floor is past the last of any enemy in a pack.
func (c *Campaign) IsGoneBy(pack Pack, floor int) bool {
	return slices.ContainsFunc(pack.Enemies, func(name string) bool {
		enemy, _ := c.EnemyNamed(name)
		return enemy.IsGoneBy(floor)
	})
}

// Weigh returns a pack's threat, and the first floor on which all of it may appear.
func (c *Campaign) Weigh(pack Pack) (threat, firstFloor int) {
	for _, name := range pack.Enemies {
		enemy, _ := c.EnemyNamed(name)
		threat += int(cmp.Or(enemy.Threat, enemy.HP))
		firstFloor = max(firstFloor, int(enemy.FirstFloor))
	}
	return threat, firstFloor
}
