package screen

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/input"
)

// examiner moves a cursor over the board, and spends no turns.
type examiner struct {
	run    *runScreen
	target input.Target
}

func tileTarget(p image.Point) input.Target { return input.Target{Kind: input.Tile, Tile: p} }

func newExaminer(r *runScreen) *examiner {
	v := r.session.View()
	if len(v.Enemies) > 0 {
		return &examiner{r, tileTarget(v.Enemies[0].At)}
	}
	return &examiner{r, tileTarget(v.Hero.At)}
}

func (e *examiner) handle(u *ui, intent input.Intent) {
	v := e.run.session.View()
	switch intent.Command {
	case input.Move:
		if e.target.Kind != input.Tile {
			e.target = tileTarget(v.Hero.At)
		} else if next := intent.Way.Step(e.target.Tile); next.In(v.Terrain.Bounds()) {
			e.target.Tile = next
		}
	case input.Explore, input.Actions:
		stops := e.stops(u)
		e.target = stops[(slices.Index(stops, e.target)+1)%len(stops)]
	case input.Click:
		onFloor := intent.Target.Kind == input.Tile && intent.Target.Tile.In(v.Terrain.Bounds())
		if onFloor || intent.Target.Kind == input.Field {
			e.target = intent.Target
		}
	case input.Confirm:
		u.stack.pop()
		if e.target.Kind == input.Tile && e.target.Tile != v.Hero.At {
			u.stack.top().handle(u, input.Intent{Command: input.Click, Target: e.target})
		}
	case input.Back, input.Examine:
		u.stack.pop()
	case input.Zoom:
		e.run.toggleZoom(u)
	case input.Help:
		e.read(u)
	default:
	}
}

// read opens the description as pages, since a small picture's card may have room for only part of it.
func (e *examiner) read(u *ui) {
	var f Frame
	e.run.compose(u, &f)
	e.compose(u, &f)
	if !mayRead(f.Board) {
		return
	}
	var rows []Row
	for _, entry := range f.Board.Focus.Entries {
		rows = append(rows, entryRow(entry))
	}
	u.stack.push(&book{pages: paginateEntries("Examine", rows)})
}

func mayRead(b *Board) bool { return b.View.Yard != nil && b.HasCard() }

// stops lists what Next visits: bodies, items, ladders, and then the HUD.
func (e *examiner) stops(u *ui) (stops []input.Target) {
	rules, v := e.run.rules(), e.run.session.View()
	for _, tile := range e.run.things(u, v).Stops() {
		stops = append(stops, tileTarget(tile))
	}
	for index := range fields(rules, v) {
		stops = append(stops, input.Target{Kind: input.Field, Index: index})
	}
	return stops
}

func (e *examiner) compose(u *ui, f *Frame) {
	board := f.Board
	board.Focus = e.run.focus(e.target, board)
	if board.Focus != nil {
		board.Focus.ByKeys = true
	}
	board.Hint, board.Urgent = "Examining: move the cursor with {directions}.", false
	board.HintOf = OtherSubject
	board.Buttons = []Button{
		{Label: "Next", Command: input.Explore},
		{Label: "Go there", Command: input.Confirm},
		{Label: "Done", Command: input.Back},
	}
	if u.prompts.device == input.ByPad {
		board.Buttons[0].Command = input.Actions
	}
	if board.View.Yard != nil {
		board.Buttons = slices.Insert(board.Buttons, 2, Button{Label: "Read", Command: input.Help, Off: !mayRead(board)})
	}
}
