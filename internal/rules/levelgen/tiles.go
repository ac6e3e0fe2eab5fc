package levelgen

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// scatterTiles puts the campaign's own terrain on free floor, as far as it fits. There is
// always a way round each, so none cuts anything off, or has to be stepped on.
func (s *stocker) scatterTiles(count int, taken []image.Point, random *rand.Rand) {
	if count == 0 {
		return
	}
	free, open := freeFloor(s.Map), s.openWays()
	for _, i := range random.Perm(len(s.ForItems)) {
		p := s.ForItems[i]
		if count > 0 && free.At(p) && !slices.Contains(taken, p) && s.canClose(open, p) {
			kinds := weighted(random, s.rules.Tiles, func(t campaign.Tile) int32 { return t.Weight }).Kinds()
			s.place(kinds[(p.X+p.Y)%len(kinds)].Name, p)
			open.Set(p, false)
			count--
		}
	}
}

// openWays is on wherever the hero can be sure to pass.
func (s *stocker) openWays() *grid.Mask {
	open := s.rules.Walkable(s.Map)
	for _, object := range s.Objects {
		enemy, _ := s.rules.EnemyNamed(object.Kind)
		if enemy.Brain == campaign.Prop || enemy.HP > 0 && s.rules.Relic() >= 0 {
			open.Set(object.At, false)
		}
	}
	return open
}

// canClose reports whether a tile can be blocked. Beside the exit, the way round might be over it.
func (s *stocker) canClose(open *grid.Mask, p image.Point) bool {
	for near := range grid.Points(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))}.Inset(-1)) {
		if s.Terrain.At(near) == dungeon.Ladder {
			return false
		}
	}
	return canBeSkirted(open, p)
}
