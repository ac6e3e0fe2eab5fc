package bot

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// Trials are played in so many positions, of which each yard after the first replaces a few.
const mostScenes, scenesPerYard = 10, 2

// trials says what a bin is worth, by playing it in positions from the yards so far.
type trials struct {
	// latest are the positions of the yard under way.
	latest []*view.View
	scenes []*scene
	search beam
}

// scene is a position, and what it has been found to be worth with each kit.
type scene struct {
	guess  game.Guess
	worths map[kit]int
}

// kit is all that decides a trial. A hero never loses a lining, so their number and the newest
// tell them apart.
type kit struct {
	can     *content.Spell
	tab     *content.Tab
	linings int
	newest  *content.Lining
}

func (t *trials) note(v *view.View) { t.latest = append(t.latest, v) }

// review takes in the yard that has ended. It keeps the most crowded positions, where a can matters most.
func (t *trials) review() {
	slices.SortStableFunc(t.latest, func(a, b *view.View) int { return len(b.Enemies) - len(a.Enemies) })
	wanted := max(scenesPerYard, mostScenes-len(t.scenes))
	for _, v := range t.latest[:min(wanted, len(t.latest))] {
		t.scenes = append(t.scenes, &scene{game.Imagine(v), map[kit]int{}})
	}
	t.scenes = t.scenes[max(0, len(t.scenes)-mostScenes):]
	t.latest = nil
}

// worthOfCans is for an average Beat. A place nearer the front fires a little more often.
func (t *trials) worthOfCans(bin []view.Can, linings content.Linings) int {
	sum, weights := 0, 0
	for place, can := range bin {
		weight := 3*len(bin) - place
		for _, s := range t.scenes {
			sum += weight * t.worthIn(s, can, linings)
			weights += weight
		}
	}
	return sum / max(1, weights)
}

// worthOfLinings is for an average Beat too, but tries only one can in each position.
func (t *trials) worthOfLinings(bin []view.Can, linings content.Linings) int {
	sum := 0
	for i, s := range t.scenes {
		sum += t.worthIn(s, bin[i%len(bin)], linings)
	}
	return sum / max(1, len(t.scenes))
}

func (t *trials) worthIn(s *scene, can view.Can, linings content.Linings) int {
	key := kit{can: can.Spell.With(nil), tab: can.Tab, linings: len(linings)}
	if len(linings) > 0 {
		key.newest = linings[len(linings)-1]
	}
	if _, known := s.worths[key]; !known {
		s.worths[key] = t.play(s.guess.WithPlace(key.can, key.tab, linings))
	}
	return s.worths[key]
}

// play searches as far as the Beat. The hero then stands idle through the next count, which shows
// what lasts: clouds, fuses, stuns, shields and spoilt ground. A real one would do better, so
// that counts for less.
func (t *trials) play(from game.Guess) int {
	const idleHeroShare, idleEnemyShare = 5, 2
	t.search.depth, t.search.width = from.BeatIn(), 3
	end := t.search.best(from, fighting(0))
	hero, enemies := standing(end.Guess)
	laterHero, laterEnemies := t.idle(end.Guess)
	return hero + enemies + readiness(end.Guess) + (laterHero-hero)/idleHeroShare + (laterEnemies-enemies)/idleEnemyShare
}

// idle returns how things stand after a Beat on which the hero fires nothing. It spoils the guess.
func (t *trials) idle(from game.Guess) (hero, enemies int) {
	from.Clog()
	for range from.BeatIn() {
		if from.Outcome() == view.Playing {
			from.Play(view.Action{Verb: view.Wait})
		}
	}
	return standing(from)
}

// standing is material in which a death is only the last HP, or one position would outweigh all the rest.
func standing(s game.Guess) (hero, enemies int) {
	return heroWorth(s.Hero()), enemyWorth(s)
}
