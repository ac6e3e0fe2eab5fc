package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Tile describes a kind of terrain of the campaign's own.
func Tile(rules *campaign.Campaign, tile *content.Tile) Entry {
	said := sentences{tile.About}
	said.addCrossings(rules, tile)
	said.addIf(tile.Slippery, "A body that is pushed onto it slides on to the first dry tile.")
	for _, t := range tile.Triggers {
		if plain := plainTrigger(t); plain != "" {
			said = append(said, plain)
		} else {
			said.addTriggers(rules, nil, []*content.Trigger{t})
		}
	}
	said.addIf(tile.Detour > 0, "Enemies walk round it if they can.")
	return Entry{Capital(tile.Name), cmp.Or(said.String(), "Open ground."), symbol.Tile(tile)}
}

// addCrossings says what a tile stops. All of a yard is in sight, so there that goes unsaid.
func (s *sentences) addCrossings(rules *campaign.Campaign, tile *content.Tile) {
	var stops, passes sentences
	sort := func(crosses bool, name string) {
		passes.addIf(crosses, name)
		stops.addIf(!crosses, name)
	}
	sort(tile.Walk, "movement")
	if !rules.HasYards() {
		sort(tile.See, "sight")
	}
	sort(tile.Shoot, "spells")
	s.addIf(len(stops) > 0 && len(passes) > 0, "It stops "+list(stops, "and")+", but not "+list(passes, "or")+".")
	s.addIf(len(passes) == 0, "It stops "+list(stops, "and")+".")
}

// plainTrigger has everyday words for the usual things that a tile does to itself and to a body
// on it. It returns nothing for any other trigger.
func plainTrigger(t *content.Trigger) string {
	if t.Spell.Shape.Footprint != spell.Self || t.By != "" {
		return ""
	}
	first, timed := t.Spell.Effects[0], t.On.Kind().Timed
	switch {
	case timed && does(t, "push"):
		const carries = "%s, it carries whatever is on it %s %v."
		return fmt.Sprintf(carries, timeOf(t), Count(t.Carries(), "tile"), cmp.Or(t.Way, grid.East))
	case timed && does(t, "damage"):
		return fmt.Sprintf("%s, it deals %s to whatever is on it.", timeOf(t), damageOf(t))
	case timed && does(t, "lay"):
		return fmt.Sprintf("%s, it turns to %s.", timeOf(t), first.Lays.Name)
	case t.Count > 0:
		return ""
	case t.On == spell.Shoved:
		return plainFall(t)
	case t.Who != "":
		return ""
	case t.On == spell.Entered && does(t, "damage"):
		return fmt.Sprintf("It deals %s to whatever steps or lands on it.", damageOf(t))
	case t.On == spell.Hurt && does(t, "spread"):
		return fmt.Sprintf("%s turns the whole patch to %s.", Capital(cmp.Or(t.With, "a hit")), first.Lays.Name)
	}
	return ""
}

// plainFall is for a tile that bodies are pushed into.
func plainFall(t *content.Trigger) string {
	effects := t.Spell.Effects
	switch {
	case t.Who == campaign.HeroSide && does(t, "damage"):
		return fmt.Sprintf("If you are pushed in, you take %s, and climb back out.", damageOf(t))
	case t.Who == campaign.EnemySide && does(t, "remove"):
		return "An enemy that is pushed in is gone."
	case t.Who == campaign.EnemySide && does(t, "remove", "lay") && !effects[1].Lays.Own:
		return fmt.Sprintf("An enemy that is pushed in is gone, and turns it to %s.", effects[1].Lays.Name)
	case t.Who == campaign.EnemySide && does(t, "remove", "lay"):
		return fmt.Sprintf("An enemy that is pushed in is gone, and leaves %s.", an(effects[1].Lays.Name))
	}
	return ""
}

// does reports whether a trigger has just some effects, each for its usual target.
func does(t *content.Trigger, names ...string) bool {
	return slices.EqualFunc(t.Spell.Effects, names, func(e content.Effect, name string) bool {
		return e.Kind == spell.EffectNamed(name) && (e.Target == spell.Tiles || e.Target == spell.Other)
	})
}

// damageOf words that of a trigger's first effect.
func damageOf(t *content.Trigger) string {
	if element := t.Spell.Element; element != "" {
		return fmt.Sprintf("%d %s damage", t.Spell.Effects[0].Amount, element)
	}
	return fmt.Sprintf("%d damage", t.Spell.Effects[0].Amount)
}

// timeOf says when a timed trigger goes off, to start a sentence.
func timeOf(t *content.Trigger) string {
	switch {
	case t.On == spell.Beat:
		return "On the Beat"
	case t.On == spell.Acted && t.Count > 0:
		return fmt.Sprintf("After your action at count %d", t.Count)
	case t.On == spell.Acted:
		return "After each of your actions"
	case t.Count > 0:
		return fmt.Sprintf("As the turn at count %d ends", t.Count)
	}
	return "As each turn ends"
}
