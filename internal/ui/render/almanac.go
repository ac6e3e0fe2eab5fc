package render

import (
	"fmt"
	"image"
	"strconv"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawAlmanac fills the picture.
func (r *Renderer) drawAlmanac(f *screen.Frame) {
	a := f.Almanac
	l := r.layOutAlmanac(a)
	r.Fill(r.Bounds(), art.Ink.Dim(1))
	r.claim(r.Bounds(), input.Target{})
	r.drawChapters(a, l.chapters)
	r.drawEntryList(f, l.list)
	left := a.Left
	if l.list.across {
		left = a.Chapters[a.Chapter].Title + ": " + left
	} else if art.TextWidth(left) > l.left.Dx()-barGap {
		left = tally(a.Chapters[a.Chapter])
	}
	r.elidedText(left, l.left.Min.Add(image.Pt(barGap, barGap)), l.left.Dx()-barGap, art.Ash)
	r.drawArticle(f, l.article)
	buttons := a.Buttons
	for !r.touch && len(buttons) > 2 && buttonsWidth(buttons) > l.foot.Dx() {
		buttons = buttons[2:] // the arrows go in pairs
	}
	if l.keys.Empty() {
		r.drawFoot(buttons, l.foot)
		return
	}
	r.drawRail(buttons, l.keys)
}

func tally(c screen.Chapter) string { return fmt.Sprintf("%d/%d", c.Known, c.Total) }

// drawChapters gives each a tab, with as much of its icon, title and count as there is room for.
func (r *Renderer) drawChapters(a *screen.Almanac, row image.Rectangle) {
	widest := 0
	for _, chapter := range a.Chapters {
		widest = max(widest, art.TextWidth(chapter.Title)+margin)
	}
	for i, chapter := range a.Chapters {
		tab := share(row, i, len(a.Chapters), barGap)
		face, edge, text := art.Ink, art.Slate, art.Silver
		if i == a.Chapter {
			face, edge, text = art.Navy, art.Sky, art.White
		}
		r.Fill(tab.Inset(1), face)
		r.Outline(tab, edge)
		r.claim(tab, input.Target{Kind: input.Field, Index: i})
		if chapter.Known > 0 {
			r.Fill(paint.Box(tab.Min.X+1, tab.Max.Y-2, (tab.Dx()-2)*chapter.Known/chapter.Total, 1), art.Lime.Dim(1))
		}
		icon := screen.AlmanacEntry{Known: chapter.Known > 0, Number: 1}
		icon.Sprite = chapter.Sprite
		if tab.Dx() < widest {
			r.drawEntryIcon(icon, tab, 0)
			continue
		}
		if tab.Dx() >= widest+tile+2*margin {
			cutLeft(&tab, margin)
			r.drawEntryIcon(icon, cutLeft(&tab, tile), 0)
		}
		y := textTop(tab)
		if tab.Dy() > 2*art.LineHeight {
			y -= art.LineHeight / 2
			r.CentredText(tally(chapter), middleOf(tab).X, y+art.LineHeight, art.Ash)
		}
		r.CentredText(chapter.Title, middleOf(tab).X, y, text)
	}
}

func (r *Renderer) drawEntryList(f *screen.Frame, l entryList) {
	a := f.Almanac
	for place := range l.count {
		index, area := l.first+place, l.cellAt(place)
		entry, frame, shade := a.Entries[index], 0, art.Silver
		r.claim(area, input.Target{Kind: input.Choice, Index: index})
		area.Max = area.Max.Sub(image.Pt(1, 1))
		r.Fill(area, art.Slate.Dim(1))
		if !entry.Known {
			r.Fill(area, art.Ink)
			shade = art.Steel
		}
		if index == a.Selected {
			r.Fill(area, art.Navy)
			r.Outline(area, art.Sky)
			frame, shade = paint.Periods(r.calm.Motion(f.Clock), paint.IdlePeriod), art.White
		}
		if l.cell.X < namedEntryCell {
			r.drawEntryIcon(entry, area, frame)
			continue
		}
		r.drawEntryIcon(entry, cutLeft(&area, entryCell), frame)
		r.elidedText(entry.Label, image.Pt(area.Min.X+1, textTop(area)), area.Dx()-barGap, shade)
	}
	if l.count < len(a.Entries) {
		more := l.cellAt(l.cells.X*l.cells.Y - 1)
		r.drawIcon(art.Named("facing").Frame(0), middleOf(more), 2, grid.East, 0)
		r.claim(more, input.Target{Kind: input.Choice, Index: (l.first + l.count) % len(a.Entries)})
	}
}

// overhang is how far a sprite may reach beyond its tiles.
const overhang = tile / 4

// drawEntryIcon draws an entry's sprite as large as fits an area, and only the outline of one not known.
func (r *Renderer) drawEntryIcon(entry screen.AlmanacEntry, area image.Rectangle, frame int) {
	room := min(area.Dx(), area.Dy())
	if entry.Sprite == "" {
		r.drawEntryNumber(entry, area, max(1, room/tile))
		return
	}
	sprite := r.sprites.Named(entry.Sprite).Frame(frame)
	side := max(1, (max(sprite.Size.X, sprite.Size.Y)+overhang)/tile) * tile
	grow, shrink := max(1, room/(side+overhang)), divideUp(side, max(tile, room))
	corner := middleOf(area).Sub(sprite.Size.Mul(grow).Div(2 * shrink))
	for p := range grid.Points(image.Rectangle{Max: sprite.Size.Div(shrink)}) {
		shade := sprite.Pix[shrink*(p.Y*sprite.Size.X+p.X)]
		if shade == art.Transparent {
			continue
		}
		if !entry.Known {
			shade = art.Iron
		}
		r.Fill(paint.Sized(corner.Add(p.Mul(grow)), image.Pt(grow, grow)), shade)
	}
}

func (r *Renderer) drawEntryNumber(entry screen.AlmanacEntry, area image.Rectangle, scale int) {
	text, shade := strconv.Itoa(entry.Number), art.Steel
	if entry.Known {
		shade = art.Orange
	}
	size := image.Pt(paint.LargeWidth(text, scale), art.CapHeight*scale)
	r.LargeText(text, middleOf(area).Sub(size.Div(2)), scale, shade)
}
