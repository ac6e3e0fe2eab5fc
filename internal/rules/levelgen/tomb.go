package levelgen

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// placeAtSpawns deals the enemies round the spawn points.
func (s *stocker) placeAtSpawns(count int, newcomers, pool []campaign.Enemy) {
	spawns := s.draw(s.Spawns, len(s.Spawns))
	for n := range count {
		if p, found := s.claimNear(spawns[n%len(spawns)], func(image.Point) bool { return true }); found {
			s.place(s.nextKind(n, newcomers, pool).Name, p)
		}
	}
}

// claimNear takes the nearest suitable tile off the list of those for enemies.
func (s *stocker) claimNear(p image.Point, suits func(image.Point) bool) (image.Point, bool) {
	for _, near := range s.around(p) {
		if i := slices.Index(s.ForEnemies, near); i >= 0 && suits(near) {
			s.ForEnemies = slices.Delete(s.ForEnemies, i, i+1)
			return near, true
		}
	}
	return p, false
}

// clearTheWays moves aside, or leaves out, each enemy that would block a way
// while it lies still. The first so many objects came with the map, and stay.
func (s *stocker) clearTheWays(given int) {
	placed := s.Objects[given:]
	s.Objects = slices.Clip(s.Objects[:given])
	open := s.openWays()
	s.ForEnemies = slices.DeleteFunc(s.ForEnemies, func(p image.Point) bool {
		return slices.ContainsFunc(placed, func(o dungeon.Object) bool { return o.At == p })
	})
	for _, object := range placed {
		fits := canBeSkirted(open, object.At)
		if !fits {
			object.At, fits = s.claimNear(object.At, func(p image.Point) bool { return canBeSkirted(open, p) })
		}
		if fits {
			open.Set(object.At, false)
			s.Objects = append(s.Objects, object)
		}
	}
}

// keepItemsAside leaves for items only the tiles that the hero can step round, so
// that one can be saved for the way back.
func (s *stocker) keepItemsAside() {
	open := s.Terrain.Mask(dungeon.Tile.Passable)
	for _, object := range s.Objects {
		open.Set(object.At, false)
	}
	s.ForItems = slices.DeleteFunc(s.ForItems, func(p image.Point) bool { return !open.At(p) || !canBeSkirted(open, p) })
}

// canBeSkirted reports whether a tile's open neighbours are joined through the
// eight tiles around it, so that closing it cuts nothing off.
func canBeSkirted(open *grid.Mask, p image.Point) bool {
	ways, neighbours, joins := grid.Directions(), 0, 0
	for i, way := range ways {
		next := ways[(i+1)%len(ways)]
		if !open.At(way.Step(p)) {
			continue
		}
		neighbours++
		if open.At(next.Step(p)) && open.At(next.Step(way.Step(p))) {
			joins++
		}
	}
	return neighbours-joins <= 1
}
