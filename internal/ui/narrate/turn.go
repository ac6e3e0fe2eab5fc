package narrate

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Turn returns the lines worth logging for a turn. It leaves out what the
// picture makes obvious, and joins what belongs together.
func Turn(rules *campaign.Campaign, events []view.Event) (lines []Line) {
	for i := 0; i < len(events); i++ {
		event, rest := events[i], events[i+1:]
		line := Event(rules, event)
		following := func(belongs func(view.Event) bool) []view.Event {
			n := 0
			for n < len(rest) && belongs(rest[n]) {
				n++
			}
			i += n
			return rest[:n]
		}
		if !worthLogging(rules, event, rest) {
			continue
		}
		switch event.Type {
		case view.Noticed:
			if len(rest) >= 2 && rest[0].Type == view.Noticed && rest[1].Type == view.Noticed {
				others := following(func(e view.Event) bool { return e.Type == view.Noticed })
				line.Text = fmt.Sprintf("%d enemies see you!", 1+len(others))
			}
		case view.Followed:
			if others := following(func(e view.Event) bool { return e.Type == view.Followed }); len(others) > 0 {
				line.Text = fmt.Sprintf("%d enemies follow you down!", 1+len(others))
			}
		case view.Died:
			if dropped := following(func(e view.Event) bool { return e.Type == view.Dropped }); len(dropped) > 0 {
				line.Text += " " + drops(dropped)
			}
		case view.PickedUp, view.Took, view.Cleaned:
			for _, effect := range following(func(e view.Event) bool {
				return e.Type == view.StatusStarted || e.Type == view.Dropped || e.Type == view.Healed && e.Status == nil
			}) {
				said := Event(rules, effect)
				line = Line{line.Text + " " + said.Text, said.Tone}
			}
		default:
		}
		lines = append(lines, line)
	}
	return lines
}

func worthLogging(rules *campaign.Campaign, event view.Event, rest []view.Event) bool {
	// In real time there is no time to read much of enemies.
	ofHero, inTurns := event.Subject.ID == view.HeroID, !rules.Rules.RealTime
	switch event.Type {
	case view.Moved, view.Waited, view.Opened, view.Thrown, view.Marked, view.WoundUp, view.Swept, view.Laid:
		return false
	case view.Cast: // a fatal blow gets no line, so nothing else would say what dealt it
		return ofHero && inTurns && killsBy(rest, event.Spell)
	case view.Noticed, view.Cancelled, view.StatusStarted:
		return ofHero || inTurns
	case view.Hurt:
		return ofHero || inTurns && (len(rest) == 0 || rest[0].Type != view.Died)
	case view.StatusEnded:
		return ofHero
	default:
		return true
	}
}

func killsBy(events []view.Event, spell *content.Spell) bool {
	for i := 1; i < len(events); i++ {
		if events[i].Type == view.Died && events[i-1].Type == view.Hurt && events[i-1].Spell == spell {
			return true
		}
	}
	return false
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
