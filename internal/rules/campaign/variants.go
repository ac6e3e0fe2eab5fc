package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Bin is a hero to start a run as. The first is the campaign's hero as it is written.
type Bin struct {
	Name    string   `toml:"name,required" text:"name"`
	Title   string   `toml:"title,required" text:"title"`
	About   string   `toml:"about"`
	Sprite  string   `toml:"sprite,required" text:"name"`
	HP      int32    `toml:"hp,required" range:"1,99"`
	Cans    []string `toml:"cans,required" text:"name"`
	Tabs    []string `toml:"tabs" text:"name"`
	Linings []string `toml:"linings" text:"name"`
	Feat    Feat     `toml:"feat"`
}

// Missed is a missed collection: a handicap that is added to all those before it.
type Missed struct {
	Name  string `toml:"name,required" text:"title"`
	About string `toml:"about,required"`

	// These are percents.
	MoreThreat int32 `toml:"more_threat" range:"1,100"`
	MoreBossHP int32 `toml:"more_boss_hp" range:"1,100"`

	// MoreEnemyHP is for each that is no boss, prop or trap.
	MoreEnemyHP int32 `toml:"more_enemy_hp" range:"1,99"`

	LessHP        int32 `toml:"less_hp" range:"1,99"`
	LessHeal      int32 `toml:"less_heal" range:"1,99"`
	LessPrizeHeal int32 `toml:"less_prize_heal" range:"1,99"`
	// Sooner is how many Beats earlier the later waves come.
	Sooner int32      `toml:"sooner" range:"1,20"`
	Takes  []Modifier `toml:"takes"`
}

// Start is what a run is begun with. Its zero value is the first bin, with no collection missed.
type Start struct {
	Bin    string
	Missed int
}

// Start returns the one that has been applied.
func (c *Campaign) Start() Start { return Start{Bin: c.Bin, Missed: c.MissedCount} }

// WithStart returns a copy with a bin and some missed collections applied. None must have been yet.
func (c *Campaign) WithStart(start Start) (*Campaign, error) {
	if start.Bin == "" {
		return c.WithMissed(start.Missed)
	}
	changed, err := c.WithBin(start.Bin)
	if err != nil {
		return nil, err
	}
	return changed.WithMissed(start.Missed)
}

// WithBin returns a copy in which the hero is one of the bins. It must come before
// [Campaign.WithMissed] and [Campaign.WithCans].
func (c *Campaign) WithBin(name string) (*Campaign, error) {
	name = normalName(name)
	bin, index := find(c.Bins, func(b *Bin) bool { return b.Name == name || normalName(b.Title) == name })
	switch {
	case len(c.Bins) == 0:
		return nil, fmt.Errorf("%s has no bins to choose from, as %s has", c.Name, Round)
	case index < 0:
		known := names(c.Bins, func(b Bin) string { return b.Name })
		return nil, fmt.Errorf("%s has no bin %.40q: it has %s", c.Name, name, strings.Join(known, ", "))
	case index == 0 && c.Bin == "":
		return c, nil
	}
	changed := *c
	changed.Bin = ""
	if index > 0 {
		changed.Bin = bin.Name
	}
	hero := &changed.Hero
	hero.Name, hero.About, hero.Sprite = normalName(bin.Title), cmp.Or(bin.About, hero.About), bin.Sprite
	hero.HP, hero.MaxHP = bin.HP, bin.HP
	hero.Cans, hero.Tabs, hero.Linings = bin.Cans, bin.Tabs, bin.Linings
	return &changed, nil
}

// WithMissed returns a copy with the first so many missed collections applied.
func (c *Campaign) WithMissed(count int) (*Campaign, error) {
	switch {
	case count == 0:
		return c, nil
	case len(c.Missed) == 0:
		return nil, fmt.Errorf("%s has no missed collections, as %s has", c.Name, Round)
	case count < 0 || count > len(c.Missed):
		return nil, fmt.Errorf("the missed collections of %s go from 0 to %d", c.Name, len(c.Missed))
	}
	changed := *c
	changed.MissedCount = count
	changed.Floors = slices.Clone(c.Floors)
	changed.Enemies = slices.Clone(c.Enemies)
	changed.Yards.Waves = slices.Clone(c.Yards.Waves)
	for _, missed := range c.Missed[:count] {
		changed.miss(missed)
	}
	return &changed, nil
}

// miss keeps every key within its range, since a saved run is checked again.
func (c *Campaign) miss(m Missed) {
	const mostThreat, mostHP, mostBossPercent = 999, 999, 2000
	for i := range c.Floors {
		threat := &c.Floors[i].Threat
		*threat = min(mostThreat, *threat+(*threat*m.MoreThreat+50)/100)
	}
	for i := range c.Enemies {
		if e := &c.Enemies[i]; m.MoreEnemyHP > 0 && !e.Boss && !e.IsScenery() {
			e.Threat = cmp.Or(e.Threat, e.HP) // or a wave would have fewer of them
			e.HP = min(mostHP, e.HP+m.MoreEnemyHP)
		}
	}
	hero, yards := &c.Hero, &c.Yards
	yards.BossPercent = min(mostBossPercent, cmp.Or(yards.BossPercent, 100)+m.MoreBossHP)
	hero.MaxHP = max(1, hero.MaxHP-m.LessHP)
	hero.HP = min(hero.HP, hero.MaxHP)
	hero.Takes = slices.Concat(hero.Takes, m.Takes)
	yards.Heal = max(0, yards.Heal-m.LessHeal)
	yards.PrizeHeal = max(0, yards.PrizeHeal-m.LessPrizeHeal)
	for i := 1; i < len(yards.Waves); i++ {
		yards.Waves[i].After = max(yards.Waves[i-1].After+1, yards.Waves[i].After-m.Sooner)
	}
}

// WithoutChutes returns a copy with no chute between its yards, as a daily run has none.
func (c *Campaign) WithoutChutes() *Campaign {
	if !c.HasYards() {
		return c
	}
	changed := *c
	changed.Floors = slices.Clone(c.Floors)
	for i := range changed.Floors {
		changed.Floors[i].Chute = 0
	}
	return &changed
}
