package dungeon

import (
	"cmp"
	"image"
)

const (
	minWalkerSide = 5
	maxWalk       = 100
)

// WalkerOptions configures [Walker]. Zero fields take their defaults.
type WalkerOptions struct {
	// Width and Height default to 80 and 50. Each is from 5 to [MaxSide].
	Width, Height int
	Seed          uint64
	// Rooms is how many times to walk and dig a room. Rooms may overlap. The
	// default is one for every 170 tiles, and at least 2.
	Rooms int
	// MinWalk and MaxWalk bound the steps between rooms, from 1 to 100. They
	// default to 5 and 12, or to the other if that would cross it.
	MinWalk, MaxWalk int
	// WalkWidth is how wide a passage each walk digs, from 1, the default, to 40.
	WalkWidth int
	// SmallRoom and LargeRoom are the sides of the two equally likely rooms,
	// without walls, from 1 to 40. They default to 3 and 5.
	SmallRoom, LargeRoom int
	// SpawnPercent is each room's chance of a spawn point near its middle. The
	// default is 50, and a negative value gives none.
	SpawnPercent int
	// Watch, if set, is shown the unfinished map after each room. It must
	// neither change the map nor keep it.
	Watch func(*Map)
}

// Walker generates a cave by walking from the middle of the map and digging a
// room after each walk. The ladder is on the floor farthest from the start.
func Walker(options WalkerOptions) (*Map, error) {
	o := options
	o.Width, o.Height = sizeOrDefault(o.Width, o.Height)
	o.Rooms = cmp.Or(o.Rooms, roomsForArea(o.Width, o.Height))
	o.MaxWalk = cmp.Or(o.MaxWalk, max(12, o.MinWalk))
	o.MinWalk = cmp.Or(o.MinWalk, max(1, min(5, o.MaxWalk)))
	o.SmallRoom, o.LargeRoom = cmp.Or(o.SmallRoom, 3), cmp.Or(o.LargeRoom, 5)
	o.SpawnPercent, o.WalkWidth = cmp.Or(o.SpawnPercent, 50), cmp.Or(o.WalkWidth, 1)
	if err := cmp.Or(
		checkSize(o.Width, o.Height, minWalkerSide),
		checkRange("Rooms", o.Rooms, 1, maxRooms),
		checkRange("MinWalk", o.MinWalk, 1, maxWalk),
		checkRange("MaxWalk", o.MaxWalk, o.MinWalk, maxWalk),
		checkRange("WalkWidth", o.WalkWidth, 1, maxRoomSide),
		checkRange("SmallRoom", o.SmallRoom, 1, maxRoomSide),
		checkRange("LargeRoom", o.LargeRoom, 1, maxRoomSide),
		checkRange("SpawnPercent", max(o.SpawnPercent, 0), 0, 100),
	); err != nil {
		return nil, err
	}

	s := newBuilder(o.Width, o.Height, o.Seed, o.Watch)
	start := centre(s.Terrain.Bounds())
	s.Objects = []Object{{Kind: KindStart, At: start}}
	s.Rooms = make([]image.Rectangle, 0, o.Rooms)
	c := cave{builder: s, walks: make([]image.Rectangle, 0, o.Rooms), spawns: make([]image.Point, 0, o.Rooms)}
	c.wander(start, o)
	c.finish(start)
	s.showStep()
	return s.Map, nil
}

// cave is the map that a walker digs.
type cave struct {
	*builder
	walks  []image.Rectangle // with the rooms, these cover the floor
	spawns []image.Point     // where spawn points may go
}

// wander digs every walk and room.
func (c *cave) wander(at image.Point, o WalkerOptions) {
	inside := c.Terrain.Bounds().Inset(1)
	var back image.Point // the step that would undo the last, and so dig nothing
	for range o.Rooms {
		way := back
		for way == back || !at.Add(way).In(inside) {
			way = steps[c.random.IntN(4)]
		}
		to := at.Add(way.Mul(c.between(o.MinWalk, o.MaxWalk)))
		to.X, to.Y = min(max(to.X, inside.Min.X), inside.Max.X-1), min(max(to.Y, inside.Min.Y), inside.Max.Y-1)
		var walk image.Rectangle
		walk.Min.X, walk.Max.X = sweep(at.X, to.X, o.WalkWidth, inside.Max.X)
		walk.Min.Y, walk.Max.Y = sweep(at.Y, to.Y, o.WalkWidth, inside.Max.Y)
		c.fill(walk, Floor)
		c.walks = append(c.walks, walk)
		at, back = to, way.Mul(-1)

		room := squareIn(at, [...]int{o.SmallRoom, o.LargeRoom}[c.random.IntN(2)], inside)
		c.fill(room, Floor)
		c.Rooms = append(c.Rooms, room)
		// Always drawn, so that the chance changes the spawns and not the cave.
		if roll, spot := c.random.IntN(100), c.tileIn(squareIn(centre(room), 3, room)); roll < o.SpawnPercent {
			c.spawns = append(c.spawns, spot)
		}
		c.showStep()
	}
}

// sweep returns what a brush covers on one axis as its middle goes from a to b.
// The brush is pushed in to lie between 1 and end, and cut if it is too wide.
func sweep(a, b, brush, end int) (low, high int) {
	low, high = min(a, b)-brush/2, max(a, b)-brush/2+brush
	return max(1, min(low, end-brush)), min(end, max(high, 1+brush))
}

// squareIn returns the part of a square that lies in r, which holds its middle.
func squareIn(middle image.Point, side int, r image.Rectangle) image.Rectangle {
	x, y := middle.X-side/2, middle.Y-side/2
	return image.Rectangle{
		Min: image.Pt(max(x, r.Min.X), max(y, r.Min.Y)),
		Max: image.Pt(min(x+side, r.Max.X), min(y+side, r.Max.Y)),
	}
}
