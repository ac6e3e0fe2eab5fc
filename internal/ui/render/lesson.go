package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// drawLessonPointer frames the tile that a lesson speaks of. An arrow bobs over a body. A free tile
// has a flag, since an arrow there would be taken for the way to step.
func (s *signPainter) drawLessonPointer() {
	pointer := s.floor.board.Pointer
	if pointer == nil || s.showing {
		return
	}
	area := s.area(*pointer)
	s.Outline(area.Inset(-1), art.Ink)
	s.Outline(area, art.Yellow)
	onBody := s.floor.view.HasBody(*pointer)
	small, large := "lesson.flag", "lesson.flag.large"
	if onBody {
		small, large = "lesson.pointer", "lesson.pointer.large"
	}
	sign := art.Named(small).Frame(0)
	if s.large {
		s.Outline(area.Inset(1), art.Yellow)
		sign = art.Named(large).Frame(0)
	}
	bob := 2 * (paint.Periods(s.floor.clock, 400*time.Millisecond) % 2)
	at := middleOf(area).Sub(sign.Size.Div(2))
	if onBody {
		at.Y = area.Min.Y - sign.Size.Y + 2
	}
	s.Blit(sign, at.Sub(image.Pt(0, bob)), paint.Style{})
}

// drawLessonLine puts a lesson's words on the pointer's colour, where no newcomer could miss them.
func (r *Renderer) drawLessonLine(text string, area image.Rectangle) {
	r.Fill(area, art.Yellow)
	for y := area.Min.Y + 4; text != ""; y += art.LineHeight {
		var line string
		line, text = paint.BreakLine(text, area.Dx()-2*padding)
		r.Glyphs(line, image.Pt(middleOf(area).X-art.TextWidth(line)/2, y), art.Ink)
	}
}
