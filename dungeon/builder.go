package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/grid"
)

const (
	defaultWidth  = 80
	defaultHeight = 50
	tilesPerRoom  = 170
	maxRooms      = 1 << 20
)

// steps holds a step in each of [grid.Directions].
var steps = [4]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// builder holds a map under construction, and its own random stream.
type builder struct {
	*Map
	canvas
	random *rand.Rand
	watch  func(*Map)
}

func newBuilder(width, height int, seed uint64, watch func(*Map)) *builder {
	const stream = 0x62696e20646179 // any constant would do, but maps depend on it
	terrain := grid.New[Tile](width, height)
	return &builder{
		Map:    &Map{Terrain: terrain},
		canvas: newCanvas(terrain),
		random: newRandom(seed, stream),
		watch:  watch,
	}
}

func (s *builder) showStep() {
	if s.watch != nil {
		s.watch(s.Map)
	}
}

// between returns a random number from low to high inclusive.
func (s *builder) between(low, high int) int {
	return low + s.random.IntN(high-low+1)
}

func (s *builder) tileIn(r image.Rectangle) image.Point {
	return image.Pt(s.between(r.Min.X, r.Max.X-1), s.between(r.Min.Y, r.Max.Y-1))
}

// count is 1 for true and 0 for false. It compiles to no branch.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func centre(r image.Rectangle) image.Point {
	return r.Min.Add(r.Size().Div(2))
}

func distance(a, b image.Point) int {
	return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)
}

// sizeOrDefault fills in the size that every generator defaults to.
func sizeOrDefault(width, height int) (int, int) {
	return cmp.Or(width, defaultWidth), cmp.Or(height, defaultHeight)
}

func roomsForArea(width, height int) int {
	return max(2, width*height/tilesPerRoom)
}

func checkSize(width, height, smallest int) error {
	switch {
	case width < smallest || height < smallest:
		return fmt.Errorf("size %dx%d is too small: the smallest is %dx%d", width, height, smallest, smallest)
	case width > MaxSide || height > MaxSide:
		return fmt.Errorf("size %dx%d is too large: the largest is %dx%d", width, height, MaxSide, MaxSide)
	}
	return nil
}

func checkRange(option string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %d, and must be from %d to %d", option, value, low, high)
	}
	return nil
}
