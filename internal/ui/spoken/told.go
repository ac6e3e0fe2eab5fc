package spoken

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/screen"
)

// How many of each are named in a turn, before the rest are only counted.
const (
	namedEnemies = 4
	namedFinds   = 4
)

// told is what the player has heard of a floor, so that only changes need saying.
type told struct {
	view          *view.View
	enemies       map[view.ID]sighting
	places        map[placeKey]bool
	danger, walls string
	yard          yardTold
}

// update tells how the board has changed, and what the turns did to change it.
func (t *told) update(b *board, turns []play.Turn) (s speech) {
	v, before := b.View, t.view
	story := storyOf(b, turns)
	if before == v {
		s.say(story.bump)
		return s
	}
	arrived := before == nil || before.Floor != v.Floor
	if arrived {
		*t = told{places: map[placeKey]bool{}}
	}
	t.view = v
	if story.rewound {
		t.enemies = nil
		t.yard = yardTold{}
	}
	health := ""
	if before == nil || before.Hero.HP != v.Hero.HP || len(story.harm) > 0 {
		health = b.health()
	}
	if arrived {
		s.say(slices.Concat(story.harm, story.rest)...)
		s.say(joined(", ", b.Floor, b.Place), health)
		if v.Yard != nil && b.inTurns() {
			s.say(b.entrance())
			s = append(s, b.layout()...)
			s.say(b.firstWaves(), b.spoils(screen.Reward, screen.Rival))
		}
		story = tale{}
	} else {
		s.say(append(story.harm, health)...)
	}
	if !b.inTurns() {
		s.say(story.rest...)
		return s
	}
	if changes(&t.danger, b.danger()) || b.waiting().Harm > 0 {
		s.say(t.danger)
	}
	s.say(b.loomsHere())
	if story.rewound {
		s.say(append(story.rest, story.journey(before, v))...)
	} else if !arrived {
		s.say(story.journey(before, v), story.bump)
		s.say(story.rest...)
	}
	s.say(t.enemyNews(b, before, story.dead)...)
	s.say(b.markSummary())
	if v.Yard != nil {
		s = append(s, t.yard.update(b)...)
	}
	if v.Ticking && v.BeatIn == 1 {
		s.say(b.count(), b.beatAims())
	} else {
		s.say(b.count())
	}
	s.say(t.finds(b)...)
	if changes(&t.walls, b.walls()) && !v.Threatened() {
		s.say(t.walls)
	}
	if len(s) == 0 {
		s.say(cmp.Or(story.step, "Nothing changes"))
	}
	return s
}

// sighting is what has been said of an enemy.
type sighting struct{ where, health, stance, deed string }

// since leaves out what is as it was. A blow is said for as long as it is coming.
func (s sighting) since(was sighting, harmful bool) string {
	if s.health == was.health {
		s.health = ""
	}
	if s.stance == was.stance {
		s.stance = ""
	}
	if s.deed == was.deed && !harmful {
		s.deed = ""
	}
	if s == (sighting{where: was.where}) {
		return ""
	}
	return joined(", ", s.where, s.health, s.stance, s.deed)
}

// enemyNews names the enemies that are elsewhere or up to something else, and those lost from sight.
func (t *told) enemyNews(b *board, before *view.View, dead map[view.ID]bool) (said []string) {
	seen := map[view.ID]sighting{}
	for _, intent := range b.intents() {
		if intent.Creature.IsTrap() {
			continue
		}
		now := sighting{where: b.placeOf(intent.Body), health: healthOf(intent.Body), stance: b.stance(intent.Body)}
		if !slices.Contains(goWithoutSaying, intent.Deed) {
			now.deed = deedOf(intent)
		}
		seen[intent.ID] = now
		if news := now.since(t.enemies[intent.ID], intent.Deed == outlook.Strikes); news != "" {
			said = append(said, intent.Kind+", "+news)
			if intent.Creature.Boss && b.View.Yard != nil { // it is never among those that are only counted
				said = slices.Concat(said[len(said)-1:], said[:len(said)-1])
			}
		}
	}
	if b.View.Yard == nil || t.enemies != nil { // a yard starts with a roll call
		said = atMost(namedEnemies, said)
	}
	if len(t.enemies) > 0 && b.View.Yard == nil {
		var lost []string
		for _, enemy := range before.Enemies {
			if _, inSight := seen[enemy.ID]; !inSight && !dead[enemy.ID] {
				lost = append(lost, enemy.Kind)
			}
		}
		said = append(said, labelled("Out of sight", atMost(namedEnemies, lost)...))
	}
	t.enemies = seen
	return said
}

// goWithoutSaying are the deeds that are usual, or that the marks and the can's aim tell of.
var goWithoutSaying = []outlook.Deed{
	outlook.Waits, outlook.Moves, outlook.Looms, outlook.Fires, outlook.MayMark, outlook.Dies,
}

// finds names the places that have not been heard of yet.
func (t *told) finds(b *board) []string {
	var found []Place
	for _, place := range b.everyPlace() {
		// All else in a yard was told on arrival.
		isNews := b.View.Yard == nil || place.spread && !place.terrain
		if isNews && !t.places[place.key] && place.At != b.View.Hero.At {
			found = append(found, place)
		}
		t.places[place.key] = true
	}
	var said []string
	for _, place := range grouped(found) {
		said = append(said, b.placeName(place))
	}
	if len(said) > 0 {
		said[0] = "Found: " + said[0]
	}
	return atMost(namedFinds, said)
}

func healthOf(body view.Body) string {
	if body.HP == 0 {
		return ""
	}
	return fmt.Sprintf("%d HP", body.HP)
}
