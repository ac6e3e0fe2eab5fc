package sim

import (
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Fights counts what happened in a campaign's yards.
type Fights struct {
	// Turns leaves out the choices between yards. EmptyTurns began with no enemy on the board.
	Turns      int `json:"turns"`
	EmptyTurns int `json:"empty_turns"`
	// MarkedBeats began with the hero on a mark, and Counters are those on which it countered.
	MarkedBeats int `json:"marked_beats"`
	Counters    int `json:"counters"`
	// Damage is the HP that enemies lost. Of that, collisions took some, and terrain some: tiles,
	// traps and props, but not hatches. An enemy that goes down a hole loses all that it had.
	Damage          int `json:"damage"`
	CollisionDamage int `json:"collision_damage"`
	TerrainDamage   int `json:"terrain_damage"`
}

// note counts a turn, given the view before it.
func (f *Fights) note(v *view.View, action view.Action, events []view.Event) {
	if v.Yard == nil || v.Choosing() {
		return
	}
	f.Turns++
	if len(v.Enemies) == 0 {
		f.EmptyTurns++
	}
	if v.Attacker != view.NoID {
		f.MarkedBeats++
	}
	if action.Verb == view.Counter {
		f.Counters++
	}
	left := map[view.ID]int{}
	for _, enemy := range v.Enemies {
		left[enemy.ID] = enemy.HP
	}
	for _, e := range events {
		victim, amount := e.Subject.ID, e.Amount
		switch e.Type {
		case view.Arrived, view.Summoned:
			left[victim] = e.Subject.Creature.MaxHP
			continue
		case view.Struck:
			victim = e.Object.ID
		case view.Died:
			amount = left[victim]
		case view.Hurt:
		default:
			continue
		}
		amount = min(amount, left[victim])
		left[victim] -= amount
		f.noteDamage(e, amount, v.Rules.Yards.Hatch)
	}
}

func (f *Fights) noteDamage(e view.Event, amount int, hatch *content.Tile) {
	f.Damage += amount
	dealer := e.Object.Creature
	switch {
	case e.Tile == hatch:
	case e.IsCollision():
		f.CollisionDamage += amount
	case e.Tile != nil || e.Type == view.Hurt && dealer != nil && (dealer.IsProp() || dealer.IsTrap()):
		f.TerrainDamage += amount
	}
}

func (f *Fights) add(other Fights) {
	f.Turns += other.Turns
	f.EmptyTurns += other.EmptyTurns
	f.MarkedBeats += other.MarkedBeats
	f.Counters += other.Counters
	f.Damage += other.Damage
	f.CollisionDamage += other.CollisionDamage
	f.TerrainDamage += other.TerrainDamage
}
