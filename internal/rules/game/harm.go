package game

import (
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
}

// element returns that of the spell or trigger, if one dealt it directly.
func (h harm) element() string {
	if h.spell == nil || h.by == spell.ByCollision {
		return ""
	}
	return h.spell.Element
}

func (w *world) strike(attacker, target int) {
	w.hurt(target, w.floor.bodies[attacker].kind.Damage, harm{by: spell.ByBlow, from: attacker})
}

// hurt deals all damage. Neither invulnerability nor a shield stops that of a status.
func (w *world) hurt(index, amount int, h harm) {
	var event view.Event
	if w.witness != nil && h.by != spell.ByBlow {
		event = w.witness.describeHurt(index, h)
	}
	b := &w.floor.bodies[index]
	guarded := h.by != spell.ByStatus
	if amount <= 0 || b.form != alive || !w.playing() || guarded && b.Grace > 0 {
		return
	}
	if guarded && b.Shield > 0 {
		b.Shield--
		w.witness.report(view.Event{Type: view.Blocked, Amount: b.Shield}, index)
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

func (w *world) kill(index int, h harm) {
	b := &w.floor.bodies[index]
	b.HP = 0
	// One that has gone down a hole sets nothing off.
	gone := !w.floor.layout.At(b.At).Walk
	if !gone {
		w.raise(index, happening{moment: spell.Died, by: h.by, other: h.from})
	}
	points, bounty := b.kind.Score, 0
	if b.Summoned {
		points = 0
	}
	if !w.floor.perceives(index) {
		points, bounty = 0, points
	}
	w.award(view.Event{Type: view.Died, Tile: h.tile}, index, points)
	w.reactions.foeDied = w.reactions.foeDied || b.isFoe()
	w.reactions.bossDied = w.reactions.bossDied || b.kind.Boss
	w.floor.count(b, -1)
	w.floor.vacate(b.At)
	*b = body{
		State: view.State{At: b.At, Facing: b.Facing, Countered: b.Countered, Summoned: b.Summoned},
		kind:  b.kind, id: b.id, form: fixture, bounty: int32(bounty), origin: b.origin,
	}
	if w.rules.Reacts {
		b.keepsTriggers = true
		w.reactions.dying = append(w.reactions.dying, index)
	}
	if b.kind.LastSpell == nil || gone {
		w.layToRest(index)
	}
	// Where a death may bring more enemies, only the reactions can tell if it was the last.
	if !w.rules.Reacts {
		w.rewardKills()
	}
}

// rewardKills opens the ladder if the last boss has died, and heals or clears the yard if the
// last enemy has.
func (w *world) rewardKills() {
	r := &w.reactions
	if r.bossDied && w.rules.Yards == nil && !w.floor.ladderShut() {
		w.witness.report(view.Event{Type: view.LadderOpened}, heroIndex)
	}
	if r.foeDied && w.clean() {
		w.witness.report(view.Event{Type: view.Cleaned}, heroIndex)
		if !w.floor.cleaned {
			w.heal(heroIndex, w.rules.CleanHeal, nil)
		}
		w.floor.cleaned = true
	}
	r.bossDied, r.foeDied = false, false
	if w.rules.Yards != nil {
		w.clearIfEmpty()
	}
}

// spend clears the marks of an enemy that has fired, or counts as having fired.
func (w *world) spend(index int) {
	b := &w.floor.bodies[index]
	b.marks = marks{}
	b.fired = true
	if b.isFuse() {
		// If its summons comes to nothing, that is the end of the last enemy.
		w.reactions.foeDied = w.reactions.foeDied || b.willSummon()
		w.layToRest(index)
	}
}

// layToRest leaves a corpse, and its drops.
func (w *world) layToRest(index int) {
	b := &w.floor.bodies[index]
	b.form = corpse
	if b.origin != nil {
		for _, look := range b.origin.Drops {
			w.drop(index, look, nil)
		}
	}
	if b.Countered {
		w.drop(index, w.lookOf(b.kind.Can), b.kind.Can)
	}
	b.found = w.floor.sees(b.At)
}

// heal restores HP up to the body's maximum. The status is its source, if it has one.
func (w *world) heal(index, amount int, status *content.Status) {
	b := &w.floor.bodies[index]
	if b.kind.MaxHP > 0 {
		amount = min(amount, b.kind.MaxHP-b.HP)
	}
	if amount > 0 && b.HP > 0 {
		b.HP += amount
		w.witness.report(view.Event{Type: view.Healed, Amount: amount, Status: status}, index)
	}
}
