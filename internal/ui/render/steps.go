package render

import (
	"image"
	"slices"
	"strconv"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// drawSteps says, on each edge of the hero's tile, what a step that way would cost and what it would kill.
func (s *signPainter) drawSteps() {
	hero := middleOf(s.floor.areaOf(&s.floor.view.Hero))
	for _, step := range s.floor.board.Steps {
		at := hero.Add(step.Way.Step(image.Point{}).Mul(s.side/2 + 3))
		costs := step.Costs()
		switch gains := step.Clears || step.Kills > 0; {
		case step.Fatal || costs && (!gains || !s.large && isOutdone(step, s.floor.board.Steps)):
			s.drawStepCost(step, at)
		case costs:
			gain, cost := pairAt(at, step.Way)
			s.drawStepGain(step, gain)
			s.drawStepCost(step, cost)
		case gains:
			s.drawStepGain(step, at)
		case s.large:
			s.drawArrow("step.safe", at, step.Way)
		default:
			s.drawArrow("step.safe.small", at, step.Way)
		}
	}
}

// isOutdone reports whether another step costs less and kills as many. Small tiles have no room for what it kills.
func isOutdone(step outlook.Step, all []outlook.Step) bool {
	return slices.ContainsFunc(all, func(other outlook.Step) bool {
		return other.Harm < step.Harm && other.Kills >= step.Kills
	})
}

// pairAt returns the middles of two tags that share an edge of the hero's tile, clear of its count.
func pairAt(at image.Point, way grid.Direction) (first, second image.Point) {
	if way == grid.North || way == grid.South {
		return at.Sub(image.Pt(8, 0)), at.Add(image.Pt(6, 0))
	}
	return at.Sub(image.Pt(0, 9)), at.Add(image.Pt(0, 1))
}

func (s *signPainter) drawStepCost(step outlook.Step, at image.Point) {
	switch {
	case step.Fatal && s.large:
		s.Fill(paint.Around(at, 5), art.Ink)
		s.Fill(paint.Around(at, 4), art.Red)
		s.BlitCentred(art.Named("badge.skull").Frame(0), paint.Around(at, 4))
	case step.Fatal:
		s.BlitCentred(art.Named("badge.skull").Frame(0), paint.Around(at, 0))
	case step.Harm == 0:
		s.BlitCentred(art.Named("step.shield").Frame(0), paint.Around(at, 0))
	case s.large:
		s.drawTag("-"+strconv.Itoa(step.Harm), at, art.Red, art.White)
	case s.floor.view.Yard != nil:
		s.drawTag(strconv.Itoa(step.Harm), at, art.Red, art.White)
	default:
		s.BlitCentred(art.Named("step.harm.small").Frame(0), paint.Around(at, 0))
	}
}

func (s *signPainter) drawStepGain(step outlook.Step, at image.Point) {
	if step.Clears {
		s.BlitCentred(art.Named("step.clears").Frame(0), paint.Around(at, 0))
		return
	}
	s.drawTag("×"+strconv.Itoa(step.Kills), at, art.Lime, art.Ink)
}
