package web

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/screen"
)

// sentences joins phrases, each with a stop.
type sentences []string

func (s *sentences) add(words ...string) {
	phrase := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
	if phrase == "" {
		return
	}
	if !strings.ContainsAny(phrase[len(phrase)-1:], ".!?") {
		phrase += "."
	}
	*s = append(*s, phrase)
}

// Status says in a line what is on top of a frame, for a screen reader to say when the
// picture takes the focus. It leaves out clocks.
func Status(f *screen.Frame) string {
	var s sentences
	s.add(f.Notice)
	switch {
	case f.Page != nil:
		s.addPage(f.Page)
	case f.Timeline != nil:
		s.add("Replay")
	case f.Stage != nil:
		s.add(f.Stage.Title)
		if f.Stage.Papers != "" {
			s.add("Paper", f.Stage.Papers)
		}
		s.addPlace(f.Stage.Feet.Div(chute.TileSize))
		s.add(f.Stage.Hint)
	case f.Board != nil:
		s.addBoard(f.Board)
	}
	return strings.Join(s, " ")
}

func (s *sentences) addPlace(tile image.Point) { s.add(fmt.Sprintf("At %d, %d", tile.X, tile.Y)) }

func (s *sentences) addPage(p *screen.Page) {
	s.add(cmp.Or(p.Title, "Bin Day"))
	s.add(p.Subtitle)
	for _, row := range p.Rows {
		s.add(row.Label, row.Text)
	}
	if p.Selected < len(p.Cards) {
		s.add("Selected:", p.Cards[p.Selected].Title)
	} else if p.Selected < len(p.Menu) {
		s.add("Selected:", p.Menu[p.Selected])
	}
	if p.Selected < len(p.Values) {
		s.add(p.Values[p.Selected].Text)
	}
	s.add(p.Note)
}

func (s *sentences) addBoard(b *screen.Board) {
	if b.Focus != nil {
		s.add("Examining")
		for _, entry := range b.Focus.Entries {
			s.add(entry.Title)
		}
	}
	for _, message := range b.Log {
		if message.Fresh {
			s.add(message.Text)
		}
	}
	if !b.Rules.Rules.RealTime {
		s.add(fmt.Sprint("Turn ", b.View.Turn))
	}
	s.addPlace(b.View.Hero.At)
	s.add(fmt.Sprint("HP ", b.View.Hero.HP))
	s.add(b.Hint)
}
