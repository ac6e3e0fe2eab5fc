package render

import (
	"image"
	"strconv"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

const markPeriod = 120 * time.Millisecond

func (f *floorPainter) drawTrap(t *things.Thing) {
	frame, style := 0, paint.Style{}
	if !f.view.Visible.At(t.At) {
		style.Dim = 3
	} else if f.view.Ticking {
		frame = paint.Periods(f.clock, paint.IdlePeriod)
	}
	f.Blit(f.sprites.Pose(t.Sprite, "fuse").Frame(frame), f.corner(t.At), style)
}

func (f *floorPainter) drawCloud(t *things.Thing) {
	step := paint.Periods(f.clock, 220*time.Millisecond) + t.At.X + t.At.Y
	f.Blit(f.sprites.Pose(t.Sprite, "cloud").Frame(step), f.corner(t.At), paint.Style{Dim: max(0, 2-t.Cloud.Turns)})
}

// drawMark stripes a tile that is about to be hit. The stripes march, and cross where marks overlap.
func (f *floorPainter) drawMark(t *things.Thing, overlaps bool) {
	if !overlaps && t.Symbol == symbol.Mark {
		f.Tint(f.area(t.At), art.Dim(2))
	}
	frame := art.Named(t.Sprite).Frame(paint.Periods(f.clock, markPeriod))
	f.Blit(frame, f.corner(t.At), paint.Style{Mirrored: overlaps})
	if !overlaps && t.Mark != nil {
		f.drawFuse(*t.Mark)
	}
}

// drawMarkLines leads a dotted line from marks back to whoever made them.
func (f *floorPainter) drawMarkLines() {
	step := paint.Periods(f.clock, markPeriod)
	for i, mark := range f.view.Marks {
		if i > 0 && f.view.Marks[i-1].Source == mark.Source || mark.Flying || mark.Harmless {
			continue
		}
		f.Outline(f.area(mark.From).Inset(-1), art.Salmon)
		from, to := f.corner(mark.From).Add(halfTile), f.corner(f.nearestMark(mark)).Add(halfTile)
		for length, along := paint.Distance(from, to), step%4; along < length-tile/2; along += 4 {
			f.Fill(paint.Sized(from.Add(to.Sub(from).Mul(along).Div(length)), image.Pt(2, 2)), art.Salmon)
		}
	}
}

// outlineMarkedBodies frames a body that hides the mark under it.
func (f *floorPainter) outlineMarkedBodies() {
	for _, mark := range f.board.Things.In(things.Marks) {
		if mark.Symbol != symbol.Mark {
			continue
		}
		if mark.At == f.view.Hero.At {
			f.Outline(f.area(mark.At).Inset(-1), [...]art.Shade{art.Red, art.White}[f.Blink(f.clock, paint.IdlePeriod)%2])
		}
		if mark.At == f.view.Hero.At || f.view.HasBody(mark.At) {
			f.Outline(f.area(mark.At), art.Red)
		}
	}
}

// nearestMark returns the tile of a source's marks that is nearest to it.
func (f *floorPainter) nearestMark(of view.Mark) image.Point {
	away := func(p image.Point) int { return paint.Distance(p.Mul(tile), of.From.Mul(tile)) }
	nearest := of.At
	for _, mark := range f.view.Marks {
		if mark.Source == of.Source && away(mark.At) < away(nearest) {
			nearest = mark.At
		}
	}
	return nearest
}

// drawMarkLetters tells several sources apart, by a letter on each and on the
// last of its tiles that nobody stands on.
func (f *floorPainter) drawMarkLetters() {
	const letters = "ABCDEFGHJKLMNPRSTUVWXYZ"
	marks := f.view.Marks
	if f.realTime || len(marks) == 0 || marks[0].Source == marks[len(marks)-1].Source {
		return
	}
	for source := 0; len(marks) > 0; source = (source + 1) % len(letters) {
		first, spot := marks[0], marks[0].From
		for ; len(marks) > 0 && marks[0].Source == first.Source; marks = marks[1:] {
			if p := marks[0].At; !f.view.HasBody(p) && p != f.view.Hero.At {
				spot = p
			}
		}
		onSource := f.corner(first.From).Add(image.Pt(-1, -2)).Add(f.aboveFace(first.From))
		f.drawTag(letters[source:source+1], onSource, art.Ink, art.Salmon)
		if spot != first.From {
			f.drawTag(letters[source:source+1], f.corner(spot).Add(image.Pt(1+source%2*7, 4)), art.Ink, art.Salmon)
		}
	}
}

func (f *floorPainter) drawTag(text string, at image.Point, back, fore art.Shade) {
	tag := paint.Box(at.X, at.Y, max(5, art.TextWidth(text))+2, art.CapHeight+2)
	f.Fill(tag, back)
	f.Glyphs(text, image.Pt(tag.Min.X+(tag.Dx()-art.TextWidth(text))/2, tag.Min.Y+1), fore)
}

// drawAim puts corners on the tiles that the front can would hit: faint while
// the clock rests, and heavy when the Beat is next.
func (f *floorPainter) drawAim() {
	aim := f.board.Aim
	if aim == nil || !f.board.Rules.HasClock() {
		return
	}
	shade, arm, offset, imminent := art.Sky.Dim(2), 2, f.glide(view.HeroID), f.board.CastIsNear()
	if imminent {
		shade, arm = [...]art.Shade{art.Sky, art.White}[f.Blink(f.clock, paint.IdlePeriod)%2], 5
	} else if f.view.Ticking {
		shade, arm = art.Sky, 3
	}
	for _, p := range aim.Aim {
		area := f.area(p).Add(offset).Inset(1)
		if p == aim.Hero.At {
			if next := f.view.Bin[0].Spell; next != nil && next.Reckless && f.view.Ticking {
				f.Corners(area.Inset(-2), arm+1, art.Red)
				f.Corners(area.Inset(-1), arm, art.Yellow)
			}
			continue
		}
		f.Corners(area.Add(image.Pt(0, 1)), arm, art.Navy)
		f.Corners(area, arm, shade)
		if imminent {
			f.Corners(area.Inset(1), arm-1, art.Blue)
		}
	}
	for _, p := range aim.Counter {
		if p != aim.Hero.At {
			f.Outline(f.area(p).Inset(1), art.Lilac)
			f.Outline(f.area(p).Inset(2), art.Violet)
		}
	}
	if hero := aim.Hero; hero.At != f.view.Hero.At {
		frame := f.sprites.Named(f.board.Rules.Hero.Sprite).Frame(0)
		f.Blit(frame, f.corner(hero.At).Add(footing(frame)), paint.Style{Dim: 3})
	}
	arrow := art.Named("facing").Frame(0)
	tip := aim.Hero.Facing.Step(image.Point{}).Mul(tile/2 + 2)
	if aim.Hero.Facing == grid.North {
		tip.Y -= 3
	}
	f.BlitTurned(arrow, f.corner(aim.Hero.At).Add(offset).Add(halfTile).Add(tip).Sub(image.Pt(2, 2)), aim.Hero.Facing)
}

// drawWounds tells what a previewed action would do to each enemy.
func (f *floorPainter) drawWounds() {
	for i := 0; f.board.Aim != nil && i < len(f.board.Aim.Wounds); i++ {
		if wound := f.board.Aim.Wounds[i]; wound.Fatal {
			f.Blit(art.Named("skull").Frame(0), f.corner(wound.At).Add(image.Pt(-3, 5)), paint.Style{})
		} else {
			f.drawTag(strconv.Itoa(wound.HP), f.corner(wound.At).Add(image.Pt(-1, 5)), art.Ink, art.Yellow)
		}
	}
}

// drawCount repeats the clock's count on the hero, where the eye is.
func (f *floorPainter) drawCount() {
	if !f.view.Ticking || f.view.Outcome != view.Playing {
		return
	}
	if f.realTime {
		f.drawDial()
		return
	}
	const digits = "0123456789"
	back, fore := art.Navy, art.White
	if f.view.BeatIn == 1 {
		back, fore = art.Yellow, art.Ink
	}
	f.drawTag(digits[f.view.BeatIn:f.view.BeatIn+1], f.hero.Add(image.Pt(3, 1)), back, fore)
}

// drawCast plays a spell's animation on each of its tiles, in a wave from the
// caster.
func (f *floorPainter) drawCast(m timedEvent) {
	const perTile, length = 22 * time.Millisecond, 320 * time.Millisecond
	spell := m.Spell
	sprite, way := f.sprites.Named(spell.Animation), grid.East
	if spell.FlightTurns > 0 {
		return // the missile shows for itself
	}
	if spell.Pointed {
		way = m.Way
	}
	for _, p := range m.Tiles {
		if start := perTile * time.Duration(paint.Distance(p, m.At)); m.during(start, length) {
			f.BlitTurned(sprite.Frame(paint.Portion(len(sprite), m.age-start, length)), f.corner(p), way)
		}
	}
}

// drawSwallow streams a countered spell into the hero, in a closing ring.
func (f *floorPainter) drawSwallow(m timedEvent) {
	const sparks = 10
	from, to := f.corner(m.At).Add(halfTile), f.corner(m.From).Add(halfTile)
	for i := range sparks {
		gone := min(sparks, i+paint.Portion(sparks, m.age, play.CastTime))
		scatter := image.Pt(paint.Noise(i, 0, 1)%7-3, paint.Noise(i, 0, 2)%7-3)
		at := from.Add(to.Sub(from).Mul(gone).Div(sparks)).Add(scatter)
		f.Fill(paint.Around(at, 1), [...]art.Shade{art.Lilac, art.White, art.Violet}[i%3])
	}
	f.Outline(paint.Around(to, tile/2+paint.Portion(tile, play.CastTime-m.age, play.CastTime)), art.Lilac)
}
