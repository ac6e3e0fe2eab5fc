package spoken

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/things"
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
		case e.Type == view.StatusStarted && e.Status.Harmful:
			return "leaves you " + e.Status.Name
		}
	}
	return ""
}

// byOutcome gathers the names of choices by what they come to, in the order that they are added.
type byOutcome struct {
	outcomes []string
	names    map[string][]string
}

func (c *byOutcome) add(name, outcome string) {
	if c.names == nil {
		c.names = map[string][]string{}
	}
	if c.names[outcome] == nil {
		c.outcomes = append(c.outcomes, outcome)
	}
	c.names[outcome] = append(c.names[outcome], name)
}

// dear says what the choices with a price cost, as in "north or east costs 2".
func (c *byOutcome) dear() string {
	var said []string
	for _, price := range c.outcomes {
		if price != "" {
			said = append(said, either(c.names[price]...)+" "+price)
		}
	}
	return joined(", ", said...)
}

// stepPrices has plain steps before attacks, so that "shove north or east" is two shoves.
func (b *board) stepPrices() (all byOutcome) {
	steps := outlook.Steps(b.View, b.preview)
	for _, attacks := range [...]bool{false, true} {
		for _, step := range steps {
			p, _ := b.preview(view.StepTo(step.Way)) // it is one of the legal steps
			switch name := step.Way.String(); {
			case b.View.HasBody(step.To) != attacks:
			case attacks:
				all.add(b.verb()+" "+name, price(p))
			case p.Leaves && b.View.Yard == nil:
				all.add(name+" by the ladder", price(p))
			default:
				all.add(name, price(p))
			}
		}
	}
	return all
}

// facingPrices has the facings that cost something other than staying does.
func (b *board) facingPrices() (all byOutcome) {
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
	steps, facings, staying := b.stepPrices(), b.facingPrices(), price(b.waiting())
	dear := line(steps.dear(), facings.dear())
	safe := cmp.Or(labelled("Safe", slices.Concat(steps.names[""], facings.names[""])...), "No step is safe")
	marks := slices.DeleteFunc(b.View.MarksAt(b.View.Hero.At), view.Mark.Looms)
	switch marked := len(marks) > 0; {
	case staying == "" && marked:
		return line("On a mark, but staying is safe", dear, b.trade(), b.counters())
	case staying == "":
		return dear
	case marked && b.View.Yard != nil && b.View.Attacker == view.NoID:
		return line("On a mark that cannot be countered: staying "+staying, safe, dear)
	case marked:
		return line("On a mark: staying "+staying, safe, dear, b.trade(), b.counters())
	}
	return line("Staying "+staying, safe, dear)
}

func (b *board) verb() string { return cmp.Or(b.Rules.Hero.Verb, "bump") }

// counters says what a counter comes to, naming together the ways that come to the same.
func (b *board) counters() string {
	var all byOutcome
	costs := map[string]bool{} // has the outcomes that have a price
	for _, way := range grid.Directions() {
		p, err := b.preview(view.Action{Verb: view.Counter, Way: way})
		if err != nil {
			return ""
		}
		outcome := b.outcome(p)
		all.add(way.String(), outcome)
		if price(p) != "" {
			costs[outcome] = true
		}
	}
	if len(all.outcomes) == 1 {
		return line("A counter any way " + all.outcomes[0])
	}
	var safe, dear []string
	for _, outcome := range all.outcomes {
		switch sentence := "Counter " + either(all.names[outcome]...) + " " + outcome; {
		case costs[outcome]:
			dear = append(dear, sentence)
		case outcome != isSafe || len(costs) > 0:
			safe = append(safe, sentence)
		}
	}
	return line(append(safe, dear...)...)
}

// outcome says what an action costs and, unless that is the run, what it does to others.
func (b *board) outcome(p game.Preview) string {
	if p.Outcome == view.Lost {
		return price(p)
	}
	return joined(", and ", cmp.Or(price(p), isSafe), b.wounds(p, briefly))
}

// isSafe is the outcome of an action that costs nothing, and does nothing.
const isSafe = "is safe"

// hazard is one spell, sweep or patch of ground, and its tiles, nearest first.
type hazard struct {
	name   string
	danger view.Danger
	source view.ID
	spell  *content.Spell
	// in is the turns until it lands.
	in, harm int
	looms    bool
	tiles    []image.Point
}

func (b *board) hazards() (all []hazard) {
	threats := slices.Clone(b.View.Threats)
	slices.SortStableFunc(threats, func(x, y view.Threat) int { return b.nearer(x.At, y.At) })
	for _, threat := range threats {
		if threat.Danger == view.FromBlow || things.OnlyCarries(threat) {
			continue
		}
		name := b.hazardName(threat)
		i := slices.IndexFunc(all, func(h hazard) bool { return h.name == name && h.source == threat.Source.ID })
		if i < 0 {
			i = len(all)
			all = append(all, hazard{
				name: name, danger: threat.Danger, source: threat.Source.ID,
				spell: threat.Spell, in: threat.In, harm: threat.Harm, looms: threat.Looms(),
			})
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
	case threat.Danger == view.FromHatch:
		return "holding a hatch shut"
	case threat.Source.Kind == "":
		return cmp.Or(what, b.ground(threat.At))
	case what == "":
		return threat.Source.Kind
	}
	return threat.Source.Kind + "'s " + what
}

// markSummary names the spells that mark the hero's tile, or else the one that comes nearest.
func (b *board) markSummary() string {
	marks := slices.DeleteFunc(b.hazards(), func(h hazard) bool { return h.danger != view.FromMark || h.looms })
	var here []string
	for _, h := range marks {
		if h.tiles[0] == b.View.Hero.At {
			here = append(here, "the "+h.name)
		}
	}
	switch {
	case len(here) > 0:
		return "You are marked by " + joined(" and ", latest(here)...)
	case len(marks) > 0:
		return "Nearest mark: " + b.where(marks[0].tiles[0]) + ", the " + marks[0].name
	}
	return ""
}

// dangers gives the cost of every choice, and the tiles of every hazard.
func (b *board) dangers() (s speech) {
	if b.inTurns() {
		danger := b.danger()
		s.say(b.loomsHere())
		switch {
		case danger == "":
			s.say("Staying and every step are safe")
		case price(b.waiting()) == "":
			s.say(danger, "Anything else is safe")
		default:
			s.say(danger)
		}
		if b.View.Yard != nil {
			s.say(b.chances())
		}
	}
	hazards := b.hazards()
	for _, h := range hazards {
		s.say(b.hazardLine(h))
	}
	if len(hazards) == 0 {
		s.say("No tile is marked to harm you")
	}
	return s
}
