package render

import (
	"image"
	"strconv"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawLane frames one line of play: its name and the hero's kit, its yard, and its caption.
func (r *Renderer) drawLane(f *screen.Frame, index int, area image.Rectangle) {
	lane := &f.Coach.Lanes[index]
	shade := toneShade(lane.Tone)
	r.Fill(area.Inset(1), art.Ink)
	r.Outline(area, shade.Dim(2))
	r.claim(area, input.Target{Kind: input.Button, Command: input.Wait})
	roomy := area.Dy() >= roomyLane
	area = area.Inset(1)
	r.drawLaneHead(lane, cutTop(&area, tile), shade)
	if lane.Caption != "" {
		lines := 1
		if roomy && area.Dx() < Width/2-2*padding {
			lines = 2
		}
		caption := cutBottom(&area, lines*art.LineHeight+barGap).Inset(1)
		said := elidedLines(lane.Caption, caption)
		top := caption.Min.Y + 1 + (lines-len(said))*art.LineHeight/2
		for i, line := range said {
			r.CentredText(line, middleOf(caption).X, top+i*art.LineHeight, shade)
		}
	}
	if area.Empty() {
		return
	}
	r.drawLaneYard(f, index, area)
	if lane.Verdict != "" && roomy {
		r.drawVerdict(lane.Verdict, area, shade)
	}
}

// drawLaneHead stands in for the HUD, with the count, the HP and as much of the queue as fits.
func (r *Renderer) drawLaneHead(lane *screen.Lane, row image.Rectangle, shade art.Shade) {
	v := lane.Board.View
	title := cutLeft(&row, art.TextWidth(lane.Title)+2*margin)
	r.Text(lane.Title, image.Pt(title.Min.X+margin, textTop(title)), shade)
	hp := cutRight(&row, art.TextWidth("00")+barGap)
	r.Text(strconv.Itoa(v.Hero.HP), image.Pt(hp.Min.X, textTop(hp)), art.White)
	r.BlitCentred(r.sprites.Named("heart").Frame(0), cutRight(&row, tile))
	cutRight(&row, margin)
	if width := art.TextWidth(lane.Verdict); lane.Verdict != "" {
		r.FittedText(lane.Verdict, image.Pt(max(row.Min.X, row.Max.X-width), textTop(row)), row.Dx(), art.White)
		return
	}
	count, countShade := "Beat in "+strconv.Itoa(v.BeatIn), art.Ash
	if v.BeatIn == 1 {
		count, countShade = "Beat next!", art.Yellow
	}
	if width := art.TextWidth("Beat next!") + margin; row.Dx() >= width {
		r.Text(count, image.Pt(cutRight(&row, width).Min.X, textTop(row)), countShade)
	}
	cans := v.Bin[:min(len(v.Bin), max(0, row.Dx()-margin)/tile)]
	row.Min.X = row.Max.X - margin - len(cans)*tile
	for place, can := range cans {
		style, bitmap := paint.Style{}, r.sprites.Named(can.Look.Sprite).Frame(0)
		if place > 0 || !v.FrontFires() {
			style.Dim = 2
		}
		r.Blit(bitmap, middleOf(cutLeft(&row, tile)).Sub(bitmap.Size.Div(2)), style)
	}
}

// drawLaneYard has another renderer draw the board as it would in a run, and points out the next step.
func (r *Renderer) drawLaneYard(f *screen.Frame, index int, area image.Rectangle) {
	lane := &f.Coach.Lanes[index]
	for len(r.lanes) <= index {
		r.lanes = append(r.lanes, &Renderer{})
	}
	inset := r.lanes[index]
	inset.drawBare(f, lane.Board, area.Size())
	if lane.Way != 0 {
		signs, hero := inset.floor.signs(&inset.Canvas), lane.Board.View.Hero.At
		signs.drawNextStep(lane, hero)
	}
	r.Stamp(&art.Bitmap{Size: area.Size(), Pix: inset.Pix}, area.Min)
}

// drawNextStep brackets the tile that the hero is about to step at, in the lane's colour.
func (s *signPainter) drawNextStep(lane *screen.Lane, hero image.Point) {
	to := s.area(lane.Way.Step(hero))
	s.Outline(to.Inset(-1), art.Ink)
	s.Outline(to, toneShade(lane.Tone))
	s.Outline(to.Inset(1), toneShade(lane.Tone))
	s.drawHead(middleOf(s.area(hero)).Add(lane.Way.Step(image.Point{}).Mul(s.side*3/4)), lane.Way, true)
}

// drawVerdict stamps a word along the top of a yard.
func (r *Renderer) drawVerdict(verdict string, yard image.Rectangle, shade art.Shade) {
	width := paint.HeadingWidth(verdict) + 2*padding
	stamp := paint.Box(middleOf(yard).X-width/2, yard.Min.Y+barGap, width, paint.HeadingHeight+margin)
	r.Fill(stamp, art.Ink)
	r.Outline(stamp, shade)
	r.Heading(verdict, stamp.Min.Add(image.Pt(padding, margin)), shade)
}
