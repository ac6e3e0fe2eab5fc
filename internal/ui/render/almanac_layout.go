package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	// These are the sides of an entry's cell for a mouse, and the width of one that has its name.
	entryCell      = tile + 4
	namedEntryCell = 100
	// leastArticle is the width that the list leaves for the rest.
	leastArticle = 200
	// roomyAlmanac is the least height at which the chapters have two lines, and the list has its count.
	roomyAlmanac = 300
)

// almanacLayout shares out the picture. Keys is set in place of foot where fingers need a rail.
type almanacLayout struct {
	chapters, left, article, foot, keys image.Rectangle
	list                                entryList
}

// entryList is a grid of cells, which turns a page to keep the selected entry in sight.
type entryList struct {
	area        image.Rectangle
	cell, cells image.Point
	// across says that entries run along its rows, and not down its columns.
	across bool
	// first and count are the entries on show. If those are not all, the cell after them leads to more.
	first, count int
}

func (l entryList) cellAt(place int) image.Rectangle {
	at := image.Pt(place/l.cells.Y, place%l.cells.Y)
	if l.across {
		at = image.Pt(place%l.cells.X, place/l.cells.X)
	}
	return paint.Sized(l.area.Min.Add(image.Pt(at.X*l.cell.X, at.Y*l.cell.Y)), l.cell)
}

func (l *entryList) open(a *screen.Almanac) {
	room := l.cells.X * l.cells.Y
	if len(a.Entries) > room {
		room = max(1, room-1)
	}
	l.first = a.Selected / room * room
	l.count = min(room, len(a.Entries)-l.first)
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// layOutAlmanac comes out alike for every chapter, so that nothing jumps.
func (r *Renderer) layOutAlmanac(a *screen.Almanac) (l almanacLayout) {
	rest, upright := r.Bounds().Inset(margin), r.Size.Y > r.Size.X
	longest := 0
	for _, chapter := range a.Chapters {
		longest = max(longest, chapter.Total)
	}
	side, head := entryCell, entryCell
	if r.touch {
		side, head = fingerHeight, fingerHeight
	} else if r.Size.Y >= roomyAlmanac {
		head = 2*art.LineHeight + padding
	}
	if r.touch && !upright {
		l.keys = cutRight(&rest, railWidth-margin)
		cutRight(&rest, margin)
	} else {
		l.foot = cutBottom(&rest, r.footHeight())
		cutBottom(&rest, margin)
	}
	l.chapters = cutTop(&rest, head)
	cutTop(&rest, margin)
	if upright {
		columns := max(1, rest.Dx()/side)
		rows := max(1, min(divideUp(longest, columns), rest.Dy()/3/side))
		l.list = entryList{cell: image.Pt(rest.Dx()/columns, side), cells: image.Pt(columns, rows), across: true}
		l.left = cutTop(&rest, art.LineHeight+barGap)
		l.list.area = cutTop(&rest, rows*side)
		cutTop(&rest, margin)
	} else {
		l.list, l.left = cutEntryColumns(&rest, longest, side)
	}
	l.list.open(a)
	l.article = rest
	return l
}

// cutEntryColumns takes the list from the left of an area, with names if there is room for them all.
func cutEntryColumns(rest *image.Rectangle, entries, side int) (l entryList, left image.Rectangle) {
	rows := max(1, (rest.Dy()-art.LineHeight)/side)
	columns := divideUp(entries, rows)
	l.cell = image.Pt(side, side)
	if columns*namedEntryCell <= rest.Dx()-2*leastArticle && side == entryCell {
		l.cell.X = namedEntryCell
	}
	columns = max(1, min(columns, (rest.Dx()-leastArticle)/l.cell.X, rest.Dx()/3/side))
	l.cells = image.Pt(columns, rows)
	l.area = cutLeft(rest, columns*l.cell.X)
	cutLeft(rest, margin)
	return l, cutBottom(&l.area, art.LineHeight)
}

// splitArticle shares an article's room between its picture and its words.
func splitArticle(area image.Rectangle) (picture, words image.Rectangle) {
	const usualWords, mostPicture = 9 * art.LineHeight, 280
	if area.Dx() > 2*area.Dy() {
		picture = cutLeft(&area, area.Dx()*11/20)
		cutLeft(&area, padding)
		return picture, area
	}
	picture = cutTop(&area, min(mostPicture, max(area.Dy()*2/3, area.Dy()-usualWords)))
	cutTop(&area, margin)
	return picture, area
}
