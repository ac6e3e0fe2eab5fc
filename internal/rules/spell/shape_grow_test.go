package spell_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
)

// bodies is open ground with a body on each of some tiles.
type bodies []image.Point

func (bodies) Clear(image.Point) bool { return true }

func (b bodies) HasBody(p image.Point) bool { return slices.Contains(b, p) }

func (bodies) StopsLines(image.Point) bool { return false }

// picture draws some tiles, from the least row and column of any, with a slash between rows.
func picture(tiles []image.Point, caster image.Rectangle) string {
	bounds := caster
	for _, p := range tiles {
		bounds = bounds.Union(spell.Box(p, 1))
	}
	rows := make([]string, bounds.Dy())
	for p := range grid.Points(bounds) {
		glyph := "."
		switch first := slices.Index(tiles, p); {
		case first >= 0 && slices.Contains(tiles[first+1:], p):
			glyph = "2"
		case first >= 0:
			glyph = "x"
		case p.In(caster):
			glyph = "@"
		}
		rows[p.Y-bounds.Min.Y] += glyph
	}
	return strings.Join(rows, "/")
}

func TestWhatTheShapesOfYardsCover(t *testing.T) {
	row := bodies{{2, 0}, {2, 1}, {3, 1}, {4, 2}}
	for _, c := range []struct {
		shape  spell.Shape
		side   int
		ground bodies
		want   string
	}{
		{spell.Shape{Footprint: spell.Diamond, Range: 2}, 1, nil, "..x../.xxx./xx@xx/.xxx./..x.."},
		{spell.Shape{Footprint: spell.Cross, Range: 2}, 1, nil, "..x../..x../xx@xx/..x../..x.."},
		{spell.Shape{Footprint: spell.Diagonals, Range: 1}, 1, nil, "x.x/.@./x.x"},
		{spell.Shape{Footprint: spell.Quarters, Range: 1}, 1, nil, "..x/.@./x.."},
		{spell.Shape{Footprint: spell.Line, Range: 2, Wide: true}, 1, nil, ".xx/@xx/.xx"},
		{spell.Shape{Footprint: spell.First, Range: 3, Chains: true}, 1, row, "@xx./..xx"},
		{spell.Shape{Footprint: spell.Ring, Sling: 2}, 1, row, ".xxx/@xxx/.xxx"},
		{spell.Shape{Footprint: spell.Ring, Sling: 1}, 1, row, "xxx/x@x/xxx"},

		{spell.Shape{Footprint: spell.Line, Range: 1}.Lengthened(2), 1, nil, "@xxx"},
		{spell.Shape{Footprint: spell.Ring}.Lengthened(2), 1, nil, "..x../.xxx./xx@xx/.xxx./..x.."},
		{spell.Shape{Footprint: spell.Cone}.Lengthened(2), 1, nil, "..xxx/@xxxx/..xxx"},
		{spell.Shape{Footprint: spell.Self}.Lengthened(2), 1, nil, "x"},

		{spell.Shape{Footprint: spell.Line, Range: 2}, 2, nil, "@@xx/@@xx"},
		{spell.Shape{Footprint: spell.Ring}, 2, nil, "xxxx/x@@x/x@@x/xxxx"},
		{spell.Shape{Footprint: spell.Quarters, Range: 1}, 2, nil, "..xx/.@@x/x@@./xx.."},
	} {
		caster := spell.Box(image.Point{}, c.side)
		if got := picture(c.shape.AppendFrom(nil, c.ground, caster, grid.East), caster); got != c.want {
			t.Errorf("%v from a body of %d:\ngot  %s\nwant %s", c.shape, c.side, got, c.want)
		}
	}
}

func TestTheWidestDrawingCanBeLengthenedAsFarAsATabMay(t *testing.T) {
	full := strings.Repeat("x", spell.MaxDrawingSide)
	for _, text := range []string{"*" + full[1:] + strings.Repeat("\n"+full, 14), strings.Repeat(full+"\n", 14) + full[1:] + "*"} {
		drawing, err := spell.ParseDrawing(text)
		longer := spell.Shape{Footprint: spell.Drawn, Drawing: drawing}.Lengthened(9)
		if got := len(longer.AppendTiles(nil, spell.OpenGround{}, image.Point{}, grid.East)); err != nil || got != 15*24 {
			t.Errorf("it covers %d tiles (%v)", got, err)
		}
	}
}
