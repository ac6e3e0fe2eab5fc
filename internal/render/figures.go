package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/art"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
)

const (
	idlePeriod = 380 * time.Millisecond
	wakeTime   = 450 * time.Millisecond
	dropTime   = 260 * time.Millisecond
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
		w.draw(w.spriteOf(item.Ref).Frame(0), at.Sub(image.Pt(0, lift)), style{})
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
			w.drawBar(enemy)
			w.drawBadges(enemy)
		}
	}
}

func (w *world) drawBody(body view.Body, name string) {
	p, sprite := w.poseOf(body.ID), w.sprites.Pose(name, body.Facing.String())
	switch {
	case body.HP == 0 && !w.awaitsBlow():
		sprite = w.sprites.Pose(name, "dead")
	case p.attacking && body.Facing != grid.North:
		sprite = w.sprites.Pose(name, "attack")
	case p.hurt:
		sprite = w.sprites.Pose(name, "hurt")
	case body.Facing == grid.West:
		sprite = w.sprites.Pose(name, "east")
	}
	// Bodies idle out of step with each other.
	frame := sprite.Frame(beat(w.clock+time.Duration(body.ID)*idlePeriod*2/5, idlePeriod))
	s := style{mirrored: body.Facing == grid.West}
	if p.flashes {
		s.solid = art.White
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
	if kind, _ := w.board.Rules.EnemyNamed(enemy.Kind); kind.Brain == campaign.Relentless {
		return
	}
	awareness := enemy.Awareness
	for m := range w.moments {
		if m.Roused && m.Subject.ID == enemy.ID && !m.turn.Settled && m.age < wakeTime {
			awareness = brain.Unaware
		}
	}
	badge := art.Named([...]string{brain.Unaware: "asleep", brain.Aware: "alarm", brain.Alert: "searching"}[awareness])
	w.draw(badge.Frame(beat(w.clock, idlePeriod)), at.Add(image.Pt(12, -2)), style{})
}

// drawLost leaves a shadow where a searching enemy was last seen.
func (w *world) drawLost() {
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
			return portion(2*tile, m.age-m.turn.Pace, 9*recovery), m.age > m.turn.Pace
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
