package dungeon

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/grid"
)

const (
	hallWidth       = 2
	hallDoorPercent = 60 // the chance of a door for a room that a hall passes
)

// PartitionOptions configures [Partition]. Zero fields take their defaults.
type PartitionOptions struct {
	// Width and Height default to 80 and 50. Each is from MinRoomSide to [MaxSide].
	Width, Height int
	Seed          uint64
	// MinRoomSide and MaxRoomSide include the walls. MinRoomSide is from 4 to 20,
	// and defaults to 5, or to 4 if MaxRoomSide needs it. MaxRoomSide is from
	// 2*MinRoomSide-2, the longest that cannot be cut in two, to 40. It defaults
	// to 14, or to that least.
	MinRoomSide, MaxRoomSide int
	// WingSide is the longest part of the building that is cut by a plain wall. A
	// longer one is cut by a hall, if there is space. It is up to [MaxSide], which
	// gives no halls. The default is 30.
	WingSide int
	// Watch, if set, is shown the unfinished map after each cut and its doors. It
	// must neither change the map nor keep it.
	Watch func(*Map)
}

// Partition generates a building that fills the map, by cutting it in two again
// and again. The first cuts are halls, and the later ones walls that two rooms
// share. The start is in a random room, and the ladder in a room far from it.
func Partition(options PartitionOptions) (*Map, error) {
	o := options
	o.Width, o.Height = sizeOrDefault(o.Width, o.Height)
	o.MinRoomSide = cmp.Or(o.MinRoomSide, 5-count(o.MaxRoomSide != 0 && o.MaxRoomSide < 8))
	o.MaxRoomSide = cmp.Or(o.MaxRoomSide, max(14, 2*o.MinRoomSide-2))
	o.WingSide = cmp.Or(o.WingSide, 30)
	if err := cmp.Or(
		checkRange("MinRoomSide", o.MinRoomSide, minRoomSide, maxRoomSide/2),
		checkRange("MaxRoomSide", o.MaxRoomSide, 2*o.MinRoomSide-2, maxRoomSide),
		checkSize(o.Width, o.Height, o.MinRoomSide),
		checkRange("WingSide", o.WingSide, 1, MaxSide),
	); err != nil {
		return nil, err
	}

	b := building{
		builder:  newBuilder(o.Width, o.Height, o.Seed, o.Watch),
		minFloor: o.MinRoomSide - 2, maxFloor: o.MaxRoomSide - 2, maxWing: o.WingSide - 2,
		inHall: make([]bool, o.Width*o.Height),
	}
	whole := b.Terrain.Bounds()
	b.fill(whole, Wall)
	b.fill(whole.Inset(1), Floor)
	b.divide(whole.Inset(1))
	return b.finish(inPlace(b.Map), centre(b.Rooms[b.random.IntN(len(b.Rooms))])), nil
}

// building holds its limits as lengths of floor, without walls.
type building struct {
	*builder
	minFloor, maxFloor, maxWing int
	inHall                      []bool // for each tile
}

// divide cuts a floor across its longer side, or keeps it as a room.
func (b *building) divide(floor image.Rectangle) {
	across, length := image.Pt(1, 0), floor.Dx()
	if floor.Dy() > length {
		across, length = image.Pt(0, 1), floor.Dy()
	}
	// A limit drawn for each part gives rooms of many sizes.
	if length <= 2*b.minFloor || length <= b.maxFloor && length <= b.between(2*b.minFloor, b.maxFloor+b.minFloor) {
		b.Rooms = append(b.Rooms, floor)
		return
	}
	thickness := 1
	if length > b.maxWing && length >= 2*b.minFloor+hallWidth+2 {
		thickness = hallWidth + 2
	}
	least := max(b.minFloor, (length-thickness)/3)
	offset := b.between(least, length-thickness-least)
	slice := func(from, to int) image.Rectangle {
		return image.Rectangle{Min: floor.Min.Add(across.Mul(from)), Max: floor.Max.Sub(across.Mul(length - to))}
	}
	near, far := slice(offset, offset+1), slice(offset+thickness-1, offset+thickness)
	b.fill(near, Wall)
	b.fill(far, Wall)
	b.showStep()

	b.divide(slice(0, offset))
	b.divide(slice(offset+thickness, length))
	if thickness == 1 {
		b.pierce(near, across, 0)
	} else {
		for p := range grid.Points(slice(offset+1, offset+thickness-1)) {
			b.inHall[b.index(p)] = true
		}
		b.pierce(near, across, hallDoorPercent)
		b.pierce(far, across, hallDoorPercent)
	}
	b.showStep()
}

// pierce makes ways through a wall. Each stretch with floor on both sides has a
// chance of a door, and one of them is sure of it. There is such a stretch at the
// wall's end, since every part has a room in each corner.
func (b *building) pierce(wall image.Rectangle, across image.Point, percent int) {
	along, through := b.index(image.Pt(across.Y, across.X)), b.index(across)
	first, length := b.index(wall.Min), wall.Dx()*wall.Dy()
	type stretch struct{ first, length int }
	stretches := make([]stretch, 0, 8)
	run := 0
	for i := range length + 1 {
		at := first + i*along
		if i < length && b.tiles[at-through] == Floor && b.tiles[at+through] == Floor {
			run++
		} else if run > 0 {
			stretches = append(stretches, stretch{at - run*along, run})
			run = 0
		}
	}
	sure := b.random.IntN(len(stretches))
	for i, s := range stretches {
		switch {
		case b.inHall[s.first-through] && b.inHall[s.first+through]:
			for j := range s.length {
				b.tiles[s.first+j*along] = Floor
			}
		case i == sure || b.random.IntN(100) < percent:
			// A door keeps out of the corners if it can.
			corner := count(s.length > 2)
			b.tiles[s.first+b.between(corner, s.length-1-corner)*along] = Door
		}
	}
}
