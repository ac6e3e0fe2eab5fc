package platformer_test

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	. "github.com/binday-game/binday/platformer" //nolint:revive // the tests read as button presses
)

const worldSide = 20 // tiles

// world is a closed random map, with platforms that change their minds.
type world struct {
	*Controller
	tiles     *grid.Grid[Tile]
	blocks    []Platform // the tiles again, for the checks
	platforms []Platform
	body      Rider
	buttons   Buttons
	random    *rand.PCG
	topSpeed  Fixed
	axes      [2]Fixed // 1 for each along which the platforms move
}

func (w *world) below(n int) int { return int(w.random.Uint64() % uint64(n)) }

func newWorld(settings Settings, seed uint64, platforms int) *world {
	w := &world{tiles: grid.New[Tile](worldSide, worldSide), random: rand.NewPCG(seed, 0)}
	w.Controller, _ = New(w.tiles, settings)
	w.body.Body = w.Spawn(image.Pt(worldSide/2, worldSide/2))
	w.topSpeed = Pixels([...]int{1, 4, 20, 150}[w.below(4)])
	w.axes = [...][2]Fixed{{1, 0}, {0, 1}, {1, 1}, {1, 1}}[w.below(4)]
	size := w.Settings().TileSize
	for p := range grid.Points(w.tiles.Bounds()) {
		area := image.Rect(p.X*size, p.Y*size, (p.X+1)*size, (p.Y+1)*size)
		if !p.In(w.tiles.Bounds().Inset(1)) {
			w.tiles.Set(p, Solid)
		} else if !area.Overlaps(w.Bounds(w.body.Body).Inset(-1)) {
			w.tiles.Set(p, [...]Tile{Solid, OneWay, Empty}[min(2, w.below(30))])
		}
		if kind := w.tiles.At(p); kind != Empty {
			block := solid(area.Min.X, area.Min.Y, size, size, 0, 0)
			block.OneWay = kind == OneWay
			w.blocks = append(w.blocks, block)
		}
	}
	for range platforms {
		p := solid(w.below(worldSide)*size, w.below(worldSide)*size, 1+w.below(5*size), w.below(size), 0, 0)
		p.OneWay = w.below(2) == 0
		w.platforms = append(w.platforms, p)
	}
	return w
}

// stir moves the platforms, and now and then changes their speeds and the buttons.
func (w *world) stir() {
	speed := func() Fixed { return w.topSpeed * Fixed(w.below(2001)-1000) / 1000 * Fixed(min(1, w.below(3))) }
	bounce := func(at, move Fixed) Fixed {
		if at+move < 0 || at+move > Pixels(worldSide*w.Settings().TileSize) {
			return at - move
		}
		return at + move
	}
	for i := range w.platforms {
		p := &w.platforms[i]
		if w.below(40) == 0 {
			p.DX, p.DY = w.axes[0]*speed(), w.axes[1]*speed()
		}
		p.MoveTo(bounce(p.X, p.DX), bounce(p.Y, p.DY))
	}
	if w.below(8) == 0 {
		w.buttons = Buttons(w.below(16))
	}
}

func (w *world) step() Events { return w.StepAmong(&w.body, w.buttons, w.platforms) }

func anyWorld(t *rapid.T, platforms int) *world {
	var s Settings
	if rapid.Bool().Draw(t, "unusual") {
		s = anySettings(t)
		s.TileSize = max(s.TileSize, 6) // so that the body fits
	}
	return newWorld(s, rapid.Uint64().Draw(t, "seed"), platforms)
}

func TestWithNoPlatformNearStepAmongIsStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := anyWorld(t, 0)
		twin, far := w.body.Body, []Platform{solid(0, -100_000, 50, 50, Pixels(70), Pixels(70))}
		for frame := range 300 {
			w.stir()
			buttons := w.buttons &^ Drop
			if w.StepAmong(&w.body, buttons, far) != w.Step(&twin, buttons) || w.body != (Rider{Body: twin}) {
				t.Fatalf("frame %d: %+v, want %+v", frame, w.body, twin)
			}
		}
	})
}

func TestRandomPlayAmongPlatformsIsTheSameInAMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := anyWorld(t, 12)
		width, tiles := Pixels(worldSide*w.Settings().TileSize), grid.New[Tile](worldSide, worldSide)
		for p := range grid.Points(tiles.Bounds()) {
			tiles.Set(image.Pt(worldSide-1-p.X, p.Y), w.tiles.At(p))
		}
		mirror := func(b Rider) Rider {
			b.X, b.VX, b.CarryX = width-b.X, -b.VX, -b.CarryX
			return b
		}
		other, _ := New(tiles, w.Settings())
		for frame := range 200 {
			w.stir()
			twin, platforms := mirror(w.body), slices.Clone(w.platforms)
			for i, p := range platforms {
				platforms[i].X, platforms[i].DX = width-p.X-Pixels(p.Width), -p.DX
			}
			buttons := w.buttons&^(Left|Right) | w.buttons&Left<<1 | w.buttons&Right>>1
			if other.StepAmong(&twin, buttons, platforms) != w.step() || mirror(twin) != w.body {
				t.Fatalf("frame %d: %+v does not mirror %+v", frame, w.body, twin)
			}
		}
	})
}

func TestRandomPlayAmongPlatformsKeepsTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := anyWorld(t, 12)
		for frame := range 300 {
			w.stir()
			before := w.body
			events := w.step()
			if fault := cmp.Or(w.fault(before, events), w.tunnel(before, events)); fault != "" {
				t.Fatalf("frame %d: from %+v to %+v, with events %b, it %s", frame, before, w.body, events, fault)
			}
		}
	})
}

// area is left, top, right and bottom.
type area [4]Fixed

func (a area) overlaps(b area) bool { return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3] }

func (w *world) areaOf(b Body) area {
	s := w.Settings()
	return area{b.X - Pixels(s.Width)/2, b.Y - Pixels(s.Height), b.X + Pixels(s.Width)/2, b.Y}
}

func areaOf(p Platform) area { return area{p.X, p.Y, p.X + Pixels(p.Width), p.Y + Pixels(p.Height)} }

// fault checks where a frame ends against every tile and platform.
func (w *world) fault(before Rider, events Events) string {
	body, supported := w.areaOf(w.body.Body), false
	holds := func(a area) bool { return a[1] == body[3] && a[0] < body[2] && body[0] < a[2] }
	for _, block := range w.blocks {
		if !block.OneWay && areaOf(block).overlaps(body) {
			return fmt.Sprint("is in the wall at ", block.Bounds())
		}
		supported = supported || holds(areaOf(block))
	}
	for _, p := range w.platforms {
		if !p.OneWay && areaOf(p).overlaps(body) && events&Squeezed == 0 {
			return fmt.Sprintf("is quietly inside %+v", p)
		}
		supported = supported || holds(areaOf(p))
	}
	switch {
	case events&OutOfBounds != 0:
		return "has left a closed map"
	case w.body.Grounded && !supported:
		return "stands on nothing"
	case supported && !w.body.Grounded && before.VY > 0 && w.body.VY > 0 && w.body.Through == 0:
		return "has not landed"
	case w.body.Through != 0 && (w.body.Grounded || w.body.Jumping):
		return "is still dropping"
	case events&Dropped != 0 && (before.DropWasDown || events&Jumped != 0 || w.body.Buffer != 0):
		return "drops unasked, or jumps as it drops"
	}
	return ""
}

// tunnel looks for a platform or one-way tile that has changed sides with the body, without leave.
// The body's way is known well enough only if all platforms move along one axis.
func (w *world) tunnel(before Rider, events Events) string {
	from, to := w.areaOf(before.Body), w.areaOf(w.body.Body)
	shelves := slices.DeleteFunc(slices.Clone(w.blocks), func(p Platform) bool { return !p.OneWay })
	for _, p := range append(shelves, w.platforms...) {
		was, is := areaOf(Platform{X: p.X - p.DX, Y: p.Y - p.DY, Width: p.Width, Height: p.Height}), areaOf(p)
		inColumn := w.axes[0] == 0 && max(from[0], to[0]) < is[2] && is[0] < min(from[2], to[2])
		inRow := w.axes[1] == 0 && max(from[1], to[1]) < is[3] && is[1] < min(from[3], to[3])
		nearCorner := min(is[2]-from[0], from[2]-is[0]) <= Pixels(w.Settings().CornerPixels)
		switch {
		case events&Squeezed != 0:
		case !inColumn && !inRow:
		case p.OneWay && (events&(Dropped|HitHead) != 0 || before.Through != 0 || w.pressedBelow(p.Y, from, to)):
		case inColumn && from[3] <= was[1] && to[3] > is[1]:
			return fmt.Sprintf("falls through %+v", p)
		case p.OneWay:
		case inColumn && !nearCorner && from[1] >= was[3] && to[1] < is[3]:
			return fmt.Sprintf("rises through %+v", p)
		case inRow && (from[2] <= was[0] && to[2] > is[0] || from[0] >= was[2] && to[0] < is[2]):
			return fmt.Sprintf("passes through %+v", p)
		}
	}
	return ""
}

// pressedBelow reports whether a solid platform over a body leaves it no room to stand at some height.
func (w *world) pressedBelow(feet Fixed, from, to area) bool {
	left, right, head := min(from[0], to[0]), max(from[2], to[2]), feet-(to[3]-to[1])
	return slices.ContainsFunc(w.platforms, func(p Platform) bool {
		is := areaOf(p)
		return !p.OneWay && is[3] <= to[1] && is[3] > head && is[0] < right && left < is[2]
	})
}

// The reference walks the straight lines of a platform and a free body in small steps.
func TestAPlatformTouchesABodyJustWhenTheirLinesMeet(t *testing.T) {
	c := on(t, "@", Settings{CornerPixels: Off, AirControlPercent: Off}).Controller
	rapid.Check(t, func(t *rapid.T) {
		w := &world{Controller: c, random: rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)}
		for range 8 {
			top := [...]int{10, 100, 1000}[w.below(3)]
			speed := func() Fixed { return Pixels(top) * Fixed(w.below(2001)-1000) / 1000 }
			start := Body{Y: -Pixels(5000), VX: speed(), VY: speed()}
			p := solid(w.below(80)-60, w.below(80)-5060, 1+w.below(40), w.below(20), speed(), speed())
			p.OneWay = w.below(2) == 0
			// They are near each other in the middle of the frame.
			p.X, p.Y = p.X+(start.VX+p.DX)/2, p.Y+(start.VY+p.DY)/2
			p.Y += 977 // so that its top is never level with the feet by chance
			body := Rider{Body: start}
			events := c.StepAmong(&body, 0, []Platform{p})
			touched := events&play != 0 || body.X != start.X+start.VX || body.Y != start.Y+start.VY
			const slack = 3*Pixel + Pixel/2
			if touched && !w.meets(start, p, slack) || !touched && w.meets(start, p, -slack) {
				t.Fatalf("%+v and %+v: touched is %v", start, p, touched)
			}
		}
	})
}

// meets reports whether a body that is wider by a margin would run into a platform.
func (w *world) meets(b Body, p Platform, margin Fixed) bool {
	const steps = 8192
	at := func(step Fixed) area {
		a := w.areaOf(b)
		dx, dy := p.DX+(b.VX-p.DX)*step/steps, p.DY+(b.VY-p.DY)*step/steps
		return area{a[0] + dx - margin, a[1] + dy, a[2] + dx + margin, a[3] + dy}
	}
	target := areaOf(p)
	if !p.OneWay && margin < 0 && at(0).overlaps(area{target[0] + margin, target[1], target[2] - margin, target[3]}) {
		return false // it began inside, and may leave untouched
	}
	for step := range Fixed(steps) {
		a, next := at(step), at(step+1)
		crosses := a[3] <= target[1] && next[3] > target[1] && a[0] < target[2] && target[0] < a[2]
		if crosses || !p.OneWay && (a.overlaps(target) || next.overlaps(target)) {
			return true
		}
	}
	return false
}

// The digest must never change, or recordings would fall out of step.
func TestTheSameButtonsAlwaysGiveTheSameMotionAmongPlatforms(t *testing.T) {
	digest := crc32.NewIEEE()
	var seen Events
	for seed := range uint64(12) {
		w := newWorld(Settings{}, seed, 16)
		for range 2000 {
			w.stir()
			events := w.step()
			seen |= events
			_, _ = fmt.Fprintln(digest, w.body.X, w.body.Y, events)
		}
	}
	if got := digest.Sum32(); got != 0x1da5e8c5 || seen != Jumped|Landed|HitHead|Dropped|Squeezed {
		t.Errorf("the digest is %#x, of events %b", got, seen)
	}
}

func BenchmarkStep(b *testing.B) {
	w := newWorld(Settings{}, 1, 0)
	for frame := 0; b.Loop(); frame++ {
		w.Step(&w.body.Body, Buttons(frame/16%8))
	}
}

// The time includes moving the platforms.
func BenchmarkStepAmong(b *testing.B) {
	for _, count := range []int{0, 10, 100} {
		b.Run(fmt.Sprint(count, " platforms"), func(b *testing.B) {
			w := newWorld(Settings{}, 1, count)
			w.topSpeed = Pixels(2)
			b.ReportAllocs()
			for b.Loop() {
				w.stir()
				w.step()
			}
		})
	}
}
