package dungeon

import "slices"

// spread is the result of a breadth-first search.
type spread struct {
	order []int32 // the tiles reached, nearest first
	depth []int32 // for each tile, one more than its steps from a source, or 0
}

// spreadFrom searches by some moves, through tiles that have any of some marks.
func (d *draft) spreadFrom(moves []int32, through mark, sources ...int32) spread {
	queue, depth := make([]int32, d.total(through)+len(sources)+1), make([]int32, len(d.marks))
	tail := copy(queue, sources)
	for _, at := range sources {
		depth[at] = 1
	}
	marks := d.marks
	for head := 0; head < tail; head++ {
		at := queue[head]
		further := depth[at] + 1
		for _, move := range moves {
			// Written without a branch, which would often be guessed wrong.
			next := at + move
			fresh := count(marks[next]&through != 0) & count(depth[next] == 0)
			depth[next] |= further & -int32(fresh)
			queue[tail] = next
			tail += fresh
		}
	}
	return spread{order: queue[:tail], depth: depth}
}

// walkFrom searches what can be walked to with no key.
func (d *draft) walkFrom(sources ...int32) spread {
	return d.spreadFrom(d.sides[:], walkable, sources...)
}

func (s spread) steps(at int32) int { return int(s.depth[at]) - 1 }

func (s spread) farthest() int32 { return s.order[len(s.order)-1] }

// touches reports whether a search reached a tile beside this one.
func (d *draft) touches(s spread, at int32) bool {
	return slices.ContainsFunc(d.sides[:], func(side int32) bool { return s.depth[at+side] > 0 })
}

// total counts the tiles that have any of some marks.
func (d *draft) total(some mark) (n int) {
	for _, m := range d.marks {
		n += count(m&some != 0)
	}
	return n
}

func (d *draft) ladders() (found []int32) {
	for at, tile := range d.tiles {
		if tile == Ladder {
			found = append(found, int32(at))
		}
	}
	return found
}

// regions are the connected parts of a draft, numbered from 1.
type regions struct {
	number []int32   // for each tile, or 0
	tiles  []int32   // of one region after another
	each   [][]int32 // parts of tiles
}

// regionsOf groups the tiles that have any of some marks.
func (d *draft) regionsOf(some mark) regions {
	queue, number := make([]int32, d.total(some)+1), make([]int32, len(d.marks))
	marks, tail := d.marks, 0
	var each [][]int32
	for first := range marks {
		if count(marks[first]&some != 0)&count(number[first] == 0) == 0 {
			continue
		}
		begin, region := tail, int32(len(each)+1)
		queue[tail], number[first] = int32(first), region
		tail++
		for head := begin; head < tail; head++ {
			at := queue[head]
			for _, side := range &d.sides {
				next := at + side
				fresh := count(marks[next]&some != 0) & count(number[next] == 0)
				number[next] |= region & -int32(fresh)
				queue[tail] = next
				tail += fresh
			}
		}
		each = append(each, queue[begin:tail])
	}
	return regions{number: number, tiles: queue[:tail], each: each}
}

// drop forgets the regions that a test picks, and returns their tiles.
func (r *regions) drop(picks func(tiles []int32) bool) (dropped []int32) {
	r.each = slices.DeleteFunc(r.each, func(tiles []int32) bool {
		picked := picks(tiles)
		if picked {
			dropped = append(dropped, tiles...)
		}
		return picked
	})
	for _, at := range dropped {
		r.number[at] = 0
	}
	return dropped
}
