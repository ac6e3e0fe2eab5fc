package render

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// cellFor returns the largest side, up to some size, with which some tiles fit a room. It would rather
// lose the top and the foot of them than be too small to read.
func cellFor(tiles image.Rectangle, room image.Point, most int) int {
	const readable = 3
	return max(1, min(most, room.X/tiles.Dx(), max(readable, room.Y/tiles.Dy())))
}

// drawFootprint centres one in an area: the hero white, what it hits blue, and what it only flies
// over as dots. Tiles that another lacks are green, and those that only the other has are dull red.
func (r *Renderer) drawFootprint(f, other screen.Footprint, area image.Rectangle, cell int) {
	tiles := f.Bounds().Union(other.Bounds())
	origin := middleOf(area).Sub(tiles.Min.Add(tiles.Max).Mul(cell).Div(2))
	side := max(1, cell-1)
	fill := func(p image.Point, inset int, shade art.Shade) {
		r.Fill(paint.Sized(origin.Add(p.Mul(cell)), image.Pt(side, side)).Inset(inset).Intersect(area), shade)
	}
	dot := (side - 1) / 2
	for _, p := range other.Hits {
		fill(p, 0, art.Wine.Dim(1))
	}
	for _, p := range f.Passed {
		fill(p, dot, art.Sky)
	}
	for _, p := range f.Hits {
		if slices.Contains(other.Hits, p) {
			fill(p, 0, art.Blue)
		} else {
			fill(p, 0, art.Lime)
		}
	}
	for _, p := range f.Bodies {
		if side > 2 {
			fill(p, max(1, side/3), art.Ink)
		}
	}
	fill(image.Point{}, 0, art.White)
}

// drawPrizeIcon draws a prize's sprite, with a badge if it is a large can or would make one.
func (r *Renderer) drawPrizeIcon(prize screen.Prize, middle image.Point, scale int) {
	r.drawIcon(r.sprites.Named(prize.Sprite).Frame(0), middle, scale, grid.East, 0)
	if prize.Large || prize.Enlarges && prize.Sort == screen.CanPrize {
		r.drawIcon(art.Named("can-large").Frame(0), middle.Sub(image.Pt(4, 4).Mul(scale)), scale, grid.East, 0)
	}
}

// drawPrizePicture centres a prize's sprite beside its footprint, or all its options in a row.
func (r *Renderer) drawPrizePicture(prize screen.Prize, area image.Rectangle) {
	if count := len(prize.Options); count > 0 && area.Dx() >= count*tile {
		row := centred(image.Pt(min(area.Dx(), count*2*tile), area.Dy()), area)
		for i, option := range prize.Options {
			r.drawPrizePicture(option, share(row, i, count, 0))
		}
		return
	}
	scale := max(1, min(2, area.Dy()/tile, area.Dx()/(2*tile)))
	if !prize.Shaped {
		r.drawPrizeIcon(prize, middleOf(area), scale)
		return
	}
	if area.Dx() < 6*tile {
		scale = 1
	}
	tiles, icon := prize.Footprint.Bounds(), scale*tile
	cell := cellFor(tiles, area.Size().Sub(image.Pt(icon, 0)), 2+3*scale)
	area = centred(image.Pt(min(area.Dx(), icon+cell*tiles.Dx()), area.Dy()), area)
	r.drawPrizeIcon(prize, middleOf(cutLeft(&area, icon)), scale)
	r.drawFootprint(prize.Footprint, prize.Footprint, area, cell)
}

// keepsCan reports whether a change leaves a place with the can that it has, in some form.
func keepsCan(change screen.Change) bool {
	return change.Sort != screen.Replaced && change.Sort != screen.Moved
}

// drawChangePicture draws the footprints before and after to one scale, or only the second if there is
// no room for both.
func (r *Renderer) drawChangePicture(change screen.Change, area image.Rectangle) {
	const arrowWidth, largestCell, leastCell = 11, 7, 3
	before, after := change.Before.Footprint, change.After.Footprint
	first, other, icons := change.Before, after, 2*tile
	if keepsCan(change) {
		first, other, icons = change.After, before, tile
	}
	was, now := before.Bounds(), after.Bounds().Union(other.Bounds())
	both := paint.Box(0, 0, was.Dx()+now.Dx(), max(was.Dy(), now.Dy()))
	room := area.Size().Sub(image.Pt(icons+arrowWidth, 0))
	if room.X < leastCell*both.Dx() {
		r.drawChangeResult(change, area)
		return
	}
	cell := cellFor(both, room, largestCell)
	area = centred(image.Pt(icons+arrowWidth+cell*both.Dx(), area.Dy()), area)
	r.drawPrizeIcon(first, middleOf(cutLeft(&area, tile)), 1)
	r.drawFootprint(before, before, cutLeft(&area, cell*was.Dx()), cell)
	arrow := cutLeft(&area, arrowWidth)
	r.CentredText("→", middleOf(arrow).X, textTop(arrow), art.Silver)
	if !keepsCan(change) {
		r.drawPrizeIcon(change.After, middleOf(cutLeft(&area, tile)), 1)
	}
	r.drawFootprint(after, other, area, cell)
}

// drawChangeResult draws the can that a change leaves, with what it has gained and lost.
func (r *Renderer) drawChangeResult(change screen.Change, area image.Rectangle) {
	after, other := change.After.Footprint, change.After.Footprint
	if keepsCan(change) {
		other = change.Before.Footprint
	}
	tiles := after.Bounds().Union(other.Bounds())
	cell := cellFor(tiles, area.Size().Sub(image.Pt(tile, 0)), 5)
	area = centred(image.Pt(min(area.Dx(), tile+cell*tiles.Dx()), area.Dy()), area)
	r.drawPrizeIcon(change.After, middleOf(cutLeft(&area, tile)), 1)
	r.drawFootprint(after, other, area, cell)
}
