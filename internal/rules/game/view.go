package game

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// View returns what the hero knows now.
func (g *Game) View() *view.View {
	f := &g.floor
	bounds := f.terrain.Bounds()
	v := &view.View{
		Turn: g.turn, Floor: g.depth, Floors: len(g.floors), Score: g.score,
		Outcome: g.outcome, Cause: g.cause,
		Hero:    g.bodyView(heroIndex),
		Terrain: f.remembered.Clone(), Seen: f.seen.Clone(), Visible: grid.NewMask(bounds.Dx(), bounds.Dy()),
		Sight: g.sightRadius(), LadderShut: g.ladderShut(), Dormant: f.dormant, Clean: g.clean(),
		BeatIn: g.clock.count, Ticking: g.clock.ticking, Shaken: g.shaken(),
		Legal: g.appendLegal(make([]view.Action, 0, 8)),
	}
	for p := range g.sight.Tiles() {
		v.Visible.Set(p, g.sees(p))
	}
	v.WouldFollow = g.rules.Rules.Follow && g.rules.Rules.CleanHeal > 0 && !v.Clean && v.Floor < v.Floors && !v.LadderShut
	g.viewBodies(v)
	g.viewItems(v)
	g.viewChutes(v)
	g.viewSpells(v)
	if v.Shaken {
		if front, index := g.rules.SpellNamed(v.Bin[0].Spell); index < 0 || slices.ContainsFunc(front.Effects, campaign.Effect.Damages) {
			v.Shake = g.shake()
		}
	}
	return v
}

// viewBodies sorts before it builds, since real time asks twenty times a second.
func (g *Game) viewBodies(v *view.View) {
	var enemies, sleepers, traps, corpses []int
	for index := firstEnemy; index < len(g.floor.bodies); index++ {
		switch b := &g.floor.bodies[index]; {
		case b.form == alive && g.sees(b.at):
			enemies = append(enemies, index)
		case b.form == alive && b.id != 0 && v.Dormant:
			sleepers = append(sleepers, index)
		case b.form == fixture && (g.sees(b.at) || b.found && g.isTrap(b)):
			traps = append(traps, index)
		case b.form == corpse && b.found:
			corpses = append(corpses, index)
		}
	}
	inOrder := func(indexes []int) (bodies []view.Body) {
		slices.SortFunc(indexes, func(a, b int) int { return cmp.Compare(g.floor.bodies[a].id, g.floor.bodies[b].id) })
		bodies = slices.Grow(bodies, len(indexes))
		for _, index := range indexes {
			bodies = append(bodies, g.bodyView(index))
		}
		return bodies
	}
	v.Enemies, v.Sleepers, v.Traps, v.Corpses = inOrder(enemies), inOrder(sleepers), inOrder(traps), inOrder(corpses)
	for _, index := range enemies {
		if b := &g.floor.bodies[index]; b.windUp > 0 {
			for _, p := range slices.DeleteFunc(g.sweptTiles(b), g.hidden) {
				v.Sweeps = append(v.Sweeps, view.Mark{At: p, Source: g.bodyRef(index), From: b.at, Way: b.facing, In: b.windUp})
			}
		}
	}
}

func (g *Game) bodyView(index int) view.Body {
	b := &g.floor.bodies[index]
	seen := view.Body{
		Ref: g.bodyRef(index), At: b.at, Facing: b.facing, HP: b.hp, MaxHP: g.maxHP(index),
		Awareness: b.memory.Awareness, Pause: b.pause, Rest: b.rest, Countered: b.countered,
		WindUp: b.windUp, Grace: b.grace, Armed: b.armed,
	}
	for status, s := range g.rules.Statuses {
		if turns := b.statuses[status]; turns > 0 {
			seen.Statuses = append(seen.Statuses, view.Status{Name: s.Name, Turns: int(turns)})
		}
	}
	if len(b.marks.tiles) > 0 {
		seen.Spell = g.spells[b.marks.spell].Name
	} else if index != heroIndex && len(b.spells) > 0 {
		seen.Spell = g.spells[b.slot(0)].Name
	}
	return seen
}

func (g *Game) viewItems(v *view.View) {
	for index, it := range g.floor.items {
		if it.id == 0 {
			continue
		}
		v.Items = append(v.Items, view.Item{Ref: g.itemRef(it), At: it.at, Top: it.kind == canKind && g.oldestCan(it.at) == index})
		if it.kind == canKind {
			v.Cans = append(v.Cans, g.canView(it.label))
		}
	}
	slices.SortFunc(v.Items, func(a, b view.Item) int { return cmp.Compare(a.ID, b.ID) })
	for _, m := range g.floor.meanings {
		ref := g.itemRef(item{itemKind: m.itemKind})
		label := view.Label{Kind: ref.Kind, Name: ref.Label}
		if m.known {
			label.Status = g.rules.Statuses[m.status].Name
		}
		v.Labels = append(v.Labels, label)
	}
}

func (g *Game) canView(spell int) view.Can {
	can := view.Can{Label: g.labels[spell], Shape: g.spells[spell].Shape()}
	if g.known.has(spell) {
		can.Spell = g.spells[spell].Name
	}
	return can
}

func (g *Game) viewSpells(v *view.View) {
	hero := g.hero()
	for slot := range hero.spells {
		v.Bin = append(v.Bin, g.canView(hero.slot(slot)))
	}
	v.Cans = append(v.Cans, v.Bin...)
	slices.SortFunc(v.Cans, func(a, b view.Can) int { return cmp.Compare(a.Label, b.Label) })
	v.Cans = slices.Compact(v.Cans)
	if len(v.Bin) > 0 {
		// From the view alone, or the aim would find out unseen walls and bodies.
		v.Aim = v.Bin[0].Shape.AppendTiles(nil, v, hero.at, hero.facing)
	}
	for index := firstEnemy; index < len(g.floor.bodies); index++ {
		b := &g.floor.bodies[index]
		for _, p := range b.marks.tiles {
			if g.glimpses(p) || g.sees(b.at) && v.Seen.At(p) {
				mark := view.Mark{At: p, Source: g.bodyRef(index), From: p, Way: b.facing, Spell: g.spells[b.marks.spell].Name, In: b.marks.turns}
				if g.sees(b.at) || b.found {
					mark.From = b.at
				}
				v.Marks = append(v.Marks, mark)
			}
		}
	}
	g.viewMissiles(v)
	slices.SortStableFunc(v.Marks, func(a, b view.Mark) int { return cmp.Compare(a.Source.ID, b.Source.ID) })
	for _, c := range g.floor.clouds {
		for _, p := range c.tiles {
			if g.glimpses(p) || c.caster == heroIndex && v.Seen.At(p) {
				v.Clouds = append(v.Clouds, view.Cloud{At: p, Spell: g.spells[c.spell].Name, Turns: c.turns, Hostile: c.caster != heroIndex})
			}
		}
	}
}

// Progress returns the turn, the floor and the outcome, for much less than a view.
func (g *Game) Progress() (turn, floor int, outcome view.Outcome) { return g.turn, g.depth, g.outcome }

// Bin returns the spells of the hero's cans, tried or not. It is for reports, and
// no player's to know.
func (g *Game) Bin() (spells []string) {
	for _, can := range g.hero().spells {
		spells = append(spells, g.spells[can].Name)
	}
	return spells
}
