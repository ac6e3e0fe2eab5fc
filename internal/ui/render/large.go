package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	blastTime = 320 * time.Millisecond
	crashTime = 360 * time.Millisecond
	// roarTime is how long a boss shows off as its yard begins.
	roarTime = 700 * time.Millisecond
)

// boxOn returns where some tiles are on the canvas.
func (f *floorPainter) boxOn(tiles image.Rectangle) image.Rectangle {
	return pixelsOf(tiles).Add(f.origin)
}

// boxOf returns the tiles of an event's subject, as it happened.
func boxOf(e *view.Event) image.Rectangle {
	if e.Subject.Creature == nil {
		return spell.Box(e.At, 1)
	}
	return e.Subject.Creature.Box(e.At)
}

// footingOf is [footing] for a body of any size.
func footingOf(kind *content.Creature, b *art.Bitmap) image.Point {
	if kind.Size <= 1 {
		return footing(b)
	}
	return image.Pt((kind.Size*tile-b.Size.X)/2, kind.Size*tile-b.Size.Y)
}

// mirrors reports whether a body's sprite is flipped. A large one with no side view never turns.
func (f *floorPainter) mirrors(body view.Body) bool {
	if f.watchesHero(body) {
		return f.view.Hero.At.X < body.At.X
	}
	return body.Facing == grid.West && (body.Creature.Size <= 1 || f.sprites.Extra(body.Sprite(), "east") != nil)
}

// watchesHero reports whether an enemy in a yard faces up or down, but has only a side view to show.
func (f *floorPainter) watchesHero(body view.Body) bool {
	upOrDown := body.Facing == grid.North || body.Facing == grid.South
	fights := body.ID != view.HeroID && body.Creature.Brain != nil && body.Creature.Size <= 1
	return f.view.Yard != nil && upOrDown && fights && f.sprites.Extra(body.Sprite(), "east") == nil
}

// asShown returns a body with the phase that it has as far as the show has got. One whose
// facing matters keeps that until it acts.
func (f *floorPainter) asShown(body view.Body) view.Body {
	for m := range f.recentEvents {
		if m.Type == view.Phased && m.Subject.ID == body.ID && m.pending() && body.Creature.Phase > 0 {
			body.Creature = body.Creature.Phases[body.Creature.Phase-1]
		}
	}
	if turn, moving := f.unsettled(); moving && turn.Before != nil && narrate.HasSides(body.Creature) {
		if before, was := bodyIn(turn.Before, body.ID); was && f.hasYetToTurn(body.ID) {
			body.Facing = before.Facing
		}
	}
	return body
}

func (f *floorPainter) hasYetToTurn(id view.ID) bool {
	for m := range f.recentEvents {
		acts := m.Type == view.Moved || m.Type == view.Marked || m.Type == view.Struck
		if acts && m.Subject.ID == id && !m.turn.Settled {
			return m.age < 0
		}
	}
	return f.spellsShowing()
}

// rollsOn reports whether a large body has yet to come to rest, so that its next marks must wait.
func (m timedEvent) rollsOn() bool {
	moves := m.Type == view.Moved || m.Type == view.Thrown
	return moves && play.IsLarge(m.Event) && !m.turn.Settled && m.age < m.turn.Glide(m.Event)
}

// drawExhaust leaves puffs behind a large body as it rolls.
func (f *floorPainter) drawExhaust(m timedEvent) {
	const life = 300 * time.Millisecond
	tiles := view.Distance(m.From, m.At)
	if m.turn.Settled || f.NoMotion || tiles == 0 {
		return
	}
	way := m.At.Sub(m.From).Div(tiles)
	for i := range 2 * tiles {
		age := m.age - play.RollTime*time.Duration(i+1)/2
		if age < 0 || age >= life {
			continue
		}
		box := f.boxOn(m.Subject.Creature.Box(m.From)).Add(way.Mul(i * tile / 2))
		tail := middleOf(box).Sub(way.Mul(box.Dx() / 2)).Add(image.Pt(0, tile/4))
		for _, side := range [...]int{-1, 1} {
			at := tail.Add(image.Pt(way.Y, way.X).Mul(side * (box.Dx()/4 + paint.Noise(i, side, 0)%4)))
			at.Y -= paint.Portion(5, age, life)
			f.Disc(at, 3-paint.Portion(3, age, life), art.Silver.Dim(paint.Portion(3, age, life)))
		}
	}
}

// drawCrash bursts along the front of a body that has driven into something.
func (f *floorPainter) drawCrash(m timedEvent) {
	var way grid.Direction
	for _, e := range m.turn.Events[:m.index] {
		if e.Type == view.Cast && e.Subject.ID == m.Subject.ID {
			way = e.Way
		}
	}
	for p := range grid.Points(spell.Front(boxOf(m.Event), way)) {
		at := f.corner(p).Sub(way.Step(image.Point{}).Mul(tile / 2))
		f.playOnce(art.Named("fx.blast"), at, m.age, crashTime)
		f.playOnce(art.Named("impact"), at, m.age, crashTime)
	}
}

// drawPhase throws off a ring and the sparks of a body that has come to its next.
func (f *floorPainter) drawPhase(m timedEvent) {
	const sparks = 28
	if !m.during(0, play.PhaseTime) || f.NoMotion {
		return
	}
	box := f.boxOn(boxOf(m.Event))
	radius := box.Dx()/2 + paint.Portion(3*tile, m.age, play.PhaseTime)
	f.drawRing(middleOf(box), radius, art.Yellow.Dim(paint.Portion(4, m.age, play.PhaseTime)))
	for i := range sparks {
		at := paint.OnCircle(middleOf(box), radius*(5+paint.Noise(i, 0, 0)%5)/10, i, sparks)
		f.Fill(paint.Box(at.X, at.Y, 2, 2), [...]art.Shade{art.Orange, art.Yellow, art.Red}[i%3])
	}
}

func (f *floorPainter) drawRing(middle image.Point, radius int, shade art.Shade) {
	for dot := range 7 * radius {
		f.Fill(paint.Sized(paint.OnCircle(middle, radius, dot, 7*radius), image.Pt(2, 2)), shade)
	}
}

// drawWrecking stands in for a large body until it has blown up: blasts come ever faster, and
// then the last throws its pieces over the yard.
func (f *floorPainter) drawWrecking(m timedEvent) {
	const blasts = 12
	if m.turn.Settled {
		return
	}
	body := view.Body{Ref: m.Subject, State: view.State{At: m.At, HP: 1}}
	if before, was := bodyIn(m.turn.Before, body.ID); was {
		body.Facing = before.Facing
	}
	sprite, _ := f.spriteFor(body, body.Sprite(), pose{hurt: m.age >= 0})
	frame, box := sprite.Frame(0), f.boxOn(body.Box()).Add(f.glide(body.ID))
	at := box.Min.Add(footingOf(body.Creature, frame))
	if m.age >= play.WreckTime {
		f.drawLastBlast(frame, at, m.age-play.WreckTime)
		return
	}
	style := paint.Style{Mirrored: f.mirrors(body)}
	if m.age >= 0 && !f.NoMotion {
		at.X += paint.Periods(m.age, 40*time.Millisecond)%3 - 1
	}
	if m.age >= play.WreckTime-2*flashTime && !f.NoFlashing {
		style.Solid = art.White
	}
	f.Blit(frame, at, style)
	for i := range blasts {
		left := time.Duration((blasts - i) * (blasts - i))
		start := (play.WreckTime - blastTime/2) * (blasts*blasts - left) / (blasts * blasts)
		roll, room := paint.Noise(i, int(body.ID), 0), box.Dx()-tile/2
		spot := box.Min.Add(image.Pt(roll%room, roll/room%room)).Sub(halfTile.Div(2))
		f.playOnce(art.Named("fx.blast"), spot, m.age-start, blastTime)
	}
}

func (f *floorPainter) drawLastBlast(body *art.Bitmap, corner image.Point, age time.Duration) {
	const length, lobes = 900 * time.Millisecond, 6
	middle, core := corner.Add(body.Size.Div(2)), art.Named("fx.blast.core")
	for i := range lobes {
		at := paint.OnCircle(middle, body.Size.X/3, i, lobes).Sub(core.Frame(0).Size.Div(2))
		f.playOnce(core, at, age-time.Duration(i%2)*flashTime, length/2)
	}
	if age >= length || f.NoMotion {
		return
	}
	f.drawRing(middle, tile+paint.Portion(9*tile, age, length), art.Yellow.Dim(paint.Portion(5, age, length)))
	for i := 0; i < len(body.Pix); i += 11 {
		if body.Pix[i] == art.Transparent {
			continue
		}
		from, roll := image.Pt(i%body.Size.X, i/body.Size.X), paint.Noise(i, 0, 0)
		flight := from.Sub(body.Size.Div(2)).Mul(paint.Portion(64*(2+roll%4), age, length)).Div(64)
		flight.Y -= arc(12+roll/4%24, age, length)
		size := 3 - paint.Portion(3, age, length)
		f.Fill(paint.Sized(corner.Add(from).Add(flight), image.Pt(size, size)), body.Pix[i])
	}
}

// drawWreckSmoke rises from what is left of a large body.
func (f *floorPainter) drawWreckSmoke() {
	const puffs, life = 6, 30
	for i := range f.view.Corpses {
		wreck := &f.view.Corpses[i]
		if wreck.Creature.Size <= 1 || f.NoMotion || f.awaitsDeath(wreck.ID) {
			continue
		}
		box := f.boxOn(wreck.Box())
		for puff := range puffs {
			now := paint.Periods(f.clock, 50*time.Millisecond) + puff*life/puffs
			age, roll := now%life, paint.Noise(puff, now/life, 0)
			at := image.Pt(box.Min.X+box.Dx()/4+roll%(box.Dx()/2)+age/5, middleOf(box).Y+4-age)
			f.Disc(at, 1+min(age, life-age)/6, art.Ash.Dim(age*3/life))
		}
	}
}

// rumble shakes the camera at a large body's entrance, crash, change of phase and death.
func (f *floorPainter) rumble() image.Point {
	strength, age := 0, time.Duration(0)
	if turn, entering := f.entrance(); entering && turn.Age < roarTime {
		strength, age = 1, turn.Age
	}
	for m := range f.recentEvents {
		switch wrecks := m.Type == view.Died && play.IsLarge(m.Event); {
		case m.turn.Settled:
		case wrecks && m.during(play.WreckTime, quakeTime):
			strength, age = 4-paint.Portion(4, m.age-play.WreckTime, quakeTime), m.age
		case wrecks && m.during(0, play.WreckTime):
			strength, age = 1, m.age
		case (m.Type == view.Stalled || m.Type == view.Phased) && m.during(0, crashTime):
			strength, age = 3-paint.Portion(3, m.age, crashTime), m.age
		}
	}
	return jolt(age).Mul(strength)
}

func jolt(age time.Duration) image.Point {
	step := paint.Periods(age, 40*time.Millisecond)
	return image.Pt(step%2*2-1, step%3-1)
}

// leftBehind returns the tiles that the caster of a drive passes right over.
func leftBehind(drive timedEvent) (tiles []image.Point) {
	for _, e := range drive.turn.Events[drive.index:] {
		if e.Type != view.Thrown || e.Subject.ID != drive.Subject.ID || drive.turn.Settled {
			continue
		}
		for p := range grid.Points(boxOf(drive.Event).Union(boxOf(&e))) {
			if !p.In(boxOf(&e)) {
				tiles = append(tiles, p)
			}
		}
	}
	return tiles
}
