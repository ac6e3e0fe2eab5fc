package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

// drawCountdown shows the seconds to the next spell, and a bar that fills.
func (r *Renderer) drawCountdown(b *screen.Board, field screen.Field, area image.Rectangle) {
	const scale, digits = 4, 46
	border, shade := art.Iron, art.Steel
	if field.Tone == narrate.Warning {
		border, shade = art.Yellow, art.Yellow
	} else if b.View.Ticking {
		border, shade = art.Blue, art.White
	}
	r.panel(area, border)
	r.LargeText(field.Value, area.Min.Add(image.Pt(2+(digits-paint.LargeWidth(field.Value, scale))/2, 3)), scale, shade)
	bar := image.Rect(area.Min.X+digits+margin, area.Min.Y+21, area.Max.X-margin, area.Min.Y+29)
	r.CentredText(field.Label, (bar.Min.X+bar.Max.X)/2, area.Min.Y+7, shade)
	r.Outline(bar, art.Steel)
	bar = bar.Inset(1)
	r.Fill(paint.Box(bar.Min.X, bar.Min.Y, paint.Portion(bar.Dx()+1, b.Live.IntoCycle, b.Rules.Cycle()), bar.Dy()), shade)
}

// drawDial repeats the countdown where the eye is: a ring round the hero that
// closes at the cast, and the last seconds above it.
func (f *floorPainter) drawDial() {
	const dots, radius = 72, 13
	if !f.realTime || !f.view.Ticking || f.view.Outcome != view.Playing {
		return
	}
	lit, shade := paint.Portion(dots, f.board.Live.IntoCycle, f.board.Rules.Cycle()), art.Sky.Dim(1)
	if f.board.CastIsNear() {
		shade = art.Yellow
	}
	for dot := range lit + 1 {
		f.Set(paint.OnCircle(f.hero, radius, dot, dots), shade)
	}
	f.Fill(paint.Around(paint.OnCircle(f.hero, radius, lit, dots), 1), art.White)
	for _, field := range f.board.Fields {
		if field.Group == screen.Beat && field.Tone == narrate.Warning {
			f.BoldText(field.Value, f.hero.Sub(image.Pt(art.TextWidth(field.Value)/2, radius+art.CapHeight+3)), shade)
		}
	}
}

// remaining returns the time until something that is some turns away.
func (f *floorPainter) remaining(turns int) time.Duration {
	return max(0, campaign.Duration(turns)-f.board.Live.SinceTurn)
}

// drawSweep lights a tile that a raised weapon will cross.
func (f *floorPainter) drawSweep(sweep *view.Mark) {
	whole := campaign.Duration(sweep.Source.Creature.WindUpTurns)
	inset := 1 + paint.Portion(tile/2-3, min(f.remaining(sweep.In), whole), whole)
	f.Fill(f.area(sweep.At).Inset(inset), art.Orange.Dim(1))
}

// outlineSweeps goes over bodies and marks, in a colour that no mark has.
func (f *floorPainter) outlineSweeps() {
	for rest := f.view.Sweeps; len(rest) > 0; {
		var area image.Rectangle
		for source := rest[0].Source; len(rest) > 0 && rest[0].Source == source; rest = rest[1:] {
			area = area.Union(f.area(rest[0].At))
		}
		f.Outline(area.Inset(-1), art.Ink)
		f.Outline(area, art.White)
		f.Outline(area.Inset(1), art.Orange)
	}
}

func (f *floorPainter) drawSwing(m timedEvent) {
	const length = 200 * time.Millisecond
	if !m.during(0, length) {
		return
	}
	sprite, ahead, side := art.Named("sweep"), m.Way.Step(m.At), grid.North
	if m.Way == grid.North || m.Way == grid.South {
		side = grid.West
	}
	f.BlitTurned(sprite.Frame(paint.Portion(len(sprite), m.age, length)), f.corner(side.Step(ahead)), m.Way)
}

// drawMissile flies one from the near edge of its tile to the far one.
func (f *floorPainter) drawMissile(t *things.Thing) {
	missile := t.Missile
	along := tile/2 - paint.Portion(tile, f.remaining(missile.Turns), campaign.Duration(missile.Spell.FlightTurns))
	at := f.corner(t.At).Add(missile.Way.Step(image.Point{}).Mul(along))
	f.BlitTurned(f.sprites.Named(t.Sprite).Frame(paint.Periods(f.clock, stridePeriod)), at, missile.Way)
}

// drawTrail runs a glint along the way out.
func (f *floorPainter) drawTrail() {
	for i, p := range f.board.Trail {
		shade := art.Lime.Dim(i / 5)
		if (paint.Periods(f.clock, 70*time.Millisecond)-i)%6 == 0 && !f.NoFlashing {
			shade = art.White
		}
		dot := paint.Around(f.corner(p).Add(halfTile), 1)
		f.Fill(dot.Add(image.Pt(0, 1)), art.Ink)
		f.Fill(dot, shade)
	}
}

// drawShockwave spreads rings from a great event.
func (f *floorPainter) drawShockwave(m timedEvent, light, dark art.Shade) {
	const length, reach = 900 * time.Millisecond, 14 * tile
	for ring, shade := range [...]art.Shade{art.White, light, dark} {
		radius := paint.Portion(reach, m.age, length) - 5*ring
		for dot := 0; m.during(0, length) && dot < 4*radius; dot++ {
			at := paint.OnCircle(f.corner(m.At).Add(halfTile), radius, dot, 4*radius)
			f.Fill(paint.Around(at, 1), shade.Dim(paint.Portion(5, m.age, length)))
		}
	}
}
