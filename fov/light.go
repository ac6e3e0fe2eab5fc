package fov

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

// maxLightRadius keeps the arithmetic of falloff exact.
const maxLightRadius = 1 << 20

// Light is a source of light, which reaches what would be seen from its tile.
// One set in a wall shines on both sides.
type Light struct {
	At image.Point
	// Radius is how far it reaches. One above 2^20 counts as that.
	Radius int
	// Brightness is what it gives to its own tile, on any scale. That falls
	// evenly with distance, to nothing at Radius+1, and is rounded up. A light
	// with none is out.
	Brightness int
	Shape      Shape
}

// falloff returns the light's brightness on a tile that it reaches.
func (l Light) falloff(p image.Point) int64 {
	const parts = 16 // of a tile
	x, y := int64(apart(l.At.X, p.X))*parts, int64(apart(l.At.Y, p.Y))*parts
	var distance int64
	switch l.Shape {
	case Square:
		distance = max(x, y)
	case Diamond:
		distance = x + y
	case Round, Circle:
		// Below 2^52 this is the exact root, rounded down, on every platform.
		distance = int64(math.Sqrt(float64(x*x + y*y)))
	}
	end := int64(l.Radius+1) * parts
	return (int64(l.Brightness)*(end-distance) + end - 1) / end
}

// Lighting is how bright each tile is under many lights. The zero Lighting is
// ready to use, and dark. Reusing one reuses its memory, which like its time
// depends on the area that is lit and not on the size of the map. It can be
// saved as JSON or gob.
type Lighting struct {
	levels levels
	reach  View // scratch
}

// Compute replaces the lighting with the sum of the lights, up to
// [math.MaxInt32]. A transparent tile is as bright for one viewer as another.
// An opaque tile takes only the light on the faces that are turned to the
// viewer, so a torch in the next room does not show through the wall.
//
// It does not ask what the viewer sees. Draw a tile if it is visible in the
// viewer's [View] and its brightness is above 0.
func (l *Lighting) Compute(transparent *grid.Mask, viewer image.Point, lights ...Light) {
	l.levels.clear()
	for _, light := range lights {
		if light.Brightness <= 0 {
			continue
		}
		light.Radius = min(light.Radius, maxLightRadius)
		light.Brightness = min(light.Brightness, math.MaxInt32)
		l.reach.ComputeShape(transparent, light.At, light.Radius, light.Shape)
		l.reach.each(func(p image.Point) {
			if transparent.At(p) || faces(transparent, p, light.At)&faces(transparent, p, viewer) != 0 {
				l.levels.add(p, light.falloff(p))
			}
		})
	}
}

// At returns the brightness of p, which is 0 in the dark and off the map.
func (l *Lighting) At(p image.Point) int { return l.levels.at(p) }

// faces returns the sides of an opaque tile that are turned to an eye, as a bit
// for each direction. If it shows no side, as in the corner of a room, it shows
// its corner.
func faces(transparent *grid.Mask, wall, eye image.Point) (set uint16) {
	corner := grid.Towards(wall, eye)
	if corner == 0 {
		return math.MaxUint16
	}
	frontal := grid.Towards(wall, image.Pt(eye.X, wall.Y))
	slanted := grid.Towards(wall, image.Pt(wall.X, eye.Y))
	if apart(wall.X, eye.X) < apart(wall.Y, eye.Y) {
		frontal, slanted = slanted, frontal
	}
	if transparent.At(frontal.Step(wall)) {
		set |= 1 << frontal
	}
	// An opaque tile at the corner hides the side that is seen at a slant.
	if transparent.At(slanted.Step(wall)) && transparent.At(corner.Step(wall)) {
		set |= 1 << slanted
	}
	if set == 0 {
		return 1 << corner
	}
	return set
}
