package narrate

import (
	"maps"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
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
	// routed says that a boss has died, and the rest of its yard go with it.
	routed bool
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
	if e.Type == view.Cast || e.Type == view.Stalled {
		t.forgetWounds()
	}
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
	case t.silent(e), t.repeats(index):
	case e.Type == view.Resisted:
		t.hearOfResisting(index)
	case e.HurtsHero():
		t.hearOfHarm(e)
	case e.Type == view.Struck:
		d := &deed{cause: e}
		t.begin(d)
		t.add(d, e)
	case e.Type == view.Cast, e.Type == view.Shoved, e.Type == view.Stalled && e.Subject.ID != view.HeroID:
		t.begin(&deed{cause: e, counter: index == t.counter})
	case e.Type == view.Hurt, e.Type == view.StatusStarted && e.Subject.ID != view.HeroID:
		t.hearOfHit(e)
	case e.Type == view.Noticed, e.Type == view.Followed, e.Type == view.Arrived, carried(e):
		t.gather(e)
	case e.Type == view.Summoned, e.Type == view.Healed && e.Subject.ID != view.HeroID:
		t.joinLast(e)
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
		return e.Tile == nil || !t.rules.HasYards() || t.dies(e.Subject)
	case view.Laid:
		return !e.Tile.Harmful || !t.rules.HasYards()
	case view.Countered:
		return t.counter >= 0
	case view.Rested:
		return slices.ContainsFunc(t.events, func(e view.Event) bool { return e.Type == view.Cleaned })
	case view.Noticed, view.Cancelled:
		return realTime || t.dies(e.Subject)
	case view.Cast:
		return realTime || followsCrash(e.Spell)
	case view.Hurt, view.StatusStarted:
		return !ofHero && realTime
	case view.StatusEnded:
		return !ofHero
	case view.Deflected:
		return ofHero || e.Carrier != nil
	default:
		return false
	}
}

func (t *teller) dies(body view.Ref) bool { return t.befalls(body, view.Died) }

// befalls reports whether a body is the subject of any of some types of event in the turn.
func (t *teller) befalls(body view.Ref, types ...view.EventType) bool {
	return slices.ContainsFunc(t.events, func(e view.Event) bool {
		return e.Subject.ID == body.ID && slices.Contains(types, e.Type)
	})
}

// repeats reports whether an event is news only once in a turn, and has been told.
func (t *teller) repeats(index int) bool {
	e := t.events[index]
	if e.Type != view.Resisted && e.Type != view.Deflected && e.Type != view.Laid {
		return false
	}
	return slices.ContainsFunc(t.events[:index], func(earlier view.Event) bool {
		alike := earlier.Type == e.Type && earlier.Subject.ID == e.Subject.ID && !t.silent(earlier)
		return alike && Event(t.rules, earlier) == Event(t.rules, e)
	})
}

// hearOfResisting gives a failure to a shove. Otherwise it is no news of the dead, or of a boss
// of which there is more to tell.
func (t *teller) hearOfResisting(index int) {
	e := t.events[index]
	if index > 0 && t.events[index-1].Type == view.Shoved && t.events[index-1].Object.ID == e.Subject.ID {
		t.deeds[len(t.deeds)-1].resisted = true
		return
	}
	isBoss := e.Subject.Creature != nil && e.Subject.Creature.Boss && t.rules.HasYards()
	if !t.dies(e.Subject) && (!isBoss || !t.befalls(e.Subject, view.Hurt, view.Deflected)) {
		t.passages = append(t.passages, &series{events: []view.Event{e}})
	}
}

// joinLast puts an event with others of its type, if nothing has been told since those.
func (t *teller) joinLast(e view.Event) {
	for _, p := range slices.Backward(t.passages) {
		if c, is := p.(*crowd); is && c.events[0].Type == e.Type {
			c.events = append(c.events, e)
			return
		}
		if p.tell(t.rules).Text != "" {
			break
		}
	}
	t.passages = append(t.passages, &crowd{[]view.Event{e}})
}

// forgetWounds follows from a wound's killing at once, or not at all. A fall kills by a trigger.
func (t *teller) forgetWounds() {
	maps.DeleteFunc(t.wounder, func(id view.ID, d *deed) bool {
		return !slices.ContainsFunc(d.victims, func(v *victim) bool { return v.ID == id && v.hole != nil })
	})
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

// hearOfDeath gives a death to the deed that dealt the last wound, or that kills outright. The
// rest are told by kind, unless they fall with their boss.
func (t *teller) hearOfDeath(e view.Event) {
	killer := t.wounder[e.Subject.ID]
	if last := len(t.deeds) - 1; killer == nil && !t.routed && last >= 0 && t.deeds[last].killsOutright() {
		killer = t.deeds[last]
	}
	if killer == nil && t.routed {
		return
	}
	if e.Subject.Creature.Boss && t.rules.HasYards() {
		clear(t.wounder) // the rest fall with it, whatever had hurt them
		t.routed = t.befalls(view.Ref{ID: view.HeroID}, view.Cleared)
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
