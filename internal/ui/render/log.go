package render

import (
	"image"
	"math/bits"
	"slices"

	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// The weights of messages, which say what to keep when not all fit.
const (
	oldNews = iota
	plainNews
	warningNews
	pressingNews
)

func weight(m screen.Message) int {
	switch {
	case !m.Fresh:
		return oldNews
	case m.Matters():
		return pressingNews
	case m.Tone == narrate.Warning:
		return warningNews
	}
	return plainNews
}

// newsHeight returns the room that this turn's pressing messages need, or else its last warning.
func newsHeight(b *screen.Board, width int) int {
	pressing, warning := 0, 0
	for _, m := range b.Log {
		switch weight(m) {
		case pressingNews:
			pressing += paint.ParagraphHeight(m.Text, width)
		case warningNews:
			warning = paint.ParagraphHeight(m.Text, width)
		}
	}
	return max(pressing, warning)
}

// drawLog stacks up from the foot of an area those that matter most, and of them the newest.
func (r *Renderer) drawLog(b *screen.Board, area image.Rectangle) {
	const mostWithOld = 6
	var chosen uint64
	room := area.Dy()
	gap := false
	for level := pressingNews; level >= oldNews; level-- {
		for i, m := range slices.Backward(b.Log) {
			if weight(m) != level {
				continue
			}
			height := paint.ParagraphHeight(m.Text, area.Dx())
			if level == oldNews && (gap || height > room || bits.OnesCount64(chosen) >= mostWithOld) {
				break // old news with a gap in it would mislead
			}
			if height <= room {
				chosen |= 1 << i
				room -= height
			} else {
				gap = true
			}
		}
	}
	y := area.Min.Y + room
	for i, m := range b.Log {
		if chosen>>i&1 != 0 {
			shade := toneShade(m.Tone)
			if !m.Fresh {
				shade = shade.Dim(2)
			}
			y = r.Paragraph(m.Text, image.Pt(area.Min.X, y+1), area.Dx(), shade) - 1
		}
	}
}
