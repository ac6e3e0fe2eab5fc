package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// series is an event and what it led straight to, a sentence for each.
type series struct{ events []view.Event }

func (s *series) leadsTo(e view.Event) bool {
	first := s.events[0].Type
	gain := first == view.PickedUp || first == view.Took || first == view.Cleaned || first == view.Recycled
	effect := e.Type == view.StatusStarted || e.Type == view.Dropped || e.Type == view.Healed && e.Status == nil
	return gain && effect
}

func (s *series) tell(rules *campaign.Campaign) Line {
	var said sentences
	var tone Tone
	for _, e := range s.events {
		line := Event(rules, e)
		said = append(said, line.Text)
		tone = line.Tone
	}
	return say(said.String(), tone)
}

// crowd is bodies that all saw the hero, or followed, or arrived, or appeared, or healed, or were carried.
type crowd struct{ events []view.Event }

func (c *crowd) tell(rules *campaign.Campaign) Line {
	first := c.events[0]
	if len(c.events) == 1 {
		return Event(rules, first)
	}
	var bodies []view.Ref
	var kinds []*content.Creature
	for _, e := range c.events {
		if e.Subject.ID != view.HeroID {
			bodies = append(bodies, e.Subject)
			kinds = append(kinds, e.Subject.Creature)
		}
	}
	switch {
	case first.Type == view.Arrived:
		return say(Capital(Kinds(kinds))+" climb out of the hatches!", Warning)
	case first.Type == view.Summoned:
		return say(Capital(Kinds(kinds))+" appear!", Warning)
	case first.Type == view.Healed:
		return c.healing(rules)
	case carried(first) && len(bodies) < len(c.events):
		return say(fmt.Sprintf("The %s carries you, with %s.", first.Tile.Name, named(bodies)), Plain)
	case carried(first):
		return say(fmt.Sprintf("The %s carries %s.", first.Tile.Name, named(bodies)), Plain)
	}
	who := fmt.Sprintf("%d enemies", len(c.events))
	if a, b := first.Subject, c.events[1].Subject; len(c.events) == 2 && a.Kind == b.Kind {
		who = several(2, a.Kind)
	} else if len(c.events) == 2 {
		who = Capital(one(a.Kind, a.Creature.Boss)) + " and " + one(b.Kind, b.Creature.Boss)
	}
	if first.Type == view.Followed {
		return say(who+" follow you down!", Warning)
	}
	return say(who+" see you!", Warning)
}

// healing adds up what one body heals, and only names several.
func (c *crowd) healing(rules *campaign.Campaign) Line {
	var bodies []view.Ref
	sum := c.events[0]
	sum.Amount = 0
	for _, e := range c.events {
		sum.Amount += e.Amount
		if !slices.Contains(bodies, e.Subject) {
			bodies = append(bodies, e.Subject)
		}
	}
	if len(bodies) == 1 {
		return Event(rules, sum)
	}
	return say(Capital(named(bodies))+" heal.", Plain)
}

// harm is the events that cost the hero HP.
type harm []view.Event

func (h harm) tell(rules *campaign.Campaign) Line {
	if len(h) == 1 {
		return Event(rules, h[0])
	}
	var sources []string
	cost, strikers := map[string]int{}, map[string][]view.Ref{}
	for _, e := range h {
		from := strings.ToLower(source(e))
		if e.Type == view.Struck {
			from = e.Subject.Kind
			strikers[from] = append(strikers[from], e.Subject)
		}
		if !slices.Contains(sources, from) {
			sources = append(sources, from)
		}
		cost[from] += e.Amount
	}
	for i, from := range sources {
		sources[i] = fmt.Sprintf("%d from %s", cost[from], cmp.Or(named(strikers[from]), from))
	}
	return say("You take "+list(sources, "and")+".", Bad)
}

// drops counts items by kind: the pile itself shows their labels.
func drops(events []view.Event) string {
	if last := events[len(events)-1]; len(events) == 1 && last.Spell != nil {
		return "It drops " + canName(last) + "."
	}
	var kinds []string
	count := map[string]int{}
	for _, e := range events {
		count[e.Object.Kind]++
		if !slices.Contains(kinds, e.Object.Kind) {
			kinds = append(kinds, e.Object.Kind)
		}
	}
	for i, kind := range kinds {
		kinds[i] = Count(count[kind], kind)
	}
	return "It drops " + list(kinds, "and") + "."
}
