package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

const (
	wakeTime     = 450 * time.Millisecond
	dropTime     = 260 * time.Millisecond
	stridePeriod = 100 * time.Millisecond
	blinkPeriod  = 125 * time.Millisecond
	// risenTurns is how much of its waking an enemy spends on its feet, in real time.
	risenTurns = 3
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
	if t.Sprite != "" {
		mirrored := t.Body != nil && t.Body.ID%2 == 0
		f.Blit(f.sprites.Named(t.Sprite).Frame(0), f.corner(t.At), paint.Style{Mirrored: mirrored, Dim: 1})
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
		f.Tint(paint.Box(middle.X-radius+inset, middle.Y-1+dy, 2*(radius-inset), 1), art.Dim(3))
	}
}

// drawBodies goes from the back row to the front.
func (f *floorPainter) drawBodies() {
	bodies := f.board.Things.In(things.Bodies)
	for y := f.tiles.Min.Y; y < f.tiles.Max.Y; y++ {
		for i := range bodies {
			if bodies[i].At.Y == y {
				f.drawThing(bodies, i)
			}
		}
	}
}

func (f *floorPainter) drawBars() {
	for _, t := range f.board.Things.In(things.Bodies) {
		body := t.Body
		if body == nil || !t.At.In(f.tiles) || f.poseOf(body.ID).unborn {
			continue
		}
		if body.ID != view.HeroID {
			unhurtProp := body.Creature.IsProp() && body.HP == body.MaxHP
			if !f.view.Dormant && !unhurtProp {
				f.drawBar(*body)
			}
			f.drawBadges(*body)
		}
		if body.Shield > 0 {
			at := f.corner(t.At).Add(f.glide(body.ID)).Add(image.Pt(-3, -5))
			f.Blit(art.Named(symbol.Shield.Sprite).Frame(0), at, paint.Style{})
		}
	}
}

// spriteFor returns the sprite for what a body is doing, and how long each of its
// frames shows.
func (f *floorPainter) spriteFor(body view.Body, name string, p pose) (art.Sprite, time.Duration) {
	facing := [...]string{grid.North: "north", grid.East: "east", grid.South: "south", grid.West: "east"}[body.Facing]
	aims := slices.ContainsFunc(f.view.Marks, func(m view.Mark) bool { return m.Source.ID == body.ID && !m.Flying })
	asleep := body.Creature.Brain != nil && (body.Awareness == brain.Unaware || f.realTime && body.Pause > risenTurns)
	switch {
	case body.HP == 0 && !f.awaitsBlow():
		return f.sprites.Pose(name, "dead"), paint.IdlePeriod
	case p.attacking && body.Facing != grid.North:
		return f.sprites.Pose(name, "attack"), paint.IdlePeriod
	case p.hurt:
		return f.sprites.Pose(name, "hurt"), paint.IdlePeriod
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

func (f *floorPainter) drawBody(body view.Body, name string) {
	p := f.poseOf(body.ID)
	if p.unborn {
		return
	}
	sprite, period := f.spriteFor(body, name, p)
	// Bodies idle out of step with each other.
	frame := sprite.Frame(paint.Periods(f.clock+time.Duration(body.ID)*paint.IdlePeriod*2/5, period))
	s := paint.Style{Mirrored: body.Facing == grid.West}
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
	} else {
		f.drawShadow(at.Add(image.Pt(tile/2, tile-2)), 7)
	}
	f.Blit(frame, at.Add(footing(frame)).Sub(image.Pt(0, p.lift)), s)
}

// footing returns where a bitmap goes to stand on a tile at 0,0.
func footing(b *art.Bitmap) image.Point { return image.Pt((tile-b.Size.X)/2, tile-b.Size.Y-1) }

// drawBadges shows an enemy's statuses at its left, and what it knows at its
// right. One that never gives up has nothing to tell.
func (f *floorPainter) drawBadges(enemy view.Body) {
	at := f.corner(enemy.At).Add(f.glide(enemy.ID))
	for i, active := range enemy.Statuses {
		f.Blit(f.sprites.Named(active.Sprite).Frame(0), at.Add(image.Pt(-4, 5-6*i)), paint.Style{})
	}
	if enemy.Armed {
		f.Blit(f.sprites.Named(enemy.Spell.Animation).Frame(0), at.Sub(image.Pt(0, tile-3)), paint.Style{})
	}
	if !enemy.Creature.GivesUp() {
		return
	}
	awareness := enemy.Awareness
	for m := range f.recentEvents {
		if m.Roused && m.Subject.ID == enemy.ID && !m.turn.Settled && !f.realTime && m.age < wakeTime {
			awareness = brain.Unaware
		}
	}
	badge := art.Named([...]string{brain.Unaware: "asleep", brain.Aware: "alarm", brain.Alert: "searching"}[awareness])
	raised := f.aboveFace(enemy.At)
	frame := badge.Frame(paint.Periods(f.clock, paint.IdlePeriod))
	f.Blit(frame, at.Add(image.Pt(12-2*raised.X, raised.Y-2)), paint.Style{})
}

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
	for m := range f.recentEvents {
		if m.Type == view.RunWon {
			arrived := m.turn.Pace + campaign.Duration(f.board.Rules.Hero.StepTurns)
			return paint.Portion(2*tile, m.age-arrived, 9*recovery), m.age > arrived
		}
	}
	return 2 * tile, f.view.Outcome == view.Won
}

// drawBar shows a pip for each HP, or a plain bar if they would not fit.
func (f *floorPainter) drawBar(enemy view.Body) {
	widest, y := 15, tile-2
	if enemy.MaxHP > 7 {
		// A wide bar goes overhead, where it does not run into its neighbours'.
		widest, y = 32, footing(f.spriteOf(enemy.Ref).Frame(0)).Y-3
	}
	pip := min(5, widest/enemy.MaxHP)
	width := pip*enemy.MaxHP - 1
	if pip < 2 {
		width = widest - 1
	}
	bar := paint.Sized(f.corner(enemy.At).Add(f.glide(enemy.ID)).Add(image.Pt((tile-width)/2, y)), image.Pt(width, 2))
	f.Fill(bar.Inset(-1), art.Ink)
	f.Fill(bar, art.Iron)
	bar.Max.X = bar.Min.X + (width*enemy.HP+enemy.MaxHP-1)/enemy.MaxHP
	f.Fill(bar, art.Red)
	f.Fill(paint.Box(bar.Min.X, bar.Min.Y, bar.Dx(), 1), art.Salmon)
	for x := pip - 1; pip >= 2 && x < width; x += pip {
		f.Fill(paint.Box(bar.Min.X+x, bar.Min.Y, 1, 2), art.Ink)
	}
}
