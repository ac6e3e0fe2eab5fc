package content

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// spitRange is as far as any yard is across.
const spitRange = campaign.YardWidth + campaign.YardHeight

// build compiles the linings and tabs, and every form of each spell.
func (c compiler) build() {
	linings, tabs := map[string]*Lining{}, map[string]*Tab{}
	for _, written := range c.Campaign.Linings {
		linings[written.Name] = c.lining(written)
		c.Linings = append(c.Linings, linings[written.Name])
	}
	forms := c.addForms()
	for _, written := range c.Campaign.Tabs {
		tab := &Tab{
			ID: len(c.Tabs), Name: written.Name, About: written.About, Sprite: written.Sprite, Count: int(written.Count),
		}
		tabs[tab.Name] = tab
		c.Tabs = append(c.Tabs, tab)
		extra := &Spell{Triggers: c.triggers(written.Triggers, Trigger{})}
		c.setEffects(extra, written.Effects)
		for _, s := range forms {
			s.fitted = append(s.fitted, fit(s, tab, written, extra))
		}
	}
	c.StartingTabs = named(tabs, c.Campaign.Hero.Tabs)
	c.StartingLinings = named(linings, c.Campaign.Hero.Linings)
}

func (c compiler) lining(l campaign.Lining) *Lining {
	lining := &Lining{
		Name: l.Name, About: l.About, Sprite: l.Sprite, Shove: int(l.Shove),
		CounterKeepsCan: l.CounterKeepsCan, CounterTakesAll: l.CounterTakesAll, Deals: l.Deals, Takes: l.Takes,
		NoPrize: l.NoPrize,
	}
	lining.Triggers = c.triggers(l.Triggers, Trigger{Lining: lining})
	return lining
}

// addForms gives each can its other forms, and returns all the spells that the hero could fire.
func (c compiler) addForms() []*Spell {
	forms := slices.Clone(c.Spells)
	for i, small := range c.Spells {
		if small.Can == nil {
			continue
		}
		small.Small = small
		if written, has := c.Campaign.Spells[i].Enlarged(); has {
			large := *small
			large.Shape, large.Lasts, large.Effects = written.Shape(), int(written.Lasts), nil
			c.setEffects(&large, written.Effects)
			large.Spat = spat(&large)
			small.Large = &large
			forms = append(forms, &large)
		}
		small.Spat = spat(small)
	}
	return forms
}

// spat lands on and around the hero, with those of a can's effects that would harm it.
func spat(can *Spell) *Spell {
	var effects []Effect
	for _, e := range can.Effects {
		if e.Harms() && e.Kind.OnBody != nil && !e.Kind.NeedsCaster && e.Target != spell.Caster {
			e.Target = spell.Foes
			effects = append(effects, e)
		}
	}
	return &Spell{
		ID: can.ID, Name: can.Name, Element: can.Element, Animation: can.Animation, Sound: can.Sound, Pointed: can.Pointed,
		Shape:   spell.Shape{Footprint: spell.Plus, Range: spitRange},
		Effects: effects,
		OnHero:  true, Early: true, Heading: Heading{Veers: true},
	}
}

// fit returns a spell with a tab, or the spell itself if that would change nothing. Extra has the
// tab's own effects and triggers.
func fit(bare *Spell, tab *Tab, written campaign.Tab, extra *Spell) *Spell {
	s := *bare
	s.Tab, s.Bare, s.fitted = tab, bare, nil
	if bare.Shape.Footprint != spell.Self {
		s.Shape = s.Shape.Lengthened(int(written.Reach))
		s.Shape.Sling = int(written.Sling)
		s.Shape.Wide = written.Wide
		s.Shape.Chains = s.Shape.Chains || written.Chains
	}
	s.Effects = append(harder(bare.Effects, int(written.Damage)), extra.Effects...)
	s.Triggers = slices.Concat(bare.Triggers, extra.Triggers)
	if len(written.Ways) > 0 && s.Shape.IsAimed() {
		echo := s
		echo.Effects = slices.DeleteFunc(harder(s.Effects, -int(written.Fade)), func(e Effect) bool {
			return e.Target == spell.Caster || e.Kind.MovesCaster()
		})
		s.Echo = &echo
		for _, name := range written.Ways {
			s.Ways = append(s.Ways, spell.VeerNamed(name))
		}
	}
	if s.Shape == bare.Shape && slices.Equal(s.Effects, bare.Effects) && len(s.Ways)+len(extra.Triggers) == 0 {
		return bare
	}
	return &s
}

// harder returns a copy in which the first damage is so much more, and at least 1.
func harder(effects []Effect, more int) []Effect {
	effects = slices.Clone(effects)
	if first := slices.IndexFunc(effects, Effect.Shakes); first >= 0 {
		effects[first].Amount = max(1, effects[first].Amount+more)
	}
	return effects
}
