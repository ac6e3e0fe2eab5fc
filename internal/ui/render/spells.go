package render

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
)

func (w *world) drawTraps() {
	for _, trap := range w.view.Traps {
		sprite, s := w.sprites.Pose(w.board.Rules.SpriteOf(trap.Kind, ""), "fuse"), style{}
		frame := 0
		if !w.view.Visible.At(trap.At) {
			s.dim = 3
		} else if w.view.Ticking {
			frame = beat(w.clock, idlePeriod)
		}
		w.draw(sprite.Frame(frame), w.corner(trap.At), s)
	}
}

func (w *world) drawClouds() {
	for _, cloud := range w.view.Clouds {
		spell, _ := w.board.Rules.SpellNamed(cloud.Spell)
		frame := w.sprites.Pose(spell.Animation, "cloud").Frame(beat(w.clock, 220*time.Millisecond) + cloud.At.X + cloud.At.Y)
		w.draw(frame, w.corner(cloud.At), style{dim: max(0, 2-cloud.Turns)})
	}
}

// drawMarks stripes the tiles about to be hit. The stripes march, cross where marks
// overlap, and a dotted line leads back to whoever made them.
func (w *world) drawMarks() {
	step := beat(w.clock, 120*time.Millisecond)
	for i, mark := range w.view.Marks {
		if !slices.ContainsFunc(w.view.Marks[:i], func(m view.Mark) bool { return m.At == mark.At }) {
			w.tint(w.area(mark.At), art.Dim(2))
			w.draw(art.Named("mark").Frame(step), w.corner(mark.At), style{})
			w.drawFuse(mark)
		} else {
			w.draw(art.Named("mark").Frame(step), w.corner(mark.At), style{mirrored: true})
		}
	}
	for i, mark := range w.view.Marks {
		if i > 0 && w.view.Marks[i-1].Source == mark.Source || mark.Flying {
			continue
		}
		w.frame(w.area(mark.From).Inset(-1), art.Salmon)
		from, to := w.corner(mark.From).Add(halfTile), w.corner(w.nearestMark(mark)).Add(halfTile)
		for length, along := distance(from, to), step%4; along < length-tile/2; along += 4 {
			w.fill(sized(from.Add(to.Sub(from).Mul(along).Div(length)), image.Pt(2, 2)), art.Salmon)
		}
	}
}

// outlineMarkedBodies frames a body that hides the mark under it.
func (w *world) outlineMarkedBodies() {
	for _, mark := range w.view.Marks {
		if mark.At == w.view.Hero.At {
			w.frame(w.area(mark.At).Inset(-1), [...]art.Shade{art.Red, art.White}[w.blink(w.clock, idlePeriod)%2])
		}
		if mark.At == w.view.Hero.At || w.view.HasBody(mark.At) {
			w.frame(w.area(mark.At), art.Red)
		}
	}
}

// nearestMark returns the tile of a source's marks that is nearest to it.
func (w *world) nearestMark(of view.Mark) image.Point {
	nearest := of.At
	for _, mark := range w.view.Marks {
		if mark.Source == of.Source && distance(mark.At.Mul(tile), of.From.Mul(tile)) < distance(nearest.Mul(tile), of.From.Mul(tile)) {
			nearest = mark.At
		}
	}
	return nearest
}

// drawMarkLetters tells several sources apart, by a letter on each and on the
// last of its tiles that nobody stands on.
func (w *world) drawMarkLetters() {
	const letters = "ABCDEFGHJKLMNPRSTUVWXYZ"
	marks := w.view.Marks
	if w.realTime || len(marks) == 0 || marks[0].Source == marks[len(marks)-1].Source {
		return
	}
	for source := 0; len(marks) > 0; source = (source + 1) % len(letters) {
		first, spot := marks[0], marks[0].From
		for ; len(marks) > 0 && marks[0].Source == first.Source; marks = marks[1:] {
			if p := marks[0].At; !w.view.HasBody(p) && p != w.view.Hero.At {
				spot = p
			}
		}
		w.drawTag(letters[source:source+1], w.corner(first.From).Add(image.Pt(-1, -2)).Add(w.aboveFace(first.From)), art.Ink, art.Salmon)
		if spot != first.From {
			w.drawTag(letters[source:source+1], w.corner(spot).Add(image.Pt(1+source%2*7, 4)), art.Ink, art.Salmon)
		}
	}
}

func (w *world) drawTag(text string, at image.Point, back, fore art.Shade) {
	tag := box(at.X, at.Y, max(5, art.TextWidth(text))+2, art.CapHeight+2)
	w.fill(tag, back)
	w.glyphs(text, image.Pt(tag.Min.X+(tag.Dx()-art.TextWidth(text))/2, tag.Min.Y+1), fore)
}

// drawAim puts corners on the tiles that the front can would hit: faint while
// the clock rests, and heavy when the Beat is next.
func (w *world) drawAim() {
	aim := w.board.Aim
	if aim == nil {
		return
	}
	shade, arm, offset, imminent := art.Sky.Dim(2), 2, w.glide(view.HeroID), w.board.CastIsNear()
	if imminent {
		shade, arm = [...]art.Shade{art.Sky, art.White}[w.blink(w.clock, idlePeriod)%2], 5
	} else if w.view.Ticking {
		shade, arm = art.Sky, 3
	}
	for _, p := range aim.Aim {
		area := w.area(p).Add(offset).Inset(1)
		if p == aim.Hero.At {
			if next, _ := w.board.Rules.SpellNamed(w.view.Bin[0].Spell); next.Reckless && w.view.Ticking {
				w.drawCorners(area.Inset(-2), arm+1, art.Red)
				w.drawCorners(area.Inset(-1), arm, art.Yellow)
			}
			continue
		}
		w.drawCorners(area.Add(image.Pt(0, 1)), arm, art.Navy)
		w.drawCorners(area, arm, shade)
		if imminent {
			w.drawCorners(area.Inset(1), arm-1, art.Blue)
		}
	}
	for _, p := range aim.Counter {
		if p != aim.Hero.At {
			w.frame(w.area(p).Inset(1), art.Lilac)
			w.frame(w.area(p).Inset(2), art.Violet)
		}
	}
	if hero := aim.Hero; hero.At != w.view.Hero.At {
		frame := w.sprites.Named(w.board.Rules.Hero.Sprite).Frame(0)
		w.draw(frame, w.corner(hero.At).Add(footing(frame)), style{dim: 3})
	}
	arrow := art.Named("facing").Frame(0)
	tip := aim.Hero.Facing.Step(image.Point{}).Mul(tile/2 + 2)
	if aim.Hero.Facing == grid.North {
		tip.Y -= 3
	}
	w.drawTurned(arrow, w.corner(aim.Hero.At).Add(offset).Add(halfTile).Add(tip).Sub(image.Pt(2, 2)), aim.Hero.Facing)
}

// drawWounds tells what a previewed action would do to each enemy.
func (w *world) drawWounds() {
	for i := 0; w.board.Aim != nil && i < len(w.board.Aim.Wounds); i++ {
		if wound := w.board.Aim.Wounds[i]; wound.Fatal {
			w.draw(art.Named("skull").Frame(0), w.corner(wound.At).Add(image.Pt(-3, 5)), style{})
		} else {
			w.drawTag(strconv.Itoa(wound.HP), w.corner(wound.At).Add(image.Pt(-1, 5)), art.Ink, art.Yellow)
		}
	}
}

func (c *canvas) drawCorners(r image.Rectangle, arm int, shade art.Shade) {
	for _, x := range [...][2]int{{r.Min.X, r.Min.X}, {r.Max.X - arm, r.Max.X - 1}} {
		for _, y := range [...][2]int{{r.Min.Y, r.Min.Y}, {r.Max.Y - arm, r.Max.Y - 1}} {
			c.fill(box(x[0], y[1], arm, 1), shade)
			c.fill(box(x[1], y[0], 1, arm), shade)
		}
	}
}

// drawCount repeats the clock's count on the hero, where the eye is.
func (w *world) drawCount() {
	if !w.view.Ticking || w.view.Outcome != view.Playing {
		return
	}
	if w.realTime {
		w.drawDial()
		return
	}
	const digits = "0123456789"
	back, fore := art.Navy, art.White
	if w.view.BeatIn == 1 {
		back, fore = art.Yellow, art.Ink
	}
	w.drawTag(digits[w.view.BeatIn:w.view.BeatIn+1], w.hero.Add(image.Pt(3, 1)), back, fore)
}

// drawCast plays a spell's animation on each of its tiles, in a wave from the
// caster.
func (w *world) drawCast(m moment) {
	const perTile, length = 22 * time.Millisecond, 320 * time.Millisecond
	spell, _ := w.board.Rules.SpellNamed(m.Spell)
	sprite, way := w.sprites.Named(spell.Animation), grid.East
	if spell.FlightTurns > 0 {
		return // the missile shows for itself
	}
	if spell.Pointed {
		way = m.Way
	}
	for _, p := range m.Tiles {
		if start := perTile * time.Duration(distance(p, m.At)); m.during(start, length) {
			w.drawTurned(sprite.Frame(portion(len(sprite), m.age-start, length)), w.corner(p), way)
		}
	}
}

// drawSwallow streams a countered spell into the hero, in a closing ring.
func (w *world) drawSwallow(m moment) {
	const sparks = 10
	from, to := w.corner(m.At).Add(halfTile), w.corner(m.From).Add(halfTile)
	for i := range sparks {
		gone := min(sparks, i+portion(sparks, m.age, play.CastTime))
		scatter := image.Pt(noise(i, 0, 1)%7-3, noise(i, 0, 2)%7-3)
		w.fill(around(from.Add(to.Sub(from).Mul(gone).Div(sparks)).Add(scatter), 1), [...]art.Shade{art.Lilac, art.White, art.Violet}[i%3])
	}
	w.frame(around(to, tile/2+portion(tile, play.CastTime-m.age, play.CastTime)), art.Lilac)
}
