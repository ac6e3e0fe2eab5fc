package game

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/view"
)

// View returns what the hero knows now.
func (g *Game) View() *view.View {
	f := &g.floor
	bounds := f.terrain.Bounds()
	v := &view.View{
		Turn: g.turn, Floor: g.depth, Floors: g.floorCount(), Score: g.score,
		Outcome: g.outcome, Cause: g.cause,
		Hero:    g.bodyView(heroIndex),
		Terrain: f.remembered.Clone(), Seen: f.seen.Clone(), Visible: grid.NewMask(bounds.Dx(), bounds.Dy()),
		Sight: g.sightRadius(),
		Legal: g.legal(),
	}
	for p := range grid.Points(bounds) {
		v.Visible.Set(p, g.sees(p))
	}
	for index, turns := range g.hero().statuses {
		if turns > 0 {
			v.Statuses = append(v.Statuses, view.Status{Name: g.rules.Statuses[index].Name, Turns: turns})
		}
	}
	for index := heroIndex + 1; index < len(f.bodies); index++ {
		if b := f.bodies[index]; b.hp > 0 && g.sees(b.at) {
			v.Enemies = append(v.Enemies, g.bodyView(index))
		} else if b.hp == 0 && b.id != 0 {
			v.Corpses = append(v.Corpses, g.bodyView(index))
		}
	}
	for _, it := range f.items {
		if it.id != 0 {
			v.Items = append(v.Items, view.Item{Ref: g.itemRef(it), At: it.at})
		}
	}
	byID := func(a, b view.Body) int { return cmp.Compare(a.ID, b.ID) }
	slices.SortFunc(v.Enemies, byID)
	slices.SortFunc(v.Corpses, byID)
	slices.SortFunc(v.Items, func(a, b view.Item) int { return cmp.Compare(a.ID, b.ID) })
	for _, m := range f.meanings {
		ref := g.itemRef(item{itemKind: m.itemKind})
		label := view.Label{Kind: ref.Kind, Name: ref.Label}
		if m.known {
			label.Status = g.rules.Statuses[m.status].Name
		}
		v.Labels = append(v.Labels, label)
	}
	return v
}

func (g *Game) legal() []view.Action {
	var actions []view.Action
	for _, way := range grid.Directions() {
		actions = append(actions, view.StepTo(way))
	}
	actions = append(actions, view.Action{Verb: view.Wait})
	return slices.DeleteFunc(actions, func(a view.Action) bool { return g.refusal(a) != nil })
}

// report passes an event on. Callers leave out what the hero cannot perceive.
func (g *Game) report(event view.Event) {
	g.events = append(g.events, event)
}

func (g *Game) bodyView(index int) view.Body {
	b := g.floor.bodies[index]
	return view.Body{Ref: g.bodyRef(index), At: b.at, Facing: b.facing, HP: b.hp, MaxHP: g.maxHP(index), Awareness: b.awareness}
}

func (g *Game) bodyRef(index int) view.Ref {
	if index == heroIndex {
		return view.Ref{ID: view.HeroID, Kind: g.rules.Hero.Name}
	}
	b := g.floor.bodies[index]
	return view.Ref{ID: b.id, Kind: g.rules.Enemies[b.kind].Name}
}

func (g *Game) itemRef(it item) view.Ref {
	kind := g.rules.Items[it.kind]
	return view.Ref{ID: it.id, Kind: kind.Name, Label: kind.Looks()[it.label].Name}
}
