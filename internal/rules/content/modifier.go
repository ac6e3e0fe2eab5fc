package content

import (
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
)

// Modifier changes damage as it is dealt.
type Modifier = campaign.Modifier

// Blow is all that a modifier can ask of some damage.
type Blow struct {
	By   spell.Means
	With string
	// Side is empty, and Steps 0, for damage that comes from nowhere.
	Side    spell.Side
	Steps   int
	Marking bool
}

// Modify returns some damage as the modifiers of a list leave it, in their order. Once it is
// nothing, it stays so.
func (b Blow) Modify(damage int, list []Modifier) int {
	for i := range list {
		switch m := &list[i]; {
		case damage <= 0 || !b.meets(m):
		case m.None:
			damage = 0
		case m.Most > 0:
			damage = min(int(m.Most), damage+int(m.Add))
		default:
			damage += int(m.Add)
		}
	}
	return max(0, damage)
}

func (b Blow) meets(m *Modifier) bool {
	switch {
	case m.By != "" && m.By != b.By:
	case m.With != "" && m.With != b.With:
	case m.Side != "" && m.Side != b.Side:
	case m.Beyond > 0 && b.Steps <= int(m.Beyond):
	case m.Marking && !b.Marking:
	default:
		return true
	}
	return false
}

// OnHero returns some damage as the hero would take it.
func (b Blow) OnHero(damage int, hero *Creature, linings Linings) int {
	damage = b.Modify(damage, hero.Takes)
	for _, l := range linings {
		damage = b.Modify(damage, l.Takes)
	}
	return damage
}
