package render

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	// A low picture shows one yard at a time, and a tall one has a full route.
	lowBetween, tallBetween = 230, 340
	leastForRoute           = 200
	// twoCards is the least width at which yards are side by side, and not behind tabs.
	twoCards = 500
	// wideBetween is the least width at which the title is large.
	wideBetween = 600
	// promptWidth holds any usual prompt. The cards would jump if its row came and went with its length.
	promptWidth  = 200
	binRowHeight = tile + barGap
	// placeChipWidth holds a can, its footprint and its tab.
	placeChipWidth = 64
)

// share returns one of some equal columns of an area.
func share(area image.Rectangle, index, count, gap int) image.Rectangle {
	pitch := (area.Dx() + gap) / count
	return paint.Box(area.Min.X+index*pitch, area.Min.Y, pitch-gap, area.Dy())
}

// drawBetween draws the screen between yards, over the yard that is cleared.
func (r *Renderer) drawBetween(f *screen.Frame) {
	under := *f
	under.NoHUD = true
	r.drawBoard(&under)
	r.Tint(r.Bounds(), art.Dim(art.Darkest))
	r.Tint(r.Bounds(), art.Glass())
	r.claim(r.Bounds(), input.Target{})
	b, rest := f.Between, r.Bounds().Inset(margin)
	if r.Size.Y < lowBetween {
		rest = r.Bounds().Inset(barGap)
	}
	beside := r.drawBetweenButtons(b, &rest)
	if len(b.Yards) == 0 {
		row := r.drawBetweenHead(f, &rest)
		r.drawRoute(f, r.cutRoute(&rest))
		if row.Dx() < promptWidth {
			row = cutTop(&rest, art.LineHeight+barGap)
		}
		r.drawPrompt(b.Prompt, row, promptShade(b))
		r.drawCanChoices(b, rest)
	} else {
		r.drawYards(f, rest, beside)
		r.drawQuestion(b, rest)
	}
	if f.Page != nil && !f.Page.Pictured {
		r.Tint(r.Bounds(), art.Dim(1))
	}
}

// drawBetweenButtons takes their room from an area. It returns what is left of their row, if any.
func (r *Renderer) drawBetweenButtons(b *screen.Between, rest *image.Rectangle) (beside image.Rectangle) {
	switch {
	case len(b.Buttons) == 0:
	case !r.touch:
		row := cutBottom(rest, binRowHeight)
		x := middleOf(row).X - buttonsWidth(b.Buttons)/2
		if r.Size.X >= twoCards {
			x = cutRight(&row, buttonsWidth(b.Buttons)).Min.X
			beside = row
		}
		r.drawButtons(b.Buttons, x, row.Max.Y-buttonHeight-1)
	case r.Size.X > r.Size.Y && r.Size.Y < tallBetween:
		rail := cutRight(rest, railWidth)
		rail = image.Rect(rail.Min.X+margin, rail.Min.Y, rail.Max.X-1, rail.Max.Y-1)
		r.drawRail(b.Buttons, rail)
	default:
		row := cutBottom(rest, fingerHeight+margin)
		r.drawFoot(b.Buttons, row)
	}
	return beside
}

// drawBetweenHead takes the room for the title and the HP from an area. It returns what is left
// between them.
func (r *Renderer) drawBetweenHead(f *screen.Frame, rest *image.Rectangle) (row image.Rectangle) {
	b, wide := f.Between, r.Size.X >= wideBetween && r.Size.Y >= tallBetween
	if wide {
		row = cutTop(rest, paint.HeadingHeight)
		row.Min.X = r.Heading(b.Title, row.Min.Add(image.Pt(1, 1)), art.Sand).X
	} else {
		row = cutTop(rest, art.LineHeight+margin)
		r.Text(b.Title, image.Pt(cutLeft(&row, art.TextWidth(b.Title)).Min.X, textTop(row)-1), art.Sand)
	}
	row.Max.Y -= barGap
	r.drawHealing(b, &row)
	return image.Rect(row.Min.X+padding, row.Min.Y, max(row.Min.X+padding, row.Max.X-padding), row.Max.Y)
}

// cutRoute takes the room for the route from an area, if there is any to spare.
func (r *Renderer) cutRoute(rest *image.Rectangle) (route image.Rectangle) {
	switch {
	case r.Size.Y >= tallBetween && r.Size.X > r.Size.Y || r.Size.Y >= uprightRoute:
		route = cutTop(rest, routeHeight)
		cutTop(rest, margin)
	case r.Size.Y >= leastForRoute:
		route = cutTop(rest, slimRouteHeight)
		cutTop(rest, barGap)
	}
	return route
}

func promptShade(b *screen.Between) art.Shade {
	if b.Asking {
		return art.Yellow
	}
	return art.White
}

// drawQuestion covers the middle of an area with the prompt, if that must be answered.
func (r *Renderer) drawQuestion(b *screen.Between, area image.Rectangle) {
	if !b.Asking {
		return
	}
	width := min(area.Dx()-2*padding, art.TextWidth(b.Prompt)+4*padding)
	panel := centred(image.Pt(width, paint.ParagraphHeight(b.Prompt, width-2*padding)+4*padding), area)
	r.Tint(area, art.Dim(2))
	r.Audit.Overlay(panel)
	r.Fill(panel.Inset(1), art.Ink)
	r.Outline(panel, art.Yellow)
	r.CentredParagraph(b.Prompt, middleOf(panel).X, panel.Min.Y+2*padding+1, width-2*padding, art.Yellow)
}

func (r *Renderer) drawPrompt(text string, row image.Rectangle, shade art.Shade) {
	r.CentredText(elide(text, row.Dx()), middleOf(row).X, textTop(row), shade)
}

// drawHealing takes the right of a row for the HP, and what going on adds to it.
func (r *Renderer) drawHealing(b *screen.Between, row *image.Rectangle) {
	write := func(text string, shade art.Shade) {
		r.Text(text, image.Pt(cutRight(row, art.TextWidth(text)+barGap).Min.X, textTop(*row)), shade)
	}
	if b.MaxHP > 0 {
		write(fmt.Sprintf(" of %d", b.MaxHP), art.Ash)
	}
	if b.NextHP > b.HP {
		write(fmt.Sprintf(" → %d", b.NextHP), art.Lime)
	}
	write(fmt.Sprint(b.HP), art.White)
	r.BlitCentred(art.Named("heart").Frame(0), cutRight(row, tile))
}

// drawBinRow lists the linings, and whatever would be left behind.
func (r *Renderer) drawBinRow(b *screen.Between, row image.Rectangle) {
	if b.Left != "" {
		room := row.Dx() - len(b.Linings)*liningWidth
		left := cutRight(&row, min(room, art.TextWidth(b.Left)+padding))
		r.elidedText(b.Left, image.Pt(left.Min.X, textTop(left)+1), left.Dx()-padding, art.Orange)
	}
	r.drawLiningRow(b.Linings, row.Add(image.Pt(0, 1)))
}

// drawBinChips has the whole bin in one low row.
func (r *Renderer) drawBinChips(b *screen.Between, row image.Rectangle) {
	r.drawLiningRow(b.Linings, cutRight(&row, min(row.Dx()/3, len(b.Linings)*liningWidth)))
	cutRight(&row, 1)
	r.drawBinStrip(b, row)
}

// highlight rings the card that is selected.
func (r *Renderer) highlight(card image.Rectangle) {
	r.Outline(card, art.White)
	r.Outline(card.Inset(-1), art.Sky)
}
