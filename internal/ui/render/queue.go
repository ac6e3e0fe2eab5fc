package render

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// The room that the icons of a lining and a tab take.
const liningPitch, tabRoom = 15, 10

func (r *Renderer) drawCan(b *screen.Board, field screen.Field, area image.Rectangle, front bool, clock time.Duration) {
	border, name, dim := art.Iron, art.Silver, 1
	if front {
		border, name, dim = art.Sky, art.White, 0
	}
	if front && b.CastIsNear() {
		border, name = art.Yellow, art.Yellow
	}
	if field.Stolen {
		border, name = art.Violet, art.Lilac
	}
	note := art.Ash
	if field.Empty {
		border, name, note = art.Wine, art.Ash, art.Salmon
	}
	r.Outline(area, border)
	at := area.Min.Add(image.Pt(1, 2))
	if field.Tone == narrate.Good { // it is shaken
		name, at = art.Lime, at.Add(image.Pt(0, paint.Periods(clock, 90*time.Millisecond)%2))
	}
	r.drawCanIcon(field, at)
	text := image.Rect(area.Min.X+tile+2, area.Min.Y+7, area.Max.X-margin, area.Max.Y)
	if field.Group == screen.Legend {
		r.drawCanLabel(field, text)
		return
	}
	size := diagramSize(field.Shape, 4, field.Ways...)
	switch {
	case field.Tab == nil:
	case size.X <= text.Dx() && size.X > text.Dx()-tabRoom: // it is clipped to the can, to make room
		r.drawCanTab(field, area.Min.Add(image.Pt(tile/2, tile/2+1)))
	default:
		r.drawCanTab(field, cutLeft(&text, tabRoom).Min.Sub(image.Pt(2, 2)))
	}
	// Where only one fits, a fight needs the footprint more than the name.
	if size.X <= text.Dx() && !field.Empty {
		corner := image.Pt(cutRight(&text, size.X).Min.X, area.Min.Y+min(11, area.Dy()/2+1)-(size.Y+1)/2)
		r.drawDiagram(field.Shape, corner, 4, dim, field.Ways...)
	}
	label := field.Label
	if art.TextWidth(label) >= text.Dx()-1 {
		label, _, _ = strings.Cut(label, " ")
	}
	if art.TextWidth(label) < text.Dx()-1 {
		r.Text(label, text.Min, name)
	}
	if area.Dy() < barHeight {
		return
	}
	x := area.Min.X + 5
	if front && x+art.TextWidth("Next:")+art.TextWidth(field.Value)+2*margin <= area.Max.X {
		r.Text("Next:", image.Pt(x, area.Min.Y+22), border)
		x += art.TextWidth("Next:") + margin
	}
	room := area.Max.X - margin - x
	effects := screen.Fitting(field.Value, field.Terser, func(text string) bool { return art.TextWidth(text) <= room })
	r.FittedText(firstClauses(effects, room), image.Pt(x, area.Min.Y+22), room, note)
}

// firstClauses drops those of a list that do not fit a width, and says so. The first always stays.
func firstClauses(list string, width int) string {
	const more = "..."
	for art.TextWidth(list) > width {
		last := strings.LastIndex(list, ", ")
		if last < 0 {
			return strings.TrimSuffix(list, more)
		}
		list = list[:last] + more
	}
	return list
}

// drawCanIcon has badges at the left, and only the shape of a can that is not there to fire.
func (r *Renderer) drawCanIcon(field screen.Field, at image.Point) {
	icon := stillOf(r.sprites.Named(field.Sprite))
	if field.Empty && field.Shape.Footprint != "" {
		r.Blit(icon, at, paint.Style{Solid: art.Slate})
		r.strikeOut(paint.Sized(at, icon.Size).Inset(3))
		return
	}
	r.Blit(icon, at, paint.Style{})
	if field.Large {
		r.Blit(art.Named("can-large").Frame(0), at.Sub(image.Pt(0, 1)), paint.Style{})
	}
	if field.Primed {
		r.Blit(art.Named("badge.primed").Frame(0), at.Add(image.Pt(0, 9)), paint.Style{})
	}
}

// stillOf returns the first of a sprite's fullest frames, since an animation starts from next to nothing.
func stillOf(sprite art.Sprite) *art.Bitmap {
	pixels := func(frame *art.Bitmap) (count int) {
		for _, shade := range frame.Pix {
			if shade != art.Transparent {
				count++
			}
		}
		return count
	}
	return slices.MaxFunc(sprite, func(a, b *art.Bitmap) int { return pixels(a) - pixels(b) })
}

func (r *Renderer) drawCanTab(field screen.Field, at image.Point) {
	icon := r.sprites.Named(field.Tab.Sprite).Frame(0)
	if !field.TabStolen {
		r.Blit(icon, at, paint.Style{})
		return
	}
	r.Blit(icon, at, paint.Style{Dim: 3})
	r.strikeOut(paint.Sized(at, icon.Size))
}

func (r *Renderer) strikeOut(area image.Rectangle) {
	r.Stroke(image.Pt(area.Min.X, area.Max.Y-2), image.Pt(area.Max.X-2, area.Min.Y), 2, art.Red)
}

// drawHeldLinings draws a row of those that the hero holds, as far as it has room.
func (r *Renderer) drawHeldLinings(b *screen.Board, row image.Rectangle) {
	for _, index := range fieldsOf(b, screen.Lining) {
		cell := cutLeft(&row, liningPitch)
		if cell.Dx() < liningPitch {
			return
		}
		r.BlitCentred(r.sprites.Named(b.Fields[index].Sprite).Frame(0), cell)
		r.claim(cell, input.Target{Kind: input.Field, Index: index})
	}
}
