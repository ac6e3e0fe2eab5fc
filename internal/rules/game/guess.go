package game

import (
	"image"
	"iter"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// Guess is a game rebuilt from a view, for a search to try actions on. It holds nothing that
// the hero does not know.
type Guess struct{ w *world }

// Imagine rebuilds a game from a view.
func Imagine(v *view.View) Guess { return Guess{imagine(v)} }

// WithFrontCan returns a copy of a guess in which another can is next to fire. The two share caches.
func (g Guess) WithFrontCan(can *content.Spell) Guess {
	w := g.w.clone()
	w.floor.ready()
	w.bin.slots[0] = can
	return Guess{w}
}

// StandsFor reports whether a guess at a yard has come true, and so will do in place of imagining
// a view. One that has gathered many dead does not, since they slow a search.
func (g Guess) StandsFor(v *view.View) bool {
	const mostDead = 4
	w := g.w
	if w.turn != v.Turn || w.clock.count != v.BeatIn || g.Shaken() != v.Shaken || w.hero().State != v.Hero.State {
		return false
	}
	living, dead := 0, 0
	for index := firstEnemy; index < len(w.floor.bodies); index++ {
		b := &w.floor.bodies[index]
		if b.form >= corpse {
			dead++
		} else if b.form == alive {
			living++
			if seen, _ := v.BodyAt(b.At); seen.Creature != b.kind || seen.State != b.State {
				return false
			}
		}
	}
	return w.playing() && living == len(v.Enemies)+len(v.Props) && dead <= mostDead
}

// Idle has the hero wait through the next Beat, and fire nothing on it. It changes the guess itself.
func (g Guess) Idle() {
	g.w.bin.dud = true
	for turns := g.w.clock.count; turns > 0 && g.w.playing(); turns-- {
		g.w.playTurn(view.Action{Verb: view.Wait})
	}
}

// AppendChoices appends the actions that would take a turn. On the Beat, they come with each way
// to face that could make a difference.
func (g Guess) AppendChoices(actions []view.Action) []view.Action {
	if !g.w.clock.beatIsNext() {
		return g.w.appendLegal(actions)
	}
	var room [12]view.Action
	for _, action := range g.w.appendLegal(room[:0]) {
		if action.Verb != view.Wait && action.Verb != view.Counter {
			actions = append(actions, action)
			continue
		}
		hasOne := false
		for _, action.Way = range grid.Directions() {
			same := g.w.facingIsMoot(action)
			if !same || !hasOne {
				actions = append(actions, action)
			}
			hasOne = hasOne || same
		}
	}
	return actions
}

// facingIsMoot reports whether a wait or a counter on the Beat would do the same as with any other
// facing of which that is true.
func (w *world) facingIsMoot(action view.Action) bool {
	if action.Verb == view.Wait {
		return w.bin.front() == nil || w.misses(w.bin.front(), action.Way)
	}
	return w.counterReplaces() && w.misses(w.firedAs(w.floor.attackerOf(w.hero().At)), action.Way)
}

// misses reports whether a spell of the hero's would touch nothing by facing one way that it
// would not by facing any.
func (w *world) misses(can *content.Spell, way grid.Direction) bool {
	asItFires := func(t *content.Trigger) bool { return t.On == spell.Firing || t.On == spell.Fired }
	if slices.ContainsFunc(can.Triggers, asItFires) {
		return false
	}
	onlyWounds := !slices.ContainsFunc(can.Effects, func(e content.Effect) bool { return !e.Kind.Wounds })
	if !can.Shape.Turns() && onlyWounds {
		return true
	}
	needsNoBody := func(e content.Effect) bool { return e.Target == spell.Caster || e.Kind.OnTiles != nil }
	if w.rules.StatusesReact || can.Lasts > 0 || can.FlightTurns > 0 || slices.ContainsFunc(can.Effects, needsNoBody) {
		return false
	}
	w.tiles = can.AppendTiles(w.tiles[:0], &w.floor, w.hero().At, way)
	return !slices.ContainsFunc(w.tiles, func(p image.Point) bool {
		return w.floor.HasBody(p) || w.floor.layout.At(p).Awaits(spell.Hurt)
	})
}

// Outcome says whether the run would be over, or the floor left.
func (g Guess) Outcome() view.Outcome { return g.w.outcome }

// Cleared reports whether a yard would have been, which wins a guess.
func (g Guess) Cleared() bool { return g.w.floor.yard.cleared }

// Turn is as in a view.
func (g Guess) Turn() int { return g.w.turn }

// Shaken is as in a view.
func (g Guess) Shaken() bool { return g.w.clock.shaken(g.w.rules) }

// BeatIn is as in a view.
func (g Guess) BeatIn() int { return g.w.clock.count }

// Primed is as in a view.
func (g Guess) Primed() int { return g.w.clock.primed }

// Lacks returns how many of the hero's cans would not fire, for a dud or for being swallowed,
// and how many of its tabs would be stolen.
func (g Guess) Lacks() (cans, tabs int) {
	if g.w.bin.dud {
		cans++
	}
	for _, lost := range g.w.bin.lost[:g.w.bin.size] {
		if lost.can {
			cans++
		}
		if lost.tab {
			tabs++
		}
	}
	return cans, tabs
}

// BossHP returns what is left of the bosses whose deaths would clear a yard, or 0 if there are none.
func (g Guess) BossHP() (hp int) {
	f := &g.w.floor
	if f.bosses == 0 || g.w.rules.Yards == nil {
		return 0
	}
	for index := firstEnemy; index < len(f.bodies); index++ {
		if b := &f.bodies[index]; b.kind.Boss {
			hp += b.HP
		}
	}
	return hp
}

// OnEarlyMark reports whether the hero would stand on a mark that shows for a whole count.
func (g Guess) OnEarlyMark() bool {
	bodies := g.w.floor.bodies
	for index := firstEnemy; index < len(bodies); index++ {
		if m := &bodies[index].marks; len(m.tiles) > 0 && m.spell.Early && slices.Contains(m.tiles, g.w.hero().At) {
			return true
		}
	}
	return false
}

// Figure is how a body would be doing. With four fields or fewer, a search keeps it in registers.
type Figure struct {
	HP, Shield int
	Ailing
	Countered bool
}

// Ailing has the HP that a body's statuses will yet take, and the turns that they will cost it.
type Ailing struct{ Bleeding, Stunned int }

func (b *body) figure(rules *content.Rules) Figure {
	f := Figure{HP: b.HP, Shield: b.Shield, Countered: b.Countered}
	if b.hasStatus() {
		f.Ailing = b.ailing(rules)
	}
	return f
}

func (b *body) ailing(rules *content.Rules) (a Ailing) {
	for _, status := range rules.Statuses {
		turns := int(b.StatusTurns[status.ID])
		a.Bleeding += turns * status.Damage
		if status.NoActions {
			a.Stunned = max(a.Stunned, turns)
		}
	}
	a.Bleeding = min(a.Bleeding, b.HP)
	return a
}

// Hero returns the hero.
func (g Guess) Hero() Figure { return g.w.hero().figure(g.w.rules) }

// HeroAt returns the hero's tile.
func (g Guess) HeroAt() image.Point { return g.w.hero().At }

// Bumps reports whether an action would be a step into a body.
func (g Guess) Bumps(action view.Action) bool {
	return action.Verb == view.Step && g.w.floor.HasBody(action.Way.Step(g.w.hero().At))
}

// MayCounter reports whether a counter would be legal.
func (g Guess) MayCounter() bool { return g.w.refusal(view.Action{Verb: view.Counter}) == nil }

// Enemies yields the living enemies, and then those that are due at a hatch.
func (g Guess) Enemies() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		bodies := g.w.floor.bodies
		for index := firstEnemy; index < len(bodies); index++ {
			if b := &bodies[index]; b.isFoe() && !yield(b.figure(g.w.rules)) {
				return
			}
		}
		for _, a := range g.w.floor.yard.due {
			if !yield(Figure{HP: a.Kind.MaxHP, Shield: a.Kind.Shield}) {
				return
			}
		}
	}
}

// NearestEnemy returns how far the nearest would have to walk to the hero, up to a limit, or
// 0 if there is none.
func (g Guess) NearestEnemy(limit int) (nearest int) {
	f := &g.w.floor
	if f.foes == 0 {
		return 0
	}
	field := g.w.minds.fieldTo(f.layout, g.w.hero().At)
	nearest = limit
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		if !b.isFoe() {
			continue
		}
		if steps, reachable := field.At(spell.Nearest(b.box(), g.w.hero().At)); reachable {
			nearest = min(nearest, steps)
		}
	}
	return nearest
}
