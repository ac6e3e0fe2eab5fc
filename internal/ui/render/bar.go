package render

import (
	"image"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	healthWidth     = 132
	yardHealthWidth = 92
	slimHealthWidth = 50
	beatWidth       = 88
	scoreWidth      = 44
)

// drawBar draws the hero's own panels: its HP, the count, and its cans or what it knows of labels.
func (r *Renderer) drawBar(b *screen.Board, clock time.Duration) {
	bar := r.board.bar.Inset(barGap)
	slim := bar.Dy() < barHeight
	sizes := [...]int{screen.Health: healthWidth, screen.Beat: beatWidth}
	if slim {
		sizes = [...]int{screen.Health: slimHealthWidth, screen.Beat: 44}
	}
	if b.View.Yard != nil && !slim {
		sizes[screen.Health] = yardHealthWidth
	}
	health := cutLeft(&bar, sizes[screen.Health])
	r.Outline(health, art.Iron)
	var count, place image.Rectangle
	if b.Rules.HasClock() {
		bar.Min.X += barGap
		count = cutLeft(&bar, sizes[screen.Beat])
	}
	if !r.board.cans.Empty() {
		r.drawPlace(b, bar)
		place = bar
		bar = r.board.cans
		bar.Max = bar.Max.Sub(image.Pt(barGap, barGap))
	} else if len(b.View.Bin) == 0 && !slim {
		r.drawPlace(b, cutRight(&bar, healthWidth))
	}
	cardWidth := bar.Dx()/max(1, len(fieldsOf(b, screen.Can, screen.Legend))) - barGap
	first := true
	for index, field := range b.Fields {
		var area image.Rectangle
		switch {
		case field.Group == screen.Health:
			area = r.drawHealth(b, field, health, clock)
		case field.Group == screen.Rewind && !slim:
			area = r.drawRewindChip(field, health)
		case field.Group == screen.Score && b.View.Yard != nil:
			area = place
		case field.Group == screen.Score && !slim:
			area = paint.Box(health.Max.X-padding-scoreWidth, health.Min.Y+3, scoreWidth, art.LineHeight)
			r.Text(field.Value, image.Pt(area.Max.X-art.TextWidth(field.Value), area.Min.Y+2), art.Yellow)
		case field.Group == screen.Beat:
			area = count
			r.drawClock(b, field, area, clock)
		case field.Group == screen.Can || field.Group == screen.Legend:
			bar.Min.X += barGap
			area = cutLeft(&bar, cardWidth)
			r.drawCan(b, field, area, first && field.Group == screen.Can, clock)
			first = false
		default:
			continue
		}
		if !area.Empty() {
			r.claim(area, input.Target{Kind: input.Field, Index: index})
		}
	}
}

// drawPlace names the floor in what is left of the bar, if that is enough.
func (r *Renderer) drawPlace(b *screen.Board, area image.Rectangle) {
	width := area.Dx() - 2*margin
	height := paint.ParagraphHeight(b.Place, width)
	if width > 2*tile && height < area.Dy() {
		r.CentredParagraph(b.Place, middleOf(area).X, middleOf(area).Y-height/2+2, width, art.Ash)
	}
}

// drawHealth returns the area that stands for the HP.
func (r *Renderer) drawHealth(
	b *screen.Board, field screen.Field, panel image.Rectangle, clock time.Duration,
) image.Rectangle {
	area := image.Rect(panel.Min.X+padding, panel.Max.Y-18, panel.Max.X-padding, panel.Max.Y-3)
	switch {
	case panel.Dy() < barHeight:
		area = image.Rect(panel.Min.X+3, panel.Min.Y+3, panel.Max.X-1, panel.Max.Y-2)
	case b.View.Yard != nil:
		r.Text(briefName(b.Floor, area.Dx()), panel.Min.Add(image.Pt(padding, 5)), art.Sand)
		area.Max.X -= tile
	default:
		r.Text(briefName(b.Floor, area.Dx()-scoreWidth), panel.Min.Add(image.Pt(padding, 5)), art.Sand)
	}
	r.drawHearts(b, field, area, clock)
	area.Min = area.Min.Sub(image.Pt(2, 3)) // so that an outline is clear of the figure
	return area
}

func (r *Renderer) drawClock(b *screen.Board, field screen.Field, area image.Rectangle, clock time.Duration) {
	switch {
	case area.Dy() < barHeight:
		r.drawSlimCount(b, field, area, clock)
	case b.Rules.Rules.RealTime:
		r.drawCountdown(b, field, area)
	default:
		r.drawBeat(b, field, area, clock)
	}
}

// beatShades returns those of the count's edge and of its figure.
func (r *Renderer) beatShades(b *screen.Board, field screen.Field, clock time.Duration) (edge, figure art.Shade) {
	switch {
	case field.Tone == narrate.Warning:
		return art.Yellow.Dim(1 - r.calm.Blink(clock, paint.IdlePeriod)%2), art.Yellow
	case b.View.Ticking:
		return art.Blue, art.White
	}
	return art.Iron, art.Ash
}

func (r *Renderer) drawSlimCount(b *screen.Board, field screen.Field, area image.Rectangle, clock time.Duration) {
	edge, shade := r.beatShades(b, field, clock)
	r.Outline(area, edge)
	x := middleOf(area).X - paint.HeadingWidth(field.Value)/2
	if !b.Rules.Rules.RealTime {
		label, at, ink := "Beat", area.Min.Add(image.Pt(margin, 7)), shade.Dim(1)
		x = area.Max.X - margin - paint.HeadingWidth(field.Value)
		if length := b.View.CountLength; length != b.View.Rules.Beat {
			label, ink = "of "+strconv.Itoa(length), art.Orange
			x, at.X = at.X, area.Max.X-margin-art.TextWidth(label)
		}
		r.Text(label, at, ink)
	}
	r.Heading(field.Value, image.Pt(x, area.Min.Y+2), shade)
}

// drawHearts shows a heart for each HP, if they fit, and the number. Those at
// risk blink, or are crossed out.
func (r *Renderer) drawHearts(b *screen.Board, field screen.Field, area image.Rectangle, clock time.Duration) {
	const pitch = 10
	hero, x := b.View.Hero, area.Min.X
	hero.HP = r.floor.shownHP(&b.View.Hero)
	count := hero.MaxHP
	if count == 0 || count*pitch > area.Dx()-2*tile {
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
	hp := field.Value
	if hero.HP != b.View.Hero.HP {
		hp = strconv.Itoa(hero.HP)
	}
	at := r.Heading(hp, image.Pt(x+margin, area.Min.Y-1), toneShade(field.Tone))
	if b.Aim == nil || b.Aim.Harm == 0 {
		return
	}
	if harm := strconv.Itoa(b.Aim.Harm); at.X+art.TextWidth(harm)+margin < area.Max.X+padding {
		r.Text("-", at.Add(image.Pt(-1, 7)), art.Salmon)
		r.Text(harm, at.Add(image.Pt(art.TextWidth("-"), 7)), art.Salmon)
	}
}

// drawBeat shows the count large, with a pip for each turn of it.
func (r *Renderer) drawBeat(b *screen.Board, field screen.Field, area image.Rectangle, clock time.Duration) {
	border, shade := r.beatShades(b, field, clock)
	r.Outline(area, border)
	r.Heading(field.Value, area.Min.Add(image.Pt(14-paint.HeadingWidth(field.Value)/2, 5)), shade)
	r.CentredText("Beat", area.Min.X+14, area.Min.Y+23, shade.Dim(1))
	x := area.Min.X + 29
	if field.Sprite != "" {
		icon := art.Named(field.Sprite).Frame(paint.Periods(clock, paint.IdlePeriod))
		r.BlitCentred(icon, paint.Box(area.Max.X-13, area.Min.Y+19, 10, 12))
	}
	r.Text(field.Label, image.Pt(x, area.Min.Y+6), shade)
	// A pip that a short count lacks is struck out, and one that a long count adds is orange.
	usual, length := b.View.Rules.Beat, b.View.CountLength
	period := max(usual, length)
	for i, pitch := 0, min(11, 45/period); i < period; i++ {
		pip := paint.Box(x+i*pitch, area.Min.Y+21, pitch-2, 8)
		r.Outline(pip, art.Steel)
		switch {
		case i >= length:
			r.strikeOut(pip)
		case i >= usual:
			r.Outline(pip, art.Orange)
		}
		if i < b.View.BeatIn {
			r.Fill(pip.Inset(1), shade)
		}
	}
}

// drawCanLabel says what a colour of can is known to do on this floor.
func (r *Renderer) drawCanLabel(field screen.Field, area image.Rectangle) {
	shade := toneShade(field.Tone)
	if field.Tone == narrate.Plain {
		shade = art.Ash
	}
	if area.Dy() > slimBarHeight {
		r.Text(briefName(field.Label, area.Dx()), area.Min, art.Silver)
		area.Min.Y += 15
	}
	r.Text(briefName(field.Value, area.Dx()), area.Min, shade)
}
