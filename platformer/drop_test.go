package platformer_test

import (
	"testing"

	. "github.com/binday-game/binday/platformer" //nolint:revive // the tests read as button presses
)

const shelves = "./@/=/=/=/#"

func TestEachPressDropsOneShelf(t *testing.T) {
	for _, held := range []Buttons{Drop, Drop | Jump} {
		y := among(t, shelves)
		for shelf := 3; shelf <= 5; shelf++ {
			if events := y.hold(held, 60) | y.hold(0, 1); events != Dropped|Landed || y.Y != Pixels(16*shelf) {
				t.Errorf("buttons %b: events %b, feet at %d", held, events, y.Y.Round())
			}
		}
	}
}

func TestEachPressDropsOneOfAMovingStack(t *testing.T) {
	for _, dy := range []Fixed{0, -Pixels(9), Pixel * 4 / 3} {
		y := aboard(t, "one-way", Pixel/3, dy)
		for shelf := 1; shelf <= 3; shelf++ {
			y.platforms = append(y.platforms, oneWay(-16, 16+6*shelf, 48, 4, Pixel/3, dy))
		}
		for shelf := 1; shelf <= 3; shelf++ {
			events := (y.hold(Drop, 30) | y.hold(0, 1)) & play
			if index, _ := y.Riding(y.Rider, y.platforms); events != Dropped|Landed || index != shelf {
				t.Errorf("at %d, shelf %d: events %b, %+v", dy, shelf, events, y.Rider)
			}
		}
	}
}

func TestADropLandsOnAPlatformOnePixelBelow(t *testing.T) {
	for _, dy := range []Fixed{0, -Pixels(30), Pixel} {
		y := aboard(t, "one-way", 0, dy)
		y.platforms = append(y.platforms, oneWay(-16, 17, 48, 8, 0, dy))
		if events := y.hold(Drop, 30) & play; events != Dropped|Landed || y.offset()[1] != Pixel {
			t.Errorf("at %d: events %b, %+v", dy, events, y.Rider)
		}
	}
}

func TestDropDoesNothingWithAnythingSolidUnderfoot(t *testing.T) {
	for name, start := range map[string]func() *yard{
		"tile":             func() *yard { return among(t, "@/#") },
		"platform":         func() *yard { return aboard(t, "solid", Pixel, Pixel) },
		"toe on a tile":    func() *yard { y := among(t, "@./=#"); y.X += Pixels(3); return y },
		"toe on platform":  func() *yard { return among(t, "@/=", solid(13, 16, 16, 4, 0, 0)) },
		"flush with tiles": func() *yard { return among(t, "@/#", oneWay(0, 16, 16, 4, 0, 0)) },
	} {
		for _, others := range []Buttons{0, Jump} {
			with, without := start(), start()
			got, want := with.hold(others|Drop, 9)|with.hold(0, 1), without.hold(others, 9)|without.hold(0, 1)
			if got != want || with.Rider != without.Rider {
				t.Errorf("%s, buttons %b: events %b, %+v", name, others, got, with.Rider)
			}
		}
	}
}

func TestStepHasNoDrop(t *testing.T) {
	r := on(t, shelves, Settings{})
	if before, events := r.Body, r.hold(Drop, 9); events != 0 || r.Body != before {
		t.Errorf("events %b, %+v", events, r.Body)
	}
}

func TestADropGivesNoCoyoteTime(t *testing.T) {
	y := among(t, "@/=/./././#")
	if events := y.hold(Drop, 1) | y.hold(0, 1) | y.hold(Jump, 60); events != Dropped|Landed {
		t.Errorf("events %b", events)
	}
}

func TestAJumpBufferedDuringADropLandsBackOnTheShelf(t *testing.T) {
	for name, y := range map[string]*yard{
		"tile": among(t, "@/=/#"), "platform": among(t, "@/./#", oneWay(0, 16, 16, 4, 0, 0)),
		"low platform": among(t, "@/./#", oneWay(0, 16, 16, 4, 0, 0), solid(0, 24, 16, 4, 0, 0)),
	} {
		events := y.hold(Drop, 8) | y.hold(Drop|Jump, 90)
		if events != Dropped|Landed|Jumped || y.Y != Pixels(16) {
			t.Errorf("%s: events %b, feet at %d", name, events, y.Y.Round())
		}
	}
}

func TestALaunchEndsADrop(t *testing.T) {
	y := aboard(t, "one-way", 0, 0)
	y.hold(Drop, 2)
	y.Launch(&y.Body, 8)
	if y.hold(Drop, 60); !y.Grounded || y.offset()[1] != 0 {
		t.Errorf("%+v", y.Rider)
	}
}

func TestAPressOfDropInTheAirIsForgottenAndSparesABufferedJump(t *testing.T) {
	const above = "@/./=/./#"
	landing := among(t, above).until(Landed, 0)
	for buttons, want := range map[Buttons]Events{Drop: Landed, Drop | Jump: Landed | Jumped} {
		y := among(t, above)
		if got := y.hold(0, landing-2) | y.hold(buttons, 90); got != want || y.Y != Pixels(32) {
			t.Errorf("buttons %b: events %b, feet at %d", buttons, got, y.Y.Round())
		}
	}
}

func TestADropLeavesAPlatformHoweverItMoves(t *testing.T) {
	eachMotion(func(_ string, dx, dy Fixed) {
		y := aboard(t, "one-way", dx, dy)
		if events := y.hold(Drop, 40) & play; events != Dropped || y.offset()[0] != Pixels(24) {
			t.Errorf("%+v: events %b, %+v", y.platforms, events, y.Rider)
		}
	})
}

func TestPlanksThatSinkByFitsAndStartsDoNotCatchADrop(t *testing.T) {
	for _, text := range []string{"@", "@/="} {
		y := among(t, text, oneWay(-8, 16, 16, 4, 0, 0), oneWay(8, 16, 16, 4, 0, 0))
		events := y.hold(Drop, 1) &^ Landed
		for frame := range 40 {
			y.platforms[0].DY = Pixels(3 * ((frame + 1) % 2))
			y.platforms[1].DY = y.platforms[0].DY
			events |= y.hold(0, 1)
		}
		if events&play != Dropped || y.offset()[1] <= 0 || y.Through != 0 {
			t.Errorf("%s: events %b, %+v", text, events, y.Rider)
		}
	}
}

func TestAPlatformThatOutrunsADropHoldsAgain(t *testing.T) {
	y := aboard(t, "one-way", 0, Pixels(30))
	y.hold(Drop, 5)
	y.platforms[0].DY = -Pixels(30)
	if y.hold(Drop, 10); !y.Grounded || y.offset()[1] != 0 {
		t.Errorf("%+v", y.Rider)
	}
}
