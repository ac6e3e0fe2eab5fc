package spoken

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// forecast says what an action would come to.
func (b *board) forecast(action view.Action) string {
	p, err := b.preview(action)
	name := b.actionName(action)
	switch {
	case err != nil && action.Verb == view.Step && !b.View.Terrain.At(action.Way.Step(b.View.Hero.At)).Walk:
		return line(b.blocked(action.Way))
	case err != nil:
		return line(fmt.Sprintf("%s: %v", name, err))
	case action.Verb == view.Rewind:
		return rewindForecast(p)
	}
	said := []string{name + " " + cmp.Or(price(p), isSafe)}
	if p.Harm > 0 {
		said = append(said, labelled("You would take", narrate.Blows(p.Events)))
	}
	switch {
	case outlook.Clears(&p):
		return line(append(said, "It clears the yard")...)
	case p.Leaves || p.Outcome == view.Won:
		return line(append(said, "It takes you down the ladder")...)
	}
	replaced := action.Verb == view.Counter && b.View.CounterReplaces() && b.View.FrontFires()
	if action.Verb == view.Counter {
		fires := fmt.Sprintf("It fires the %s's %s", p.Attacker.Kind, p.Swallowed.Name)
		if replaced {
			fires += " in place of " + b.frontCan()
		}
		said = append(said, fires)
	}
	if len(p.Wounds) > 0 {
		said = append(said, "It "+b.wounds(p, inFull))
	}
	if b.View.Yard != nil {
		said = append(said, b.stepGround(p))
		said = append(said, b.upheaval(p)...)
	}
	if b.View.FrontFires() && b.View.Ticking && !replaced {
		verb := " would then point at "
		if b.View.BeatIn == 1 {
			verb = " fires at "
		}
		said = append(said, b.frontCan()+verb+cmp.Or(b.targets(p, inFull), "nothing"))
	}
	return line(said...)
}

func (b *board) blocked(way grid.Direction) string {
	return fmt.Sprintf("Blocked: %s to the %v", b.ground(way.Step(b.View.Hero.At)), way)
}

func (b *board) actionName(action view.Action) string {
	ahead := action.Way.Step(b.View.Hero.At)
	switch {
	case action.Verb == view.Rewind:
		return "Rewind"
	case action.Verb == view.Counter:
		return fmt.Sprintf("Counter %v", cmp.Or(action.Way, b.View.Hero.Facing))
	case action.Verb == view.Wait && action.Way == 0:
		return "Waiting"
	case action.Verb == view.Wait:
		return fmt.Sprintf("Facing %v", action.Way)
	case b.View.HasBody(ahead):
		return fmt.Sprintf("%s %v", b.verb(), action.Way)
	case b.View.Terrain.At(ahead).Is(dungeon.Door):
		return fmt.Sprintf("Opening the door %v", action.Way)
	}
	return fmt.Sprintf("A step %v", action.Way)
}

func (b *board) bodies() []view.Body { return slices.Concat(b.View.Enemies, b.View.Props) }

// bodyName gives a body's place as well, if another of its kind is in sight.
func (b *board) bodyName(body view.Body) string {
	if slices.ContainsFunc(b.bodies(), func(o view.Body) bool { return o.Kind == body.Kind && o.ID != body.ID }) {
		return "the " + body.Kind + " " + b.where(body.At)
	}
	return "the " + body.Kind
}

// How many bodies are named, before they are only counted.
const (
	briefly = 2
	inFull  = math.MaxInt
)

// wounds says what the turn does to others, as in "kills the bag and deals 1 to the archer".
func (b *board) wounds(p game.Preview, most int) string {
	var killed, hurt []string
	for _, wound := range p.Wounds {
		name := "what is " + b.where(wound.At)
		if body, inSight := b.View.BodyAt(wound.At); inSight {
			name = b.bodyName(body)
		}
		if wound.Fatal {
			killed = append(killed, name)
		} else {
			hurt = append(hurt, fmt.Sprintf("%d to %s", wound.HP, name))
		}
	}
	if len(p.Wounds) > most {
		return joined(" and ", counted("kills", len(killed)), counted("wounds", len(hurt)))
	}
	return joined(" and ", led("kills", killed), led("deals", hurt))
}

func counted(verb string, count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprint(verb, " ", count)
}

func led(verb string, objects []string) string {
	if len(objects) == 0 {
		return ""
	}
	return verb + " " + joined(" and ", objects...)
}

// targets names the bodies that the front can points at, just after an action.
func (b *board) targets(p game.Preview, most int) string {
	shoved := map[view.ID]image.Point{}
	for _, e := range p.Events {
		if e.Type == view.Cast || e.Type == view.Moved && e.Subject.ID != view.HeroID {
			break
		}
		if e.Type == view.Thrown {
			shoved[e.Subject.ID] = e.At
		}
	}
	var names []string
	for _, body := range b.bodies() {
		at, moved := shoved[body.ID]
		if !moved {
			at = body.At
		}
		covers := func(tile image.Point) bool { return tile.In(body.Creature.Box(at)) }
		parries := func(parry outlook.Parry) bool { return parry.Body.ID == body.ID }
		switch {
		case !slices.ContainsFunc(p.Aim, covers):
		case b.View.Yard != nil && slices.ContainsFunc(outlook.Parries(&p), parries):
			names = append(names, b.bodyName(body)+" for no damage")
		default:
			names = append(names, b.bodyName(body))
		}
	}
	if len(names) > most {
		return narrate.Count(len(names), "target")
	}
	return joined(" and ", names...)
}

func (b *board) frontCan() string { return narrate.Can(b.Rules, b.View.Bin[0]).Title }

// aims says which facings, and which steps, would point the front can at something.
func (b *board) aims() string {
	if len(b.View.Bin) == 0 {
		return ""
	}
	if !b.View.FrontFires() {
		return line("No can fires on this Beat")
	}
	var all byOutcome
	for _, verb := range [...]view.Verb{view.Wait, view.Step} {
		for _, way := range grid.Directions() {
			p, err := b.preview(view.Action{Verb: verb, Way: way})
			if target := b.targets(p, briefly); err == nil && target != "" {
				all.add(b.aimName(verb, way), target)
			}
		}
	}
	if len(all.outcomes) == 0 {
		return line(b.frontCan() + " has no target")
	}
	var said []string
	for _, target := range all.outcomes {
		said = append(said, fmt.Sprintf("%s if you %s", target, either(anyFacing(all.names[target])...)))
	}
	verb := " would point at "
	if b.View.Ticking && b.View.BeatIn == 1 {
		verb = " hits "
	}
	return line(b.frontCan() + verb + joined("; ", said...))
}

func (b *board) aimName(verb view.Verb, way grid.Direction) string {
	switch {
	case verb == view.Wait:
		return "face " + way.String()
	case b.View.HasBody(way.Step(b.View.Hero.At)):
		return b.verb() + " " + way.String()
	}
	return "step " + way.String()
}

// anyFacing shortens a list that starts with all four facings.
func anyFacing(ways []string) []string {
	if len(ways) >= directions && ways[directions-1] == "face "+grid.West.String() {
		return append([]string{"stay"}, ways[directions:]...)
	}
	return ways
}
