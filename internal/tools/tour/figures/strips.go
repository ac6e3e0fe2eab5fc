package main

import (
	"errors"
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// strip teaches one rule in a few panels, two to a row.
type strip struct {
	name, yard string
	panels     []panel
}

// panel is taken some time after the last of its moves.
type panel struct {
	moves   []view.Action
	after   time.Duration
	caption string
}

func step(way grid.Direction) view.Action { return view.Action{Verb: view.Step, Way: way} }

var (
	north, east, south = step(grid.North), step(grid.East), step(grid.South)
	wait               = view.Action{Verb: view.Wait}
)

// archerYard keeps its archer across a drain, where it can only shoot.
const archerYard = `
########
#...OO##
#.@.OOa#
#...OO##
########`

var strips = []strip{
	{"beat", `
########
#....OO#
#@...Ob#
#....OO#
########`, []panel{
		{nil, tour.Settled, "The count starts at 4."},
		{[]view.Action{east}, tour.Settled, "Each turn lowers it."},
		{[]view.Action{east, east}, tour.Settled, "At 1, the Beat is next."},
		{[]view.Action{wait}, 270 * time.Millisecond, "The Beat: your can fires."},
	}},
	{"shove", `
########
#....Ob#
#.@b#OO#
#......#
########`, []panel{
		{nil, tour.Settled, "This bag has a wall behind it."},
		{[]view.Action{east}, 200 * time.Millisecond, "Step into it, and it loses 2 HP."},
	}},
	{"mark", archerYard, []panel{
		{[]view.Action{wait, wait, wait}, tour.Settled, "The archer marks your row."},
		{[]view.Action{south}, 520 * time.Millisecond, "Step off, and its arrow misses."},
	}},
	{"counter", archerYard, []panel{
		{[]view.Action{wait, wait, wait}, tour.Settled, "Stay on the mark, and counter."},
		{[]view.Action{{Verb: view.Counter, Way: grid.East}}, 370 * time.Millisecond, "You fire the arrow back."},
	}},
}

func drawStrips(to folder) error {
	var failures []error
	for _, s := range strips {
		failures = append(failures, s.draw(to))
	}
	return errors.Join(failures...)
}

// A panel has the left of the top bar, then the yard, and then its caption.
const (
	panelWidth, barHeight, yardHeight = 336, 38, 164
	gutter                            = 6
)

// stripScreen draws a strip's yard with tiles of 48 pixels.
var stripScreen = image.Pt(510, 300)

func (s strip) draw(to folder) error {
	g, err := startRound(1, s.yard)
	if err != nil {
		return err
	}
	pitch := image.Pt(panelWidth+gutter, barHeight+yardHeight+captionHeight+gutter)
	var page paint.Canvas
	page.Reset(image.Pt(2*pitch.X-gutter, len(s.panels)/2*pitch.Y-gutter))
	for i, p := range s.panels {
		for _, move := range p.moves {
			g.Update(tour.Settled)
			g.Act(move)
		}
		g.Update(p.after)
		p.draw(&page, image.Pt(i%2*pitch.X, i/2*pitch.Y), g)
	}
	return to.saveCanvas(s.name, &page)
}

func (p panel) draw(page *paint.Canvas, at image.Point, g tour.Guide) {
	shoot(g, wholeScreen).copyTo(page, at, image.Rect(0, 0, panelWidth, barHeight))
	at.Y += barHeight

	screen := shoot(g, stripScreen)
	ground := screen.areaOf(g.Frame().Board.View.Ground())
	size := image.Pt(panelWidth, yardHeight)
	corner := ground.Min.Sub(size.Sub(ground.Size()).Div(2))
	screen.copyTo(page, at, paint.Sized(corner, size))
	at.Y += yardHeight

	drawCaption(page, paint.Sized(at, image.Pt(panelWidth, captionHeight)), p.caption)
}
