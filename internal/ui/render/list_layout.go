package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	listWidth, listHeight = 600, 420
	listDetailWidth       = 184
	listDetailHeight      = 5*art.LineHeight + 2*(margin+1)
	scrollBarWidth        = 11
)

// listLayout shares out a page that has a list. Its tabs and its detail may be empty.
type listLayout struct {
	panel, head, tabs, rows, bar, detail, foot image.Rectangle
	// pitch is the height of a row, and stacked says that each has two lines.
	pitch   int
	stacked bool
	// railed says that the buttons are down the right side, and that the head is one line.
	railed bool
}

// ListRows returns how many rows of a list a picture has room for.
func ListRows(device input.Device, size image.Point) int {
	return layOutList(device == input.ByTouch, size).count()
}

func (l listLayout) count() int { return max(1, l.rows.Dy()/l.pitch) }

func layOutList(touch bool, size image.Point) (l listLayout) {
	room := image.Rectangle{Max: size}.Inset(2)
	if size.Y >= Height {
		room = room.Inset(padding)
	}
	l.panel = centred(image.Pt(min(listWidth, room.Dx()), min(listHeight, room.Dy())), room)
	if touch {
		return l.forFingers(size.X > size.Y && size.Y < Height)
	}
	body := l.panel.Inset(padding)
	l.pitch, l.stacked = choiceHeight, body.Dx() < bookWidth-2*padding
	head := paint.HeadingHeight + margin
	if l.stacked {
		l.pitch, head = 2*art.LineHeight+margin, head+2*art.LineHeight
	}
	l.head = cutTop(&body, head)
	l.tabs = cutTop(&body, choiceHeight)
	l.foot = cutBottom(&body, buttonHeight)
	body.Min.Y, body.Max.Y = body.Min.Y+margin, body.Max.Y-margin
	if body.Dx() >= bookWidth+listDetailWidth {
		l.detail = cutRight(&body, listDetailWidth)
		body.Max.X -= padding
	} else if body.Dy() >= 2*listDetailHeight {
		l.detail = cutBottom(&body, listDetailHeight)
		body.Max.Y -= margin
	}
	body.Max.Y -= body.Dy() % l.pitch
	if l.detail.Min.X > body.Max.X {
		l.detail.Max.Y = body.Max.Y
	}
	l.bar = cutRight(&body, scrollBarWidth)
	l.rows = body
	return l
}

// forFingers has no detail, since a tap opens a row at once.
func (l listLayout) forFingers(low bool) listLayout {
	body := l.panel.Inset(padding - 1)
	l.pitch, l.stacked, l.railed = fingerHeight, true, low
	if low {
		l.foot = cutRight(&body, railWidth+padding)
		body.Max.X -= margin
		l.head = cutTop(&body, art.LineHeight+margin)
	} else {
		l.head = cutTop(&body, paint.HeadingHeight+2*art.LineHeight+margin)
		l.foot = cutBottom(&body, fingerHeight)
		body.Max.Y -= margin
	}
	l.pitch = max(fingerHeight, body.Dy()/max(1, body.Dy()/fingerHeight))
	l.bar = cutRight(&body, fingerHeight)
	l.rows = body
	return l
}
