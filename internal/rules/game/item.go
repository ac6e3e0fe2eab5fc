package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// pickUp uses every item under the hero, oldest first, except cans.
func (g *Game) pickUp() {
	underfoot := func(it item) bool { return it.at == g.hero().at && it.kind != canKind }
	for i := range g.floor.items {
		if it := &g.floor.items[i]; underfoot(*it) {
			g.use(it)
		}
	}
	g.floor.items = slices.DeleteFunc(g.floor.items, underfoot)
}

func (g *Game) use(it *item) {
	kind := &g.rules.Items[it.kind]
	if it.id == 0 {
		g.identify(&it.id)
	}
	g.award(view.Event{Type: view.PickedUp, Object: g.itemRef(*it)}, heroIndex, kind.Score)
	g.heal(heroIndex, int(kind.Heal), "")
	if kind.Relic && g.floor.dormant {
		if g.floor.dormant = false; !g.ladderShut() {
			g.report(view.Event{Type: view.LadderOpened}, heroIndex)
		}
	}
	for i := range g.floor.meanings {
		if m := &g.floor.meanings[i]; m.itemKind == it.itemKind {
			m.known = true
			g.afflict(heroIndex, m.status, int(g.rules.Statuses[m.status].Turns))
		}
	}
}

// oldestCan returns the index among the items of the first can on a tile, or -1.
func (g *Game) oldestCan(p image.Point) int {
	return slices.IndexFunc(g.floor.items, func(it item) bool { return it.at == p && it.kind == canKind })
}

// take swaps the can underfoot with the one in a slot.
func (g *Game) take(slot int) {
	hero, index := g.hero(), g.oldestCan(g.hero().at)
	taken, place := g.floor.items[index], (hero.front+slot-1)%len(hero.spells)
	left := itemKind{canKind, hero.spells[place]}
	hero.spells = slices.Clone(hero.spells)
	hero.spells[place] = taken.label
	g.floor.items = slices.Delete(g.floor.items, index, index+1)
	g.report(view.Event{Type: view.Took, Object: g.itemRef(taken), Spell: g.canView(taken.label).Spell}, heroIndex)
	g.drop(heroIndex, left)
}

// drop leaves an item on a body's tile.
func (g *Game) drop(index int, kind itemKind) {
	it := item{itemKind: kind, at: g.floor.bodies[index].at}
	if g.sees(it.at) {
		g.identify(&it.id)
		event := view.Event{Type: view.Dropped, Object: g.itemRef(it)}
		if kind.kind == canKind {
			event.Spell = g.canView(kind.label).Spell
		}
		g.report(event, index)
	}
	g.floor.items = append(g.floor.items, it)
}
