package tileset

import (
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// A map's own tiles are painted in the levels of one key that they have no other use
// for, which the kind's own tones then replace.
const (
	dyeKey = 'u'
	// dyeLevels counts those tones: a highlight, the kind's colour, and its shadows.
	dyeLevels = 6
)

var bankRim, bankFace = shade('z', 5), shade('z', 3)

func dye(level int) uint8 { return shade(dyeKey, level) }

// dyes stand for the greys of a sprite, with the kind's colour dimmed by some levels as 3.
func dyes(dim int) ramp { return ramp{dye(3 + dim), dye(2 + dim), dye(1 + dim), dye(dim)} }

func (b brush) own(kind dungeon.TileKind, variant, open ID) {
	switch lookOf(kind) {
	case dungeon.LookLiquid:
		b.stamp("own.liquid", variant, dyes(0), 0)
		b.shore(variant, open)
	case dungeon.LookPlants:
		b.stamp("own.ground", variant, dyes(2), 0)
		b.fray(variant, open, dye(4))
		b.stamp("own.plants", variant, ramp{dye(5), dye(2), dye(1), dye(0)}, 0)
	case dungeon.LookBlock:
		b.stamp("top.rock", variant, ramp{dye(2), dye(2), dye(1), dye(0)}, 0)
		if open&openSouth != 0 {
			b.stamp("face.rock", variant, dyes(1), topHeight)
		}
		b.edges(open, dye(0))
	case dungeon.LookDoor:
		b.ownDoor(open, !kind.Passable)
	default:
		b.stamp("own.ground", variant, dyes(0), 0)
		b.fray(variant, open, dye(2))
	}
}

func (b brush) ownDoor(open ID, locked bool) {
	if open&(openEast|openWest) != 0 {
		b.paint(sideDoor)
	} else {
		b.paint(door)
	}
	for level, wood := range []byte("edcba") {
		b.replace(shade(wood, 0), dye(level))
	}
	if locked {
		b.stamp("lock", 0, greys, 0)
	}
}

func (b brush) replace(from, to uint8) {
	for p := range grid.Points(tileArea.Add(b.corner)) {
		if b.sheet.ColorIndexAt(p.X, p.Y) == from {
			b.sheet.SetColorIndex(p.X, p.Y, to)
		}
	}
}

// fray wears a patch's exposed sides away to the floor, and gives what is left a rim.
func (b brush) fray(variant, open ID, rim uint8) {
	for p := range grid.Points(tileArea) {
		switch depth := inset(p, variant, open); {
		case depth < 0:
			b.bare(p, variant)
		case depth == 0:
			b.dot(p, rim)
		}
	}
}

// shore sinks a pool below the floor: the far bank shows, and the liquid laps at the rest.
func (b brush) shore(variant, open ID) {
	const bank = 2
	for p := range grid.Points(tileArea) {
		depth := inset(p, variant, open)
		// The waterline is the rim, seen from above and so moved down.
		belowBank := inset(p.Sub(image.Pt(0, bank)), variant, open&^openSouth)
		switch {
		case depth < 0:
			b.bare(p, variant)
		case depth == 0:
			b.dot(p, bankRim)
		case belowBank <= 0:
			b.dot(p, bankFace)
		case depth == 1 || belowBank == 1:
			b.dot(p, dye(0))
		}
	}
}

// bare shows the floor at one pixel.
func (b brush) bare(p image.Point, variant ID) {
	from := (firstFloor + variant).Bounds().Min.Add(p)
	b.dot(p, builtInSheet().ColorIndexAt(from.X, from.Y))
}

func (b brush) dot(p image.Point, index uint8) {
	b.sheet.SetColorIndex(b.corner.X+p.X, b.corner.Y+p.Y, index)
}

// inset returns how far a pixel is inside the edge of a patch, which wavers along
// each exposed side and is rounded where two meet. It is negative outside.
func inset(p image.Point, variant, open ID) int {
	// Each waver starts and ends at 0, so that edges meet from tile to tile.
	wavers := [2][Side]int{
		{0, 0, 1, 1, 1, 2, 2, 1, 1, 0, 0, 0, 1, 1, 0, 0},
		{0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 2, 2, 2, 1, 1, 0},
	}
	const cornerCut = 4
	away := [4]int{p.Y, Side - 1 - p.X, Side - 1 - p.Y, p.X}
	along := [4]int{p.X, max(0, p.Y), p.X, max(0, p.Y)}
	depth := Side
	for side := range away {
		if open&(1<<side) == 0 {
			continue
		}
		depth = min(depth, away[side]-wavers[(int(variant)+side/2)%2][along[side]])
		next := (side + 1) % 4
		if open&(1<<next) != 0 {
			depth = min(depth, away[side]+away[next]-cornerCut)
		}
	}
	return depth
}
