package levelgen

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/terrain"
)

// Enemies with the same packProperty are a pack. Those with none form packs with
// any that stand within packSteps.
const (
	packProperty = "pack"
	packSteps    = 4
)

// reader turns a map's objects into a level.
type reader struct {
	Level
	random *rand.Rand
	// These are by the names that maps use.
	enemies map[string]*content.Creature
	items   map[string]Item
	tiles   map[string]*content.Tile
	packs   map[string]int
	// standing has each enemy's index plus one.
	standing *grid.Grid[int32]
}

// readLevel turns a map, generated or not, into a level, and draws its drops and its
// shuffle of labels.
func (d *dealer) readLevel(m *dungeon.Map, random *rand.Rand) (Level, error) {
	size := m.Terrain.Bounds().Size()
	if max(size.X, size.Y) > MaxMapSide {
		const tooLarge = "the map is %dx%d, and the largest that can be played is %dx%[3]d"
		return Level{}, fmt.Errorf(tooLarge, size.X, size.Y, MaxMapSide)
	}
	start, ok := m.Start()
	if !ok || m.Terrain.At(start) != dungeon.Floor {
		return Level{}, errors.New("the map has no start on a floor tile")
	}
	r := d.newReader(size, random)
	r.Start = start
	r.Meanings = shuffleMeanings(d.rules, random)
	for p := range grid.Points(m.Terrain.Bounds()) {
		r.Terrain.Set(p, content.TileID(m.Terrain.At(p)))
	}
	for _, object := range m.Objects {
		if err := r.add(object); err != nil {
			return Level{}, fmt.Errorf("%q at %v %w", object.Kind, object.At, err)
		}
	}
	if d.rules.Relic != nil {
		r.layRelic(d.rules.Relic)
	}
	if d.rules.Campaign.Rules.PackSize > 0 {
		r.formPacks()
	}
	return r.Level, nil
}

func (d *dealer) newReader(size image.Point, random *rand.Rand) *reader {
	r := &reader{
		Level:    Level{Terrain: terrain.NewMap(d.rules, size)},
		random:   random,
		enemies:  map[string]*content.Creature{},
		items:    map[string]Item{},
		tiles:    map[string]*content.Tile{},
		packs:    map[string]int{},
		standing: grid.New[int32](size.X, size.Y),
	}
	for _, kind := range d.rules.Enemies {
		r.enemies[kind.Name] = kind
	}
	for _, looks := range d.rules.Items {
		for _, look := range looks {
			r.items[campaign.LabelledName(look.Name, look.Label)] = Item{Look: look}
		}
	}
	for _, s := range d.rules.Spells {
		if s.Can != nil {
			r.items[campaign.LabelledName(campaign.CanKind, s.Name)] = Item{Look: d.labels[s.ID], Spell: s}
		}
	}
	for _, tile := range d.rules.Tiles {
		if tile.Own {
			r.tiles[tile.MapName()] = tile
		}
	}
	return r
}

func (r *reader) add(object dungeon.Object) error {
	enemy, tile := r.enemies[object.Kind], r.tiles[object.Kind]
	item, isItem := r.items[object.Kind]
	taken := object.At == r.Start || r.standing.At(object.At) != 0
	switch {
	case !r.Terrain.Walkable(object.At) || taken && (enemy != nil || tile != nil):
		return errors.New("is not on a free, open tile")
	case enemy != nil:
		r.addEnemy(enemy, object)
	case tile != nil:
		r.Terrain.Set(object.At, tile.ID)
	case isItem:
		item.At = object.At
		r.Items = append(r.Items, item)
	case object.Kind != dungeon.KindStart && object.Kind != dungeon.KindSpawn && object.Kind != dungeon.KindChute:
		return errors.New("is not an enemy or item of this campaign")
	}
	return nil
}

func (r *reader) addEnemy(kind *content.Creature, object dungeon.Object) {
	enemy := Enemy{Kind: kind, At: object.At}
	for _, drop := range kind.Drops {
		for range r.random.Int32N(drop.Max + 1) {
			enemy.Drops = append(enemy.Drops, drop.Looks[r.random.IntN(len(drop.Looks))])
		}
	}
	number := len(r.Enemies) + 1
	if name := object.Properties[packProperty]; name != "" {
		r.packs[name] = cmp.Or(r.packs[name], number)
		enemy.Pack = r.packs[name]
	}
	r.Enemies = append(r.Enemies, enemy)
	r.standing.Set(object.At, int32(number))
}

// layRelic puts the relic on the exit, and moves the ladder to the start.
func (r *reader) layRelic(relic *content.Item) {
	for _, p := range r.Terrain.Find(func(t *content.Tile) bool { return t.Is(dungeon.Ladder) }) {
		r.Terrain.Set(p, content.TileID(dungeon.Floor))
		r.Items = append(r.Items, Item{Look: relic, At: p})
	}
	r.Terrain.Set(r.Start, content.TileID(dungeon.Ladder))
}

// formPacks numbers each group of enemies that stand near one another, with no
// closed door between.
func (r *reader) formPacks() {
	loose := func(index int) bool { return r.Enemies[index].Pack == 0 && r.Enemies[index].Kind.Brain != nil }
	for leader := range r.Enemies {
		if !loose(leader) {
			continue
		}
		r.Enemies[leader].Pack = leader + 1
		for members := []int{leader}; len(members) > 0; members = members[1:] {
			for _, p := range terrain.Nearby(r.Terrain.Walkable, r.Enemies[members[0]].At, packSteps) {
				if other := int(r.standing.At(p)) - 1; other >= 0 && loose(other) {
					r.Enemies[other].Pack = leader + 1
					members = append(members, other)
				}
			}
		}
	}
}

func shuffleMeanings(rules *content.Rules, random *rand.Rand) (meanings []Meaning) {
	for _, looks := range rules.Items {
		statuses := looks[0].Statuses
		for label, drawn := range random.Perm(len(statuses)) {
			meanings = append(meanings, Meaning{looks[label], statuses[drawn]})
		}
	}
	return meanings
}
