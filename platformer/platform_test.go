package platformer_test

import (
	"fmt"
	"image"
	"math"
	"reflect"
	"strings"
	"testing"

	. "github.com/binday-game/binday/platformer" //nolint:revive // the tests read as button presses
)

// yard is a rider among platforms, each of which repeats its last move.
type yard struct {
	*Controller
	Rider
	platforms []Platform
}

func among(t *testing.T, text string, platforms ...Platform) *yard {
	t.Helper()
	r := on(t, text, Settings{})
	return &yard{r.Controller, Rider{Body: r.Body}, platforms}
}

func (y *yard) hold(buttons Buttons, frames int) (events Events) {
	for range frames {
		for i := range y.platforms {
			p := &y.platforms[i]
			p.MoveTo(p.X+p.DX, p.Y+p.DY)
		}
		events |= y.StepAmong(&y.Rider, buttons, y.platforms)
	}
	return events
}

func (y *yard) until(event Events, buttons Buttons) (frames int) {
	for y.hold(buttons, 1)&event == 0 && frames < 1000 {
		frames++
	}
	return frames + 1
}

// solid returns a platform at some pixels, with its move for each frame.
func solid(x, y, width, height int, dx, dy Fixed) Platform {
	return Platform{X: Pixels(x), Y: Pixels(y), Width: width, Height: height, DX: dx, DY: dy}
}

func oneWay(x, y, width, height int, dx, dy Fixed) Platform {
	p := solid(x, y, width, height, dx, dy)
	p.OneWay = true
	return p
}

var kinds = map[string]func(x, y, width, height int, dx, dy Fixed) Platform{"solid": solid, "one-way": oneWay}

// aboard returns a body in the middle of a platform 48 pixels wide, far from any tile.
func aboard(t *testing.T, kind string, dx, dy Fixed) *yard {
	t.Helper()
	y := among(t, "@", kinds[kind](-16, 16, 48, 8, dx, dy))
	y.Grounded = true
	return y
}

// offset is where the body is from the first platform.
func (y *yard) offset() [2]Fixed { return [2]Fixed{y.X - y.platforms[0].X, y.Y - y.platforms[0].Y} }

const play = ^OutOfBounds // the events that matter off the map

var speeds = []Fixed{0, Pixel / 3, -Pixel / 3, 7 * Pixel, -7 * Pixel, 300*Pixel + 1, -300*Pixel - 1}

func eachMotion(do func(kind string, dx, dy Fixed)) {
	for kind := range kinds {
		for _, dx := range speeds {
			for _, dy := range speeds {
				do(kind, dx, dy)
			}
		}
	}
}

func TestARiderNeitherDriftsNorShakesThroughSuddenTurns(t *testing.T) {
	eachMotion(func(kind string, dx, dy Fixed) {
		y := aboard(t, kind, dx, dy)
		y.X += Pixel * 2 / 5
		p := &y.platforms[0]
		drawn := func() image.Point { return y.BoundsAmong(y.Rider, y.platforms).Min.Sub(p.Bounds().Min) }
		offset, picture := y.offset(), drawn()
		for frame := range 40 {
			if frame%7 == 6 {
				p.DX, p.DY = -p.DY, p.DX
			}
			events := y.hold(0, 1) & play
			index, riding := y.Riding(y.Rider, y.platforms)
			if events != 0 || !y.Grounded || y.offset() != offset || drawn() != picture || !riding || index != 0 {
				t.Fatalf("%+v, frame %d: events %b, %+v", *p, frame, events, y.Rider)
			}
		}
	})
}

func TestARiderWalksAsOnTheGround(t *testing.T) {
	ground := on(t, flat, Settings{})
	start := ground.X
	ground.hold(Right, 9)
	eachMotion(func(kind string, dx, dy Fixed) {
		y := aboard(t, kind, dx, dy)
		if events := y.hold(Right, 9) & play; events != 0 || y.offset() != [2]Fixed{Pixels(24) + ground.X - start, 0} {
			t.Errorf("%+v: events %b, %+v", y.platforms, events, y.Rider)
		}
	})
}

func TestAFastPlatformPicksUpWhatIsInItsWay(t *testing.T) {
	for kind, platform := range kinds {
		for _, speed := range []int{20, 500, 1 << 20} {
			for _, slant := range []int{-1, 0, 1} {
				// Half way through the frame, it is right under the body.
				y := among(t, "@", platform(-slant*speed/2, 16+speed/2, 16, 1, Pixels(slant*speed), -Pixels(speed)))
				if slant != 0 && speed > 10_000 {
					y.platforms[0] = platform(-slant*5000, 16+speed/2, 16, 1, Pixels(slant*10_000), -Pixels(speed))
				}
				if events := y.hold(0, 1) & play; events != Landed || y.offset()[1] != 0 {
					t.Errorf("%s at %d, slant %d: events %b, %+v", kind, speed, slant, events, y.Rider)
				}
			}
		}
	}
}

func TestASlantingPlatformMissesWhatIsOffItsLine(t *testing.T) {
	// The body is at one corner, and then the other, of the box round the platform's way.
	for _, p := range []Platform{
		solid(-400, 0, 16, 16, Pixels(400), -Pixels(400)), solid(0, 400, 16, 16, Pixels(400), -Pixels(400)),
	} {
		y := among(t, "@/#", p)
		if before, events := y.Body, y.hold(0, 1); events != 0 || y.X != before.X || y.Y != before.Y {
			t.Errorf("%+v: events %b, %+v", p, events, y.Rider)
		}
	}
}

func TestAFastBodyLandsOnAThinPlatformAsItFlashesBy(t *testing.T) {
	for kind, platform := range kinds {
		y := among(t, "@", platform(-300, 516, 16, 0, Pixels(600), 0))
		y.VY = Pixels(1000)
		if events := y.hold(0, 1) & play; events != Landed || y.Y != Pixels(516) {
			t.Errorf("%s: events %b, %+v", kind, events, y.Rider)
		}
	}
}

func TestASolidPlatformPushesAndAOneWayOnePasses(t *testing.T) {
	for _, speed := range []int{3, 500, 1 << 20} {
		for name, c := range map[string]struct {
			platform Platform
			touches  func(body, platform image.Rectangle) bool
		}{
			"right": {solid(0, 0, 1, 16, Pixels(speed), 0), func(b, p image.Rectangle) bool { return b.Min.X == p.Max.X }},
			"left":  {solid(15, 0, 1, 16, -Pixels(speed), 0), func(b, p image.Rectangle) bool { return b.Max.X == p.Min.X }},
			"down":  {solid(0, -1, 16, 1, 0, Pixels(speed)), func(b, p image.Rectangle) bool { return b.Min.Y == p.Max.Y }},
		} {
			y := among(t, "@", c.platform)
			if events := y.hold(0, 1) & play; events != 0 || !c.touches(y.Bounds(y.Body), y.platforms[0].Bounds()) {
				t.Errorf("%s at %d: events %b, %v", name, speed, events, y.Bounds(y.Body))
			}
			c.platform.OneWay = true
			y = among(t, "@", c.platform)
			if y.hold(0, 1); y.X != Pixels(8) || y.Y != Pixels(16) {
				t.Errorf("%s at %d: a one-way platform pushes", name, speed)
			}
		}
	}
}

func TestASqueezeIsReportedAndLeavesTheBodyAgainstTheWall(t *testing.T) {
	const cell = "#####/#...#/#.@.#/#####"
	for _, speed := range []Fixed{Pixel, Pixels(900)} {
		for name, c := range map[string]struct {
			platforms []Platform
			want      image.Point
		}{
			"right wall":  {[]Platform{solid(0, 16, 16, 32, speed, 0)}, image.Pt(52, 33)},
			"left wall":   {[]Platform{solid(64, 16, 16, 32, -speed, 0)}, image.Pt(16, 33)},
			"floor":       {[]Platform{solid(16, 0, 48, 16, 0, speed)}, image.Pt(34, 33)},
			"ceiling":     {[]Platform{solid(16, 48, 48, 16, 0, -speed)}, image.Pt(34, 16)},
			"another one": {[]Platform{solid(0, 16, 16, 32, speed, 0), solid(56, 16, 4, 32, 0, 0)}, image.Pt(44, 33)},
		} {
			y := among(t, cell, c.platforms...)
			if frames := y.until(Squeezed, 0); frames > 60 || y.Bounds(y.Body).Min != c.want {
				t.Errorf("%s at %d: %v after %d frames", name, speed.Round(), y.Bounds(y.Body), frames)
			}
			y.hold(0, 100)
			if y.hold(0, 1) != 0 || !y.Bounds(y.Body).In(image.Rect(16, 16, 64, 48)) {
				t.Errorf("%s at %d: it ends at %v", name, speed.Round(), y.Bounds(y.Body))
			}
		}
	}
}

func TestAnExactFitIsNoSqueeze(t *testing.T) {
	y := among(t, ".@#/###", solid(0, 0, 16, 16, Pixel, 0))
	if fits, tight := y.hold(0, 4), y.hold(0, 1); fits != 0 || tight != Squeezed {
		t.Errorf("events %b and then %b", fits, tight)
	}
}

func TestAOneWayPlatformLeavesItsRiderAtACeiling(t *testing.T) {
	y := among(t, "###/.../.@./###", oneWay(0, 48, 48, 4, 0, -Pixels(2)))
	if events := y.hold(0, 60); events != HitHead|Landed || y.Y != Pixels(48) {
		t.Errorf("events %b, %+v", events, y.Rider)
	}
}

func TestACrusherPushesABodyThroughWhatIsOneWay(t *testing.T) {
	for _, speed := range []Fixed{Pixel / 3, Pixels(16)} {
		crusher := solid(0, -15, 16, 16, 0, speed)
		for name, y := range map[string]*yard{
			"tile": among(t, "@/=/./#", crusher), "platform": among(t, "@/././#", crusher, oneWay(0, 16, 16, 4, 0, 0)),
		} {
			if y.until(Squeezed, 0); y.Y != Pixels(48) || y.platforms[0].Y <= Pixels(17) {
				t.Errorf("%s at %d: it is squeezed with its feet at %d", name, speed, y.Y.Round())
			}
		}
	}
}

func TestALiftSlidesItsRiderPastACornerBeforeItCrushes(t *testing.T) {
	for overlap, want := range map[int]Events{4: 0, 5: Squeezed} {
		y := among(t, "#../.../.@.", solid(0, 48, 48, 8, 0, -Pixel))
		y.X = Pixels(22 - overlap)
		if got := y.hold(0, 40) & Squeezed; got != want {
			t.Errorf("%d pixels: events %b", overlap, got)
		}
	}
}

func TestALiftRisesThroughOneWayTilesAndLeavesItsRiderOnThem(t *testing.T) {
	y := among(t, "./=/./@/#", solid(0, 70, 16, 4, 0, -Pixels(3)))
	events := y.hold(0, 30)
	y.platforms[0].DY = Pixels(3)
	if events |= y.hold(0, 30); events != 0 || y.Y != Pixels(16) {
		t.Errorf("events %b, %+v", events, y.Rider)
	}
}

func TestARiderWalksOverTheSeamOfPlatformsThatMoveTogether(t *testing.T) {
	eachMotion(func(kind string, dx, dy Fixed) {
		y := aboard(t, kind, dx, dy)
		y.platforms = append(y.platforms, solid(32, 16, 48, 8, dx, dy))
		events := y.hold(Right, 25) & play
		if index, _ := y.Riding(y.Rider, y.platforms); events != 0 || index != 1 {
			t.Errorf("%+v: events %b, %+v", y.platforms, events, y.Rider)
		}
	})
}

func TestARiderFallsFromAPlatformThatIsTakenAway(t *testing.T) {
	y := among(t, "@../.../###", solid(0, 16, 16, 4, Pixel, 0))
	y.hold(0, 2)
	y.platforms[0] = Platform{}
	frames := y.until(Landed, 0)
	if y.hold(0, 9); y.X != Pixels(10+frames) || y.Y != Pixels(32) {
		t.Errorf("after %d frames: %+v", frames, y.Rider)
	}
}

func TestAWallScrapesARiderOff(t *testing.T) {
	for _, speed := range []Fixed{Pixel, Pixels(200)} {
		y := among(t, "@.#./..../..../####", solid(0, 16, 16, 4, speed, 0))
		y.Grounded = true
		if events := y.hold(0, 90); events != Landed || y.Bounds(y.Body) != image.Rect(20, 33, 32, 48) {
			t.Errorf("at %d: events %b, %v", speed.Round(), events, y.Bounds(y.Body))
		}
	}
}

func TestABodyKeepsUpWithAPlatformThatItWalksInto(t *testing.T) {
	y := among(t, "@......../#########", solid(20, 0, 8, 16, Pixel, 0))
	y.hold(Right, 20)
	for frame := range 30 {
		if y.hold(Right, 1); y.offset()[0] != -Pixels(6) || y.VX != Pixel {
			t.Fatalf("frame %d: %+v", frame, y.Rider)
		}
	}
}

func TestWalkingOverPlatformsAndTilesNeverLeavesTheGround(t *testing.T) {
	for kind, platform := range kinds {
		y := among(t, "@......../##....###", platform(32, 16, 36, 8, Pixel/16, 0), platform(64, 16, 36, 8, -Pixel/16, 0))
		for frame := range 56 {
			if events := y.hold(Right, 1); events != 0 || !y.Grounded || frame > 5 && y.VX != Pixels(135)/Rate {
				t.Fatalf("%s, frame %d: events %b, %+v", kind, frame, events, y.Rider)
			}
		}
		if _, riding := y.Riding(y.Rider, y.platforms); riding || y.X < Pixels(112) || y.CarryX != 0 {
			t.Errorf("%s: %+v", kind, y.Rider)
		}
	}
}

func TestALiftTakesABodyFromALedgeAndPutsItBack(t *testing.T) {
	for kind, platform := range kinds {
		for _, speed := range []Fixed{Pixel * 7 / 10, Pixels(50)} {
			y := among(t, "@./#.", platform(16, 20, 32, 8, 0, -speed))
			y.X = Pixels(14)
			events := y.hold(0, 20)
			lifted := y.offset()[1] == 0
			y.platforms[0].DY = speed
			if events |= y.hold(0, 40); events != 0 || !lifted || y.Y != Pixels(16) {
				t.Errorf("%s at %d: events %b, %+v", kind, speed, events, y.Rider)
			}
		}
	}
}

func TestWhatIsUnderTheMiddleOfTheFeetCarries(t *testing.T) {
	for x, carried := range map[int]bool{15: false, 16: false, 17: true} {
		y := among(t, "@./#.", solid(16, 16, 32, 8, Pixel, 0))
		y.X = Pixels(x)
		if y.hold(0, 5); (y.X == Pixels(x+5)) != carried || (y.X == Pixels(x)) == carried {
			t.Errorf("from %d it goes to %d", x, y.X.Round())
		}
	}
}

func TestAJumpComesDownWhereItLeftAPlatformThatGoesSideways(t *testing.T) {
	frames := on(t, flat, Settings{}).untilLanded(Jump)
	for _, dx := range speeds {
		y := aboard(t, "solid", dx, 0)
		before := y.offset()
		if got := y.until(Landed, Jump); got != frames || y.offset() != before {
			t.Errorf("at %d: %d frames, %+v", dx, got, y.Rider)
		}
	}
}

func TestAJumpGainsARisingPlatformsSpeedAndLosesNothingToASinkingOne(t *testing.T) {
	for _, release := range []Buttons{Jump, 0} {
		ground := on(t, flat, Settings{})
		ground.hold(Jump, 2)
		ground.hold(release, 4)
		eachMotion(func(kind string, dx, dy Fixed) {
			y := aboard(t, kind, dx, dy)
			events := (y.hold(Jump, 2) | y.hold(release, 4)) & play
			if want := ground.Y + 6*min(dy, 0); events != Jumped || y.Y != want {
				t.Errorf("%+v: events %b, feet at %d, want %d", y.platforms, events, y.Y, want)
			}
		})
	}
}

func TestCoyoteTimeIsTheSameOffAPlatform(t *testing.T) {
	for late, want := range map[int]Events{1: Jumped, 6: Jumped, 7: 0} {
		eachMotion(func(kind string, dx, dy Fixed) {
			y := aboard(t, kind, dx, dy)
			for y.Grounded {
				y.hold(Right, 1)
			}
			y.hold(Right, late-1)
			if got := y.hold(Right|Jump, 1) & play; got != want || y.CarryX != dx || want == Jumped && y.VY >= min(dy, 0) {
				t.Errorf("%+v, %d frames late: events %b, %+v", y.platforms, late, got, y.Rider)
			}
		})
	}
}

func TestABufferedJumpIsTheSameOnAPlatform(t *testing.T) {
	for kind, platform := range kinds {
		for _, dy := range []int{-40, -1, 1} {
			start := func() *yard { return among(t, "@", platform(-50, 60-10*min(dy, 0), 100, 8, Pixel, Pixels(dy))) }
			landing := start().until(Landed, 0)
			for early, want := range map[int]Events{0: Landed | Jumped, 5: Landed | Jumped, 6: Landed} {
				y := start()
				y.hold(0, landing-early-1)
				y.hold(Jump, early)
				if got := y.hold(Jump, 1) & play; got != want || y.hold(Jump, 10)&play != 0 {
					t.Errorf("%s at %d, %d frames early: events %b", kind, dy, early, got)
				}
			}
		}
	}
}

func TestAHeadSlidesPastAPlatformsCornerAsPastATiles(t *testing.T) {
	for overlap, want := range map[int]Events{1: 0, 4: 0, 5: HitHead} {
		for way, x := range map[int]int{1: 30 - overlap, -1: 2 + overlap} {
			y := among(t, ".../.../.@./###", solid(x, 0, 16, 16, 0, 0))
			if got := y.hold(Jump, 15) & HitHead; got != want || want == 0 && y.X != Pixels(24-way*overlap) {
				t.Errorf("%d pixels on side %d: events %b, x %d", overlap, way, got, y.X.Round())
			}
		}
	}
}

func TestAHeadDoesNotSlideIntoAPlatform(t *testing.T) {
	y := among(t, "#../.../.@./###", solid(26, 0, 16, 48, 0, 0))
	y.X = Pixels(20)
	if events := y.hold(Jump, 15); events&^Landed != Jumped|HitHead || y.X != Pixels(20) {
		t.Errorf("events %b, %+v", events, y.Rider)
	}
}

func TestShiftAmongStopsAtSolidPlatformsAndTiles(t *testing.T) {
	y := among(t, "#.@....../#########", oneWay(60, 0, 4, 16, 0, 0), solid(100, 0, 1, 16, 0, 0))
	for distance, want := range map[Fixed]int{math.MaxInt64: 94, math.MinInt64: 22} {
		if y.ShiftAmong(&y.Rider, distance, y.platforms); y.X != Pixels(want) {
			t.Errorf("it stops at %d, want %d", y.X.Round(), want)
		}
	}
}

func TestABadPlatformIsNamedAndTouchesNothing(t *testing.T) {
	good := solid(0, 0, 16, 16, 0, 0)
	if events := among(t, "@/#", good).hold(0, 1); good.Validate() != nil || events != Squeezed {
		t.Fatalf("events %b, %v", events, good.Validate())
	}
	for name, values := range map[string][]int64{
		"X": {1<<52 + 1, math.MinInt64}, "Y": {-1<<52 - 1, math.MaxInt64}, "DX": {1<<44 + 1, math.MinInt64},
		"DY": {-1<<44 - 1, math.MaxInt64}, "Width": {0, 1<<20 + 1}, "Height": {-1, math.MaxInt32},
	} {
		for _, value := range values {
			bad := good
			reflect.ValueOf(&bad).Elem().FieldByName(name).SetInt(value)
			y := among(t, "@/#")
			before, message := y.Rider, fmt.Sprint(bad.Validate())
			events := y.StepAmong(&y.Rider, 0, []Platform{bad})
			if events != 0 || y.Rider != before || !strings.Contains(message, "'s "+name+" must") {
				t.Errorf("%s of %d: events %b, %s", name, value, events, message)
			}
		}
	}
}

func TestAWildBodyIsKeptInRange(t *testing.T) {
	for _, wild := range []Fixed{math.MinInt64, math.MaxInt64} {
		y := among(t, flat, solid(0, 0, 1<<20, 1<<20, Pixel<<20, -Pixel<<20))
		y.Body = Body{X: wild, Y: wild, VX: wild, VY: wild, Jumping: true}
		y.CarryX, y.CarryY, y.Through = wild, wild, 99
		if y.hold(Drop, 3); y.X>>59 == 0 || y.X < 0 != (wild < 0) || y.Y < 0 != (wild < 0) || y.Through != 0 {
			t.Errorf("%+v", y.Rider)
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	y := aboard(t, "one-way", Pixels(9), -Pixel)
	allocations := testing.AllocsPerRun(20, func() {
		y.hold(Jump, 40)
		y.hold(Drop, 1)
		y.BoundsAmong(y.Rider, y.platforms)
	})
	if allocations != 0 {
		t.Error(allocations)
	}
}
