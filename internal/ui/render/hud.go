package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	margin      = paint.Margin
	padding     = paint.Padding
	statusWidth = 118
	chipHeight  = 16
)

// clearArea is the part of the picture that the HUD's panels never cover.
func (r *Renderer) clearArea(b *screen.Board) image.Rectangle {
	if b.Rules.HasClock() {
		// A floor's top row may go under the bar, unless the hero is in it.
		return image.Rect(0, r.barBottom()-min(b.View.Hero.At.Y, 1)*(tile-1), r.Size.X, r.Size.Y-margin)
	}
	const side, top = statusWidth + 2*margin, 2 * tile
	return image.Rectangle{Min: image.Pt(side, top), Max: r.Size.Sub(image.Pt(side, top))}
}

// heroDrop is how far below the middle the hero stands, so that two rows of bar hide
// no more than the footer does.
func (r *Renderer) heroDrop(b *screen.Board) int {
	if !b.Rules.HasClock() {
		return 0
	}
	return (r.barBottom() - barHeight - barGap) * 2 / 3
}

func (r *Renderer) drawHUD(f *screen.Frame) {
	b, clock := f.Board, r.calm.Motion(f.Clock)
	r.drawWarning(b, clock)
	if b.Rules.HasClock() {
		r.drawClockHUD(b, clock)
	} else {
		r.drawCornerHUD(b, clock)
	}
	r.drawPointers()
	if b.Focus != nil && len(b.Focus.Entries) > 0 {
		r.drawTooltip(b.Focus)
	}
}

// drawCornerHUD is the HUD of a campaign with no clock.
func (r *Renderer) drawCornerHUD(b *screen.Board, clock time.Duration) {
	left := r.drawStatus(b, clock)
	right := r.drawLegend(b, r.drawMinimap(b, margin, clock))
	if bottom := r.Size.Y - margin - buttonHeight; r.compact() {
		r.drawCompactFooter(b)
	} else {
		buttons := r.prompts(b.Buttons)
		r.drawButtons(buttons, r.Size.X-margin-buttonsWidth(buttons), bottom)
		r.drawLog(b, bottom-2, r.Size.X/2-2*tile, len(b.Log))
		r.drawHint(b, r.Size.X-2*(max(left, r.Size.X-right)+margin), func(int) int { return margin })
		r.drawBanner(b)
	}
}

// drawCompactFooter stacks the buttons that fit, the log and the hint.
func (r *Renderer) drawCompactFooter(b *screen.Board) {
	buttons, bottom := r.prompts(b.Buttons), r.Size.Y-margin-buttonHeight
	if len(buttons) == 0 {
		bottom += buttonHeight
	}
	if r.floor.realTime && b.View.Ticking {
		// Nothing may hide what is coming, so there is a hint or a button, and no log.
		if b.Hint == "" {
			r.drawButtons(buttons, r.Size.X-margin-buttonsWidth(buttons), bottom)
		}
		r.drawHint(b, r.Size.X, func(height int) int { return r.Size.Y - height })
		return
	}
	for buttonsWidth(buttons) > r.Size.X-2*margin {
		buttons = buttons[1:]
	}
	r.drawButtons(buttons, r.Size.X/2-buttonsWidth(buttons)/2, bottom)
	lines := 2 + r.Size.Y/480*2
	if b.Hint != "" && r.Size.Y < 300 {
		// Both would hide too much, so the log keeps only a line for harm.
		lines = 0
		if slices.ContainsFunc(b.Log, freshHarm) {
			lines = 1
		}
	}
	bottom = r.drawLog(b, bottom-2, r.Size.X-2*margin, lines)
	if b.Focus == nil || r.Size.Y >= 480 {
		r.drawHint(b, r.Size.X-2*margin, func(height int) int { return bottom - margin - height })
	}
}

// drawChip draws an active effect.
func (r *Renderer) drawChip(field screen.Field, area image.Rectangle) {
	shade := toneShade(field.Tone)
	r.panel(area, shade.Dim(3))
	r.BlitCentred(r.sprites.Named(field.Sprite).Frame(0), paint.Box(area.Min.X+3, area.Min.Y, chipHeight, chipHeight))
	r.FittedText(field.Label, area.Min.Add(image.Pt(21, 4)), area.Dx()-40, shade)
	r.Text(field.Value, image.Pt(area.Max.X-padding-art.TextWidth(field.Value), area.Min.Y+4), art.White)
}

// drawStatus draws the floor, HP, score and effects, and returns their right
// edge.
func (r *Renderer) drawStatus(b *screen.Board, clock time.Duration) int {
	panel := paint.Box(margin, margin, statusWidth, 53)
	r.panel(panel, art.Iron)
	inside := panel.Inset(padding)
	r.Text(b.Floor, inside.Min, art.Ash)
	r.FittedText(b.Place, inside.Min.Add(image.Pt(0, art.LineHeight)), inside.Dx(), art.Sand)
	values := paint.Box(inside.Min.X, inside.Max.Y-17, inside.Dx(), 19)
	chip := paint.Box(margin, panel.Max.Y+2, statusWidth, chipHeight)
	for index, field := range b.Fields {
		area, shade := values, toneShade(field.Tone)
		switch field.Group {
		case screen.Health:
			area.Max.X = area.Min.X + 72
			at := area.Min.Add(image.Pt(0, 3))
			if field.Tone == narrate.Bad {
				at.Y -= paint.Periods(clock, 250*time.Millisecond) % 2
			}
			r.Blit(r.sprites.Named(field.Sprite).Frame(0), at, paint.Style{})
			end := r.Heading(field.Value, area.Min.Add(image.Pt(17, 2)), shade)
			r.Text(field.Label, end.Add(image.Pt(1, 7)), shade.Dim(1))
		case screen.Score:
			area.Min.X += 72
			r.Text(field.Label, image.Pt(area.Max.X-art.TextWidth(field.Label), area.Min.Y), art.Ash)
			r.Text(field.Value, image.Pt(area.Max.X-art.TextWidth(field.Value), area.Min.Y+9), art.Yellow)
		case screen.Effect:
			area, chip = chip, chip.Add(image.Pt(0, chipHeight+2))
			r.drawChip(field, area)
		default:
			continue
		}
		r.claim(area, input.Target{Kind: input.Field, Index: index})
	}
	return panel.Max.X
}

// drawLegend lists what each label is known to do, under the minimap, and
// returns the left edge of both.
func (r *Renderer) drawLegend(b *screen.Board, above image.Rectangle) int {
	const rowHeight = 14
	rows, width := 0, above.Dx()
	for _, field := range b.Fields {
		if field.Group == screen.Legend {
			rows, width = rows+1, max(width, tile+art.TextWidth(field.Value)+2+padding)
		}
	}
	if rows == 0 {
		return above.Min.X
	}
	panel := paint.Box(above.Max.X-width, above.Max.Y+2, width, rows*rowHeight+padding+art.LineHeight)
	r.panel(panel, art.Iron)
	r.Text("On this floor", panel.Min.Add(image.Pt(margin+1, margin)), art.Sand)
	row := paint.Box(panel.Min.X+1, panel.Min.Y+padding/2+art.LineHeight, width-2, rowHeight)
	for index, field := range b.Fields {
		if field.Group != screen.Legend {
			continue
		}
		shade := toneShade(field.Tone)
		if field.Tone == narrate.Plain {
			shade = art.Ash
		}
		r.Blit(r.sprites.Named(field.Sprite).Frame(0), row.Min.Sub(image.Pt(0, 2)), paint.Style{})
		r.Text(field.Value, row.Min.Add(image.Pt(tile+1, 3)), shade)
		r.claim(row, input.Target{Kind: input.Field, Index: index})
		row = row.Add(image.Pt(0, rowHeight))
	}
	return panel.Min.X
}

func freshHarm(m screen.Message) bool { return m.Fresh && m.Tone == narrate.Bad }

// drawLog stacks the newest messages up from a y, and returns their top.
func (r *Renderer) drawLog(b *screen.Board, y, width, count int) int {
	for i := len(b.Log) - 1; i >= 0 && count > 0; i-- {
		message := b.Log[i]
		// The last line left goes to harm, if there was any.
		if count == 1 && !freshHarm(message) && slices.ContainsFunc(b.Log[:i], freshHarm) {
			continue
		}
		count--
		shade := toneShade(message.Tone)
		if !message.Fresh {
			shade = shade.Dim(1)
		}
		height := paint.ParagraphHeight(message.Text, width-margin)
		y -= height
		line := paint.Box(margin, y, min(width, art.TextWidth(message.Text)+margin), height)
		r.captions = append(r.captions, line)
		r.Tint(line, art.Glass())
		r.Paragraph(message.Text, image.Pt(margin+2, y+1), width-margin, shade)
	}
	return y
}

// drawHint centres a line, wrapped to a width, at the y that top gives for its
// height.
func (r *Renderer) drawHint(b *screen.Board, width int, top func(height int) int) {
	hint, border, shade := b.Hint, art.Tan.Dim(1), art.Sand
	if b.Urgent {
		border, shade = art.Red, art.White
	}
	if hint == "" {
		return
	}
	textWidth := min(width-2*padding, art.TextWidth(hint))
	height := paint.ParagraphHeight(hint, textWidth) + padding
	panel := paint.Box(r.Size.X/2-textWidth/2-padding, top(height), textWidth+2*padding, height)
	r.captions = append(r.captions, panel)
	r.Glass(panel, border)
	r.CentredParagraph(hint, r.Size.X/2, panel.Min.Y+4, textWidth, shade)
}

// drawBanner names a floor as the hero arrives.
func (r *Renderer) drawBanner(b *screen.Board) {
	const shown, fading = 1100 * time.Millisecond, 60 * time.Millisecond
	top := r.Size.Y / 6
	if y := r.floor.hero.Y * r.floor.scale; y < r.Size.Y/2-tile {
		top = r.Size.Y * 3 / 4
	}
	for _, turn := range b.Turns {
		if dim := int((turn.Age - shown) / fading); turn.Arrived && !turn.Settled && dim < art.Darkest {
			r.CentredText(b.Floor, r.Size.X/2, top, art.Silver.Dim(dim))
			r.Heading(b.Place, image.Pt((r.Size.X-paint.HeadingWidth(b.Place))/2, top+art.LineHeight+1), art.Sand.Dim(dim))
		}
	}
}

// drawWarning reddens the picture's edges while HP is low.
func (r *Renderer) drawWarning(b *screen.Board, clock time.Duration) {
	for _, field := range b.Fields {
		if field.Group == screen.Health && field.Tone == narrate.Bad {
			pulse := [...]int{0, 1, 2, 1}[r.calm.Blink(clock, 200*time.Millisecond)%4]
			for inset := range 5 {
				r.Outline(r.Bounds().Inset(inset), art.Red.Dim(pulse+inset))
			}
		}
	}
}
