package coach

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// remedy says how the way out has dealt with a blow by the same turn.
func (w *WayOut) remedy(turn int, b blow) string {
	var events []view.Event
	for _, move := range w.Line[:min(turn+1, len(w.Line))] {
		events = append(events, move.Events...)
	}
	you := "you can "
	if turn == 0 {
		you = "you "
	}
	switch taken := w.suffered(turn, b); {
	case turn+1 >= len(w.Line):
		return you + "clear the yard first"
	case taken > 0:
		return you + "live through it"
	case w.Played[turn].isPrice(b):
		return you + "keep that HP"
	}
	if answer := answerTo(b, events); answer != "" {
		return you + answer
	}
	return you + dodgeOf(b, events, turn > 0) + w.gain(turn)
}

// answerTo says what some events did to the body behind a blow, if they did anything.
func answerTo(b blow, events []view.Event) string {
	if b.culprit.ID == view.NoID {
		return ""
	}
	is := func(ref view.Ref) bool { return ref.ID == b.culprit.ID && ref.Kind == b.culprit.Kind }
	index := func(what view.EventType) int {
		return slices.IndexFunc(events, func(e view.Event) bool { return e.Type == what && is(e.Subject) })
	}
	counters := func(e view.Event) bool { return e.Type == view.Countered && is(e.Object) }
	it := "it"
	if b.source != "the "+b.culprit.Kind {
		it = "the " + b.culprit.Kind
	}
	switch died := index(view.Died); {
	case b.Spell != nil && b.Spell.Trigger == nil && slices.ContainsFunc(events, counters):
		return "swallow that spell and fire it yourself"
	case died >= 0 && !b.culprit.Creature.IsProp():
		return killing(it, events[:died+1])
	case index(view.Stalled) >= 0:
		return "make " + it + " crash"
	case index(view.Cancelled) >= 0:
		return "spoil the " + b.culprit.Kind + "'s aim"
	case index(view.StatusStarted) >= 0 && events[index(view.StatusStarted)].Status.NoActions:
		return "leave " + it + " " + events[index(view.StatusStarted)].Status.Name
	case index(view.Thrown) >= 0 && b.Type == view.Struck:
		return "get " + it + " knocked away before it strikes"
	}
	return ""
}

// killing says how the death that ends some events came about.
func killing(it string, events []view.Event) string {
	dead := events[len(events)-1].Subject.ID
	for _, e := range slices.Backward(events) {
		switch {
		case e.Subject.ID != dead:
		case e.Falls():
			return fmt.Sprintf("send %s into the %s first", it, e.Tile.Name)
		case e.Type != view.Hurt:
		case e.Spell != nil && e.Object.ID == view.HeroID && e.Spell.Name != "":
			return fmt.Sprintf("kill %s first with %s", it, narrate.Capital(e.Spell.Name))
		case e.IsCollision():
			return fmt.Sprintf("kill %s first with a collision", it)
		default:
			return fmt.Sprintf("let %s kill %s first", blowOf(e).source, it)
		}
	}
	return "kill " + it + " first"
}

// dodgeOf says how some events avoid a blow that nothing was done about.
func dodgeOf(b blow, events []view.Event, takesTime bool) string {
	lands := slices.ContainsFunc(events, func(e view.Event) bool {
		return e.Type == view.Cast && e.Spell == b.Spell && e.Subject.ID == b.culprit.ID
	})
	switch {
	case b.Type == view.Struck:
		return "keep out of its reach"
	case b.Tile != nil:
		return "keep clear of the " + b.Tile.Name
	case b.IsCollision():
		return "avoid the crash"
	case b.Spell == nil:
		return "avoid that"
	case !lands && b.Spell.Trigger == nil && b.culprit.ID != view.NoID:
		return "give the " + b.culprit.Kind + " no chance to fire"
	case !lands:
		return "avoid setting that off"
	case b.Spell.Trigger != nil || b.Object.ID == view.HeroID:
		return "stay out of range as it goes off"
	case takesTime:
		return "reach an unmarked tile in time"
	}
	return "dodge its marks"
}

// gain tells how many more enemies the way out has killed by some turn, if that stands out.
func (w *WayOut) gain(turn int) string {
	switch more := killsOf(w.Line[:turn+1]) - killsOf(w.Played[:turn+1]); {
	case more > 1:
		return fmt.Sprintf(", with %d more enemies dead", more)
	case more == 1 && turn == 0:
		return ", with one more enemy dead"
	}
	return ""
}

func killsOf(moves []Move) (kills int) {
	for _, move := range moves {
		for _, e := range move.Events {
			if e.IsKill() {
				kills++
			}
		}
	}
	return kills
}
