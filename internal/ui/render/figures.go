package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/things"
)

const (
	dropTime     = 260 * time.Millisecond
	stridePeriod = 100 * time.Millisecond
	blinkPeriod  = 125 * time.Millisecond
	// risenTurns is how much of its waking an enemy spends on its feet, in real time.
	risenTurns = 3
	// holeLip is how far above a body's feet the near edge of a hole is.
	holeLip = 3
)

// pileOffsets spread the items of one tile, back to front, so that each shows.
var pileOffsets = [...][]image.Point{
	{{0, 0}},
	{{-3, -2}, {3, 1}},
	{{0, -4}, {-4, 0}, {4, 1}},
	{{-3, -4}, {4, -3}, {-4, 1}, {3, 2}},
}

func (f *floorPainter) spriteOf(ref view.Ref) art.Sprite { return f.sprites.Named(ref.Sprite()) }

func (f *floorPainter) drawRemains(t *things.Thing) {
	if t.Sprite != "" && (t.Body == nil || !f.awaitsDeath(t.Body.ID)) {
		style := paint.Style{Mirrored: t.Body != nil && t.Body.ID%2 == 0, Dim: 1}
		if t.Box().Dx() > 1 {
			style = paint.Style{Mirrored: f.mirrors(*t.Body)}
		}
		f.Blit(f.sprites.Named(t.Sprite).Frame(0), f.corner(t.At), style)
	}
}

func (f *floorPainter) drawItem(t *things.Thing, offset image.Point) {
	sprite, at := f.sprites.Named(t.Sprite), f.corner(t.At).Add(offset)
	if !f.view.Visible.At(t.At) {
		f.Blit(sprite.Frame(0), at, paint.Style{Dim: 3})
		return
	}
	lift, landed := f.bounce(t.Item.ID)
	if !landed {
		return
	}
	f.drawShadow(at.Add(image.Pt(tile/2, tile-2)), 4)
	if (paint.Periods(f.clock, paint.IdlePeriod)+int(t.Item.ID))%4 == 0 {
		lift++
	}
	f.Blit(sprite.Frame(paint.Periods(f.clock, paint.ShimmerPeriod)), at.Sub(image.Pt(0, lift)), paint.Style{})
}

// asideOfLadder moves an item to the corner of a way down, which must not be hidden.
func (f *floorPainter) asideOfLadder(p image.Point) image.Point {
	if _, isChute := f.view.ChuteAt(p); isChute || f.view.Terrain.At(p).Is(dungeon.Ladder) {
		return image.Pt(7, 4)
	}
	return image.Point{}
}

func placeInPile(items []things.Thing, index int) image.Point {
	below, count := 0, 0
	for i := range items {
		if items[i].At == items[index].At {
			count++
			if i < index {
				below++
			}
		}
	}
	offsets := pileOffsets[min(count, len(pileOffsets))-1]
	return offsets[below%len(offsets)]
}

// bounce throws a dropped item out of its owner, once that has burst.
func (f *floorPainter) bounce(id view.ID) (lift int, shown bool) {
	for m := range f.recentEvents {
		if m.Type == view.Dropped && m.Object.ID == id && !m.turn.Settled && m.age < flashTime+dropTime {
			return arc(7+3*(m.index%3), max(0, m.age-flashTime), dropTime), m.age >= flashTime
		}
	}
	return 0, true
}

func (f *floorPainter) drawShadow(middle image.Point, radius int) {
	for dy, inset := range [...]int{1, 0, 1} {
		f.Fill(paint.Box(middle.X-radius+inset, middle.Y-1+dy, 2*(radius-inset), 1), paint.Shadow)
	}
}

// drawBodies goes from the back row to the front.
func (f *floorPainter) drawBodies() {
	bodies := f.board.Things.In(things.Bodies)
	for y := f.tiles.Min.Y; y < f.tiles.Max.Y; y++ {
		for i := range bodies {
			if min(bodies[i].Box().Max.Y, f.tiles.Max.Y)-1 == y && bodies[i].At.Y <= y {
				f.drawThing(bodies, i)
			}
		}
	}
}

// spriteFor returns the sprite for what a body is doing, and how long each of its
// frames shows.
func (f *floorPainter) spriteFor(body view.Body, name string, p pose) (art.Sprite, time.Duration) {
	facing := [...]string{grid.North: "north", grid.East: "east", grid.South: "south", grid.West: "east"}[body.Facing]
	aims := slices.ContainsFunc(f.view.Marks, func(m view.Mark) bool { return readies(m, body.ID) })
	asleep := body.Creature.Brain != nil && (body.Awareness == brain.Unaware || f.realTime && body.Pause > risenTurns)
	switch {
	case body.HP == 0 && !f.awaitsBlow():
		return f.sprites.Pose(name, "dead"), paint.IdlePeriod
	case p.attacking && (body.Facing != grid.North || body.Creature.Size > 1):
		return f.sprites.Pose(name, "attack", facing), paint.IdlePeriod
	case p.hurt:
		return f.sprites.Pose(name, "hurt", facing), paint.IdlePeriod
	case body.WindUp > 0 || aims:
		return f.sprites.Pose(name, "ready", facing), stridePeriod
	case asleep:
		return f.sprites.Pose(name, "asleep", facing), paint.IdlePeriod
	case p.walking:
		walk := [...]string{
			grid.North: "north-walk", grid.East: "east-walk", grid.South: "south-walk", grid.West: "east-walk",
		}[body.Facing]
		return f.sprites.Pose(name, walk, facing, "south-walk"), stridePeriod
	}
	return f.sprites.Pose(name, facing), paint.IdlePeriod
}

// readies reports whether a mark shows a body to be on the point of casting.
func readies(m view.Mark, id view.ID) bool {
	return m.Source.ID == id && !m.Flying && (!m.Spell.Early || m.In <= 1)
}

func (f *floorPainter) drawBody(body view.Body) {
	p := f.poseOf(body.ID)
	if p.unborn {
		return
	}
	body = f.asShown(body)
	if turn, entering := f.entrance(); entering && body.Creature.Boss {
		p.attacking = turn.Age < roarTime
	}
	sprite, period := f.spriteFor(body, body.Sprite(), p)
	// Bodies idle out of step with each other.
	frame := sprite.Frame(paint.Periods(f.clock+time.Duration(body.ID)*paint.IdlePeriod*2/5, period))
	s := paint.Style{Mirrored: f.mirrors(body)}
	graced := body.Grace > 0 && f.view.Outcome == view.Playing
	if p.flashes || graced && f.Blink(f.clock, blinkPeriod)%2 == 0 {
		s.Solid = art.White
	} else if graced && f.NoFlashing {
		s.Dim = 3
	}
	if f.realTime && body.Pause > risenTurns {
		p.offset.X += paint.Periods(f.clock, blinkPeriod/3)%3 - 1 // it stirs
	}
	at := f.corner(body.At).Add(p.offset)
	if sunk, climbing := f.climb(); climbing && body.ID == view.HeroID {
		s.Rows = frame.Size.Y - sunk
		if s.Rows <= 0 {
			return
		}
		at.Y += sunk - 2
	} else if p.sunk > 0 {
		f.drawSunk(frame, at, p.sunk, s)
		return
	} else {
		side := body.Box().Dx() * tile
		foot, radius := at.Add(image.Pt(side/2, side-2)), side/2-1
		if body.Creature.Flies {
			p.lift += f.hover(body.ID)
			foot.Y -= 2 // clear of its HP
			radius -= 2
		}
		f.drawShadow(foot, radius)
	}
	f.Blit(frame, at.Add(footingOf(body.Creature, frame)).Sub(image.Pt(0, p.lift)), s)
	if body.Armed {
		f.Blit(f.sprites.Named(body.Spell.Animation).Frame(0), at.Sub(image.Pt(0, tile-3)), paint.Style{})
	}
}

// drawSunk draws what shows of a body that is some pixels down a hole in a tile.
func (f *floorPainter) drawSunk(frame *art.Bitmap, corner image.Point, sunk int, s paint.Style) {
	s.Rows = frame.Size.Y - sunk
	if s.Rows > 0 {
		f.Blit(frame, corner.Add(footing(frame)).Add(image.Pt(0, sunk-holeLip)), s)
	}
}

// footing returns where a bitmap goes to stand on a tile at 0,0.
func footing(b *art.Bitmap) image.Point { return image.Pt((tile-b.Size.X)/2, tile-b.Size.Y-1) }

// drawMemory dims a sleeper that is only remembered, and leaves a shadow where a searching
// enemy was last seen.
func (f *floorPainter) drawMemory(t *things.Thing) {
	if t.Body != nil {
		frame := f.sprites.Pose(t.Sprite, "asleep").Frame(0)
		f.Blit(frame, f.corner(t.At).Add(footing(frame)), paint.Style{Dim: 2})
		return
	}
	frame := f.sprites.Named(t.Sprite).Frame(0)
	f.Blit(frame, f.corner(t.At).Add(footing(frame)), paint.Style{Solid: art.Steel.Dim(1)})
	f.BlitCentred(art.Named("searching").Frame(0), f.area(t.At))
}

// awaitsBlow reports whether the blow that ends the run has yet to be seen.
func (f *floorPainter) awaitsBlow() bool {
	for m := range f.recentEvents {
		if m.Type == view.RunLost && m.age < 2*flashTime {
			return true
		}
	}
	return false
}

// climb returns how far the hero has gone down the last ladder.
func (f *floorPainter) climb() (pixels int, climbing bool) {
	if f.view.Yard != nil {
		return 0, false
	}
	for m := range f.recentEvents {
		if m.Type == view.RunWon {
			arrived := m.turn.Pace + campaign.Duration(f.board.Rules.Hero.StepTurns)
			return paint.Portion(2*tile, m.age-arrived, 9*recovery), m.age > arrived
		}
	}
	return 2 * tile, f.view.Outcome == view.Won
}
