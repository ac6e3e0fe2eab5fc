package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// enemies lists those in sight, the nearest first, with notes while there is room.
func (s *sidebar) enemies(makers markMakers) {
	v := s.board.View
	bodies := slices.Clone(v.Enemies)
	for _, trap := range v.Traps {
		if makers.digit(trap.Ref) != 0 {
			bodies = append(bodies, trap)
		}
	}
	if len(bodies) > 0 {
		s.rule("In sight")
	}
	slices.SortStableFunc(bodies, func(a, b view.Body) int {
		return cmp.Compare(view.Distance(a.At, v.Hero.At), view.Distance(b.At, v.Hero.At))
	})
	for i, body := range bodies {
		left := len(bodies) - i
		if s.rest.Dy() <= 1 && left > 1 {
			s.row(4, line{fmt.Sprintf("and %d more", left), pen(art.Ash)}, line{})
			return
		}
		s.enemy(body, makers.digit(body.Ref))
		if notes := s.notes(body); notes != "" && s.rest.Dy() >= left {
			s.row(4, line{notes, faint(art.Ash)}, line{})
		}
	}
}

// enemy is in brackets if it is aimed at, and has the digit of its marks, its HP,
// and what the previewed action would leave of them.
func (s *sidebar) enemy(body view.Body, digit rune) {
	state, aim := line{fmt.Sprintf("%d/%d", body.HP, body.MaxHP), pen(art.Salmon)}, s.board.Aim
	for i := 0; aim != nil && i < len(aim.Wounds); i++ {
		if wound := aim.Wounds[i]; wound.At == body.At {
			state = line{fmt.Sprintf("%d→%d", body.HP, max(0, body.HP-wound.HP)), strong(art.Yellow)}
		}
	}
	if !s.board.View.HasBody(body.At) || body.HP == 0 {
		state.text = ""
	}
	if digit != 0 {
		state.text = strings.TrimSpace(fmt.Sprintf("%c%c %s", markGlyph.face, digit, state.text))
	}
	name := body.Kind
	if columns(name)+columns(state.text)+5 > s.rest.Dx() {
		name = name[strings.LastIndexByte(name, ' ')+1:]
	}
	at := s.row(4, line{narrate.Capital(name), pen(art.Silver)}, state)
	if aim != nil && slices.Contains(aim.Counter, body.At) {
		s.text(at.X, at.Y, "{  }", pen(counterGlyph.faceShade))
	} else if aim != nil && slices.Contains(aim.Aim, body.At) {
		s.text(at.X, at.Y, "[  ]", pen(aimGlyph.faceShade))
	}
	s.drawGlyph(at.X+1, at.Y, s.glyphs.of(symbol.Body(&body)))
	s.claim(box(at.X, at.Y, s.rest.Dx(), 1), input.Target{Kind: input.Tile, Tile: body.At})
}

func (s *sidebar) notes(body view.Body) string {
	var notes []string
	if !body.At.In(s.camera.tiles) {
		notes = append(notes, "far "+spell.Towards(s.board.View.Hero.At, body.At, 0).String())
	}
	for _, active := range body.Statuses {
		notes = append(notes, strings.ToLower(active.Title))
	}
	if body.Shield > 0 {
		notes = append(notes, fmt.Sprint("shield ", body.Shield))
	}
	if body.Armed {
		notes = append(notes, "armed")
	}
	return strings.Join(notes, ", ")
}
