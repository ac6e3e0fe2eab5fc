package spoken

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// namedTiles is how many of a spell's tiles are listed, nearest first.
const namedTiles = 8

func (b *board) waiting() game.Preview {
	p, _ := b.preview(view.Action{Verb: view.Wait}) // legal for as long as the run lasts
	return p
}

// price says what an action does to the hero, or nothing if it is safe.
func price(p game.Preview) string {
	switch {
	case p.Outcome == view.Lost:
		return "is fatal"
	case p.Harm > 0:
		return fmt.Sprintf("costs %d", p.Harm)
	}
	for _, e := range p.Events {
		switch {
		case e.Subject.ID != view.HeroID:
		case e.Type == view.Blocked:
			return "costs a shield"
		case e.Type == view.StatusStarted && narrate.StatusTone(e.Status) == narrate.Bad:
			return "leaves you " + e.Status.Name
		}
	}
	return ""
}

// choicesByPrice sorts some actions by what they cost.
type choicesByPrice struct {
	prices []string
	names  map[string][]string
}

func (c *choicesByPrice) add(name, price string) {
	if c.names == nil {
		c.names = map[string][]string{}
	}
	if c.names[price] == nil {
		c.prices = append(c.prices, price)
	}
	c.names[price] = append(c.names[price], name)
}

// dear says what those that are not safe cost, as in "north or east costs 2".
func (c *choicesByPrice) dear() string {
	var said []string
	for _, price := range c.prices {
		if price != "" {
			said = append(said, joined(" or ", c.names[price]...)+" "+price)
		}
	}
	return joined(", ", said...)
}

// priced has every step, and each facing that costs something other than staying does.
func (b *board) priced() (all choicesByPrice) {
	for _, step := range outlook.Steps(b.View, b.preview) {
		p, _ := b.preview(view.StepTo(step.Way)) // it is one of the legal steps
		name := step.Way.String()
		if b.View.HasBody(step.To) {
			name = b.verb() + " " + name
		} else if p.Leaves {
			name += " by the ladder"
		}
		all.add(name, price(p))
	}
	staying := price(b.waiting())
	for _, way := range grid.Directions() {
		if p, err := b.preview(view.Action{Verb: view.Wait, Way: way}); err == nil && price(p) != staying {
			all.add("face "+way.String(), price(p))
		}
	}
	return all
}

// danger says what staying and each other choice would cost, or nothing if all are safe.
func (b *board) danger() string {
	if !b.inTurns() {
		return ""
	}
	all, staying := b.priced(), price(b.waiting())
	marked := len(b.View.MarksAt(b.View.Hero.At)) > 0
	safe := cmp.Or(labelled("Safe", all.names[""]...), "No step is safe")
	switch {
	case staying == "" && marked:
		return line("On a mark, but staying is safe", all.dear(), b.counters())
	case staying == "":
		return line(all.dear())
	case marked:
		return line("On a mark: staying "+staying, safe, all.dear(), b.counters())
	}
	return line("Staying "+staying, safe, all.dear())
}

func (b *board) verb() string { return cmp.Or(b.Rules.Hero.Verb, "bump") }

// counters says what a counter comes to, naming together the ways that come to the same.
func (b *board) counters() string {
	var outcomes []string
	ways := map[string][]string{}
	for _, way := range grid.Directions() {
		p, err := b.preview(view.Action{Verb: view.Counter, Way: way})
		if err != nil {
			return ""
		}
		outcome := joined(", and ", cmp.Or(price(p), "is safe"), b.wounds(p))
		if ways[outcome] == nil {
			outcomes = append(outcomes, outcome)
		}
		ways[outcome] = append(ways[outcome], way.String())
	}
	if len(outcomes) == 1 {
		return line("A counter any way " + outcomes[0])
	}
	// The rarest outcome is the one that is aimed for.
	slices.SortStableFunc(outcomes, func(x, y string) int { return len(ways[x]) - len(ways[y]) })
	var said []string
	for _, outcome := range outcomes {
		if outcome != "is safe" || slices.ContainsFunc(outcomes, isDear) {
			said = append(said, "Counter "+joined(" or ", ways[outcome]...)+" "+outcome)
		}
	}
	return line(said...)
}

func isDear(outcome string) bool { return !strings.HasPrefix(outcome, "is safe") }

// hazard is one spell, sweep or patch of ground, and its tiles, nearest first.
type hazard struct {
	name   string
	danger view.Danger
	source view.ID
	harm   int
	tiles  []image.Point
}

func (b *board) hazards() (all []hazard) {
	hero := b.View.Hero.At
	threats := slices.Clone(b.View.Threats)
	slices.SortStableFunc(threats, func(x, y view.Threat) int {
		return view.Distance(hero, x.At) - view.Distance(hero, y.At)
	})
	for _, threat := range threats {
		if threat.Danger == view.FromBlow {
			continue
		}
		name := b.hazardName(threat)
		i := slices.IndexFunc(all, func(h hazard) bool { return h.name == name && h.source == threat.Source.ID })
		if i < 0 {
			i = len(all)
			all = append(all, hazard{name: name, danger: threat.Danger, source: threat.Source.ID, harm: threat.Harm})
		}
		all[i].tiles = append(all[i].tiles, threat.At)
	}
	return all
}

func (b *board) hazardName(threat view.Threat) string {
	what := "sweep"
	if threat.Spell != nil {
		what = threat.Spell.Name
	}
	switch {
	case threat.Source.Kind == "":
		return cmp.Or(what, b.ground(threat.At))
	case what == "":
		return threat.Source.Kind
	}
	return threat.Source.Kind + "'s " + what
}

// markSummary names the spells that have marked tiles, and the nearest tile of each.
func (b *board) markSummary() (said []string) {
	for _, h := range b.hazards() {
		switch nearest := h.tiles[0]; {
		case h.danger != view.FromMark:
		case nearest == b.View.Hero.At:
			said = append(said, "The "+h.name+" marks your tile")
		default:
			said = append(said, "The "+h.name+" marks as near as "+b.where(nearest))
		}
	}
	return atMost(namedEnemies, said)
}

// dangers gives the cost of every choice, and the tiles of every hazard.
func (b *board) dangers() (s speech) {
	if b.inTurns() {
		danger := b.danger()
		switch {
		case danger == "":
			s.say("Staying and every step are safe")
		case price(b.waiting()) == "":
			s.say(danger, "Anything else is safe")
		default:
			s.say(danger)
		}
	}
	hazards := b.hazards()
	for _, h := range hazards {
		var tiles []string
		for _, p := range h.tiles {
			tiles = append(tiles, b.where(p))
		}
		name := h.name
		if h.harm > 0 {
			name += fmt.Sprintf(", %d damage", h.harm)
		}
		s.say(name + ": " + joined("; ", atMost(namedTiles, tiles)...))
	}
	if len(hazards) == 0 {
		s.say("No tile is marked to harm you")
	}
	return s
}
