package game

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
)

// generate makes a floor's map, with enemies in any room but the first and
// items in any room.
func generate(rules *campaign.Campaign, plan campaign.Floor, random *rand.Rand) (*dungeon.Map, error) {
	level, err := dungeon.Rooms(dungeon.RoomsOptions{
		Width: int(plan.Width), Height: int(plan.Height), Seed: random.Uint64(),
		Rooms: int(plan.Rooms), MinRoomSide: int(plan.RoomMin), MaxRoomSide: int(plan.RoomMax),
	})
	if err != nil {
		return nil, err
	}
	forEnemies, forItems := freeTiles(level, level.Rooms[1:]), freeTiles(level, level.Rooms)
	if len(forEnemies) < int(plan.Enemies) || len(forItems) < int(plan.Items) {
		return nil, errors.New("its rooms are too small for its enemies and items")
	}
	for _, i := range random.Perm(len(forEnemies))[:plan.Enemies] {
		enemy := weighted(random, rules.Enemies, func(e campaign.Enemy) int32 { return e.Weight })
		level.Objects = append(level.Objects, dungeon.Object{Kind: enemy.Name, At: forEnemies[i]})
	}
	for _, i := range random.Perm(len(forItems))[:plan.Items] {
		it := weighted(random, rules.Items, func(it campaign.Item) int32 { return it.Weight })
		look := it.Looks()[random.IntN(len(it.Looks()))]
		level.Objects = append(level.Objects, dungeon.Object{Kind: campaign.LabelledName(it.Name, look.Name), At: forItems[i]})
	}
	return level, nil
}

// freeTiles lists the rooms' tiles, less the start and the ladder.
func freeTiles(level *dungeon.Map, rooms []image.Rectangle) (tiles []image.Point) {
	for _, room := range rooms {
		tiles = slices.AppendSeq(tiles, grid.Points(room))
	}
	start, _ := level.Start()
	return slices.DeleteFunc(tiles, func(p image.Point) bool { return p == start || level.Terrain.At(p) != dungeon.Floor })
}

func weighted[T any](random *rand.Rand, choices []T, weight func(T) int32) T {
	var total int32
	for _, choice := range choices {
		total += weight(choice)
	}
	chosen := 0
	for roll := random.Int32N(total); roll >= weight(choices[chosen]); chosen++ {
		roll -= weight(choices[chosen])
	}
	return choices[chosen]
}
