package sim

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// names has each at most once.
type names []string

func (n names) has(name string) bool { return slices.Contains(n, name) }

// add passes over an empty name.
func (n *names) add(name string) {
	if name != "" && !n.has(name) {
		*n = append(*n, name)
	}
}

// dealings are what a run had to do with one sort of prize. Held is at its end.
type dealings struct{ offered, taken, held names }

// story is what one run of yards was offered, took and met.
type story struct {
	offeredCans, enlarged names
	tabs, linings         dealings
	bin                   []Place
	hp                    int

	met names
	// damage is the HP that the hero lost to each kind of enemy.
	damage map[string]int
	duels  []duel
}

// duel is a fight in a boss's yard.
type duel struct {
	boss         string
	floor, beats int
	won          bool
}

// note takes in an action's events, given the view before it.
func (s *story) note(v *view.View, events []view.Event) {
	if v.Yard == nil {
		return
	}
	s.look(v)
	hp := v.Hero.HP
	for _, e := range events {
		switch {
		case e.HurtsHero():
			s.noteHarm(e, min(hp, e.Amount))
			hp = max(0, hp-e.Amount)
		case e.Type == view.Healed && e.Subject.ID == view.HeroID:
			hp += e.Amount
		case e.Type == view.Kept && e.Spell.IsLarge():
			s.enlarged.add(e.Spell.Name)
		case e.Type == view.Fitted:
			s.tabs.taken.add(e.Tab.Name)
		case e.Type == view.Lined:
			s.linings.taken.add(e.Lining.Name)
		}
	}
}

func (s *story) noteHarm(e view.Event, amount int) {
	dealer := e.Object
	if e.Type == view.Struck {
		dealer = e.Subject
	}
	if s.damage == nil {
		s.damage = map[string]int{}
	}
	s.damage[dealer.Kind] += amount
}

func (s *story) look(v *view.View) {
	for i := range v.Enemies {
		s.met.add(v.Enemies[i].Kind)
	}
	if boss, there := v.Boss(); there && s.duelOn(v.Floor) == nil {
		s.duels = append(s.duels, duel{boss: boss.Kind, floor: v.Floor})
	}
	if d := s.duelOn(v.Floor); d != nil {
		d.beats, d.won = v.Yard.Beats, v.Yard.Cleared
	}
	if !v.Choosing() {
		return
	}
	choice := v.Yard.Choice
	s.noteOffer(view.Prize{Can: choice.Prize, Tab: choice.Tab, Linings: choice.Linings})
	for _, can := range choice.Stolen {
		s.offeredCans.add(can.Name)
	}
	for _, next := range choice.Next {
		s.noteOffer(next.Yard.Prize)
	}
}

// duelOn returns the latest, if it is on a floor.
func (s *story) duelOn(floor int) *duel {
	if last := len(s.duels) - 1; last >= 0 && s.duels[last].floor == floor {
		return &s.duels[last]
	}
	return nil
}

func (s *story) noteOffer(prize view.Prize) {
	s.offeredCans.add(prize.Can.String())
	s.tabs.offered.add(prize.Tab.String())
	for _, lining := range prize.Linings {
		s.linings.offered.add(lining.Name)
	}
}

// end takes in the last view.
func (s *story) end(v *view.View) {
	s.hp = v.Hero.HP
	if v.Yard == nil {
		return
	}
	s.look(v)
	for _, can := range v.Bin {
		s.bin = append(s.bin, Place{Can: can.Spell.Name, Large: can.Spell.IsLarge(), Tab: can.Tab.String()})
		s.tabs.held.add(can.Tab.String())
	}
	for _, lining := range v.Linings {
		s.linings.held.add(lining.Name)
	}
}
