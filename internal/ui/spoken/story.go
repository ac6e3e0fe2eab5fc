package spoken

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/narrate"
)

const (
	// crowdedTale is the most sentences with which each wound to an enemy is still said.
	crowdedTale = 6
	// longestTale is how many are kept of a replay that has run on for a while.
	longestTale = 24
)

// tale is what some turns did.
type tale struct {
	// harm is what was bad for the hero, and rest is all else, each in order.
	harm, rest []string
	// bump is a step into a wall, and step the hero's own last move.
	bump, step      string
	steps           int
	thrown, rewound bool
	dead            map[view.ID]bool
	// minor has the sentences that a crowded turn can do without.
	minor map[string]bool
}

func storyOf(b *board, turns []play.Turn) tale {
	t := tale{dead: map[view.ID]bool{}, minor: map[string]bool{}}
	for _, turn := range turns {
		if turn.Bumped != 0 && b.inTurns() {
			t.bump = b.blocked(turn.Bumped)
		}
		t.follow(b, turn.Events)
		for events := turn.Events; len(events) > 0; {
			end := 1
			for end < len(events) && (events[end].Type != view.Cast || echoes(events[0], events[end])) {
				end++
			}
			t.tell(b, events[:end])
			events = events[end:]
		}
	}
	if len(t.rest) > crowdedTale {
		t.rest = slices.DeleteFunc(t.rest, func(sentence string) bool { return t.minor[sentence] })
	}
	t.harm = latest(t.harm)
	t.rest = latest(t.rest)
	return t
}

// echoes reports whether two casts are one can of the hero's, fired several ways.
func echoes(first, next view.Event) bool {
	isOwn := func(e view.Event) bool { return e.Type == view.Cast && e.Subject.ID == view.HeroID }
	return isOwn(first) && isOwn(next) && first.Spell.Tab != nil && first.Spell.Name == next.Spell.Name
}

// latest counts sentences that repeat, and keeps the last few.
func latest(said []string) (kept []string) {
	for len(said) > 0 {
		times := 1
		for times < len(said) && said[times] == said[0] {
			times++
		}
		switch sentence := strings.TrimRight(said[0], ".!"); times {
		case 1:
			kept = append(kept, said[0])
		case 2:
			kept = append(kept, sentence+", twice")
		default:
			kept = append(kept, fmt.Sprintf("%s, %d times", sentence, times))
		}
		said = said[times:]
	}
	return kept[max(0, len(kept)-longestTale):]
}

// follow notes the moves and deaths, which the log leaves to the picture.
func (t *tale) follow(b *board, events []view.Event) {
	for _, e := range events {
		switch {
		case e.Type == view.Died:
			t.dead[e.Subject.ID] = true
		case e.Subject.ID != view.HeroID && (e.Type == view.Hurt || e.Type == view.Thrown):
			t.minor[narrate.Event(b.Rules, e).Text] = true
		case e.Subject.ID != view.HeroID:
		case e.Type == view.Moved:
			t.steps++
			t.step = offset(e.From, e.At)
		case e.Type == view.Thrown:
			t.thrown = true
		case e.Type == view.Rewound:
			t.rewound = true
		case e.Type == view.Waited && b.Rules.HasClock():
			t.step = fmt.Sprintf("You wait, facing %v", b.View.Hero.Facing)
		case e.Type == view.Waited:
			t.step = "You wait"
		}
	}
}

// tell adds events of which only the first may be a cast, but for its echoes.
func (t *tale) tell(b *board, events []view.Event) {
	if !b.Rules.Rules.RealTime {
		// So much fires at once in a yard that only the hero's own miss is worth hearing.
		matters := b.View.Yard == nil || events[0].Subject.ID == view.HeroID
		if miss := missOf(events); miss != "" && matters {
			t.rest = append(t.rest, miss)
		}
		if slices.ContainsFunc(events, func(e view.Event) bool { return e.Type == view.Opened }) {
			t.rest = append(t.rest, "A door opens")
		}
	}
	for _, said := range narrate.Turn(b.Rules, events) {
		if said.Tone == narrate.Bad {
			t.harm = append(t.harm, said.Text)
		} else {
			t.rest = append(t.rest, said.Text)
		}
	}
}

// missOf says that a cast came to nothing, if the events start with one that did.
func missOf(events []view.Event) string {
	cast := events[0]
	if cast.Type != view.Cast || cast.Subject.ID == view.NoID || cast.Spell.Trigger != nil {
		return ""
	}
	ofHero := cast.Subject.ID == view.HeroID
	for _, e := range events[1:] {
		if e.Type == view.Moved || e.Type == view.Struck {
			break // the spell is over, and the enemies are acting
		}
		if slices.Contains(spellResults, e.Type) && (ofHero || e.Subject.ID == view.HeroID) {
			return ""
		}
	}
	switch {
	case ofHero && len(cast.Spell.Ways) > 1:
		return cast.Spell.Name + " fires and hits nothing"
	case ofHero:
		return fmt.Sprintf("%s fires %v and hits nothing", cmp.Or(cast.Spell.Name, "your can"), cast.Way)
	}
	return fmt.Sprintf("The %s's %s misses you", cast.Subject.Kind, cmp.Or(cast.Spell.Name, "spell"))
}

var spellResults = []view.EventType{
	view.Hurt, view.Healed, view.Thrown, view.Resisted, view.StatusStarted,
	view.Shielded, view.Blocked, view.Summoned, view.Laid, view.Deflected, view.Reflected,
}

// journey says where the hero has got to, unless that was one step of the player's own.
func (t *tale) journey(before, now *view.View) string {
	moved := offset(before.Hero.At, now.Hero.At)
	switch {
	case before.Hero.At == now.Hero.At && t.steps < 2:
		return ""
	case before.Hero.At == now.Hero.At:
		return fmt.Sprintf("You go %d steps, and are back where you were", t.steps)
	case t.steps > 1:
		return fmt.Sprintf("You go %d steps, ending %s", t.steps, moved)
	case t.thrown || t.rewound:
		return "You end " + moved + " of where you were"
	}
	return ""
}
