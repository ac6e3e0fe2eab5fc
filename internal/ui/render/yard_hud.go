package render

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// fieldsOf returns the places of a board's fields of some groups.
func fieldsOf(b *screen.Board, groups ...screen.FieldGroup) (indexes []int) {
	for index, field := range b.Fields {
		if slices.Contains(groups, field.Group) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// drawYardSide stacks the yard's name, its spoils and its waves at the top of the side.
func (r *Renderer) drawYardSide(b *screen.Board, rest *image.Rectangle) {
	for _, index := range fieldsOf(b, screen.Score) {
		r.drawYardName(b, index, cutTop(rest, art.LineHeight+2), b.Place)
	}
	if len(b.View.Linings) > 0 {
		row := cutTop(rest, liningPitch)
		const label = "Linings"
		r.Text(label, image.Pt(cutLeft(&row, art.TextWidth(label)+margin).Min.X+1, textTop(row)), art.Ash)
		r.drawHeldLinings(b, row)
	}
	if spoils := fieldsOf(b, screen.Reward, screen.Stolen); len(spoils) > 0 {
		row := cutTop(rest, yardRowHeight)
		width := row.Dx() / len(spoils)
		for _, index := range spoils {
			r.drawYardField(b, index, cutLeft(&row, width))
		}
	}
	for _, index := range fieldsOf(b, screen.Wave, screen.Rival) {
		r.drawYardField(b, index, cutTop(rest, yardRowHeight))
	}
	rest.Min.Y += barGap
}

// drawYardPanel draws the yard's fields in a small picture's strip or column.
func (r *Renderer) drawYardPanel(b *screen.Board) {
	area := r.board.yard
	area.Min.X += barGap
	area.Max.X--
	if area.Dy() > yardRowHeight {
		r.drawYardColumn(b, area)
		return
	}
	for _, index := range fieldsOf(b, screen.Score) {
		if r.board.bar.Dy() < barHeight { // a full bar names the yard
			r.drawYardName(b, index, cutLeft(&area, max(30, art.TextWidth(yardNumber(b))+barGap)), yardNumber(b))
		}
	}
	r.drawHeldLinings(b, cutRight(&area, min(len(b.View.Linings)*liningPitch, area.Dx()/4)))
	for _, index := range slices.Backward(fieldsOf(b, screen.Effect, screen.Reward, screen.Stolen)) {
		width := 28
		if b.Fields[index].Group == screen.Reward && area.Dx() > 240 {
			width = 52
		}
		if area.Dx() > 3*width {
			r.drawYardField(b, index, cutRight(&area, width))
		}
	}
	waves := fieldsOf(b, screen.Wave)
	width := area.Dx() / len(waves)
	for _, index := range waves {
		r.drawYardField(b, index, cutLeft(&area, width))
	}
}

func (r *Renderer) drawYardColumn(b *screen.Board, area image.Rectangle) {
	for _, index := range fieldsOf(b, screen.Score) {
		r.drawYardName(b, index, cutTop(&area, art.LineHeight+2), yardNumber(b))
	}
	if len(b.View.Linings) > 0 {
		r.drawHeldLinings(b, cutBottom(&area, liningPitch))
	}
	indexes := fieldsOf(b, screen.Effect, screen.Wave, screen.Reward, screen.Stolen, screen.Rival)
	height := paint.ParagraphHeight(b.Place, area.Dx())
	if boss := yardBoss(b.View); boss != nil && r.board.boss.Empty() {
		r.drawColumnBoss(boss, &area)
	} else if height+len(indexes)*yardRowHeight < area.Dy() {
		r.Paragraph(b.Place, cutTop(&area, height).Min.Add(image.Pt(1, 0)), area.Dx(), art.Ash)
	}
	for _, index := range indexes {
		if area.Dy() >= yardRowHeight {
			r.drawYardField(b, index, cutTop(&area, yardRowHeight))
		}
	}
}

func yardNumber(b *screen.Board) string {
	if b.Lesson > 0 {
		return fmt.Sprintf("%d/%d", b.Lesson, len(b.Rules.Lessons))
	}
	if b.Daily {
		return fmt.Sprintf("Daily %d/%d", b.View.Floor, b.View.Floors)
	}
	return fmt.Sprintf("%d/%d", b.View.Floor, b.View.Floors)
}

// drawYardName has a pip for each wave beside it, if there is room. Those that have come are filled.
func (r *Renderer) drawYardName(b *screen.Board, index int, area image.Rectangle, name string) {
	const pitch = 7
	r.claim(area, input.Target{Kind: input.Field, Index: index})
	yard := b.View.Yard
	if width := pitch*len(yard.Waves) + 1; art.TextWidth(name)+width+margin < area.Dx() {
		pips := cutRight(&area, width)
		for wave := range yard.Waves {
			pip := paint.Box(pips.Min.X+wave*pitch, middleOf(pips).Y-3, pitch-1, pitch-1)
			r.Outline(pip, art.Sand)
			if !slices.ContainsFunc(yard.Due, func(a view.Arrival) bool { return a.Wave == wave }) {
				r.Fill(pip.Inset(1), art.Sand)
			}
		}
	}
	r.Text(briefName(name, area.Dx()-1), image.Pt(area.Min.X+1, textTop(area)), art.Sand)
}

// drawYardField has sprites at its right, which overlap if they must, and as many words as fit.
func (r *Renderer) drawYardField(b *screen.Board, index int, area image.Rectangle) {
	field := &b.Fields[index]
	area.Max = area.Max.Sub(image.Pt(1, 1))
	r.claim(area, input.Target{Kind: input.Field, Index: index})
	edge, shade := art.Iron, art.Silver
	switch {
	case field.Tone != narrate.Plain:
		shade = toneShade(field.Tone)
		edge = shade.Dim(2)
	case field.Group == screen.Stolen:
		edge, shade = art.Violet.Dim(1), art.Lilac
	}
	r.Outline(area, edge)
	sprites := field.Sprites
	if field.Group == screen.Effect {
		sprites = []string{field.Sprite}
	}
	inside := area.Inset(1)
	inside.Min.X += 2
	if words := briefField(field, inside.Dx(), len(sprites)); words != "" {
		r.Text(words, image.Pt(inside.Min.X, textTop(area)), shade)
		inside.Min.X += art.TextWidth(words) + 1
	} else if len(sprites) == 1 {
		inside.Max.X -= (inside.Dx() - tile + 2) / 2
	}
	pitch := max(1, min(tile, (inside.Dx()-tile)/max(1, len(sprites)-1)))
	for i, name := range slices.Backward(sprites) {
		x := inside.Max.X - tile - (len(sprites)-1-i)*pitch
		r.drawCropped(r.sprites.Named(name).Frame(0), paint.Box(x, inside.Min.Y, tile, tile))
	}
}

// briefField returns as much of a field's words as fit a width, beside some sprites. Those
// overlap far only to make room for the shortest. Of spoils, the sprite says which.
func briefField(field *screen.Field, width, sprites int) string {
	choices := []string{field.Label + " " + field.Value, field.Value}
	switch field.Group {
	case screen.Reward, screen.Stolen:
		choices = []string{field.Label + ": " + field.Value, field.Label}
	case screen.Rival:
		choices = []string{field.Label + ": " + field.Value, "v " + field.Value}
	case screen.Wave:
		noun, _, _ := strings.Cut(field.Label, " ")
		choices = []string{field.Label + ", " + field.Value, noun + " " + field.Value, field.Value}
	default:
	}
	for i, words := range choices {
		pitch := 13
		if i > 0 {
			pitch = 6
		}
		if art.TextWidth(words)+min(1, sprites)*tile+max(0, sprites-1)*pitch <= width {
			return words
		}
	}
	return ""
}

// drawRewindChip shows, in a corner of a panel, whether the rewind is left. It returns its area.
func (r *Renderer) drawRewindChip(field screen.Field, panel image.Rectangle) image.Rectangle {
	chip := paint.Box(panel.Max.X-20, panel.Max.Y-20, 18, 18)
	icon := art.Named(field.Sprite).Frame(0)
	corner := middleOf(chip).Sub(icon.Size.Div(2))
	if field.Tone == narrate.Good {
		r.Fill(chip.Inset(1), art.Slate)
		r.Outline(chip, art.Steel)
		r.Blit(icon, corner, paint.Style{})
	} else {
		r.Blit(icon, corner, paint.Style{Solid: art.Slate})
	}
	return chip
}
