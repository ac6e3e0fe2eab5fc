package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// scrollBar is where a list's is, for finding what a press on it means.
type scrollBar struct {
	track image.Rectangle
	list  screen.List
}

func (s scrollBar) topAt(p image.Point) int { return s.list.TopAt(p.Y-s.track.Min.Y, s.track.Dy()) }

// drawList draws a page whose menu is a window on a long list.
func (r *Renderer) drawList(page *screen.Page) {
	l, list := layOutList(r.touch, r.Size), *page.List
	r.Tint(r.Bounds(), art.Dim(2))
	r.Outline(l.panel.Inset(-1), art.Void)
	r.panel(l.panel, art.Steel)
	r.drawListHead(page, l)
	r.drawFilters(&list, l.tabs)

	// Just after the picture has shrunk, there may be more items than fit.
	skipped := max(0, page.Selected-l.count()+1)
	list.First, list.Items = list.First+skipped, list.Items[skipped:min(skipped+l.count(), len(list.Items))]
	if len(list.Items) == list.Total {
		l.rows.Max.X = l.bar.Max.X
	} else {
		r.drawScrollBar(list, l.bar)
	}
	r.Fill(l.rows, art.Ink)
	if len(list.Items) == 0 {
		r.CentredText(list.Place+".", middleOf(l.rows).X, textTop(l.rows), art.Ash)
	}
	for i, item := range list.Items {
		row := cutTop(&l.rows, l.pitch)
		r.claim(row, input.Target{Kind: input.Choice, Index: skipped + i})
		selected := skipped+i == page.Selected
		if selected {
			r.Fill(row, art.Navy)
			r.Outline(row, art.Blue)
		} else if (list.First+i)%2 == 1 {
			r.Fill(row, art.Slate.Dim(1))
		}
		r.drawItem(item, row, selected, l.stacked)
	}
	r.drawListDetail(page, l.detail)
	r.drawListButtons(page.Buttons, l)
}

func (r *Renderer) drawListHead(page *screen.Page, l listLayout) {
	list, head := page.List, l.head
	place := list.Place
	if l.tabs.Empty() {
		place = list.Filters[list.Filter] + ": " + place
	}
	switch {
	case l.railed:
		line := cutTop(&head, art.LineHeight).Add(image.Pt(0, 1))
		r.Text(page.Title, cutLeft(&line, art.TextWidth(page.Title)+padding).Min, art.Sand)
		line.Max.X = r.drawFigures(list.Figures, line, true) - padding
		r.Text(elide(place, line.Dx()), line.Min, art.Silver)
	case l.stacked:
		r.Heading(page.Title, cutTop(&head, paint.HeadingHeight).Min, art.Sand)
		r.Text(elide(place, head.Dx()), cutTop(&head, art.LineHeight).Min, art.Silver)
		r.drawFigures(list.Figures, cutTop(&head, art.LineHeight), false)
	default:
		r.Heading(page.Title, cutLeft(&head, paint.HeadingWidth(page.Title)+2*padding).Min, art.Sand)
		if head.Dx() < bookWidth {
			r.Text(elide(place, head.Dx()), cutTop(&head, art.LineHeight).Min, art.Silver)
			r.drawFigures(list.Figures, head, false)
			return
		}
		head.Min.Y += art.CapHeight
		head.Max.X = r.drawFigures(list.Figures, head, true) - padding
		r.Text(elide(place, head.Dx()), head.Min, art.Silver)
	}
}

// drawFigures draws them along the top of an area, and returns where they start. Without room,
// it leaves out what they have in brackets.
func (r *Renderer) drawFigures(figures []screen.Figure, area image.Rectangle, atRight bool) (left int) {
	const gap = 2 * padding
	measure := func(brief bool) (words []string, width int) {
		for _, figure := range figures {
			of := figure.Of
			if brief {
				of, _, _ = strings.Cut(of, " (")
			}
			words = append(words, " "+of)
			width += art.TextWidth(figure.Value) + art.TextWidth(" "+of) + gap
		}
		return words, width - gap
	}
	room := area.Dx()
	if atRight {
		room = room * 2 / 3
	}
	words, width := measure(false)
	if width > room {
		words, width = measure(true)
	}
	at := area.Min
	if atRight {
		at.X = area.Max.X - max(0, width)
	}
	left = at.X
	for i, figure := range figures {
		r.Text(figure.Value, at, art.Yellow)
		at.X += art.TextWidth(figure.Value)
		r.Text(words[i], at, art.Ash)
		at.X += art.TextWidth(words[i]) + gap
	}
	return left
}

// drawFilters draws as many tabs as fit, with the one in force among them.
func (r *Renderer) drawFilters(list *screen.List, area image.Rectangle) {
	if area.Empty() {
		return
	}
	widthOf := func(i int) int { return art.TextWidth(list.Filters[i]) + 2*padding }
	first := list.FirstFilter(area.Dx(), widthOf)
	r.Fill(paint.Box(area.Min.X, area.Max.Y-1, area.Dx(), 1), art.Iron)
	for i := first; i < len(list.Filters) && widthOf(i) <= area.Dx(); i++ {
		tab, shade := cutLeft(&area, widthOf(i)), art.Ash
		if i == list.Filter {
			shade = art.White
			r.Fill(tab, art.Slate)
			r.Fill(paint.Box(tab.Min.X, tab.Max.Y-1, tab.Dx(), 1), art.Yellow)
		}
		r.CentredText(list.Filters[i], middleOf(tab).X, textTop(tab)-1, shade)
		r.claim(tab, input.Target{Kind: input.Field, Index: i})
	}
}

func (r *Renderer) drawScrollBar(list screen.List, area image.Rectangle) {
	width := 7
	if r.touch {
		width = 13
	}
	track := centred(image.Pt(width, area.Dy()), area)
	from, size := list.Thumb(track.Dy())
	thumb := paint.Box(track.Min.X, track.Min.Y+from, width, size)
	r.Fill(track, art.Void)
	r.Outline(track, art.Slate)
	r.Fill(thumb, art.Steel)
	r.Outline(thumb, art.Ash)
	r.scrollBar = scrollBar{track, list}
	r.claim(area, input.Target{Kind: input.Bar})
}

// drawItem draws a stripe for how it went, and then its words on one line or two.
func (r *Renderer) drawItem(item screen.Item, row image.Rectangle, selected, stacked bool) {
	name, result := art.Silver, toneShade(item.Tone)
	if item.Tone == narrate.Plain {
		result = art.Silver
	}
	if selected {
		name = art.White
	} else if item.Mark != "" {
		name = art.Ash
	}
	stripe := cutLeft(&row, padding+2)
	row.Max.X -= margin
	if item.Result == "" {
		r.Text(elide(item.Name, row.Dx()), image.Pt(row.Min.X, textTop(row)), art.Sky)
		return
	}
	if item.Tone != narrate.Plain {
		r.Fill(paint.Box(stripe.Min.X+2, stripe.Min.Y+2, 2, stripe.Dy()-4), result)
	}
	first := paint.Box(row.Min.X, textTop(row), row.Dx(), art.LineHeight)
	second := &first
	if stacked {
		first = first.Sub(image.Pt(0, art.LineHeight/2+1))
		second = new(first.Add(image.Pt(0, art.LineHeight+1)))
	}
	r.Text(item.Result, cutRight(&first, art.TextWidth(item.Result)).Min, result)
	first.Max.X -= padding
	r.Text(item.Date, cutLeft(second, art.TextWidth("0000-00-00")+padding).Min, art.Ash)
	if item.Mark != "" {
		tag := cutRight(&first, art.TextWidth(item.Mark)+2*margin)
		r.Fill(paint.Box(tag.Min.X, tag.Min.Y-2, tag.Dx(), art.LineHeight), art.Plum)
		r.Text(item.Mark, tag.Min.Add(image.Pt(margin, 0)), art.White)
		first.Max.X -= margin
	}
	title := elide(item.Name, first.Dx())
	r.Text(title, cutLeft(&first, min(first.Dx(), art.TextWidth(title)+padding)).Min, name)
	if second.Dx() > 2*padding {
		r.Text(elide(item.Terms, second.Dx()), second.Min, art.Ash)
	}
}

// drawListDetail gives each of the page's rows as many of its lines as there is room for.
func (r *Renderer) drawListDetail(page *screen.Page, area image.Rectangle) {
	if area.Empty() {
		return
	}
	r.Fill(area, art.Ink)
	area = area.Inset(margin + 1)
	tall := area.Dy() > listDetailHeight
	for i, row := range page.Rows {
		text := area
		if !tall {
			text.Min.X += labelColumn(page)
			text.Max.Y -= (len(page.Rows) - 1 - i) * art.LineHeight
		} else if row.Label != "" {
			text.Min.Y += art.LineHeight
		}
		if text.Dy() < art.LineHeight {
			return
		}
		r.Text(row.Label, area.Min, art.Ash)
		for _, line := range elidedLines(row.Text, text) {
			r.Text(line, cutTop(&text, art.LineHeight).Min, toneShade(row.Tone))
		}
		if area.Min.Y = text.Min.Y; tall {
			area.Min.Y += padding
		}
	}
}

func (r *Renderer) drawListButtons(buttons []screen.Button, l listLayout) {
	if l.railed {
		r.drawRail(buttons, l.foot)
		return
	}
	for !r.touch && len(buttons) > 1 && buttonsWidth(buttons) > l.foot.Dx() {
		last := len(buttons) - 1
		buttons = append(buttons[:last-1:last-1], buttons[last]) // the way out stays
	}
	r.drawFoot(buttons, l.foot)
}
