package platformer_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
	. "github.com/binday-game/binday/platformer" //nolint:revive // the tests read as button presses
)

// rig is a body on a map in which a slash separates rows.
type rig struct {
	*Controller
	Body
}

func on(t *testing.T, text string, settings Settings) *rig {
	t.Helper()
	rows := strings.Split(text, "/")
	tiles, start := grid.New[Tile](len(rows[0]), len(rows)), image.Point{}
	for p := range grid.Points(tiles.Bounds()) {
		tiles.Set(p, map[byte]Tile{'#': Solid, '=': OneWay}[rows[p.Y][p.X]])
		if rows[p.Y][p.X] == '@' {
			start = p
		}
	}
	c, err := New(tiles, settings)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{c, c.Spawn(start)}
}

// hold plays some frames, and returns all their events.
func (r *rig) hold(buttons Buttons, frames int) (events Events) {
	for range frames {
		events |= r.Step(&r.Body, buttons)
	}
	return events
}

// untilLanded returns how many frames it takes to land.
func (r *rig) untilLanded(buttons Buttons) (frames int) {
	for r.hold(buttons, 1)&Landed == 0 && frames < 1000 {
		frames++
	}
	return frames + 1
}

// apex holds Jump for some frames, and returns how high and how long the body rises.
func (r *rig) apex(held int) (height Fixed, frames int) {
	for ground := r.Y; ; frames++ {
		buttons := Jump
		if frames >= held {
			buttons = 0
		}
		r.hold(buttons, 1)
		if ground-r.Y <= height {
			return height, frames
		}
		height = ground - r.Y
	}
}

const (
	flat  = "....@..../#########"
	ledge = "@......../#......../........./........./........."
	aloft = "@/./././#"
)

func TestAPressFiveFramesBeforeLandingJumpsAndSixDoesNot(t *testing.T) {
	landing := on(t, aloft, Settings{}).untilLanded(0)
	for early, want := range map[int]Events{0: Landed | Jumped, 5: Landed | Jumped, 6: Landed} {
		r := on(t, aloft, Settings{})
		if before := r.hold(0, landing-early-1) | r.hold(Jump, early); before != 0 {
			t.Fatal("events in the air:", before)
		}
		if got := r.hold(Jump, 1); got != want || r.hold(Jump, 10) != 0 {
			t.Errorf("%d frames early: events %b on landing, want %b and no more", early, got, want)
		}
	}
}

func TestAPressSixFramesAfterALedgeJumpsAndSevenDoesNot(t *testing.T) {
	for late, want := range map[int]Events{1: Jumped, 6: Jumped, 7: 0} {
		r := on(t, ledge, Settings{})
		for r.Grounded {
			r.hold(Right, 1)
		}
		r.hold(Right, late-1)
		if got := r.hold(Right|Jump, 3); got != want {
			t.Errorf("%d frames late: events %b, want %b", late, got, want)
		}
	}
}

func TestThereIsNoSecondJumpInTheAir(t *testing.T) {
	for _, text := range []string{flat, ledge} {
		r, jumps := on(t, text, Settings{}), 0
		r.hold(Right, 10)
		for range 7 {
			if r.hold(Jump, 1)&Jumped != 0 {
				jumps++
			}
			r.hold(0, 1)
		}
		if jumps != 1 {
			t.Errorf("%s: %d jumps", text, jumps)
		}
	}
}

func TestOnePressIsOneJumpEvenUnderALowCeiling(t *testing.T) {
	for _, text := range []string{flat, "###/.@./###"} {
		r := on(t, text, Settings{})
		if first, rest := r.hold(Jump, 1), r.hold(Jump, 200); first&Jumped == 0 || rest&Jumped != 0 || rest&Landed == 0 {
			t.Errorf("%s: events %b and then %b", text, first, rest)
		}
	}
}

func TestTheLongerTheHoldTheHigherTheJump(t *testing.T) {
	var last Fixed
	for held := 1; held <= 16; held++ {
		height, _ := on(t, flat, Settings{}).apex(held)
		if height <= last || held == 1 && height > Pixels(54)/3 {
			t.Errorf("%d frames rise %d pixels, after %d", held, height.Round(), last.Round())
		}
		last = height
	}
}

func TestGravityHalvesNearTheTopOfAHeldJumpOnly(t *testing.T) {
	pull := func(r *rig, buttons Buttons) Fixed { before := r.VY; r.hold(buttons, 1); return r.VY - before }
	r := on(t, flat, Settings{})
	r.hold(Jump, 1)
	full := pull(r, Jump)
	r.hold(Jump, 18)
	released := *r
	if held, letGo := pull(r, Jump), pull(&released, 0); 2*held != full || letGo != full {
		t.Errorf("gravity is %d, and at the top %d held and %d not", full, held, letGo)
	}
}

func TestRunningAndStoppingTakeTheirFrames(t *testing.T) {
	r, top := on(t, flat, Settings{TopSpeed: 120, FramesToTopSpeed: 7, FramesToStop: 3}), Pixels(2)
	for _, c := range []struct {
		buttons Buttons
		frames  int
		speed   Fixed
	}{{Right, 7, top}, {0, 3, 0}, {Left, 7, -top}, {Left | Right, 3, 0}} {
		r.hold(c.buttons, c.frames-1)
		if r.VX == c.speed {
			t.Errorf("buttons %b: a frame too soon", c.buttons)
		}
		r.hold(c.buttons, 1)
		if r.VX != c.speed {
			t.Errorf("buttons %b: the speed is %d, want %d", c.buttons, r.VX, c.speed)
		}
	}
}

func TestAHeadSlidesPastFourPixelsOfACornerAndNotFive(t *testing.T) {
	for overlap, want := range map[int]Events{1: 0, 4: 0, 5: HitHead} {
		for _, way := range []int{-1, 1} {
			r := on(t, "#.#/.../.@./###", Settings{})
			r.X += Pixels(way * (2 + overlap))
			if got := r.hold(Jump, 15) & HitHead; got != want || want == 0 && r.X != Pixels(24+2*way) {
				t.Errorf("%d pixels on side %d: events %b, x %d", overlap, way, got, r.X.Round())
			}
		}
	}
}

func TestAOneWayPlatformHoldsOnlyFromAbove(t *testing.T) {
	r := on(t, ".../===/=@=/###", Settings{})
	r.hold(Right, 4)
	if r.VX == 0 {
		t.Error("its side is a wall")
	}
	if events := r.hold(Jump, 60); events != Jumped|Landed || r.Y != Pixels(16) {
		t.Errorf("events %b, feet at %d", events, r.Y.Round())
	}
}

func TestTheBoundsAreTheSidesAndTheBottom(t *testing.T) {
	for _, c := range []struct {
		text    string
		buttons Buttons
		leaves  bool
	}{{"@/.", 0, true}, {"@/#", Left, true}, {"@/#", Right, true}, {"@/#", Jump, false}} {
		if got := on(t, c.text, Settings{}).hold(c.buttons, 20)&OutOfBounds != 0; got != c.leaves {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestForgivenessCanBeTurnedOff(t *testing.T) {
	strict := Settings{BufferFrames: Off, CoyoteFrames: Off, CornerPixels: Off}
	r := on(t, ledge, strict)
	for r.Grounded {
		r.hold(Right, 1)
	}
	events := r.hold(Jump, 1)
	r = on(t, aloft, strict)
	events |= r.hold(0, on(t, aloft, strict).untilLanded(0)-2) | r.hold(Jump, 5)
	if events != Landed || r.Settings().BufferFrames != Off || r.Settings().JumpHeight != 54 {
		t.Errorf("events %b", events)
	}
	r = on(t, "#.#/.../.@./###", strict)
	r.X += Pixels(3)
	if r.hold(Jump, 15)&HitHead == 0 {
		t.Error("a head slides past one pixel of a corner")
	}
}

func TestLaunchAndShift(t *testing.T) {
	r := on(t, "#.@.#/#####", Settings{})
	r.Launch(&r.Body, 80)
	if height, _ := r.apex(0); height < Pixels(80) || height.Round() != 80 {
		t.Errorf("it rose %d pixels", height.Round())
	}
	r.untilLanded(0)
	r.Shift(&r.Body, Pixels(1000))
	if r.Bounds(r.Body) != image.Rect(52, 1, 64, 16) || r.VX != 0 {
		t.Error(r.Bounds(r.Body))
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	tiles := grid.New[Tile](1, 1)
	for field := range reflect.TypeFor[Settings]().Fields() {
		for _, bad := range []int64{-2, 1 << 30} {
			var settings Settings
			reflect.ValueOf(&settings).Elem().FieldByIndex(field.Index).SetInt(bad)
			if _, err := New(tiles, settings); !strings.HasPrefix(fmt.Sprint(err), fmt.Sprint("platformer: ", field.Name, " is ", bad)) || strings.Contains(err.Error(), "\n") {
				t.Errorf("%s of %d: %v", field.Name, bad, err)
			}
		}
	}
	if _, err := New(tiles, Settings{FramesToApex: 10, HangFrames: 11}); !strings.Contains(fmt.Sprint(err), "HangFrames is 11, and must be Off, or from 1 to 10") {
		t.Error(err)
	}
	if _, err := New(nil, Settings{}); err == nil {
		t.Error("no map is no error")
	}
}

func anySettings(t *rapid.T) Settings {
	between := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
	s := Settings{
		TileSize: between("tile", 2, 32), Width: between("width", 1, 40), Height: between("height", 1, 40),
		TopSpeed: between("speed", 1, 6000), FramesToTopSpeed: between("push", 1, 30), FramesToStop: between("brake", 1, 30),
		AirControlPercent: between("air", Off, 100), JumpHeight: between("jump", 1, 2000), FramesToApex: between("apex", 1, 180),
		ReleasePercent: between("release", Off, 100), HangGravityPercent: between("hang gravity", 1, 100), FallSpeed: between("fall", 1, 9000),
		BufferFrames: between("buffer", Off, 20), CoyoteFrames: between("coyote", Off, 20),
	}
	s.HangFrames, s.CornerPixels = between("hang", Off, s.FramesToApex), between("corner", Off, s.Width-1)
	return s
}

func TestAHeldJumpReachesItsHeightOnItsFrame(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		s := anySettings(rt)
		height, frames := on(t, flat, on(t, flat, s).Settings()).apex(1000)
		if height < Pixels(s.JumpHeight) || height.Round() != s.JumpHeight || frames != s.FramesToApex {
			rt.Fatalf("it rose %d pixels in %d frames", height.Round(), frames)
		}
	})
}

// TestRandomPlay runs a body on a random map, and its twin in a mirror.
func TestRandomPlay(t *testing.T) {
	const side = 48
	rapid.Check(t, func(t *rapid.T) {
		s, random := anySettings(t), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		tiles, mirrored := grid.New[Tile](side, side), grid.New[Tile](side, side)
		empty, _ := New(tiles, s)
		start := image.Pt(side/2, side/2)
		room := empty.Bounds(empty.Spawn(start)).Inset(-1)
		for p := range grid.Points(tiles.Bounds()) {
			kind := [...]Tile{Solid, Solid, OneWay, Empty}[min(3, random.IntN(8+s.Width*s.Height/s.TileSize/s.TileSize*8))]
			if !p.In(tiles.Bounds().Inset(1)) {
				kind = Solid
			} else if image.Rect(p.X*s.TileSize, p.Y*s.TileSize, (p.X+1)*s.TileSize, (p.Y+1)*s.TileSize).Overlaps(room) {
				kind = Empty
			}
			tiles.Set(p, kind)
			mirrored.Set(image.Pt(side-1-p.X, p.Y), kind)
		}
		c, _ := New(tiles, s)
		other, _ := New(mirrored, s)
		body, twin, buttons := c.Spawn(start), other.Spawn(image.Pt(side-1-start.X, start.Y)), Buttons(0)
		for frame := range 400 {
			if random.IntN(6) == 0 {
				buttons = Buttons(random.IntN(8))
			}
			before := body
			events, twinEvents := c.Step(&body, buttons), other.Step(&twin, buttons&Jump|buttons&Left<<1|buttons&Right>>1)
			if events != twinEvents || body.X != Pixels(side*s.TileSize)-twin.X || body.Y != twin.Y || body.VX != -twin.VX {
				t.Fatalf("frame %d: %+v does not mirror %+v", frame, body, twin)
			}
			if fault := crosses(tiles, s, before, body); fault != "" {
				t.Fatalf("frame %d: from %+v to %+v, it %s", frame, before, body, fault)
			}
		}
	})
}

// crosses checks a move, which goes sideways and then up or down.
func crosses(tiles *grid.Grid[Tile], s Settings, from, to Body) string {
	half, height, size := Pixels(s.Width)/2, Pixels(s.Height), Pixels(s.TileSize)
	// A corner may nudge a rising body sideways, so then only its last column is sure.
	sideways := [4]Fixed{min(from.X, to.X) - half, from.Y - height, max(from.X, to.X) + half, from.Y}
	upright := [4]Fixed{to.X - half, min(from.Y, to.Y) - height, to.X + half, max(from.Y, to.Y)}
	if to.Y < from.Y && s.CornerPixels != Off && to.X != from.X+to.VX {
		upright[3], sideways = to.Y, [4]Fixed{}
	}
	for p := range grid.Points(tiles.Bounds()) {
		left, top := Fixed(p.X)*size, Fixed(p.Y)*size
		touches := func(r [4]Fixed) bool { return r[0] < left+size && left < r[2] && r[1] < top+size && top < r[3] }
		if tiles.At(p) == Solid && (touches(sideways) || touches(upright)) {
			return fmt.Sprint("enters ", p)
		}
		if tiles.At(p) == OneWay && touches(upright) && from.Y <= top && to.Y > top {
			return fmt.Sprint("falls through ", p)
		}
	}
	return ""
}

// The digest must never change, or recordings would fall out of step.
func TestTheSameButtonsAlwaysGiveTheSameMotion(t *testing.T) {
	r := on(t, "############/#....#.....#/#.##....==.#/#.....#....#/#.==.....#.#/#...@......#/############", Settings{})
	digest, random := crc32.NewIEEE(), rand.NewPCG(1, 1)
	for range 5000 {
		events := r.hold(Buttons(random.Uint64()%8), 1+int(random.Uint64()%12))
		_, _ = fmt.Fprintln(digest, r.X, r.Y, events)
	}
	if got := digest.Sum32(); got != 0x21c31be2 {
		t.Errorf("the digest is %#x", got)
	}
}

func TestAStoredBodyPlaysOnAndOneMadeGroundedCanJump(t *testing.T) {
	r := on(t, aloft, Settings{})
	r.hold(Right|Jump, 2)
	var loaded Body
	text, _ := json.Marshal(r.Body)
	if err := json.Unmarshal(text, &loaded); err != nil || loaded != r.Body {
		t.Errorf("%s, %v", text, err)
	}
	r.Grounded = true
	if r.hold(Jump, 1) != Jumped {
		t.Error("it does not jump")
	}
}
