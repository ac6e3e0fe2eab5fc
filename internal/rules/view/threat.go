package view

import (
	"image"

	"github.com/binday-game/binday/internal/rules/content"
)

// Danger is a sort of threat.
type Danger uint8

// The dangers.
const (
	// FromMark is a spell that will land, or a missile that is on its way.
	FromMark Danger = iota
	FromSweep
	FromCloud
	// FromTrigger is terrain that harms whoever steps on it, or a trigger that goes off
	// on the Beat or on every turn.
	FromTrigger
	// FromBlow is an enemy that is near enough to strike.
	FromBlow
	// FromHatch is an enemy that is due there.
	FromHatch
)

// Threat is something known that would harm the hero on a tile. The rules alone decide
// what those are.
type Threat struct {
	At     image.Point
	Danger Danger
	// Source has NoID for terrain, for someone unknown, and for an enemy still due.
	Source Ref
	// Spell is nil for a sweep, a blow and a hatch.
	Spell *content.Spell
	// In is the turns until it lands, or at the soonest could, and Until the turns until
	// it is sure to have passed, unless it comes again.
	In, Until int
	// Harm is its damage, which is 0 for one that only moves or hinders.
	Harm int
}

// Looms reports whether it is a mark that does, as [Mark.Looms] tells.
func (t Threat) Looms() bool { return t.Danger == FromMark && Mark{Spell: t.Spell, In: t.In}.Looms() }

// ThreatsAt returns the threats to a tile.
func (v *View) ThreatsAt(p image.Point) (threats []Threat) {
	for _, threat := range v.Threats {
		if threat.At == p {
			threats = append(threats, threat)
		}
	}
	return threats
}

// Threatened reports whether a mark, or an enemy that could act, is in sight.
func (v *View) Threatened() bool { return !v.Dormant && len(v.Enemies)+len(v.Marks) > 0 }
