package coach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// NoneFound is what to say of a search that found nothing.
const NoneFound = "The coach found no way out of that yard. It cannot try every line, so there may still be one."

// When says where the way out starts, as in "after turn 212, 3 moves from the end".
func (w *WayOut) When() string {
	switch {
	case w.Turn == 0:
		return "on your very first move"
	case len(w.Played) == 1:
		return fmt.Sprintf("after turn %d, on your very last move", w.Turn)
	}
	return fmt.Sprintf("after turn %d, %d moves from the end", w.Turn, len(w.Played))
}

// Upshot says how the way out ends.
func (w *WayOut) Upshot() string {
	what := "clears the yard"
	if w.end().Outcome == view.Won {
		what = "wins the run"
	}
	return fmt.Sprintf("The way out %s in %s.", what, w.Tally())
}

// Tally says what the way out takes, as in "12 moves, with 2 HP left".
func (w *WayOut) Tally() string {
	return fmt.Sprintf("%s, with %d HP left", narrate.Count(len(w.Line), "move"), w.end().Hero.HP)
}

func (w *WayOut) end() *view.View { return w.Line[len(w.Line)-1].After }

// Advice words a move as something to do, as in "shove the archer north".
func (m Move) Advice() string {
	verb, _, rest := m.words()
	return verb + rest
}

// deed words a move as something done, as in "shoved the archer north".
func (m Move) deed() string {
	_, verb, rest := m.words()
	return verb + rest
}

func (m Move) words() (present, past, rest string) {
	way := cmp.Or(m.Action.Way, m.Before.Hero.Facing).String()
	if counter, did := m.find(view.Countered, view.HeroID); did {
		return "counter", "countered", fmt.Sprintf(" the %s facing %s", counter.Object.Kind, way)
	}
	if shove, did := m.find(view.Shoved, view.HeroID); did {
		return "shove", "shoved", fmt.Sprintf(" the %s %s", shove.Object.Kind, way)
	}
	if m.Action.Verb == view.Step {
		return "step", "stepped", " " + way
	}
	if m.Before.BeatIn == 1 && m.Before.FrontFires() {
		return "stand and fire", "stood and fired", fmt.Sprintf(" %s %s", narrate.Capital(m.Before.Bin[0].Spell.Name), way)
	}
	return "wait", "waited", ""
}

// find returns the first event of a type that has some subject.
func (m Move) find(what view.EventType, subject view.ID) (view.Event, bool) {
	index := slices.IndexFunc(m.Events, func(e view.Event) bool { return e.Type == what && e.Subject.ID == subject })
	if index < 0 {
		return view.Event{}, false
	}
	return m.Events[index], true
}
