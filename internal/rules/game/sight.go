package game

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// sight is what the hero would see if it were not impaired. All of it is shared.
type sight struct {
	*fov.View
	// smoke is on where a cloud blocks sight, and nil if none does.
	smoke *grid.Mask
}

// refreshSight must follow any change to the hero's tile, the terrain or smoke.
func (f *floor) refreshSight() {
	hero := f.bodies[heroIndex].At
	if f.rules.Yards != nil {
		f.seeEverything()
		return
	}
	if !slices.ContainsFunc(f.clouds, func(c cloud) bool { return c.spell.Smoke }) {
		f.sight = sight{View: f.layout.SightFrom(hero)}
		return
	}
	f.sight = sight{&fov.View{}, grid.NewMask(f.bounds().Dx(), f.bounds().Dy())}
	transparent := f.layout.Transparent().Clone()
	for _, c := range f.clouds {
		for i := 0; i < len(c.tiles) && c.spell.Smoke; i++ {
			transparent.Set(c.tiles[i], false)
			f.sight.smoke.Set(c.tiles[i], true)
		}
	}
	radius := cmp.Or(f.rules.Sight, math.MaxInt)
	if f.sight.smoke.At(hero) {
		radius = 1
	}
	f.sight.Compute(transparent, hero, radius)
}

// seeEverything is for a yard, where nothing blocks sight.
func (f *floor) seeEverything() {
	if f.sight.View == nil {
		f.sight.View = &fov.View{}
		f.sight.Compute(f.layout.Map().Mask(func(*content.Tile) bool { return true }), image.Point{}, math.MaxInt16)
	}
}

// inLineOfSight reports whether the hero and a body on a tile would see each
// other, neither being impaired.
func (f *floor) inLineOfSight(p image.Point) bool {
	hidden := f.sight.smoke != nil && f.sight.smoke.At(p) && !view.Within(p, f.bodies[heroIndex].At, 1)
	return !hidden && f.sight.Visible(p)
}

// sees reports whether the hero sees a tile, impairment included.
func (f *floor) sees(p image.Point) bool { return f.inLineOfSight(p) && f.nearEnoughToSee(p) }

// glimpses is sees, but takes in the edge of smoke, where terrain and marks show
// and bodies do not.
func (f *floor) glimpses(p image.Point) bool { return f.sight.Visible(p) && f.nearEnoughToSee(p) }

// glimpsed returns a new list of those of some tiles that the hero glimpses.
func (f *floor) glimpsed(tiles []image.Point) (inSight []image.Point) {
	for _, p := range tiles {
		if f.glimpses(p) {
			inSight = append(inSight, p)
		}
	}
	return inSight
}

func (f *floor) nearEnoughToSee(p image.Point) bool {
	hero := &f.bodies[heroIndex]
	radius := hero.condition(f.rules).sight
	return radius == 0 || view.Within(p, hero.At, radius)
}

// perceives reports whether the hero sees a body, or is that body.
func (f *floor) perceives(index int) bool { return index == heroIndex || f.sees(f.bodies[index].At) }
