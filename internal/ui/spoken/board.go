package spoken

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// board is one turn's board, with the rules' forecasts of it.
type board struct {
	screen.Board
	typed      bool
	forecaster *game.Forecaster // once it is needed
	previews   map[view.Action]game.Preview
	sections   []Section // of the outline, once that is asked for
}

func newBoard(b *screen.Board, typed bool) *board {
	return &board{Board: *b, typed: typed, previews: map[view.Action]game.Preview{}}
}

func (b *board) preview(action view.Action) (game.Preview, error) {
	if p, known := b.previews[action]; known {
		return p, nil
	}
	if b.forecaster == nil {
		b.forecaster = game.NewForecaster(b.View)
	}
	p, err := b.forecaster.Preview(action)
	if err == nil {
		b.previews[action] = p
	}
	return p, err
}

// inTurns reports whether the game waits for the player's next action.
func (b *board) inTurns() bool {
	return !b.Rules.Rules.RealTime && b.View.Outcome == view.Playing && !b.View.Choosing()
}

func (b *board) where(p image.Point) string { return offset(b.View.Hero.At, p) }

func (b *board) answer(question input.Command) speech {
	switch question {
	case input.AskEnemies:
		return b.enemies()
	case input.AskDanger:
		return b.dangers()
	case input.AskBin:
		return b.bin()
	case input.AskWay:
		return b.way()
	case input.AskAround:
		return append(b.bearings(), b.placeList()...)
	default:
		return b.status()
	}
}

func (b *board) health() string {
	hero := b.View.Hero
	if hero.MaxHP == 0 {
		return fmt.Sprintf("HP %d", hero.HP)
	}
	return fmt.Sprintf("HP %d of %d", max(0, hero.HP), hero.MaxHP)
}

func (b *board) status() (s speech) {
	v := b.View
	s.say(b.health(), b.count())
	for _, field := range b.Fields {
		if field.Group == screen.Effect || field.Group == screen.Legend {
			s.say(field.About.Title, field.About.Text)
		}
	}
	if v.Yard != nil {
		s.say(joined(", ", b.Floor, b.Place), fmt.Sprint("Turn ", v.Turn))
		s.say(b.spoils(screen.Wave, screen.Reward, screen.Stolen, screen.Rewind, screen.Rival))
		s.say(fmt.Sprint("You are facing ", v.Hero.Facing), b.underfoot())
		return s
	}
	s.say(joined(", ", b.Floor, b.Place), fmt.Sprint("Score ", v.Score), fmt.Sprint("Turn ", v.Turn))
	s.say(fmt.Sprintf("You are at column %d, row %d, facing %v", v.Hero.At.X, v.Hero.At.Y, v.Hero.Facing))
	return s
}

// count gives the clock, while it runs.
func (b *board) count() string {
	switch v := b.View; {
	case !v.Ticking || !b.inTurns() || v.BeatIn == 0:
		return ""
	case v.BeatIn == 1:
		return "Beat next"
	case v.Yard != nil && v.BeatIn == v.CountLength && v.CountLength < v.Rules.Beat:
		return fmt.Sprintf("Count %d, a short one", v.BeatIn)
	case v.Yard != nil && v.BeatIn == v.CountLength && v.CountLength > v.Rules.Beat:
		return fmt.Sprintf("Count %d, a long one", v.BeatIn)
	default:
		return fmt.Sprint("Count ", v.BeatIn)
	}
}

func (b *board) bin() (s speech) {
	place := "Next"
	for _, field := range b.Fields {
		if field.Group != screen.Can {
			continue
		}
		s.say(place+": "+field.About.Title, field.About.Text)
		if place == "Next" && b.inTurns() {
			s.say(b.aims())
		}
		place = "Then"
	}
	if len(s) == 0 {
		s.say("You carry no cans")
	}
	for _, field := range b.Fields {
		if field.Group == screen.Lining {
			s.say("Lining: "+field.About.Title, field.About.Text)
		}
	}
	if can, there := b.View.CanUnderfoot(); there {
		about := narrate.Can(b.Rules, can)
		s.say("Underfoot: "+about.Title, about.Text)
	}
	return s
}

// focus tells of what is being examined, if anything is.
func (b *board) focus(f *screen.Focus) string {
	if f == nil || len(f.Entries) == 0 {
		return ""
	}
	if f.Target.Kind == input.Tile {
		return b.tile(f.Target.Tile)
	}
	field := b.Fields[f.Target.Index]
	return line(joined(": ", field.Label, field.Value), field.About.Text)
}

func (b *board) tile(p image.Point) string {
	var said []string
	for _, entry := range b.Things.Describe(p) {
		said = append(said, entry.Title, entry.Text)
	}
	said[0] += ", " + b.where(p)
	return line(said...)
}

// Tile tells all that the hero knows of a tile.
func Tile(b *screen.Board, p image.Point) string { return newBoard(b, true).tile(p) }
