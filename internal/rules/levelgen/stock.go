package levelgen

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// stocker makes one floor's map, and fills it.
type stocker struct {
	rules  *campaign.Campaign
	number int
	random *rand.Rand
	cans   []string // dealt to this floor

	campaign.Site
}

// makeMap places as much as fits, so that no seed fails.
func (s *stocker) makeMap(plan campaign.Floor) (*dungeon.Map, error) {
	if err := s.findSite(plan); err != nil {
		return nil, err
	}
	if plan.Map != "" && !plan.IsStocked() {
		return s.Map, nil
	}
	given := len(s.Objects)
	s.placeEnemies(min(int(plan.Enemies), len(s.ForEnemies)))
	if s.rules.Relic() >= 0 {
		s.clearTheWays(given)
	}
	s.placeTraps(int(plan.Traps))
	if s.rules.Relic() >= 0 {
		s.keepItemsAside()
	}
	for n, p := range s.draw(s.ForItems, int(plan.Items+plan.Cans)) {
		if n < len(s.cans) {
			s.place(campaign.LabelledName(campaign.CanKind, s.cans[n]), p)
			continue
		}
		it := weighted(s.random, s.rules.Items, func(it campaign.Item) int32 { return it.Weight })
		s.place(campaign.LabelledName(it.Name, it.Looks()[s.random.IntN(len(it.Looks()))].Name), p)
	}
	return s.Map, nil
}

// findSite digs again while the rooms come out too small.
func (s *stocker) findSite(plan campaign.Floor) (err error) {
	if plan.Map != "" {
		if s.Map, err = s.rules.ReadMap(plan); err == nil && plan.IsStocked() {
			s.Site = s.rules.SiteOn(s.Map, plan)
		}
		return err
	}
	const tries = 30
	for range tries {
		if s.Site, err = s.rules.Dig(plan, s.random.Uint64()); err != nil {
			return err
		}
		if len(s.ForEnemies) >= int(plan.Enemies+plan.Traps) && len(s.ForItems) >= int(plan.Items+plan.Cans) {
			break
		}
	}
	return nil
}

func (s *stocker) place(kind string, p image.Point) {
	s.Objects = append(s.Objects, dungeon.Object{Kind: kind, At: p})
}

// draw returns up to some of the tiles, at random.
func (s *stocker) draw(tiles []image.Point, count int) (drawn []image.Point) {
	for _, i := range s.random.Perm(len(tiles))[:min(count, len(tiles))] {
		drawn = append(drawn, tiles[i])
	}
	return drawn
}

func (s *stocker) placeEnemies(count int) {
	pool, newcomers := s.rules.Roster(s.number, false)
	size := int(cmp.Or(s.rules.Floors[s.number-1].PackSize, s.rules.Rules.PackSize))
	if len(s.Spawns) > 0 {
		s.placeAtSpawns(count, newcomers, pool)
		return
	}
	if size == 0 {
		for n, p := range s.draw(s.ForEnemies, count) {
			s.place(s.nextKind(n, newcomers, pool).Name, p)
		}
		return
	}
	packs := make([][]campaign.Enemy, max(1, (count+size/2)/size))
	for n := range count {
		pack := &packs[n%len(packs)]
		*pack = append(*pack, s.nextKind(n, newcomers, balancing(*pack, pool)))
	}
	var camps []image.Point
	for _, pack := range packs {
		if len(pack) > 0 {
			camps = append(camps, s.chooseCamp(camps, len(packs)))
			s.pitch(pack, camps[len(camps)-1], strconv.Itoa(len(camps)))
		}
	}
}

// nextKind gives each newcomer in turn, and then draws from the pool.
func (s *stocker) nextKind(placed int, newcomers, pool []campaign.Enemy) campaign.Enemy {
	if placed < len(newcomers) {
		return newcomers[placed]
	}
	return weighted(s.random, pool, func(e campaign.Enemy) int32 { return e.Weight })
}

// balancing narrows a pool to keep a pack mixed: it gets one that fights in
// melee and one that shoots, and at most half of it shoots.
func balancing(pack, pool []campaign.Enemy) []campaign.Enemy {
	shoots := func(e campaign.Enemy) bool { return e.Brain == campaign.Archer || e.Brain == campaign.Mage }
	melee := func(e campaign.Enemy) bool { return e.Damage > 0 && !shoots(e) }
	shooters := len(slices.DeleteFunc(slices.Clone(pack), func(e campaign.Enemy) bool { return !shoots(e) }))
	narrowed := slices.DeleteFunc(slices.Clone(pool), func(e campaign.Enemy) bool {
		switch {
		case !slices.ContainsFunc(pack, melee):
			return !melee(e)
		case shooters == 0:
			return !shoots(e)
		}
		return shoots(e) && 2*(shooters+1) > len(pack)+1
	})
	if len(narrowed) == 0 {
		return pool
	}
	return narrowed
}

// chooseCamp puts the first pack by the ladder, and spreads out the others. A
// lone pack goes near the start instead, or the floor would be a long empty walk.
func (s *stocker) chooseCamp(camps []image.Point, packs int) (best image.Point) {
	if packs == 1 {
		tiles := nearestFirst(s.Map, s.ForEnemies)
		// Far enough in that it does not crowd the door.
		return tiles[min(len(tiles)-1, 12)]
	}
	if exit, _ := s.Exit(); len(camps) == 0 {
		return exit
	}
	most := -1
	for _, p := range s.draw(s.ForEnemies, 12) {
		gap := MaxMapSide
		for _, camp := range camps {
			gap = min(gap, view.Distance(p, camp))
		}
		if gap > most {
			best, most = p, gap
		}
	}
	return best
}

// pitch stands a pack on free tiles around its camp, or wherever is left.
func (s *stocker) pitch(pack []campaign.Enemy, camp image.Point, name string) {
	near := slices.DeleteFunc(s.around(camp), func(p image.Point) bool { return !slices.Contains(s.ForEnemies, p) })
	spots := s.draw(near[:min(len(near), 2*len(pack))], len(pack))
	for n, enemy := range pack {
		p := s.ForEnemies[0]
		if n < len(spots) {
			p = spots[n]
		}
		properties := map[string]string{packProperty: name}
		s.Objects = append(s.Objects, dungeon.Object{Kind: enemy.Name, At: p, Properties: properties})
		s.ForEnemies = slices.DeleteFunc(s.ForEnemies, p.Eq)
	}
}

// around returns the open tiles within a short walk of one, nearest first.
func (s *stocker) around(from image.Point) []image.Point {
	return terrain.Nearby(func(p image.Point) bool { return s.Terrain.At(p).Clear() }, from, 2*packSteps)
}

// placeTraps keeps traps apart, and off the tiles where they could not be dodged. A prop
// never blocks a way.
func (s *stocker) placeTraps(count int) {
	if count == 0 {
		return
	}
	pool, newcomers := s.rules.Roster(s.number, true)
	var traps []image.Point
	tiles := s.draw(s.ForEnemies, len(s.ForEnemies))
	free, open := freeFloor(s.Map), s.openWays()
	for _, fussy := range [...]bool{true, false} {
		for _, p := range tiles {
			crowded := slices.ContainsFunc(traps, func(trap image.Point) bool { return view.Within(trap, p, 2) })
			if len(traps) == count || !free.At(p) || fussy && (crowded || !roomy(s.Map, p)) {
				continue
			}
			kind := s.nextKind(len(traps), newcomers, pool)
			if kind.Brain == campaign.Prop && !s.canClose(open, p) {
				continue
			}
			s.place(kind.Name, p)
			traps = append(traps, p)
			free.Set(p, false)
			open.Set(p, kind.Brain != campaign.Prop)
		}
	}
	s.ForItems = slices.DeleteFunc(s.ForItems, func(p image.Point) bool { return slices.Contains(traps, p) })
}

func weighted[T any](random *rand.Rand, choices []T, weight func(T) int32) T {
	var total int32
	for _, choice := range choices {
		total += weight(choice)
	}
	chosen := 0
	for roll := random.Int32N(total); roll >= weight(choices[chosen]); chosen++ {
		roll -= weight(choices[chosen])
	}
	return choices[chosen]
}

// roomy reports whether a tile has floor on every side.
func roomy(level *dungeon.Map, p image.Point) bool {
	ways := grid.Directions()
	hemmedIn := func(way grid.Direction) bool { return level.Terrain.At(way.Step(p)) != dungeon.Floor }
	return !slices.ContainsFunc(ways[:], hemmedIn)
}

// nearestFirst returns some tiles in order of their steps from the start.
func nearestFirst(level *dungeon.Map, tiles []image.Point) []image.Point {
	var field pathfind.Field
	start, _ := level.Start()
	pathfind.New(level.Terrain.Mask(dungeon.Tile.Passable), pathfind.Four).Fill(&field, start)
	steps := func(p image.Point) int { steps, _ := field.At(p); return steps }
	return slices.SortedStableFunc(slices.Values(tiles), func(a, b image.Point) int { return steps(a) - steps(b) })
}
