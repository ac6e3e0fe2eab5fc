package progress

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// deed is one that has been done, with when.
type deed struct {
	kind       campaign.Deed
	yard, turn int
	// can is the one that was stolen, which counts once in any span.
	can string
}

// tally is the deeds of a run that no rewind has undone.
type tally struct {
	deeds []deed
	// hurtIn is the last yard in which the hero lost HP.
	hurtIn int
	// countStart is how those stood where a rewind would go back to.
	countStart struct{ deeds, hurtIn int }
}

// turn takes in an action's events, and returns its deeds.
func (t *tally) turn(before *view.View, events []view.Event, after *view.View) []deed {
	if slices.ContainsFunc(events, func(e view.Event) bool { return e.Type == view.Rewound }) {
		t.deeds, t.hurtIn = t.deeds[:t.countStart.deeds], t.countStart.hurtIn
		return nil
	}
	known := len(t.deeds)
	if before.BeatIn == before.CountLength {
		t.countStart.deeds, t.countStart.hurtIn = known, t.hurtIn
	}
	for i, event := range events {
		if event.HurtsHero() {
			t.hurtIn = after.Floor
		}
		for _, kind := range t.deedsOf(events[:i], event, after) {
			done := deed{kind: kind, yard: after.Floor, turn: after.Turn}
			if kind == campaign.Steal {
				done.can = event.Spell.Name
			}
			t.deeds = append(t.deeds, done)
		}
	}
	return t.deeds[known:]
}

func (t *tally) deedsOf(earlier []view.Event, event view.Event, after *view.View) []campaign.Deed {
	switch {
	case event.Type == view.Cleared && t.hurtIn != after.Floor:
		return []campaign.Deed{campaign.CleanYard}
	case event.Type == view.Countered && slices.Contains(after.Yard.Stolen, event.Spell):
		return []campaign.Deed{campaign.Counter, campaign.Steal}
	case event.Type == view.Countered:
		return []campaign.Deed{campaign.Counter}
	case event.IsKill():
		return kills(earlier, event)
	}
	return nil
}

// kills returns the deeds in a death. The harm that kills is told just before it.
func kills(earlier []view.Event, death view.Event) []campaign.Deed {
	var harm view.Event
	if last := len(earlier) - 1; last >= 0 && earlier[last].Subject.ID == death.Subject.ID {
		harm = earlier[last]
	}
	source := harm.Object.Creature
	byScenery := harm.Type == view.Hurt && source != nil && (source.IsProp() || source.IsTrap())
	switch {
	case harm.IsCollision():
		return []campaign.Deed{campaign.Kill, campaign.CollisionKill}
	case death.Tile != nil || byScenery:
		return []campaign.Deed{campaign.Kill, campaign.HazardKill}
	}
	return []campaign.Deed{campaign.Kill}
}

// like counts the deeds of the same kind as one, in the span that it is in.
func (t *tally) like(latest deed, within campaign.Span) (count int) {
	var cans []string
	for _, d := range t.deeds {
		outside := within == campaign.OneYard && d.yard != latest.yard || within == campaign.OneTurn && d.turn != latest.turn
		if d.kind != latest.kind || outside || slices.Contains(cans, d.can) {
			continue
		}
		if d.can != "" {
			cans = append(cans, d.can)
		}
		count++
	}
	return count
}

// count raises any best that a deed has beaten. A rewind lowers none, so what opens stays open.
func (t *Tracker) count(latest deed) {
	for _, within := range campaign.Spans() {
		measure, count := Measure{latest.kind, within}, t.tally.like(latest, within)
		if count > t.record.Best[measure] {
			t.add(Record{Best: map[Measure]int{measure: count}})
		}
	}
}
