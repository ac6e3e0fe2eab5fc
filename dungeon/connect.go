package dungeon

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// network joins rooms, and knows which can already reach which.
type network struct {
	site
	digger digger
	links  []int // corridors at each room
	leader []int // a union-find forest of rooms
}

// connect joins the rooms of each block, and then each block to those before
// it in its row and column, so that every search stays local.
func connect(s site, blocks [][]*block) {
	n := &network{site: s, digger: newDigger(s.Terrain), links: make([]int, len(s.Rooms)), leader: make([]int, len(s.Rooms))}
	for room := range n.leader {
		n.leader[room] = room
	}
	var used []*block
	above := make([]*block, len(blocks[0]))
	for _, row := range blocks {
		var left *block
		for column, b := range row {
			if len(b.rooms) == 0 {
				continue
			}
			n.joinWithin(b)
			n.joinBlocks(left, b)
			n.joinBlocks(above[column], b)
			left, above[column], used = b, b, append(used, b)
		}
	}
	// With few rooms, a block may share no row or column with the others.
	for i := 1; i < len(used); i++ {
		if n.find(used[i-1].rooms[0]) != n.find(used[i].rooms[0]) {
			n.joinBlocks(used[i-1], used[i])
		}
	}
}

// joinWithin links a room with the fewest links to the nearest room that it
// cannot yet reach, until none is left.
func (n *network) joinWithin(b *block) {
	var loneliest []int
	for range len(b.rooms) - 1 {
		fewest := math.MaxInt
		for _, room := range b.rooms {
			if n.links[room] < fewest {
				fewest, loneliest = n.links[room], loneliest[:0]
			}
			if n.links[room] == fewest {
				loneliest = append(loneliest, room)
			}
		}
		from := loneliest[n.random.IntN(len(loneliest))]
		n.link(from, n.nearest(from, b.rooms, func(room int) bool { return n.find(room) != n.find(from) }))
	}
}

// joinBlocks links two rooms that face each other across the blocks' gap.
func (n *network) joinBlocks(a, b *block) {
	if a == nil {
		return
	}
	anyRoom := func(int) bool { return true }
	to := n.nearest(a.rooms[0], b.rooms, anyRoom)
	n.link(n.nearest(to, a.rooms, anyRoom), to)
}

func (n *network) nearest(from int, rooms []int, allowed func(room int) bool) (nearest int) {
	origin, shortest := centre(n.Rooms[from]), math.MaxInt
	for _, room := range rooms {
		if d := distance(origin, centre(n.Rooms[room])); d < shortest && allowed(room) {
			nearest, shortest = room, d
		}
	}
	return nearest
}

func (n *network) find(room int) int {
	for n.leader[room] != room {
		n.leader[room] = n.leader[n.leader[room]]
		room = n.leader[room]
	}
	return room
}

func (n *network) link(a, b int) {
	n.digger.dig(n.addDoor(n.Rooms[a]), n.addDoor(n.Rooms[b]))
	n.links[a]++
	n.links[b]++
	n.leader[n.find(a)] = n.find(b)
	n.showStep()
}

// addDoor puts a door in a random wall tile that is not a corner, and returns
// the tile outside it. A door next to the chosen tile is used instead, since
// two side by side look like a mistake.
func (n *network) addDoor(room image.Rectangle) image.Point {
	out := grid.Directions()[n.random.IntN(4)]
	door := n.tileIn(room)
	for door.In(room) {
		door = out.Step(door)
	}
	for _, d := range grid.Directions() {
		if beside := d.Step(door); n.Terrain.At(beside) == Door {
			door = beside
			break
		}
	}
	n.Terrain.Set(door, Door)
	return out.Step(door)
}
