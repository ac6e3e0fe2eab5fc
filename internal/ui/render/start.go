package render

import (
	"image"
	"strconv"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	startWidth = 440
	// startDetail is the height that a bin's description would like, and startNarrow the same in a
	// narrow panel.
	startDetail, startNarrow = 164, 210
	startRail                = 124
	leastBinCard             = 56
	// binCardText is the height of a card's name and HP.
	binCardText = 2*art.LineHeight + margin
)

// startLayout shares out the page before a run. Any part but the cards may be empty.
type startLayout struct {
	panel, head, cards, detail, missed, foot image.Rectangle
	// railed says that the missed collections and the buttons are down the right side.
	railed bool
}

func (r *Renderer) layOutStart(page *screen.Page) (l startLayout) {
	room, row := r.Bounds().Inset(2), choiceHeight
	if r.touch {
		row = fingerHeight
	}
	l.railed = r.touch && r.Size.X > r.Size.Y && r.Size.Y < Height
	cards, detail := 3*tile+padding+margin+binCardText, startDetail
	if r.Size.Y < Height {
		cards -= tile
	}
	if r.Size.Y < MinHeight && !l.railed {
		cards -= tile + padding
	}
	if room.Dx() < startWidth {
		detail = startNarrow
	}
	size := image.Pt(startWidth, paint.HeadingHeight+cards+detail+row+r.footHeight()+4*padding)
	if l.railed {
		size = image.Pt(startWidth+startRail, cards+startDetail+2*padding)
	}
	l.panel = centred(image.Pt(min(size.X, room.Dx()), min(size.Y, room.Dy())), room)
	body := l.panel.Inset(padding)
	if l.railed {
		l.foot = cutRight(&body, startRail)
		body.Max.X -= padding
		l.head = cutTop(&l.foot, art.LineHeight+margin)
		l.missed = cutTop(&l.foot, art.LineHeight+row)
		l.foot = cutBottom(&l.foot, min(l.foot.Dy(), len(page.Buttons)*(row+2*keyGap)))
	} else {
		if r.Size.Y >= MinHeight {
			l.head = cutTop(&body, paint.HeadingHeight)
		}
		l.foot = cutBottom(&body, r.footHeight())
		body.Max.Y -= margin
		if len(page.Menu) > 1 {
			l.missed = cutBottom(&body, row)
			body.Max.Y -= barGap
		}
	}
	l.cards = cutTop(&body, cards)
	body.Min.Y += margin
	l.detail = body
	return l
}

// drawStart draws the bins side by side, and below them what the selected choice comes to.
func (r *Renderer) drawStart(f *screen.Frame) {
	page, l := f.Page, r.layOutStart(f.Page)
	r.Tint(r.Bounds(), art.Dim(2))
	r.Outline(l.panel.Inset(-1), art.Void)
	r.panel(l.panel, art.Steel)
	r.drawBinCards(f, l.cards)
	r.Fill(l.detail, art.Ink)
	if page.Selected == 0 {
		r.drawBinDetail(page.Start.Bins[page.Start.Bin], l.detail.Inset(margin))
	} else {
		r.drawRowsWithin(page, l.detail.Inset(margin))
	}
	if l.railed {
		r.drawStartRail(page, l)
		return
	}
	if !l.head.Empty() {
		r.Heading(page.Title, image.Pt(middleOf(l.head).X-paint.HeadingWidth(page.Title)/2, l.head.Min.Y), art.Sand)
	}
	r.drawMenuFrom(1, page, l.missed, r.calm.Motion(f.Clock))
	r.drawFoot(page.Buttons, l.foot)
}

func (r *Renderer) drawStartRail(page *screen.Page, l startLayout) {
	r.CentredText(page.Title, middleOf(l.head).X, l.head.Min.Y+1, art.Sand)
	if len(page.Menu) > 1 {
		edge := art.Iron
		if page.Selected == 1 {
			edge = art.Blue
			r.Fill(l.missed, art.Navy)
		}
		r.Outline(l.missed, edge)
		r.claim(l.missed, input.Target{Kind: input.Choice, Index: 1})
		r.CentredText(page.Menu[1], middleOf(l.missed).X, cutTop(&l.missed, art.LineHeight).Min.Y+margin, art.Silver)
		l.missed.Max.X -= (l.missed.Dx() - r.valueWidth(page.Values[1], l.missed.Dy())) / 2
		r.drawValue(page.Values[1], 1, l.missed, art.White)
	}
	r.drawRail(page.Buttons, l.foot)
}

// drawRowsWithin draws as many of a page's rows as an area holds, and counts the rest.
func (r *Renderer) drawRowsWithin(page *screen.Page, area image.Rectangle) {
	rows := page.Rows
	overflows := func() bool { return len(rows) > 0 && rowsHeight(page, rows, area.Dx()) > area.Dy() }
	if overflows() && rows[len(rows)-1].Tone == narrate.Warning { // a hint goes first
		rows = rows[:len(rows)-1]
	}
	if all := len(rows); overflows() {
		last := cutBottom(&area, art.LineHeight)
		for overflows() {
			rows = rows[:len(rows)-1]
		}
		r.Text("And "+strconv.Itoa(all-len(rows))+" more.", last.Min, art.Ash)
	}
	r.drawRows(page, rows, area.Min, area.Dx())
}

// drawBinCards shows as many as fit, with the one on show among them and its neighbours in reach.
func (r *Renderer) drawBinCards(f *screen.Frame, area image.Rectangle) {
	start := f.Page.Start
	count := max(1, min(len(start.Bins), area.Dx()/leastBinCard))
	first := max(0, min(start.Bin-count/2, len(start.Bins)-count))
	width := (area.Dx() + margin) / count
	for i := first; i < first+count; i++ {
		card := cutLeft(&area, width)
		r.claim(card, input.Target{Kind: input.Field, Index: i})
		card.Max.X = card.Min.X + width - margin
		paper, edge, frame := art.Ink, art.Iron, 0
		if i == start.Bin {
			paper, edge = art.Navy.Dim(1), art.Blue
			frame = paint.Periods(r.calm.Motion(f.Clock), paint.IdlePeriod)
		}
		r.Fill(card.Inset(1), paper)
		r.Outline(card, edge)
		if i == start.Bin && f.Page.Selected == 0 {
			r.Outline(card.Inset(-1), art.White)
		}
		r.drawBinCard(start.Bins[i], card.Inset(barGap), frame)
	}
}

func (r *Renderer) drawBinCard(bin screen.BinCard, card image.Rectangle, frame int) {
	status := cutBottom(&card, art.LineHeight)
	name := cutBottom(&card, art.LineHeight)
	scale, middle := max(1, min(card.Dy(), card.Dx())/(tile+2)), middleOf(card) // some bins overhang their tile
	title, dim := art.Yellow, 0
	if bin.Locked {
		title, dim, frame = art.Ash, 3, 0
	}
	feet := middle.Y + scale*tile/2
	r.Fill(image.Rect(middle.X-scale*7, feet-scale, middle.X+scale*7, feet+1), art.Void)
	r.drawIcon(r.sprites.Named(bin.Sprite).Frame(frame), middle, scale, grid.East, dim)
	r.CentredText(elide(bin.Title, name.Dx()), middle.X, name.Min.Y+1, title)
	badge := func(name string) {
		icon := art.Named(name).Frame(0)
		r.Blit(icon, image.Pt(card.Max.X-icon.Size.X, card.Min.Y), paint.Style{})
	}
	if bin.Won != "" && !bin.Locked {
		badge("start.won")
	}
	if bin.Locked {
		badge("start.locked")
		r.drawFeatBar(bin, centred(image.Pt(min(status.Dx()-padding, 4*tile), 5), status))
		return
	}
	r.CentredText(strconv.Itoa(bin.HP)+" HP", middle.X, status.Min.Y+1, art.Salmon)
}

func (r *Renderer) drawFeatBar(bin screen.BinCard, bar image.Rectangle) {
	r.Fill(bar, art.Void)
	r.Outline(bar, art.Steel)
	done := bar.Inset(1)
	done.Max.X = done.Min.X + done.Dx()*bin.Best/bin.Goal
	r.Fill(done, art.Yellow)
}
