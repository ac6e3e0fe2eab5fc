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

// shownBoss returns it and its gauge as far as the show has got. That fills up as it enters.
func (r *Renderer) shownBoss(found *view.Body) (view.Body, gauge) {
	boss, signs := r.floor.asShown(*found), r.floor.signs(&r.Canvas)
	boss.MaxHP = boss.Creature.MaxHP
	g := signs.gaugeOf(&boss)
	if turn, entering := r.floor.entrance(); entering && turn.Age < roarTime && !r.calm.NoMotion {
		g = gauge{hp: paint.Portion(g.hp, turn.Age, roarTime), most: g.most}
	}
	return boss, g
}

// drawColumnBoss has its HP and its bars at the top of a column, where there is no room for a strip.
func (r *Renderer) drawColumnBoss(found *view.Body, column *image.Rectangle) {
	boss, g := r.shownBoss(found)
	row := cutTop(column, art.LineHeight).Inset(1)
	hp := strconv.Itoa(g.hp)
	r.Text(hp, cutRight(&row, art.TextWidth(hp)+1).Min, art.Salmon)
	r.Text(briefName(narrate.Capital(boss.Kind), row.Dx()-1), row.Min, art.Yellow)
	drawPhases(&r.Canvas, cutTop(column, 10).Inset(2), boss.Creature, g)
	for i, s := range r.shownRotation(found) {
		if column.Dy() >= bossBarHeight {
			r.drawComingSpell(s, cutTop(column, bossBarHeight), i == 0)
		}
	}
}

// drawYardBoss fills a strip with a boss's name, a bar for each phase, its phase and its coming spells.
func (r *Renderer) drawYardBoss(b *screen.Board, strip image.Rectangle) {
	found := yardBoss(b.View)
	if found == nil || strip.Empty() {
		return
	}
	boss, g := r.shownBoss(found)
	for i := range b.Intents {
		if b.Intents[i].ID == boss.ID {
			r.claim(strip, b.RosterTarget(i))
		}
	}
	area := image.Rect(strip.Min.X+margin, strip.Min.Y, strip.Max.X-margin, strip.Max.Y)
	y := textTop(area)
	name := briefName(narrate.Capital(boss.Kind), area.Dx()/3)
	r.Text(name, image.Pt(cutLeft(&area, art.TextWidth(name)+padding).Min.X, y), art.Yellow)
	r.drawRotation(found, &area)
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
	if !entering || boss == nil {
		return
	}
	shown, lit := r.board.shown, r.floor.areaOf(boss)
	away := max(0, slide-turn.Age, turn.Age+slide-play.EntranceTime)
	r.dimAround(shown, lit, 2-paint.Portion(2, away, slide))

	name, question := "The "+narrate.Capital(boss.Kind), boss.Creature.Question
	width := r.board.whole.Dx() - 2*padding
	height := 2*tape + 2*margin + paint.HeadingHeight + paint.ParagraphHeight(question, width)
	band := paint.Box(0, r.board.words.Max.Y-height, r.board.whole.Dx(), height)
	if away > 0 && !r.calm.NoMotion {
		shut := image.Pt(0, paint.Portion(height/2-tape, away, slide))
		band.Min, band.Max = band.Min.Add(shut), band.Max.Sub(shut)
		name, question = "", ""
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
