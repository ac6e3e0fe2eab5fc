package stage

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/platformer"
)

// neighbours orders the bits that say which tiles round a block are open.
var neighbours = grid.Compass()

const (
	openAbove = 1 << iota
	openEast
	openBelow
	openWest
)

// plainest leaves out the corners that an open side makes irrelevant.
func plainest(open int) int {
	for corner := range 4 {
		if open&(1<<corner|1<<((corner+1)%4)) != 0 {
			open &^= 1 << (4 + corner)
		}
	}
	return open
}

// cutBlocks makes a solid tile for every way of being joined to others.
func (l *look) cutBlocks() {
	for open := range l.blocks {
		l.blocks[open] = l.blocks[plainest(open)]
		if l.blocks[open] != nil {
			continue
		}
		for variant, texture := range art.Named(l.texture) {
			block := &art.Bitmap{Size: texture.Size, Pix: make([]art.Shade, len(texture.Pix))}
			for i, shade := range texture.Pix {
				block.Pix[i] = l.blockShade(shade, image.Pt(i%tile, i/tile), open, variant)
			}
			l.blocks[open] = append(l.blocks[open], block)
		}
	}
}

// depthIn is how far a block's pixel is from the open air. Outer corners are round.
func depthIn(p image.Point, open int) int {
	nearest, second := 2*tile, 2*tile
	for bit, way := range neighbours {
		if open>>bit&1 == 0 {
			continue
		}
		step := way.Step(image.Point{})
		gap := image.Pt([...]int{p.X, 0, tile - 1 - p.X}[step.X+1], [...]int{p.Y, 0, tile - 1 - p.Y}[step.Y+1])
		depth := max(gap.X, gap.Y) + min(gap.X, gap.Y)/3
		nearest, second = min(nearest, depth), min(second, max(nearest, depth))
	}
	return min(nearest, nearest+second-1)
}

func (l *look) blockShade(shade art.Shade, p image.Point, open, variant int) art.Shade {
	depth, topping := depthIn(p, open), art.Named(l.topping).Frame(variant)
	mortar := shade == art.Slate
	if shade >= art.Slate && shade <= art.Ash {
		shade = l.ramp[shade-art.Slate]
	} else if depth >= tile {
		shade = l.ramp[1] // deep down, coloured details would show the repeat
	}
	switch i := (p.Y-1)*tile + p.X; {
	case depth < 0:
		return art.Transparent
	case depth == 0:
		return art.Ink
	case open&openAbove != 0 && i < len(topping.Pix) && topping.Pix[i] != art.Transparent:
		return topping.Pix[i]
	case depth == 1 && !mortar && (open&openBelow == 0 || p.Y < tile-2):
		return l.rim
	}
	dim := max(0, min((depth+paint.Noise(p.X/3, p.Y/2, variant)%3-5)/2, 5))
	if mortar && dim > 3 {
		return l.ramp[1].Dim(art.Darkest)
	}
	if dim == 5 && shade == l.ramp[3] {
		return l.ramp[2].Dim(dim)
	}
	return shade.Dim(dim)
}

// tileAt carries the ground on past the sides and bottom, and past a top that the
// bin is too low to see over.
func (s *painter) tileAt(p image.Point) platformer.Tile {
	if p.Y < 0 && s.window.Min.Y < s.origin.Y-2 {
		return platformer.Empty
	}
	all := s.level.Tiles.Bounds()
	return s.level.Tiles.At(paint.Clamp(p, image.Rectangle{Max: all.Max.Sub(image.Pt(1, 1))}))
}

func (s *painter) drawTiles() {
	seen := s.window.Sub(s.origin)
	tiles := image.Rectangle{Min: seen.Min.Div(tile), Max: seen.Max.Div(tile).Add(image.Pt(1, 1))}
	for p := range grid.Points(tiles.Intersect(s.level.Tiles.Bounds())) {
		switch kind := s.level.Tiles.At(p); {
		case kind == platformer.Solid:
			s.drawBlock(p)
		case kind == platformer.OneWay:
			s.drawPlank(p)
		case s.level.Spikes.At(p):
			s.drawSpikes(p)
		}
	}
}

func (s *painter) drawBlock(p image.Point) {
	open := 0
	for bit, way := range neighbours {
		if s.tileAt(way.Step(p)) != platformer.Solid {
			open |= 1 << bit
		}
	}
	block, at := s.look.blocks[open].Frame(p.X%4+p.Y%2*4), p.Mul(tile)
	if open&(openEast|openWest) == 0 {
		s.Stamp(block, at.Add(s.origin))
	} else {
		s.put(block, at, paint.Style{})
	}
}

// drawPlank draws a one-way platform: thin, with a bracket at each end.
func (s *painter) drawPlank(p image.Point) {
	area, bracket := chute.Area(p), art.Named("side.bracket").Frame(0)
	plank := art.Named("side.plank").Frame(paint.Noise(p.X, p.Y, 0))
	s.put(plank, area.Min, paint.Style{})
	if s.level.Tiles.At(grid.West.Step(p)) != platformer.OneWay {
		s.putBox(paint.Box(area.Min.X, area.Min.Y, 1, plank.Size.Y), art.Ink)
		s.put(bracket, area.Min.Add(image.Pt(0, plank.Size.Y)), paint.Style{})
	}
	if s.level.Tiles.At(grid.East.Step(p)) != platformer.OneWay {
		s.putBox(paint.Box(area.Max.X-1, area.Min.Y, 1, plank.Size.Y), art.Ink)
		s.put(bracket, area.Min.Add(image.Pt(tile-bracket.Size.X, plank.Size.Y)), paint.Style{Mirrored: true})
	}
}

func (s *painter) drawSpikes(p image.Point) {
	area, roll := chute.Area(p), paint.Noise(p.X, p.Y, 1)
	glass, glint := art.Named("side.glass").Frame(roll), area.Min.Add(image.Pt(3+roll/4%3*5, tile/2))
	if s.level.Hangs(p) {
		s.BlitUpsideDown(glass, area.Min.Add(s.origin))
	} else {
		s.put(glass, area.Max.Sub(glass.Size), paint.Style{})
	}
	if step := (s.Frames/4 + roll%32) % 32; step < 3 {
		s.putCentred(art.Named("side.spark").Frame(1+step), glint, paint.Style{Solid: art.White})
	}
}
