package game

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
)

// makeFloor draws everything random about a floor, drops included, from a
// stream that depends on the seed and the floor's number alone.
func makeFloor(setup Setup, number int) (floor, error) {
	random := rand.New(rand.NewPCG(setup.Seed, uint64(number)))
	level := setup.Map
	if level == nil {
		var err error
		if level, err = generate(setup.Campaign, setup.Campaign.Floors[number-1], random); err != nil {
			return floor{}, fmt.Errorf("floor %d: %w", number, err)
		}
	}
	return readFloor(setup.Campaign, level, random)
}

// readFloor turns a map, generated or not, into a floor.
func readFloor(rules *campaign.Campaign, level *dungeon.Map, random *rand.Rand) (floor, error) {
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
		bodies: []body{heroIndex: {at: start}}, meanings: shuffleLabels(rules, random),
	}
	taken := grid.NewMask(size.X, size.Y)
	taken.Set(start, true)
	items := itemKinds(rules)
	for _, object := range level.Objects {
		_, enemy := rules.EnemyNamed(object.Kind)
		kind, isItem := items[object.Kind]
		switch {
		case !level.Terrain.At(object.At).Clear() || enemy >= 0 && taken.At(object.At):
			return floor{}, fmt.Errorf("%q at %v is not on a free, open tile", object.Kind, object.At)
		case enemy >= 0:
			taken.Set(object.At, true)
			f.order.Add(len(f.bodies))
			f.bodies = append(f.bodies, body{
				kind: enemy, at: object.At, facing: grid.South, hp: int(rules.Enemies[enemy].HP),
				awareness: view.Unaware, drops: rollDrops(rules, rules.Enemies[enemy], random),
			})
		case isItem:
			f.items = append(f.items, item{itemKind: kind, at: object.At})
		case object.Kind != dungeon.KindStart && object.Kind != dungeon.KindSpawn && object.Kind != dungeon.KindChute:
			return floor{}, fmt.Errorf("%q at %v is not an enemy or item of this campaign", object.Kind, object.At)
		}
	}
	return f, nil
}

// itemKinds indexes the campaign's items by the names that maps use.
func itemKinds(rules *campaign.Campaign) map[string]itemKind {
	kinds := map[string]itemKind{}
	for kind, it := range rules.Items {
		for label, look := range it.Looks() {
			kinds[campaign.LabelledName(it.Name, look.Name)] = itemKind{kind, label}
		}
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
