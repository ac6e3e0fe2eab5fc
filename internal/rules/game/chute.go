package game

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
)

var errNoChute = errors.New("there is no open chute here")

// chute is another way down. The rules know nothing of its stage but a seed.
type chute struct {
	mouths []image.Point // shared
	seed   uint64
	grade  int
	// prizes are cans in the order that they are offered; none once forfeited. Shared.
	prizes []int
}

// chuteStream is added to a floor's number for its chute's chance, so that a floor
// is the same with a chute as without.
const chuteStream = 1 << 32

// digChute readies the chutes that a map has, or adds one of a grade.
func (p *plan) digChute(f *floor, level *dungeon.Map, grade int, random *rand.Rand) {
	c := &f.chute
	c.seed, c.grade, c.prizes = random.Uint64(), max(1, grade), p.spellsNamed(p.rules.Rules.ChuteCans)
	random.Shuffle(len(c.prizes), func(i, j int) { c.prizes[i], c.prizes[j] = c.prizes[j], c.prizes[i] })
	for _, object := range level.Objects {
		if object.Kind == dungeon.KindChute && len(c.prizes) > 0 {
			c.mouths = append(c.mouths, object.At)
		}
	}
	if grade == 0 {
		return
	}
	if sites := chuteSites(level); len(sites) > 0 {
		c.mouths = append(c.mouths, sites[random.IntN(len(sites))])
	}
}

// chuteSites lists the farther half of the free tiles with floor on every side, so
// that a chute does not skip the whole floor.
func chuteSites(level *dungeon.Map) (sites []image.Point) {
	free := level.Terrain.Mask(func(t dungeon.Tile) bool { return t == dungeon.Floor })
	for _, object := range level.Objects {
		free.Set(object.At, false)
	}
	for p := range grid.Points(free.Bounds()) {
		if free.At(p) && roomy(level, p) {
			sites = append(sites, p)
		}
	}
	return nearestFirst(level, sites)[len(sites)/2:]
}

// prize returns the first can on offer that the bin does not hold, or noSpell.
func (g *Game) prize() int {
	for _, can := range g.floor.chute.prizes {
		if !slices.Contains(g.hero().spells, can) {
			return can
		}
	}
	return noSpell
}

func (g *Game) rideRefusal(outcome view.ChuteOutcome) error {
	if !slices.Contains(g.floor.chute.mouths, g.hero().at) || g.ladderShut() {
		return errNoChute
	}
	if outcome > view.WithCan || outcome == view.WithCan && g.prize() == noSpell {
		return errNoAction
	}
	return nil
}

// rideDown lands the hero on the next floor, with any prize at its feet.
func (g *Game) rideDown(withCan bool) {
	can := g.prize()
	if g.descend(view.Event{Type: view.Descended, ByChute: true}); withCan && g.outcome == view.Playing {
		g.known.add(can)
		g.drop(heroIndex, itemKind{canKind, can})
	}
}

func (g *Game) viewChutes(v *view.View) {
	c := &g.floor.chute
	v.MayRide = g.refusal(view.Action{Verb: view.Ride}) == nil
	for _, mouth := range c.mouths {
		if !v.Seen.At(mouth) {
			continue
		}
		seen := view.Chute{At: mouth, Seed: c.seed, Grade: c.grade}
		if can := g.prize(); can != noSpell {
			seen.Prize = g.spells[can].Name
		}
		v.Chutes = append(v.Chutes, seen)
	}
}
