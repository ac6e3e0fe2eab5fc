package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// A campaign with a clock has its HUD in a bar along the top, which leaves room
// for a whole floor below it.

const (
	barHeight   = 35
	barGap      = 2
	healthWidth = 132
	beatWidth   = 88
	scoreWidth  = 44
)

// barBottom returns the y below the bar. A narrow picture has its cans in a
// second row.
func (r *Renderer) barBottom() int {
	if r.Size.X < 600 {
		return barHeight + canStripHeight + 2*barGap
	}
	return barHeight + barGap
}

const canStripHeight = 22

func (r *Renderer) drawClockHUD(b *screen.Board, clock time.Duration) {
	health := paint.Box(barGap, barGap, healthWidth, barHeight)
	count := paint.Box(health.Max.X+barGap, barGap, beatWidth, barHeight)
	cans := image.Rect(count.Max.X+barGap, barGap, r.Size.X, count.Max.Y)
	if r.barBottom() > count.Max.Y {
		count = count.Add(image.Pt(r.Size.X-barGap-count.Max.X, 0))
		cans = paint.Box(barGap, count.Max.Y+barGap, r.Size.X-barGap, canStripHeight)
	}
	card := paint.Box(cans.Min.X, cans.Min.Y, cans.Dx()/max(1, len(b.View.Bin))-barGap, cans.Dy())
	chip := paint.Box(barGap, r.barBottom()+barGap, statusWidth-2*tile, chipHeight)
	r.panel(health, art.Iron)
	r.FittedText(b.Floor, health.Min.Add(image.Pt(padding, 5)), health.Dx()-2*padding-scoreWidth, art.Sand)
	for index, field := range b.Fields {
		var area image.Rectangle
		switch field.Group {
		case screen.Health:
			area = paint.Box(health.Min.X+padding, health.Min.Y+17, health.Dx()-2*padding, 15)
			r.drawHearts(b, field, area, clock)
		case screen.Score:
			area = paint.Box(health.Max.X-padding-scoreWidth, health.Min.Y+3, scoreWidth, art.LineHeight)
			r.Text(field.Value, image.Pt(area.Max.X-art.TextWidth(field.Value), area.Min.Y+2), art.Yellow)
		case screen.Effect, screen.Legend:
			area, chip = chip, chip.Add(image.Pt(0, chipHeight+barGap))
			r.drawChip(field, area)
		case screen.Beat:
			area = count
			if b.Rules.Rules.RealTime {
				r.drawCountdown(b, field, area)
			} else {
				r.drawBeat(b, field, area, clock)
			}
		case screen.Can:
			area, card = card, card.Add(image.Pt(card.Dx()+barGap, 0))
			r.drawCan(b, field, area, area.Min.X == cans.Min.X, clock)
		}
		r.claim(area, input.Target{Kind: input.Field, Index: index})
	}
	if !r.floor.whole && (!r.compact() || r.Size.Y >= 420) {
		r.drawMinimap(b, r.barBottom()+barGap, clock)
	}
	if r.compact() {
		r.drawCompactFooter(b)
		return
	}
	buttons := r.prompts(b.Buttons)
	x, bottom := r.Size.X-margin-buttonsWidth(buttons), r.Size.Y-barGap-buttonHeight
	r.drawButtons(buttons, x, bottom)
	// The log and the hint keep away from the hero, so they cover little in sight.
	hero, lines := r.floor.hero.Mul(r.floor.scale), len(b.Log)
	if hero.X < r.Size.X/2+tile && hero.Y > r.Size.Y-10*tile {
		lines = 2
	}
	logTop := r.drawLog(b, r.Size.Y-1, min(x, r.Size.X*2/3)-2*margin, lines)
	top := r.drawBossBar(r.barBottom() + barGap)
	r.drawHint(b, r.Size.X-4*margin, func(height int) int {
		if !r.floor.whole || r.floor.realTime || hero.Y < (r.barBottom()+r.Size.Y-2*tile)/2 {
			return min(logTop, bottom) - barGap - height
		}
		return top
	})
	r.drawBanner(b)
}

// drawHearts shows a heart for each HP, if they fit, and the number. Those at
// risk blink, or are crossed out.
func (r *Renderer) drawHearts(b *screen.Board, field screen.Field, area image.Rectangle, clock time.Duration) {
	const pitch = 10
	hero, x := b.View.Hero, area.Min.X
	count := hero.MaxHP
	if count == 0 || count > 9 {
		count = 1
	}
	safe := hero.HP
	if b.Aim != nil && r.calm.Blink(clock, paint.IdlePeriod)%2 == 1 {
		safe -= b.Aim.Harm
	}
	for i := range count {
		heart := art.Named("heart.small")
		if i >= safe {
			heart = art.Named("heart.small.empty")
		}
		r.Blit(heart.Frame(0), image.Pt(x, area.Min.Y+3), paint.Style{})
		if i >= safe && i < hero.HP && r.calm.NoFlashing {
			r.CentredText("×", x+heart.Frame(0).Size.X/2, area.Min.Y+3, art.Yellow)
		}
		x += pitch
	}
	r.Heading(field.Value, image.Pt(x+margin, area.Min.Y-1), toneShade(field.Tone))
}

// drawBeat shows the count large, with a pip for each turn of it.
func (r *Renderer) drawBeat(b *screen.Board, field screen.Field, area image.Rectangle, clock time.Duration) {
	border, shade := art.Iron, art.Ash
	if field.Tone == narrate.Warning {
		border, shade = art.Yellow.Dim(1-r.calm.Blink(clock, paint.IdlePeriod)%2), art.Yellow
	} else if b.View.Ticking {
		border, shade = art.Blue, art.White
	}
	r.panel(area, border)
	r.Heading(field.Value, area.Min.Add(image.Pt(14-paint.HeadingWidth(field.Value)/2, 5)), shade)
	r.CentredText("Beat", area.Min.X+14, area.Min.Y+23, shade.Dim(1))
	x := area.Min.X + 29
	icon := art.Named(field.Sprite).Frame(paint.Periods(clock, paint.IdlePeriod))
	r.BlitCentred(icon, paint.Box(area.Max.X-13, area.Min.Y+19, 10, 12))
	r.Text(field.Label, image.Pt(x, area.Min.Y+6), shade)
	period := int(b.Rules.Rules.Beat)
	for i, pitch := 0, min(11, 45/period); i < period; i++ {
		pip := paint.Box(x+i*pitch, area.Min.Y+21, pitch-2, 8)
		r.Outline(pip, art.Steel)
		if i < b.View.BeatIn {
			r.Fill(pip.Inset(1), shade)
		}
	}
}

func (r *Renderer) drawCan(b *screen.Board, field screen.Field, area image.Rectangle, front bool, clock time.Duration) {
	border, name, dim := art.Iron, art.Silver, 1
	if front {
		border, name, dim = art.Sky, art.White, 0
	}
	if front && b.CastIsNear() {
		border, name = art.Yellow, art.Yellow
	}
	r.panel(area, border)
	at := area.Min.Add(image.Pt(1, 2))
	if field.Tone == narrate.Good { // it is shaken
		name, at = art.Lime, at.Add(image.Pt(0, paint.Periods(clock, 90*time.Millisecond)%2))
	}
	r.Blit(r.sprites.Named(field.Sprite).Frame(0), at, paint.Style{})
	size := diagramSize(field.Shape, 4)
	room := area.Dx() - tile - margin
	if room-size.X-margin >= art.TextWidth(field.Label) {
		r.drawDiagram(field.Shape, image.Pt(area.Max.X-margin-size.X, area.Min.Y+5), 4, dim)
	}
	r.FittedText(field.Label, area.Min.Add(image.Pt(tile+2, 7)), room, name)
	if area.Dy() < barHeight {
		return
	}
	x := area.Min.X + 5
	if front && x+art.TextWidth("Next:"+field.Value)+2*margin <= area.Max.X {
		r.Text("Next:", image.Pt(x, area.Min.Y+22), border)
		x += art.TextWidth("Next:") + margin
	}
	r.FittedText(field.Value, image.Pt(x, area.Min.Y+22), area.Max.X-margin-x, art.Ash)
}
