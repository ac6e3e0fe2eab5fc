package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/turn"
)

// state is plain data. Things refer to each other, and to the campaign, by
// index. What is marked as shared is replaced, never changed, so copies are
// cheap.
type state struct {
	turn, depth, score int
	outcome            view.Outcome
	cause              view.Cause
	lastID             view.ID
	known              spellSet // cans that have fired
	clock              clock
	floor              floor
}

// Places among a floor's bodies.
const (
	heroIndex = iota
	firstEnemy
)

type floor struct {
	terrain    *grid.Grid[dungeon.Tile] // shared
	remembered *grid.Grid[dungeon.Tile]
	seen       *grid.Mask
	bodies     []body          // the dead stay, as corpses
	order      turn.Queue[int] // all but the hero and corpses; shared
	items      []item          // oldest first
	meanings   []meaning
	clouds     []cloud
	chute      chute
	missiles   []missile
	// dormant says that the relic is still to be taken.
	dormant bool
	// bossUnseen keeps the ladder shut in a guess.
	bossUnseen bool
}

// form says whether something in the list of bodies is one.
type form uint8

const (
	alive form = iota
	// fixture is a trap, or a dead enemy with a last spell to cast. It marks,
	// but takes up no tile and cannot be hurt.
	fixture
	corpse
)

type body struct {
	id       view.ID // 0 for an enemy never seen
	kind     int     // of enemy
	form     form
	at       image.Point
	facing   grid.Direction
	hp       int
	statuses [campaign.MaxStatuses]int8 // turns left of each of the campaign's
	rotation

	memory           brain.Memory
	pack             int
	pause, rest      int  // turns until it acts, and until it may step
	windUp, cooldown int  // turns until its sweep, and until it may strike again
	grace            int  // turns of invulnerability
	armed            bool // in real time, it holds an arrow
	marks            marks
	fired            bool // in this turn
	countered        bool
	// bounty is the score of a kill that the hero did not see. It counts once the
	// corpse is found or the floor left, so that the score gives nothing away.
	bounty      int
	found       bool       // the hero has seen it where it lies, as a trap or a corpse
	unannounced bool       // it woke out of sight
	drops       []itemKind // shared
}

// rotation is the spells that a body casts in turn: the hero's bin, or a mage's.
type rotation struct {
	spells []int // shared
	front  int
}

func (r *rotation) slot(n int) int { return r.spells[(r.front+n)%len(r.spells)] }

func (r *rotation) advance() (cast int) {
	cast, r.front = r.slot(0), (r.front+1)%len(r.spells)
	return cast
}

// marks is a spell that will land in some turns, if it has any tiles.
type marks struct {
	spell, turns int
	tiles        []image.Point // shared
}

type cloud struct {
	spell, caster, turns int
	tiles                []image.Point // shared
}

// itemKind is an item of the campaign with one of its labels, or a can.
type itemKind struct{ kind, label int }

// canKind is the kind of a can, whose label is the index of its spell.
const canKind = -1

type item struct {
	itemKind
	id view.ID // 0 until seen
	at image.Point
}

// meaning is what one label does on this floor.
type meaning struct {
	itemKind
	status int
	known  bool
}

// spellSet has room for the longest list that a campaign file may hold, and the
// stand-ins of a guess.
type spellSet [4]uint64

func (s *spellSet) add(spell int) { s[spell/64] |= 1 << (spell % 64) }

func (s *spellSet) has(spell int) bool { return s[spell/64]>>(spell%64)&1 != 0 }

func (s *state) hero() *body { return &s.floor.bodies[heroIndex] }

func (f *floor) clone(withMemory bool) floor {
	clone := *f
	clone.bodies, clone.items = slices.Clone(f.bodies), slices.Clone(f.items)
	clone.meanings, clone.clouds, clone.missiles = slices.Clone(f.meanings), slices.Clone(f.clouds), slices.Clone(f.missiles)
	if withMemory {
		clone.remembered, clone.seen = f.remembered.Clone(), f.seen.Clone()
	}
	return clone
}
