package game

import (
	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/content"
)

// clock is the one count that the hero's cans, archers, mages and traps hang on.
type clock struct {
	count int // 0 if the campaign has no clock
	// length is what this count began at, and primed is damage that the next can gains.
	length, primed int
	ticking        bool
	// settled says that the hero has stood still since the last Beat.
	settled bool
	// unseen is the turns since an enemy last saw the hero.
	unseen int
}

func restingClock(rules *content.Rules) clock { return clock{count: rules.Beat, length: rules.Beat} }

// countDown starts a turn, and reports whether it is the Beat.
func (c *clock) countDown(rules *content.Rules, heroMoves bool) (beat bool) {
	if !c.ticking {
		return false
	}
	c.count--
	if c.count == 0 {
		c.count = rules.Beat
		return true
	}
	c.settled = c.settled || !heroMoves
	return false
}

// shake returns the extra damage of the front can.
func (c *clock) shake(rules *content.Rules) int {
	if !c.ticking || c.settled {
		return c.primed
	}
	return c.primed + rules.Shake
}

func (c *clock) shaken(rules *content.Rules) bool { return c.shake(rules) > c.primed }

func (c *clock) beatIsNext() bool { return c.ticking && c.count == 1 }

// loads reports whether an enemy may mark now. That is just in time for the
// Beat, except for one that keeps an arrow until it has a shot.
func (c *clock) loads(rules *content.Rules, b *body) bool {
	if b.keepsShot() {
		return b.Armed && b.Rest == 0
	}
	return c.ticking && c.count == rules.MarkTurns && !b.marksEarly()
}

// mayMark reports whether an enemy, left alone, will be able to mark for the next Beat.
func (c *clock) mayMark(rules *content.Rules, b *body) bool {
	if b.keepsShot() {
		return b.Armed
	}
	awake := b.form == fixture || b.Awareness != brain.Unaware
	goes := c.count - rules.MarkTurns // the last of which is for marking
	return c.ticking && awake && b.nextSpell() != nil && !b.marksEarly() && !b.hasMarks() &&
		b.idleTurns(rules) < goes
}

// marksEarly reports whether its next spell waits for a count to start.
func (b *body) marksEarly() bool {
	next := b.nextSpell()
	return next != nil && next.Early
}
