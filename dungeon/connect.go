package dungeon

import (
	"image"
	"math"
	"slices"
)

// network joins rooms.
type network struct {
	*builder
	digger    digger
	members   []member // the rooms of the block being joined
	loneliest []int32  // those of them with the fewest links, in order
}

// member is a room of one block. Members that can reach each other have the
// same group, and form a ring by next.
type member struct{ x, y, links, group, next int32 }

// connect joins the rooms of each block, and then each block to those before
// it in its row and column, so that every search stays local.
func connect(s *builder, blocks []block, columns int) {
	n := &network{builder: s, digger: newDigger(s.canvas, s.Terrain.Bounds())}
	var used []*block
	above := make([]*block, columns)
	for row := range slices.Chunk(blocks, columns) {
		var left *block
		for column := range row {
			b := &row[column]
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
		if used[i-1].root() != used[i].root() {
			n.joinBlocks(used[i-1], used[i])
		}
	}
}

// joinWithin links a room with the fewest links to the nearest room that it
// cannot yet reach, until none is left.
func (n *network) joinWithin(b *block) {
	n.members, n.loneliest = slices.Grow(n.members[:0], len(b.rooms)), slices.Grow(n.loneliest[:0], len(b.rooms))
	for i, room := range b.rooms {
		middle := centre(n.Rooms[room])
		n.members = append(n.members, member{x: int32(middle.X), y: int32(middle.Y), group: int32(i), next: int32(i)})
	}
	fewest := int32(-1)
	for range len(b.rooms) - 1 {
		for len(n.loneliest) == 0 {
			fewest++
			for i := range n.members {
				if n.members[i].links == fewest {
					n.loneliest = append(n.loneliest, int32(i))
				}
			}
		}
		from := n.loneliest[n.random.IntN(len(n.loneliest))]
		to := nearestStranger(n.members, from)
		n.link(b.rooms[from], b.rooms[to])
		n.merge(from, to)
	}
}

// nearestStranger returns the nearest member of another group, ties going to
// the first. Distance and index share a key, so that the loop needs no branch;
// inlined, it would get them back, since its result picks an address.
//
//go:noinline
func nearestStranger(members []member, from int32) int32 {
	const indexBits = 16
	origin, best := members[from], int32(math.MaxInt32)
	for i := range members {
		m := &members[i]
		key := (max(m.x-origin.x, origin.x-m.x)+max(m.y-origin.y, origin.y-m.y))<<indexBits | int32(i)
		if m.group == origin.group {
			key = math.MaxInt32
		}
		best = min(best, key)
	}
	return best & (1<<indexBits - 1)
}

// merge records a link between members of two groups.
func (n *network) merge(from, to int32) {
	a, b := &n.members[from], &n.members[to]
	for m := a; m.group != b.group; m = &n.members[m.next] {
		m.group = b.group
	}
	a.next, b.next = b.next, a.next
	a.links++
	b.links++
	kept := 0
	for _, i := range n.loneliest {
		n.loneliest[kept] = i
		kept += count(i != from) & count(i != to)
	}
	n.loneliest = n.loneliest[:kept]
}

// joinBlocks links two rooms that face each other across the blocks' gap.
func (n *network) joinBlocks(a, b *block) {
	if a == nil {
		return
	}
	to := n.nearest(a.rooms[0], b.rooms)
	n.link(n.nearest(to, a.rooms), to)
	if a.root() != b.root() {
		b.root().leader = a.root()
	}
}

func (n *network) nearest(from int, rooms []int) (nearest int) {
	origin, shortest := centre(n.Rooms[from]), math.MaxInt
	for _, room := range rooms {
		if d := distance(origin, centre(n.Rooms[room])); d < shortest {
			nearest, shortest = room, d
		}
	}
	return nearest
}

func (n *network) link(a, b int) {
	n.digger.dig(n.addDoor(n.Rooms[a]), n.addDoor(n.Rooms[b]))
	n.showStep()
}

// addDoor puts a door in a random wall tile that is not a corner, and returns
// the tile outside it. A door next to the chosen tile is used instead, since
// two side by side look like a mistake.
func (n *network) addDoor(room image.Rectangle) image.Point {
	out := steps[n.random.IntN(4)]
	// A long stride outwards, cut short at the wall.
	door := n.tileIn(room).Add(out.Mul(maxRoomSide))
	door.X, door.Y = min(max(door.X, room.Min.X-1), room.Max.X), min(max(door.Y, room.Min.Y-1), room.Max.Y)
	// Only the two tiles along the wall can be doors: east before west, north
	// before south.
	along := image.Pt(out.Y*out.Y, -out.X*out.X)
	if n.tiles[n.index(door.Add(along))] == Door {
		door = door.Add(along)
	} else if n.tiles[n.index(door.Sub(along))] == Door {
		door = door.Sub(along)
	}
	n.tiles[n.index(door)] = Door
	return door.Add(out)
}
