package outlook

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Hardness is how well one side of a body stands up to a spell.
type Hardness uint8

// The hardnesses.
const (
	// Plain is a side like any other body's.
	Plain Hardness = iota
	// Soft is the one plain side of a body that is otherwise armoured.
	Soft
	// Tough takes less, and Hard nothing.
	Tough
	Hard
)

// Sides returns the hardness of a body towards each point of the compass, as it faces some way.
// All are plain unless they differ.
func Sides(kind *content.Creature, facing grid.Direction) (sides [grid.West + 1]Hardness) {
	const heavy = 9
	if !narrate.HasSides(kind) {
		return sides
	}
	box := spell.Box(image.Point{}, 1)
	var plain []grid.Direction
	for _, way := range grid.Directions() {
		blow := content.Blow{By: spell.BySpell, Side: spell.SideOf(box, facing, way.Step(box.Min)), Steps: 1}
		switch taken := blow.Modify(heavy, kind.Takes); {
		case taken == 0:
			sides[way] = Hard
		case taken < heavy:
			sides[way] = Tough
		default:
			plain = append(plain, way)
		}
	}
	if len(plain) == 1 {
		sides[plain[0]] = Soft
	}
	return sides
}

// Parry is a hit on a body that would come to nothing.
type Parry struct {
	Body view.Ref
	// ByShield says that it would use up a shield. Otherwise armour or a mirror would turn it.
	ByShield bool
}

// Parries returns the first for each enemy or prop that a preview leaves unhurt.
func Parries(p *game.Preview) (parries []Parry) {
	for _, e := range p.Events {
		id := e.Subject.ID
		if id == view.HeroID || e.Type != view.Deflected && e.Type != view.Reflected && e.Type != view.Blocked {
			continue
		}
		hurt := slices.ContainsFunc(p.Wounds, func(w game.Wound) bool { return w.ID == id })
		if !hurt && !slices.ContainsFunc(parries, func(old Parry) bool { return old.Body.ID == id }) {
			parries = append(parries, Parry{e.Subject, e.Type == view.Blocked})
		}
	}
	return parries
}
