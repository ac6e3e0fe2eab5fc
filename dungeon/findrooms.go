package dungeon

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// roomFinder looks for rooms in the terrain.
type roomFinder struct {
	*draft
	rooms   []image.Rectangle
	claimed []bool // in a room or touching one
	held    int    // open tiles that are claimed
}

// findRooms returns the known rooms and then others, so that every region of the
// map has one.
func (d *draft) findRooms(known []image.Rectangle) []image.Rectangle {
	f := roomFinder{draft: d, claimed: make([]bool, len(d.tiles))}
	for _, room := range known {
		f.add(room)
	}
	squares := f.squares()
	for side := len(squares) - 1; side >= 3; side-- {
		f.growEach(squares[side], side, func(image.Rectangle) bool { return true })
	}
	mostlyPassages := 5*f.held < d.total(open)
	f.growEach(squares[2], 2, func(room image.Rectangle) bool { return mostlyPassages || f.walledIn(room) })
	if mostlyPassages {
		f.addForksAndEnds()
	}
	inRoom := d.cover(f.rooms)
	for _, tiles := range d.regionsOf(open).each {
		if !slices.ContainsFunc(tiles, func(at int32) bool { return inRoom[at] }) {
			f.add(squareIn(d.place(tiles[0]), 1, d.bounds))
		}
	}
	return f.rooms
}

func (f *roomFinder) add(room image.Rectangle) {
	f.rooms = append(f.rooms, room)
	for p := range grid.Points(room.Intersect(f.bounds).Inset(-1).Intersect(f.bounds)) {
		at := f.at(p)
		f.held += count(!f.claimed[at] && f.is(at, open))
		f.claimed[at] = true
	}
}

func (f *roomFinder) free(at int32) bool {
	return !f.claimed[at] && (f.is(at, ground) || f.tiles[at] == Ladder)
}

func (f *roomFinder) allFree(area image.Rectangle) bool {
	for p := range grid.Points(area) {
		if !f.free(f.at(p)) {
			return false
		}
	}
	return true
}

// squares lists, by side from 2 up, the last tile of each largest free square.
func (f *roomFinder) squares() [][]int32 {
	bySide, sides := make([][]int32, 3), make([]uint16, len(f.tiles))
	for at := range int32(len(sides)) {
		if !f.free(at) {
			continue
		}
		above := at - int32(f.width)
		sides[at] = 1 + min(sides[at-1], sides[above], sides[above-1])
		if side := int(sides[at]); side >= 2 {
			bySide = append(bySide, make([][]int32, max(0, side+1-len(bySide)))...)
			bySide[side] = append(bySide[side], at)
		}
	}
	return bySide
}

// growEach stretches each square that is still free, and keeps it if it suits.
func (f *roomFinder) growEach(squares []int32, side int, suits func(image.Rectangle) bool) {
	var refused []bool
	for _, last := range squares {
		// Earlier rooms are no smaller, so one that overlaps holds a corner.
		across, down := int32(side-1), int32((side-1)*f.width)
		if !f.free(last) || !f.free(last-across) || !f.free(last-down) || !f.free(last-across-down) {
			continue
		}
		if refused != nil && refused[last] {
			continue
		}
		end := f.place(last).Add(image.Pt(1, 1))
		room := f.stretch(image.Rectangle{Min: end.Sub(image.Pt(side, side)), Max: end})
		if suits(room) {
			f.add(room)
			continue
		}
		if refused == nil {
			refused = make([]bool, len(f.tiles))
		}
		for p := range grid.Points(room) {
			refused[f.at(p)] = true
		}
	}
}

// stretch moves out each side of a room in turn, for as long as it stays free.
func (f *roomFinder) stretch(room image.Rectangle) image.Rectangle {
	for f.allFree(image.Rect(room.Max.X, room.Min.Y, room.Max.X+1, room.Max.Y)) {
		room.Max.X++
	}
	for f.allFree(image.Rect(room.Min.X, room.Max.Y, room.Max.X, room.Max.Y+1)) {
		room.Max.Y++
	}
	for f.allFree(image.Rect(room.Min.X-1, room.Min.Y, room.Min.X, room.Max.Y)) {
		room.Min.X--
	}
	for f.allFree(image.Rect(room.Min.X, room.Min.Y-1, room.Max.X, room.Min.Y)) {
		room.Min.Y--
	}
	return room
}

// walledIn reports whether a room has only doors and at most one gap around it.
func (f *roomFinder) walledIn(room image.Rectangle) bool {
	gaps := 0
	for p := range grid.Points(room.Inset(-1)) {
		gaps += count(!p.In(room) && f.is(f.at(p), ground))
	}
	return gaps <= 1
}

func (f *roomFinder) addForksAndEnds() {
	for at := range int32(len(f.tiles)) {
		if !f.free(at) {
			continue
		}
		ways := 0
		for _, side := range f.sides {
			ways += count(f.is(at+side, open))
		}
		if ways != 2 {
			f.add(squareIn(f.place(at), 1, f.bounds))
		}
	}
}
