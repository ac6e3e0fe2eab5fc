package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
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
	if v.Yard != nil && v.Yard.Cleared {
		return nil
	}
	t := threats{v: v}
	for _, mark := range v.Marks {
		t.addMark(mark)
	}
	for _, sweep := range v.Sweeps {
		t.addSweep(sweep)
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
	if v.Yard != nil {
		t.addHatches()
	}
	return t.all
}

// addHatches adds those that the next wave would hurt a body for standing on.
func (t *threats) addHatches() {
	harm := heroTakes(t.v, t.v.Rules.Yards.HatchDamage, content.Blow{By: spell.ByTile})
	for _, a := range t.v.Yard.Due {
		if a.Next && !a.Delayed && harm > 0 {
			t.all = append(t.all, view.Threat{
				At: a.At, Danger: view.FromHatch, Source: view.BodyRef(view.NoID, a.Kind),
				In: a.In, Until: a.In, Harm: harm,
			})
		}
	}
}

// harmToHero returns the damage that a spell would do to a hero on a tile of its footprint,
// and whether it would do any harm at all.
func harmToHero(v *view.View, threat view.Threat) (damage int, harms bool) {
	return sumHarm(v, threat.Spell, func(e *content.Effect) bool {
		if e.Lays != nil {
			return laysAt(v, threat, e.Lays)
		}
		return threat.Spell.Reaches(e, threat.Source.ID == view.HeroID, true)
	})
}

// laysAt reports whether a threat's tile would change. A cloud lays only as it lands.
func laysAt(v *view.View, threat view.Threat, tile *content.Tile) bool {
	now := v.Terrain.At(threat.At)
	_, isMouth := v.ChuteAt(threat.At)
	spared := now.Is(dungeon.Ladder) || isMouth || !threat.Spell.MayLayOver(now)
	return threat.Danger != view.FromCloud && now != tile && !spared
}

func sumHarm(v *view.View, s *content.Spell, reaches func(*content.Effect) bool) (damage int, harms bool) {
	for i := range s.Effects {
		if e := &s.Effects[i]; reaches(e) && e.Harms() {
			blow := content.Blow{By: s.Means(), With: s.Element}
			if e.Lays != nil {
				blow = content.Blow{By: spell.ByTile}
			}
			taken := heroTakes(v, e.Damage(), blow)
			harms = harms || taken > 0 || e.Damage() == 0
			damage += taken
		}
	}
	return damage, harms
}

func heroTakes(v *view.View, damage int, blow content.Blow) int {
	return blow.OnHero(damage, v.Rules.Hero, v.Linings)
}

// addSpell adds a threat with its spell's harm, if there is any.
func (t *threats) addSpell(threat view.Threat) {
	if damage, harms := harmToHero(t.v, threat); harms {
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
	threat := view.Threat{
		At: mark.At, Danger: view.FromMark, Source: mark.Source, Spell: mark.Spell, In: mark.In, Until: until,
	}
	t.addSpell(threat)
	for i := range mark.Spell.Effects {
		if tile := mark.Spell.Effects[i].Lays; tile != nil && laysAt(t.v, threat, tile) {
			t.addAround(tile, mark)
		}
	}
}

// addAround adds the other tiles that one would harm, once a mark has laid it.
func (t *threats) addAround(tile *content.Tile, mark view.Mark) {
	laid := threats{v: t.v}
	for _, trigger := range tile.Triggers {
		laid.addTimed(trigger, tileAt(mark.At), mark.In)
	}
	own := func(threat view.Threat) bool { return threat.At == mark.At }
	t.all = append(t.all, slices.DeleteFunc(laid.all, own)...)
}

// tileAt stands in for a tile as the holder of a trigger.
func tileAt(p image.Point) *view.Body {
	return &view.Body{Ref: view.Nobody, State: view.State{At: p, Facing: grid.East}}
}

// BlowHarm returns what a kind of enemy's blow or sweep would deal to the hero.
func BlowHarm(v *view.View, kind *content.Creature) int {
	return heroTakes(v, kind.Damage, content.Blow{By: spell.ByBlow})
}

func (t *threats) addSweep(sweep view.Mark) {
	if harm := BlowHarm(t.v, sweep.Source.Creature); harm > 0 {
		t.all = append(t.all, view.Threat{
			At: sweep.At, Danger: view.FromSweep, Source: sweep.Source, In: sweep.In, Until: sweep.In, Harm: harm,
		})
	}
}

func (t *threats) addBlows(enemy *view.Body) {
	kind := enemy.Creature
	harm := BlowHarm(t.v, kind)
	if harm == 0 || enemy.Hatch > 0 {
		return
	}
	b := body{State: enemy.State}
	delay := max(b.idleTurns(t.v.Rules), enemy.Cooldown-1)
	in := cmp.Or(enemy.WindUp, 1+delay+kind.WindUpTurns)
	for _, p := range strikable(t.v, enemy) {
		t.all = append(t.all, view.Threat{At: p, Danger: view.FromBlow, Source: enemy.Ref, In: in, Until: in, Harm: harm})
	}
}

func (t *threats) addTriggers() {
	v := t.v
	for _, p := range v.Terrain.Find(func(tile *content.Tile) bool { return len(tile.Triggers) > 0 }) {
		for _, trigger := range v.Terrain.At(p).Triggers {
			t.addTimed(trigger, tileAt(p), 1)
			t.addUnderfoot(trigger, p)
		}
	}
	for _, b := range slices.Concat(v.Enemies, v.Props, v.Traps) {
		if actsByItself(b.Creature, &b.State, v.Rules, v.Dormant) {
			for _, trigger := range b.Creature.Triggers {
				t.addTimed(trigger, &b, 1)
			}
		}
		for _, status := range b.Statuses {
			for _, trigger := range status.Triggers {
				t.addTimed(trigger, &b, 1)
			}
		}
	}
}

// addTimed adds the tiles that a trigger will cover as time passes, if its holder stays put.
// It can go off in so many turns at the soonest.
func (t *threats) addTimed(trigger *content.Trigger, holder *view.Body, soonest int) {
	v := t.v
	needsClock := trigger.On == spell.Beat || trigger.Count > 0
	stalled := needsClock && !v.Ticking || trigger.Count > v.CountLength
	if !trigger.On.Kind().Timed || stalled || trigger.HPAtMost > 0 && holder.HP > trigger.HPAtMost {
		return
	}
	in := soonest
	if needsClock {
		wait := (v.BeatIn - (soonest - 1) - max(1, trigger.Count)) % v.CountLength
		in += (wait + v.CountLength) % v.CountLength
	}
	threat := view.Threat{Danger: view.FromTrigger, Source: holder.Ref, Spell: trigger.Spell, In: in, Until: in}
	for _, p := range trigger.Spell.Shape.AppendFrom(nil, v, holder.Box(), trigger.WayFrom(0, holder.Facing)) {
		threat.At = p
		t.addSpell(threat)
	}
}

// addUnderfoot adds a tile whose trigger would harm a hero who stepped on it.
func (t *threats) addUnderfoot(trigger *content.Trigger, p image.Point) {
	if trigger.On != spell.Entered || trigger.By == spell.ByForce || trigger.Who == campaign.EnemySide {
		return
	}
	if trigger.Count > t.v.CountLength {
		return
	}
	s := trigger.Spell
	covered := slices.Contains(s.Shape.AppendTiles(nil, t.v, p, trigger.WayFrom(0, grid.East)), p)
	damage, harms := sumHarm(t.v, s, func(e *content.Effect) bool {
		return e.Target == spell.Other || covered && s.Reaches(e, false, true)
	})
	if harms && p != t.v.Hero.At {
		t.all = append(t.all, view.Threat{
			At: p, Danger: view.FromTrigger, Source: view.Nobody, Spell: s, In: 1, Until: 1, Harm: damage,
		})
	}
}
