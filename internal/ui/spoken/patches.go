package spoken

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// patch is tiles of one kind that touch, if only at their corners.
type patch struct {
	name   string
	tiles  []image.Point
	bounds image.Rectangle
}

// tileName says which way a tile runs, if it does.
func tileName(tile *content.Tile) string {
	if tile.Way != 0 {
		return fmt.Sprintf("%s running %v", tile.Name, tile.Way)
	}
	return tile.Name
}

// patches returns all that is not plain floor inside a yard's walls, nearest first.
func (b *board) patches() (all []patch) {
	box, taken := b.View.Ground(), map[image.Point]bool{}
	for start := range grid.Points(box) {
		if taken[start] || b.View.Terrain.At(start).IsPlain() {
			continue
		}
		found := patch{name: b.ground(start), tiles: []image.Point{start}}
		taken[start] = true
		for i := 0; i < len(found.tiles); i++ {
			found.bounds = found.bounds.Union(spell.Box(found.tiles[i], 1))
			for p := range grid.Points(spell.Box(found.tiles[i], 1).Inset(-1).Intersect(box)) {
				if !taken[p] && b.ground(p) == found.name {
					taken[p] = true
					found.tiles = append(found.tiles, p)
				}
			}
		}
		slices.SortStableFunc(found.tiles, b.nearer)
		all = append(all, found)
	}
	slices.SortStableFunc(all, func(x, y patch) int { return b.nearer(x.tiles[0], y.tiles[0]) })
	return all
}

// nearer orders tiles by their distance from the hero.
func (b *board) nearer(p, q image.Point) int { return view.NearerTo(b.View.Hero.At)(p, q) }

// extent says where a patch lies, as in "3 north, 1 west to 2 east". One that does not fill its
// box has its size too.
func (b *board) extent(p patch) string {
	text := b.boxPlace(p.bounds)
	if len(p.tiles) < p.bounds.Dx()*p.bounds.Dy() {
		return fmt.Sprintf("%d tiles within %s", len(p.tiles), text)
	}
	return text
}

// boxPlace gives a box's rows and then its columns, or the place of a single tile.
func (b *board) boxPlace(box image.Rectangle) string {
	if box == spell.Box(box.Min, 1) {
		return b.where(box.Min)
	}
	box = box.Sub(b.View.Hero.At)
	return span(box.Min.Y, box.Max.Y-1, grid.North, grid.South, "your row") + ", " +
		span(box.Min.X, box.Max.X-1, grid.West, grid.East, "your column")
}

// span words a range along one axis, from its nearer end.
func span(low, high int, less, more grid.Direction, level string) string {
	if high <= 0 {
		low, high = high, low
	}
	switch far := leg(high, less, more); {
	case low == 0 && high == 0:
		return level
	case low == high:
		return far
	case low*high >= 0:
		return fmt.Sprintf("%d to %s", max(low, -low), far)
	default:
		return leg(low, less, more) + " to " + far
	}
}
