package game

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// reactions is the one queue of what has been set off and has yet to happen. It is first
// in, first out, and empty between turns.
type reactions struct {
	queue []reaction
	// begun is how many of those have happened, or are happening.
	begun int
	// running says that the queue is being worked through. What joins it then is chained.
	running bool
	chained int
	// count is the clock's as the hero acted, or 0 if it was at rest.
	count int
	// dying are the bodies whose triggers end with this chain.
	dying []int
	// These say who has died since the last rewards.
	foeDied, bossDied bool
	// tiles are those of the trigger that is firing.
	tiles []image.Point
}

// reaction is a trigger to fire, a summons, a push of the holder, or else the holder's splitting.
type reaction struct {
	trigger *content.Trigger
	summons *summons
	push    *heldPush
	// holder is nobody for a tile.
	holder, other int
	// occupant is the body that was on the tile as it was set off, or nobody.
	occupant int
	at       image.Point
	way      grid.Direction
}

// stopsBody reports whether it is a tile's trigger for the second body being pushed against it.
func (r *reaction) stopsBody() bool {
	return r.trigger != nil && r.holder == nobody && r.trigger.On == spell.Shoved
}

// mayClear reports whether something in the queue could open a tile to a body that is going one
// way. The tile's occupant may be nobody.
func (r *reactions) mayClear(p image.Point, occupant int, way grid.Direction) bool {
	for i := r.begun; i < len(r.queue); i++ {
		next := &r.queue[i]
		falls := next.stopsBody() && (next.at == p || next.other == occupant)
		movesOn := next.push != nil && next.holder == occupant && next.way == way
		if falls || movesOn {
			return true
		}
	}
	return false
}

// happening is a moment, with all that a trigger's conditions may ask about it.
type happening struct {
	moment spell.Moment
	by     spell.Means
	with   string
	// other is the second body in it, or nobody.
	other int
	// way is the way that things were going, if any.
	way grid.Direction
}

func (r *reactions) beginTurn(c *clock) {
	r.chained = 0
	r.count = 0
	if c.ticking {
		r.count = c.count
	}
}

// raise sets off the triggers of a body, and of its statuses.
func (w *world) raise(holder int, h happening) {
	if !w.rules.Awaits(h.moment) {
		return
	}
	b := &w.floor.bodies[holder]
	if b.form != alive && !b.kind.IsTrap() && !b.keepsTriggers {
		return
	}
	own := b.kind.Triggers
	if len(own) > 0 && (!h.moment.Kind().Timed || actsByItself(b.kind, &b.State, w.rules, w.floor.dormant)) {
		w.offer(own, holder, b.At, h)
	}
	if holder == heroIndex {
		w.offerKit(h)
	}
	if !w.rules.StatusesReact {
		return
	}
	for _, status := range w.rules.Statuses {
		if b.StatusTurns[status.ID] > 0 {
			w.offer(status.Triggers, holder, b.At, h)
		}
	}
}

// offerKit sets off the triggers of the hero's linings, and of the spell that it is firing.
func (w *world) offerKit(h happening) {
	at := w.hero().At
	if s := w.progress.firing; s != nil {
		w.offer(s.Triggers, heroIndex, at, h)
	}
	for _, lining := range w.bin.linings {
		w.offer(lining.Triggers, heroIndex, at, h)
	}
}

// actsByItself reports whether an enemy's timed triggers go off. It must be awake and able
// to act, unless it is a trap or a prop, which never is.
func actsByItself(kind *content.Creature, s *view.State, rules *content.Rules, dormant bool) bool {
	b := body{State: *s}
	awake := kind.IsTrap() || s.HP > 0 && (kind.IsProp() || s.Awareness != brain.Unaware)
	return awake && !dormant && !b.condition(rules).noActions
}

// raiseAt sets off the triggers of a tile, and reports whether there were any.
func (w *world) raiseAt(p image.Point, h happening) bool {
	triggers := w.floor.layout.At(p).Triggers
	return len(triggers) > 0 && w.offer(triggers, nobody, p, h)
}

// raiseForAll plays a timed moment for each body that was there as the turn began, and then for the tiles.
func (w *world) raiseForAll(moment spell.Moment) {
	if !w.rules.Awaits(moment) {
		return
	}
	h := happening{moment: moment, other: nobody}
	for index := 0; index < w.progress.actors && w.rules.BodiesAwait(moment); index++ {
		if index == heroIndex || w.rules.StatusesReact || len(w.floor.bodies[index].kind.Triggers) > 0 {
			w.raise(index, h)
		}
	}
	raised := map[image.Point]bool{}
	for _, p := range w.floor.layout.Timed() {
		tile := w.floor.layout.At(p)
		if (tile.ActsEmpty || w.floor.HasBody(p)) && tile.AwaitsAt(moment, w.reactions.count) {
			w.raiseFrontFirst(p, h, raised)
		}
	}
	w.react()
}

// raiseFrontFirst sets off a tile after any whose body is in the way of the one that it
// carries, so that a queue on a belt moves as one. Raised has the occupied tiles done so far.
func (w *world) raiseFrontFirst(p image.Point, h happening, raised map[image.Point]bool) {
	if !w.floor.HasBody(p) {
		w.raiseAt(p, h)
		return
	}
	if raised[p] {
		return
	}
	raised[p] = true
	for _, t := range w.floor.layout.At(p).Triggers {
		ahead := p
		for range t.Carries() {
			ahead = cmp.Or(t.Way, grid.East).Step(ahead)
			if w.floor.HasBody(ahead) {
				w.raiseFrontFirst(ahead, h, raised)
			}
		}
	}
	w.raiseAt(p, h)
}

// offer queues those of some triggers whose conditions hold, and reports whether any did.
func (w *world) offer(triggers []*content.Trigger, holder int, at image.Point, h happening) (some bool) {
	for _, t := range triggers {
		switch {
		case t.On != h.moment:
		case t.By != "" && t.By != h.by:
		case t.With != "" && t.With != h.with:
		case t.Who == campaign.HeroSide && h.other != heroIndex:
		case t.Who == campaign.EnemySide && h.other < firstEnemy:
		case !t.AllowsCount(w.reactions.count):
		case t.HPAtMost > 0 && w.floor.bodies[holder].HP > t.HPAtMost:
		default:
			occupant := w.floor.occupant(at)
			w.enqueue(reaction{trigger: t, holder: holder, other: h.other, occupant: occupant, at: at, way: h.way})
			some = true
		}
	}
	return some
}

// enqueue drops what is chained past the bound, and says so once.
func (w *world) enqueue(next reaction) {
	r := &w.reactions
	if r.running {
		r.chained++
	}
	if !r.running || r.chained <= campaign.MaxChain {
		r.queue = append(r.queue, next)
	} else if r.chained == campaign.MaxChain+1 {
		w.witness.reportArea(view.Event{Type: view.Fizzled, At: next.at}, nobody)
	}
}

// react works through the queue. It may add bodies, so no pointer to one outlasts it.
func (w *world) react() {
	if r := &w.reactions; len(r.queue)+len(r.dying) > 0 || r.foeDied || w.floor.foes == 0 {
		w.runQueue()
	}
}

func (w *world) runQueue() {
	if !w.rules.Reacts {
		return
	}
	r := &w.reactions
	r.running = true
	for len(r.queue) > r.begun && w.playing() {
		next := r.queue[r.begun]
		r.begun++
		switch {
		case next.trigger != nil:
			w.fire(next)
		case next.summons != nil:
			w.summon(next.summons, next.at)
		case next.push == nil:
			w.split(next.holder)
		case w.floor.bodies[next.holder].form == alive:
			w.throw(next.holder, next.way, next.push.tiles, next.push.pusher)
		}
	}
	r.queue, r.begun = r.queue[:0], 0
	r.running = false
	for _, index := range r.dying {
		w.floor.bodies[index].keepsTriggers = false
	}
	r.dying = r.dying[:0]
	w.rewardKills()
}

// fire casts a trigger's spell from wherever its holder has got to. A tile that has
// changed since, or a body that has died before its time came, does nothing.
func (w *world) fire(r reaction) {
	t, from, facing := r.trigger, r.at, grid.East
	box := spell.Box(from, 1)
	if r.holder == nobody {
		if w.floor.layout.At(from) != t.Tile || r.stopsBody() && w.floor.bodies[r.other].diedShortOf(from) {
			return
		}
	} else {
		b := &w.floor.bodies[r.holder]
		if t.On.Kind().Timed && b.form != alive && !b.kind.IsTrap() {
			return
		}
		box, facing = b.box(), b.Facing
	}
	if t.FromOther && r.other != nobody {
		box = w.floor.bodies[r.other].box()
	}
	from = box.Min
	way := t.WayFrom(r.way, facing)
	tiles := t.Spell.Shape.AppendFrom(w.reactions.tiles[:0], &w.floor, box, way)
	w.reactions.tiles = tiles
	if t.Spell.Animation != "" {
		w.witness.reportArea(view.Event{Type: view.Cast, Spell: t.Spell, At: from, Way: way, Tiles: tiles}, r.holder)
	}
	c := w.beginCasting(r.holder, t.Spell, tiles)
	c.hit.From, c.box = from, box
	c.hit.Way = way
	c.other = r.other
	// Time passes for all tiles at once, so a body that one has moved is not another's too.
	c.missesBodies = t.IsUnderfoot() && (w.floor.occupant(from) != r.occupant || w.floor.isSpareFooting(from))
	c.land(whole)
}

// isSpareFooting reports whether a large body is on a tile, and on an earlier one of the same kind.
// Only the first of those acts on it.
func (f *floor) isSpareFooting(p image.Point) bool {
	index := f.occupant(p)
	if index == nobody {
		return false
	}
	for under := range grid.Points(f.bodies[index].box()) {
		if f.layout.At(under) == f.layout.At(p) {
			return under != p
		}
	}
	return false
}
