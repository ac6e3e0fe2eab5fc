package content

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

func (c compiler) fillEnemy(kind *Creature, e campaign.Enemy) {
	*kind = Creature{
		Name: e.Name, About: e.About, Sprite: e.Sprite, Corpse: e.Corpse, Glyph: e.Glyph,
		Verb: e.Verb, Death: e.Death, Material: e.Material, Voice: e.Voice, Question: e.Question,
		MaxHP: c.scaledHP(e, e.HP), Damage: int(e.Damage), Shield: int(e.Shield),
		StepTurns: max(1, int(e.StepTurns)), WindUpTurns: int(e.WindUpTurns), CooldownTurns: int(e.CooldownTurns),
		Role: e.Brain, Brain: c.brain(e.Brain),
		Spells: named(c.spells, e.Spells), LastSpell: c.spells[e.LastSpell], Can: c.spells[e.Can],
		Immune:    named(c.statuses, e.Immune),
		Triggers:  c.triggers(e.Triggers, Trigger{}),
		Takes:     e.Takes,
		Immovable: e.Immovable || e.Size > 1, Boss: e.Boss, Slides: e.Slides, StopsLines: e.StopsLines || e.Reflects,
		Reflects: e.Reflects, Flies: e.Flies, Quick: e.Quick, Flees: e.Flees,
		Size: max(1, int(e.Size)), Count: int(e.Count),
		KeepsShot: c.RealTime && len(e.Spells) > 0 && e.Brain != campaign.Mage,
	}
	if !kind.IsProp() {
		kind.Score = int(c.Campaign.Score.KillPerHP * e.HP)
	}
	for _, drop := range e.Drops {
		kind.Drops = append(kind.Drops, Drop{c.items[drop.Item], drop.Max})
	}
	kind.Tethers = c.tethers(e.Spells) ||
		slices.ContainsFunc(e.Phases, func(p campaign.Phase) bool { return c.tethers(p.Spells) })
	c.addPhases(kind, e)
}

func (c compiler) tethers(spells []string) bool {
	return slices.ContainsFunc(named(c.spells, spells), func(s *Spell) bool { return s.Shape.Footprint == spell.Between })
}

// scaledHP makes a boss's follow the threat of its yards.
func (c compiler) scaledHP(e campaign.Enemy, hp int32) int {
	if !e.Boss {
		return int(hp)
	}
	yards := c.Campaign.Yards
	return max(1, int(hp*cmp.Or(yards.ThreatPercent, 100)*cmp.Or(yards.BossPercent, 100)+5000)/10000)
}

func (c compiler) addPhases(first *Creature, e campaign.Enemy) {
	first.PhaseHP = first.MaxHP
	if len(e.Phases) == 0 {
		return
	}
	all := []*Creature{first}
	for i, written := range e.Phases {
		phase := *all[i]
		phase.Phase, phase.PhaseName, phase.PhaseHP = i+1, written.Name, c.scaledHP(e, written.HP)
		phase.Sprite = cmp.Or(written.Sprite, phase.Sprite)
		if len(written.Spells) > 0 {
			phase.Spells = named(c.spells, written.Spells)
		}
		phase.Takes = slices.Concat(first.Takes, written.Takes)
		phase.Triggers = slices.Concat(first.Triggers, c.triggers(written.Triggers, Trigger{}))
		all = append(all, &phase)
	}
	// Scaling must leave every phase some HP of its own.
	for i := len(all) - 2; i >= 0; i-- {
		all[i].PhaseHP = max(all[i].PhaseHP, all[i+1].PhaseHP+1)
	}
	for _, phase := range all {
		phase.Phases, phase.MaxHP = all, first.PhaseHP
	}
}

func (c compiler) brain(name campaign.Brain) brain.Brain {
	lookout := brain.Lookout{Patience: c.Patience}
	switch name {
	case campaign.Relentless:
		return brain.Relentless{}
	case campaign.Warrior:
		return brain.Warrior{Lookout: lookout}
	case campaign.Archer:
		return brain.Archer{Lookout: lookout}
	case campaign.Mage:
		return brain.Mage{Lookout: lookout}
	default:
		return nil
	}
}
