package art_test

import (
	"math"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/ui/art"
)

var districts = []string{"yard-basement", "yard-landfill", "yard-incinerator"}

func TestEverySiteIsWhole(t *testing.T) {
	unknown := art.Named("no such sprite")[0]
	for _, name := range districts {
		sites := art.LookNamed(name).Sites
		if len(sites) == 0 || len(sites)%2 != 0 {
			t.Errorf("%s has %d sites, so two yards in a row may be alike", name, len(sites))
		}
		for i, site := range sites {
			for _, frame := range slices.Concat(site.Floors[0], site.Floors[1], site.Wall.Top, site.Wall.Face, site.Beyond) {
				if frame.Size.X != art.TileSize || slices.Contains(frame.Pix, art.Transparent) {
					t.Errorf("%s %d has ground of size %v, or with holes", name, i, frame.Size)
				}
			}
			pieces := slices.Concat(site.Fixtures, site.Props, []art.Sprite{site.Lamp, site.Centrepiece, site.Pillar})
			if slices.ContainsFunc(pieces, func(s art.Sprite) bool { return s[0] == unknown }) {
				t.Errorf("%s %d names a sprite that there is not", name, i)
			}
		}
	}
}

// standsOut returns the share of a tile's pixels that a bitmap makes plainly unlike a floor's colour.
func standsOut(b *art.Bitmap, dim int, floor vector, colours []vector) float64 {
	const plainly = 15 // in CIELAB
	count := 0
	for _, shade := range b.Pix {
		if shade == art.Transparent {
			continue
		}
		if c := colours[shade.Dim(dim)]; math.Hypot(c[0]-floor[0], math.Hypot(c[1]-floor[1], c[2]-floor[2])) >= plainly {
			count++
		}
	}
	return float64(count) / (art.TileSize * art.TileSize)
}

func TestWhatMattersStandsOutFromEveryFloorForEverySight(t *testing.T) {
	views := map[string][]vector{}
	for _, c := range art.Shades() {
		views["full sight"] = append(views["full sight"], seen(c, [3]vector{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}))
	}
	for name, sight := range sights {
		for _, c := range art.ColourBlindShades() {
			views[name] = append(views[name], seen(c, sight))
		}
	}
	for _, district := range districts {
		for i, site := range art.LookNamed(district).Sites {
			for sight, colours := range views {
				for square, ground := range site.Floors {
					floor := colours[ground[0].Pix[len(ground[0].Pix)/2+art.TileSize/2]]
					check := func(what string, sprite art.Sprite, dim int, least, most float64) {
						if share := standsOut(sprite[0], dim, floor, colours); share < least || share > most {
							t.Errorf("%s %d with %s: %.0f%% of %s stands out", district, i, sight, 100*share, what)
						}
					}
					// Terrain that joins is chequered, like the floor.
					for _, name := range []string{"yard.drain.middle", "yard.grease.middle", "yard.fire.middle"} {
						check(name, art.Named(name), square, 0.75, 1)
					}
					for _, name := range []string{"yard.glass", "yard.belt", "trap", "hatch", "gas-bottle", "bale"} {
						check(name, art.Named(name), 0, 0.25, 1)
					}
					check("a pillar", site.Pillar, 0, 0.5, 2)
					check("a wall's top", site.Wall.Top, 0, 0.5, 1)
					check("a wall's face", site.Wall.Face, 0, 0.3, 1)
					check("the floor itself", ground, 0, 0, 0.15)
				}
			}
		}
	}
}
