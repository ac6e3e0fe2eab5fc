package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// casting is one spell landing, and the world as its effects see it. Whatever they set
// off waits in the queue of reactions, so there is never more than one at a time.
type casting struct {
	w     *world
	spell *content.Spell
	hit   spell.Hit
	// box is where it is cast from. A large one reaches each body from its nearest tile.
	box image.Rectangle
	// other is the second body of a trigger's moment, or nobody.
	other int
	// spared is a body on the tiles that it does not reach, or nobody.
	spared int
	// missesBodies says that it is only for the ground.
	missesBodies bool
	// extra is damage that is still to be added.
	extra int
	// bodies were on the tiles as it landed, farthest first, so that pushes make room.
	bodies []int
}

// landing says which of a spell's effects apply.
type landing uint8

const (
	whole landing = iota
	// flown leaves out those in which the caster follows the spell.
	flown
	// lingering has only those for the bodies on the tiles.
	lingering
)

// beginCasting readies a spell from where its caster is, or with nobody, from its first tile.
func (w *world) beginCasting(caster int, s *content.Spell, tiles []image.Point) *casting {
	c := &w.casting
	*c = casting{w: w, spell: s, other: nobody, spared: nobody, bodies: c.bodies[:0]}
	c.hit.Caster, c.hit.Tiles = caster, tiles
	if caster != nobody {
		c.hit.From = w.floor.bodies[caster].At
		c.hit.Way = w.floor.bodies[caster].Facing
		c.box = w.floor.bodies[caster].box()
	} else if len(tiles) > 0 {
		c.hit.From = tiles[0]
		c.hit.Way = grid.South
	}
	return c
}

// land applies each effect in turn.
func (c *casting) land(how landing) {
	if !c.missesBodies {
		c.findBodies()
	}
	for i := range c.spell.Effects {
		effect := &c.spell.Effects[i]
		c.hit.Values = effect.Values
		if effect.Shakes() {
			c.hit.Amount += c.extra
			c.extra = 0 // it is for the spell, not for each blow
		}
		onTiles := effect.Target == spell.Tiles && effect.Kind.OnTiles != nil
		switch {
		case !c.w.playing() || how == flown && effect.Kind.Runs:
		case how == lingering && (onTiles || effect.Target == spell.Caster):
		case onTiles:
			effect.Kind.OnTiles(c, &c.hit)
		case effect.Target == spell.Caster:
			c.apply(effect, c.hit.Caster)
		case effect.Target == spell.Other:
			c.apply(effect, c.other)
		default:
			c.applyToAll(effect)
		}
	}
}

func (c *casting) findBodies() {
	f := &c.w.floor
	for _, p := range c.hit.Tiles {
		index := f.occupant(p)
		if index == nobody || index == c.spared {
			continue
		}
		kind := f.bodies[index].kind
		overhead := kind.Flies && c.spell.Trigger != nil && c.spell.Trigger.Tile != nil
		if !overhead && (kind.Size <= 1 || !slices.Contains(c.bodies, index)) {
			c.bodies = append(c.bodies, index)
		}
	}
	away := func(index int) int {
		gap := f.bodies[index].At.Sub(c.originFor(index))
		return gap.X*gap.X + gap.Y*gap.Y
	}
	slices.SortStableFunc(c.bodies, func(a, b int) int { return cmp.Compare(away(b), away(a)) })
}

// originFor returns the tile from which the spell comes to a body.
func (c *casting) originFor(target int) image.Point {
	if c.box.Dx() <= 1 {
		return c.hit.From
	}
	return spell.Nearest(c.box, c.At(target))
}

func (c *casting) apply(effect *content.Effect, target int) {
	if target != nobody {
		c.hit.Target, c.hit.From = target, c.originFor(target)
		effect.Kind.OnBody(c, &c.hit)
	}
}

func (c *casting) applyToAll(effect *content.Effect) {
	w, caster := c.w, c.hit.Caster
	for _, target := range c.bodies {
		reached := c.spell.Reaches(effect, caster == heroIndex, target == heroIndex)
		ownAlly := effect.Target == spell.Allies && target == caster
		if reached && !ownAlly && w.floor.bodies[target].form == alive && w.playing() {
			c.apply(effect, target)
		}
	}
	if !effect.Kind.Wounds || effect.Target != spell.Tiles || !w.rules.Awaits(spell.Hurt) {
		return
	}
	source := c.source()
	hurt := happening{moment: spell.Hurt, by: source.by, with: source.element(), other: caster, way: c.hit.Way}
	for _, p := range c.hit.Tiles {
		if ownTile := source.tile != nil && p == c.hit.From; !ownTile {
			w.raiseAt(p, hurt)
		}
	}
}

// source returns what is to blame for the spell's damage.
func (c *casting) source() harm {
	h := harm{by: c.spell.Means(), from: c.hit.Caster, spell: c.spell, origin: c.hit.From, placed: true}
	if t := c.spell.Trigger; t != nil {
		h.status = t.Status
		h.tile = t.Tile
	}
	return h
}

// The rest of its methods make it a [spell.World].

func (c *casting) At(body int) image.Point { return c.w.floor.bodies[body].At }

func (c *casting) Damage(body, amount int) { c.w.hurt(body, amount, c.source()) }

func (c *casting) Remove(body int) bool {
	if b := &c.w.floor.bodies[body]; body == heroIndex || b.kind.Boss || b.form != alive {
		return false
	}
	source := c.source()
	if source.tile != nil && c.spell.Trigger.On == spell.Shoved && body == c.other {
		c.w.fallIn(body, c.hit.From)
	}
	c.w.kill(body, source)
	return true
}

func (c *casting) Heal(body, amount int) { c.w.heal(body, amount, nil) }

func (c *casting) Shield(body, hits int) {
	if b := &c.w.floor.bodies[body]; b.form == alive && b.Shield < hits {
		b.Shield = hits
		c.w.witness.report(view.Event{Type: view.Shielded, Amount: hits}, body)
	}
}

func (c *casting) Push(body int, way grid.Direction, tiles, damage int) {
	pusher := c.source()
	pusher.collision = damage
	c.w.push(body, way, tiles, pusher)
}

func (c *casting) Slide(body int, way grid.Direction, tiles int) { c.w.slide(body, way, tiles) }

func (c *casting) Swap(a, b int) {
	if a == b || a == nobody || !c.w.movable(a) || !c.w.movable(b) {
		return
	}
	atA, atB := c.At(a), c.At(b)
	f := &c.w.floor
	if !f.bodies[a].kind.CanBeOn(f.layout.At(atB)) || !f.bodies[b].kind.CanBeOn(f.layout.At(atA)) {
		return
	}
	c.w.move(b, atA, view.Thrown, nil)
	c.w.move(a, atB, view.Thrown, nil)
}

func (c *casting) Afflict(body, status, turns int) {
	if c.w.floor.bodies[body].form == alive {
		c.w.afflict(body, c.w.rules.Statuses[status], turns, c.spell.Trigger != nil)
	}
}

func (c *casting) Lay(tiles []image.Point, kind int) { c.w.lay(c.spell, tiles, c.w.rules.Tiles[kind]) }

func (c *casting) Patches(tiles []image.Point) []image.Point { return c.w.floor.patches(tiles) }

func (c *casting) SummonAround(body int, what spell.Values) {
	c.w.enqueue(reaction{at: c.At(body), summons: c.summons(what)})
}

func (c *casting) SummonOn(tiles []image.Point, what spell.Values) {
	if len(tiles) > 0 {
		s := c.summons(what)
		s.tiles = slices.SortedStableFunc(slices.Values(tiles), view.NearerTo(c.hit.From))
		c.w.enqueue(reaction{at: c.hit.From, summons: s})
	}
}

func (c *casting) summons(what spell.Values) *summons {
	return &summons{kind: c.w.rules.Enemies[what.Enemy], count: max(1, what.Amount), limit: what.Limit}
}

// Split spares a large body, and one with phases, whose HP must stay within them.
func (c *casting) Split(body int) {
	if kind := c.w.floor.bodies[body].kind; body != heroIndex && kind.Size <= 1 && len(kind.Phases) == 0 {
		c.w.enqueue(reaction{holder: body, at: c.At(body)})
	}
}
