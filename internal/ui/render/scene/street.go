package scene

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// street draws a back street at three times of day.
type street struct {
	*paint.Canvas
	scene screen.Scene
	clock time.Duration
	kerb  int // the y where the wall meets the pavement
	bin   int // the x of the middle of the bin
	// low says that the logo is where the moon would be.
	low bool

	hero    string
	sprites art.Set
}

// skies go from the top of the picture down to the roofs.
var skies = [...][]art.Shade{
	screen.TitleScene: {
		art.Navy.Dim(4), art.Navy.Dim(3), art.Navy.Dim(2), art.Navy.Dim(1), art.Navy, art.Plum.Dim(1), art.Plum,
	},
	screen.WinScene: {
		art.Cobalt, art.Blue.Dim(1), art.Blue, art.Sky.Dim(1), art.Lilac, art.Salmon, art.Sand, art.Yellow,
	},
	screen.LossScene: {art.Ink.Dim(2), art.Ink, art.Slate.Dim(2), art.Slate.Dim(1), art.Slate, art.Iron.Dim(1)},
}

func (s street) drawSky() {
	sky, depth := skies[s.scene], max(1, s.kerb-40)
	for y := range min(s.kerb, s.Size.Y) {
		row := s.Row(s.Bounds(), y)
		for x := range row {
			row[x] = sky[min((y*(len(sky)-1)*paint.DitherSteps/depth+paint.Dither(x, y))/paint.DitherSteps, len(sky)-1)]
		}
	}
	if s.scene == screen.WinScene {
		s.Blit(art.Named("scene.sun").Frame(0), image.Pt(s.bin+28, s.kerb-92), paint.Style{})
	}
	if s.scene != screen.TitleScene {
		return
	}
	for star := range s.Size.X * depth / 420 {
		twinkle := paint.Noise(star, (paint.Periods(s.clock, 200*time.Millisecond)+star)/6, 3) % 4
		s.Set(image.Pt(paint.Noise(star, 0, 1)%s.Size.X, paint.Noise(star, 0, 2)%depth), art.Silver.Dim(twinkle+star%3))
	}
	if !s.low {
		s.Blit(art.Named("scene.moon").Frame(0), image.Pt(s.bin+22, s.kerb-126), paint.Style{})
	}
}

// drawSkyline draws two rows of buildings, the far one paler.
func (s street) drawSkyline() {
	walls, windows := [...]art.Shade{art.Navy.Dim(2), art.Ink}, art.Yellow
	switch s.scene {
	case screen.WinScene:
		walls, windows = [...]art.Shade{art.Violet.Dim(1), art.Plum}, art.Salmon
	case screen.LossScene:
		walls, windows = [...]art.Shade{art.Slate.Dim(3), art.Ink.Dim(1)}, art.Tan.Dim(2)
	default:
	}
	for near, shade := range walls {
		for x, n := -5, 0; x < s.Size.X; n++ {
			width, height := 15+paint.Noise(n, near, 1)%4*5, 52-14*near+paint.Noise(n, near, 2)%(30-8*near)
			building := paint.Box(x, s.kerb-height, width, height)
			s.Fill(building, shade)
			s.Fill(paint.Box(x+2+paint.Noise(n, near, 3)%(width-7), building.Min.Y-3, 4, 3), shade)
			if n%3 == 1 {
				s.Fill(paint.Box(x+width/2, building.Min.Y-9, 1, 9), shade)
			}
			for wy := building.Min.Y + 4; wy < s.kerb; wy += 6 {
				for wx := x + 3; wx < x+width-3; wx += 5 {
					roll := paint.Noise(wx, wy, near)
					minutes := paint.Periods(s.clock+time.Duration(roll%64)*time.Second, time.Minute)
					if (roll+minutes)%5 == 0 {
						s.Fill(paint.Box(wx, wy, 1+near, 2+near), windows.Dim(3-2*near+roll/5%2))
					}
				}
			}
			x += width + near*(paint.Noise(n, near, 4)%9)
		}
	}
}

// drawGround draws the wall, pavement and road, and then the night over them,
// except in the cone of the street lamp.
func (s street) drawGround() {
	look := art.LookNamed("cellar")
	top := s.kerb - 30
	for x := 0; x < s.Size.X; x += tile {
		for course := range 3 {
			s.Stamp(look.Wall.Face.Frame(paint.Noise(x, course, 0)), image.Pt(x, top+course*10))
		}
		s.Fill(paint.Box(x, top-3, tile, 3), art.Taupe.Dim(2))
		s.Fill(paint.Box(x, top-3, tile-1, 2), art.Taupe)
	}
	s.Fill(paint.Box(0, s.kerb, s.Size.X, 22), art.Steel)
	s.Fill(paint.Box(0, s.kerb, s.Size.X, 2), art.Iron)
	s.Fill(paint.Box(0, s.kerb+22, s.Size.X, 1), art.Ash)
	s.Fill(paint.Box(0, s.kerb+23, s.Size.X, 3), art.Iron)
	s.Fill(paint.Box(0, s.kerb+26, s.Size.X, 10), art.Slate)
	s.Fill(paint.Box(0, s.kerb+30, s.Size.X, 1), art.Tan)
	for x := 9; x < s.Size.X+30; x += 30 {
		for y := range 26 {
			s.Set(image.Pt(x-min(y, 22)/2, s.kerb+y), art.Iron)
		}
		s.Fill(paint.Box(x+paint.Noise(x, 0, 5)%14, s.kerb+5+paint.Noise(x, 0, 6)%14, 3, 1), art.Steel.Dim(1))
	}
	if s.scene == screen.WinScene {
		return
	}
	for y := max(0, top-3); y < s.Size.Y; y++ {
		row, reach := s.Row(s.Bounds(), y), (y-s.kerb+90)/2
		if y > s.kerb+12 {
			reach -= (y - s.kerb - 12) * (y - s.kerb - 12) / 9
		}
		for x, shade := range row {
			outside := max(x-s.bin, s.bin-x) - reach + 8
			row[x] = shade.Dim(min(3, (outside*2+paint.Dither(x, y))/paint.DitherSteps))
		}
	}
}

func (s street) drawCast() {
	step := paint.Periods(s.clock, paint.IdlePeriod)
	s.stand("scene.lamp", 0, -14, 5, paint.Style{})
	switch s.scene {
	case screen.WinScene:
		s.stand("scene.lorry", 0, -90, 33, paint.Style{})
		s.put(s.heroIn("scene.happy", "scene.bin.happy").Frame(step), 0, 16-3*(step%2), paint.Style{})
	case screen.LossScene:
		s.stand("scene.garbage", step, -58, 14, paint.Style{Dim: 1})
		fallen := s.heroIn("scene.dead", "scene.bin.dead").Frame(0)
		s.put(fallen, 0, 17, paint.Style{Dim: 1})
		s.stand("scene.takeout", step+1, -6, 26-fallen.Size.Y, paint.Style{})
	default:
		s.stand("scene.garbage", step, -71, 12, paint.Style{Dim: 1})
		s.stand("scene.takeout", step+1, -47, 21, paint.Style{Dim: 1})
		// It breathes, blinks, and now and then looks behind it.
		frame := [...]int{0, 1, 0, 1, 0, 1, 0, 2, 0, 1, 0, 1, 3, 3, 3, 2}[step%16]
		s.put(s.heroIn("scene", "scene.bin").Frame(frame), 0, 16, paint.Style{})
		s.juggle()
	}
}

// heroIn returns a pose of the hero's, or else the sprite that stands in for it.
func (s street) heroIn(pose, otherwise string) art.Sprite {
	if sprite := s.sprites.Extra(s.hero, pose); sprite != nil {
		return sprite
	}
	return art.Named(otherwise)
}

// juggle throws three cans in turn over the bin.
func (s street) juggle() {
	const flight, span = 1800 * time.Millisecond, 28
	for i, name := range [...]string{"can-red", "can-green", "can-yellow"} {
		thrown := (s.clock + flight*time.Duration(2*i+1)/6) % flight
		at := paint.OnCircle(image.Pt(s.bin+2, s.kerb-50), span/2, int(thrown.Milliseconds()), int(flight.Milliseconds()))
		s.stand(name, 0, at.X-s.bin, (at.Y-s.kerb+50)*2/3-53, paint.Style{})
	}
}

// drawWorks draws the incinerator on the skyline. It smokes until the game is won.
func (s street) drawWorks() {
	const aside, puffs, life = -60, 14, 7 * time.Second
	chimney := image.Pt(s.bin+aside+11, s.kerb-110)
	if s.scene == screen.WinScene {
		s.stand("scene.works.cold", 0, aside, -32, paint.Style{})
		for i := range 4 {
			bird := paint.OnCircle(chimney, 16+5*i, paint.Periods(s.clock, 60*time.Millisecond)+37*i, 120+17*i)
			frame := art.Named("scene.bird").Frame(paint.Periods(s.clock, paint.IdlePeriod) + i)
			s.Blit(frame, image.Pt(bird.X, chimney.Y-6-5*i+(bird.Y-chimney.Y)/4), paint.Style{})
		}
		return
	}
	for i := range puffs {
		age := life*time.Duration(puffs-1-i)/puffs + s.clock%(life/puffs)
		roll := paint.Noise(paint.Periods(s.clock, life/puffs)+i, 0, 9)
		drift := paint.Portion(paint.Portion(70, age, life), age, life)
		middle := chimney.Add(image.Pt(drift+paint.Portion(roll%13-6, age, life), -paint.Portion(34+roll%9, age, life)))
		cooling := [...]art.Shade{art.Wine, art.Wine.Dim(1), art.Slate, art.Slate, art.Slate.Dim(1)}
		shade := cooling[paint.Portion(5, age, life)%5]
		s.puff(middle, 4+paint.Portion(8, age, life), paint.Portion(2*paint.DitherSteps, age, life)-paint.DitherSteps, shade)
	}
	s.stand("scene.works", paint.Periods(s.clock, 3*paint.IdlePeriod), aside, -32, paint.Style{})
}

// puff draws a disc that is thinner by some sixteenths.
func (s street) puff(middle image.Point, radius, thinner int, shade art.Shade) {
	for p := range grid.Points(paint.Around(middle, radius).Intersect(s.Bounds())) {
		if paint.Distance(p, middle) < radius && paint.Dither(p.X, p.Y) > thinner {
			s.Set(p, shade)
		}
	}
}

// stand draws a sprite with its feet at an offset from the bin and the kerb.
func (s street) stand(name string, frame, dx, dy int, st paint.Style) {
	s.put(art.Named(name).Frame(frame), dx, dy, st)
}

func (s street) put(b *art.Bitmap, dx, dy int, st paint.Style) {
	s.Blit(b, image.Pt(s.bin+dx-b.Size.X/2, s.kerb+dy-b.Size.Y), st)
}

// drawWeather rains on a loss, and throws confetti for a win.
func (s street) drawWeather() {
	confetti := [...]art.Shade{art.White, art.Yellow, art.Lime, art.Salmon, art.Sky}
	for i := range s.Size.X * s.Size.Y / 640 {
		x, y := paint.Noise(i, 0, 7)%s.Size.X, paint.Noise(i, 0, 8)%s.Size.Y
		switch s.scene {
		case screen.LossScene:
			y = (y + paint.Periods(s.clock, time.Duration(4+i%3)*time.Millisecond)) % s.Size.Y
			s.Fill(paint.Box((x+s.Size.X-y/5%s.Size.X)%s.Size.X, y, 1, 3+i%3), art.Sky.Dim(3+i%3))
		case screen.WinScene:
			y = (y + paint.Periods(s.clock, time.Duration(35+i%4*10)*time.Millisecond)) % s.Size.Y
			turn := (y/4 + i) % 4
			s.Fill(paint.Box(x+[...]int{0, 1, 2, 1}[turn], y, 1+turn%2, 2-turn%2), confetti[i%len(confetti)])
		default:
		}
	}
}
