package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

// street draws the one illustration, a back street, at three times of day.
type street struct {
	*canvas
	scene screen.Scene
	clock time.Duration
	kerb  int // the y where the wall meets the pavement
	bin   int // the x of the middle of the bin
}

// skies go from the top of the picture down to the roofs.
var skies = [...][]art.Shade{
	screen.TitleScene: {art.Navy.Dim(4), art.Navy.Dim(3), art.Navy.Dim(2), art.Navy.Dim(1), art.Navy, art.Plum.Dim(1), art.Plum},
	screen.WinScene:   {art.Cobalt, art.Blue.Dim(1), art.Blue, art.Sky.Dim(1), art.Lilac, art.Salmon, art.Sand, art.Yellow},
	screen.LossScene:  {art.Ink.Dim(2), art.Ink, art.Slate.Dim(2), art.Slate.Dim(1), art.Slate, art.Iron.Dim(1)},
}

// sceneScale doubles the illustration wherever there is room.
func (r *Renderer) sceneScale() int {
	if r.compact() && r.size.Y < 480 {
		return 1
	}
	return 2
}

// besideScene returns the middle of the space that the illustration leaves for
// a menu: to its right, or above it in an upright picture.
func (r *Renderer) besideScene() image.Point {
	if r.size.Y > r.size.X {
		return image.Pt(r.size.X/2, r.size.Y*3/10)
	}
	return image.Pt(min(r.size.X*3/4, r.size.X-menuWidth/2-margin), r.size.Y/2)
}

func (r *Renderer) logoBottom() int { return min(max(0, r.size.Y-MinHeight)/4, 60) + 34*r.sceneScale() }

// setStage lays out an illustration. Flatten its canvas when it is drawn.
func (r *Renderer) setStage(f *screen.Frame) street {
	scale := r.sceneScale()
	s := street{canvas: r.layer(scale), scene: f.Scene, clock: r.calm.motion(f.Clock)}
	s.kerb, s.bin = s.size.Y-36, s.size.X*3/10
	if r.size.Y > r.size.X {
		s.bin = s.size.X/2 + 10
	} else if scale == 1 {
		s.bin = s.size.X / 5
	}
	return s
}

func (r *Renderer) drawScene(f *screen.Frame) {
	s, scale := r.setStage(f), r.sceneScale()
	s.drawSky()
	s.drawSkyline()
	s.drawWorks()
	s.drawGround()
	s.drawCast()
	if !r.calm.still {
		s.drawWeather()
	}
	if isTitleMenu(f) {
		logo := art.Named("logo").Frame(0)
		s.draw(logo, image.Pt(r.besideScene().X/scale-logo.Size.X/2, r.logoBottom()/scale-logo.Size.Y-4), style{})
	}
	r.flatten(s.canvas)
}

func (s street) drawSky() {
	sky, depth := skies[s.scene], max(1, s.kerb-40)
	for y := range min(s.kerb, s.size.Y) {
		row := s.row(s.bounds(), y)
		for x := range row {
			row[x] = sky[min((y*(len(sky)-1)*level/depth+bayer[y&3][x&3])/level, len(sky)-1)]
		}
	}
	if s.scene == screen.WinScene {
		s.draw(art.Named("scene.sun").Frame(0), image.Pt(s.bin+28, s.kerb-92), style{})
	}
	if s.scene != screen.TitleScene {
		return
	}
	for star := range s.size.X * depth / 420 {
		twinkle := noise(star, (beat(s.clock, 200*time.Millisecond)+star)/6, 3) % 4
		s.set(image.Pt(noise(star, 0, 1)%s.size.X, noise(star, 0, 2)%depth), art.Silver.Dim(twinkle+star%3))
	}
	s.draw(art.Named("scene.moon").Frame(0), image.Pt(s.bin+22, s.kerb-126), style{})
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
		for x, n := -5, 0; x < s.size.X; n++ {
			width, height := 15+noise(n, near, 1)%4*5, 52-14*near+noise(n, near, 2)%(30-8*near)
			building := box(x, s.kerb-height, width, height)
			s.fill(building, shade)
			s.fill(box(x+2+noise(n, near, 3)%(width-7), building.Min.Y-3, 4, 3), shade)
			if n%3 == 1 {
				s.fill(box(x+width/2, building.Min.Y-9, 1, 9), shade)
			}
			for wy := building.Min.Y + 4; wy < s.kerb; wy += 6 {
				for wx := x + 3; wx < x+width-3; wx += 5 {
					if roll := noise(wx, wy, near); (roll+beat(s.clock+time.Duration(roll%64)*time.Second, time.Minute))%5 == 0 {
						s.fill(box(wx, wy, 1+near, 2+near), windows.Dim(3-2*near+roll/5%2))
					}
				}
			}
			x += width + near*(noise(n, near, 4)%9)
		}
	}
}

// drawGround draws the wall, pavement and road, and then the night over them,
// except in the cone of the street lamp.
func (s street) drawGround() {
	look := art.LookNamed("cellar")
	top := s.kerb - 30
	for x := 0; x < s.size.X; x += tile {
		for course := range 3 {
			s.stamp(look.Wall.Face.Frame(noise(x, course, 0)), image.Pt(x, top+course*10))
		}
		s.fill(box(x, top-3, tile, 3), art.Taupe.Dim(2))
		s.fill(box(x, top-3, tile-1, 2), art.Taupe)
	}
	s.fill(box(0, s.kerb, s.size.X, 22), art.Steel)
	s.fill(box(0, s.kerb, s.size.X, 2), art.Iron)
	s.fill(box(0, s.kerb+22, s.size.X, 1), art.Ash)
	s.fill(box(0, s.kerb+23, s.size.X, 3), art.Iron)
	s.fill(box(0, s.kerb+26, s.size.X, 10), art.Slate)
	s.fill(box(0, s.kerb+30, s.size.X, 1), art.Tan)
	for x := 9; x < s.size.X+30; x += 30 {
		for y := range 26 {
			s.set(image.Pt(x-min(y, 22)/2, s.kerb+y), art.Iron)
		}
		s.fill(box(x+noise(x, 0, 5)%14, s.kerb+5+noise(x, 0, 6)%14, 3, 1), art.Steel.Dim(1))
	}
	if s.scene == screen.WinScene {
		return
	}
	for y := max(0, top-3); y < s.size.Y; y++ {
		row, reach := s.row(s.bounds(), y), (y-s.kerb+90)/2
		if y > s.kerb+12 {
			reach -= (y - s.kerb - 12) * (y - s.kerb - 12) / 9
		}
		for x, shade := range row {
			outside := max(x-s.bin, s.bin-x) - reach + 8
			row[x] = shade.Dim(min(3, (outside*2+bayer[y&3][x&3])/level))
		}
	}
}

func (s street) drawCast() {
	step := beat(s.clock, idlePeriod)
	s.stand("scene.lamp", 0, -14, 5, style{})
	s.stand("scene.manhole", 0, 52, 20, style{dim: 1})
	switch s.scene {
	case screen.WinScene:
		s.stand("scene.lorry", 0, -90, 33, style{})
		s.stand("scene.bin.happy", step, 0, 16-3*(step%2), style{})
	case screen.LossScene:
		s.stand("scene.garbage", step, -58, 14, style{dim: 1})
		s.stand("scene.bin.dead", 0, 0, 17, style{dim: 1})
		s.stand("scene.takeout", step+1, -6, -19, style{})
	default:
		s.stand("scene.garbage", step, -71, 12, style{dim: 1})
		s.stand("scene.takeout", step+1, -47, 21, style{dim: 1})
		// It breathes, blinks, and now and then looks behind it.
		s.stand("scene.bin", [...]int{0, 1, 0, 1, 0, 1, 0, 2, 0, 1, 0, 1, 3, 3, 3, 2}[step%16], 0, 16, style{})
		s.juggle()
	}
}

// juggle throws three cans in turn over the bin.
func (s street) juggle() {
	const flight, span = 1800 * time.Millisecond, 28
	for i, name := range [...]string{"can-red", "can-green", "can-yellow"} {
		thrown := (s.clock + flight*time.Duration(2*i+1)/6) % flight
		at := onCircle(image.Pt(s.bin+2, s.kerb-50), span/2, beat(thrown, time.Millisecond), beat(flight, time.Millisecond))
		s.stand(name, 0, at.X-s.bin, (at.Y-s.kerb+50)*2/3-53, style{})
	}
}

// drawWorks draws the incinerator on the skyline. It smokes until the game is won.
func (s street) drawWorks() {
	const aside, puffs, life = -60, 14, 7 * time.Second
	chimney := image.Pt(s.bin+aside+11, s.kerb-110)
	if s.scene == screen.WinScene {
		s.stand("scene.works.cold", 0, aside, -32, style{})
		for i := range 4 {
			bird := onCircle(chimney, 16+5*i, beat(s.clock, 60*time.Millisecond)+37*i, 120+17*i)
			s.draw(art.Named("scene.bird").Frame(beat(s.clock, idlePeriod)+i), image.Pt(bird.X, chimney.Y-6-5*i+(bird.Y-chimney.Y)/4), style{})
		}
		return
	}
	for i := range puffs {
		age := life*time.Duration(puffs-1-i)/puffs + s.clock%(life/puffs)
		roll := noise(beat(s.clock, life/puffs)+i, 0, 9)
		drift := portion(portion(70, age, life), age, life)
		middle := chimney.Add(image.Pt(drift+portion(roll%13-6, age, life), -portion(34+roll%9, age, life)))
		shade := [...]art.Shade{art.Wine, art.Wine.Dim(1), art.Slate, art.Slate, art.Slate.Dim(1)}[portion(5, age, life)%5]
		s.puff(middle, 4+portion(8, age, life), portion(2*level, age, life)-level, shade)
	}
	s.stand("scene.works", beat(s.clock, 3*idlePeriod), aside, -32, style{})
}

// puff draws a disc that is thinner by some sixteenths.
func (s street) puff(middle image.Point, radius, thinner int, shade art.Shade) {
	for p := range grid.Points(around(middle, radius).Intersect(s.bounds())) {
		if distance(p, middle) < radius && bayer[p.Y&3][p.X&3] > thinner {
			s.set(p, shade)
		}
	}
}

// stand draws a sprite with its feet at an offset from the bin and the kerb.
func (s street) stand(name string, frame, dx, dy int, st style) {
	b := art.Named(name).Frame(frame)
	s.draw(b, image.Pt(s.bin+dx-b.Size.X/2, s.kerb+dy-b.Size.Y), st)
}

// drawWeather rains on a loss, and throws confetti for a win.
func (s street) drawWeather() {
	confetti := [...]art.Shade{art.White, art.Yellow, art.Lime, art.Salmon, art.Sky}
	for i := range s.size.X * s.size.Y / 640 {
		x, y := noise(i, 0, 7)%s.size.X, noise(i, 0, 8)%s.size.Y
		switch s.scene {
		case screen.LossScene:
			y = (y + beat(s.clock, time.Duration(4+i%3)*time.Millisecond)) % s.size.Y
			s.fill(box((x+s.size.X-y/5%s.size.X)%s.size.X, y, 1, 3+i%3), art.Sky.Dim(3+i%3))
		case screen.WinScene:
			y = (y + beat(s.clock, time.Duration(35+i%4*10)*time.Millisecond)) % s.size.Y
			turn := (y/4 + i) % 4
			s.fill(box(x+[...]int{0, 1, 2, 1}[turn], y, 1+turn%2, 2-turn%2), confetti[i%len(confetti)])
		default:
		}
	}
}
