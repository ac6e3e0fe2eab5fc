package main

import (
	"image"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// callouts are where the numbers of docs/start.md go, in its order.
var callouts = []image.Point{{36, 48}, {140, 46}, {260, 46}, {312, 114}, {452, 82}, {452, 170}}

// drawScreen numbers the parts of the screen.
func drawScreen(to folder) error {
	const seed, radius = 1, 10
	g, err := startRound(seed, "")
	if err != nil {
		return err
	}
	page := &shoot(g, wholeScreen).Canvas
	for i, middle := range callouts {
		number := strconv.Itoa(i + 1)
		page.Disc(middle, radius+1, art.White)
		page.Disc(middle, radius, art.Violet)
		page.Heading(number, middle.Sub(image.Pt(paint.HeadingWidth(number), 2*art.CapHeight).Div(2)), art.White)
	}
	return to.saveCanvas("screen", page)
}

// drawChoice shows the two yards that are on offer once a bot has cleared the first.
func drawChoice(to folder) error {
	g, err := startRound(1, "")
	if err != nil {
		return err
	}
	g.PlayUntil((*view.View).Choosing)
	g.Update(time.Minute)
	if len(g.Frame().Between.Yards) == 0 {
		g.Press(input.Explore)
	}
	return to.saveCanvas("choice", &shoot(g, wholeScreen).Canvas)
}
