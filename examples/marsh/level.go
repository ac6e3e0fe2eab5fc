package main

import (
	"errors"
	"image"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

var (
	swamp = dungeon.TileKind{Name: "swamp", Glyph: '~', Passable: true, Transparent: true, Cost: 3}
	gate  = dungeon.TileKind{Name: "gate", Glyph: '=', Transparent: true, Look: dungeon.LookDoor}
)

const (
	gold    = "gold"
	brazier = "brazier"
)

const treasury = `#######
#$.&.$#
#..O..#
###+###
`

// dig makes halls, and then adds to them in steps. Locks go last, so that no
// other step can open a way round them.
func dig(seed uint64) (*dungeon.Map, error) {
	level, err := dungeon.Loops(dungeon.LoopsOptions{Width: 72, Height: 22, Spacing: 10, Seed: seed})
	if err != nil {
		return nil, err
	}
	legend := mapfile.Legend{'$': gold, '&': brazier, 'O': "ogre"}
	vault, err := mapfile.ReadVault(strings.NewReader(treasury), mapfile.TextOptions{Legend: legend})
	if err != nil {
		return nil, err
	}
	_, err = level.Stamp(vault, dungeon.StampOptions{Seed: seed, AnyFacing: true})
	err = errors.Join(err,
		level.Flood(swamp, dungeon.FloodOptions{Seed: seed}),
		level.MoveExit(dungeon.ExitOptions{}),
		level.Lock(dungeon.LockOptions{Seed: seed, Door: gate}))
	furnish(level)
	return level, err
}

// furnish puts something in the middle of each room but the first.
func furnish(level *dungeon.Map) {
	things := []string{"bat", brazier, "imp"}
	for i, room := range level.Rooms[1:] {
		middle := room.Min.Add(room.Max).Div(2)
		if level.Cost(level.Terrain.At(middle)) > 0 && objectAt(level, middle) == "" {
			level.Objects = append(level.Objects, dungeon.Object{Kind: things[i%len(things)], At: middle})
		}
	}
}

// objectAt returns the kind of the first object on a tile, if there is one.
func objectAt(level *dungeon.Map, p image.Point) string {
	for _, object := range level.Objects {
		if object.At == p {
			return object.Kind
		}
	}
	return ""
}
