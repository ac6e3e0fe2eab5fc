package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/dungeon"
)

type generatorFlags struct {
	Rooms *numberFlag `placeholder:"N" help:"How many rooms. Follows the map's area if left out."`

	MinRoomSide *numberFlag `group:"With --algo rooms" placeholder:"5" help:"The shortest side of a room, walls included, from 4 to 40."`
	MaxRoomSide *numberFlag `group:"With --algo rooms" placeholder:"8" help:"The longest side of a room, from 4 to 40."`

	MinWalk      *numberFlag `group:"With --algo walker" placeholder:"5" help:"The fewest steps between rooms, from 1 to 100."`
	MaxWalk      *numberFlag `group:"With --algo walker" placeholder:"12" help:"The most steps between rooms, from 1 to 100."`
	WalkWidth    *numberFlag `group:"With --algo walker" placeholder:"1" help:"The width of a passage, from 1 to 40."`
	SmallRoom    *numberFlag `group:"With --algo walker" placeholder:"3" help:"The side of a small room, from 1 to 40."`
	LargeRoom    *numberFlag `group:"With --algo walker" placeholder:"5" help:"The side of a large room, from 1 to 40."`
	SpawnPercent *numberFlag `group:"With --algo walker" placeholder:"50" help:"Each room's chance of a spawn point, from 0 to 100."`
}

// numberFlag is a whole number as it was typed, so that any bad one, even one that
// starts with a hyphen, is answered with the flag's range.
type numberFlag string

func (n *numberFlag) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("give a whole number")
	}
	*n = numberFlag(token.String())
	return nil
}

// parse returns 0 for a flag that was left out.
func (n *numberFlag) parse(name string, low, high int) (int, error) {
	if n == nil {
		return 0, nil
	}
	value, err := strconv.Atoi(strings.TrimSpace(string(*n)))
	if err != nil {
		return 0, fmt.Errorf("--%s is %.40q, and must be a whole number from %d to %d", name, *n, low, high)
	}
	if value < low || value > high {
		return 0, fmt.Errorf("--%s is %d, and must be from %d to %d", name, value, low, high)
	}
	return value, nil
}

// generator makes the same map at every call. The watcher may be nil.
type generator func(watch func(*dungeon.Map)) (*dungeon.Map, error)

// generator also returns how many rooms were asked for, if any were.
func (c *genCommand) generator(seed uint64) (generate generator, asked int, err error) {
	read := func(algo, name string, flag *numberFlag, low, high int) int {
		value, bad := flag.parse(name, low, high)
		if flag != nil && algo != c.Algo {
			bad = fmt.Errorf("--%s, from %d to %d, is only for --algo %s", name, low, high, algo)
		}
		err = cmp.Or(err, bad)
		return value
	}
	asked = read(c.Algo, "rooms", c.Rooms, 1, 1<<20)

	rooms := dungeon.RoomsOptions{Width: c.Size.width, Height: c.Size.height, Seed: seed, Rooms: asked}
	rooms.MinRoomSide = read("rooms", "min-room-side", c.MinRoomSide, 4, 40)
	rooms.MaxRoomSide = read("rooms", "max-room-side", c.MaxRoomSide, max(4, rooms.MinRoomSide), 40)

	walker := dungeon.WalkerOptions{Width: c.Size.width, Height: c.Size.height, Seed: seed, Rooms: asked}
	walker.MinWalk = read("walker", "min-walk", c.MinWalk, 1, 100)
	walker.MaxWalk = read("walker", "max-walk", c.MaxWalk, max(1, walker.MinWalk), 100)
	walker.WalkWidth = read("walker", "walk-width", c.WalkWidth, 1, 40)
	walker.SmallRoom = read("walker", "small-room", c.SmallRoom, 1, 40)
	walker.LargeRoom = read("walker", "large-room", c.LargeRoom, 1, 40)
	if percent := read("walker", "spawn-percent", c.SpawnPercent, 0, 100); c.SpawnPercent != nil {
		walker.SpawnPercent = cmp.Or(percent, -1) // zero would mean the default
	}

	return func(watch func(*dungeon.Map)) (*dungeon.Map, error) {
		rooms.Watch, walker.Watch = watch, watch
		if c.Algo == "walker" {
			return dungeon.Walker(walker)
		}
		return dungeon.Rooms(rooms)
	}, asked, err
}
