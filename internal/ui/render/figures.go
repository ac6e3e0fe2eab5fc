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

func (f *floorPainter) spriteOf(ref view.Ref) art.Sprite {
	return f.sprites.Named(f.board.Rules.SpriteOf(ref.Kind, ref.Label))
}

func (f *floorPainter) drawCorpses() {
	for _, corpse := range f.view.Corpses {
		if kind, _ := f.board.Rules.EnemyNamed(corpse.Kind); kind.Corpse != "" {
			f.Blit(f.sprites.Named(kind.Corpse).Frame(0), f.corner(corpse.At), paint.Style{Mirrored: corpse.ID%2 == 0, Dim: 1})
		}
	}
}

func (f *floorPainter) drawItems() {
	for i, item := range f.view.Items {
		if !item.At.In(f.tiles) {
			continue
		}
		at := f.corner(item.At).Add(f.placeInPile(i))
		if !f.view.Visible.At(item.At) {
			f.Blit(f.spriteOf(item.Ref).Frame(0), at, paint.Style{Dim: 3})
			continue
		}
		lift, landed := f.bounce(item.ID)
		if !landed {
			continue
		}
		f.drawShadow(at.Add(image.Pt(tile/2, tile-2)), 4)
		if (paint.Periods(f.clock, paint.IdlePeriod)+int(item.ID))%4 == 0 {
			lift++
		}
		frame := f.spriteOf(item.Ref).Frame(paint.Periods(f.clock, paint.ShimmerPeriod))
		f.Blit(frame, at.Sub(image.Pt(0, lift)), paint.Style{})
	}
}

func (f *floorPainter) placeInPile(index int) image.Point {
	below, count := 0, 0
	for i, other := range f.view.Items {
		if other.At == f.view.Items[index].At {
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
	for y := f.tiles.Min.Y; y < f.tiles.Max.Y; y++ {
		for _, enemy := range f.view.Enemies {
			if enemy.At.Y == y {
				f.drawBody(enemy, f.board.Rules.SpriteOf(enemy.Kind, ""))
			}
		}
		if f.view.Hero.At.Y == y {
			f.drawBody(f.view.Hero, f.board.Rules.Hero.Sprite)
		}
	}
}

func (f *floorPainter) drawBars() {
	for _, enemy := range f.view.Enemies {
		if enemy.At.In(f.tiles) {
			if !f.view.Dormant {
				f.drawBar(enemy)
			}
			f.drawBadges(enemy)
		}
	}
}

// spriteFor returns the sprite for what a body is doing, and how long each of its
// frames shows.
func (f *floorPainter) spriteFor(body view.Body, name string, p pose) (art.Sprite, time.Duration) {
	facing := [...]string{grid.North: "north", grid.East: "east", grid.South: "south", grid.West: "east"}[body.Facing]
	aims := slices.ContainsFunc(f.view.Marks, func(m view.Mark) bool { return m.Source.ID == body.ID && !m.Flying })
	asleep := body.ID != view.HeroID && (body.Awareness == brain.Unaware || f.realTime && body.Pause > risenTurns)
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
		status, _ := f.board.Rules.StatusNamed(active.Name)
		f.Blit(f.sprites.Named(status.Sprite).Frame(0), at.Add(image.Pt(-4, 5-6*i)), paint.Style{})
	}
	if enemy.Armed {
		spell, _ := f.board.Rules.SpellNamed(enemy.Spell)
		f.Blit(f.sprites.Named(spell.Animation).Frame(0), at.Sub(image.Pt(0, tile-3)), paint.Style{})
	}
	if kind, _ := f.board.Rules.EnemyNamed(enemy.Kind); kind.Brain == campaign.Relentless {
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

// drawLost leaves a shadow where a searching enemy was last seen, and dims the
// sleepers that are only remembered.
func (f *floorPainter) drawLost() {
	for _, enemy := range f.view.Sleepers {
		frame := f.sprites.Pose(f.board.Rules.SpriteOf(enemy.Kind, ""), "asleep").Frame(0)
		f.Blit(frame, f.corner(enemy.At).Add(footing(frame)), paint.Style{Dim: 2})
	}
	for _, enemy := range f.board.Lost {
		frame := f.spriteOf(enemy.Ref).Frame(0)
		f.Blit(frame, f.corner(enemy.At).Add(footing(frame)), paint.Style{Solid: art.Steel.Dim(1)})
		f.BlitCentred(art.Named("searching").Frame(0), f.area(enemy.At))
	}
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
