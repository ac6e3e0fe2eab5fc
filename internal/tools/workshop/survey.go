package workshop

import (
	"cmp"
	"fmt"
	"image"
	"image/color"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

const (
	noOverlay       = "none"
	distanceOverlay = "distance"
	sightOverlay    = "sight"
)

// The entries of an overlay's palette.
const (
	unlit uint8 = iota
	lit
	onTheWay
	nearest
	farthest = 255
)

var overlayPalette = mixOverlay()

// mixOverlay ramps from yellow to blue, and from light to dark for those who see fewer hues.
func mixOverlay() color.Palette {
	palette := color.Palette{
		unlit: color.NRGBA{0x0a, 0x09, 0x12, 0x98}, lit: color.NRGBA{0xff, 0xd8, 0x5e, 0x48}, onTheWay: color.NRGBA{0xff, 0xff, 0xff, 0xf0},
	}
	stops := []color.NRGBA{{0xff, 0xd8, 0x5e, 0}, {0xf0, 0x87, 0x33, 0}, {0xd4, 0x3b, 0x4b, 0}, {0x9c, 0x55, 0xcc, 0}, {0x27, 0x59, 0xb3, 0}}
	const span = int(farthest - nearest + 1)
	for i := range span {
		along := i * (len(stops) - 1)
		from, to, part := stops[along/span], stops[along/span+1], along%span
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(span-part) + int(b)*part) / span) }
		palette = append(palette, color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xd0})
	}
	return palette
}

// survey measures a map. Steps go in four directions, and through any lock.
type survey struct {
	level       *dungeon.Map
	shortfall   error
	summary     string
	start       image.Point
	finder      *pathfind.Finder
	transparent *grid.Mask
}

func newSurvey(m *dungeon.Map, shortfall error) *survey {
	size := m.Terrain.Bounds().Size()
	open, transparent, ground := grid.NewMask(size.X, size.Y), grid.NewMask(size.X, size.Y), 0
	for p := range grid.Points(m.Terrain.Bounds()) {
		tile := m.Terrain.At(p)
		transparent.Set(p, m.Transparent(tile))
		if m.Passable(tile) {
			open.Set(p, true)
			ground++
		}
	}
	s := &survey{level: m, shortfall: shortfall, finder: pathfind.New(open, pathfind.Four), transparent: transparent}
	s.start, _ = m.Start() // a generated map has one
	s.summary = fmt.Sprintf("%d by %d, with ", size.X, size.Y)
	if len(m.Rooms) > 0 {
		s.summary += counted(len(m.Rooms), "room") + " and "
	}
	s.summary += counted(ground, "open tile") + "."
	if way := s.wayOut(s.start); way != nil {
		s.summary += fmt.Sprintf(" The exit is %s from the start.", counted(len(way)-1, "step"))
	}
	return s
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

// wayOut is a shortest path to the exit, or nil.
func (s *survey) wayOut(from image.Point) (way []image.Point) {
	if exit, found := s.level.Exit(); found {
		way, _ = s.finder.AppendPath(nil, from, exit)
	}
	return way
}

func (s *survey) overlay(r request) Reply {
	from := *cmp.Or(r.from, &s.start)
	picture := image.NewPaletted(s.level.Terrain.Bounds(), overlayPalette)
	kind, _ := s.level.TileKind(s.level.Terrain.At(from))
	summary := fmt.Sprintf("From the %s at %d, %d, ", kind.Name, from.X, from.Y)
	if r.overlay == sightOverlay {
		summary += s.paintSight(picture, from, r.radius)
	} else {
		summary += s.paintDistances(picture, from)
	}
	return Reply{Overlay: &Overlay{Picture: pictureOf(picture), X: from.X, Y: from.Y, Summary: summary}, Data: picture.Pix}
}

func (s *survey) paintSight(picture *image.Paletted, from image.Point, radius int) (summary string) {
	var view fov.View
	view.Compute(s.transparent, from, radius)
	seen := 0
	for p := range view.Tiles() {
		picture.SetColorIndex(p.X, p.Y, lit)
		seen++
	}
	return fmt.Sprintf("sight reaches %s.", counted(seen, "tile"))
}

func (s *survey) paintDistances(picture *image.Paletted, from image.Point) (summary string) {
	var field pathfind.Field
	s.finder.Fill(&field, from)
	if _, open := field.At(from); !open {
		return "nothing can be walked to."
	}
	most := 0
	for p := range grid.Points(picture.Rect) {
		steps, _ := field.At(p)
		most = max(most, steps)
	}
	for p := range grid.Points(picture.Rect) {
		if steps, reached := field.At(p); reached {
			picture.SetColorIndex(p.X, p.Y, nearest+uint8(steps*int(farthest-nearest)/max(most, 1)))
		}
	}
	summary = fmt.Sprintf("the farthest tile is %s away.", counted(most, "step"))
	way := s.wayOut(from)
	for _, p := range way {
		picture.SetColorIndex(p.X, p.Y, onTheWay)
	}
	if way != nil {
		summary += fmt.Sprintf(" The white way to the exit takes %d.", len(way)-1)
	}
	return summary
}
