package dungeon

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

const (
	roomMargin  = 2   // a border of stone, and a lane for corridors
	blockSide   = 100 // placing rooms costs the square of their number, so large maps are cut up
	minRoomSide = 4
	maxRoomSide = 40 // fits the smallest block
)

// RoomsOptions configures [Rooms]. Zero fields take their defaults.
type RoomsOptions struct {
	// Width and Height default to 80 and 50. Each is from MinRoomSide+4 to
	// [MaxSide].
	Width, Height int
	Seed          uint64
	// Rooms is how many rooms to make, if space allows: len(Map.Rooms) tells
	// how many fitted. The default is one for every 170 tiles, and at least 2.
	Rooms int
	// MinRoomSide and MaxRoomSide include the walls, and are from 4 to 40.
	// They default to 5 and 8, or to the other if that would cross it.
	MinRoomSide, MaxRoomSide int
	// Watch, if set, is shown the unfinished map after each room and corridor.
	// It must neither change the map nor keep it.
	Watch func(*Map)
}

// Rooms generates walled rooms with doors, joined by corridors through stone.
// The start is in the first room and the ladder in the last.
func Rooms(options RoomsOptions) (*Map, error) {
	o := options
	o.Width, o.Height = sizeOrDefault(o.Width, o.Height)
	o.Rooms = cmp.Or(o.Rooms, roomsForArea(o.Width, o.Height))
	o.MaxRoomSide = cmp.Or(o.MaxRoomSide, max(8, o.MinRoomSide))
	o.MinRoomSide = cmp.Or(o.MinRoomSide, max(minRoomSide, min(5, o.MaxRoomSide)))
	if err := cmp.Or(
		checkRange("MinRoomSide", o.MinRoomSide, minRoomSide, maxRoomSide),
		checkRange("MaxRoomSide", o.MaxRoomSide, o.MinRoomSide, maxRoomSide),
		checkSize(o.Width, o.Height, o.MinRoomSide+2*roomMargin),
		checkRange("Rooms", o.Rooms, 1, maxRooms),
	); err != nil {
		return nil, err
	}

	s := newBuilder(o.Width, o.Height, o.Seed, o.Watch)
	// About as many as fit, if the count is far more.
	s.Rooms = make([]image.Rectangle, 0, min(o.Rooms, o.Width*o.Height/((o.MinRoomSide+2)*(o.MaxRoomSide+2))))
	blocks, columns := cutBlocks(s.Terrain.Bounds(), cap(s.Rooms))
	placeRooms(s, blocks, o)
	connect(s, blocks, columns)

	start := centre(s.Rooms[0])
	s.Objects = append(s.Objects, Object{Kind: KindStart, At: start})
	s.Terrain.Set(ladderTile(s, start), Ladder)
	s.showStep()
	return s.Map, nil
}

// ladderTile picks a tile of the last room. If it can, it avoids those just
// inside a door, where nobody could pass without taking the ladder.
func ladderTile(s *builder, start image.Point) image.Point {
	aside, byDoor := make([]int, 0, 64), make([]int, 0, 8)
	for p := range grid.Points(s.Rooms[len(s.Rooms)-1]) {
		switch at := s.index(p); {
		case p == start:
		case s.tiles[at-s.width] == Door || s.tiles[at+1] == Door || s.tiles[at+s.width] == Door || s.tiles[at-1] == Door:
			byDoor = append(byDoor, at)
		default:
			aside = append(aside, at)
		}
	}
	if len(aside) == 0 {
		aside = byDoor
	}
	return s.point(aside[s.random.IntN(len(aside))])
}

func placeRooms(s *builder, blocks []block, o RoomsOptions) {
	cutter := cutter{minSide: o.MinRoomSide, hit: make([]region, 48), rivals: make([]region, rivalsPerRegion*48)}
	roomy := make([]*block, len(blocks))
	for i := range blocks {
		roomy[i] = &blocks[i]
	}
	for len(s.Rooms) < o.Rooms && len(roomy) > 0 {
		chosen := s.random.IntN(len(roomy))
		b := roomy[chosen]
		region := b.free[s.random.IntN(len(b.free))].rectangle()
		size := image.Pt(
			s.between(o.MinRoomSide, min(o.MaxRoomSide, region.Dx())),
			s.between(o.MinRoomSide, min(o.MaxRoomSide, region.Dy())),
		)
		corner := s.tileIn(image.Rectangle{Min: region.Min, Max: region.Max.Sub(size).Add(image.Pt(1, 1))})
		room := image.Rectangle{Min: corner, Max: corner.Add(size)}

		b.rooms = append(b.rooms, len(s.Rooms))
		s.Rooms = append(s.Rooms, room.Inset(1))
		b.free = cutter.reserve(b.free, room.Inset(-1))
		if len(b.free) == 0 {
			roomy = slices.Delete(roomy, chosen, chosen+1)
		}
		if s.watch != nil {
			s.paintRoom(len(s.Rooms) - 1)
			s.showStep()
		}
	}
	// Rooms land all over the map. Unwatched, they are painted a block at a
	// time, which keeps a large map in the cache.
	if s.watch == nil {
		for i := range blocks {
			for _, room := range blocks[i].rooms {
				s.paintRoom(room)
			}
		}
	}
}

func (s *builder) paintRoom(room int) {
	s.fill(s.Rooms[room].Inset(-1), Wall)
	s.fill(s.Rooms[room], Floor)
}
