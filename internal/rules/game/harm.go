package game

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// harm is where some damage comes from.
type harm struct {
	by spell.Means
	// from is the body that dealt it, or nobody.
	from  int
	spell *content.Spell
	// One of these is set if it is a status's or a tile's doing.
	status *content.Status
	tile   *content.Tile
	// origin is where it comes from, if it is placed.
	origin image.Point
	placed bool
	// collision, unless it is 0, is the damage of any that it causes.
	collision int
}

// element returns that of the spell or trigger, if one dealt it directly.
func (h harm) element() string {
	if h.spell == nil || h.by == spell.ByCollision {
		return ""
	}
	return h.spell.Element
}

func (w *world) strike(attacker, target int) {
	b := &w.floor.bodies[attacker]
	w.hurt(target, b.kind.Damage, harm{by: spell.ByBlow, from: attacker, origin: b.At, placed: true})
}

// modified returns some damage as the hero's linings and the victim's own modifiers leave it.
func (s *state) modified(amount, victim int, h harm) int {
	b, linings := &s.floor.bodies[victim], s.bin.linings
	if len(linings)+len(b.kind.Takes) == 0 {
		return amount
	}
	blow := content.Blow{By: h.by, With: h.element(), Marking: b.hasMarks()}
	if h.placed {
		blow.Side = spell.SideOf(b.box(), b.Facing, h.origin)
		blow.Steps = view.Distance(h.origin, spell.Nearest(b.box(), h.origin))
	}
	if victim == heroIndex {
		return blow.OnHero(amount, b.kind, linings)
	}
	for i := 0; i < len(linings) && h.from == heroIndex; i++ {
		amount = blow.Modify(amount, linings[i].Deals)
	}
	return blow.Modify(amount, b.kind.Takes)
}

// hurt deals all damage. Neither invulnerability nor a shield stops that of a status.
func (w *world) hurt(index, amount int, h harm) {
	event := view.Event{Object: view.Nobody}
	if w.witness != nil && h.by != spell.ByBlow {
		event = w.witness.describeHurt(index, h)
	}
	b := &w.floor.bodies[index]
	guarded := h.by != spell.ByStatus
	if amount <= 0 || b.form != alive || !w.playing() || guarded && b.Grace > 0 {
		return
	}
	amount = b.withinPhase(w.modified(amount, index, h))
	if amount == 0 {
		event.Type = view.Deflected
		w.witness.report(event, index)
		return
	}
	if guarded && b.Shield > 0 {
		b.Shield--
		w.witness.reportBlocked(index, h)
		return
	}
	if h.by == spell.ByBlow {
		w.witness.reportDeed(view.Event{Type: view.Struck, Amount: amount}, h.from, index)
	} else {
		event.Amount = amount
		w.witness.report(event, index)
	}
	b.HP = max(0, b.HP-amount)
	w.raise(index, happening{moment: spell.Hurt, by: h.by, with: h.element(), other: h.from})
	if h.from != nobody && h.from != index {
		w.raise(h.from, happening{moment: spell.Hits, by: h.by, other: index})
	}
	w.advancePhase(index)
	switch {
	case b.HP > 0 && guarded:
		b.Grace = b.kind.GraceTurns
	case b.HP > 0:
	case index == heroIndex:
		w.outcome = view.Lost
		w.cause = w.blame(h)
		w.witness.report(view.Event{Type: view.RunLost}, index)
	default:
		w.kill(index, h)
	}
}

// withinPhase cuts some damage short at the start of the next phase, so that none is skipped.
func (b *body) withinPhase(amount int) int {
	if next := b.kind.NextPhase(); next != nil && b.HP > next.PhaseHP {
		return min(amount, b.HP-next.PhaseHP)
	}
	return amount
}

// advancePhase starts a body's next, if its HP has come down to that. It loses its marks.
func (w *world) advancePhase(index int) {
	b := &w.floor.bodies[index]
	if next := b.kind.NextPhase(); next != nil && b.HP > 0 && b.HP <= next.PhaseHP {
		w.cancelMarks(index)
		b.kind, b.Next = next, 0
		w.witness.report(view.Event{Type: view.Phased}, index)
		w.raise(index, happening{moment: spell.Phase, other: nobody})
	}
}

// blame returns the cause of the hero's death.
func (s *state) blame(h harm) *view.Cause {
	cause := &view.Cause{}
	switch {
	case h.status != nil:
		cause.Status = h.status.Name
		return cause
	case h.tile != nil:
		cause.Tile = h.tile.Name
		return cause
	case h.from != heroIndex && h.from != nobody:
		cause.Enemy = s.floor.bodies[h.from].kind.Name
		cause.Boss = s.floor.bodies[h.from].kind.Boss
	}
	if h.by == spell.BySpell || h.by == spell.ByTrigger {
		cause.Spell = h.spell.Name
	}
	return cause
}

// heal restores HP up to the body's maximum. The status is its source, if it has one.
func (w *world) heal(index, amount int, status *content.Status) {
	b := &w.floor.bodies[index]
	if b.kind.MaxHP > 0 {
		amount = min(amount, b.mostHP()-b.HP)
	}
	if amount > 0 && b.HP > 0 {
		b.HP += amount
		w.witness.report(view.Event{Type: view.Healed, Amount: amount, Status: status}, index)
	}
}

// mostHP is what it can be healed to. A broken bar stays broken.
func (b *body) mostHP() int { return cmp.Or(b.kind.PhaseHP, b.kind.MaxHP) }
