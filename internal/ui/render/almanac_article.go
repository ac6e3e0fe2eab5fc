package render

import (
	"image"
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawArticle draws the selected entry of the almanac: its demonstration or its portrait, and its words.
func (r *Renderer) drawArticle(f *screen.Frame, area image.Rectangle) {
	a := f.Almanac
	entry := a.Entry()
	picture, words := splitArticle(area)
	r.Fill(picture.Inset(1), art.Ink)
	r.Outline(picture, art.Iron)
	if a.Demo != nil {
		r.drawDemo(f, picture.Inset(1))
	} else {
		r.drawEntryLarge(f, picture.Inset(margin))
	}
	r.claim(words, input.Target{Kind: input.Button, Command: input.Confirm})
	cutLeft(&words, barGap)
	if words.Dy() >= 8*art.LineHeight && paint.HeadingWidth(entry.Title) <= words.Dx() {
		r.Heading(entry.Title, cutTop(&words, paint.HeadingHeight).Min.Add(image.Pt(0, 1)), art.Sand)
	} else {
		r.writeFromTop(entry.Title, &words, art.Sand)
	}
	r.writeFromTop(entry.Lead, &words, art.Yellow)
	r.writeFromTop(entry.Text, &words, art.Silver)
}

// writeFromTop takes the room for as much of a paragraph as fits an area.
func (r *Renderer) writeFromTop(text string, area *image.Rectangle, shade art.Shade) {
	r.drawLines(text, *area, shade)
	cutTop(area, min(area.Dy(), len(elidedLines(text, *area))*art.LineHeight))
}

// drawEntryLarge shows an entry large, over how far its feat has got.
func (r *Renderer) drawEntryLarge(f *screen.Frame, area image.Rectangle) {
	const largest, barWidth, barHeight = 6 * (tile + overhang), 120, 7
	entry := f.Almanac.Entry()
	if entry.Goal > 0 {
		foot := cutBottom(&area, 2*art.LineHeight)
		width := min(barWidth, foot.Dx())
		bar := paint.Box(middleOf(foot).X-width/2, foot.Min.Y+margin, width, barHeight)
		r.Outline(bar, art.Steel)
		r.Fill(paint.Box(bar.Min.X+1, bar.Min.Y+1, (width-2)*entry.Done/entry.Goal, barHeight-2), art.Lime)
	}
	if entry.Number > 0 {
		r.drawHeap(entry, area)
		return
	}
	frame := paint.Periods(r.calm.Motion(f.Clock), paint.IdlePeriod)
	r.drawEntryIcon(entry, paint.Around(middleOf(area), largest/2).Intersect(area), frame)
}

// drawHeap piles up a bag for each missed collection.
func (r *Renderer) drawHeap(entry screen.AlmanacEntry, area image.Rectangle) {
	base := 1
	for base*(base+1)/2 < entry.Number {
		base++
	}
	scale := max(1, min(3, min(area.Dx(), area.Dy())/(base*tile)))
	side, pitch := scale*(tile+overhang), scale*(tile-overhang)
	var places []image.Point
	for row := range base {
		for column := range base - row {
			places = append(places, image.Pt((2*column+row+1-base)*pitch/2, (base-1-2*row)*pitch/2))
		}
	}
	entry.Sprite = "garbage-bag"
	for _, place := range slices.Backward(places[:entry.Number]) {
		r.drawEntryIcon(entry, paint.Around(middleOf(area).Add(place), side/2), 0)
	}
}

// drawDemo has another renderer draw the board, exactly as it would in a run.
func (r *Renderer) drawDemo(f *screen.Frame, area image.Rectangle) {
	demo := f.Almanac.Demo
	r.claim(area, input.Target{Kind: input.Button, Command: input.Wait})
	lines := 2
	if area.Dx() >= 350 { // which holds any usual caption
		lines = 1
	}
	caption := cutBottom(&area, lines*art.LineHeight+margin+1).Inset(barGap)
	for i, line := range elidedLines(demo.Caption, caption) {
		r.CentredText(line, middleOf(caption).X, caption.Min.Y+1+i*art.LineHeight, art.White)
	}
	track := cutBottom(&area, 2)
	for turn := range demo.Turns {
		shade := art.Slate
		if turn < demo.Played {
			shade = art.Sky
		}
		r.Fill(share(track, turn, demo.Turns, 1), shade)
	}
	r.drawDemoKit(demo, cutTop(&area, tile+barGap))
	if area.Empty() {
		return
	}
	r.drawInset(f, demo.Board, area)
}

// drawInset draws a board within a frame, with no HUD.
func (r *Renderer) drawInset(f *screen.Frame, b *screen.Board, area image.Rectangle) {
	if r.inset == nil {
		r.inset = &Renderer{}
	}
	r.inset.drawBare(f, b, area.Size())
	r.Stamp(&art.Bitmap{Size: area.Size(), Pix: r.inset.Pix}, area.Min)
}

// drawBare makes a whole picture of a board that is to go within a frame.
func (r *Renderer) drawBare(f *screen.Frame, b *screen.Board, size image.Point) {
	board := screen.Frame{Clock: f.Clock, Rules: f.Rules, Board: b, NoHUD: true, Settings: f.Settings}
	board.Settings.Muted = false // its icon is drawn once
	r.Shades(&board, size)
}

// drawDemoKit stands in for the HUD, with the hero's HP, queue and linings.
func (r *Renderer) drawDemoKit(demo *screen.Demo, row image.Rectangle) {
	v := demo.Board.View
	if demo.Take != "" {
		take := cutRight(&row, art.TextWidth(demo.Take)+padding)
		r.Text(demo.Take, image.Pt(take.Min.X+barGap, textTop(take)), art.Yellow)
	}
	icon := func(sprite string, dim int) {
		if row.Dx() >= tile {
			bitmap := r.sprites.Named(sprite).Frame(0)
			r.Blit(bitmap, middleOf(cutLeft(&row, tile)).Sub(bitmap.Size.Div(2)), paint.Style{Dim: dim})
		}
	}
	dimIf := func(lost bool) int {
		if lost {
			return art.Darkest - 1
		}
		return 0
	}
	icon("heart", 0)
	r.Text(strconv.Itoa(v.Hero.HP), image.Pt(cutLeft(&row, tile+margin).Min.X, textTop(row)), art.White)
	if v.Dud {
		icon("can-dud", 0)
	}
	for _, can := range v.Bin {
		icon(can.Look.Sprite, dimIf(can.Swallowed))
		if can.Tab != nil {
			icon(can.Tab.Sprite, dimIf(can.TabStolen))
		}
	}
	cutLeft(&row, margin)
	for _, lining := range v.Linings {
		icon(lining.Sprite, 0)
	}
}
