package terminal

import (
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// crowded reports whether a yard's enemies need the rows that are left.
func (s *sidebar) crowded() bool {
	const forCans = 4
	return s.board.View.Yard != nil && s.rest.Dy() < forCans+len(s.board.Roster())+2
}

// can lists the rotation, the next to fire first.
func (s *sidebar) can(field screen.Field, nth int) {
	const indent = 2
	name := line{canName(field), pen(art.Silver)}
	bullet := line{"•", strong(s.glyphs.shade(field.Sprite))}
	if nth == 0 {
		name.ink, bullet.text = strong(art.White), "►"
	}
	switch {
	case field.Stolen:
		bullet = line{string(counterGlyph.face), strong(counterGlyph.faceShade)}
	case field.Empty:
		name.ink = pen(art.Salmon)
		bullet = line{string(markGlyph.face), strong(art.Salmon)}
	}
	at := s.row(indent, name, canFitting(field, s.rest.Dx()-indent-columns(name.text)-1))
	s.text(at.X, at.Y, bullet.text, bullet.ink)
	effects, room := []string{field.Value}, s.rest.Dx()-indent
	switch {
	case field.Empty || nth > 0 && (s.rest.Dy() <= 7 || s.crowded()):
		return
	case s.board.View.Yard == nil:
	case nth == 0:
		effects = wrap(field.Value, room)
	default:
		fits := func(text string) bool { return columns(text) <= room }
		effects[0] = firstClauses(screen.Fitting(field.Value, field.Terser, fits), room)
	}
	for _, text := range effects {
		s.row(indent, line{text, faint(art.Ash)}, line{})
	}
}

// firstClauses keeps as many as fit a width, and always one.
func firstClauses(text string, width int) string {
	for columns(text) > width && strings.Contains(text, ", ") {
		text = text[:strings.LastIndex(text, ", ")]
	}
	return text
}

// canName has a large can in capitals.
func canName(field screen.Field) string {
	if field.Large {
		return strings.ToUpper(field.Label)
	}
	return field.Label
}

// canFitting has a can's tab and, if there is room, its shape; or else why it will not fire.
func canFitting(field screen.Field, room int) line {
	shape := string(field.Shape.Footprint)
	if field.Shape.Range > 0 {
		shape += fmt.Sprint(" ", field.Shape.Range)
	}
	switch {
	case field.Empty:
		return line{field.Value, pen(art.Salmon)}
	case field.Tab == nil:
		return line{shape, pen(art.Blue)}
	case field.TabStolen:
		return line{"-" + narrate.Capital(field.Tab.Name), pen(art.Salmon)}
	}
	tab := "+" + narrate.Capital(field.Tab.Name)
	if both := tab + " " + shape; columns(both) <= room {
		tab = both
	}
	return line{tab, pen(art.Tan)}
}

// linings take the last rows, if the enemies have left enough.
func (s *sidebar) linings() {
	count := len(s.board.View.Linings)
	if count == 0 || s.rest.Dy() < count {
		return
	}
	if s.rest.Dy() > count {
		s.rest.Min.Y = s.rest.Max.Y - count - 1
		s.rule("Linings")
	}
	s.fields(screen.Lining, func(field screen.Field, _ int) {
		at := s.row(2, line{field.Label, pen(art.Silver)}, line{})
		s.text(at.X, at.Y, "•", strong(s.glyphs.shade(field.Sprite)))
	})
}
