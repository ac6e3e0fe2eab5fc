package render

import (
	"image"
	"strconv"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	kitPicture = tile + 1
	// kitTile is the least height of a can's picture and name.
	kitTile = kitPicture + art.LineHeight + 2*barGap
	// kitRow is the height of a can or a lining in a list, with one line about it.
	kitRow = 2*art.LineHeight + 1
)

// drawBinDetail describes a bin. Where room is short, its feat and its kit come before its story.
func (r *Renderer) drawBinDetail(bin screen.BinCard, area image.Rectangle) {
	line := cutTop(&area, art.LineHeight+1)
	r.elidedText(bin.Title, cutLeft(&line, art.TextWidth(bin.Title)+padding).Min, area.Dx(), art.Yellow)
	hp := strconv.Itoa(bin.HP) + " HP"
	r.elidedText(hp, line.Min, line.Dx(), art.Salmon)
	cutLeft(&line, art.TextWidth(hp)+padding)

	story, shade := bin.About, art.Silver
	best, bestShade := bin.Won, art.Lime
	if bin.Locked {
		story, shade = "To open: "+bin.Feat, art.Orange
		best, bestShade = "Your best: "+bin.Progress(), art.Orange
	}
	best = elide(best, line.Dx())
	r.Text(best, image.Pt(line.Max.X-art.TextWidth(best), line.Min.Y), bestShade)
	r.drawLines(story, cutTop(&area, min(2*art.LineHeight, paint.ParagraphHeight(story, area.Dx()))), shade)
	kit := kitTile + len(bin.Linings)*kitRow + barGap
	if height := paint.ParagraphHeight(bin.About, area.Dx()); bin.Locked && area.Dy()-height >= kit+2*kitRow {
		r.drawLines(bin.About, cutTop(&area, height), art.Silver)
	}
	area.Min.Y += barGap
	r.drawKit(bin, area)
}

// drawKit lists the cans and the linings, or puts the cans side by side where that suits the room.
func (r *Renderer) drawKit(bin screen.BinCard, area image.Rectangle) {
	const leastWideCan = 96
	rows := len(bin.Cans) + len(bin.Linings)
	if area.Dx() < 4*leastWideCan && area.Dy() >= rows*kitRow {
		height := min(area.Dy()/rows, kitRow+art.LineHeight)
		for _, can := range bin.Cans {
			r.drawKitRow(can, cutTop(&area, height))
		}
		r.drawLinings(bin.Linings, area)
		return
	}
	cans := cutTop(&area, max(kitTile, area.Dy()-max(1, len(bin.Linings))*(kitRow+barGap)))
	width := min((cans.Dx()+barGap)/max(1, len(bin.Cans)), 2*leastWideCan)
	text := paint.Box(0, 0, width-3*barGap, cans.Dy()-kitTile-tile-margin)
	picture := 2*tile + margin
	for _, can := range bin.Cans {
		if paint.ParagraphHeight(can.Brief, text.Dx()) > text.Dy() || cans.Dy() < kitTile+tile+margin {
			picture = kitPicture
		}
	}
	for _, can := range bin.Cans {
		r.drawKitTile(can, cutLeft(&cans, width-barGap), picture)
		cutLeft(&cans, barGap)
	}
	area.Min.Y += barGap
	r.drawLinings(bin.Linings, area)
}

func (r *Renderer) drawKitTile(can screen.Prize, area image.Rectangle, picture int) {
	r.Outline(area, art.Iron)
	area = area.Inset(barGap)
	middle := middleOf(area).X
	r.drawPrizePicture(can, cutTop(&area, picture))
	r.CentredText(elide(can.Title, area.Dx()), middle, cutTop(&area, art.LineHeight).Min.Y+1, art.White)
	area.Min.Y++
	for i, line := range elidedLines(effectsIn(can, area), area) {
		r.CentredText(line, middle, area.Min.Y+i*art.LineHeight, art.Silver)
	}
}

func (r *Renderer) drawKitRow(thing screen.Prize, row image.Rectangle) {
	picture := cutLeft(&row, entryIndent)
	r.BlitCentred(r.sprites.Named(thing.Sprite).Frame(0), paint.Box(picture.Min.X, picture.Min.Y+1, tile, tile))
	r.elidedText(thing.Title, cutTop(&row, art.LineHeight).Min, row.Dx(), art.White)
	r.drawLines(effectsIn(thing, row), row, art.Silver)
}

func (r *Renderer) drawLinings(linings []narrate.Entry, area image.Rectangle) {
	if len(linings) == 0 {
		r.drawLines("It starts with no lining.", area, art.Ash)
	}
	for i, lining := range linings {
		if height := area.Dy() / (len(linings) - i); height >= tile {
			r.drawKitRow(screen.Prize{Card: screen.Card{Entry: lining}, Brief: lining.Text}, cutTop(&area, height))
		} else {
			r.drawLines(lining.Title+": "+lining.Text, cutTop(&area, art.LineHeight), art.Silver)
		}
	}
}
