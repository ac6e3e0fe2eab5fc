package levelgen

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// openingsDealt is how many ways to stand the first wave a yard has.
const openingsDealt = 12

// chooseStart takes a tile with as much plain floor round it as any has.
func chooseStart(plot campaign.Plot, random *rand.Rand) (start image.Point) {
	plain, most := plot.Plain(), -1
	for _, p := range shuffled(random, plain) {
		elbowRoom := 0
		for _, near := range plain {
			if gap := near.Sub(p); gap.X*gap.X+gap.Y*gap.Y <= 2 {
				elbowRoom++
			}
		}
		if elbowRoom > most && plot.Suits(p) {
			start, most = p, elbowRoom
		}
	}
	return start
}

// openings stands each pack together somewhere on the ring, with its first member in front.
// The later ones are at the far side of it.
func openings(packs []pack, ring []image.Point, start image.Point, random *rand.Rand) (all [][]image.Point) {
	for number := range openingsDealt {
		var opening []image.Point
		left := shuffled(random, ring)
		for _, p := range packs {
			camp := slices.MaxFunc(shuffled(random, left)[:min(len(left), 1+number)], view.NearerTo(start))
			slices.SortStableFunc(left, view.NearerTo(camp))
			// They do not all stand shoulder to shoulder, where one can would do for them.
			near := left[:min(len(left), 2*len(p.enemies))]
			copy(near, shuffled(random, near))
			opening = append(opening, slices.SortedStableFunc(slices.Values(left[:len(p.enemies)]), view.NearerTo(start))...)
			left = left[len(p.enemies):]
		}
		all = append(all, opening)
	}
	return all
}

// chooseHatches spreads some over the plain floor.
func chooseHatches(plot campaign.Plot, start image.Point, count int, random *rand.Rand) (hatches []image.Point) {
	const farEnough = 4
	tiles := shuffled(random, plot.Plain())
	taken := []image.Point{start}
	gap := func(p image.Point) int {
		return min(farEnough, view.Distance(p, slices.MinFunc(taken, view.NearerTo(p))))
	}
	for range count {
		taken = append(taken, slices.MaxFunc(tiles, func(a, b image.Point) int { return cmp.Compare(gap(a), gap(b)) }))
	}
	return taken[1:]
}
