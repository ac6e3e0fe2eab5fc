package input_test

import (
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/ui/input"
)

func TestAThumbThatSlidesOnAButtonPressesItOrNothing(t *testing.T) {
	counter := input.Intent{Command: input.Click, Target: glass(image.Pt(160, 120))}
	for to, want := range map[image.Point][]input.Intent{{185, 120}: {counter}, {145, 120}: {counter}, {160, 60}: nil} {
		got := feel(touch(1, input.Began, 160, 120), touch(1, input.Moved, to.X, to.Y), touch(1, input.Ended, to.X, to.Y))
		if !slices.Equal(got, want) {
			t.Errorf("to %v: got %v", to, got)
		}
	}
}

func TestATapSaysWhetherItIsWhereTheLastWas(t *testing.T) {
	var touches []input.Touch
	for _, x := range []int{10, 20, 120} {
		touches = append(touches, touch(1, input.Began, x, 40), touch(1, input.Ended, x, 40))
	}
	if got := feel(touches...); got[0].Again || !got[1].Again || got[2].Again {
		t.Errorf("got %v", got)
	}
}

func TestASwipeTellsOfTheRowThatItBeganOn(t *testing.T) {
	row := func(p image.Point) input.Target { return input.Target{Kind: input.Choice, Index: p.Y / 10} }
	swipe := []input.Touch{touch(1, input.Began, 0, 28), touch(1, input.Moved, 40, 33)}
	if got := new(input.Touchscreen).AppendIntents(nil, swipe, row, frame); got[0].Target.Index != 2 {
		t.Errorf("got %v", got)
	}
}

func TestShiftAndTabDoNothing(t *testing.T) {
	keys := input.Keys{Pressed: []input.Key{{Code: "Tab"}}, Shift: true}
	if got := typeOn(new(input.Keyboard), nil, keys, frame); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}
