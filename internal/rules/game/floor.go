package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// Enemies with the same packProperty are a pack. Those with none form packs with
// any that stand within packSteps.
const (
	packProperty = "pack"
	packSteps    = 4
)

// readFloor turns a map, generated or not, into a floor, and draws its drops and
// its shuffle of labels.
func (p *plan) readFloor(level *dungeon.Map, random *rand.Rand) (floor, error) {
	size := level.Terrain.Bounds().Size()
	if max(size.X, size.Y) > MaxMapSide {
		return floor{}, fmt.Errorf("the map is %dx%d, and the largest that can be played is %dx%d", size.X, size.Y, MaxMapSide, MaxMapSide)
	}
	start, ok := level.Start()
	if !ok || level.Terrain.At(start) != dungeon.Floor {
		return floor{}, errors.New("the map has no start on a floor tile")
	}
	f := floor{
		terrain: level.Terrain, remembered: grid.New[dungeon.Tile](size.X, size.Y), seen: grid.NewMask(size.X, size.Y),
		bodies: []body{heroIndex: {at: start}}, meanings: shuffleLabels(p.rules, random),
	}
	standing := map[image.Point]int{start: heroIndex}
	items, leaders := itemKinds(p.rules), map[string]int{}
	for _, object := range level.Objects {
		_, enemy := p.rules.EnemyNamed(object.Kind)
		kind, isItem := items[object.Kind]
		_, taken := standing[object.At]
		switch {
		case !level.Terrain.At(object.At).Clear() || enemy >= 0 && taken:
			return floor{}, fmt.Errorf("%q at %v is not on a free, open tile", object.Kind, object.At)
		case enemy >= 0:
			b := p.newBody(enemy, object.At)
			b.drops, standing[object.At] = rollDrops(p.rules, p.rules.Enemies[enemy], random), len(f.bodies)
			if name := object.Properties[packProperty]; name != "" {
				leaders[name] = cmp.Or(leaders[name], len(f.bodies))
				b.pack = leaders[name]
			}
			f.order.Add(len(f.bodies))
			f.bodies = append(f.bodies, b)
		case isItem:
			f.items = append(f.items, item{itemKind: kind, at: object.At})
		case object.Kind != dungeon.KindStart && object.Kind != dungeon.KindSpawn && object.Kind != dungeon.KindChute:
			return floor{}, fmt.Errorf("%q at %v is not an enemy or item of this campaign", object.Kind, object.At)
		}
	}
	if p.relic >= 0 {
		f.layRelic(p.relic)
	}
	if p.rules.Rules.PackSize > 0 {
		f.formPacks(standing)
	}
	return f, nil
}

// layRelic puts the relic on the exit, and moves the ladder to the start.
func (f *floor) layRelic(kind int) {
	f.terrain, f.dormant = f.terrain.Clone(), true
	for p := range grid.Points(f.terrain.Bounds()) {
		if f.terrain.At(p) == dungeon.Ladder {
			f.terrain.Set(p, dungeon.Floor)
			f.items = append(f.items, item{itemKind: itemKind{kind: kind}, at: p})
		}
	}
	f.terrain.Set(f.bodies[heroIndex].at, dungeon.Ladder)
}

func (p *plan) newBody(kind int, at image.Point) body {
	b := body{kind: kind, at: at, facing: grid.South, hp: int(p.rules.Enemies[kind].HP), rotation: rotation{spells: p.kinds[kind].spells}}
	if p.rules.Enemies[kind].Brain == campaign.Trap {
		b.form = fixture
	}
	return b
}

// formPacks numbers each group of enemies that stand near one another, with no
// closed door between.
func (f *floor) formPacks(standing map[image.Point]int) {
	for leader := firstEnemy; leader < len(f.bodies); leader++ {
		if f.bodies[leader].pack != 0 || f.bodies[leader].form != alive {
			continue
		}
		f.bodies[leader].pack = leader
		for members := []int{leader}; len(members) > 0; members = members[1:] {
			for _, p := range nearby(f.terrain, f.bodies[members[0]].at, packSteps) {
				if other := standing[p]; other != heroIndex && f.bodies[other].pack == 0 && f.bodies[other].form == alive {
					f.bodies[other].pack, members = leader, append(members, other)
				}
			}
		}
	}
}

// nearby returns the clear tiles within some steps of one, nearest first.
func nearby(terrain *grid.Grid[dungeon.Tile], from image.Point, steps int) []image.Point {
	tiles, away := []image.Point{from}, map[image.Point]int{from: 0}
	for i := 0; i < len(tiles) && away[tiles[i]] < steps; i++ {
		for _, way := range grid.Directions() {
			next := way.Step(tiles[i])
			if _, found := away[next]; !found && terrain.At(next).Clear() {
				tiles, away[next] = append(tiles, next), away[tiles[i]]+1
			}
		}
	}
	return tiles
}

// itemKinds indexes the campaign's items and cans by the names that maps use.
func itemKinds(rules *campaign.Campaign) map[string]itemKind {
	kinds := map[string]itemKind{}
	for kind, it := range rules.Items {
		for label, look := range it.Looks() {
			kinds[campaign.LabelledName(it.Name, look.Name)] = itemKind{kind, label}
		}
	}
	for _, can := range rules.Cans() {
		kinds[campaign.LabelledName(campaign.CanKind, rules.Spells[can].Name)] = itemKind{canKind, can}
	}
	return kinds
}

func shuffleLabels(rules *campaign.Campaign, random *rand.Rand) (meanings []meaning) {
	for kind, it := range rules.Items {
		for label, drawn := range random.Perm(len(it.Statuses)) {
			_, status := rules.StatusNamed(it.Statuses[drawn])
			meanings = append(meanings, meaning{itemKind: itemKind{kind, label}, status: status})
		}
	}
	return meanings
}

func rollDrops(rules *campaign.Campaign, enemy campaign.Enemy, random *rand.Rand) (drops []itemKind) {
	for _, drop := range enemy.Drops {
		it, kind := rules.ItemNamed(drop.Item)
		for range random.Int32N(drop.Max + 1) {
			drops = append(drops, itemKind{kind, random.IntN(len(it.Looks()))})
		}
	}
	return drops
}
