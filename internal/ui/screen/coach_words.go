package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// inWords is the comparison for a host that speaks. It tells of a move only if the player has
// stopped at it.
func (c *comparison) inWords(shown *Coach) *Page {
	page := &Page{
		Title: shown.Title, Subtitle: shown.Subtitle, Pictured: true,
		Rows: []Row{{Text: c.mistake + " " + c.remedy}, {Text: c.way.Upshot()}},
		Menu: []string{"Take over where the lines part, as practice"},
		Buttons: []Button{
			{Label: "Previous move", Command: input.Move, Way: grid.West},
			{Label: "Next move", Command: input.Move, Way: grid.East}, closeButton,
		},
	}
	if c.paused && c.made > 0 {
		page.Title, page.Subtitle, page.Rows = c.moveTitle(c.made), "", c.moveRows(c.made)
	}
	return page
}

func (c *comparison) moveTitle(number int) string {
	return fmt.Sprintf("Move %d of %d", number, c.moves())
}

// moveRows tells what came of a move, counted from 1, in each line that has it.
func (c *comparison) moveRows(number int) (rows []Row) {
	for _, l := range c.lanes {
		if number > len(l.moves) {
			continue
		}
		move := l.moves[number-1]
		said := []string{narrate.Capital(move.Advice()) + "."}
		for _, line := range narrate.Turn(c.rules, move.Events) {
			said = append(said, line.Text)
		}
		if hp := move.After.Hero.HP; hp > 0 && hp != move.Before.Hero.HP {
			said = append(said, fmt.Sprintf("%d HP left.", hp))
		}
		rows = append(rows, Row{Label: l.title, Text: strings.Join(said, " "), Tone: l.tone})
	}
	return rows
}

// messages tells all of the move that was last made, or else of the first.
func (c *comparison) messages() *book {
	number := max(1, c.made)
	return onePage(Page{Title: c.moveTitle(number), Rows: c.moveRows(number)})
}

func coachControls(p *prompts) []Row {
	rows := []Row{
		{Text: "Both lines start from the latest turn at which the coach could still clear the yard."}, {},
		{Label: "A move back or on", Text: "Left or right"},
		{Label: "Pause or play", Text: narrate.Capital(p.pressing(input.Wait, nil))},
		{Label: "What happened", Text: narrate.Capital(p.pressing(input.Messages, nil))},
		{Label: "Take over", Text: narrate.Capital(p.pressing(input.Confirm, nil)) + ". That is practice, and is not scored or saved"},
	}
	if p.typed {
		rows[2].Text = "Type previous or next"
		rows = slices.Delete(rows, 3, 4)
	}
	return rows
}
