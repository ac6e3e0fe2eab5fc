package dungeon

import (
	"image"
	"slices"
)

// finish raises the walls, and places the ladder and the spawn points.
func (c *cave) finish(start image.Point) {
	// The flood walls every tile beside the floor. A tile that only touches it
	// diagonally is off a corner of something dug.
	floor, farthest := c.flood(c.index(start), c.mostFloor())
	tiles := c.tiles
	for _, dug := range [...][]image.Rectangle{c.walks, c.Rooms} {
		for _, r := range dug {
			above, below := (r.Min.Y-1)*c.width, r.Max.Y*c.width
			tiles[above+r.Min.X-1], tiles[above+r.Max.X] = Wall, Wall
			tiles[below+r.Min.X-1], tiles[below+r.Max.X] = Wall, Wall
		}
	}

	// Until the floor is laid again, only tiles that are taken are not wall.
	exit := slices.Min(farthest)
	tiles[c.index(start)], tiles[exit] = Floor, Floor
	c.Objects = slices.Grow(c.Objects, len(c.spawns))
	for _, p := range c.spawns {
		if at := c.index(p); tiles[at] == Wall {
			tiles[at] = Floor
			c.Objects = append(c.Objects, Object{Kind: KindSpawn, At: p})
		}
	}
	for _, at := range floor {
		tiles[at] = Floor
	}
	tiles[exit] = Ladder
}

// flood searches the floor breadth first, turning it and its four neighbours to
// wall. It returns every tile that was floor, and those most steps away.
func (c *canvas) flood(start, mostFloor int) (floor, farthest []int32) {
	queue := make([]int32, mostFloor+1)
	tiles, width := c.tiles, int32(c.width)
	queue[0], tiles[start] = int32(start), Wall
	level, tail := 0, 1
	// Every neighbour is written to the queue, but only floor moves the tail
	// past it: a branch here would be guessed wrong half the time.
	visit := func(at int32) {
		queue[tail] = at
		tail += int(tiles[at] / Floor)
		tiles[at] = Wall
	}
	for head := 0; head < tail; {
		level = head
		for _, at := range queue[head:tail] {
			visit(at - width)
			visit(at - 1)
			visit(at + 1)
			visit(at + width)
			head++
		}
	}
	return queue[:tail], queue[level:tail]
}

// mostFloor returns a bound on the number of floor tiles.
func (c *cave) mostFloor() (most int) {
	for i, room := range c.Rooms {
		most = min(len(c.tiles), most+room.Dx()*room.Dy()+c.walks[i].Dx()*c.walks[i].Dy())
	}
	return most
}
