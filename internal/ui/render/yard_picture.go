package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

// yardLayout shares out the inside of a yard's card.
type yardLayout struct {
	picture, terrain, prize, waves image.Rectangle
	// tile is the side of one in the picture.
	tile int
}

// layOutYard finds the largest picture that leaves room for the rest. All the cards come out alike.
func layOutYard(b *screen.Between, area image.Rectangle) yardLayout {
	var tiles image.Point
	waves, terrain := 0, 1
	for _, yard := range b.Yards {
		size := yard.Board.View.Ground().Size()
		tiles = image.Pt(max(tiles.X, size.X), max(tiles.Y, size.Y))
		waves = max(waves, len(yard.Waves))
		terrain = max(terrain, len(yard.Terrain))
	}
	var l yardLayout
	for _, side := range [...]int{tile, 12, 8, 4} {
		picture := tiles.Mul(side).Add(image.Pt(side/2, side/2))
		for columns := 1; columns <= 3; columns++ {
			rows := (waves + columns - 1) / columns
			if columns > 1 && waves <= 3 && side > 8 || columns > 2 && (waves <= 6 || side > 8) {
				continue
			}
			for _, lay := range [...]func(image.Rectangle, image.Point, int) (yardLayout, bool){inCorner, atLeft, onTop} {
				var fits bool
				l, fits = lay(area, picture, rows)
				l.tile = side
				if fits {
					return l.trimmed(terrain)
				}
			}
		}
	}
	return l
}

// trimmed gives the prize any room that a list of so much terrain does not need above it.
func (l yardLayout) trimmed(terrain int) yardLayout {
	if l.terrain.Max.Y == l.prize.Min.Y {
		l.terrain.Max.Y = min(l.terrain.Max.Y, l.terrain.Min.Y+terrain*(tile+1)+1)
		l.prize.Min.Y = l.terrain.Max.Y
	}
	return l
}

// cutWaves takes some rows from the foot of an area, as high as they can be above what must be left.
func cutWaves(area *image.Rectangle, rows, left int) image.Rectangle {
	pitch := max(leastWaveHeight, min(waveHeight+1, (area.Dy()-left-barGap)/rows))
	waves := cutBottom(area, rows*pitch)
	cutBottom(area, barGap)
	return waves
}

// inCorner has the terrain and the prize beside the picture, and the waves below.
func inCorner(area image.Rectangle, picture image.Point, rows int) (l yardLayout, fits bool) {
	const leastSide, widestSide = 88, 116
	l.waves = cutWaves(&area, rows, picture.Y)
	side := cutRight(&area, min(widestSide, area.Dx()-picture.X))
	l.picture = area
	fits = side.Dx() >= leastSide && area.Dy() >= max(picture.Y, prizeHeight+2*tile)
	cutLeft(&side, margin)
	l.terrain = cutTop(&side, min(3, max(1, (side.Dy()-prizeHeight-art.LineHeight-barGap)/(tile+1)))*(tile+1)+1)
	l.prize = side
	return l, fits && area.Dy() <= 2*picture.Y
}

// atLeft has all the rest in a column beside the picture.
func atLeft(area image.Rectangle, picture image.Point, rows int) (l yardLayout, fits bool) {
	const leastSide, widestSide = 170, 280
	side := cutRight(&area, min(widestSide, area.Dx()-picture.X))
	l.picture = area
	fits = side.Dx() >= leastSide && area.Dy() >= picture.Y
	cutLeft(&side, margin)
	l.terrain = cutTop(&side, tile+barGap)
	l.waves = cutWaves(&side, rows, prizeHeight)
	l.prize = side
	return l, fits && side.Dy() >= prizeHeight
}

// onTop has all the rest below the picture.
func onTop(area image.Rectangle, picture image.Point, rows int) (l yardLayout, fits bool) {
	l.waves = cutWaves(&area, rows, picture.Y+prizeHeight+tile+2*barGap)
	l.prize = cutBottom(&area, prizeHeight+min(art.LineHeight, max(0, area.Dy()-picture.Y-prizeHeight-2*tile)))
	l.terrain = cutBottom(&area, tile+margin)
	l.terrain.Min.Y += barGap
	l.picture = area
	return l, area.Dx() >= picture.X && area.Dy() >= picture.Y
}

// drawYardPicture draws a yard as it would begin, with the painter of the real one.
func (r *Renderer) drawYardPicture(frame *screen.Frame, index int, area image.Rectangle, side int) {
	if area.Empty() {
		return
	}
	b := frame.Between.Yards[index].Board
	f := floorPainter{
		Canvas: &r.strip, Calm: r.calm, sprites: r.sprites, clock: r.calm.Motion(frame.Clock),
		board: b, view: b.View, look: art.LookNamed(b.Look), backdrop: &r.offered[index],
		camera: camera{tile: side}, shown: area,
	}
	f.Reset(area.Size().Mul(tile).Div(side).Add(image.Pt(1, 1)))
	ground := pixelsOf(b.View.Ground())
	spare := f.Size.Sub(ground.Size())
	// The far wall has the fixtures, so it gets most of any room.
	f.origin = image.Pt(spare.X/2, min(spare.Y*3/4, (spare.Y+tile)/2)).Sub(ground.Min)
	f.hero = f.corner(b.View.Hero.At).Add(halfTile)
	f.tiles = b.View.Terrain.Bounds()
	f.drawGround()
	r.Stretch(f.Canvas, area, side)
	f.Fill(f.Bounds(), art.Transparent)
	f.drawFigures()
	r.StretchOver(f.Canvas, area, side)
}
