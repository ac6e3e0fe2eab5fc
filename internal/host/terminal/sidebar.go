package terminal

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// sidebarWidth includes the line that parts it from the map.
const sidebarWidth = 26

// sidebar fills an area with rows, from the top.
type sidebar struct {
	*painter
	board *screen.Board
	rest  image.Rectangle
}

// row writes text at each end of the next row, from some columns in. The left
// gives way. It returns the row's first cell, which is off the canvas if the area is full.
func (s *sidebar) row(indent int, left, right line) image.Point {
	if s.rest.Empty() {
		return image.Pt(0, -1)
	}
	at := s.rest.Min
	right.text = fit(right.text, s.rest.Dx()-indent-4)
	x := s.rest.Max.X - columns(right.text)
	s.text(at.X+indent, at.Y, fit(left.text, x-at.X-indent-min(1, len(right.text))), left.ink)
	s.text(x, at.Y, right.text, right.ink)
	s.rest.Min.Y++
	return at
}

func (s *sidebar) rule(title string) {
	at := s.row(0, line{strings.Repeat("─", s.rest.Dx()), faint(art.Iron)}, line{})
	s.text(at.X+2, at.Y, " "+title+" ", pen(art.Ash))
}

// fields draws those of a group, and lets each be examined.
func (s *sidebar) fields(group screen.FieldGroup, draw func(field screen.Field, nth int)) {
	nth := 0
	for index, field := range s.board.Fields {
		if field.Group != group {
			continue
		}
		area, target := s.rest, input.Target{Kind: input.Field, Index: index}
		draw(field, nth)
		nth++
		area.Max.Y = s.rest.Min.Y
		s.claim(area, target)
		if s.board.Focus != nil && s.board.Focus.Target == target && !area.Empty() {
			s.text(area.Max.X, area.Min.Y, string(cursorBadge), strong(art.Yellow))
		}
	}
}

func (p *painter) drawSidebar(b *screen.Board, area image.Rectangle, makers markMakers) {
	s := &sidebar{p, b, area}
	where := whereabouts(b)
	var lowered line // the score, if it fits only beside the whereabouts
	s.fields(screen.Score, func(field screen.Field, _ int) {
		score := line{field.Label + " " + field.Value, pen(art.Yellow)}
		switch {
		case columns(b.Floor+score.text) < area.Dx():
		case columns(where.text+score.text) < area.Dx():
			score, lowered = line{}, score
		default:
			score.text = field.Value
		}
		s.row(0, line{b.Floor, pen(art.Ash)}, score)
	})
	s.row(0, where, lowered)
	s.fields(screen.Rival, s.plain)
	s.fields(screen.Health, s.health)
	s.fields(screen.Effect, s.plain)
	s.fields(screen.Beat, s.clock)
	s.fields(screen.Can, s.can)
	s.fields(screen.Legend, func(field screen.Field, nth int) {
		if nth == 0 {
			s.rule("On this floor")
		}
		name := field.Label
		if columns(name+field.Value)+4 > area.Dx() {
			name, _, _ = strings.Cut(name, " ")
		}
		at := s.row(3, line{name, pen(art.Silver)}, line{field.Value, toneInk(field.Tone)})
		s.drawGlyph(at.X, at.Y, s.glyphs.beside(field.About.Symbol))
	})
	s.enemies(makers)
	s.linings()
}

// plain has a field's label and its value at the ends of a row.
func (s *sidebar) plain(field screen.Field, _ int) {
	s.row(0, line{field.Label, toneInk(field.Tone)}, line{field.Value, pen(art.White)})
}

// whereabouts names the place, unless the hero hides a danger on the map.
func whereabouts(b *screen.Board) line {
	underHero := func(m view.Mark) bool { return m.At == b.View.Hero.At }
	marks := b.View.MarksAt(b.View.Hero.At)
	switch {
	case slices.ContainsFunc(b.View.Sweeps, underHero):
		return line{"Under a sweep!", toneInk(narrate.Bad)}
	case slices.ContainsFunc(marks, func(m view.Mark) bool { return !m.Looms() }):
		return line{"On a mark!", toneInk(narrate.Bad)}
	case len(marks) > 0:
		return line{fmt.Sprint("On a mark, due in ", marks[0].In), toneInk(narrate.Warning)}
	}
	return line{b.Place, strong(art.Sand)}
}

// health has a heart for each HP if they fit, and says what the previewed action
// would cost.
func (s *sidebar) health(field screen.Field, _ int) {
	const mostHearts = 10
	hero, value, harm := s.board.View.Hero, field.Value, 0
	if hero.MaxHP > 0 {
		value += fmt.Sprintf("/%d", hero.MaxHP)
	}
	if aim := s.board.Aim; aim != nil && aim.Harm > 0 {
		harm, value = aim.Harm, fmt.Sprintf("%s -%d", value, aim.Harm)
	}
	text, most := field.Label+" "+value, max(hero.MaxHP, hero.HP, 1)
	at := s.row(0, line{text, toneInk(field.Tone)}, line{})
	count := max(0, min(most, mostHearts, s.rest.Dx()-columns(text)-1))
	x := s.rest.Max.X - count
	s.text(x, at.Y, meter("♥", "·", count, hero.HP, most), faint(art.Steel))
	s.text(x, at.Y, meter("♥", "", count, hero.HP, most), faint(art.Yellow))
	s.text(x, at.Y, meter("♥", "", count, hero.HP-harm, most), pen(art.Red))
}

// clock shows the count with a block for each turn of it, or in real time the
// seconds with a bar that fills.
func (s *sidebar) clock(field screen.Field, _ int) {
	b, k, width := s.board, pen(art.Ash), s.rest.Dx()
	if field.Tone == narrate.Warning {
		k = ink{art.Ink, art.Yellow, lit.plain}
	} else if b.View.Ticking {
		k = strong(art.Sky)
	}
	title := "Beat in " + field.Value
	if b.View.Yard != nil && field.Tone != narrate.Warning {
		title = "Beat" // its label has the count
	}
	period := int(b.Rules.Rules.Beat)
	if b.View.Yard != nil && b.View.CountLength != period {
		period = b.View.CountLength
		title = fmt.Sprint("Count of ", period)
	}
	var bar string
	if b.Rules.Rules.RealTime {
		title = "Spell in " + field.Value + " s"
		bar = meter("■", "─", width, int(b.Live.IntoCycle/time.Millisecond), int(b.Rules.Cycle()/time.Millisecond))
	} else {
		block := max(1, (width+1)/period-1)
		full, empty := strings.Repeat("■", block)+" ", strings.Repeat("─", block)+" "
		bar = strings.TrimSpace(meter(full, empty, period, b.View.BeatIn, period))
	}
	s.fill(box(s.rest.Min.X, s.rest.Min.Y, width, min(1, s.rest.Dy())), " ", k)
	s.row(0, line{title, k}, line{field.Label, k})
	if field.Tone == narrate.Warning {
		k = strong(art.Yellow)
	}
	s.row(0, line{bar, k}, line{})
}
