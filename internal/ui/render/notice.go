package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawNotice goes over everything, and takes no pointer.
func (r *Renderer) drawNotice(f *screen.Frame) {
	width := min(r.Size.X-4*padding, art.TextWidth(f.Notice))
	size := image.Pt(width+2*padding, paint.ParagraphHeight(f.Notice, width)+padding)
	panel := paint.Sized(r.noticeCorner(f, size), size)
	r.Audit.Overlay(panel)
	r.Fill(panel.Inset(1), art.Ink)
	r.Outline(panel, art.Yellow)
	r.CentredParagraph(f.Notice, middleOf(panel).X, panel.Min.Y+4, width, art.White)
}

// noticeCorner puts a notice over a yard's least needed prompts, if it fits their row. Otherwise it goes
// over a run's bar, where it hides nothing on the map, and below a stage's.
func (r *Renderer) noticeCorner(f *screen.Frame, size image.Point) image.Point {
	top := image.Pt((r.Size.X-size.X)/2, 0)
	switch row := r.board.buttons; {
	case f.Page != nil:
		return top
	case f.Board == nil || f.Stage != nil:
		return top.Add(image.Pt(0, barHeight+barGap+margin))
	case r.floor.board != nil && f.Board.View.Yard != nil && size.Y <= row.Dy():
		return image.Pt(row.Min.X, row.Max.Y-size.Y)
	}
	return top
}
