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
)

const (
	idlePeriod   = 380 * time.Millisecond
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

func (w *world) spriteOf(ref view.Ref) art.Sprite {
	return w.sprites.Named(w.board.Rules.SpriteOf(ref.Kind, ref.Label))
}

func (w *world) drawCorpses() {
	for _, corpse := range w.view.Corpses {
		if kind, _ := w.board.Rules.EnemyNamed(corpse.Kind); kind.Corpse != "" {
			w.draw(w.sprites.Named(kind.Corpse).Frame(0), w.corner(corpse.At), style{mirrored: corpse.ID%2 == 0, dim: 1})
		}
	}
}

func (w *world) drawItems() {
	for i, item := range w.view.Items {
		if !item.At.In(w.tiles) {
			continue
		}
		at := w.corner(item.At).Add(w.placeInPile(i))
		if !w.view.Visible.At(item.At) {
			w.draw(w.spriteOf(item.Ref).Frame(0), at, style{dim: 3})
			continue
		}
		lift, landed := w.bounce(item.ID)
		if !landed {
			continue
		}
		w.drawShadow(at.Add(image.Pt(tile/2, tile-2)), 4)
		if (beat(w.clock, idlePeriod)+int(item.ID))%4 == 0 {
			lift++
		}
		w.draw(w.spriteOf(item.Ref).Frame(beat(w.clock, shimmerPeriod)), at.Sub(image.Pt(0, lift)), style{})
	}
}

func (w *world) placeInPile(index int) image.Point {
	below, count := 0, 0
	for i, other := range w.view.Items {
		if other.At == w.view.Items[index].At {
			if count++; i < index {
				below++
			}
		}
	}
	offsets := pileOffsets[min(count, len(pileOffsets))-1]
	return offsets[below%len(offsets)]
}

// bounce throws a dropped item out of its owner, once that has burst.
func (w *world) bounce(id view.ID) (lift int, shown bool) {
	for m := range w.moments {
		if m.Type == view.Dropped && m.Object.ID == id && !m.turn.Settled && m.age < flashTime+dropTime {
			return arc(7+3*(m.index%3), max(0, m.age-flashTime), dropTime), m.age >= flashTime
		}
	}
	return 0, true
}

func (w *world) drawShadow(middle image.Point, radius int) {
	for dy, inset := range [...]int{1, 0, 1} {
		w.tint(box(middle.X-radius+inset, middle.Y-1+dy, 2*(radius-inset), 1), art.Dim(3))
	}
}

// drawBodies goes from the back row to the front.
func (w *world) drawBodies() {
	for y := w.tiles.Min.Y; y < w.tiles.Max.Y; y++ {
		for _, enemy := range w.view.Enemies {
			if enemy.At.Y == y {
				w.drawBody(enemy, w.board.Rules.SpriteOf(enemy.Kind, ""))
			}
		}
		if w.view.Hero.At.Y == y {
			w.drawBody(w.view.Hero, w.board.Rules.Hero.Sprite)
		}
	}
}

func (w *world) drawBars() {
	for _, enemy := range w.view.Enemies {
		if enemy.At.In(w.tiles) {
			if !w.view.Dormant {
				w.drawBar(enemy)
			}
			w.drawBadges(enemy)
		}
	}
}

// spriteFor returns the sprite for what a body is doing, and how long each of its
// frames shows.
func (w *world) spriteFor(body view.Body, name string, p pose) (art.Sprite, time.Duration) {
	facing := [...]string{grid.North: "north", grid.East: "east", grid.South: "south", grid.West: "east"}[body.Facing]
	aims := slices.ContainsFunc(w.view.Marks, func(m view.Mark) bool { return m.Source.ID == body.ID && !m.Flying })
	asleep := body.ID != view.HeroID && (body.Awareness == brain.Unaware || w.realTime && body.Pause > risenTurns)
	switch {
	case body.HP == 0 && !w.awaitsBlow():
		return w.sprites.Pose(name, "dead"), idlePeriod
	case p.attacking && body.Facing != grid.North:
		return w.sprites.Pose(name, "attack"), idlePeriod
	case p.hurt:
		return w.sprites.Pose(name, "hurt"), idlePeriod
	case body.WindUp > 0 || aims:
		return w.sprites.Pose(name, "ready", facing), stridePeriod
	case asleep:
		return w.sprites.Pose(name, "asleep", facing), idlePeriod
	case p.walking:
		walk := [...]string{grid.North: "north-walk", grid.East: "east-walk", grid.South: "south-walk", grid.West: "east-walk"}[body.Facing]
		return w.sprites.Pose(name, walk, facing, "south-walk"), stridePeriod
	}
	return w.sprites.Pose(name, facing), idlePeriod
}

func (w *world) drawBody(body view.Body, name string) {
	p := w.poseOf(body.ID)
	sprite, period := w.spriteFor(body, name, p)
	// Bodies idle out of step with each other.
	frame := sprite.Frame(beat(w.clock+time.Duration(body.ID)*idlePeriod*2/5, period))
	s := style{mirrored: body.Facing == grid.West}
	if graced := body.Grace > 0 && w.view.Outcome == view.Playing; p.flashes || graced && w.blink(w.clock, blinkPeriod)%2 == 0 {
		s.solid = art.White
	} else if graced && w.steady {
		s.dim = 3
	}
	if w.realTime && body.Pause > risenTurns {
		p.offset.X += beat(w.clock, blinkPeriod/3)%3 - 1 // it stirs
	}
	at := w.corner(body.At).Add(p.offset)
	if sunk, climbing := w.climb(); climbing && body.ID == view.HeroID {
		if s.rows = frame.Size.Y - sunk; s.rows <= 0 {
			return
		}
		at.Y += sunk - 2
	} else {
		w.drawShadow(at.Add(image.Pt(tile/2, tile-2)), 7)
	}
	w.draw(frame, at.Add(footing(frame)).Sub(image.Pt(0, p.lift)), s)
}

// footing returns where a bitmap goes to stand on a tile at 0,0.
func footing(b *art.Bitmap) image.Point { return image.Pt((tile-b.Size.X)/2, tile-b.Size.Y-1) }

// drawBadges shows an enemy's statuses at its left, and what it knows at its
// right. One that never gives up has nothing to tell.
func (w *world) drawBadges(enemy view.Body) {
	at := w.corner(enemy.At).Add(w.glide(enemy.ID))
	for i, active := range enemy.Statuses {
		status, _ := w.board.Rules.StatusNamed(active.Name)
		w.draw(w.sprites.Named(status.Sprite).Frame(0), at.Add(image.Pt(-4, 5-6*i)), style{})
	}
	if enemy.Armed {
		spell, _ := w.board.Rules.SpellNamed(enemy.Spell)
		w.draw(w.sprites.Named(spell.Animation).Frame(0), at.Sub(image.Pt(0, tile-3)), style{})
	}
	if kind, _ := w.board.Rules.EnemyNamed(enemy.Kind); kind.Brain == campaign.Relentless {
		return
	}
	awareness := enemy.Awareness
	for m := range w.moments {
		if m.Roused && m.Subject.ID == enemy.ID && !m.turn.Settled && !w.realTime && m.age < wakeTime {
			awareness = brain.Unaware
		}
	}
	badge := art.Named([...]string{brain.Unaware: "asleep", brain.Aware: "alarm", brain.Alert: "searching"}[awareness])
	raised := w.aboveFace(enemy.At)
	w.draw(badge.Frame(beat(w.clock, idlePeriod)), at.Add(image.Pt(12-2*raised.X, raised.Y-2)), style{})
}

// drawLost leaves a shadow where a searching enemy was last seen, and dims the
// sleepers that are only remembered.
func (w *world) drawLost() {
	for _, enemy := range w.view.Sleepers {
		frame := w.sprites.Pose(w.board.Rules.SpriteOf(enemy.Kind, ""), "asleep").Frame(0)
		w.draw(frame, w.corner(enemy.At).Add(footing(frame)), style{dim: 2})
	}
	for _, enemy := range w.board.Lost {
		frame := w.spriteOf(enemy.Ref).Frame(0)
		w.draw(frame, w.corner(enemy.At).Add(footing(frame)), style{solid: art.Steel.Dim(1)})
		w.drawCentred(art.Named("searching").Frame(0), w.area(enemy.At))
	}
}

// awaitsBlow reports whether the blow that ends the run has yet to be seen.
func (w *world) awaitsBlow() bool {
	for m := range w.moments {
		if m.Type == view.RunLost && m.age < 2*flashTime {
			return true
		}
	}
	return false
}

// climb returns how far the hero has gone down the last ladder.
func (w *world) climb() (pixels int, climbing bool) {
	for m := range w.moments {
		if m.Type == view.RunWon {
			arrived := m.turn.Pace + campaign.Duration(w.board.Rules.Hero.StepTurns)
			return portion(2*tile, m.age-arrived, 9*recovery), m.age > arrived
		}
	}
	return 2 * tile, w.view.Outcome == view.Won
}

// drawBar shows a pip for each HP, or a plain bar if they would not fit.
func (w *world) drawBar(enemy view.Body) {
	widest, y := 15, tile-2
	if enemy.MaxHP > 7 {
		// A wide bar goes overhead, where it does not run into its neighbours'.
		widest, y = 32, footing(w.spriteOf(enemy.Ref).Frame(0)).Y-3
	}
	pip := min(5, widest/enemy.MaxHP)
	width := pip*enemy.MaxHP - 1
	if pip < 2 {
		width = widest - 1
	}
	bar := sized(w.corner(enemy.At).Add(w.glide(enemy.ID)).Add(image.Pt((tile-width)/2, y)), image.Pt(width, 2))
	w.fill(bar.Inset(-1), art.Ink)
	w.fill(bar, art.Iron)
	bar.Max.X = bar.Min.X + (width*enemy.HP+enemy.MaxHP-1)/enemy.MaxHP
	w.fill(bar, art.Red)
	w.fill(box(bar.Min.X, bar.Min.Y, bar.Dx(), 1), art.Salmon)
	for x := pip - 1; pip >= 2 && x < width; x += pip {
		w.fill(box(bar.Min.X+x, bar.Min.Y, 1, 2), art.Ink)
	}
}
