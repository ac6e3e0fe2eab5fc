package bot

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// Trials are played in the newest few positions, or in all. Each yard replaces the oldest.
const fewScenes, allScenes, scenesPerYard = 4, 8, 2

// trials says what a bin is worth, by playing it in positions from the yards so far.
type trials struct {
	// latest are the positions of the yard under way.
	latest []*view.View
	scenes []*scene // newest first
	search beam
}

// scene is a position shortly before a Beat, and what it has been found to be worth. It keeps the
// linings that the hero had then, so that a new one does not undo all that is known.
type scene struct {
	guess      game.Guess
	bin        []view.Can
	linings    content.Linings
	withPlace  map[place]int
	withLining map[*content.Lining]int
}

// place is a can and its tab, which are only ever tried together.
type place struct {
	can *content.Spell
	tab *content.Tab
}

func (t *trials) note(v *view.View) { t.latest = append(t.latest, v) }

// review takes in the yard that has ended. It keeps the most crowded positions, where a can matters most.
func (t *trials) review() {
	slices.SortStableFunc(t.latest, func(a, b *view.View) int { return len(b.Enemies) - len(a.Enemies) })
	wanted := max(scenesPerYard, allScenes-len(t.scenes))
	var scenes []*scene
	for _, v := range t.latest[:min(wanted, len(t.latest))] {
		scenes = append(scenes, &scene{game.Imagine(v), v.Bin, v.Linings, map[place]int{}, map[*content.Lining]int{}})
	}
	t.scenes = append(scenes, t.scenes...)
	t.scenes = t.newest(allScenes)
	t.latest = nil
}

func (t *trials) newest(scenes int) []*scene { return t.scenes[:min(scenes, len(t.scenes))] }

// gainOfCans returns how much better one queue does than another, on an average Beat of so many
// scenes. A place nearer the front fires a little more often.
func (t *trials) gainOfCans(before, after []view.Can, scenes int) int {
	sum, weights := 0, 0
	for i := range before {
		weight := 3*len(before) - i
		for _, s := range t.newest(scenes) {
			sum += weight * (t.worthOfPlace(s, after[i]) - t.worthOfPlace(s, before[i]))
			weights += weight
		}
	}
	return sum / max(1, weights)
}

// gainOfLining is gainOfCans for one more lining.
func (t *trials) gainOfLining(lining *content.Lining, scenes int) int {
	sum := 0
	for _, s := range t.newest(scenes) {
		sum += t.worthOfLining(s, lining) - t.worthOfLining(s, nil)
	}
	return sum / max(1, len(t.newest(scenes)))
}

// worthOfPlace searches as far as the Beat. The hero then stands idle through the next count, which
// shows what lasts: clouds, fuses, stuns, shields and spoilt ground. A real one would do better,
// so that counts for less.
func (t *trials) worthOfPlace(s *scene, can view.Can) int {
	const heroShare, enemyShare = 5, 2
	key := place{can.Spell.With(nil), can.Tab}
	if worth, known := s.withPlace[key]; known {
		return worth
	}
	end := t.toBeat(s, []view.Can{can}, s.linings)
	hero, enemies := heroWorth(end.Hero()), enemyWorth(end)
	worth := hero + enemies + readiness(end)
	end.Idle()
	worth += (heroWorth(end.Hero())-hero)/heroShare + (enemyWorth(end)-enemies)/enemyShare
	s.withPlace[key] = worth
	return worth
}

// worthOfLining, which may be nil, plays on through a second Beat, since most linings reward what
// the hero does. Luck has more say in that one, so it counts for half.
func (t *trials) worthOfLining(s *scene, lining *content.Lining) int {
	if worth, known := s.withLining[lining]; known {
		return worth
	}
	linings := s.linings
	if lining != nil {
		linings = append(slices.Clip(linings), lining)
	}
	first := t.toBeat(s, s.bin, linings)
	worth := standing(first)
	t.search.width = 1
	second := t.search.deepen(first.BeatIn(), standing)
	s.withLining[lining] = (worth + second.worth) / 2
	return s.withLining[lining]
}

// toBeat returns the best that a bin can do by the end of a scene's Beat. It is good until the next search.
func (t *trials) toBeat(s *scene, bin []view.Can, linings content.Linings) game.Guess {
	from := t.search.tree.pool.WithBin(s.guess, bin, linings)
	t.search.depth, t.search.width = from.BeatIn(), 2
	return t.search.best(from, standing).Guess
}

// standing takes a death to be only the last HP, or one position would outweigh all the rest.
func standing(s game.Guess) int {
	worth := heroWorth(s.Hero()) + enemyWorth(s) + readiness(s)
	if s.Shaken() {
		worth += forShaken
	}
	return worth
}
