package dungeon

import (
	"cmp"
	"image"
	"math"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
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
	o.Width, o.Height = cmp.Or(o.Width, defaultWidth), cmp.Or(o.Height, defaultHeight)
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

	s := newSite(o.Width, o.Height, o.Seed, o.Watch)
	start := centre(s.Terrain.Bounds())
	s.Objects = append(s.Objects, Object{Kind: KindStart, At: start})
	spawns := wander(s, start, o)
	exit := farthest(s.Terrain, start)
	s.Terrain.Set(exit, Ladder)
	taken := map[image.Point]bool{start: true, exit: true}
	for _, p := range spawns {
		if !taken[p] {
			taken[p] = true
			s.Objects = append(s.Objects, Object{Kind: KindSpawn, At: p})
		}
	}
	raiseWalls(s.Terrain)
	s.showStep()
	return s.Map, nil
}

// wander digs every walk and room, and returns where spawn points may go.
func wander(s site, at image.Point, o WalkerOptions) (spawns []image.Point) {
	inside := s.Terrain.Bounds().Inset(1)
	s.fill(keptIn(square(at, o.WalkWidth), inside), Floor)
	var back image.Point // the last tile left: walking straight back would dig nothing
	for range o.Rooms {
		var way grid.Direction
		for way == 0 || !way.Step(at).In(inside) || way.Step(at) == back {
			way = grid.Directions()[s.random.IntN(4)]
		}
		for steps := s.between(o.MinWalk, o.MaxWalk); steps > 0 && way.Step(at).In(inside); steps-- {
			back, at = at, way.Step(at)
			s.fill(keptIn(square(at, o.WalkWidth), inside), Floor)
		}
		room := square(at, [...]int{o.SmallRoom, o.LargeRoom}[s.random.IntN(2)]).Intersect(inside)
		s.fill(room, Floor)
		s.Rooms = append(s.Rooms, room)
		// Always drawn, so that the chance changes the spawns and not the cave.
		if roll, spot := s.random.IntN(100), s.tileIn(square(centre(room), 3).Intersect(room)); roll < o.SpawnPercent {
			spawns = append(spawns, spot)
		}
		s.showStep()
	}
	return spawns
}

func square(middle image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(middle.Sub(image.Pt(side/2, side/2)))
}

// keptIn moves a rectangle into another, and cuts off what is still outside.
func keptIn(r, in image.Rectangle) image.Rectangle {
	r = r.Add(image.Pt(max(0, in.Min.X-r.Min.X), max(0, in.Min.Y-r.Min.Y)))
	return r.Sub(image.Pt(max(0, r.Max.X-in.Max.X), max(0, r.Max.Y-in.Max.Y))).Intersect(in)
}

// farthest returns the tile most steps away, ties going to reading order.
func farthest(terrain *grid.Grid[Tile], from image.Point) (farthest image.Point) {
	var field pathfind.Field
	pathfind.New(terrain.Mask(Tile.Clear), pathfind.Four).Fill(&field, from)
	most := math.MinInt
	for p := range grid.Points(terrain.Bounds()) {
		if steps, reachable := field.At(p); reachable && steps > most {
			farthest, most = p, steps
		}
	}
	return farthest
}

func raiseWalls(terrain *grid.Grid[Tile]) {
	for p := range grid.Points(terrain.Bounds()) {
		if !terrain.At(p).Clear() {
			continue
		}
		for near := range grid.Points(square(p, 3)) {
			if terrain.At(near) == Stone {
				terrain.Set(near, Wall)
			}
		}
	}
}
