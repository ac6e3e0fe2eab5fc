package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	yardRowHeight = 19
	// A column of the yard's fields takes what the map leaves, within these.
	leastYardColumn, mostYardColumn = 62, 110
	largestTile                     = 4 * tile
)

// yardTile returns the largest side at which some tiles fit an area, with a little of the walls.
// From a large tile up, it is a whole multiple of the art's, so that all pixels are one size.
func yardTile(tiles, room image.Point) int {
	side := min(4*room.X/(4*tiles.X+1), 4*room.Y/(4*tiles.Y+1), largestTile)
	if side > largeTile {
		side -= side % tile
	}
	return max(side, tile/4)
}

// frameYard shows all of a yard, and stays still. Only a hint that outgrows its room moves it.
func (a framer) frameYard() camera {
	tiles := a.View.Ground()
	c := camera{middle: middleOf(pixelsOf(tiles)), tile: yardTile(tiles.Size(), a.usual.Size())}
	c.middle.Y -= tile / 8 // heads reach above their tiles
	if !a.fits(tiles.Size(), c.tile) {
		c.tile = yardTile(tiles.Size(), a.shown.Size())
	}
	a.keepInView(&c, pixelsOf(tiles))
	return c
}

// cutSmallYard gives the yard as much as it can use. Its fields go in a strip above it or a column
// beside it, whichever leaves the larger tiles. The board shows every intent, so there is no roster.
func (l *boardLayout) cutSmallYard(b *screen.Board, rest image.Rectangle) {
	const leastLines, mostLines = 2, 6
	tiles := b.View.Ground().Size()
	room := rest.Size().Sub(image.Pt(0, wordsHeight(leastLines*art.LineHeight)))
	// A boss has a gauge at its foot too, so its strip gives way to legible tiles.
	if yardBoss(b.View) != nil && yardTile(tiles, room.Sub(image.Pt(0, bossBarHeight))) >= tile {
		l.boss = cutTop(&rest, bossBarHeight)
		room.Y -= bossBarHeight
	}
	side := yardTile(tiles, room.Sub(image.Pt(0, yardRowHeight)))
	beside := yardTile(tiles, room.Sub(image.Pt(leastYardColumn, 0)))
	if beside <= side {
		l.yard = cutTop(&rest, yardRowHeight)
	}
	side = max(side, beside)
	lines := max(leastLines, min(mostLines, (rest.Dy()-(tiles.Y+1)*side-wordsHeight(0))/art.LineHeight))
	l.usual = rest
	l.usual.Max.Y -= wordsHeight(lines * art.LineHeight)
	needed := max(lines*art.LineHeight, paint.ParagraphHeight(b.Hint, rest.Dx()-2*padding))
	l.words = cutBottom(&rest, wordsHeight(needed))
	if l.yard.Empty() {
		l.yard = cutRight(&rest, max(leastYardColumn, min(mostYardColumn, rest.Dx()-(tiles.X+1)*side)))
		l.usual.Max.X = rest.Max.X
	}
	l.shown = rest
}
