package input_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
	"github.com/binday-game/binday/internal/ui/input"
)

func again(intent input.Intent) input.Intent {
	intent.Repeat = true
	return intent
}

// steer plays frames of a gamepad that is plugged in already.
func steer(frames ...input.Pads) (intents []input.Intent) {
	var g input.Gamepad
	g.AppendIntents(nil, new(input.Defaults()), input.Pads{Count: 1}, 40, frame)
	for _, pads := range frames {
		pads.Count = 1
		intents = g.AppendIntents(intents, new(input.Defaults()), pads, 40, frame)
	}
	return slices.DeleteFunc(meant(intents), isHold)
}

func down(buttons ...int) (pads input.Pads) {
	for _, button := range buttons {
		pads.Down[button] = true
	}
	return pads
}

func TestAGamepad(t *testing.T) {
	type frames = []input.Pads
	for name, c := range map[string]struct {
		frames frames
		want   []input.Intent
	}{
		"four buttons":              {frames{down(0), down(1), down(2), down(3)}, []input.Intent{{Command: input.Confirm}, {Command: input.Back}, {Command: input.Wait}, {Command: input.Actions}}},
		"the d-pad":                 {frames{down(12), {}, down(13), {}, down(14), {}, down(15)}, []input.Intent{north, south, west, east}},
		"a diagonal is one press":   {frames{down(12, 15)}, []input.Intent{north, again(east)}},
		"a rolling thumb":           {frames{down(12), down(12, 15), down(15)}, []input.Intent{north, again(east)}},
		"drift":                     {frames{{X: 0.39}, {X: -0.3, Y: 0.3}}, nil},
		"a lean":                    {frames{{X: 0.2, Y: -0.5}}, []input.Intent{north}},
		"a tremor at the dead zone": {frames{{X: 0.41}, {X: 0.38}, {X: 0.41}}, []input.Intent{east}},
		"a tremor on the diagonal":  {frames{{X: 0.7, Y: 0.69}, {X: 0.69, Y: 0.72}}, []input.Intent{east}},
		"two flicks":                {frames{{X: 1}, {}, {X: 1}}, []input.Intent{east, east}},
		"a held lean":               {slices.Repeat(frames{{X: -1}}, 18), []input.Intent{west, again(west)}},
	} {
		if got := steer(c.frames...); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestUnpluggingLetsGo(t *testing.T) {
	var g input.Gamepad
	pads := down(0, 15)
	pads.Count = 1
	got := meant(g.AppendIntents(g.AppendIntents(nil, new(input.Defaults()), pads, 40, frame), new(input.Defaults()), input.Pads{}, 40, frame))
	want := []input.Intent{
		{Command: input.Plugged}, {Command: input.Confirm}, east, {Command: input.Hold, Held: input.Held{Ways: [4]grid.Direction{grid.East}, Wait: true}},
		{Command: input.Unplugged}, {Command: input.Hold},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// glass has the map above y=100, and below it west, east, a held button and a plain one.
func glass(p image.Point) input.Target {
	if p.Y < 100 {
		return input.Target{Kind: input.Tile, Tile: p.Div(16)}
	}
	return []input.Target{
		{Kind: input.Pad, Command: input.Move, Way: grid.West}, {Kind: input.Pad, Command: input.Move, Way: grid.East},
		{Kind: input.Pad, Command: input.Wait}, {Kind: input.Button, Command: input.Counter},
	}[p.X/50]
}

func touch(finger int, phase input.Phase, x, y int) input.Touch {
	return input.Touch{Finger: finger, Phase: phase, At: image.Pt(x, y)}
}

// feel gives each touch a frame, and a zero one only passes time.
func feel(touches ...input.Touch) (intents []input.Intent) {
	var screen input.Touchscreen
	for _, one := range touches {
		if one.Finger == 0 {
			intents = screen.AppendIntents(intents, nil, glass, frame)
		} else {
			intents = screen.AppendIntents(intents, []input.Touch{one}, glass, frame)
		}
	}
	return meant(intents)
}

func TestATouchscreen(t *testing.T) {
	type touches = []input.Touch
	at := func(command input.Command, x, y int) input.Intent {
		return input.Intent{Command: command, Target: glass(image.Pt(x, y))}
	}
	land, linger := touch(1, input.Began, 40, 40), make(touches, 25)
	for name, c := range map[string]struct {
		touches touches
		want    []input.Intent
	}{
		"a tap is where it landed": {touches{land, touch(1, input.Moved, 50, 40), touch(1, input.Ended, 50, 40)}, []input.Intent{at(input.Click, 40, 40)}},
		"a cancelled tap":          {touches{land, touch(1, input.Cancelled, 40, 40)}, nil},
		"a long swipe is one step": {touches{land, touch(1, input.Moved, 60, 45), touch(1, input.Moved, 190, 60), touch(1, input.Ended, 190, 60)}, []input.Intent{east}},
		"a hooked swipe":           {touches{land, touch(1, input.Moved, 40, 10), touch(1, input.Moved, 10, 10)}, []input.Intent{north, again(west)}},
		"press and hold":           {slices.Concat(touches{land}, linger, touches{touch(1, input.Moved, 90, 40), touch(1, input.Ended, 90, 40)}), []input.Intent{at(input.Point, 40, 40), at(input.Point, 90, 40)}},
		"a slow tap on a button":   {slices.Concat(touches{touch(1, input.Began, 160, 120)}, linger, touches{touch(1, input.Ended, 160, 120)}), []input.Intent{at(input.Click, 160, 120)}},
		"a palm":                   {touches{land, touch(2, input.Began, 90, 40), touch(1, input.Ended, 40, 40), touch(2, input.Ended, 90, 40)}, nil},
		"a thumb slides":           {touches{touch(1, input.Began, 10, 120), touch(1, input.Moved, 60, 120), touch(1, input.Moved, 110, 120)}, []input.Intent{west, again(east)}},
	} {
		if got := slices.DeleteFunc(feel(c.touches...), isHold); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	both := feel(touch(1, input.Began, 60, 120), touch(2, input.Began, 110, 120))
	if held := both[len(both)-1].Held; held != (input.Held{Ways: [4]grid.Direction{grid.East}, Wait: true}) {
		t.Errorf("two thumbs hold %v", held)
	}
}

func TestOneFingerIsAtMostOneFreshPressAndLetsGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		somewhere := func(phase input.Phase) input.Touch {
			return touch(1, phase, rapid.IntRange(0, 199).Draw(t, "x"), rapid.IntRange(0, 149).Draw(t, "y"))
		}
		touches := []input.Touch{somewhere(input.Began)}
		for range rapid.IntRange(0, 8).Draw(t, "moves") {
			touches = append(append(touches, make([]input.Touch, rapid.IntRange(0, 30).Draw(t, "pause"))...), somewhere(input.Moved))
		}
		fresh, held := 0, input.Held{}
		for _, intent := range feel(append(touches, somewhere(input.Ended))...) {
			if isHold(intent) {
				held = intent.Held
			} else if !intent.Repeat && intent.Command != input.Point {
				fresh++
			}
		}
		if fresh > 1 || held != (input.Held{}) {
			t.Errorf("%d presses, and %v is still held", fresh, held)
		}
	})
}

func function(name string) int {
	return slices.IndexFunc(input.Functions[:], func(f input.Function) bool { return f.Name == name })
}

func TestRebinding(t *testing.T) {
	b := input.Defaults()
	means := func(code string, typed rune, want input.Command) {
		t.Helper()
		if got := b.Intent(input.Key{Code: code}, typed).Command; got != want {
			t.Errorf("%s is command %d, want %d", code, got, want)
		}
	}
	b.Bind(function("counter"), b.Intent(input.Key{Code: "KeyF"}, 'f').From)
	means("KeyF", 'f', input.Counter)
	means("KeyC", 'c', input.Face) // it had no other key
	b.Bind(function("examine"), b.Intent(input.Key{Code: "KeyW"}, 'z').From)
	means("KeyW", 'z', input.Examine)
	means("KeyX", 'x', input.None)
	b.Bind(function("north"), b.Intent(input.Key{Code: "KeyY"}, 'Y').From)
	means("KeyY", 'y', input.Move)
	means("KeyK", 'k', input.None)
	means("ArrowUp", 0, input.Move)
	if usual := input.Defaults(); usual.Intent(input.Key{Code: "KeyC"}, 'c').Command != input.Counter {
		t.Error("the defaults have changed")
	}
}
