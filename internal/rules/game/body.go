package game

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

// Places among a floor's bodies.
const (
	// nobody is the index of a tile that casts, and of no body at all.
	nobody = iota - 1
	heroIndex
	firstEnemy
)

// form says whether something in the list of bodies is one.
type form uint8

const (
	alive form = iota
	// fixture is a trap, or a dead enemy with a last spell to cast. It marks,
	// but takes up no tile and cannot be hurt.
	fixture
	corpse
	// fled has left the floor alive.
	fled
)

// body is what shows of one, and what does not.
type body struct {
	view.State
	kind  *content.Creature
	marks marks
	id    view.ID // 0 for an enemy never seen
	form  form
	fired bool // in this turn
	found bool // the hero has seen it where it lies, as a trap or a corpse
	// keepsTriggers says that they go off though it is not alive, as in the chain in which it dies.
	keepsTriggers bool
	pack          int32
	// bounty is the score of a kill that the hero did not see. It counts once the
	// corpse is found or the floor left, so that the score gives nothing away.
	bounty int32
	// origin has its drops, if it was placed with the floor.
	origin *levelgen.Enemy
}

// marks is a spell that will land in some turns, if it has any tiles.
type marks struct {
	spell *content.Spell
	turns int
	tiles []image.Point // shared
}

func newBody(kind *content.Creature, at image.Point) body {
	b := body{kind: kind, State: view.State{At: at, Facing: grid.South, HP: kind.MaxHP, Shield: kind.Shield}}
	if kind.IsTrap() {
		b.form = fixture
	}
	return b
}

func (b *body) box() image.Rectangle { return b.kind.Box(b.At) }

func (b *body) hasMarks() bool { return len(b.marks.tiles) > 0 }

// isFoe reports whether it is a living enemy, and no prop.
func (b *body) isFoe() bool { return b.form == alive && b.kind.Brain != nil }

// isFuse reports whether it is dead, and has yet to cast its last spell.
func (b *body) isFuse() bool { return b.form == fixture && !b.kind.IsTrap() }

// willSummon reports whether it is dead, and its last spell is yet to bring more enemies.
func (b *body) willSummon() bool {
	// A guess has a fixture for any caster that is known only by its marks.
	return b.isFuse() && b.kind.LastSpell != nil && b.kind.LastSpell.SummonsFoes()
}

func (b *body) keepsShot() bool { return b.kind.KeepsShot && b.form == alive }

// nextSpell returns what an enemy will mark next, or nil.
func (b *body) nextSpell() *content.Spell {
	switch {
	case b.isFuse():
		return b.kind.LastSpell
	case b.Swallowed != nil:
		return b.Swallowed.Spat
	case b.form >= corpse || len(b.kind.Spells) == 0:
		return nil
	}
	return b.kind.Spells[b.Next]
}

// passSpell moves its rotation on, if that is where its next spell comes from.
func (b *body) passSpell() {
	if !b.isFuse() && b.Swallowed == nil {
		b.Next = (b.Next + 1) % len(b.kind.Spells)
	}
}

// stolenAs returns what its marked spell fires as, if it is countered.
func (b *body) stolenAs() *content.Spell {
	if b.spits() {
		return b.Swallowed
	}
	return cmp.Or(b.kind.Can, b.marks.spell)
}

// spits reports whether it has marked with a can that it has swallowed.
func (b *body) spits() bool { return b.Swallowed != nil && b.marks.spell == b.Swallowed.Spat }

// diedShortOf reports whether it is dead, and has not fallen into a tile.
func (b *body) diedShortOf(hole image.Point) bool { return b.form != alive && b.At != hole }

// condition is what a body's statuses add up to.
type condition struct {
	noSteps, noActions, forgets bool
	sight                       int // 0 for no limit
}

func (b *body) hasStatus() bool { return b.StatusTurns != [campaign.MaxStatuses]int8{} }

func (b *body) condition(rules *content.Rules) condition {
	if !b.hasStatus() {
		return condition{}
	}
	return b.sumStatuses(rules)
}

func (b *body) sumStatuses(rules *content.Rules) (c condition) {
	for _, status := range rules.Statuses {
		if b.StatusTurns[status.ID] > 0 {
			c.noSteps = c.noSteps || status.NoSteps
			c.noActions = c.noActions || status.NoActions
			c.forgets = c.forgets || status.Forgets
			c.sight = tighter(c.sight, status.Sight)
		}
	}
	return c
}

// idleTurns returns how many goes a body is yet to lose to its statuses, or to waking.
func (b *body) idleTurns(rules *content.Rules) int {
	return b.Pause + b.figure(rules).Stunned
}

// tighter returns the lesser of two limits, of which 0 is none.
func tighter(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}
