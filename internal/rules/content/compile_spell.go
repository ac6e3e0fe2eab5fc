package content

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// triggers compiles a list. Each starts as a copy of held, which says whose they are.
func (c compiler) triggers(list []campaign.Trigger, held Trigger) (compiled []*Trigger) {
	for _, t := range list {
		trigger := held
		trigger.On = t.Moment()
		trigger.By = t.By
		trigger.Who = t.Who
		trigger.With = t.With
		trigger.Count = int(t.Count)
		trigger.HPAtMost = int(t.HPAtMost)
		trigger.FromOther = t.FromOther
		if t.Way != "" {
			trigger.Heading = headingNamed(t.Way)
		}
		// A status of the hero's is not its own spell, so it spares nobody.
		trigger.Spell = &Spell{
			Name: t.Name, Shape: t.Shape(), Element: t.Element, Reckless: true,
			Animation: t.Animation, Sound: t.Sound, Trigger: &trigger,
		}
		c.setEffects(trigger.Spell, t.Effects)
		if held.Tile != nil {
			aimForTile(&trigger, t)
			held.Tile.ActsEmpty = held.Tile.ActsEmpty || trigger.On.Kind().Timed && !trigger.needsBody()
		}
		compiled = append(compiled, &trigger)
		c.awaited[trigger.On] = true
		c.byBodies[trigger.On] = c.byBodies[trigger.On] || held.Tile == nil
		c.StatusesReact = c.StatusesReact || held.Status != nil
		c.Reacts = true
	}
	return compiled
}

func headingNamed(name string) Heading {
	for _, way := range grid.Directions() {
		if way.String() == name {
			return Heading{Way: way}
		}
	}
	return Heading{Veer: spell.VeerNamed(name), Veers: name != ""}
}

// aimForTile gives a tile's effects the targets that were left out, since it is no caster.
// With no footprint, they are for the body that set it off, which may have gone on, or never
// have got in.
func aimForTile(t *Trigger, written campaign.Trigger) {
	visited := written.Footprint == "" && (t.On == spell.Entered || t.On == spell.Shoved)
	for i := range t.Spell.Effects {
		switch e := &t.Spell.Effects[i]; {
		case written.Effects[i].Target != "":
		case visited && e.Kind.OnBody != nil:
			e.Target = spell.Other
		default:
			e.Target = spell.Tiles
		}
	}
}

func (c compiler) setEffects(s *Spell, list []campaign.Effect) {
	for _, e := range list {
		s.Effects = append(s.Effects, c.effect(e))
	}
	onlyCaster := s.Shape.Footprint == spell.Self && !s.Shape.Chains && !isPlain(list)
	forFoes := func(e Effect) bool {
		return e.Target == spell.Tiles && (!onlyCaster || e.Lays != nil) || e.Target == spell.Foes || e.Kind.Runs ||
			e.Kind.OnQueue
	}
	s.Supports = len(s.Effects) > 0 && !slices.ContainsFunc(s.Effects, forFoes)
}

func (c compiler) effect(e campaign.Effect) Effect {
	kind := spell.EffectNamed(e.Do)
	effect := Effect{
		Kind:   kind,
		Values: spell.Values{Amount: int(e.Amount), Distance: int(e.Distance), Limit: int(e.Limit)},
		Target: cmp.Or(e.Target, kind.DefaultTarget()),
		Gives:  c.statuses[cmp.Or(kind.Status, e.Status)],
		Lays:   c.tiles[e.Tile],
	}
	if effect.Gives != nil {
		effect.Status = effect.Gives.ID
	}
	if effect.Lays != nil {
		effect.Tile = int(effect.Lays.ID)
	}
	if _, index := c.Campaign.EnemyNamed(e.Enemy); index >= 0 {
		effect.Enemy = index
		effect.Summons = c.Enemies[index]
	}
	c.Reacts = c.Reacts || kind.Adds()
	return effect
}
