package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// threats works out what would harm the hero. It reads only a view, and so tells no secret.
type threats struct {
	v   *view.View
	all []view.Threat
}

func threatsIn(v *view.View) []view.Threat {
	t := threats{v: v}
	for _, mark := range v.Marks {
		t.addMark(mark)
	}
	for _, sweep := range v.Sweeps {
		t.all = append(t.all, view.Threat{
			At: sweep.At, Danger: view.FromSweep, Source: sweep.Source,
			In: sweep.In, Until: sweep.In, Harm: sweep.Source.Creature.Damage,
		})
	}
	for _, c := range v.Clouds {
		t.addSpell(view.Threat{At: c.At, Danger: view.FromCloud, Source: c.Source, Spell: c.Spell, In: 1, Until: c.Turns})
	}
	if v.Rules.Reacts {
		t.addTriggers()
	}
	for i := 0; i < len(v.Enemies) && !v.Dormant; i++ {
		t.addBlows(&v.Enemies[i])
	}
	return t.all
}

// harmToHero returns the damage that a spell would do to a hero on its footprint, and
// whether it would do any harm at all.
func harmToHero(s *content.Spell, heroCasts bool) (damage int, harms bool) {
	return sumHarm(s, func(e *content.Effect) bool { return s.Reaches(e, heroCasts, true) })
}

func sumHarm(s *content.Spell, reaches func(*content.Effect) bool) (damage int, harms bool) {
	for i := range s.Effects {
		if e := &s.Effects[i]; reaches(e) && e.Harms() {
			harms = true
			if e.Kind.Wounds {
				damage += e.Amount
			}
		}
	}
	return damage, harms
}

// addSpell adds a threat with its spell's harm, if there is any.
func (t *threats) addSpell(threat view.Threat) {
	if damage, harms := harmToHero(threat.Spell, threat.Source.ID == view.HeroID); harms {
		threat.Harm = damage
		t.all = append(t.all, threat)
	}
}

func (t *threats) addMark(mark view.Mark) {
	// A missile takes a while to pass, and one that is not yet loosed must fly there first.
	until := mark.In + mark.Spell.FlightTurns
	if !mark.Flying {
		until += mark.Spell.FlightTurns * mark.Spell.Shape.Range
	}
	t.addSpell(view.Threat{
		At: mark.At, Danger: view.FromMark, Source: mark.Source, Spell: mark.Spell, In: mark.In, Until: until,
	})
}

func (t *threats) addBlows(enemy *view.Body) {
	kind := enemy.Creature
	if kind.Damage == 0 {
		return
	}
	b := body{State: enemy.State}
	delay := max(b.idleTurns(t.v.Rules), enemy.Cooldown-1)
	in := cmp.Or(enemy.WindUp, 1+delay+kind.WindUpTurns)
	for _, way := range grid.Directions() {
		if p := way.Step(enemy.At); t.v.Terrain.At(p).Passable() {
			threat := view.Threat{At: p, Danger: view.FromBlow, Source: enemy.Ref, In: in, Until: in, Harm: kind.Damage}
			t.all = append(t.all, threat)
		}
	}
}

func (t *threats) addTriggers() {
	v := t.v
	for _, p := range v.Terrain.Find(func(tile *content.Tile) bool { return len(tile.Triggers) > 0 }) {
		tile := view.Body{Ref: view.Nobody, State: view.State{At: p, Facing: grid.East}}
		for _, trigger := range v.Terrain.At(p).Triggers {
			t.addTimed(trigger, &tile)
			t.addUnderfoot(trigger, p)
		}
	}
	for _, b := range slices.Concat(v.Enemies, v.Props, v.Traps) {
		if actsByItself(b.Creature, &b.State, v.Rules, v.Dormant) {
			for _, trigger := range b.Creature.Triggers {
				t.addTimed(trigger, &b)
			}
		}
		for _, status := range b.Statuses {
			for _, trigger := range status.Triggers {
				t.addTimed(trigger, &b)
			}
		}
	}
}

// addTimed adds the tiles that a trigger will cover as time passes, if its holder stays put.
func (t *threats) addTimed(trigger *content.Trigger, holder *view.Body) {
	v := t.v
	needsClock := trigger.On == spell.Beat || trigger.Count > 0
	if !trigger.On.Kind().Timed || needsClock && !v.Ticking || trigger.HPAtMost > 0 && holder.HP > trigger.HPAtMost {
		return
	}
	in := 1
	if needsClock {
		in += (v.BeatIn - max(1, trigger.Count) + v.Rules.Beat) % v.Rules.Beat
	}
	threat := view.Threat{Danger: view.FromTrigger, Source: holder.Ref, Spell: trigger.Spell, In: in, Until: in}
	for _, p := range trigger.Spell.Shape.AppendTiles(nil, v, holder.At, cmp.Or(trigger.Way, holder.Facing)) {
		threat.At = p
		t.addSpell(threat)
	}
}

// addUnderfoot adds a tile whose trigger would harm a hero who stepped on it.
func (t *threats) addUnderfoot(trigger *content.Trigger, p image.Point) {
	if trigger.On != spell.Entered || trigger.By == spell.ByForce || trigger.Who == campaign.EnemySide {
		return
	}
	s := trigger.Spell
	covered := slices.Contains(s.Shape.AppendTiles(nil, t.v, p, cmp.Or(trigger.Way, grid.East)), p)
	damage, harms := sumHarm(s, func(e *content.Effect) bool {
		return e.Target == spell.Other || covered && s.Reaches(e, false, true)
	})
	if harms && p != t.v.Hero.At {
		t.all = append(t.all, view.Threat{
			At: p, Danger: view.FromTrigger, Source: view.Nobody, Spell: s, In: 1, Until: 1, Harm: damage,
		})
	}
}
