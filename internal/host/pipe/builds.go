package pipe

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func cansOf(v *view.View, bin []view.Can) []can {
	return each(bin, func(c view.Can) can { return newCan(v, c) })
}

func canOf(v *view.View, s *content.Spell) can { return newCan(v, view.KnownCan(s)) }

// newCanDetail is for a can whose spell is known.
func newCanDetail(v *view.View, c view.Can) *canDetail {
	return &canDetail{
		Text: narrate.Can(v.Rules.Campaign, c).Text, Damage: c.Spell.Damage(), Large: c.Spell.IsLarge(),
		Ways: each(c.Spell.Ways, spell.Veer.String), Wide: c.Shape.Wide, Sling: c.Shape.Sling, Chains: c.Shape.Chains,
		Tab: newTab(c.Tab), TabStolen: c.TabStolen, Swallowed: c.Swallowed,
	}
}

// newTab is nil for none.
func newTab(tab *content.Tab) *fitting {
	if tab == nil {
		return nil
	}
	return &fitting{tab.Name, tab.About}
}

func newLining(lining *content.Lining) fitting { return fitting{lining.Name, lining.About} }

func newPrize(v *view.View, won view.Prize) prize {
	p := prize{Heal: won.Heal, Tab: newTab(won.Tab), Linings: each(won.Linings, newLining)}
	if won.Can != nil {
		p.Can = new(canOf(v, won.Can))
		p.Enlarges = v.Enlarges(won.Can) > 0
	}
	return p
}

func newEnemyDetail(v *view.View, e view.Body) *enemyDetail {
	kind := e.Creature
	detail := &enemyDetail{
		Size: e.Box().Dx(), Boss: kind.Boss, Takes: each(kind.Takes, newModifier),
		Flies: kind.Flies, Quick: kind.Quick, Reflects: kind.Reflects, Count: kind.Count,
		StolenTab: e.StolenTab.String(), Swallowed: e.Swallowed.String(),
	}
	if len(kind.Phases) > 1 {
		detail.Phase = kind.Phase + 1
		detail.Phases = each(kind.Phases, newPhase)
	}
	if hatch, flees := v.HatchOf(e); flees {
		detail.FleesTo = new(at(hatch))
	}
	return detail
}

func newPhase(kind *content.Creature) phase { return phase{kind.PhaseName, kind.PhaseHP} }

func newModifier(m content.Modifier) modifier {
	return modifier{
		By: m.By, With: m.With, Side: m.Side, Beyond: m.Beyond, Marking: m.Marking,
		Add: m.Add, Most: m.Most, None: m.None,
	}
}
