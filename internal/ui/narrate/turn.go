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

// Turn returns the lines worth logging for a turn. It leaves out what the picture makes
// obvious, and tells each cause once, with all that came of it.
func Turn(rules *campaign.Campaign, events []view.Event) (lines []Line) {
	t := teller{rules: rules, events: events, counter: counterCast(events), wounder: map[view.ID]*deed{}}
	for i := range events {
		t.hear(i)
	}
	for _, p := range t.passages {
		if line := p.tell(rules); line.Text != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// passage is events that are told in one line, or not at all.
type passage interface {
	tell(rules *campaign.Campaign) Line
}

// teller sorts a turn's events into passages.
type teller struct {
	rules    *campaign.Campaign
	events   []view.Event
	counter  int // the index of the swallowed spell's Cast, or -1
	passages []passage
	deeds    []*deed
	wounder  map[view.ID]*deed // the last to wound each body
	// latest is the last to be heard of, for what follows from it.
	latest *series
	fallen *victim
}

// counterCast relies on a swallowed spell being the last that the hero casts.
func counterCast(events []view.Event) int {
	if slices.ContainsFunc(events, func(e view.Event) bool { return e.Type == view.Countered }) {
		for i, e := range slices.Backward(events) {
			if e.Type == view.Cast && e.Subject.ID == view.HeroID && e.Spell.Trigger == nil {
				return i
			}
		}
	}
	return -1
}

func (t *teller) hear(index int) {
	e, latest, fallen := t.events[index], t.latest, t.fallen
	t.latest, t.fallen = nil, nil
	switch {
	case e.Type == view.Dropped && fallen != nil:
		fallen.drops = append(fallen.drops, e)
		t.fallen = fallen
	case latest != nil && latest.leadsTo(e):
		latest.events = append(latest.events, e)
		t.latest = latest
	case e.Falls():
		t.hearOfFall(e)
	case e.Type == view.Died:
		t.hearOfDeath(e)
	case t.silent(e):
	case e.HurtsHero():
		t.hearOfHarm(e)
	case e.Type == view.Struck:
		d := &deed{cause: e}
		t.begin(d)
		t.add(d, e)
	case e.Type == view.Cast, e.Type == view.Shoved:
		t.begin(&deed{cause: e, counter: index == t.counter})
	case e.Type == view.Hurt, e.Type == view.StatusStarted && e.Subject.ID != view.HeroID:
		t.hearOfHit(e)
	case e.Type == view.Noticed, e.Type == view.Followed, e.Type == view.Arrived, carried(e):
		t.gather(e)
	default:
		t.latest = &series{events: []view.Event{e}}
		t.passages = append(t.passages, t.latest)
	}
}

// silent reports whether an event goes without saying. In real time there is no time to read
// much of enemies.
func (t *teller) silent(e view.Event) bool {
	ofHero, realTime := e.Subject.ID == view.HeroID, t.rules.Rules.RealTime
	switch e.Type {
	case view.Moved, view.Waited, view.Opened, view.Marked, view.WoundUp, view.Swept:
		return true
	case view.Thrown:
		return e.Tile == nil || !t.rules.HasYards()
	case view.Laid:
		return !e.Tile.Harmful || !t.rules.HasYards()
	case view.Countered:
		return t.counter >= 0
	case view.Rested:
		return slices.ContainsFunc(t.events, func(e view.Event) bool { return e.Type == view.Cleaned })
	case view.Noticed, view.Cancelled:
		return realTime || t.dies(e.Subject)
	case view.Cast:
		return realTime
	case view.Hurt, view.StatusStarted:
		return !ofHero && realTime
	case view.StatusEnded:
		return !ofHero
	case view.Deflected:
		return ofHero
	default:
		return false
	}
}

func (t *teller) dies(body view.Ref) bool {
	death := func(e view.Event) bool { return e.Type == view.Died && e.Subject.ID == body.ID }
	return slices.ContainsFunc(t.events, death)
}

func (t *teller) begin(d *deed) {
	t.deeds = append(t.deeds, d)
	t.passages = append(t.passages, d)
}

// hearOfHit gives a wound or a status to the deed that caused it.
func (t *teller) hearOfHit(e view.Event) {
	for _, d := range slices.Backward(t.deeds) {
		if d.explains(e) {
			t.add(d, e)
			return
		}
	}
	if e.Type != view.Hurt {
		t.passages = append(t.passages, &series{events: []view.Event{e}})
		return
	}
	d := &deed{cause: e}
	t.begin(d)
	t.add(d, e)
}

func (t *teller) add(d *deed, e view.Event) {
	if e.Type == view.StatusStarted {
		v := d.victim(e.Subject)
		v.statuses = append(v.statuses, e.Status.Name)
		return
	}
	body := e.Subject
	if e.Type == view.Struck {
		body = e.Object
	}
	d.victim(body).damage += e.Amount
	t.wounder[body.ID] = d
}

// hearOfFall gives a fall to the shove that led to it, or else a line of its own. That tells
// of the death too.
func (t *teller) hearOfFall(e view.Event) {
	var d *deed
	if last := len(t.deeds) - 1; last >= 0 {
		d = t.deeds[last]
	}
	if d == nil || d.cause.Type != view.Shoved || d.cause.Object.ID != e.Subject.ID {
		d = &deed{cause: e}
		t.begin(d)
	}
	d.victim(e.Subject).hole = e.Tile
	t.wounder[e.Subject.ID] = d
}

// hearOfDeath gives a death to the deed that dealt the last wound. Those with none are told by kind.
func (t *teller) hearOfDeath(e view.Event) {
	killer := t.wounder[e.Subject.ID]
	if e.Subject.Creature.Boss && t.rules.HasYards() {
		clear(t.wounder) // the rest fall with it, whatever had hurt them
	}
	if killer == nil {
		index := slices.IndexFunc(t.deeds, func(d *deed) bool {
			return d.cause.Type == view.Died && d.cause.Subject.Kind == e.Subject.Kind
		})
		if index < 0 {
			index = len(t.deeds)
			t.begin(&deed{cause: e})
		}
		killer = t.deeds[index]
	}
	t.fallen = killer.victim(e.Subject)
	t.fallen.dead = true
}

// hearOfHarm sums up all that the hero lost, where the last of it came.
func (t *teller) hearOfHarm(e view.Event) {
	var all harm
	t.passages = slices.DeleteFunc(t.passages, func(p passage) bool {
		earlier, is := p.(harm)
		all = append(all, earlier...)
		return is
	})
	t.passages = append(t.passages, append(all, e))
}

// gather puts an event with others of its type.
func (t *teller) gather(e view.Event) {
	for _, p := range t.passages {
		if c, is := p.(*crowd); is && c.events[0].Type == e.Type {
			c.events = append(c.events, e)
			return
		}
	}
	t.passages = append(t.passages, &crowd{[]view.Event{e}})
}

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

// crowd is bodies that all saw the hero, or followed, or arrived, or were carried.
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
