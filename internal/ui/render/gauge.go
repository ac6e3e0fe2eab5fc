package render

import (
	"image"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// gauge is a body's HP, and what it would lose by the action that is being previewed.
type gauge struct {
	hp, most int
	// byOthers is the part of the wound that is not the hero's doing. Only a yard tells them apart.
	wound, byOthers int
}

func (g gauge) wounded(v *view.View, wound, byHero int) gauge {
	g.wound = wound
	if v.Yard != nil {
		g.byOthers = wound - byHero
	}
	return g
}

// between returns the part of it that lies above some HP, up to some more.
func (g gauge) between(floor, top int) gauge {
	within := func(hp int) int { return max(0, min(hp, top)-floor) }
	left := within(g.hp - g.wound)
	return gauge{
		hp: within(g.hp), most: top - floor,
		wound: within(g.hp) - left, byOthers: within(g.hp-g.wound+g.byOthers) - left,
	}
}

func gaugeOf(b *screen.Board, intent *outlook.Intent) gauge {
	return gauge{hp: intent.HP, most: intent.MaxHP}.wounded(b.View, intent.Wound, intent.ByHero)
}

// gaugeOf has no wound until the latest turn's spells have been played.
func (s *signPainter) gaugeOf(body *view.Body) gauge {
	g := gauge{hp: s.floor.shownHP(body), most: body.MaxHP}
	if s.showing {
		return g
	}
	wound := s.floor.board.Aim.WoundOf(body.ID)
	return g.wounded(s.floor.view, wound.HP, wound.ByHero)
}

// drawHP centres a pip for each HP in an area, or a plain bar if they would not fit. Those
// that a wound would take are yellow, or pale blue if others would deal it.
func drawHP(c *paint.Canvas, area image.Rectangle, g gauge) {
	pip := min(area.Dy()+3, (area.Dx()+1)/g.most)
	width := pip*g.most - 1
	if pip < 2 {
		width = area.Dx()
	}
	bar := paint.Box(area.Min.X+(area.Dx()-width)/2, area.Min.Y, width, area.Dy())
	c.Fill(bar.Inset(-1), art.Ink)
	c.Fill(bar, art.Iron)
	fill := func(hp int, light, dark art.Shade) {
		part := paint.Sized(bar.Min, image.Pt((width*max(0, hp)+g.most-1)/g.most, bar.Dy()))
		c.Fill(part, dark)
		c.Fill(paint.Sized(part.Min, image.Pt(part.Dx(), 1)), light)
	}
	fill(g.hp, art.White, art.Yellow)
	fill(g.hp-g.wound+g.byOthers, art.White, art.Sky)
	fill(g.hp-g.wound, art.Salmon, art.Red)
	for x := pip - 1; pip >= 2 && x < width; x += pip {
		c.Fill(paint.Box(bar.Min.X+x, bar.Min.Y, 1, bar.Dy()), art.Ink)
	}
}
