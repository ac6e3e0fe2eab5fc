package terminal

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// enemies lists those in sight in the order that they act, with notes while there is room.
func (s *sidebar) enemies(makers markMakers) {
	roster := s.board.Roster()
	if len(roster) > 0 && s.board.View.Yard != nil {
		s.rule("Enemies")
	} else if len(roster) > 0 {
		s.rule("In sight")
	}
	for i, index := range roster {
		intent, left := s.board.Intents[index], len(roster)-i
		if s.rest.Dy() <= 1 && left > 1 {
			s.row(4, line{fmt.Sprintf("and %d more", left), pen(art.Ash)}, line{})
			return
		}
		s.enemy(intent, makers.digit(intent.Ref))
		k := faint(art.Ash)
		if intent.Harm > 0 {
			k = pen(art.Salmon)
		}
		for _, notes := range wrap(s.notes(intent), s.rest.Dx()-2) {
			if s.rest.Dy() >= left {
				s.row(2, line{notes, k}, line{})
			}
		}
	}
}

// enemy is in brackets if it is aimed at, and has the digit of its marks, its HP,
// and what the previewed action would leave of them.
func (s *sidebar) enemy(intent outlook.Intent, digit rune) {
	body, aim := intent.Body, s.board.Aim
	state := line{fmt.Sprintf("%d/%d", body.HP, body.MaxHP), pen(art.Salmon)}
	if change := intent.Mend - intent.Wound; change != 0 {
		state = line{fmt.Sprintf("%d→%d", body.HP, max(0, body.HP+change)), strong(art.Yellow)}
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
	covers := func(p image.Point) bool { return p.In(body.Box()) }
	at := s.row(4, line{narrate.Capital(name), pen(art.Silver)}, state)
	if aim != nil && slices.ContainsFunc(aim.Counter, covers) {
		s.text(at.X, at.Y, "{  }", pen(counterGlyph.faceShade))
	} else if aim != nil && slices.ContainsFunc(aim.Aim, covers) {
		s.text(at.X, at.Y, "[  ]", pen(aimGlyph.faceShade))
	}
	shown := s.glyphs.of(symbol.Body(&body))
	if s.board.View.Yard != nil {
		shown.badge, shown.badgeShade = intentBadge(intent)
	}
	s.drawGlyph(at.X+1, at.Y, shown)
	s.claim(box(at.X, at.Y, s.rest.Dx(), 1), input.Target{Kind: input.Tile, Tile: body.At})
}

func (s *sidebar) notes(intent outlook.Intent) string {
	body := intent.Body
	var notes []string
	// In a yard, where rows are scarce, a harmless death is left to the HP.
	obvious := s.board.View.Yard != nil && intent.Deed == outlook.Dies
	if (intent.Deed >= outlook.MayMark || intent.Parries || intent.Harm > 0) && !obvious {
		notes = append(notes, intent.Says)
	}
	if body.StolenTab != nil {
		notes = append(notes, "has your "+narrate.Capital(body.StolenTab.Name))
	}
	if body.Swallowed != nil {
		notes = append(notes, "has your "+narrate.Capital(body.Swallowed.Name))
	}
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
