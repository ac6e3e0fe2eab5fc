package render

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/things"
)

func isUnstoppable(t *things.Thing) bool { return t.Mark != nil && t.Mark.Spell.Unstoppable }

// drawEarlyMarks hatches, thinly and in amber, the tiles that will be hit in some turns.
func (s *signPainter) drawEarlyMarks(marks []things.Thing) {
	var tiles []image.Point
	for i := range marks {
		t := &marks[i]
		if !t.IsMark() || t.Early == 0 || slices.Contains(tiles, t.At) {
			continue
		}
		tiles = append(tiles, t.At)
		area := s.area(t.At)
		s.Tint(area, art.Dim(1))
		if isUnstoppable(t) {
			s.drawChevrons(area, t.Mark.Way, art.Orange, 1)
			continue
		}
		pitch := max(5, s.side/4)
		for p := range grid.Points(area) {
			if across := (p.X + p.Y) % pitch; across <= s.side/largeTile {
				s.Set(p, art.Orange.Dim(2*across))
			}
		}
	}
	s.drawBorder(tiles, 0, art.Orange)
}

// drawBorder draws round some tiles, but not between them.
func (s *signPainter) drawBorder(tiles []image.Point, inset int, shade art.Shade) {
	for _, p := range tiles {
		area := s.area(p)
		for _, way := range grid.Directions() {
			if step := way.Step(image.Point{}); !slices.Contains(tiles, way.Step(p)) {
				s.Fill(area.Intersect(area.Add(step.Mul(area.Dx()-1))).Sub(step.Mul(inset)), shade)
			}
		}
	}
}

// drawChevrons marks a tile like a road, for a spell that nothing stops.
func (s *signPainter) drawChevrons(area image.Rectangle, way grid.Direction, shade art.Shade, weight int) {
	side := area.Dx()
	pitch := max(4, side/2)
	march := paint.Periods(s.floor.clock, 120*time.Millisecond/time.Duration(weight)) % pitch
	for p := range grid.Points(paint.Box(0, side/8, side, side-2*(side/8))) {
		off := max(2*p.Y-side+1, side-1-2*p.Y) / 2
		if (p.X+off+pitch-march)%pitch < weight*max(1, side/tile) {
			s.Set(area.Min.Add(paint.Turned(p, image.Pt(side, side), way)), shade)
		}
	}
}

// drawLane is for a due mark that cannot be countered.
func (s *signPainter) drawLane(area image.Rectangle, way grid.Direction) {
	s.Fill(area, art.Wine.Dim(1))
	s.drawChevrons(area, way, art.Red, 2)
	s.Outline(area, art.Red)
}

// drawMarkTags gives each patch of early marks its turns left, and each that cannot be countered
// a barred C. They go on the free tile that is nearest to the hero, but clear of its steps.
func (s *signPainter) drawMarkTags() {
	marks := s.floor.board.Things.In(things.Marks)
	tagged := make([]bool, len(marks))
	for i := range marks {
		if t := &marks[i]; tagged[i] || !t.IsMark() || t.Early == 0 && !isUnstoppable(t) {
			continue
		}
		patch := patchOf(marks, i)
		for _, member := range patch {
			tagged[member] = true
		}
		t := &marks[slices.MinFunc(patch, func(a, b int) int { return s.tagCost(marks[a].At) - s.tagCost(marks[b].At) })]
		at := middleOf(s.area(t.At))
		if t.Early > 0 && isUnstoppable(t) {
			s.drawTag(strconv.Itoa(t.Early), at.Sub(image.Pt(5, 0)), art.Orange, art.Ink)
			at.X += 5
		} else if t.Early > 0 {
			s.drawTag(strconv.Itoa(t.Early), at, art.Orange, art.Ink)
		}
		if isUnstoppable(t) {
			s.BlitCentred(art.Named("badge.no-counter").Frame(0), paint.Around(at, 0))
		}
	}
}

func (s *signPainter) tagCost(p image.Point) int {
	const far = 100
	v := s.floor.view
	away := view.Distance(p, v.Hero.At)
	switch {
	case away == 0 || v.HasBody(p):
		return 2 * far
	case away == 1 || v.Yard != nil && slices.Contains(v.Yard.Hatches, p):
		return far
	}
	return away
}

// patchOf returns the places of a mark and of all like it that join it.
func patchOf(marks []things.Thing, first int) []int {
	patch := []int{first}
	for done := 0; done < len(patch); done++ { // which grows
		from := &marks[patch[done]]
		for i := range marks {
			t := &marks[i]
			alike := t.IsMark() && t.Early == from.Early && isUnstoppable(t) == isUnstoppable(from)
			gap := t.At.Sub(from.At)
			if alike && gap.X*gap.X+gap.Y*gap.Y <= 2 && !slices.Contains(patch, i) {
				patch = append(patch, i)
			}
		}
	}
	return patch
}

// drawReach dots the tiles on which the enemy that is being examined could get at the hero.
func (s *signPainter) drawReach() {
	focus := s.floor.board.Focus
	if focus == nil || s.floor.board.Previewing {
		return
	}
	for _, part := range [...]struct {
		tiles []image.Point
		shade art.Shade
		inset int
	}{{focus.Reach.Spell, art.Lilac, 1}, {focus.Reach.Blow, art.Salmon, 2}} {
		for _, p := range part.tiles {
			for dot := range grid.Points(s.area(p)) {
				if (dot.X+2*part.inset)%4 == 0 && (dot.Y+dot.X/4%2*2)%4 == 0 {
					s.Set(dot, part.shade)
				}
			}
		}
		s.drawBorder(part.tiles, part.inset, part.shade)
	}
}
