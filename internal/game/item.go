package game

import (
	"slices"

	"github.com/binday-game/binday/internal/view"
)

// pickUp uses every item under the hero, oldest first.
func (g *Game) pickUp() {
	at := g.hero().at
	for _, it := range g.floor.items {
		if it.at == at {
			g.use(it)
		}
	}
	g.floor.items = slices.DeleteFunc(g.floor.items, func(it item) bool { return it.at == at })
}

func (g *Game) use(it item) {
	kind := g.rules.Items[it.kind]
	g.award(view.Event{Type: view.PickedUp, Subject: g.bodyRef(heroIndex), Object: g.itemRef(it), At: it.at}, kind.Score)
	g.heal(heroIndex, int(kind.Heal), "")
	for i := range g.floor.meanings {
		if m := &g.floor.meanings[i]; m.itemKind == it.itemKind {
			m.known = true
			g.startStatus(m.status)
		}
	}
}

// drop leaves an item where a body died.
func (g *Game) drop(index int, kind itemKind) {
	it := item{itemKind: kind, at: g.floor.bodies[index].at}
	if g.sees(it.at) {
		g.identify(&it.id)
		g.report(view.Event{Type: view.Dropped, Subject: g.bodyRef(index), Object: g.itemRef(it), At: it.at})
	}
	g.floor.items = append(g.floor.items, it)
}
