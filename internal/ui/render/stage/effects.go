package stage

import (
	"image"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/platformer"
)

const (
	puffFrames = 20
	wipeFrames = 12
)

func (s *painter) drawTraces() {
	s.drawWheelDust()
	for _, t := range s.Traces {
		chest := t.At.Sub(image.Pt(0, tile/2))
		if t.Events&chute.Jumped != 0 {
			// The bin had already left the ground, which is on a tile's edge.
			s.drawDust(image.Pt(t.At.X, t.At.Y+min(wrapped(-t.At.Y, tile), tile/2)), t.Age, 7)
		}
		if t.Events&chute.Landed != 0 && t.Fall > 1 {
			s.drawDust(t.At, t.Age, 6+3*t.Fall)
		}
		if t.Events&chute.HitHead != 0 {
			s.drawSparks(t.At.Sub(image.Pt(0, tile)), t.Age*2, 3, 7)
		}
		if t.Events&chute.Stomped != 0 {
			s.drawPop(t.At.Add(image.Pt(0, 6)), t.Age)
		}
		if t.Events&chute.TookPaper != 0 {
			s.drawSparks(chest, t.Age, 5, 16)
		}
		if t.Events&chute.TookCan != 0 {
			s.drawRing(chest, t.Age, 32, art.Yellow)
			s.drawSparks(chest, t.Age, 8, 26)
		}
		if t.Events&chute.Hurt != 0 {
			s.drawRing(chest, t.Age, 22, art.Red)
		}
		if t.Events&chute.Finished != 0 {
			s.drawRing(chest, t.Age, 48, art.White)
			s.drawScraps(chest, t.Age, 60, 48, []art.Shade{art.White, art.Yellow, art.Lime, art.Salmon, art.Sky})
		}
	}
}

func (s *painter) drawPuff(at image.Point, age int, mirrored bool) {
	if puff := art.Named("side.puff"); age < puffFrames {
		s.putCentred(puff[age*len(puff)/puffFrames], at, paint.Style{Mirrored: mirrored})
	}
}

// drawDust rolls puffs out both ways along the ground.
func (s *painter) drawDust(ground image.Point, age, reach int) {
	if age >= puffFrames {
		return
	}
	for way := -1; way <= 1; way += 2 {
		out := 4 + eased(age, puffFrames, reach)
		s.drawPuff(ground.Add(image.Pt(way*out, -3-age/6)), age, way < 0)
		if reach > tile/2 {
			s.drawPuff(ground.Add(image.Pt(way*out/2, -2-age/3)), age+6, way > 0)
		}
	}
}

// drawWheelDust leaves puffs at fixed places on the ground behind a fast bin, and
// throws them ahead of a skid.
func (s *painter) drawWheelDust() {
	const spacing = 14
	body, way := s.Run.Body, 1
	if !body.Grounded || s.Run.Hurting > 0 || s.Run.Finished {
		return
	}
	if s.FacesWest {
		way = -1
	}
	speed := body.VX * platformer.Fixed(way)
	if body.VX != 0 && speed < 2*platformer.Pixel {
		// Turning, starting or stopping: the wheel scuffs.
		s.drawPuff(s.Feet.Add(image.Pt(-way*(10+speed.Round()), -3)), 6+2*speed.Round(), way < 0)
	}
	if speed < 2*platformer.Pixel {
		return
	}
	sinceLanding, _ := s.latest(chute.Landed)
	trail := 2 * min(spacing, sinceLanding, s.Run.Time)
	for behind := wrapped(way*s.Feet.X, spacing); behind < trail; behind += spacing {
		at := s.Feet.Sub(image.Pt(way*(behind+7), 0))
		if s.level.Tiles.At(at.Div(tile)) != platformer.Empty {
			s.drawPuff(at.Sub(image.Pt(0, 2+behind/8)), 8+behind*3/7, way < 0)
		}
	}
}

func (s *painter) drawSparks(middle image.Point, age, count, reach int) {
	if age >= puffFrames {
		return
	}
	spark := art.Named("side.spark")
	for i := range count {
		at := middle.Add(spoke(48+i*64/count, 4+eased(age, puffFrames, reach)))
		s.putCentred(spark[age*len(spark)/puffFrames], at, paint.Style{})
	}
}

func (s *painter) drawRing(middle image.Point, age, reach int, shade art.Shade) {
	const life = 12
	if age >= life {
		return
	}
	thick := 2 - age*2/life
	for turn := range 64 {
		s.putBox(paint.Sized(middle.Add(spoke(turn, 6+eased(age, life, reach))), image.Pt(thick, thick)), shade.Dim(age/4))
	}
}

// drawPop bursts a bag.
func (s *painter) drawPop(middle image.Point, age int) {
	s.drawRing(middle, age, 14, art.White)
	for i := range 5 {
		s.drawPuff(middle.Add(spoke(i*13+3, 3+eased(min(age, puffFrames), puffFrames, 9))), age, i%2 == 0)
	}
	s.drawScraps(middle, age, 30, 14, []art.Shade{art.Green, art.Sand, art.White, art.Tan})
}

// drawScraps throws up bits that tumble as they fall.
func (s *painter) drawScraps(from image.Point, age, life, count int, shades []art.Shade) {
	for i := range count {
		roll := paint.Noise(i, from.X, 3)
		if age >= life-roll%10 {
			continue
		}
		at := from.Add(spoke(35+roll/10%27, eased(age, life, life/2+roll/300%(3*life/2))))
		turn := (age/3 + i) % 2
		s.putBox(paint.Box(at.X, at.Y+age*age/(life*5/4), 2+turn, 3-turn*2), shades[i%len(shades)])
	}
}

// drawWipe opens a circle of light round the bin after a reload.
func (s *painter) drawWipe() {
	age, _ := s.latest(chute.Reloaded)
	if age >= wipeFrames {
		return
	}
	middle, dark := s.Feet.Add(s.origin).Sub(image.Pt(0, tile/2)), art.Dim(art.Darkest-age/3)
	radius := 2*tile + max(s.Size.X, s.Size.Y)*age*age/(wipeFrames*wipeFrames)
	for y := range s.Size.Y {
		half := paint.HalfChord(radius, y-middle.Y)
		s.Tint(paint.Box(0, y, middle.X-half, 1), dark)
		s.Tint(paint.Box(middle.X+half, y, s.Size.X, 1), dark)
	}
}
