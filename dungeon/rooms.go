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
	o.Width, o.Height = cmp.Or(o.Width, defaultWidth), cmp.Or(o.Height, defaultHeight)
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

	s := newSite(o.Width, o.Height, o.Seed, o.Watch)
	blocks := cutBlocks(s.Terrain.Bounds())
	placeRooms(s, slices.Concat(blocks...), o)
	connect(s, blocks)

	start := centre(s.Rooms[0])
	s.Objects = append(s.Objects, Object{Kind: KindStart, At: start})
	s.Terrain.Set(ladderTile(s, start), Ladder)
	s.showStep()
	return s.Map, nil
}

// ladderTile picks a tile of the last room. If it can, it avoids those just
// inside a door, where nobody could pass without taking the ladder.
func ladderTile(s site, start image.Point) image.Point {
	tiles := slices.DeleteFunc(slices.Collect(grid.Points(s.Rooms[len(s.Rooms)-1])), start.Eq)
	aside := slices.DeleteFunc(slices.Clone(tiles), func(p image.Point) bool {
		ways := grid.Directions()
		return slices.ContainsFunc(ways[:], func(way grid.Direction) bool { return s.Terrain.At(way.Step(p)) == Door })
	})
	if len(aside) > 0 {
		tiles = aside
	}
	return tiles[s.random.IntN(len(tiles))]
}

// block is a part of the map whose rooms are placed and joined by themselves.
type block struct {
	free  []image.Rectangle // overlapping regions, each able to hold a room
	rooms []int             // indexes into Map.Rooms
}

// cutBlocks returns rows of blocks, a tile apart.
func cutBlocks(bounds image.Rectangle) [][]*block {
	area := bounds.Inset(roomMargin)
	columns, rows := (bounds.Dx()+blockSide-1)/blockSide, (bounds.Dy()+blockSide-1)/blockSide
	corner := func(column, row int) image.Point {
		return area.Min.Add(image.Pt(column*(area.Dx()+1)/columns, row*(area.Dy()+1)/rows))
	}
	blocks := make([][]*block, rows)
	for row := range rows {
		for column := range columns {
			region := image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1).Sub(image.Pt(1, 1))}
			blocks[row] = append(blocks[row], &block{free: []image.Rectangle{region}})
		}
	}
	return blocks
}

func placeRooms(s site, roomy []*block, o RoomsOptions) {
	for len(s.Rooms) < o.Rooms && len(roomy) > 0 {
		chosen := s.random.IntN(len(roomy))
		b := roomy[chosen]
		region := b.free[s.random.IntN(len(b.free))]
		size := image.Pt(
			s.between(o.MinRoomSide, min(o.MaxRoomSide, region.Dx())),
			s.between(o.MinRoomSide, min(o.MaxRoomSide, region.Dy())),
		)
		corner := s.tileIn(image.Rectangle{Min: region.Min, Max: region.Max.Sub(size).Add(image.Pt(1, 1))})
		room := image.Rectangle{Min: corner, Max: corner.Add(size)}

		s.fill(room, Wall)
		s.fill(room.Inset(1), Floor)
		b.rooms = append(b.rooms, len(s.Rooms))
		s.Rooms = append(s.Rooms, room.Inset(1))
		if b.reserve(room.Inset(-1), o.MinRoomSide); len(b.free) == 0 {
			roomy = slices.Delete(roomy, chosen, chosen+1)
		}
		s.showStep()
	}
}

// reserve replaces each free region that overlaps taken by the strips left
// around it. Strips too narrow for a room or inside another region are dropped,
// or the list would grow to millions.
func (b *block) reserve(taken image.Rectangle, minSide int) {
	var strips []image.Rectangle
	for _, region := range b.free {
		if !region.Overlaps(taken) {
			continue
		}
		north, east, south, west := region, region, region, region
		north.Max.Y, east.Min.X, south.Min.Y, west.Max.X = taken.Min.Y, taken.Max.X, taken.Max.Y, taken.Min.X
		for _, strip := range [...]image.Rectangle{north, east, south, west} {
			if strip.Dx() >= minSide && strip.Dy() >= minSide {
				strips = append(strips, strip)
			}
		}
	}
	b.free = slices.DeleteFunc(b.free, taken.Overlaps)
	for i, strip := range strips {
		if !slices.ContainsFunc(b.free, strip.In) && !slices.ContainsFunc(strips[i+1:], strip.In) {
			b.free = append(b.free, strip)
		}
	}
}
