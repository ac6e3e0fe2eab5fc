package render

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// yardBoss returns a yard's, alive or dead, so that its bar never comes or goes. It may be nil.
func yardBoss(v *view.View) *view.Body {
	if v.Yard == nil {
		return nil
	}
	for _, bodies := range [...][]view.Body{v.Enemies, v.Corpses} {
		if i := slices.IndexFunc(bodies, func(b view.Body) bool { return b.Creature.Boss }); i >= 0 {
			return &bodies[i]
		}
	}
	return nil
}

// entrance returns the turn on which a boss is being introduced, if one is.
func (f *floorPainter) entrance() (*play.Turn, bool) {
	turn, moving := f.unsettled()
	return turn, moving && turn.Entrance && turn.Age < play.EntranceTime
}

// drawYardBoss fills a strip with a boss's name, its phase, and a bar for each phase.
func (r *Renderer) drawYardBoss(b *screen.Board, strip image.Rectangle) {
	found := yardBoss(b.View)
	if found == nil || strip.Empty() {
		return
	}
	boss, signs := r.floor.asShown(*found), r.floor.signs(&r.Canvas)
	boss.MaxHP = boss.Creature.MaxHP
	g := signs.gaugeOf(&boss)
	if turn, entering := r.floor.entrance(); entering && turn.Age < roarTime && !r.calm.NoMotion {
		g.hp, g.wound, g.byOthers = paint.Portion(g.hp, turn.Age, roarTime), 0, 0
	}
	for i := range b.Intents {
		if b.Intents[i].ID == boss.ID {
			r.claim(strip, b.RosterTarget(i))
		}
	}
	area := image.Rect(strip.Min.X+margin, strip.Min.Y, strip.Max.X-margin, strip.Max.Y)
	y := textTop(area)
	name := briefName(narrate.Capital(boss.Kind), area.Dx()/3)
	r.Text(name, image.Pt(cutLeft(&area, art.TextWidth(name)+padding).Min.X, y), art.Yellow)
	longest := 0
	for _, phase := range boss.Creature.Phases {
		longest = max(longest, art.TextWidth(phase.PhaseName))
	}
	if longest > 0 && longest < area.Dx()/3 {
		at := cutRight(&area, longest+margin)
		r.Text(boss.Creature.PhaseName, image.Pt(at.Min.X+margin, y), art.Orange)
	}
	figure := cutLeft(&area, art.TextWidth(strconv.Itoa(g.most))+margin)
	r.Text(strconv.Itoa(g.hp), image.Pt(figure.Min.X, y), art.Salmon)
	drawPhases(&r.Canvas, paint.Box(area.Min.X, middleOf(area).Y-4, area.Dx(), 8), boss.Creature, g)
}

// drawPhases is [drawHP] with a bar apart for each phase, the first on the right. Those to come are dull.
func drawPhases(c *paint.Canvas, area image.Rectangle, kind *content.Creature, g gauge) {
	const gap = 3
	if len(kind.Phases) == 0 {
		drawHP(c, area, g)
		return
	}
	room, floor := area.Dx()-gap*(len(kind.Phases)-1), 0
	if pip := min(area.Dy()+3, room/g.most); pip >= 3 {
		room = pip * g.most
	}
	for _, phase := range slices.Backward(kind.Phases) {
		top := cmp.Or(phase.PhaseHP, g.most)
		part := g.between(floor, top)
		bar := cutLeft(&area, room*part.most/g.most)
		drawHP(c, bar, part)
		if phase.Phase > kind.Phase {
			c.Tint(bar, art.Dim(2))
		}
		area.Min.X += gap
		floor = top
	}
}

// drawEntrance leaves only a boss in the light, and names it and its question on a band.
func (r *Renderer) drawEntrance(b *screen.Board) {
	const slide, tape = 220 * time.Millisecond, 4
	turn, entering := r.floor.entrance()
	boss := yardBoss(b.View)
	if !entering || boss == nil || b.Focus != nil && b.Focus.ByKeys {
		return
	}
	shown, lit := r.board.shown, r.floor.areaOf(boss)
	away := max(0, slide-turn.Age, turn.Age+slide-play.EntranceTime)
	r.dimAround(shown, lit, 2-paint.Portion(2, away, slide))

	name, question := "The "+narrate.Capital(boss.Kind), boss.Creature.Question
	width := shown.Dx() - 2*padding
	height := 2*tape + 2*margin + paint.HeadingHeight + paint.ParagraphHeight(question, width)
	band := paint.Box(shown.Min.X, max(shown.Min.Y, shown.Max.Y-height), shown.Dx(), height)
	if lit.Min.Y-shown.Min.Y > shown.Max.Y-lit.Max.Y+lit.Dy()/2 {
		band = band.Sub(band.Min).Add(shown.Min)
	}
	if away > 0 && !r.calm.NoMotion {
		r.drawTape(band.Inset(paint.Portion(height/2-tape, away, slide)).Union(rowOf(band)), tape)
		return
	}
	r.Audit.Overlay(band)
	r.drawTape(band, tape)
	x, y := middleOf(band).X, band.Min.Y+tape+margin
	if paint.HeadingWidth(name) <= width {
		r.Heading(name, image.Pt(x-paint.HeadingWidth(name)/2, y), art.Yellow)
	} else {
		r.CentredText(briefName(name, width), x, y+margin, art.Yellow)
	}
	r.CentredParagraph(question, x, y+paint.HeadingHeight+1, width, art.White)
}

// rowOf returns the middle row of an area.
func rowOf(area image.Rectangle) image.Rectangle {
	return paint.Box(area.Min.X, middleOf(area).Y, area.Dx(), 1)
}

// dimAround darkens an area, but for a pool of light on a part of it.
func (r *Renderer) dimAround(area, lit image.Rectangle, dim int) {
	middle, radius := middleOf(lit), lit.Dx()*7/8
	for y := area.Min.Y; y < area.Max.Y; y++ {
		half := paint.HalfChord(radius, y-middle.Y)
		r.Tint(image.Rect(area.Min.X, y, middle.X-half, y+1).Intersect(area), art.Dim(dim))
		r.Tint(image.Rect(middle.X+half, y, area.Max.X, y+1).Intersect(area), art.Dim(dim))
	}
}

// drawTape draws a dark band with hazard stripes along its top and its foot.
func (r *Renderer) drawTape(band image.Rectangle, width int) {
	const pitch = 6
	r.Fill(band, art.Ink)
	for row := range width {
		for x := band.Min.X; x < band.Max.X; x++ {
			if (x+row)/pitch%2 == 0 {
				r.Set(image.Pt(x, band.Min.Y+row), art.Yellow)
				r.Set(image.Pt(x, band.Max.Y-width+row), art.Yellow)
			}
		}
	}
}
