package stage

import (
	"image"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

func middleOf(p image.Point) image.Point { return p.Mul(tile).Add(image.Pt(tile/2, tile/2)) }

func (s *painter) drawGoals() {
	for _, p := range s.level.Goals {
		area := chute.Area(p)
		if !s.shows(area.Inset(-tile)) {
			continue
		}
		middle, hatch := image.Pt(area.Min.X+tile/2, area.Min.Y), art.Named("side.goal").Frame(s.Frames/5)
		s.glow(middle.Add(s.origin), 38+wave(s.Frames/2, 2))
		s.glow(middle.Add(s.origin), 26+wave(s.Frames/2+8, 2))
		s.put(hatch, image.Pt(middle.X-hatch.Size.X/2, area.Max.Y-hatch.Size.Y), paint.Style{})
		for i := range 8 {
			age := (s.Frames + i*8) % 64
			aside := paint.Noise(i, (s.Frames+i*8)/64, 1)%40 - 20
			s.putBox(paint.Box(middle.X+aside, area.Max.Y-8-age*2/3, 1, 1), art.Yellow.Dim(age/20))
		}
	}
}

func (s *painter) drawPickups() {
	for i, p := range s.level.Papers {
		if s.Run.Taken>>i&1 == 0 && s.shows(chute.Area(p)) {
			s.glow(middleOf(p).Add(s.origin), 11)
			s.putCentred(art.Named("paper").Frame(0), middleOf(p).Add(image.Pt(0, wave(s.Frames*2/3+p.X*5, 2)-1)), paint.Style{})
		}
	}
	for _, p := range s.level.Cans {
		middle := middleOf(p)
		switch {
		case !s.shows(chute.Area(p)) || s.Run.HasCan:
		case s.Run.CanIsThere():
			s.glow(middle.Add(s.origin), 19+wave(s.Frames, 1))
			s.glow(middle.Add(s.origin), 13)
			s.putCentred(s.prizeCan(), middle.Add(image.Pt(0, wave(s.Frames*2/3, 2)-1)), paint.Style{})
			s.putCentred(art.Named("side.spark").Frame(s.Frames/6), middle.Add(spoke(s.Frames/24*27, 11)), paint.Style{})
		default:
			s.putCentred(art.Named("side.can.ghost").Frame(0), middle, paint.Style{})
		}
	}
}

func (s *painter) prizeCan() *art.Bitmap {
	can := art.Named("side.can")
	if step := s.Frames / 4 % 20; step < len(can) {
		return can[step]
	}
	return can[0]
}

func (s *painter) drawBags() {
	for i, bag := range s.level.Bags {
		area, west := bag.At(s.Run.Clock)
		if s.Run.Stomped>>i&1 != 0 || !s.shows(area) {
			continue
		}
		step := s.Run.Clock/5 + i
		if !bag.Floats {
			// It is dark, so a rim of light lifts it off the scenery.
			body := art.Named("garbage-bag").Frame(step / 2)
			for _, way := range [...]image.Point{{-1, 0}, {0, -1}, {1, 0}} {
				s.put(body, area.Min.Add(way), paint.Style{Mirrored: west, Solid: art.Lime.Dim(1)})
			}
			s.put(body, area.Min, paint.Style{Mirrored: west})
			continue
		}
		// Nothing goes over its top, which is there to be landed on.
		wing := art.Named("side.wing").Frame(step)
		s.put(wing, area.Min.Add(image.Pt(2-wing.Size.X, 3)), paint.Style{})
		s.put(wing, area.Min.Add(image.Pt(tile-2, 3)), paint.Style{Mirrored: true})
		s.put(art.Named("takeout-bag").Frame(step/2), area.Min, paint.Style{})
		for wisp := range 3 {
			age := (s.Run.Clock/3 + wisp*3) % 8
			s.putBox(paint.Box(area.Min.X+3+wisp*4, area.Max.Y+1+age, 1, 2), art.Silver.Dim(1+age/2))
		}
	}
}
