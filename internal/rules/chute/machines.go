package chute

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/platformer"
)

// Everything that moves by itself is a function of the stage's clock, in frames.

// Cycle is the frames in which compactors and gusts come round.
const Cycle = 120

// longCycle is the frames in which bags do, too.
const longCycle = 4 * Cycle

// Bag paces its platform. One with nothing under it floats where it is.
type Bag struct {
	Tile   image.Point
	Floats bool

	left, stretch int // pixels
	trip, lead    int // frames
}

func (s *Stage) newBag(p image.Point) Bag {
	const farthest = 3 // tiles each way
	walkable := func(p image.Point) bool {
		return s.Tiles.At(p) != platformer.Solid && !s.Spikes.At(p) && s.Tiles.At(grid.South.Step(p)) != platformer.Empty
	}
	reach := func(way int) (tiles int) {
		for walkable(p) && tiles < farthest && walkable(p.Add(image.Pt(way*(tiles+1), 0))) {
			tiles++
		}
		return tiles
	}
	west, east := reach(-1), reach(1)
	b := Bag{Tile: p, Floats: !walkable(p), left: (p.X - west) * TileSize, stretch: (west + east) * TileSize}
	// A trip divides the long cycle, at about half a pixel a frame.
	b.trip = [...]int{60, 60, 60, 120, 120, 120, 240}[west+east]
	b.lead = east * b.trip / max(1, west+east)
	return b
}

// At returns the pixels of the tile that a bag fills, and whether it heads west.
func (b Bag) At(clock int) (area image.Rectangle, west bool) {
	phase := (clock + b.lead) % (2 * b.trip)
	x := b.left + b.stretch*max(b.trip-phase, phase-b.trip)/b.trip
	return image.Rect(0, 0, TileSize, TileSize).Add(image.Pt(x, b.Tile.Y*TileSize)), phase < b.trip || b.stretch == 0
}

// Compactor is a solid block whose ram slams down once a cycle.
type Compactor struct {
	Tile image.Point
	// Reach is how many pixels the ram goes down.
	Reach int
	lead  int
}

// A compactor's cycle, in frames.
const (
	shakeFrom = 54
	slamFrom  = 84
	downFrom  = 90
	riseFrom  = 104
)

func (s *Stage) newCompactor(p image.Point, lead int) Compactor {
	const longest = 6 // tiles
	tiles := 0
	for tiles < longest && s.Tiles.At(p.Add(image.Pt(0, tiles+1))) == platformer.Empty {
		tiles++
	}
	return Compactor{p, tiles * TileSize, lead}
}

func (c Compactor) phase(clock int) int { return (clock + c.lead) % Cycle }

// Piston returns the pixels that crush. They are none while it is up.
func (c Compactor) Piston(clock int) image.Rectangle {
	length := 0
	switch phase := c.phase(clock); {
	case phase >= riseFrom:
		length = c.Reach * (Cycle - phase) / (Cycle - riseFrom)
	case phase >= slamFrom:
		length = min(c.Reach, c.Reach*(phase-slamFrom)/(downFrom-slamFrom))
	}
	block := Area(c.Tile)
	return image.Rect(block.Min.X, block.Max.Y, block.Max.X, block.Max.Y+length)
}

// Shakes reports whether it warns that it is about to slam.
func (c Compactor) Shakes(clock int) bool {
	return c.phase(clock) >= shakeFrom && c.phase(clock) < slamFrom
}

// SinceSlam returns the frames since the ram last hit the bottom.
func (c Compactor) SinceSlam(clock int) int { return (c.phase(clock) + Cycle - downFrom) % Cycle }

// Gust is a fan in the back wall, which blows for part of each cycle.
type Gust struct {
	Tile image.Point
	Way  grid.Direction
}

// BlowFrames is how long gusts blow, from the start of each cycle.
const BlowFrames = 72

// Blowing reports whether the gusts blow.
func Blowing(clock int) bool { return clock%Cycle < BlowFrames }

// Zone returns the pixels in which it blows.
func (g Gust) Zone() image.Rectangle { return pixels(g.tiles()) }

func (g Gust) tiles() image.Rectangle {
	tiles := [...]image.Rectangle{
		grid.North: image.Rect(-1, -8, 2, 1), grid.East: image.Rect(0, -3, 11, 3), grid.West: image.Rect(-10, -3, 1, 3),
	}
	return tiles[g.Way].Add(g.Tile)
}
