package stage

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/platformer"
)

const (
	// wincingFrames is how long a hurt bin is seen before it bursts.
	wincingFrames = 8
	// hardFall is the speed, in pixels a frame, that flattens the bin most.
	hardFall = 5
	longAgo  = 1000 // frames
)

// latest returns the newest trace of any of some events, or else a very old one.
func (s *painter) latest(events chute.Events) (age, fall int) {
	age = longAgo
	for _, t := range s.Traces {
		if t.Events&events != 0 {
			age, fall = t.Age, t.Fall
		}
	}
	return age, fall
}

// skids reports whether the bin faces against the way that it rolls.
func (s *painter) skids() bool {
	body := s.Run.Body
	return body.Grounded && body.VX != 0 && body.VX < 0 != s.FacesWest
}

func (s *painter) binPose() (name string, frame int) {
	body := s.Run.Body
	sinceJump, _ := s.latest(chute.Jumped | chute.Stomped)
	sinceBump, _ := s.latest(chute.HitHead)
	sinceLanding, fall := s.latest(chute.Landed)
	squash := sinceLanding/3 + min(2, max(0, hardFall-fall+1)/2)
	switch {
	case s.Run.Hurting > 0:
		return "side.bin.hurt", 0
	case s.Run.Finished:
		return "side.bin.cheer", s.Frames / 6
	case body.Grounded && fall > 0 && squash < 3:
		return "side.bin.squash", squash
	case s.skids():
		return "side.bin.skid", 0
	case body.Grounded && body.VX != 0:
		if s.FacesWest {
			return "side.bin.roll", -s.Feet.X / 4
		}
		return "side.bin.roll", s.Feet.X / 4
	case body.Grounded || body.VY == 0 && s.Run.Clock == 0:
		return "side.bin.idle", [...]int{0, 0, 1, 1, 0, 0, 1, 2, 0, 0, 1, 1, 3, 3, 3, 2}[s.Frames/14%16]
	case sinceBump < 4:
		return "side.bin.squash", 2
	case sinceJump < 7:
		return "side.bin.stretch", sinceJump / 4
	case body.VY < -platformer.Pixel:
		return "side.bin.rise", s.Frames / 4
	case body.VY < platformer.Pixel:
		return "side.bin.float", 0
	}
	return "side.bin.fall", s.Frames / 4
}

func (s *painter) drawBin() {
	name, frame := s.binPose()
	bin, st, feet := art.Named(name).Frame(frame), paint.Style{Mirrored: s.FacesWest}, s.Feet
	if s.Run.Body.Grounded {
		feet.Y = s.Run.Body.Y.Round() // Feet lags, and a squash belongs on the ground
	}
	if age := chute.HurtFrames - s.Run.Hurting; s.Run.Hurting > 0 {
		if age >= wincingFrames {
			s.drawBurst(age - wincingFrames)
			return
		}
		if age < 3 && !s.NoFlashing {
			st.Solid = art.White
		}
	}
	if age, _ := s.latest(chute.Finished); age < 48 {
		feet.Y -= wave(age%24*4/3, 10-age/24*5)
	}
	if s.Run.HasCan {
		// It trails behind, like a tin on a string.
		behind := -12 - s.Run.Body.VX.Round()
		if s.FacesWest {
			behind += 24
		}
		at := feet.Add(image.Pt(behind, wave(s.Frames, 2)-19-s.Run.Body.VY.Round()))
		s.putCentred(art.Named("side.can.small").Frame(0), at, paint.Style{})
	}
	if s.hero != nil {
		s.drawHero(feet, give(name, frame), st)
		return
	}
	s.put(bin, feet.Sub(image.Pt(bin.Size.X/2, bin.Size.Y)), st)
}

// posedHero is the sprite that the poses for a stage are of.
const posedHero = "bin"

// give is how many pixels taller than usual a pose is.
func give(pose string, frame int) int {
	switch pose {
	case "side.bin.squash":
		return 2*frame - 6
	case "side.bin.stretch":
		return 4 - 2*frame
	case "side.bin.rise", "side.bin.fall":
		return 1
	case "side.bin.skid":
		return -1
	}
	return 0
}

// drawHero squashes and stretches a hero that has no poses for a stage.
func (s *painter) drawHero(feet image.Point, taller int, st paint.Style) {
	const idleFrames, rollPixels = 14, 6
	frame := s.Frames / idleFrames
	if s.Run.Body.Grounded && s.Run.Body.VX != 0 {
		frame = s.Feet.X / rollPixels
	}
	b := s.hero.Frame(frame)
	size := image.Pt(max(1, b.Size.X-taller), max(1, b.Size.Y+taller))
	corner := feet.Add(s.origin).Sub(image.Pt(size.X/2, size.Y))
	for p := range grid.Points(image.Rectangle{Max: size}) {
		from := image.Pt((2*p.X+1)*b.Size.X/(2*size.X), (2*p.Y+1)*b.Size.Y/(2*size.Y))
		if st.Mirrored {
			from.X = b.Size.X - 1 - from.X
		}
		if shade := b.Pix[from.Y*b.Size.X+from.X]; shade != art.Transparent {
			if st.Solid != 0 {
				shade = st.Solid
			}
			s.Set(corner.Add(p), shade)
		}
	}
}

// drawBurst spins a ring of blobs out from where the bin was.
func (s *painter) drawBurst(age int) {
	const life = chute.HurtFrames - wincingFrames
	middle := s.Feet.Add(s.origin).Sub(image.Pt(0, tile/2))
	for i := range 8 {
		at, radius := middle.Add(spoke(i*8+age/2, 6+eased(age, life, 22))), 5-age/4
		s.Disc(at, radius+1, art.Ink)
		s.Disc(at, radius, art.Blue)
		if age/4%2 == 0 && !s.NoFlashing {
			s.Disc(at, radius, art.White)
		}
	}
}
