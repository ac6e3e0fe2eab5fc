package render

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/things"
)

// These tests cover what the rules promise about the picture.

// stepped takes some steps, lets them finish, and draws the result.
func stepped(g tour.Guide, ways ...grid.Direction) *Renderer {
	for _, way := range ways {
		g.Move(way)
	}
	g.Update(2 * time.Second)
	r := &Renderer{}
	r.Draw(g.Frame(), usual)
	return r
}

// tileArea returns where the last frame had a tile.
func (r *Renderer) tileArea(p image.Point) image.Rectangle {
	return r.floor.onPicture(r.floor.area(p)).Add(r.layout.game.Min)
}

func (r *Renderer) shadesIn(area image.Rectangle) (shades []art.Shade) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		shades = append(shades, r.Row(area, y)...)
	}
	return shades
}

func (r *Renderer) brightness(p image.Point) (total int) {
	for _, shade := range r.shadesIn(r.tileArea(p)) {
		c := art.Shades()[shade]
		total += int(c.R) + int(c.G) + int(c.B)
	}
	return total
}

func TestTheUnseenIsBlackAndWhatWasSeenIsDimmed(t *testing.T) {
	g := onMap(t, "@..%.+./.######/.######")
	paper, floor, unseen := image.Pt(3, 0), image.Pt(4, 0), image.Pt(6, 0)
	lit := stepped(g)
	litPaper, litFloor, black := lit.brightness(paper), lit.brightness(floor), lit.brightness(unseen)
	if slices.ContainsFunc(lit.shadesIn(lit.tileArea(unseen)), func(s art.Shade) bool { return s != art.Void }) {
		t.Error("an unseen tile is not black")
	}
	dim := stepped(g, grid.South, grid.South)
	if p, f := dim.brightness(paper), dim.brightness(floor); p >= litPaper || f >= litFloor || p <= f || f <= black {
		t.Errorf("out of sight, paper goes from %d to %d and floor from %d to %d", litPaper, p, litFloor, f)
	}
}

func TestItemsOnOneTileAreOffset(t *testing.T) {
	g := onMap(t, "@.%")
	v := g.Frame().Board.View
	v.Items = slices.Repeat(v.Items, 4)
	pile, places := things.Of(v, nil).In(things.Items), map[image.Point]bool{}
	for i := range pile {
		places[placeInPile(pile, i)] = true
	}
	if len(places) != 4 {
		t.Errorf("%d items lie at %v", len(v.Items), places)
	}
}

func TestAnEnemysBarShowsItsHP(t *testing.T) {
	g := onMap(t, "@G")
	red := func(r *Renderer) int {
		foot := r.tileArea(image.Pt(1, 0))
		foot.Min.Y = foot.Max.Y - 1
		return len(slices.DeleteFunc(r.shadesIn(foot), func(s art.Shade) bool { return s != art.Red }))
	}
	if full, bitten := red(stepped(g)), red(stepped(g, grid.East)); full == 0 || 3*bitten != 2*full {
		t.Errorf("the bar goes from %d to %d pixels", full, bitten)
	}
}

func TestTheHUDStaysLitWhenVisionIsImpaired(t *testing.T) {
	status := paint.Box(0, 0, 100, barHeight)
	clearSighted, impaired := stepped(onMap(t, "@.."), grid.East), stepped(onMap(t, "@3."), grid.East)
	if !impaired.floor.impaired() || !slices.Equal(clearSighted.shadesIn(status), impaired.shadesIn(status)) {
		t.Error("vision is not impaired, or the panel changed")
	}
}
