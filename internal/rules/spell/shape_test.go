package spell_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
)

type ground []string

func (g ground) Clear(p image.Point) bool {
	return p.In(image.Rect(0, 0, len(g[0]), len(g))) && g[p.Y][p.X] != '#'
}

func (g ground) HasBody(p image.Point) bool { return g[p.Y][p.X] == 'o' || g[p.Y][p.X] == '@' }

func TestFootprintsCastEast(t *testing.T) {
	for _, c := range []struct {
		footprint  spell.Footprint
		reach      int
		text, want string
	}{
		{spell.Line, 3, "@.o..", "@xxx."},
		{spell.Line, 3, "@.#..", "@x#.."},
		{spell.First, 4, "@.o.o.", "@xx.o."},
		{spell.First, 2, "@..o", "@xxo"},
		{spell.Cone, 0, "..../@.../....", "..x./@xx./..x."},
		{spell.Cone, 0, "..../@.#./....", "..x./@x#./..x."},
		{spell.Cone, 0, "..../@#../....", "..../@#../...."},
		{spell.Ring, 0, "#.../.@../....", "#xx./x@x./xxx."},
		{spell.Plus, 0, ".../.@./...", ".x./xxx/.x."},
		{spell.Plus, 6, "...../@.o.o/.....", "..x../@xxxo/..x.."},
		{spell.Plus, 6, "...../@..#./.....", "..x../@xx#./..x.."},
		{spell.Blast, 3, "....../@...../......", "..xxx./@.xxx./..xxx."},
		{spell.Cloud, 3, "..../@o../..#.", "xxx./xxx./xx#."},
		{spell.Self, 0, ".@.", ".x."},
	} {
		rows := strings.Split(c.text, "/")
		at := strings.Index(c.text, "@")
		from := image.Pt(at%(len(rows[0])+1), at/(len(rows[0])+1))
		for _, p := range (spell.Shape{Footprint: c.footprint, Range: c.reach}).AppendTiles(nil, ground(rows), from, grid.East) {
			rows[p.Y] = rows[p.Y][:p.X] + "x" + rows[p.Y][p.X+1:]
		}
		if got := strings.Join(rows, "/"); got != c.want {
			t.Errorf("%s %d on %s: got %s, want %s", c.footprint, c.reach, c.text, got, c.want)
		}
	}
}

func TestTowardsTakesTheLongerAxis(t *testing.T) {
	for _, c := range []struct {
		to        image.Point
		tie, want grid.Direction
	}{
		{image.Pt(2, 1), grid.North, grid.East}, {image.Pt(1, -2), grid.East, grid.North},
		{image.Pt(-1, 1), grid.East, grid.West}, {image.Pt(-1, 1), grid.North, grid.South}, {image.Pt(0, 0), grid.West, grid.West},
	} {
		if got := spell.Towards(image.Point{}, c.to, c.tie); got != c.want {
			t.Errorf("%v facing %v: %v", c.to, c.tie, got)
		}
	}
}

func TestADrawingTurnsWithItsCaster(t *testing.T) {
	drawing, err := spell.ParseDrawing("@x.\n..x")
	if err != nil {
		t.Fatal(err)
	}
	for way, want := range map[grid.Direction]string{
		grid.East: "[(1,0) (2,1)]", grid.South: "[(0,1) (-1,2)]", grid.West: "[(-1,0) (-2,-1)]", grid.North: "[(0,-1) (1,-2)]",
	} {
		shape := spell.Shape{Footprint: spell.Drawn, Drawing: drawing}
		if got := fmt.Sprint(shape.AppendTiles(nil, spell.OpenGround{}, image.Point{}, way)); got != want {
			t.Errorf("facing %v it hits %s, want %s", way, got, want)
		}
	}
	thrown := spell.Shape{Footprint: spell.Drawn, Drawing: drawing, Range: 3}
	if got := fmt.Sprint(thrown.AppendTiles(nil, ground{"@.o...", "......"}, image.Point{}, grid.East)); got != "[(3,0) (4,1)]" {
		t.Errorf("thrown at a body, it hits %s", got)
	}
}

func (ground) StopsLines(image.Point) bool { return false }
