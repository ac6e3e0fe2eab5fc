// Package narrate puts events and tiles into sentences.
package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
)

// Tone is how a line should feel. The words always say as much.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Warning
)

// Line is one message.
type Line struct {
	Text string
	Tone Tone
}

// Event returns a sentence for an event.
func Event(rules *campaign.Campaign, e view.Event) Line {
	enemy, _ := rules.EnemyNamed(e.Subject.Kind)
	status, _ := rules.StatusNamed(e.Status)
	hero := e.Subject.ID == view.HeroID
	say := func(tone Tone, text string) Line { return Line{text, tone} }
	switch e.Type {
	case view.Moved:
		if hero {
			return say(Plain, "You move.")
		}
		return say(Plain, fmt.Sprintf("The %s moves.", enemy.Name))
	case view.Waited:
		return say(Plain, "You wait.")
	case view.Opened:
		return say(Plain, "The door opens.")
	case view.Noticed:
		return say(Warning, Capital(an(enemy.Name))+" sees you!")
	case view.Struck:
		if hero {
			return say(Plain, fmt.Sprintf("You %s the %s for %d.", rules.Hero.Verb, e.Object.Kind, e.Amount))
		}
		return say(Bad, fmt.Sprintf("The %s %s you for %d.", enemy.Name, enemy.Verb, e.Amount))
	case view.Died:
		return say(Good, fmt.Sprintf("The %s %s.", enemy.Name, enemy.Death))
	case view.Dropped:
		return say(Plain, drops([]view.Event{e}))
	case view.PickedUp:
		return say(Plain, fmt.Sprintf("You pick up the %s.", Name(e.Object)))
	case view.Healed:
		return say(Good, fmt.Sprintf("You heal %d HP.", e.Amount))
	case view.Hurt:
		return say(Bad, fmt.Sprintf("%s costs you %d HP.", status.Title, e.Amount))
	case view.StatusStarted:
		return say(StatusTone(status), fmt.Sprintf("%s for %s!", status.Title, Count(e.Amount, "turn")))
	case view.StatusEnded:
		return say(Plain, status.Title+" wears off.")
	case view.Descended:
		return say(Good, "You take the ladder.")
	case view.RunWon:
		return say(Good, "You win!")
	case view.RunLost:
		return say(Bad, "You fall.")
	}
	return Line{}
}

// Turn returns the lines worth logging for a turn. It leaves out what the
// picture makes obvious, and joins what belongs together.
func Turn(rules *campaign.Campaign, events []view.Event) (lines []Line) {
	for i := 0; i < len(events); i++ {
		line, rest := Event(rules, events[i]), events[i+1:]
		following := func(belongs func(view.Event) bool) []view.Event {
			n := 0
			for n < len(rest) && belongs(rest[n]) {
				n++
			}
			i += n
			return rest[:n]
		}
		switch events[i].Type {
		case view.Moved, view.Waited, view.Opened:
			continue
		case view.Died:
			if dropped := following(func(e view.Event) bool { return e.Type == view.Dropped }); len(dropped) > 0 {
				line.Text += " " + drops(dropped)
			}
		case view.PickedUp:
			for _, effect := range following(func(e view.Event) bool {
				return e.Type == view.StatusStarted || e.Type == view.Healed && e.Status == ""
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

// drops counts items by kind: the pile itself shows their labels.
func drops(events []view.Event) string {
	var kinds []string
	count := map[string]int{}
	for _, e := range events {
		if count[e.Object.Kind]++; !slices.Contains(kinds, e.Object.Kind) {
			kinds = append(kinds, e.Object.Kind)
		}
	}
	for i, kind := range kinds {
		kinds[i] = Count(count[kind], kind)
	}
	return "It drops " + list(kinds, "and") + "."
}

// Cause says what ended a lost run.
func Cause(rules *campaign.Campaign, v *view.View) string {
	killer := an(v.Cause.Enemy)
	if status, index := rules.StatusNamed(v.Cause.Status); index >= 0 {
		killer = strings.ToLower(status.Title)
	}
	return fmt.Sprintf("Finished off by %s on floor %d.", killer, v.Floor)
}
