package content

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
)

const defaultPatience = 10

// compiler resolves names. Every entry exists before any is filled in, since they may
// refer to each other.
type compiler struct {
	*Rules
	spells   map[string]*Spell
	statuses map[string]*Status
	tiles    map[string]*Tile
	items    map[string][]*Item
}

// Compile makes the tables of a campaign that has passed its check.
func Compile(source *campaign.Campaign) *Rules {
	c := compiler{
		Rules:    settings(source),
		spells:   map[string]*Spell{},
		statuses: map[string]*Status{},
		tiles:    map[string]*Tile{},
		items:    map[string][]*Item{},
	}
	c.declare()
	for i, status := range source.Statuses {
		c.Statuses[i].Triggers = c.triggers(status.Triggers, Trigger{Status: c.Statuses[i]})
	}
	for i, s := range source.Spells {
		c.setEffects(c.Spells[i], s.Effects)
		c.Spells[i].Triggers = c.triggers(s.Triggers, Trigger{})
	}
	for _, tile := range source.Tiles {
		for _, kind := range tile.Kinds() {
			holder := c.tiles[kind.Name]
			holder.Triggers = c.triggers(tile.Triggers, Trigger{Tile: holder, Heading: Heading{Way: kind.Way}})
		}
	}
	for i, enemy := range source.Enemies {
		c.fillEnemy(c.Enemies[i], enemy)
	}
	c.judgeHarm()
	c.StartingCans = named(c.spells, source.Hero.Cans)
	c.ChuteCans = named(c.spells, source.Rules.ChuteCans)
	if source.HasYards() {
		c.Yards = c.yards(source.Yards)
		c.build()
		c.Reacts = true // a yard ends only once all that its last kill sets off is over
	}
	return c.Rules
}

func (c compiler) yards(keys campaign.Yards) *Yards {
	return &Yards{
		Choices: int(keys.Choices), MostEnemies: int(keys.MostEnemies), HatchDamage: int(keys.HatchDamage),
		Rewinds: int(keys.Rewinds), Heal: int(keys.Heal), PrizeHeal: int(keys.PrizeHeal), Recycle: int(keys.Recycle),
		PrizeCans: named(c.spells, keys.PrizeCans),
		Hatch:     &Tile{Base: dungeon.Floor, Own: true, Name: "hatch", Sprite: "hatch", Walk: true, See: true, Shoot: true},
	}
}

func settings(source *campaign.Campaign) *Rules {
	hero, keys := source.Hero, source.Rules
	return &Rules{
		Campaign: source,
		Hero: &Creature{
			Name: hero.Name, About: hero.About, Sprite: hero.Sprite, Verb: hero.Verb,
			MaxHP:      int(hero.MaxHP),
			Damage:     int(hero.Damage),
			StepTurns:  max(1, int(hero.StepTurns)),
			GraceTurns: int(hero.GraceTurns),
			Size:       1,
			Takes:      hero.Takes,
		},
		StartingHP:  int(hero.HP),
		Sight:       int(hero.Sight),
		Shoves:      hero.Shoves,
		Beat:        int(keys.Beat),
		MarkTurns:   source.MarkTurns(),
		Collision:   int(keys.Collision),
		Shake:       int(keys.Shake),
		CleanHeal:   int(keys.CleanHeal),
		Noise:       int(keys.Noise),
		Patience:    cmp.Or(int(keys.Patience), defaultPatience),
		NoticeTurns: int(keys.NoticeTurns),
		RealTime:    keys.RealTime,
		OpenDoors:   keys.OpenDoors,
		LatePickUp:  keys.LatePickUp,
		Follow:      keys.Follow,
		LadderScore: int(source.Score.Ladder),
		WinScore:    int(source.Score.Win),

		CounterReplaces: keys.CounterReplaces,
		CounterBonus:    int(keys.CounterBonus),
	}
}

// declare makes every entry, with all of it that refers to no later one.
func (c compiler) declare() {
	for _, status := range c.Campaign.Statuses {
		c.addStatus(status)
	}
	for _, s := range c.Campaign.Spells {
		c.addSpell(s)
	}
	for base := range dungeon.Ladder + 1 {
		open := base.Clear()
		c.addTile(base.String(), &Tile{Base: base, Name: base.String(), Walk: open, See: open, Shoot: open})
	}
	for _, t := range c.Campaign.Tiles {
		for _, kind := range t.Kinds() {
			c.addTile(kind.Name, &Tile{
				Base: dungeon.Floor, Own: true,
				Name: t.Name, About: t.About, Sprite: t.Sprite, Glyph: kind.Glyph, Sound: t.Sound, Way: kind.Way,
				Walk: t.Walk, See: t.See, Shoot: t.Shoot,
				Slippery: t.Slippery, Fixed: t.Fixed, Detour: int(t.Detour),
			})
		}
	}
	for _, item := range c.Campaign.Items {
		c.addItem(item)
	}
	for range c.Campaign.Enemies {
		c.Enemies = append(c.Enemies, &Creature{})
	}
}

func (c compiler) addStatus(s campaign.Status) {
	status := &Status{
		ID: len(c.Statuses), Name: s.Name, Title: s.Title, Sprite: s.Sprite,
		ItemTurns: int(s.Turns), Damage: int(s.Damage), Heal: int(s.Heal), Sight: int(s.Sight),
		NoSteps: s.NoSteps, NoActions: s.NoActions, Forgets: s.Forgets,
		Harmful: s.Damage > 0 || s.Sight > 0 || s.NoSteps || s.NoActions,
	}
	c.Statuses = append(c.Statuses, status)
	c.statuses[s.Name] = status
}

func (c compiler) addSpell(s campaign.Spell) {
	compiled := &Spell{
		ID: len(c.Spells), Name: s.Name, About: s.About, Shape: s.Shape(), Element: s.Element,
		Lasts: int(s.Lasts), FlightTurns: int(s.FlightTurns),
		OnHero: s.OnHero, Smoke: s.Smoke, Reckless: s.Reckless,
		Animation: s.Animation, Sound: s.Sound, Pointed: s.Pointed,
		Early: s.Early, LinesUp: s.LinesUp, Unstoppable: s.Unstoppable,
		Heading: headingNamed(s.Way),
	}
	if s.Label != "" {
		compiled.Can = &Item{Name: campaign.CanKind, Label: s.Label, Sprite: s.Sprite, IsCan: true}
	}
	c.Spells = append(c.Spells, compiled)
	c.spells[s.Name] = compiled
}

func (c compiler) addTile(name string, tile *Tile) {
	tile.ID = TileID(len(c.Tiles))
	c.Tiles = append(c.Tiles, tile)
	c.tiles[name] = tile
}

func (c compiler) addItem(item campaign.Item) {
	var looks []*Item
	for _, look := range item.Looks() {
		looks = append(looks, &Item{
			Name: item.Name, Label: look.Name, About: item.About,
			Sprite: look.Sprite, Glyph: look.Glyph, Sound: item.Sound,
			Heal: int(item.Heal), Score: int(item.Score),
			Statuses: named(c.statuses, item.Statuses), Relic: item.Relic,
		})
	}
	c.Items = append(c.Items, looks)
	c.items[item.Name] = looks
	if item.Relic {
		c.Relic = looks[0]
	}
}

func named[T any](table map[string]*T, names []string) []*T {
	entries := slices.Grow([]*T(nil), len(names))
	for _, name := range names {
		entries = append(entries, table[name])
	}
	return entries
}
