package spoken

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

// layout tells a yard's size, the hero's place in it, and a line for each kind of thing that is there.
func (b *board) layout() (s speech) {
	v, box := b.View, b.View.Ground()
	at := v.Hero.At.Sub(box.Min)
	s.say(fmt.Sprintf("The yard is %d wide and %d deep", box.Dx(), box.Dy()),
		fmt.Sprintf("You are in column %d from the west and row %d from the north", at.X+1, at.Y+1))
	var kinds byOutcome
	for _, p := range b.patches() {
		kinds.add(b.extent(p), p.name)
	}
	for _, body := range b.fixtures() {
		kinds.add(b.where(body.At), body.Kind)
	}
	for _, kind := range kinds.outcomes {
		s.say(kind + ": " + joined("; ", kinds.names[kind]...))
	}
	return s
}

// fixtures returns the props and traps, nearest first.
func (b *board) fixtures() []view.Body {
	all := slices.Concat(b.View.Props, b.View.Traps)
	slices.SortStableFunc(all, func(x, y view.Body) int { return b.nearer(x.At, y.At) })
	return all
}

// yardPlaces has a place for each patch but the walls, and for each prop, trap, and hatch still in use.
func (b *board) yardPlaces() (places []Place) {
	for _, p := range b.patches() {
		if b.View.Terrain.At(p.tiles[0]).Own {
			places = append(places, Place{At: p.tiles[0], title: p.name, extent: b.extent(p)})
		}
	}
	for _, place := range grouped(b.everyPlace()) {
		if !place.terrain {
			places = append(places, place)
		}
	}
	slices.SortStableFunc(places, func(x, y Place) int { return b.nearer(x.At, y.At) })
	return places
}

// isSpent reports whether a thing is a hatch that nobody else will use, or a tile as good as floor.
func (b *board) isSpent(thing things.Thing) bool {
	return b.View.Yard != nil && thing.Tile != nil && thing.Tile.IsPlain() && len(thing.Due) == 0
}

// waves has a sentence for each that is still due.
func (b *board) waves() string {
	if len(b.View.Yard.Due) == 0 {
		return "No more waves will come"
	}
	return narrate.Arrivals(b.View.Yard.Due)
}

// firstWaves only counts those after the first few.
func (b *board) firstWaves() string {
	const named = 2
	due := b.View.Yard.Due
	later := slices.IndexFunc(due, func(a view.Arrival) bool { return a.Wave >= due[0].Wave+named })
	if later < 0 {
		return b.waves()
	}
	more := due[len(due)-1].Wave - due[later].Wave + 1
	return line(narrate.Arrivals(due[:later]), "Then "+narrate.Count(more, "more wave"))
}

// spoils reads out the fields of some groups.
func (b *board) spoils(groups ...screen.FieldGroup) string {
	var said []string
	for _, field := range b.Fields {
		if slices.Contains(groups, field.Group) {
			said = append(said, field.Label+": "+field.Value)
		}
	}
	return line(said...)
}

// nextDue returns those who follow the coming Beat, nearest first.
func (b *board) nextDue() []view.Arrival {
	due := slices.DeleteFunc(slices.Clone(b.View.Yard.Due), func(a view.Arrival) bool { return !a.Next })
	slices.SortStableFunc(due, func(x, y view.Arrival) int { return b.nearer(x.At, y.At) })
	return due
}

// hatches says where the enemies that follow the coming Beat will be, if any do.
func (b *board) hatches() string {
	var kinds byOutcome
	for _, due := range b.nextDue() {
		kinds.add(b.where(due.At), due.Kind.Name)
	}
	var said []string
	for _, kind := range kinds.outcomes {
		said = append(said, kind+": "+joined("; ", kinds.names[kind]...))
	}
	if len(said) == 0 {
		return ""
	}
	return line(append([]string{"Hatches open after the next Beat"}, said...)...)
}

// survey answers the question of the way, since a yard has none to find.
func (b *board) survey() speech {
	s := b.layout()
	s.say(b.waves())
	s.say(b.hatches())
	return s
}

// underfoot names the ground that the hero stands on, if that matters.
func (b *board) underfoot() string {
	v := b.View
	switch due := v.Yard.DueAt(v.Hero.At); {
	case len(due) > 0 && due[0].Next:
		return "Underfoot: a hatch"
	case v.Terrain.At(v.Hero.At).IsPlain():
		return ""
	}
	return "Underfoot: " + b.ground(v.Hero.At)
}

// yardTold is what the player has heard of a yard.
type yardTold struct {
	hatches   []image.Point
	underfoot string
	// looming has the marks that were not yet due, and marked says that one of them was on the hero.
	looming []hazard
	marked  bool
}

// loomingNews gives each early mark's area once, and says when the hero has got clear of them.
func (t *yardTold) loomingNews(b *board) (s speech) {
	looming, marked := b.looming(), b.loomsHere() != ""
	for _, h := range looming {
		isSame := func(old hazard) bool {
			return old.source == h.source && len(old.tiles) == len(h.tiles) && old.in > h.in
		}
		if !slices.ContainsFunc(t.looming, isSame) {
			s.say(b.hazardLine(h))
		} else if t.marked && !marked {
			s.say("You are clear of the " + h.name)
		}
	}
	t.looming, t.marked = looming, marked
	return s
}

// update says what has changed underfoot, in the early marks and at the hatches, and any chances.
func (t *yardTold) update(b *board) (s speech) {
	s = t.loomingNews(b)
	if changes(&t.underfoot, b.underfoot()) {
		s.say(t.underfoot)
	}
	var hatches []image.Point
	for _, due := range b.nextDue() {
		hatches = append(hatches, due.At)
	}
	if slices.ContainsFunc(hatches, func(p image.Point) bool { return !slices.Contains(t.hatches, p) }) {
		s.say(b.hatches())
	}
	t.hatches = hatches
	s.say(b.chances())
	return s
}
