package game

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// step becomes a bump if a body is there, and opens a door that is in the way.
func (w *world) step(index int, way grid.Direction) {
	b := &w.floor.bodies[index]
	b.Rest = b.kind.StepTurns - 1
	to := way.Step(b.At)
	switch target := w.floor.occupant(to); {
	case target != nobody && index == heroIndex && w.rules.Shoves:
		w.witness.reportDeed(view.Event{Type: view.Shoved}, index, target)
		w.push(target, way, w.bin.linings.Shove(), harm{from: index})
	case target != nobody:
		w.strike(index, target)
	case w.floor.layout.At(to).Is(dungeon.Door):
		w.openDoor(to)
		w.witness.reportOpened(index, to)
	default:
		w.move(index, to, view.Moved, nil)
	}
}

// move puts a body on another tile, and reports it as a step or a throw, which a tile
// may have had a part in.
func (w *world) move(index int, to image.Point, how view.EventType, by *content.Tile) {
	f := &w.floor
	b := &f.bodies[index]
	from := b.At
	if f.occupant(from) == index {
		f.cover(b, nobody)
	}
	b.At = to
	f.cover(b, index)
	if index == heroIndex {
		f.refreshSight()
	}
	// After a step, the hero looks once it has picked up what may blind it, unless a reaction
	// may carry it off first.
	if index == heroIndex && (how == view.Thrown || w.rules.Reacts) {
		w.remember()
	}
	w.witness.reportMove(how, index, from, by)
	w.cancelMarks(index)
	w.snapTether(index)
	if w.rules.Awaits(spell.Entered) {
		entry := happening{moment: spell.Entered, by: spell.ByStep, other: nobody, way: spell.Towards(from, to, b.Facing)}
		if how == view.Thrown {
			entry.by = spell.ByForce
		}
		w.raise(index, entry)
		entry.other = index
		w.treadOn(to, entry)
	}
}

// treadOn sets off a tile that a body has entered, unless that is flying.
func (w *world) treadOn(p image.Point, entry happening) {
	if !w.floor.bodies[entry.other].kind.Flies {
		w.raiseAt(p, entry)
	}
}

// cancelMarks also lowers a raised weapon.
func (w *world) cancelMarks(index int) {
	if b := &w.floor.bodies[index]; b.hasMarks() || b.WindUp > 0 {
		b.marks = marks{}
		b.WindUp = 0
		w.witness.report(view.Event{Type: view.Cancelled}, index)
	}
}

// movable reports whether force can move a body, and tells the hero if not.
func (w *world) movable(index int) bool {
	b := &w.floor.bodies[index]
	if b.form == alive && b.kind.Immovable {
		w.witness.report(view.Event{Type: view.Resisted}, index)
		return false
	}
	return b.form == alive
}

// clearRun returns where a body would stop if it were sent some tiles one way, and whether
// something would stop it short. One that skids goes on for as long as the ground is slippery.
func (f *floor) clearRun(index int, way grid.Direction, tiles int, skids bool) (to image.Point, stopped bool) {
	to = f.bodies[index].At
	kind := f.bodies[index].kind
	for ; tiles > 0 || skids && !kind.Flies && f.layout.At(to).Slippery; tiles-- {
		if !f.vacantFor(kind, way.Step(to)) {
			return to, true
		}
		to = way.Step(to)
	}
	return to, false
}

// slide moves a body up to some tiles. Only a tile with a trigger for that does anything by
// stopping it.
func (w *world) slide(index int, way grid.Direction, tiles int) {
	f := &w.floor
	to, stopped := f.clearRun(index, way, tiles, false)
	moves := to != f.bodies[index].At
	falls := stopped && f.layout.At(way.Step(to)).Awaits(spell.Shoved) && !f.HasBody(way.Step(to))
	if !moves && !falls || !w.movable(index) {
		return
	}
	if moves {
		w.move(index, to, view.Thrown, nil)
	}
	if falls {
		w.raiseAt(way.Step(to), happening{moment: spell.Shoved, other: index, way: way})
	}
}

// fallIn takes a body that is about to be removed onto the tile that it was shoved into.
func (w *world) fallIn(index int, hole image.Point) {
	b := &w.floor.bodies[index]
	from := b.At
	w.floor.cover(b, nobody)
	b.At = hole
	w.witness.reportMove(view.Thrown, index, from, w.floor.layout.At(hole))
}

// push moves a body some tiles. If it is stopped short, it is hurt, and so is a body that
// stopped it. A tile with a trigger for that has the trigger in place of the hurt.
func (w *world) push(index int, way grid.Direction, tiles int, pusher harm) {
	f := &w.floor
	if f.bodies[index].form == alive && pusher.from != index {
		w.raise(index, happening{moment: spell.Shoved, other: pusher.from, way: way})
	}
	if !w.movable(index) {
		return
	}
	if f.bodies[index].kind.Slides && pusher.tile == nil {
		tiles = MaxMapSide
	}
	w.throw(index, way, tiles, pusher)
}

// heldPush is one that waits in the queue of reactions.
type heldPush struct {
	tiles  int
	pusher harm
}

// throw is the part of a push that moves a body. If what would stop it may be about to go, as a
// body at the edge of a drain is, it waits for that.
func (w *world) throw(index int, way grid.Direction, tiles int, pusher harm) {
	f := &w.floor
	from := f.bodies[index].At
	to, stopped := f.clearRun(index, way, tiles, true)
	obstacle := f.occupant(way.Step(to))
	if stopped && w.reactions.mayClear(way.Step(to), obstacle, way) {
		w.enqueue(reaction{push: &heldPush{tiles, pusher}, holder: index, at: from, way: way})
		return
	}
	if to != from {
		by := pusher.tile
		if first := f.layout.At(way.Step(from)); by == nil && first.Slippery {
			by = first
		}
		w.move(index, to, view.Thrown, by)
	}
	if !stopped {
		return
	}
	if obstacle == nobody && w.raiseAt(way.Step(to), happening{moment: spell.Shoved, other: index, way: way}) {
		return
	}
	pusher.by = spell.ByCollision
	pusher.placed = false
	damage := cmp.Or(pusher.collision, w.rules.Collision)
	w.hurt(index, damage, pusher)
	if obstacle == nobody {
		return
	}
	w.raise(obstacle, happening{moment: spell.Rammed, other: index, way: way})
	if obstacle != heroIndex || pusher.from != heroIndex {
		pusher.origin, pusher.placed = to, true
		w.hurt(obstacle, damage, pusher)
	}
}
