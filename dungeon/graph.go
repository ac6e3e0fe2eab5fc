package dungeon

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

// Graph tells which of a map's rooms lead to which.
type Graph struct {
	// Rooms begins with the map's own, in their order, and goes on with those that
	// [Map.Graph] found.
	Rooms []image.Rectangle
	// Links lists each room's neighbours, as rising indexes into Rooms. Two rooms
	// are neighbours if the tiles nearest to one meet those nearest to the other.
	// A tile that rooms share belongs to the first, and links the others to it.
	Links [][]int
	// Nearest holds for each open tile the index of the room that it is in or is
	// the shortest walk from, and for each closed tile -1.
	Nearest *grid.Grid[int32]
}

// Graph returns the graph of the map's rooms as they are now, with every door and
// lock taken as open. A chain of links joins two rooms if, and only if, one can be
// walked to from the other.
//
// It finds the rooms that Map.Rooms does not list, so it works on caves and maps
// drawn by hand: a room is a rectangle of ground that is 3x3 or larger, or narrower
// and walled in. In a map that is nearly all passages, such as a maze, the forks
// and dead ends are rooms too.
func (m *Map) Graph() (*Graph, error) {
	if err := m.checkForStep(); err != nil {
		return nil, err
	}
	d := copyOf(m)
	g := &Graph{Rooms: d.findRooms(m.Rooms), Nearest: grid.New[int32](d.bounds.Dx(), d.bounds.Dy())}
	g.Links = make([][]int, len(g.Rooms))
	owner := make([]int32, len(d.tiles)) // one more than the room's index
	var queue []int32
	for i, room := range g.Rooms {
		for p := range grid.Points(room.Intersect(d.bounds)) {
			switch at := d.at(p); {
			case !d.is(at, open):
			case owner[at] == 0:
				owner[at], queue = int32(i+1), append(queue, at)
			default:
				g.link(i, int(owner[at]-1))
			}
		}
	}
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, side := range &d.sides {
			switch next := at + side; {
			case !d.is(next, open) || owner[next] == owner[at]:
			case owner[next] == 0:
				owner[next], queue = owner[at], append(queue, next)
			default:
				g.link(int(owner[at]-1), int(owner[next]-1))
			}
		}
	}
	for p := range grid.Points(d.bounds) {
		g.Nearest.Set(p, owner[d.at(p)]-1)
	}
	for i, links := range g.Links {
		slices.Sort(links)
		g.Links[i] = slices.Compact(links)
	}
	return g, nil
}

// link records a link both ways. It skips most repeats, and the rest are removed
// at the end.
func (g *Graph) link(a, b int) {
	const recent = 8
	if !slices.Contains(g.Links[a][max(0, len(g.Links[a])-recent):], b) {
		g.Links[a], g.Links[b] = append(g.Links[a], b), append(g.Links[b], a)
	}
}
