package pathfind

import "image"

// AppendPathBeside appends the path that would lead to a tile if it were open,
// but without that last tile. So it ends a step from a locked door, a chest or a
// body. From the goal itself, the path is that one tile. It is otherwise as
// [Finder.AppendPath].
func (g *ground) AppendPathBeside(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	appendPath := g.appendPath
	if !g.isOpen(to) {
		appendPath = g.appendPathToClosed
	}
	path, found := appendPath(dst, from, to)
	if found && from != to {
		path = path[:len(path)-1]
	}
	return path, found
}

func (g *ground) appendPath(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	if !g.isOpen(from) || !g.isOpen(to) || g.knownApart(from, to) {
		return dst, false
	}
	path, found := g.searcher().appendPath(dst, from, to)
	if !found {
		g.label(g.index(from))
	}
	return path, found
}

func (g *ground) appendPathToClosed(dst []image.Point, from, to image.Point) ([]image.Point, bool) {
	if !g.isOpen(from) || !g.contains(to) || !g.mayComeBeside(from, to) {
		return dst, false
	}
	cheapest, _ := g.costRange()
	g.store(to, cheapest)
	path, found := g.searcher().appendPath(dst, from, to)
	g.store(to, 0)
	if !found {
		g.label(g.index(from))
	}
	return path, found
}

// mayComeBeside is false if it is known that no neighbour of a tile can be reached.
func (g *ground) mayComeBeside(from, to image.Point) bool {
	for _, way := range g.moves.joins() {
		if g.isOpen(way.Step(to)) && !g.knownApart(from, way.Step(to)) {
			return true
		}
	}
	return false
}

func (g *ground) searcher() searcher {
	switch {
	case g.search != nil:
	case g.tally == nil:
		g.search = newJumpSearch(g)
	default:
		g.search = newCostSearch(g)
	}
	return g.search
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(n, 1)) }
