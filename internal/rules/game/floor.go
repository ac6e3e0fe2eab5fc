package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/terrain"
)

// floor is the place where the hero is, and all that is in it.
type floor struct {
	rules  *content.Rules
	layout *terrain.Layout
	// bodies are in the order that they act. The dead stay, as corpses. It grows only in
	// react and on arriving, so a pointer into it is good until then.
	bodies   []body
	items    []item    // oldest first
	meanings []meaning // shared
	clouds   []cloud
	missiles []missile

	chute     *levelgen.Chute
	forfeited bool // the chute's can
	// dormant says that the relic is still to be taken.
	dormant bool
	// mayHideFoes keeps a guess from calling the floor clean.
	mayHideFoes bool
	// leftOut has the places of what a guess knows of and does not hold. It is shared.
	leftOut *leftOut
	// cleaned says that the hero has had the heal for a clean floor.
	cleaned bool
	// foes and bosses count the living, and summoned the living and the dead.
	foes, bosses, summoned int

	yard yard

	sight sight
	// A copy has no occupants until it is ready.
	occupants occupants
}

type leftOut struct{ cans, mouths []image.Point }

func newFloor(rules *content.Rules, level *levelgen.Level, hero body) floor {
	f := floor{
		rules:   rules,
		layout:  terrain.NewLayout(rules, level.Terrain),
		bodies:  make([]body, 0, 1+len(level.Enemies)),
		chute:   &level.Chute,
		leftOut: &leftOut{},
		dormant: rules.Relic != nil,
	}
	f.ready()
	hero.At = level.Start
	f.add(hero)
	for i := range level.Enemies {
		placed := &level.Enemies[i]
		b := newBody(placed.Kind, placed.At)
		b.pack = int32(placed.Pack)
		b.origin = placed
		f.add(b)
	}
	for _, placed := range level.Items {
		f.items = append(f.items, item{Item: placed})
	}
	for _, m := range level.Meanings {
		f.meanings = append(f.meanings, meaning{Meaning: m})
	}
	f.refreshSight()
	return f
}

func (f *floor) bounds() image.Rectangle { return f.layout.Map().Bounds() }

// ready must come before any other use of a copy. It is put off so that a copy which is
// only kept, as a replay's are, takes little memory.
func (f *floor) ready() {
	if f.occupants.cells == nil {
		f.occupants = newOccupants(f.bounds().Size())
		f.occupyAll()
	}
}

// add puts a body at the end of the list, and returns its index.
func (f *floor) add(b body) int {
	index := len(f.bodies)
	f.bodies = append(f.bodies, b)
	if b.form == alive {
		f.cover(&b, index)
	}
	f.count(&b, +1)
	if b.Summoned {
		f.summoned++
	}
	return index
}

// count adds a living enemy to the totals, or takes it off them.
func (f *floor) count(b *body, change int) {
	if b.isFoe() {
		f.foes += change
		if b.kind.Boss {
			f.bosses += change
		}
	}
}

func (f *floor) occupyAll() {
	for index := range f.bodies {
		if b := &f.bodies[index]; b.form == alive {
			f.cover(b, index)
		}
	}
}

func (f *floor) vacateAll() {
	for index := range f.bodies {
		f.cover(&f.bodies[index], nobody)
	}
}

// cover makes a body, or nobody, the occupant of all of a body's tiles.
func (f *floor) cover(b *body, occupant int) {
	if b.kind.Size <= 1 {
		f.occupants.set(b.At, occupant)
		return
	}
	for p := range grid.Points(b.box()) {
		f.occupants.set(p, occupant)
	}
}

// occupant returns the living body on a tile, or nobody.
func (f *floor) occupant(p image.Point) int { return f.occupants.at(p) }

// vacant reports whether a body could be put on a tile.
func (f *floor) vacant(p image.Point) bool { return f.layout.At(p).Walk && !f.HasBody(p) }

// vacantFor is vacant for a kind of body that may fly.
func (f *floor) vacantFor(kind *content.Creature, p image.Point) bool {
	return kind.CanBeOn(f.layout.At(p)) && !f.HasBody(p)
}

func (f *floor) allVacant(box image.Rectangle) bool {
	for p := range grid.Points(box) {
		if !f.vacant(p) {
			return false
		}
	}
	return true
}

// blocks reports whether a step towards a tile would meet neither a way on nor a body.
func (f *floor) blocks(p image.Point) bool { return !f.layout.At(p).Passable() && !f.HasBody(p) }

// Clear makes the floor a [spell.Ground].
func (f *floor) Clear(p image.Point) bool { return f.layout.At(p).Shoot }

// HasBody makes the floor a [spell.Ground].
func (f *floor) HasBody(p image.Point) bool { return f.occupants.at(p) != nobody }

// StopsLines makes the floor a [spell.Ground].
func (f *floor) StopsLines(p image.Point) bool {
	index := f.occupant(p)
	return index != nobody && f.bodies[index].kind.StopsLines
}

// vacantAround returns the vacant tiles within some steps of one, nearest first.
func (f *floor) vacantAround(from image.Point, steps int) []image.Point {
	near := terrain.Nearby(f.layout.Map().Walkable, from, steps)
	return slices.DeleteFunc(near, func(p image.Point) bool { return !f.vacant(p) })
}

func (f *floor) ladderShut() bool { return f.bosses > 0 || f.dormant }

func (f *floor) onOpenLadder() bool {
	return f.layout.At(f.bodies[heroIndex].At).Is(dungeon.Ladder) && !f.ladderShut()
}

// awaitsSummons reports whether a dead enemy's last spell is yet to bring more.
func (f *floor) awaitsSummons() bool {
	for index := firstEnemy; index < len(f.bodies) && f.rules.Reacts; index++ {
		if f.bodies[index].willSummon() {
			return true
		}
	}
	return false
}

func (f *floor) anyoneAwake() bool {
	for index := firstEnemy; index < len(f.bodies); index++ {
		if b := &f.bodies[index]; b.Awareness != brain.Unaware || b.isFuse() {
			return true
		}
	}
	return false
}
