package spoken

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// rewindForecast has only the HP, as the rules' forecast does.
func rewindForecast(p game.Preview) string {
	return line(fmt.Sprintf("A rewind goes back to the start of the count, with %d HP", p.HP))
}

// stepGround names what a step would put underfoot, if that is more than floor.
func (b *board) stepGround(p game.Preview) string {
	if to := p.Hero.At; to != b.View.Hero.At && !b.View.Terrain.At(to).IsPlain() {
		return "Underfoot then: " + b.ground(to)
	}
	return ""
}

// upheaval says where an action would send bodies, and what it would do to the ground and the hatches.
func (b *board) upheaval(p game.Preview) (said []string) {
	var moves []string
	for _, course := range outlook.Courses(&p) {
		moves = append(moves, b.course(course))
	}
	said = atMost(namedEnemies, moves)
	var arrivals []string
	for _, e := range p.Events {
		switch {
		case e.Type == view.Laid && e.Tile.Harmful:
			said = append(said, fmt.Sprintf("%s would cover %s", e.Tile.Name, narrate.Count(len(e.Tiles), "tile")))
		case e.Type == view.Stalled:
			said = append(said, b.refName(e.Subject)+" would stall")
		case e.Type == view.Reflected:
			said = append(said, b.refName(e.Subject)+" would turn "+e.Spell.Name+" back")
		case e.Type == view.Clogged:
			said = append(said, "You would get a dud")
		case e.Type == view.Robbed:
			loot := narrate.Capital(cmp.Or(e.Tab.String(), e.Spell.String()))
			said = append(said, b.refName(e.Subject)+" would take your "+loot)
		case e.Type == view.Fled:
			said = append(said, b.refName(e.Subject)+" would get away")
		case e.Type == view.HeldBack:
			said = append(said, b.refName(e.Subject)+" would hold a hatch shut")
		case e.Type == view.Arrived:
			arrivals = append(arrivals, e.Subject.Kind+" "+b.where(e.At))
		}
	}
	return append(said, labelled("Arriving", arrivals...))
}

func (b *board) refName(ref view.Ref) string {
	bodies := b.bodies()
	switch i := slices.IndexFunc(bodies, func(body view.Body) bool { return body.ID == ref.ID }); {
	case ref.ID == view.HeroID:
		return "you"
	case i >= 0:
		return b.bodyName(bodies[i])
	}
	return "the " + ref.Kind
}

func (b *board) course(c outlook.Course) string {
	name := b.refName(c.Body)
	switch {
	case c.Falls:
		return name + " would fall into the " + b.ground(c.To)
	case c.From == c.To:
		return name + " would collide"
	case c.Crashes:
		return fmt.Sprintf("%s would be moved %s, and collide", name, offset(c.From, c.To))
	}
	return name + " would be moved " + offset(c.From, c.To)
}

// chances names what the picture's signs would: a step that clears the yard or drops a body into
// a hole, and a wait in which the hero is moved.
func (b *board) chances() string {
	var all byOutcome
	for _, step := range outlook.Steps(b.View, b.preview) {
		switch name := b.aimName(view.Step, step.Way); {
		case step.Fatal:
		case step.Clears:
			all.add(name, "clears the yard")
		case step.Shove != nil && step.Shove.Falls:
			all.add(name, fmt.Sprintf("drops the %s into the %s", step.Shove.Body.Kind, b.ground(step.Shove.To)))
		}
	}
	for _, way := range grid.Directions() {
		if o, _ := outlook.Weigh(b.View, b.preview, view.Action{Verb: view.Wait, Way: way}); o.Clears && !o.Fatal {
			all.add(b.aimName(view.Wait, way), "clears the yard")
		}
	}
	var said []string
	for _, outcome := range all.outcomes {
		said = append(said, either(all.names[outcome]...)+" "+outcome)
	}
	waiting := b.waiting()
	for _, course := range outlook.Courses(&waiting) {
		if course.Body.ID == view.HeroID {
			said = append(said, "If you stay, "+b.course(course))
		}
	}
	return line(said...)
}

// trade says what a counter would fire, where that takes the place of the front can.
func (b *board) trade() string {
	p, err := b.preview(view.Action{Verb: view.Counter})
	switch v := b.View; {
	case err != nil || !v.Rules.CounterReplaces || len(v.Bin) == 0:
		return ""
	case !v.FrontFires():
		return fmt.Sprintf("A counter fires the %s's %s", p.Attacker.Kind, p.Swallowed.Name)
	case !v.CounterReplaces():
		return fmt.Sprintf("A counter fires your %s and the %s's %s", b.frontCan(), p.Attacker.Kind, p.Swallowed.Name)
	}
	return fmt.Sprintf("A counter trades your %s for the %s's %s", b.frontCan(), p.Attacker.Kind, p.Swallowed.Name)
}

// beatAims says how to hit something on the Beat. Beside a counter's four ways, the best will do.
func (b *board) beatAims() string {
	if b.trade() == "" || !b.View.FrontFires() {
		return b.aims()
	}
	best := outlook.BestWithCan(b.View, b.preview)
	if best.Dealt == 0 {
		return b.frontCan() + " has no target"
	}
	p, _ := b.preview(best.Action) // it is legal
	name := b.aimName(best.Action.Verb, cmp.Or(best.Action.Way, b.View.Hero.Facing))
	return fmt.Sprintf("Best with %s: %s %s", b.frontCan(), name, b.outcome(p))
}
