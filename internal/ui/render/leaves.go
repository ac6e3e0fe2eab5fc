package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	railWidth = 58
	// widePanel holds text and choices side by side, and a rail of buttons.
	widePanel = 416
	// tallestBook keeps a book's buttons near its text on a tall phone.
	tallestBook = 400
)

// panelWidths are tried in turn.
var panelWidths = [...]int{menuWidth + 2*pagePadding, bookWidth, widePanel, 560}

// leaves is the layout of a page that is too large for the picture as it stands. Its choices
// go in columns, and what is still left over goes on further leaves.
type leaves struct {
	panel image.Rectangle
	// The parts of the panel, any of which may be empty.
	head, text, menu, note, foot image.Rectangle

	rows       [][]screen.Row // of each leaf
	textHeight int            // of all the rows
	cells      cellGrid
	buttons    []screen.Button
	// shown is which of count leaves is open.
	shown, count int
}

// Leaves returns how many leaves a frame's page takes at a size, and which of them is open.
func Leaves(f *screen.Frame, size image.Point) (shown, count int) {
	ending := layOutEnding(f, size)
	return measurer(f, size.Sub(image.Pt(0, ending.height()))).leafOf(ending.frame)
}

// measurer returns a renderer that only lays out.
func measurer(f *screen.Frame, size image.Point) *Renderer {
	return &Renderer{Canvas: paint.Canvas{Size: size}, touch: f.Device == input.ByTouch}
}

func (r *Renderer) leafOf(f *screen.Frame) (shown, count int) {
	if f.Page == nil || f.Page.Pictured || !r.cramped(f) {
		return 0, 1
	}
	l := r.leavesOf(f)
	return l.shown, l.count
}

// cramped reports whether a page needs [leaves].
func (r *Renderer) cramped(f *screen.Frame) bool {
	page := f.Page
	switch {
	case page.Start != nil || page.List != nil || page.Entry != nil: // which have a layout for any size
		return false
	case r.Size.X < MinWidth || r.Size.Y < MinHeight:
		return true
	case isTitleMenu(f):
		return r.touch && r.pitch(len(page.Menu), r.titleMenuRoom(page)) < fingerHeight
	case page.Offer != nil:
		return r.touch && r.Size.Y < Height
	case r.touch && len(page.Buttons) > 1 && r.Size.Y < Height:
		return true // every page of a book alike, so that its buttons stay put
	}
	size, pitch := r.pageSize(f)
	return size.Y > r.Size.Y || r.touch && len(page.Menu) > 0 && pitch < fingerHeight
}

// leavesOf takes the narrowest layout that shows the whole page, or else the widest.
func (r *Renderer) leavesOf(f *screen.Frame) leaves {
	page, room := f.Page, r.Bounds().Inset(2)
	if isTitleMenu(f) {
		room = r.titleRoom(page)
	}
	isBook := len(page.Buttons) > 1
	widths := panelWidths[:]
	if isBook || page.Wide || len(page.Menu) == 0 && f.Scene <= screen.TitleScene {
		widths = widths[len(widths)-1:]
	}
	if isBook {
		room = centred(image.Pt(room.Dx(), min(room.Dy(), tallestBook)), room)
	}
	var l leaves
	var area image.Rectangle
	for _, width := range widths {
		area = centred(image.Pt(min(width, room.Dx()), room.Dy()), room)
		if f.Scene != screen.NoScene && r.Size.X > r.Size.Y && !isBook {
			area = area.Add(image.Pt(room.Max.X-area.Max.X, 0)) // beside the illustration
		}
		l = r.layLeaves(f, area, page.Buttons)
		if l.count == 1 {
			break
		}
	}
	switch {
	case l.count > 1 && !slices.ContainsFunc(page.Buttons, turns):
		return r.layLeaves(f, area, slices.Concat(leafButtons(r.touch), page.Buttons))
	case l.count > 1 || isBook && page.Offer == nil:
		return l
	}
	spare := l.spare()
	area.Max.Y -= spare
	if f.Scene <= screen.TitleScene && !isTitleMenu(f) || r.Size.X > r.Size.Y {
		area = area.Add(image.Pt(0, spare/2))
	}
	if page.BesideBoard {
		area = r.againstEdge(area)
	}
	return r.layLeaves(f, area, page.Buttons)
}

func turns(b screen.Button) bool { return b.Command == input.Move }

func leafButtons(touch bool) []screen.Button {
	buttons := []screen.Button{
		{Key: "←", Label: "Previous", Command: input.Move, Way: grid.West},
		{Key: "→", Label: "Next", Command: input.Move, Way: grid.East},
	}
	if touch {
		buttons[0].Key, buttons[1].Key = "", ""
	}
	return buttons
}

func centred(size image.Point, in image.Rectangle) image.Rectangle {
	return paint.Sized(in.Min.Add(in.Size().Sub(size).Div(2)), size)
}

// layLeaves shares out a panel. On a sideways picture, the text is beside the choices, and
// a finger's buttons are in a rail.
func (r *Renderer) layLeaves(f *screen.Frame, panel image.Rectangle, buttons []screen.Button) leaves {
	page, sideways := f.Page, r.Size.X > max(r.Size.Y, widePanel)
	l := leaves{panel: panel, buttons: buttons}
	body := panel.Inset(padding - 1)
	switch {
	case len(buttons) == 0:
	case sideways && r.touch:
		l.foot = image.Rect(body.Max.X-railWidth, body.Min.Y, body.Max.X, body.Max.Y)
		body.Max.X = l.foot.Min.X - padding
	default:
		l.foot = cutBottom(&body, r.footHeight())
		body.Max.Y -= margin
	}
	if !isTitleMenu(f) {
		l.head = cutTop(&body, headOf(page, body.Dx()).height)
	}
	if page.HasNotes {
		l.note = cutBottom(&body, noteHeight+(noteLines(page, body.Dx())-1)*art.LineHeight)
	}
	l.text, l.menu = r.shareBody(page, body, sideways && panel.Dx() > bookWidth)
	l.rows, l.textHeight = splitRows(page, l.text.Size()), rowsHeight(page, page.Rows, l.text.Dx())
	l.cells = r.gridFor(page, l.menu.Size())
	l.count = len(l.rows)
	if r.touch { // with keys, the choices follow the selection
		l.count = max(l.count, l.cells.leaves())
		l.shown = l.cells.selectedLeaf(page)
	}
	if f.Leaf != 0 {
		l.shown = f.Leaf - 1
	}
	l.shown = min(l.shown, l.count-1)
	return l
}

// noteLines leaves room for any of a page's notes, which are written to fit its usual width.
func noteLines(page *screen.Page, width int) int {
	if page.Wide && width < bookWidth-2*pagePadding || width < menuWidth-2*pagePadding {
		return 2
	}
	return 1
}

func (r *Renderer) shareBody(page *screen.Page, body image.Rectangle, beside bool) (text, menu image.Rectangle) {
	switch {
	case len(page.Rows) == 0:
		return image.Rectangle{}, body
	case len(page.Menu) == 0:
		return body, image.Rectangle{}
	case beside:
		text, menu = body, body
		text.Max.X = body.Min.X + min(body.Dx()/2, menuWidth) - margin
		menu.Min.X = text.Max.X + padding
		return text, menu
	}
	wanted := rowsHeight(page, page.Rows, body.Dx()) + margin
	least := min(len(page.Menu), 2) * r.cellHeight(page, body.Dx())
	text = cutTop(&body, max(art.LineHeight, min(wanted, body.Dy()-least)))
	return text, body
}

// spare returns the height that a page of one leaf does not need.
func (l *leaves) spare() int {
	spare := l.menu.Dy() - l.cells.rows*l.cells.cell.Y
	forText := l.text.Dy() - l.textHeight
	switch {
	case l.menu.Empty():
		spare = forText
	case !l.text.Empty() && l.text.Min.Y == l.menu.Min.Y:
		spare = min(spare, forText)
	}
	if l.foot.Dx() == railWidth {
		spare = min(spare, l.foot.Dy()-len(l.buttons)*(fingerHeight+keyGap))
	}
	return max(0, spare)
}

func rowsHeight(page *screen.Page, rows []screen.Row, width int) (height int) {
	column := labelColumn(page)
	for _, row := range rows {
		height += rowHeight(row, width, column)
	}
	return height
}

// splitRows deals a page's rows into leaves of a size. It breaks only a row that no leaf holds.
func splitRows(page *screen.Page, size image.Point) [][]screen.Row {
	dealt, column, used := [][]screen.Row{nil}, labelColumn(page), 0
	for _, whole := range page.Rows {
		for _, row := range breakRow(whole, size, column) {
			height := rowHeight(row, size.X, column)
			if used > 0 && used+height > size.Y {
				dealt, used = append(dealt, nil), 0
			}
			dealt[len(dealt)-1] = append(dealt[len(dealt)-1], row)
			used += height
		}
	}
	return dealt
}

func breakRow(row screen.Row, size image.Point, column int) (parts []screen.Row) {
	width := size.X - column
	if row.Sprite != "" {
		width = size.X - entryIndent
	}
	for rowHeight(row, size.X, column) > size.Y {
		besides := rowHeight(row, size.X, column) - paint.ParagraphHeight(row.Text, width)
		rest := row.Text
		for range max(1, (size.Y-besides)/art.LineHeight) {
			_, rest = paint.BreakLine(rest, width)
		}
		if rest == "" {
			break
		}
		part := row
		part.Text, row.Text = row.Text[:len(row.Text)-len(rest)], rest
		parts = append(parts, part)
	}
	return append(parts, row)
}
