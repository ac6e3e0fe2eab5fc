package render

import (
	"image"
	"math"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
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
	r.largeText(field.Value, area.Min.Add(image.Pt(2+(digits-largeWidth(field.Value, scale))/2, 3)), scale, shade)
	bar := image.Rect(area.Min.X+digits+margin, area.Min.Y+21, area.Max.X-margin, area.Min.Y+29)
	r.centredText(field.Label, (bar.Min.X+bar.Max.X)/2, area.Min.Y+7, shade)
	r.frame(bar, art.Steel)
	bar = bar.Inset(1)
	r.fill(box(bar.Min.X, bar.Min.Y, portion(bar.Dx()+1, b.Live.IntoCycle, b.Rules.Cycle()), bar.Dy()), shade)
}

// drawDial repeats the countdown where the eye is: a ring round the hero that
// closes at the cast, and the last seconds above it.
func (w *world) drawDial() {
	const dots, radius = 72, 13
	lit, shade := portion(dots, w.board.Live.IntoCycle, w.board.Rules.Cycle()), art.Sky.Dim(1)
	if w.board.CastIsNear() {
		shade = art.Yellow
	}
	for dot := range lit + 1 {
		w.set(onCircle(w.hero, radius, dot, dots), shade)
	}
	w.fill(around(onCircle(w.hero, radius, lit, dots), 1), art.White)
	for _, field := range w.board.Fields {
		if field.Group == screen.Beat && field.Tone == narrate.Warning {
			w.boldText(field.Value, w.hero.Sub(image.Pt(art.TextWidth(field.Value)/2, radius+art.CapHeight+3)), shade)
		}
	}
}

// onCircle returns a pixel some parts of the way round, clockwise from the top.
func onCircle(middle image.Point, radius, part, whole int) image.Point {
	sin, cos := math.Sincos(2 * math.Pi * float64(part) / float64(whole))
	return middle.Add(image.Pt(int(math.Floor(sin*float64(radius))), int(math.Floor(-cos*float64(radius)))))
}

// remaining returns the time until something that is some turns away.
func (w *world) remaining(turns int) time.Duration {
	return max(0, campaign.Duration(turns)-w.board.Live.SinceTurn)
}

// drawFuse grows a square on a marked tile, which fills it as the spell lands.
func (w *world) drawFuse(mark view.Mark) {
	if whole := campaign.Duration(w.board.Rules.MarkTurns()); w.realTime {
		w.frame(w.area(mark.At).Inset(portion(tile/2, min(w.remaining(mark.In), whole), whole)), art.Yellow)
	}
}

// drawSweeps lights the tiles that a raised weapon will cross.
func (w *world) drawSweeps() {
	for _, sweep := range w.view.Sweeps {
		kind, _ := w.board.Rules.EnemyNamed(sweep.Source.Kind)
		whole, area := campaign.Duration(kind.WindUpTurns), w.area(sweep.At)
		w.fill(area.Inset(1+portion(tile/2-3, min(w.remaining(sweep.In), whole), whole)), art.Orange.Dim(1))
	}
}

// outlineSweeps goes over bodies and marks, in a colour that no mark has.
func (w *world) outlineSweeps() {
	for rest := w.view.Sweeps; len(rest) > 0; {
		var area image.Rectangle
		for source := rest[0].Source; len(rest) > 0 && rest[0].Source == source; rest = rest[1:] {
			area = area.Union(w.area(rest[0].At))
		}
		w.frame(area.Inset(-1), art.Ink)
		w.frame(area, art.White)
		w.frame(area.Inset(1), art.Orange)
	}
}

func (w *world) drawSwing(m moment) {
	const length = 200 * time.Millisecond
	if !m.during(0, length) {
		return
	}
	sprite, ahead, side := art.Named("sweep"), m.Way.Step(m.At), grid.North
	if m.Way == grid.North || m.Way == grid.South {
		side = grid.West
	}
	w.drawTurned(sprite.Frame(portion(len(sprite), m.age, length)), w.corner(side.Step(ahead)), m.Way)
}

// drawMissiles flies each from the near edge of its tile to the far one.
func (w *world) drawMissiles() {
	for _, missile := range w.view.Missiles {
		spell, _ := w.board.Rules.SpellNamed(missile.Spell)
		along := tile/2 - portion(tile, w.remaining(missile.Turns), campaign.Duration(spell.FlightTurns))
		at := w.corner(missile.At).Add(missile.Way.Step(image.Point{}).Mul(along))
		w.drawTurned(w.sprites.Named(spell.Animation).Frame(beat(w.clock, stridePeriod)), at, missile.Way)
	}
}

// drawTrail runs a glint along the way out.
func (w *world) drawTrail() {
	for i, p := range w.board.Trail {
		shade := art.Lime.Dim(i / 5)
		if (beat(w.clock, 70*time.Millisecond)-i)%6 == 0 && !w.steady {
			shade = art.White
		}
		dot := around(w.corner(p).Add(halfTile), 1)
		w.fill(dot.Add(image.Pt(0, 1)), art.Ink)
		w.fill(dot, shade)
	}
}

// drawShockwave spreads rings from a great event.
func (w *world) drawShockwave(m moment, light, dark art.Shade) {
	const length, reach = 900 * time.Millisecond, 14 * tile
	for ring, shade := range [...]art.Shade{art.White, light, dark} {
		radius := portion(reach, m.age, length) - 5*ring
		for dot := 0; m.during(0, length) && dot < 4*radius; dot++ {
			w.fill(around(onCircle(w.corner(m.At).Add(halfTile), radius, dot, 4*radius), 1), shade.Dim(portion(5, m.age, length)))
		}
	}
}
