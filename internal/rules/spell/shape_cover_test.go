package spell

import (
	"image"
	"testing"

	"github.com/binday-game/binday/grid"
)

// oneBody is open ground with a body on a tile.
type oneBody struct {
	OpenGround
	at image.Point
}

func (g oneBody) HasBody(p image.Point) bool { return p == g.at }

func TestNoTileThatIsCoveredIsRuledOut(t *testing.T) {
	var shapes []Shape
	for _, footprint := range Footprints() {
		for reach := 0; reach < 4 && footprint != Drawn; reach++ {
			plain := Shape{Footprint: footprint, Range: reach}
			wide, slung := plain, plain
			wide.Wide, slung.Sling = true, 3
			shapes = append(shapes, plain, wide, slung)
		}
	}
	for _, s := range shapes {
		for body := range grid.Points(image.Rect(-3, -3, 4, 4)) {
			for _, way := range grid.Directions() {
				for _, p := range s.AppendTiles(nil, oneBody{at: body}, image.Point{}, way) {
					if s.CannotCover(p) {
						t.Fatalf("%+v covers %v going %v, with a body at %v", s, p, way, body)
					}
				}
			}
		}
	}
	if line := (Shape{Footprint: Line, Range: 3}); !line.CannotCover(image.Pt(1, 1)) {
		t.Error("a tile that is off every line is not ruled out")
	}
}
