package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// appendAim appends the tiles that a body's spell would cover from a tile.
func (g *Game) appendAim(dst []image.Point, caster, index int, from image.Point, way grid.Direction) []image.Point {
	s := &g.spells[index]
	if !s.OnHero || caster == heroIndex || g.floor.bodies[caster].form != alive {
		return s.Shape().AppendTiles(dst, ground{&g.scratch}, from, way)
	}
	if target := g.floor.bodies[caster].memory.LastKnown; within(from, target, int(s.Range)) {
		return s.Shape().AppendAround(dst, ground{&g.scratch}, target)
	}
	return dst
}

func (g *Game) heroCasts(index, extra int) {
	hero := g.hero()
	if label := g.labels[index]; label != "" && !g.known.has(index) {
		g.known.add(index)
		g.report(view.Event{Type: view.Identified, Object: g.itemRef(item{itemKind: itemKind{canKind, index}}), Spell: g.spells[index].Name}, heroIndex)
	}
	g.cast(heroIndex, index, g.appendAim(nil, heroIndex, index, hero.at, hero.facing), extra)
}

// cast lands a spell on some tiles, whoever cast it, with some extra damage.
func (g *Game) cast(caster, index int, tiles []image.Point, extra int) {
	b, s := &g.floor.bodies[caster], &g.spells[index]
	from := b.at
	g.reportCast(caster, index, tiles)
	if s.FlightTurns > 0 {
		g.launch(caster, index, tiles)
	} else {
		g.affect(spellWorld{g, caster, index, extra}, tiles, false)
	}
	if s.Lasts > 0 {
		g.floor.clouds = append(g.floor.clouds, cloud{spell: index, caster: caster, turns: int(s.Lasts), tiles: tiles})
		g.refreshSight()
		g.remember() // the next cloud may hide what this one shows
	}
	if caster == heroIndex || !g.isTrap(b) {
		g.makeNoise(from)
	}
}

// affect applies each of a spell's effects in turn to the bodies on some tiles,
// farthest first so that pushes make room. The hero's own spells never harm it,
// unless they are reckless.
func (g *Game) affect(world spellWorld, tiles []image.Point, lingering bool) {
	caster, index := world.caster, world.spell
	b := &g.floor.bodies[caster]
	hit := spell.Hit{Caster: caster, From: b.at, Way: b.facing, Tiles: len(tiles)}
	var targets []int
	for _, p := range tiles {
		if target, taken := g.occupant(p); taken {
			targets = append(targets, target)
		}
	}
	away := func(target int) int { d := g.floor.bodies[target].at.Sub(hit.From); return d.X*d.X + d.Y*d.Y }
	slices.SortStableFunc(targets, func(a, b int) int { return cmp.Compare(away(b), away(a)) })

	for _, effect := range g.spells[index].Effects {
		kind := spell.EffectNamed(effect.Do)
		hit.Amount = int(effect.Amount)
		if hit.Target = caster; kind.OnCaster && !lingering && g.outcome == view.Playing {
			kind.Apply(world, hit)
		}
		for _, hit.Target = range targets {
			spared := hit.Target == heroIndex && caster == heroIndex && !kind.Helpful && !g.spells[index].Reckless
			if !kind.OnCaster && !spared && g.floor.bodies[hit.Target].form == alive && g.outcome == view.Playing {
				kind.Apply(world, hit)
			}
		}
		if effect.Damages() {
			world.extra = 0 // it is for the spell, not for each blow
		}
	}
}

// tickClouds affects whoever ends the turn in a cloud, and lets clouds thin.
func (g *Game) tickClouds() {
	if len(g.floor.clouds) == 0 {
		return
	}
	for i := range g.floor.clouds {
		c := &g.floor.clouds[i]
		if c.turns < int(g.spells[c.spell].Lasts) { // its first turn's effect was on landing
			g.affect(spellWorld{g, c.caster, c.spell, 0}, c.tiles, true)
		}
		c.turns--
	}
	g.floor.clouds = slices.DeleteFunc(g.floor.clouds, func(c cloud) bool { return c.turns == 0 })
	g.refreshSight()
}

// spellWorld is the game as one spell's effects see it.
type spellWorld struct {
	g             *Game
	caster, spell int
	extra         int // damage
}

func (w spellWorld) At(body int) image.Point { return w.g.floor.bodies[body].at }

func (w spellWorld) Damage(body, amount int) {
	event := view.Event{Spell: w.g.spells[w.spell].Name}
	if body == heroIndex || w.g.perceives(w.caster) {
		event.Object = w.g.bodyRef(w.caster)
	} else {
		event.Spell = ""
	}
	w.g.hurt(body, amount+w.extra, w.g.blame(w.caster, w.spell), event)
}

func (w spellWorld) Heal(body, amount int) { w.g.heal(body, amount, "") }

func (w spellWorld) Shove(body int, way grid.Direction) { w.g.shove(body, way, w.caster) }

func (w spellWorld) Slide(body int, way grid.Direction, tiles int) {
	to := w.At(body)
	for ; tiles > 0 && w.g.vacant(way.Step(to)); tiles-- {
		to = way.Step(to)
	}
	if to != w.At(body) && w.g.movable(body) {
		w.g.move(body, to, view.Thrown)
	}
}

func (w spellWorld) Swap(a, b int) {
	if atA, atB := w.At(a), w.At(b); a != b && w.g.movable(a) && w.g.movable(b) {
		w.g.move(b, atA, view.Thrown)
		w.g.move(a, atB, view.Thrown)
	}
}

func (w spellWorld) Afflict(body int, status string, turns int) {
	_, index := w.g.rules.StatusNamed(status)
	w.g.afflict(body, index, turns)
}
