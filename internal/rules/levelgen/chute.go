package levelgen

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
)

// Chute is another way down. The rules know nothing of its stage but a seed.
type Chute struct {
	Mouths []image.Point
	Seed   uint64
	Grade  int
	// Prizes are cans in the order that they are offered.
	Prizes []*content.Spell
}

// digChute readies the chutes that a map has, or adds one of a grade.
func (d *dealer) digChute(m *dungeon.Map, grade int, random *rand.Rand) Chute {
	c := Chute{Seed: random.Uint64(), Grade: max(1, grade), Prizes: slices.Clone(d.rules.ChuteCans)}
	random.Shuffle(len(c.Prizes), func(i, j int) { c.Prizes[i], c.Prizes[j] = c.Prizes[j], c.Prizes[i] })
	for _, object := range m.Objects {
		if object.Kind == dungeon.KindChute && len(c.Prizes) > 0 {
			c.Mouths = append(c.Mouths, object.At)
		}
	}
	if grade == 0 {
		return c
	}
	if sites := chuteSites(m); len(sites) > 0 {
		c.Mouths = append(c.Mouths, sites[random.IntN(len(sites))])
	}
	return c
}

// chuteSites lists the farther half of the free tiles with floor on every side, so
// that a chute does not skip the whole floor.
func chuteSites(m *dungeon.Map) (sites []image.Point) {
	free := freeFloor(m)
	for p := range grid.Points(free.Bounds()) {
		if free.At(p) && roomy(m, p) {
			sites = append(sites, p)
		}
	}
	return nearestFirst(m, sites)[len(sites)/2:]
}

// freeFloor is on for the floor that has nothing on it.
func freeFloor(m *dungeon.Map) *grid.Mask {
	free := m.Terrain.Mask(func(t dungeon.Tile) bool { return t == dungeon.Floor })
	for _, object := range m.Objects {
		free.Set(object.At, false)
	}
	return free
}
