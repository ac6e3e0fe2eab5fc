package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// The bin goes beside the route in a wide picture, and below it in a tall one.
const wideEnding, endingBinHeight = 600, 38

// endingLayout shares out a picture, so that an ending's page covers nothing that goes with it.
type endingLayout struct {
	// frame is the one to draw, whose page leaves out the rows that are pictured.
	frame *screen.Frame
	// route is the height of the strip at the foot, and beat that of any strip above it.
	route, beat int
	// card is where the best Beat goes, if anywhere.
	card image.Rectangle
}

func (l endingLayout) height() int { return l.route + l.beat }

func layOutEnding(f *screen.Frame, size image.Point) endingLayout {
	if f.Route == nil || f.Between != nil || f.Page == nil {
		return endingLayout{frame: f}
	}
	l := endingLayout{route: routeStripHeight(size)}
	if h, room := f.ShownHighlight(), size.Sub(image.Pt(0, l.route)); h != nil && !f.Page.Pictured {
		l.frame = without(f, screen.OfRoute, screen.OfHighlight)
		l.placeBeside(h.Large, room)
		// A book has all the room that it can get.
		if l.card.Empty() && len(f.Page.Menu) > 0 && (room.Y > room.X || h.Large) {
			l.placeBelow(h.Large, room)
		}
	}
	if l.card.Empty() {
		l.frame = without(f, screen.OfRoute)
	}
	return l
}

func without(f *screen.Frame, pictures ...screen.Picture) *screen.Frame {
	frame, page := *f, *f.Page
	page.Rows = slices.DeleteFunc(slices.Clone(page.Rows), func(row screen.Row) bool {
		return slices.Contains(pictures, row.Picture)
	})
	frame.Page = &page
	return &frame
}

// The best Beat's card is as large as leaves the scene's figures in sight.
const cardWidth, cardHeight = 316, 124

// placeBeside puts the best Beat in the sky beside the page, if there is room.
func (l *endingLayout) placeBeside(large bool, room image.Point) {
	const leastWidth = 190
	card := image.Rect(0, 0, measurer(l.frame, room).panelOf(l.frame).Min.X, room.Y).Inset(margin)
	if !large {
		card = card.Intersect(paint.Sized(card.Min, image.Pt(cardWidth, cardHeight)))
	}
	if card.Dx() >= leastWidth && room.X > room.Y {
		l.card = card
	}
}

// placeBelow gives it the highest strip that leaves the page on one leaf, if any does.
func (l *endingLayout) placeBelow(large bool, room image.Point) {
	const leastHeight, leastForPage, step = 72, 90, 18
	height := cardHeight + 2*barGap
	if large {
		height = room.X
	}
	for height = min(height, room.Y-leastForPage); height >= leastHeight; height -= step {
		if _, count := measurer(l.frame, room.Sub(image.Pt(0, height))).leafOf(l.frame); count == 1 {
			l.beat, l.card = height, paint.Box(0, room.Y-height, room.X, height).Inset(barGap)
			return
		}
	}
}

// routeStripHeight is what the route and the bin take.
func routeStripHeight(size image.Point) int {
	switch {
	case size.Y < tallBetween || size.X < wideEnding && size.Y < tallEnding:
		return slimRouteHeight + 2*barGap
	case size.X < wideEnding:
		return routeHeight + 2*barGap + endingBinHeight
	}
	return routeHeight + 2*barGap
}

// tallEnding is the least height at which a narrow picture has a full route, as well as the best Beat.
const tallEnding = 480

// drawEnding adds its strips below what has been drawn.
func (r *Renderer) drawEnding(l endingLayout) {
	if l.beat > 0 {
		r.addStrip(l.beat)
	}
	if !l.card.Empty() {
		r.drawHighlight(l.frame, l.card)
		r.claim(l.card, input.Target{Kind: input.Field})
	}
	area, route := r.addStrip(l.route).Inset(barGap), l.frame.Route
	switch {
	case area.Dy() > routeHeight:
		bin := cutBottom(&area, endingBinHeight)
		bin.Min.Y += barGap
		r.drawBuild(route, bin)
	case area.Dy() == routeHeight:
		bin := cutRight(&area, min(80*len(route.Bin), 270)+liningsWidth(route))
		bin.Min.X += barGap
		r.drawBuild(route, bin)
	default:
		r.drawBuildIcons(route, &area)
	}
	r.drawRoute(l.frame, area)
}

const liningRows = 2

func liningColumns(route *screen.Route) int {
	return (len(route.Linings) + liningRows - 1) / liningRows
}

func liningsWidth(route *screen.Route) int { return liningColumns(route) * (liningWidth + 1) }

func (r *Renderer) drawBuild(route *screen.Route, area image.Rectangle) {
	lined := cutRight(&area, liningsWidth(route))
	for i, lining := range route.Linings {
		room := cell(lined, image.Pt(i/liningRows, i%liningRows), image.Pt(liningColumns(route), liningRows))
		r.BlitCentred(r.sprites.Named(lining.Sprite).Frame(0), room.Add(image.Pt(1, 0)))
	}
	for i, can := range route.Bin {
		r.drawPrizeTile(can, share(area, i, len(route.Bin), barGap))
	}
}

// drawBuildIcons takes room from the right of a slim strip, as long as the route has enough.
func (r *Renderer) drawBuildIcons(route *screen.Route, strip *image.Rectangle) {
	const perYard = 11
	var sprites []string
	for _, can := range route.Bin {
		sprites = append(sprites, can.Sprite)
		if can.Tab != nil {
			sprites = append(sprites, can.Tab.Sprite)
		}
	}
	for _, lining := range route.Linings {
		sprites = append(sprites, lining.Sprite)
	}
	row := cutRight(strip, max(0, min(len(sprites)*(tile-2), strip.Dx()-tile-route.Yards*perYard)))
	for i, sprite := range sprites {
		if !row.Empty() {
			r.BlitCentred(r.sprites.Named(sprite).Frame(0), share(row, i, len(sprites), 0))
		}
	}
	cutRight(strip, barGap)
}
